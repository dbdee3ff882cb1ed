# %% [markdown] question="Why can a model that fits better predict worse?"
# # 10 · Flexible models
#
# A line misses the bend in fuel economy, and a quadratic does better. A cubic fits better still, and every further power lowers RSS again. **Why stop? Can a model that fits better predict worse?**
#
# By the end you will be able to
#
# - measure how well a model predicts data it has never seen, without fooling yourself;
# - explain that risk as bias, variance and noise;
# - use three new methods, all built from least squares: trees, loess and ridge.
#
# You need risk from [lesson 01](01_constant_model.ipynb), polynomial and indicator columns from [lesson 03](03_design_matrix.ipynb), the normal equations from [lesson 04](04_normal_equations.ipynb), bias and variance from [lesson 06](06_sampling_distributions.ipynb) and resampling from [lesson 09](09_diagnostics.ipynb). Allow about an hour; the end of section 3 is a good place for a break.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.stats.cross_validation import cross_validated_risk
from linreg_helpers.stats.ridge import ridge
from linreg_helpers.stats.tree import grow_tree
from linreg_helpers.topics.flexible_models import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## Can a model that fits better predict worse?
#
# - Every extra power of horsepower lowers RSS
# - **Training risk**: mean squared error on the cars used to fit
# - **Test risk**: the same, on cars the fit never saw

# %% [markdown] tags=["notes"] minutes=2
# Ask why RSS can never rise when a column is added: the new coefficient could be 0. So RSS cannot tell us when to stop.

# %% [markdown]
# ## 1. Mark the model on questions it has not seen
#
# Split the cars in two. Fit to the **training set**, and keep the **test set** hidden until the fit is finished. The mean squared error on the first is the **training risk**, lesson 01's resubstitution estimate. On the second it is the **test risk**, which estimates what we care about: the risk on a new car.

# %% tags=["predict"]
predictions.eleven_coefficients.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect A or B. Those who pick A argue that degree 10 includes the line, so it cannot be worse.

# %% tags=["explorer"]
explorers.raise_the_degree()

# %% [markdown] tags=["notes"] minutes=4
# Point out the log scale. Walk from degree 0 to 10, then draw new samples at degrees 2 and 10. Finish with 240 training cars: too flexible always means too flexible for this much data.

# %% [markdown]
# **Try these.**
#
# 1. Draw a few new samples at degree 10, then at degree 2. Which curve keeps its shape?
# 2. Press Reset, and raise the number of training cars to 240. Is degree 10 still a disaster?
#
# <details><summary>What you should find</summary>
#
# 1. The quadratic barely moves. Degree 10 is a new curve each time, wildest among the strong cars, where data are scarce.
# 2. No: its test risk is now close to the quadratic's. A model is too flexible only for a given amount of data.
#
# </details>

# %% tags=["reveal"]
predictions.eleven_coefficients.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Name it: overfitting. Training risk gave no warning.

# %% [markdown]
# Training risk never rises with the degree, because the new coefficient could always be 0. But past some point the curve is fitting noise that the next car will not share. That is **overfitting**. In numpy, `np.polyfit` finds a polynomial's coefficients by least squares and `np.polyval` evaluates it. From here on, a *method* is a function that takes training data and predicts at new values. Below, `polynomial(2)` builds such a function, and a second pair of brackets calls it.

# %%
x = cars["horsepower"].to_numpy()
y = cars["mpg"].to_numpy()


def polynomial(degree):
    """The method that fits a polynomial of this degree."""

    def method(x_train, y_train, x_new):
        return np.polyval(np.polyfit(x_train, y_train, degree), x_new)

    return method


print(f"a quadratic predicts {polynomial(2)(x, y, 150):.1f} mpg at 150 hp")

# %% [markdown] exercise="later_cars_risk"
# It is the end of 1978. Fit a quadratic for `mpg` in `horsepower` to the rows of `cars` with `model_year` up to and including 78. What is its test risk (mean squared error) on the later cars? A comparison in square brackets picks rows, as in `cars[cars["weight"] > 3000]`.

