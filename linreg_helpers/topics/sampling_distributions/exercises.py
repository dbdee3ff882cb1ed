"""The exercises of lesson 06, each with the mistakes that its learners make."""

import numpy as np
from numpy.linalg import inv

from linreg_helpers.checking import (
    ChoiceExercise,
    FunctionExercise,
    Mistake,
    NumberExercise,
    Option,
)
from linreg_helpers.checking.observing import Arguments
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import slope_sd, with_ones
from linreg_helpers.stats.closed_forms import normal_equations


def _refits(
    x: Floats, intercept: float, slope: float, sigma: float, samples: int, rng: np.random.Generator
) -> Floats:
    noise = rng.normal(0, sigma, (samples, x.size))
    return np.polyfit(x, (intercept + slope * x + noise).T, 1)[0]


def _same_distribution(given: Floats, expected: Floats, _: Arguments) -> bool:
    """Means and SDs within six standard errors of their difference."""
    if expected.std() < 1e-9:
        return np.allclose(given, expected)
    slack = 6 / np.sqrt(expected.size)
    return bool(
        abs(given.mean() - expected.mean()) < slack * np.sqrt(2) * expected.std()
        and abs(np.log(given.std() / expected.std())) < slack
    )


many_slopes = FunctionExercise(
    name="many_slopes",
    title="Find the bug",
    reference=_refits,
    cases=lambda rng: [
        (np.arange(5.0), 1.0, 2.0, 0.2, 400, rng),
        (rng.uniform(50, 200, 12), 40.0, rng.uniform(-0.3, -0.1), 5.0, 300, rng),
    ],
    alike=_same_distribution,
    unfixed=lambda x, a, b, sigma, samples, rng: _refits(x, a, b, sigma, 1, rng).repeat(samples),
    mistakes=[
        Mistake(
            lambda x, a, b, sigma, samples, rng: _refits(x, a, b, sigma**2, samples, rng),
            "The slopes now vary, but by the wrong amount. `rng.normal` takes the SD σ, not σ².",
        ),
        Mistake(
            lambda x, a, b, sigma, samples, rng: _refits(x, a, b, 1, samples, rng),
            "The slopes now vary, but your noise has SD 1 whatever `sigma` is.",
        ),
        Mistake(
            lambda x, a, b, sigma, samples, rng: np.full(samples, b),
            "Every slope is exactly the truth. One random number added to all the cars lifts the "
            "line without tilting it: each car needs noise of its own.",
        ),
        Mistake(
            lambda x, a, b, sigma, samples, rng: _refits(
                x, a, b, sigma, 1, np.random.default_rng(6)
            ).repeat(samples),
            "A generator made afresh from one seed gives the same noise every time. Draw from "
            "the `rng` that you are given.",
        ),
    ],
    hints=[
        "Print a few of the slopes. What should differ between one sample and the next?",
        "Which lines run once, and which run for every sample?",
    ],
    takeaway="A new sample means new noise, and nothing else: x and the true line stay put.",
)


def _weights_and_covariances(rng: np.random.Generator) -> list[Arguments]:
    roots = [rng.normal(size=(k, k)) for k in (3, 5)]
    small = (np.array([1.0, -2]), np.array([[4.0, 1], [1, 9]]))
    return [small] + [(rng.normal(size=len(root)), root @ root.T) for root in roots]


weighted_sum_sd = FunctionExercise(
    name="weighted_sum_sd",
    title="The SD of a weighted sum",
    reference=lambda weights, covariance: np.sqrt(weights @ covariance @ weights),
    cases=_weights_and_covariances,
    mistakes=[
        Mistake(lambda w, C: w @ C @ w, "That is the variance. The SD is its square root."),
        Mistake(
            lambda w, C: np.sqrt(w**2 @ np.diag(C)),
            "You used only the diagonal. That is right for uncorrelated entries, but these have "
            "covariances, which count too.",
        ),
        Mistake(
            lambda w, C: w @ np.sqrt(np.diag(C)),
            "SDs do not add. Find the variance of the sum first, and take the root last.",
        ),
        Mistake(
            lambda w, C: np.sqrt(w @ np.triu(C) @ w),
            "Each covariance counts twice: once above the diagonal and once below.",
        ),
        Mistake(
            lambda w, C: np.sqrt(np.sum(w * C * w)),
            "`*` multiplies entry by entry, so both sets of weights fell on the columns. Rule 3 "
            "needs matrix products: use `@`.",
        ),
        Mistake(
            lambda w, C: np.sqrt(w[:2] @ C[:2, :2] @ w[:2]),
            "That is right for two entries, but there can be any number. Rule 3 handles them all.",
        ),
    ],
    hints=[
        "A weighted sum is Av for a matrix A with a single row. Use rule 3.",
        "With a one-dimensional `weights` there is nothing to transpose: put it on each side of "
        "the matrix, with `@`. That gives a variance.",
    ],
    takeaway=(
        "With weights 1 and −1, the variances still add. Subtracting cancels noise only when the "
        "covariance is positive."
    ),
)

