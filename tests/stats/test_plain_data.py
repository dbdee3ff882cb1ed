import numpy as np
import pandas as pd
import pytest

import linreg_helpers as lr
from linreg_helpers.stats.plain_data import as_new_rows, as_pairs


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([1, np.nan], [1, 2], "X holds missing"),
        ([1, 2], [1, np.inf], "y holds missing"),
        (["usa", "japan"], [1, 2], "only real numbers"),
        ([[1], [1, 2]], [1, 2], "only real numbers"),
        (pd.to_datetime(["2020-01-01", "2021-01-01"]), [1, 2], "dates"),
        ([], [], "shape"),
        ([1, 2, 3], [1, 2], "3 rows but y has 2"),
        ([1, 2], [[1, 2], [3, 4]], "1 column"),
        (pd.Series([1, 2]), pd.Series([2, 1], index=[1, 0]), "label their rows differently"),
    ],
)
def test_bad_input_is_named(X, y, message):
    with pytest.raises(lr.DataError, match=message):
        as_pairs(X, y)


def test_new_columns_are_picked_by_name():
    new = pd.DataFrame({"b": [2], "note": ["text"], "a": [1]})
    assert as_new_rows(new, ["a", "b"], 2).tolist() == [[1, 2]]
    with pytest.raises(lr.DataError, match="needs the column 'c'"):
        as_new_rows(new, ["a", "c"], 2)