# %% exercise="later_cars_risk"
early, late = cars[cars["model_year"] <= 78], cars[cars["model_year"] > 78]
quadratic = np.polyfit(early["horsepower"], early["mpg"], 2)
later_cars_risk = np.mean((late["mpg"] - np.polyval(quadratic, late["horsepower"])) ** 2)

# %% [markdown]
# ## 2. Let every car take a turn
#
# One split wastes data, and its verdict depends on luck. In **cross-validation** we deal the cars at random into $k$ piles, called **folds**. Hold out one fold, fit to the rest, and predict the cars held out. Repeat for each fold. If $\hat y_{(-i)}$ is the prediction for car $i$ from the fit that left its fold out, then
#
# $$\mathrm{CV} = \frac1n \sum_{i=1}^n \big(y_i - \hat y_{(-i)}\big)^2.$$

# %%
for degree in [0, 1, 2, 3, 5]:
    method = polynomial(degree)
    training = np.mean((y - method(x, y, x)) ** 2)
    held_out = cross_validated_risk(method, x, y, k=10)
    print(f"degree {degree}: training risk {training:.1f}, cross-validated {held_out:.1f}")

# %% [markdown]
# The gain comes by degree 2. After that the scores differ by a few tenths, and among near ties it is wise to take the simplest. Then refit that model to all the data.

# %% [markdown] exercise="line_cv_risk"
# Write `line_cv_risk(x, y, fold)`, the cross-validated risk of the least-squares line. The array `fold` gives each row's fold as 0, 1, 2 and so on. Return one mean over all $n$ held-out squared errors. You may use `np.polyfit`, and `x[fold != 0]` picks the rows outside fold 0.


# %% exercise="line_cv_risk"
def line_cv_risk(x, y, fold):
    """The mean squared error of predicting each fold from a line fitted to the others."""
    predicted = np.empty(len(y))
    for j in np.unique(fold):
        held = fold == j
        predicted[held] = np.polyval(np.polyfit(x[~held], y[~held], 1), x[held])
    return np.mean((y - predicted) ** 2)


# %% [markdown]
# The score is honest only if the held-out rows had no say in the fit. When they do, by any route, we call it **leakage**. Picking the best of many models by their scores is one such route: the winner was partly lucky, so a final claim needs a test set that took no part in the choice.

# %% [markdown] exercise="scale_train_and_test"
# This function puts a covariate into standard units (the SD divides by $n$), ready for a model to be fitted to `train` and tested on `test`. It leaks. Mend it.


# %% starter="scale_train_and_test"
def scale_train_and_test(train, test):
    """The pair (train, test) on one scale, in standard units."""
    values = np.concatenate([train, test])
    centre, spread = values.mean(), values.std()
    return (train - centre) / spread, (test - centre) / spread


# %% exercise="scale_train_and_test"
def scale_train_and_test(train, test):
    """The pair (train, test) on one scale, in standard units."""
    centre, spread = train.mean(), train.std()
    return (train - centre) / spread, (test - centre) / spread


# %% [markdown] exercise="screened_first"
# A lab has 50 patients and 5,000 covariates. It picks the ten covariates most correlated with the outcome, then cross-validates a linear model on those ten. The score is excellent. What should you make of it?

# %% [markdown] tags=["slide"]
# ## Cross-validation: every car takes a turn
#
# Deal the cars into $k$ folds. Predict each fold from a fit to the others.
#
# $$\mathrm{CV} = \frac1n \sum_i \big(y_i - \hat y_{(-i)}\big)^2$$
#
# - Degrees 1, 2, 3 and 5 score 24.2, 19.4, 19.6 and 19.3
# - **Leakage**: held-out rows must have no say in scaling, selecting or fitting

# %% [markdown] tags=["notes"] minutes=5
# Deal the room into folds by row. Among near ties take the simplest. Then pose the trap: pick the best 10 of 5,000 covariates on 50 patients, and cross-validate afterwards. Expect "that is fine". Pure noise scores well that way, because the picking saw every outcome.

