"""The exercises of lesson 07, each with the mistakes that its learners make."""

from statistics import NormalDist

import numpy as np
import pandas as pd

from linreg_helpers.checking import (
    ChoiceExercise,
    FunctionExercise,
    Mistake,
    NumberExercise,
    Option,
)
from linreg_helpers.checking.observing import Arguments
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import least_rss, slope_sd, with_ones
from linreg_helpers.stats.likelihood import log_likelihood, normal_density


def _data(rng: np.random.Generator) -> list[tuple[Floats, Floats]]:
    """Four points to follow by hand, then designs of three and five columns."""
    data = [(np.array([[1.0, 0], [1, 1], [1, 2], [1, 3]]), np.array([1.0, 4, 4, 8]))]
    for n, p in [(7, 3), (30, 5)]:
        X = with_ones(rng.normal(size=(n, p - 1)))
        data.append((X, X.sum(axis=1) + rng.normal(0, 3, n)))
    return data


what_must_be_normal = ChoiceExercise(
    name="what_must_be_normal",
    title="What has to be normal?",
    options=[
        Option(
            "No: it is about the masses within each species, not all of them pooled.",
            "The model says that y is normal given X. Two bells with different means pool into "
            "two humps, and the model expects just that.",
            right=True,
        ),
        Option(
            "Yes: the histogram of the outcome has to look like a single bell.",
            "The histogram of y mixes every value of X. Only the scatter about the mean has to "
            "be normal.",
        ),
        Option(
            "Yes: a covariate that is always 0 or 1 cannot be normally distributed.",
            "The model takes X as given and assumes nothing about its distribution.",
        ),
        Option(
            "No: with a large enough sample, the two humps will merge into a single bell.",
            "More penguins would only draw the two humps more clearly. Ask instead which "
            "quantity the model says is normal.",
        ),
    ],
    hints=[
        "In y = Xβ + ε, which term is drawn from the normal curve?",
        "Sketch one bell for each species, then the histogram of both together.",
    ],
)

outcome_densities = FunctionExercise(
    name="outcome_densities",
    title="The height of each bell",
    reference=lambda X, y, beta, sigma: normal_density(y, X @ beta, sigma),
    cases=lambda rng: [
        (X, y, np.ones(X.shape[1]), sigma)
        for (X, y), sigma in zip(_data(rng), [2.0, 3.0, 4.5], strict=True)
    ],
    mistakes=[
        Mistake(
            lambda X, y, beta, sigma: sigma * normal_density(y, X @ beta, sigma),
            "The σ in front is missing. A wider bell must be lower, to keep its area at 1.",
        ),
        Mistake(
            lambda X, y, beta, sigma: normal_density(y, X @ beta, np.sqrt(sigma)),
            "You treated `sigma` as the variance. It is the SD: the exponent has σ².",
        ),
        Mistake(
            lambda X, y, beta, sigma: normal_density(y, X @ beta, 1 / sigma) / sigma**2,
            "`a / 2 * sigma**2` multiplies by σ². Put brackets round `2 * sigma**2`.",
        ),
        Mistake(
            lambda X, y, beta, sigma: normal_density(y, y.mean(), sigma),
            "Each observation has a mean of its own: its entry of Xβ.",
        ),
        Mistake(
            lambda X, y, beta, sigma: normal_density(y, X @ beta, sigma).prod(),
            "That is their product. Return the n heights themselves.",
        ),
        Mistake(
            lambda X, y, beta, sigma: 2 * np.pi * normal_density(y, X @ beta, sigma),
            "`1 / sigma * root` multiplies by the root of 2π. Put brackets round `sigma * root`.",
        ),
    ],
    hints=[
        "The means are `X @ beta`, so start from the misses `y - X @ beta`.",
        "You need `np.exp`, `np.sqrt` and `np.pi`. Bracket both denominators.",
    ],
    takeaway="A height near 0 marks an observation that this model finds very surprising.",
)


def _log_of_product(residuals: Floats, sigma: float) -> float:
    with np.errstate(divide="ignore"):
        return float(np.log(normal_density(residuals, 0, sigma).prod()))


steady_log_likelihood = FunctionExercise(
    name="steady_log_likelihood",
    title="Find the bug",
    reference=lambda residuals, sigma: log_likelihood(residuals, 0, sigma),
    cases=lambda rng: [(np.array([-1.0, 0, 3]), 2.0), (rng.normal(0, 5, 392), 5.0)],
    unfixed=_log_of_product,
    mistakes=[
        Mistake(
            lambda e, sigma: np.log(normal_density(e, 0, sigma).sum()),
            "The log of a product is the sum of the logs, not the log of the sum.",
        ),
        Mistake(
            lambda e, sigma: np.log(normal_density(e, 0, sigma)).prod(),
            "Taking logs first is right. They then add up, where the heights multiplied.",
        ),
        Mistake(
            lambda e, sigma: log_likelihood(e, 0, sigma) / e.size,
            "That is the mean of the logs. The log-likelihood is their sum.",
        ),
        Mistake(
            lambda e, sigma: -np.log(sigma * np.sqrt(2 * np.pi)) - e @ e / (2 * sigma**2),
            "Every observation brings its own −log(σ√(2π)), so that term is multiplied by n.",
        ),
    ],
    hints=[
        "Each height is about 0.05. What does Python give for `0.05**392`?",
        "Never form the product. log(a × b) = log a + log b.",
    ],
    takeaway=(
        "A float cannot hold a number much below 1e-323, so the product became 0. That is why "
        "software always adds logs."
    ),
)