what_unbiased_promises = ChoiceExercise(
    name="what_unbiased_promises",
    title="What unbiased promises",
    options=[
        Option(
            "Over many repeats of the study, the slopes would average to the truth.",
            "Unbiasedness describes the recipe over all the samples that it might meet. It says "
            "nothing of how far this one slope is from the truth: for that you need the SD.",
            right=True,
        ),
        Option(
            "The true slope is close to −0.21, since the method makes no systematic error.",
            "Unbiased does not mean close. With σ = 10 and n = 10 the slope is still unbiased, "
            "and it often misses by half its own size.",
        ),
        Option(
            "The slopes centre on the truth, but only once the sample is large enough.",
            "The proof never used n. The slope is centred on the truth even with two cars; a "
            "large sample only narrows the scatter.",
        ),
        Option(
            "The residuals of this fit, above and below the line, add up to zero.",
            "They do, but so do those of every least-squares fit with an intercept, biased or "
            "not. Bias concerns the true line, which residuals cannot see.",
        ),
    ],
    hints=[
        "E[slope] is an average. An average over what?",
        "In the first explorer, which closed on the truth: the single slopes or their mean?",
    ],
)

bias_in_mc_errors = FunctionExercise(
    name="bias_in_mc_errors",
    title="Bias, or the luck of the simulation?",
    reference=lambda estimates, truth: (
        (estimates.mean() - truth) / (estimates.std() / np.sqrt(estimates.size))
    ),
    cases=lambda rng: [
        (np.array([1.0, 1, 5, 5]), 1.5),
        (rng.normal(-0.2, 0.03, 50), -0.16),
        (rng.normal(40, 3, 1000), 40.0),
    ],
    mistakes=[
        Mistake(
            lambda v, truth: (v.mean() - truth) / v.std(),
            "You divided by the SD of one estimate. Their mean is steadier: its SD is that "
            "divided by the root of their number.",
        ),
        Mistake(
            lambda v, truth: (v.mean() - truth) / v.std() * v.size,
            "The Monte Carlo error falls with the square root of the number of estimates.",
        ),
        Mistake(
            lambda v, truth: (v.mean() - truth) / v.std() / np.sqrt(v.size),
            "`gap / sd / root` divides by the root. Put brackets round `sd / root`.",
        ),
        Mistake(
            lambda v, truth: (v.mean() - truth) / v.std(ddof=1) * np.sqrt(v.size),
            "Your SD divides by one less than the number of estimates. That is a fair choice, "
            "but here use `np.std` as it comes.",
        ),
        Mistake(
            lambda v, truth: abs(v.mean() - truth) / v.std() * np.sqrt(v.size),
            "Keep the sign: it says whether the estimates run high or low.",
        ),
        Mistake(
            lambda v, truth: (v.mean() - truth) / v.std() * 100,
            "There are not always 10,000 estimates. Count them with `len`.",
        ),
        Mistake(
            lambda v, truth: v.std() / np.sqrt(v.size),
            "That is the Monte Carlo error itself. Divide the gap from the truth by it.",
        ),
    ],
    hints=[
        "You need a gap (the mean minus the truth) and a yardstick (the Monte Carlo error).",
        "The yardstick is `np.std(estimates)` over the root of `len(estimates)`.",
    ],
    takeaway="Between −2 and 2 is ordinary luck. Beyond 4 or so, suspect a bias or a bug.",
)


def _designs(rng: np.random.Generator) -> list[Floats]:
    larger = [with_ones(*rng.normal(3, 2, (k, n))) for k, n in [(2, 8), (3, 40)]]
    return [with_ones(np.array([0.0, 1, 2, 3])), *larger]


def _unit_sds(X: Floats) -> Floats:
    return np.sqrt(np.diag(inv(X.T @ X)))