# %% [markdown]
# ## 3. Two ways to be wrong
#
# Why does test risk fall and then rise? Invent a world where we know the regression function, $f(x) = 2200/x$, and the noise has SD $\sigma = 4$. Draw many samples of 30 cars, with the same powers and fresh noise, and fit a curve $\hat f$ to each.

# %% tags=["figure"]
figures.bias_and_variance()

# %% [markdown] tags=["notes"] minutes=2
# Ask in which panel the average curve is nearest the truth, and from which you would rather be handed one curve. Expect "unbiased means close".

# %% [markdown]
# The lines agree with each other and are all wrong in the same way: that is **bias**. The curves of degree 10 are almost exactly right on average, but each is wrong in its own way: that is **variance**. For a new outcome $Y$ at $x$, the two add up, along with noise that no curve can predict:
#
# $$\underbrace{E\big[(Y - \hat f(x))^2\big]}_{\text{risk}} = \underbrace{\big(E[\hat f(x)] - f(x)\big)^2}_{\text{bias}^2} + \underbrace{\mathrm{Var}\big(\hat f(x)\big)}_{\text{variance}} + \underbrace{\sigma^2}_{\text{noise}}.$$
#
# <details><summary>Why they add up</summary>
#
# Write $m = E[\hat f(x)]$, and split the miss into three: $Y - \hat f = (Y - f) + (f - m) + (m - \hat f)$. Square it and take the expectation. The three squares give $\sigma^2$, the squared bias and the variance. The middle piece is a constant. The other two have mean zero and are independent, since the new noise played no part in the fit. So every cross product has mean zero.
#
# </details>

# %%
rng = np.random.default_rng(0)
powers = np.linspace(50, 230, 30)
truth = 2200 / powers
samples = truth + rng.normal(0, 4, (1000, 30))  # one sample in each row
fresh = truth + rng.normal(0, 4, (1000, 30))  # new outcomes, to test each fit on
z = (powers - powers.mean()) / powers.std()  # keeps high powers small: see lesson 11
print("          bias² + variance + noise")
for degree in [1, 3, 10]:
    fits = np.array([polynomial(degree)(z, sample, z) for sample in samples])
    bias2, variance = np.mean((fits.mean(axis=0) - truth) ** 2), fits.var(axis=0).mean()
    print(f"degree {degree:2}: {bias2:4.1f} + {variance:.1f} + 16 = ", end="")
    print(f"{bias2 + variance + 16:.1f}; measured risk {np.mean((fresh - fits) ** 2):.1f}")

# %% [markdown]
# Squared bias, variance and noise add up to the measured risk, to within Monte Carlo error. Flexibility trades the first for the second. Each method below has a dial that makes this same trade.

# %% [markdown] tags=["slide"]
# ## Two ways to be wrong
#
# $$\text{risk} = \text{bias}^2 + \text{variance} + \sigma^2$$
#
# - **Bias**: the average fit misses the truth
# - **Variance**: the fit changes from sample to sample
# - Flexibility trades the first for the second

# %% [markdown] tags=["notes"] minutes=3
# Split the miss into three on the board; the cross products average zero. Ask which term more data lowers: the variance.

# %% [markdown] exercise="more_rows_no_help"
# A line fitted to 5,000 rows has a training risk of 24.0 and a cross-validated risk of 24.1. You need to get below 20. What has the best chance?

# %% [markdown]
# ## 4. Trees: cut, then average
#
# A **regression tree** cuts the cars into two groups at some power, and predicts each group's mean. It tries every cut and keeps the one with the least RSS. Then it cuts each group again, down to a chosen **depth**. The final groups are its **leaves**. With several covariates, each cut also chooses which one to use.

# %% [markdown] tags=["slide"]
# ## A tree cuts, then averages
#
# Make the cut with the least RSS. Repeat on each side, to a chosen **depth**.
#
# $$\hat y = \sum_{k=1}^K \bar y_k \cdot 1[x \text{ is in leaf } k]$$
#
# Least squares on $K$ indicators, with no intercept.

# %% [markdown] tags=["notes"] minutes=3
# Ask what goes wrong if we add an intercept: the dummy trap. What is new is that the outcomes chose the columns, so the usual standard errors do not apply.

