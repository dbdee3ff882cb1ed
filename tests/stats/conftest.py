import pandas as pd
import pytest

import linreg_helpers as lr


@pytest.fixture
def base():
    """y on x has intercept 2.2, slope 0.6 and R² 0.6."""
    return pd.DataFrame(
        {"x": [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 5], "z": [1, 0, 2, 5, 3], "g": list("aabbb")}
    )


@pytest.fixture
def cars():
    return lr.load("mpg")


@pytest.fixture(params=["fit", "formula", "calculated formula"])
def fit_y_on(request):
    """Fits y on the named columns, by each of the three routes that data can take."""

    def fit_y_on(data, *names, intercept=True):
        if request.param == "fit":
            return lr.fit(data[list(names)], data["y"], intercept=intercept)
        left = "y" if request.param == "formula" else "I(y * 1)"
        right = " + ".join(f"`{name}`" for name in names)
        return lr.fit_formula(f"{left} ~ {right}{'' if intercept else ' - 1'}", data)

    return fit_y_on