true_coefficient_sds = FunctionExercise(
    name="true_coefficient_sds",
    title="The SD of every coefficient",
    reference=lambda X, sigma: sigma * _unit_sds(X),
    cases=lambda rng: list(zip(_designs(rng), [2.0, 0.5, rng.uniform(3, 6)], strict=True)),
    mistakes=[
        Mistake(
            lambda X, sigma: sigma / np.sqrt(np.diag(X.T @ X)),
            "You used 1/(XᵀX)ⱼⱼ, which ignores how the columns overlap. Invert the whole matrix "
            "first, then take its diagonal.",
        ),
        Mistake(
            lambda X, sigma: (sigma * _unit_sds(X)) ** 2,
            "These are the variances. Take their square roots.",
        ),
        Mistake(
            lambda X, sigma: np.sqrt(sigma) * _unit_sds(X),
            "The covariance matrix has σ², and `sigma` is the SD. Square it before the root.",
        ),
        Mistake(
            lambda X, sigma: sigma**2 * _unit_sds(X),
            "The root applies to σ² as well, which leaves σ.",
        ),
        Mistake(
            lambda X, sigma: sigma * _unit_sds(X) / np.sqrt(len(X)),
            "There is no need to divide by √n. XᵀX is a sum over the rows, so n is already in it.",
        ),
        Mistake(
            lambda X, sigma: sigma**2 * inv(X.T @ X),
            "That is the whole covariance matrix. The SDs are the roots of its diagonal.",
        ),
        Mistake(
            lambda X, sigma: sigma * np.sqrt(inv(X.T @ X)),
            "You took the root of every entry, covariances and all. Keep only the diagonal.",
        ),
    ],
    hints=[
        "Where in a covariance matrix are the variances?",
        "`np.diag` takes the diagonal of a matrix. Use it after inverting.",
    ],
    takeaway="You never needed y. Given σ, a study's precision is known before it is run.",
)

weight_slope_sd = NumberExercise(
    name="weight_slope_sd",
    title="Precision before the test",
    dataset="mpg",
    digits=4,
    reference=lambda cars: slope_sd(cars["weight"].to_numpy() / 1000, 4),
    mistakes=[
        Mistake(
            lambda cars: slope_sd(cars["weight"].to_numpy(), 4),
            "That is in mpg per pound. Divide the weights by 1000 first.",
        ),
        Mistake(
            lambda cars: slope_sd(cars["weight"].to_numpy() / 1000, 4) ** 2,
            "That is the variance. Take its square root.",
        ),
        Mistake(
            lambda cars: 4000 / np.linalg.norm(cars["weight"]),
            "You measured the weights from 0, as 1/(XᵀX)ⱼⱼ does. What steadies a slope is their "
            "spread about their mean.",
        ),
        Mistake(
            lambda cars: 4000 / cars["weight"].std(ddof=0),
            "Every car helps: divide by √n as well.",
        ),
        Mistake(
            lambda cars: 4000 / (np.sqrt(len(cars)) * cars["weight"].std()),
            "Nearly: pandas' `.std()` divides by n − 1, and this formula's s_X divides by n.",
        ),
        Mistake(
            lambda cars: slope_sd(cars["weight"].to_numpy() * 1000, 4),
            "The 1000 went the wrong way. A slope per 1000 lb is 1000 times a slope per pound, "
            "and so is its SD.",
        ),
        Mistake(
            lambda cars: slope_sd(cars["weight"].to_numpy() / 1000, 5),
            "You used σ = 5. In this study it is 4.",
        ),
    ],
    hints=[
        "You need σ, the number of cars and the SD of the covariate. You do not need `mpg`.",
        'Work with `cars["weight"].to_numpy() / 1000`, whose `.std()` divides by n.',
    ],
    takeaway="Change the units of x, and the slope and its SD change by the same factor.",
)

bias_from_omitting = FunctionExercise(
    name="bias_from_omitting",
    title="The bias in every coefficient",
    reference=lambda X, z, gamma: gamma * normal_equations(X, z),
    cases=lambda rng: [
        (with_ones(np.array([0.0, 1, 2, 3])), np.array([1.0, 3, 2, 6]), -2.0),
        *[(X, X[:, 1] + rng.normal(size=len(X)), rng.uniform(2, 4)) for X in _designs(rng)[1:]],
    ],
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, z, gamma: normal_equations(X, z),
            "That is how z follows the columns of X. Multiply by γ: a variable with no effect on "
            "y does no harm by its absence.",
        ),
        Mistake(
            lambda X, z, gamma: gamma * X.T @ z,
            "The matrix A that turns outcomes into coefficients is (XᵀX)⁻¹Xᵀ. You have only Xᵀ.",
        ),
        Mistake(
            lambda X, z, gamma: gamma * X @ normal_equations(X, z),
            "That is the shift in the n fitted values. Stop a step earlier, at the coefficients.",
        ),
        Mistake(
            lambda X, z, gamma: gamma * normal_equations(X, z)[1],
            "That is the bias of one slope. Return all p biases, the intercept's first.",
        ),
    ],
    hints=[
        "The estimate is still Ay. Put y = Xβ + γz + ε into it and take the expectation.",
        "AX is the identity and E[Aε] is 0. One term is left beside β, and it is a regression "
        "with z as the outcome.",
    ],
    takeaway="The kept columns share out the credit for z, as far as they can predict it.",
)