# %% tags=["predict"]
predictions.one_cut.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect C: a mean of 200 cars has a standard error under half an mpg.

# %% tags=["explorer"]
explorers.regrow_the_tree()

# %% [markdown] tags=["notes"] minutes=3
# Follow the dotted line at depth 1, then deepen the tree: the average SD dips at depth 2, then creeps up. Mention that averaging many such trees is the idea behind random forests.

# %% [markdown]
# **Try these.**
#
# 1. At depth 1, where do the twelve trees agree, and where do they not?
# 2. Go from depth 0 to depth 6. What happens to the SD averaged over all the cars?
#
# <details><summary>What you should find</summary>
#
# 1. They agree except near the cut. Several cuts are almost equally good, so a few cars decide between them. This is the **instability** of trees.
# 2. In the first sample it is 0.4 mpg for the constant, and jumps to 1.3 at depth 1 because of that one tall step. From depth 2 it climbs from 0.8 back to 1.3: small leaves average few cars, and every cut inherits the luck of those above it. Twelve trees give only a rough SD, so other samples differ, most of all at depth 1.
#
# </details>

# %% tags=["reveal"]
predictions.one_cut.reveal()

# %% [markdown] tags=["notes"] minutes=1
# The heights are steady; the edge is not.

# %% [markdown]
# Once the cuts are chosen, a tree is a linear model. Give each of its $K$ leaves an indicator column, and least squares returns the leaf means. The columns add up to 1, so an intercept beside all $K$ would be the dummy trap: drop one or the other. But the outcomes chose these columns, so lesson 08's standard errors do not apply.

# %%
leaf = np.digitize(x, [70.5, 93.5, 127])  # the three cuts of the tree of depth 2
indicators = np.column_stack([leaf == k for k in range(4)]).astype(float)
print("least squares:", np.linalg.solve(indicators.T @ indicators, indicators.T @ y).round(1))
print("the tree:     ", grow_tree(x, y, depth=2).predict([60, 80, 110, 150]).round(1))

# %% [markdown] exercise="best_first_cut"
# Write `best_first_cut(x, y)`. Try a cut halfway between each pair of neighbouring distinct values of `x`, predicting each side by its own mean of `y`. Return the cut with the least total RSS. `x` need not be sorted; `np.unique(x)` lists its distinct values in order.


# %% exercise="best_first_cut"
def best_first_cut(x, y):
    """The cut in x that leaves the least RSS about the two means of y."""
    values = np.unique(x)
    cuts = (values[:-1] + values[1:]) / 2
    rss = [sum(len(side) * side.var() for side in (y[x <= c], y[x > c])) for c in cuts]
    return cuts[np.argmin(rss)]


# %% [markdown]
# ## 5. Loess: a line for every place
#
# Up close, any smooth curve looks straight. So to predict at $x_0$, **loess** (local regression) fits a line to the cars nearby and reads off its height at $x_0$. The **span** is the share of the cars that its window holds. If the window reaches a distance $h$ each way, each car's squared residual is multiplied by a weight that fades from 1 at $x_0$ to 0 at the edge. The line minimises $\sum_i w_i e_i^2$, with the **tricube** weights
#
# $$w_i = (1 - |u_i|^3)^3 \;\text{ if } |u_i| < 1, \text{ and } 0 \text{ otherwise}, \qquad u_i = \frac{x_i - x_0}{h}.$$

# %% [markdown] tags=["slide"]
# ## Loess fits a line for every place
#
# To predict at $x_0$, minimise $\sum_i w_i e_i^2$ and read the line's height there.
#
# $$w_i = \big(1 - |x_i - x_0|^3/h^3\big)^3 \text{ inside the window}$$
#
# - **Span**: the share of the cars in the window
# - **Robust**: refit, with less weight on large residuals

# %% [markdown] tags=["notes"] minutes=2
# Up close, a smooth curve looks straight. There is no formula to take home: the data are the model.

# %% tags=["predict"]
predictions.widest_window.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A.

# %% tags=["explorer"]
explorers.slide_the_window()