def _score(n: int, rss: float, variance: float) -> float:
    return -n / 2 * np.log(2 * np.pi * variance) - rss / (2 * variance)


peak_log_likelihood = FunctionExercise(
    name="peak_log_likelihood",
    title="The top of the hill",
    reference=lambda X, y: _score(y.size, least_rss(X, y), least_rss(X, y) / y.size),
    cases=_data,
    may_use=["normal_equations", "log_likelihood"],
    mistakes=[
        Mistake(
            lambda X, y: _score(y.size, least_rss(X, y), least_rss(X, y) / (y.size - X.shape[1])),
            "You divided RSS by n − p. The likelihood peaks at σ² = RSS/n.",
        ),
        Mistake(
            lambda X, y: _score(y.size, least_rss(X, y), (least_rss(X, y) / y.size) ** 2),
            "RSS/n is the best σ², and you used it as σ. Take its root.",
        ),
        Mistake(
            lambda X, y: _score(y.size, least_rss(X, y), least_rss(X, y) / y.size) + y.size / 2,
            "The term −RSS/(2σ²) is missing. At the peak it comes to −n/2, not 0.",
        ),
        Mistake(
            lambda X, y: _score(y.size, least_rss(X, y), y.var()),
            "σ is the spread about the fitted values, not the spread of y about its mean.",
        ),
        Mistake(
            lambda X, y: np.sqrt(least_rss(X, y) / y.size),
            "That is the best σ. Put it into ℓ to get the height of the peak.",
        ),
    ],
    hints=[
        "Three steps: the best β, then the best σ for its residuals, then ℓ at those two.",
        "`np.linalg.solve(X.T @ X, X.T @ y)` gives β. You may call your `steady_log_likelihood`.",
    ],
    takeaway="This is the log-likelihood that statistical software prints beside a fit.",
)


def _over(X: Floats, y: Floats, lost: int) -> tuple[float, float]:
    return least_rss(X, y) / y.size, least_rss(X, y) / (y.size - lost)


two_noise_variances = FunctionExercise(
    name="two_noise_variances",
    title="Two estimates of σ²",
    reference=lambda X, y: _over(X, y, X.shape[1]),
    cases=_data,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, y: _over(X, y, X.shape[1])[::-1],
            "They have changed places. Maximum likelihood divides by n, and comes first.",
        ),
        Mistake(
            lambda X, y: _over(X, y, 1),
            "n − 1 is right only for the constant model. Each of the p coefficients costs one.",
        ),
        Mistake(
            lambda X, y: _over(X, y, 2),
            "n − 2 is right only for a line. Read p from the shape of X.",
        ),
        Mistake(
            lambda X, y: _over(X, y, X.shape[1] + 1),
            "X already holds the column of ones, so p is simply its number of columns.",
        ),
        Mistake(
            lambda X, y: _over(X, y, X.shape[1] - 1),
            "The intercept uses up a degree of freedom too: p counts every column of X.",
        ),
        Mistake(
            lambda X, y: np.sqrt(_over(X, y, X.shape[1])),
            "These estimate σ. Leave out the root to estimate σ².",
        ),
        Mistake(
            lambda X, y: (least_rss(X, y) / y.size, least_rss(X, y) / y.size - X.shape[1]),
            "`rss / n - p` subtracts after dividing. Put brackets round `n - p`.",
        ),
    ],
    hints=["Fit by least squares and find RSS.", "`n, p = X.shape` gives both counts."],
    takeaway="Their ratio is (n − p)/n, so the choice matters when p is a fair share of n.",
)


def _sigma(cars: pd.DataFrame, lost: int) -> float:
    X = with_ones(cars[["horsepower", "weight", "model_year"]])
    return float(np.sqrt(_over(X, cars["mpg"].to_numpy(), lost)[1]))


three_covariate_sigma = NumberExercise(
    name="three_covariate_sigma",
    title="How much noise is left?",
    dataset="mpg",
    digits=4,
    reference=lambda cars: _sigma(cars, 4),
    mistakes=[
        Mistake(lambda cars: _sigma(cars, 0), "You divided RSS by n. Divide by n − p."),
        Mistake(
            lambda cars: _sigma(cars, 1),
            "You divided RSS by n − 1, as the `.std()` of pandas does. Divide by n − p.",
        ),
        Mistake(lambda cars: _sigma(cars, 3), "p counts the intercept too, so here it is 4."),
        Mistake(lambda cars: _sigma(cars, 4) ** 2, "That is in mpg². Take its square root."),
        Mistake(
            lambda cars: _sigma(cars, 2),
            "n − 2 is right only for a line. Count this model's coefficients.",
        ),
    ],
    hints=[
        "`lr.fit(cars[[...]], cars['mpg'])` adds the intercept, and the model has `.residuals`.",
        "Count the coefficients, divide RSS by n − p, and take the root.",
    ],
    takeaway="Noise is whatever the model leaves out, so better covariates make it smaller.",
)