noisier_mansions = ChoiceExercise(
    name="noisier_mansions",
    title="Which result survives?",
    options=[
        Option(
            "It is unbiased, but the formula for its SD may be wrong.",
            "The mean is a line, which is all that unbiasedness asks of the noise. The SD formula "
            "also needs one σ for every house.",
            right=True,
        ),
        Option(
            "It is biased, because the large houses pull the line about.",
            "They pull it up in some samples and down in others. That adds scatter, not bias.",
        ),
        Option(
            "It is unbiased, and the formula for its SD holds too.",
            "The step Cov(ε) = σ²I needs the same variance for every house.",
        ),
        Option(
            "Neither result holds, since the noise is not Gaussian.",
            "Neither proof used a Gaussian shape. Look at the mean of the noise, then at its "
            "variance.",
        ),
    ],
    hints=[
        "Go down the table of assumptions. Which is the first that fails?",
        "Which proof used the variance of the noise? Did either use its shape?",
    ],
)


def _rules(rng: np.random.Generator) -> list[Arguments]:
    """The two-car rule, the same shrunk, and weights that do not even cancel the intercept."""
    x, ends = np.array([1.0, 2, 5]), np.array([-0.25, 0, 0.25])
    anything = (rng.normal(0, 0.2, 6), rng.uniform(0, 10, 6), 5.0, -1.5, 0.5)
    return [(ends, x, 3.0, 2.0, 4.0), (ends / 2, x, 3.0, 3.0, 2.0), anything]


def _bias(w: Floats, x: Floats, intercept: float, slope: float) -> float:
    return float(w @ (intercept + slope * x) - slope)


slope_rule_mse = FunctionExercise(
    name="slope_rule_mse",
    title="Score any linear rule",
    reference=lambda weights, x, intercept, slope, sigma: (
        _bias(weights, x, intercept, slope) ** 2 + sigma**2 * weights @ weights
    ),
    cases=_rules,
    mistakes=[
        Mistake(
            lambda w, x, a, b, sigma: sigma**2 * w @ w,
            "That is the variance, which is the whole error only for an unbiased rule. Add the "
            "squared bias.",
        ),
        Mistake(
            lambda w, x, a, b, sigma: _bias(w, x, a, b) + sigma**2 * w @ w,
            "Square the bias before you add it.",
        ),
        Mistake(
            lambda w, x, a, b, sigma: (_bias(w, x, a, b) + b) ** 2 + sigma**2 * w @ w,
            "You squared the rule's expectation. Its bias is that minus the true slope.",
        ),
        Mistake(
            lambda w, x, a, b, sigma: _bias(w, x, 0, b) ** 2 + sigma**2 * w @ w,
            "The intercept drops out only if the weights add up to 0. Keep it in E[y].",
        ),
        Mistake(
            lambda w, x, a, b, sigma: _bias(w, x, a, b) ** 2 + sigma * w @ w,
            "The variance of each y is σ², and `sigma` is the SD.",
        ),
        Mistake(
            lambda w, x, a, b, sigma: _bias(w, x, a, b) ** 2 + sigma**2,
            "σ² is the variance of one y. For the weighted sum, use rule 2.",
        ),
        Mistake(
            lambda w, x, a, b, sigma: _bias(w, x, a, b) ** 2 + slope_sd(x, sigma) ** 2,
            "That variance belongs to least squares. This rule has weights of its own: use rule 2.",
        ),
    ],
    hints=[
        "Rule 1 gives the expectation: the same weights, applied to the true line's heights.",
        "Rule 2 gives the variance, with no covariances: σ² times the sum of the squared weights.",
    ],
    takeaway="Two lines of algebra did the work of a whole simulation, with no Monte Carlo error.",
)