# %% [markdown] tags=["notes"] minutes=4
# Slide the place so that the dot traces the curve. Try spans of 0.1 and 1. Reset, mistype six cars, then tick Robust and watch their weights fall to 0.

# %% [markdown]
# **Try these.**
#
# 1. Slide the place along the cars, then try spans of 0.1 and 1. Which has more bias, and which more variance?
# 2. Press Reset and tick *Mistype six cars*, which adds 30 mpg to six cars of 150 hp. Then tick *Robust*. What happens to their weights?
#
# <details><summary>What you should find</summary>
#
# 1. At 0.1 the curve chases every clump of cars: variance. At 1 it is too stiff for the sharpest part of the bend: bias.
# 2. The typos lift the prediction from 15.2 to 17.8 mpg. The robust fit gives them a weight of 0 and returns to 15.0. It fits, multiplies each weight by $(1 - (e_i/6m)^2)^2$, where $m$ is the median of $|e_i|$, and fits again, three times over. A residual beyond $6m$ gets no weight at all.
#
# </details>

# %% tags=["reveal"]
predictions.widest_window.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Point at the weights: they are still a hill.

# %% [markdown]
# Squared loss lets a few wild points drag a local line a long way. **Robust** loess resists by refitting with less weight on points whose residuals were large. It cannot tell a typo from a remarkable car, so look at what it sets aside.

# %% [markdown] exercise="local_line_height"
# Write `local_line_height(x, y, x0, h)`, the height at `x0` of the line fitted with tricube weights: $(1 - |u|^3)^3$ where $u = (x - x_0)/h$ lies between $-1$ and $1$, and 0 elsewhere. A weighted line is lesson 02's line with every mean weighted: it passes through the point of means, and its slope is the covariance over the variance of $x$. The weighted mean of $v$ is $\sum_i w_i v_i / \sum_i w_i$.


# %% exercise="local_line_height"
def local_line_height(x, y, x0, h):
    """The height at x0 of the line fitted with tricube weights that reach h each way."""
    u = np.abs(x - x0) / h
    w = np.where(u < 1, (1 - u**3) ** 3, 0)
    x_mean, y_mean = np.average(x, weights=w), np.average(y, weights=w)
    slope = np.sum(w * (x - x_mean) * (y - y_mean)) / np.sum(w * (x - x_mean) ** 2)
    return y_mean + slope * (x0 - x_mean)


# %% [markdown]
# ## 6. Ridge: charge for large slopes
#
# Many covariates and few rows make even a linear model too flexible. Correlated columns can take large slopes of opposite sign that nearly cancel, and that change wildly with the sample. **Ridge regression** charges for them. It minimises
#
# $$\|y - \bar y - Zb\|^2 + \lambda \sum_j b_j^2.$$
#
# The first term is RSS for the slopes $b$, and the second is the charge. The **penalty** $\lambda \ge 0$ (lambda) is the price. $Z$ holds the covariates in standard units, so that the charge does not depend on pounds or kilograms. The intercept, $\bar y$, goes free.

# %% [markdown] tags=["slide"]
# ## Ridge charges for large slopes
#
# $$\text{minimise } \mathrm{RSS} + \lambda \sum_j b_j^2 \qquad\Longrightarrow\qquad (Z^\top Z + \lambda I)\,b = Z^\top y$$
#
# - $Z$: the covariates in standard units; the intercept goes free
# - It accepts some bias to lose some variance

# %% [markdown] tags=["notes"] minutes=3
# Ask why the units matter: a slope per pound is tiny, and would escape the charge. Expect "but Gauss–Markov says least squares is best": only among unbiased linear estimators.

# %% tags=["predict"]
predictions.on_the_way_to_zero.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A.

# %% tags=["explorer"]
explorers.shrink_the_slopes()

# %% [markdown] tags=["notes"] minutes=4
# Follow cylinders across zero. Draw new samples: the left ends of the paths leap about while the middles move little. Then use 300 cars, and the dip in test risk all but vanishes.