def _wrong_sign(slope: float, sd: float) -> float:
    return NormalDist().cdf(-abs(slope) / sd)


def _plans(rng: np.random.Generator) -> list[Arguments]:
    x = rng.uniform(50, 200, 15)
    return [(np.array([0.0, 0, 2, 2]), 1.5, 3.0), (x, -0.04, 5.0), (x[:6], 0.02, 4.0)]


chance_of_wrong_sign = FunctionExercise(
    name="chance_of_wrong_sign",
    title="The chance of the wrong sign",
    reference=lambda x, slope, sigma: _wrong_sign(slope, slope_sd(x, sigma)),
    cases=_plans,
    mistakes=[
        Mistake(
            lambda x, b, sigma: NormalDist(b, slope_sd(x, sigma)).cdf(0),
            "That is the chance of a negative estimate. When the true slope is negative, the "
            "wrong sign is positive.",
        ),
        Mistake(
            lambda x, b, sigma: 1 - _wrong_sign(b, slope_sd(x, sigma)),
            "That is the chance of the right sign.",
        ),
        Mistake(
            lambda x, b, sigma: 2 * _wrong_sign(b, slope_sd(x, sigma)),
            "You counted both tails. Only a miss towards 0, and past it, changes the sign.",
        ),
        Mistake(
            lambda x, b, sigma: _wrong_sign(b, sigma),
            "σ is the SD of one observation's noise. The slope's SD is σ/(√n·s_X).",
        ),
        Mistake(
            lambda x, b, sigma: _wrong_sign(b, slope_sd(x, sigma) ** 2),
            "`NormalDist` takes the SD, and you gave it the variance.",
        ),
    ],
    hints=[
        "The fitted slope is normal, centred on the true slope, with SD σ/(√n·s_X).",
        "Sketch that bell and shade the far side of 0. By symmetry you can use `abs(slope)`.",
    ],
    takeaway="A mean and an SD alone could not give this chance. It took the shape.",
)


def _leading_share(sizes: Floats) -> float:
    return float(sizes.max() / sizes.sum())


largest_variance_share = FunctionExercise(
    name="largest_variance_share",
    title="Does one observation dominate?",
    reference=lambda X, j: _leading_share(np.linalg.pinv(X)[j] ** 2),
    cases=lambda rng: [
        (with_ones([0.0, 8, 9, 11]), 1),
        *[(X, j) for (X, _), j in zip(_data(rng)[1:], [0, 3], strict=True)],
    ],
    mistakes=[
        Mistake(
            lambda X, j: _leading_share(abs(np.linalg.pinv(X)[j])),
            "A weight enters the variance squared, so square the weights before sharing out.",
        ),
        Mistake(
            lambda X, j: np.max(np.linalg.pinv(X)[j] ** 2),
            "That is the largest squared weight. Divide by their sum to make it a share.",
        ),
        Mistake(
            lambda X, j: np.linalg.pinv(X)[j].max() ** 2 / np.sum(np.linalg.pinv(X)[j] ** 2),
            "Square first, then take the largest: a big negative weight counts as much.",
        ),
        Mistake(
            lambda X, j: _leading_share(X[:, j] ** 2),
            "You used column j of X. The weights are row j of A = (XᵀX)⁻¹Xᵀ.",
        ),
        Mistake(
            lambda X, j: _leading_share(np.linalg.pinv(X)[:, j] ** 2),
            "You used column j of A, which belongs to one observation. A coefficient's weights "
            "are a row.",
        ),
    ],
    hints=[
        "Row j of A = (XᵀX)⁻¹Xᵀ holds the weight of each observation in coefficient j.",
        "Observation i adds σ² times its squared weight to the variance. σ² cancels in a share.",
    ],
    takeaway="This needs only X, so you can check it before you collect a single outcome.",
)

when_the_bell_fails = ChoiceExercise(
    name="when_the_bell_fails",
    title="When is a large sample not enough?",
    options=[
        Option(
            "The coefficient of an indicator that is 1 for just two of the customers.",
            "That coefficient's error is nearly the mean of two customers' noise, however many "
            "others there are. Two lopsided pieces do not make a bell.",
            right=True,
        ),
        Option(
            "The coefficient of an indicator that is 1 for about half of the customers.",
            "A covariate need not be normal. This coefficient compares two means of 5,000, so no "
            "customer has much of a share.",
        ),
        Option(
            "The coefficient of age, which is spread evenly from 18 to 80 years.",
            "Thousands of customers share the work here, which is what the theorem needs.",
        ),
        Option(
            "None of them: with 10,000 customers every coefficient is nearly normal.",
            "What counts is how many observations share in a coefficient, not how many are in "
            "the table.",
        ),
    ],
    hints=[
        "For each coefficient, whose noise does it really depend on?",
        "Which case is like the one car far from the rest?",
    ],
)