# %% [markdown]
# **Try these.**
#
# 1. Draw new samples. Which part of the left-hand picture changes most?
# 2. How much does the best penalty gain with 15 training cars? With 300?
#
# <details><summary>What you should find</summary>
#
# 1. The left end, which is nearly least squares. By $\lambda = 10$ the slopes change far less from sample to sample.
# 2. With 15 cars the mean test risk falls from 24.6 to 16.9. With 300 it gains almost nothing, for there is little variance to remove.
#
# </details>

# %% tags=["reveal"]
predictions.on_the_way_to_zero.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Two slopes of 1 cost 2; one slope of 2 costs 4.

# %% [markdown]
# The charge adds $2\lambda b$ to lesson 04's gradient. Set the total to zero, and note that $\bar y$ drops out because each column of $Z$ sums to 0:
#
# $$\boxed{\;(Z^\top Z + \lambda I)\,b = Z^\top y.\;}$$
#
# Here $I$ is the identity matrix, `np.eye` in numpy. For $\lambda > 0$ there is exactly one solution, even if the columns are dependent. It is biased, which is how it can beat least squares without contradicting Gauss–Markov. With one covariate $Z^\top Z = n$, so the slope shrinks by the factor $n/(n + \lambda)$, and $\lambda = 392$ should halve it:

# %%
for penalty in [0, 392]:
    print(f"penalty {penalty:3}: {ridge(x, y, penalty).slopes[0]:.4f} mpg per hp")

# %% [markdown] exercise="ridge_slopes"
# Write `ridge_slopes(Z, y, penalty)`, the vector $b$ that minimises $\|y - \bar y - Zb\|^2 + \lambda \sum_j b_j^2$, where $\lambda$ is `penalty`. The columns of `Z` are already in standard units, and there is no column of ones.


# %% exercise="ridge_slopes"
def ridge_slopes(Z, y, penalty):
    """The ridge slopes for covariates in standard units."""
    return np.linalg.solve(Z.T @ Z + penalty * np.eye(Z.shape[1]), Z.T @ y)


# %% [markdown]
# ## 7. The contest
#
# Now score them all on the same ten folds, with each dial at or near its best setting. Loess runs without its robust refits here.

# %% tags=["figure"]
figures.the_contest()

# %% [markdown] tags=["notes"] minutes=3
# Expect "so trees are best". The dials were set on these same folds, so treat small leads with care. The large gains came from allowing one bend and from adding covariates.

# %% [markdown]
# Allowing a bend takes the risk from 24.2 to between 17.7 and 19.4, and the way we bend matters less. The tree leads, but its depth was picked on these same folds, which flatters it a little, and with another deal of the folds it can come last of the three. Plain least squares with six covariates beats them all at 12.1, and with 392 cars ridge adds nothing. No curve in horsepower can tell apart two cars of equal power that differ in weight or year: **here, better covariates beat a cleverer method.**
#
# ## Recap
#
# - Training risk rewards flexibility for ever. Judge a method on rows that had no say in any step of its fit.
# - Risk is squared bias plus variance plus noise. Set the dial by cross-validation.
#
# | Method | Least squares with | More flexible when |
# |:--|:--|:--|
# | polynomial | powers of $x$ as columns | the degree rises |
# | tree | indicators of leaves as columns | the depth rises |
# | loess | new weights at each place | the span falls |
# | ridge | a charge on the slopes | the penalty falls |
#
# | Notation | Meaning |
# |:--|:--|
# | $f$, $\hat f$ | the regression function, and a fitted curve |
# | $\hat y_{(-i)}$, CV | the prediction made without row $i$'s fold, and its mean squared error |
# | $w_i$, $h$ | a loess weight, and the window's reach |
# | $Z$, $b$, $\lambda$ | covariates in standard units, their slopes, and the ridge penalty |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Judge a method on rows that had no say in its fit
# - Risk = bias² + variance + noise
# - Degree, depth, span and penalty are the same dial
# - Here, better covariates beat a cleverer method

# %% [markdown] tags=["notes"] minutes=1
# Exit question: training risk is 2 and cross-validated risk is 30. Which way do you turn the span? Wider.
