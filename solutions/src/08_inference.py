# %% [markdown] question="How far can you trust a slope from six cars?"
# # 08 · Intervals and tests
#
# Suppose you could afford to test only six cars. Their line falls by 0.15 mpg for each horsepower. Six other cars would have given another line, but you will never see those. **From the six you have, can you tell how wrong you might be? Could the true slope even be zero?**
#
# By the end you will be able to
#
# - put a confidence interval on a coefficient, and say what its 95% means;
# - test one coefficient or several, and say what a p-value does not tell you;
# - read a summary table, and give a range for a new car.
#
# You need $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$ from [lesson 06](06_sampling_distributions.ipynb) and the Gaussian model of [lesson 07](07_gaussian_model.ipynb). Today we take that model on trust; lesson 09 questions it. Allow about an hour.

# %% tags=["setup"]
import numpy as np
from scipy import stats

import linreg_helpers as lr
from linreg_helpers.topics.inference import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## How far can you trust a slope from six cars?
#
# - Six cars give a slope of $-0.147$ mpg per hp
# - Six others would give another
# - Could the true slope be zero?

# %% [markdown] tags=["notes"] minutes=1
# Today the Gaussian model is taken on trust. Next time we check it.

# %% tags=["figure"]
figures.six_cars()

# %% [markdown] tags=["notes"] minutes=2
# Cover the right panel and take a vote: is the left one convincing? Then uncover it. The task is to estimate such a spread from the left panel alone. Our formula will hold the six horsepowers fixed; this fan redraws them too, and is wider.

# %% [markdown]
# ## 1. The standard error
#
# We want to know how much such lines vary, using only the cars on the left. Lesson 06 gave the SD of each coefficient, but in terms of the unknown $\sigma$. Lesson 07 estimated that from the residuals, by $\hat\sigma^2 = \mathrm{RSS}/(n - p)$. Put the two together, and you have the **standard error**, an estimate of an estimate's SD:
#
# $$\mathrm{SE}(\hat\beta_j) = \sqrt{\hat\sigma^2\,[(X^\top X)^{-1}]_{jj}}.$$
#
# Invert first, and then take the $j$th diagonal entry; `np.diag(M)` lists the diagonal of a matrix `M`. For the slope of a line, this comes to $\hat\sigma/(\sqrt n\,s_X)$. As in lesson 06, $X$ is held fixed: the repeats are other cars with these same six horsepowers. (The fan on the right redraws the horsepowers too, and is wider.)

# %%
six = cars.iloc[30::65]  # every 65th car
x, y = six["horsepower"].to_numpy(), six["mpg"].to_numpy()
slope, intercept = np.polyfit(x, y, 1)
e = y - (intercept + slope * x)
sigma_hat = np.sqrt(e @ e / (6 - 2))
se = sigma_hat / (np.sqrt(6) * x.std())
print(f"slope {slope:.3f}, standard error {se:.3f} mpg per hp")

# %% [markdown] tags=["slide"]
# ## The standard error estimates how slopes scatter
#
# $$\mathrm{SE}(\hat\beta_j) = \sqrt{\hat\sigma^2\,[(X^\top X)^{-1}]_{jj}} \qquad\qquad \hat\sigma^2 = \frac{\mathrm{RSS}}{n - p}$$
#
# Six cars: slope $-0.147$, standard error $0.058$.

# %% [markdown] tags=["notes"] minutes=3
# It is lesson 06's SD with σ estimated. Expect 1/(XᵀX)ⱼⱼ, and confusion between σ (how cars scatter) and the standard error (how slopes scatter). Ask which of the two shrinks with n.

# %% [markdown] exercise="coefficient_errors"
# Write `coefficient_errors(X, y)`, which fits `y` on `X` by least squares and returns the standard errors of all $p$ coefficients. `X` already holds its column of ones.


# %% exercise="coefficient_errors"
def coefficient_errors(X, y):
    """The standard error of each least-squares coefficient."""
    n, p = X.shape
    inverse = np.linalg.inv(X.T @ X)
    e = y - X @ inverse @ X.T @ y
    return np.sqrt(e @ e / (n - p) * np.diag(inverse))


# %% [markdown]
# ## 2. From an error to an interval
#
# A normal quantity lands within 1.96 SDs of its mean 95% of the time, and $\hat\beta_j$ is normal with mean $\beta_j$. That suggests a recipe: report the estimate $\pm$ 1.96 standard errors. For the six cars it gives $-0.26$ to $-0.03$, which leaves out zero. Before we celebrate, let us try the recipe where we know the truth. Its **coverage** is the share of studies whose interval catches the true value.

# %% tags=["predict"]
predictions.normal_multiplier.ask()

# %% [markdown] tags=["notes"] minutes=2
# Recall that a normal quantity is within 1.96 SDs of its mean 95% of the time. For our six cars this recipe leaves out zero. Expect C.

# %% [markdown]
# On the left, each stroke is one study's interval, made from fresh noise. On the right, every study's miss is measured in its own standard errors. Two curves compete to describe those misses: the normal, and one called $t$.

# %% tags=["explorer"]
explorers.hundred_intervals()

# %% [markdown] tags=["notes"] minutes=6
# Press New sample a few times: the intervals move and the truth does not. Ask what the misses have in common: they are short. Point to the tails on the right, then tick the box. Move σ and show that the right panel stands still.

# %% [markdown]
# **Try these.**
#
# 1. Press *New sample* a few times. Are the intervals that miss long ones or short ones?
# 2. Raise $n$ until the promise is nearly kept. Then go back to 6 and tick the box.
# 3. Move $\sigma$. What happens to the intervals, to the coverage, and to the right-hand panel?
#
# <details><summary>What you should find</summary>
#
# 1. Mostly short ones. Their points happened to fall near a line, so they underestimated $\sigma$.
# 2. By $n = 30$, coverage is within about a point of 95%. With the box ticked it is 95% at every $n$, give or take the simulation's own error of 0.3 points.
# 3. The intervals stretch, but the same ones miss and the histogram stands still. The miss and the standard error are both proportional to $\sigma$, so it cancels.
#
# </details>

# %% tags=["reveal"]
predictions.normal_multiplier.reveal()

# %% [markdown] tags=["notes"] minutes=1
# William Gosset met this with small samples at the Guinness brewery, and published as Student.

# %% [markdown]
# ### Why it is so
#
# A quantity whose distribution involves no unknowns is a **pivot**. The miss in standard errors is one. Under the Gaussian model, with $n > p$,
#
# $$\frac{\hat\beta_j - \beta_j}{\sqrt{\hat\sigma^2\,[(X^\top X)^{-1}]_{jj}}} \;\sim\; t_{n-p}.$$
#
# This is **Student's $t$ distribution** on $n - p$ degrees of freedom. It is a bell with heavier tails than the normal, because now and then we divide by a $\hat\sigma$ that is far too small.
#
# <details><summary>Where the t comes from</summary>
#
# By definition, $t_d$ is the distribution of $Z/\sqrt{V/d}$, where $Z$ is standard normal, $V$ is $\chi^2$ on $d$ degrees of freedom, and the two are independent. Lesson 07 supplies all three facts, with
#
# $$Z = \frac{\hat\beta_j - \beta_j}{\sigma\sqrt{[(X^\top X)^{-1}]_{jj}}}, \qquad V = \frac{\mathrm{RSS}}{\sigma^2}, \qquad d = n - p.$$
#
# Then $\sqrt{V/d} = \hat\sigma/\sigma$. Dividing $Z$ by it cancels the unknown $\sigma$ and leaves the pivot.
#
# </details>
#
# Let $t^*$ be the value with 2.5% of that curve above it, and so 97.5% below: its 0.975 **quantile**. In 95% of studies the pivot lies between $-t^*$ and $t^*$. Those are exactly the studies in which $\beta_j$ lies inside the **95% confidence interval**
#
# $$\boxed{\;\hat\beta_j \pm t^*\,\mathrm{SE}(\hat\beta_j).\;}$$

# %%
for df in [2, 4, 10, 30, 390]:
    print(f"{df:3} degrees of freedom: t* = {stats.t.ppf(0.975, df):.2f}")  # ppf gives a quantile

t_star = stats.t.ppf(0.975, 6 - 2)
print(f"six cars: {slope - t_star * se:.3f} to {slope + t_star * se:.3f} mpg per hp")

# %% [markdown]
# The honest interval includes zero. Six cars leave room for a slope twice as steep as ours, and for none at all.

# %% [markdown] tags=["slide"]
# ## The pivot follows $t$, not the normal
#
# $$\frac{\hat\beta_j - \beta_j}{\mathrm{SE}(\hat\beta_j)} \sim t_{n-p} \qquad\Longrightarrow\qquad \hat\beta_j \pm t^*\,\mathrm{SE}(\hat\beta_j)$$
#
# - Six cars: $t^* = 2.78$, and the slope is $-0.308$ to $0.015$
# - 95% of intervals **made this way** catch the truth

# %% [markdown] tags=["notes"] minutes=5
# On the board: a normal over the root of an independent χ² per degree of freedom, and σ cancels. Then turn the inequality inside out. Zero is now inside. Expect "this interval holds β with 95% chance": ask which of the hundred strokes is ours.

# %% [markdown] exercise="t_interval_ends"
# Write `t_interval_ends(estimate, se, df, level)`, which returns the pair `(lower, upper)` of a confidence interval on `df` degrees of freedom. `level` is a share, such as 0.9 for 90%. `stats.t.ppf(q, df)` gives the value with a share `q` of the $t$ curve below it.


# %% exercise="t_interval_ends"
def t_interval_ends(estimate, se, df, level):
    """A confidence interval at any level, as (lower, upper)."""
    margin = stats.t.ppf((1 + level) / 2, df) * se
    return estimate - margin, estimate + margin


# %% [markdown] exercise="what_95_percent_means"
# A study reports a 95% confidence interval of 1.2 to 3.0 for a slope. Its model is right. Which statement is true?

# %% [markdown]
# ## 3. Could it be zero?
#
# A **test** starts from a sceptic's claim, the **null hypothesis**: here, that $\beta_j = 0$. If the sceptic is right, the pivot is simply $t = \hat\beta_j/\mathrm{SE}(\hat\beta_j)$, and we know which values to expect. The **p-value** is the chance, *if the null hypothesis is true*, of a $t$ at least as far from zero as ours, on either side. (This p has nothing to do with the number of coefficients.) We can find it by brute force, in a world where horsepower makes no difference. Its intercept and $\sigma$ can be anything, because $t$ is a pivot.

# %%
X = np.column_stack([np.ones(6), x])
flat_world = lr.simulate(X, beta=[20, 0], sigma=5, replicates=100_000)
null_t = flat_world.coefficients[:, 1] / flat_world.standard_errors[:, 1]
our_t = slope / se
print(f"our t: {our_t:.2f}")
print(f"share of studies as extreme: {np.mean(np.abs(null_t) >= abs(our_t)):.3f}")
print(f"the library's p-value:       {lr.fit(x, y).p_values['x']:.3f}")

# %% [markdown]
# With a true slope of zero, about one study in fifteen gets a $t$ as extreme as ours. By custom, a result is called **significant** when $p < 0.05$. That happens exactly when the 95% interval leaves out zero, so ours is not. Yet we know from all 392 cars that the slope is real: the test has missed it. A test's chance of detecting a given true slope is its **power** (nothing to do with engines).

# %% [markdown] tags=["slide"]
# ## A p-value measures surprise, if the slope were zero
#
# $$t = \frac{\hat\beta_j}{\mathrm{SE}(\hat\beta_j)} \qquad\qquad p = \text{chance of } |t| \text{ this large or more, if } \beta_j = 0$$
#
# - Six cars: $t = -2.52$, $p = 0.065$
# - **Significant**: $p < 0.05$, or zero outside the 95% interval
# - **Power**: the chance of that, for a given true slope

# %% [markdown] tags=["notes"] minutes=4
# Expect "a 6.5% chance that the slope is zero". The sum began by assuming that it is zero, so it cannot end by giving the chance of that. Expect "so horsepower does not matter": we know from 392 cars that it does.

# %% [markdown] exercise="p_value_of_t"
# The function below should give the two-sided p-value for the null hypothesis that a coefficient is zero. `stats.t.cdf(t, df)` is the share of the $t$ curve below `t`. It passed its author's tests, but for a slope of −0.147 with standard error 0.058, on 4 degrees of freedom, it gives a "chance" of 1.94. Mend it.


# %% starter="p_value_of_t"
def p_value_of_t(estimate, se, df):
    """The two-sided p-value for a true value of zero."""
    t = estimate / se
    return 2 * (1 - stats.t.cdf(t, df))


# %% exercise="p_value_of_t"
def p_value_of_t(estimate, se, df):
    """The two-sided p-value for a true value of zero."""
    t = estimate / se
    return 2 * (1 - stats.t.cdf(abs(t), df))


# %% tags=["predict"]
predictions.exact_repeat.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect C, from reading 1 − p as the chance that a result repeats.

# %% [markdown]
# The starting settings are that study: the true slope is about two standard errors from zero. Each of 4,000 repeats draws new noise and runs the test. The SD of $x$ is 1 throughout.

# %% tags=["explorer"]
explorers.detect_a_slope()

# %% [markdown] tags=["notes"] minutes=6
# Half the histogram is on each side of the threshold. Set the slope to 0 and ask what shape the p-values will take before you let go: flat. Then set it to 0.2 and read out what the significant studies report.

# %% [markdown]
# **Try these.**
#
# 1. Set the true slope to 0. Which p-values are the most common? Do more points bring fewer false alarms?
# 2. Go back to 0.4. How many points give a power of 80%?
# 3. With 25 points, set the slope to 0.2. What do the significant studies report on average?
#
# <details><summary>What you should find</summary>
#
# 1. All are equally common, and 5% fall below 0.05 whatever $n$ is. Test twenty useless covariates, and you should expect one "discovery".
# 2. About 50. The true slope must be some 2.8 standard errors from zero.
# 3. Nearly 0.5, more than double the truth. With low power, only lucky overestimates clear the bar. Least squares is unbiased, but *reporting only what is significant* is not.
#
# </details>

# %% tags=["reveal"]
predictions.exact_repeat.reveal()

# %% [markdown] tags=["notes"] minutes=1
# A failed repeat of a borderline result is no scandal: it is a coin toss.

# %% [markdown]
# A p-value is not the chance that the null hypothesis is true, for it was worked out by assuming so. Nor is it the size of an effect: with enough data, a trivial slope gets a tiny p-value. The interval shows both the size and the doubt, so report that first.

# %% [markdown] exercise="what_a_large_p_says"
# A small randomised trial of a fuel additive estimates a gain of 2.0 mpg, with a 95% interval of −1.1 to 5.1 and $p = 0.20$. What can you say?

# %% [markdown]
# ## 4. A summary table, and testing several terms at once
#
# You can now read the table that regression software prints. Here it is for all 392 cars, with three covariates. Along each row come the estimate, its standard error, their ratio $t$, the p-value and the interval (which `.conf_int()` gives on its own). Below are $\hat\sigma$ (the "residual SD"), $n - p$ and $R^2$.

# %%
larger = lr.fit_formula("mpg ~ weight + cylinders + displacement", cars)
larger.summary()

# %% [markdown]
# Neither `cylinders` nor `displacement` is significant. May we drop both? Not on this evidence. Each row tests one term *with the others kept in*. These two both measure engine size, so either can cover for the other.
#
# To test them together, compare two **nested** models: the smaller is the larger with $q$ columns removed. Extra columns never raise RSS, and a useless one lowers it by $\sigma^2$ on average. So we compare the drop per column with $\hat\sigma^2$:
#
# $$F = \frac{(\mathrm{RSS}_\text{small} - \mathrm{RSS}_\text{large})/q}{\mathrm{RSS}_\text{large}/(n - p)},$$
#
# where $p$ counts the larger model's coefficients. If the Gaussian model holds and all $q$ extra coefficients are zero, $F$ averages about 1, and follows the **$F$ distribution** on $q$ and $n - p$ degrees of freedom. The p-value is the share of that curve above our $F$.

# %%
smaller = lr.fit_formula("mpg ~ weight", cars)
print(
    f"RSS falls by {smaller.rss - larger.rss:.0f}; luck would give about {2 * larger.sigma**2:.0f}"
)
larger.f_test(smaller)

# %% [markdown]
# Together they remove 4.3 times what luck would on average, and luck does that well only 1.4% of the time. Engine size tells us something beyond weight, though the data cannot say which measure deserves the credit. Use the same test for a category with several dummies. The "overall F" under a summary is this test too, with the constant as the smaller model.

# %% [markdown] tags=["slide"]
# ## Each row of a summary keeps the others in
#
# | term | estimate | std error | $t$ | $p$ |
# |:--|--:|--:|--:|--:|
# | weight | −0.0057 | 0.0007 | −8.00 | <0.0001 |
# | cylinders | −0.27 | 0.41 | −0.65 | 0.52 |
# | displacement | −0.013 | 0.008 | −1.54 | 0.13 |
#
# **May we drop the last two?**

# %% [markdown] tags=["notes"] minutes=3
# Walk along one row. Most will vote to drop both. Ask what cylinders and displacement each measure: either can cover for the other.

# %% [markdown] tags=["slide"]
# ## $F$ tests several terms at once
#
# $$F = \frac{(\mathrm{RSS}_\text{small} - \mathrm{RSS}_\text{large})/q}{\mathrm{RSS}_\text{large}/(n - p)} = \frac{159/2}{18.5} = 4.3$$
#
# - About 1 on average, if the $q$ extra columns are useless
# - Here $p = 0.014$: together they matter

# %% [markdown] tags=["notes"] minutes=4
# A useless column removes σ² of RSS on average, so F is the gain as a multiple of luck. The models must be nested and fitted to the same rows. With q = 1, F is t squared.

# %% [markdown] exercise="nested_f_statistic"
# Write `nested_f_statistic(X_small, X_large, y)`, which fits both designs with numpy and returns the $F$ statistic that compares them. `X_large` holds every column of `X_small`, the ones included, and some more.


# %% exercise="nested_f_statistic"
def nested_f_statistic(X_small, X_large, y):
    """The drop in RSS per added column, over the larger model's noise variance."""

    def rss(X):
        e = y - X @ np.linalg.solve(X.T @ X, X.T @ y)
        return e @ e

    n, p = X_large.shape
    q = p - X_small.shape[1]
    return (rss(X_small) - rss(X_large)) / q / (rss(X_large) / (n - p))


# %% [markdown]
# ## 5. The average car, and your car
#
# A regulator wants the *mean* economy of all 110 hp cars. A buyer wants the economy of *one*. The line gives both the same answer, but each needs a range of their own: an **interval for the mean**, and a **prediction interval**.

# %% tags=["predict"]
predictions.hundredfold.ask()

# %% [markdown] tags=["notes"] minutes=2
# Set the scene: a regulator asks about the mean of such cars, and a buyer about one. Expect B from those who remember √n.

# %% tags=["explorer"]
explorers.two_bands()

# %% [markdown] tags=["notes"] minutes=4
# Slide n to 2,000: one band collapses and the other stays. Ask how many cars lie in the narrow band. Go back to 10 and slide the horsepower out past the data.

# %% [markdown]
# **Try these.**
#
# 1. Raise $n$ from 20 to 2,000. By what factor does each band narrow? Which of them holds most of the cars?
# 2. With 10 cars, where are the bands narrowest? Press *New sample* and watch how the narrow band swings.
#
# <details><summary>What you should find</summary>
#
# 1. The band for the mean narrows about tenfold, which is $\sqrt{100}$, and then holds almost no cars. The other hardly changes, and holds about 95%.
# 2. At the sample's mean horsepower. The line rocks about the middle of the data, so an error in its slope counts for more the further out you go.
#
# </details>

# %% tags=["reveal"]
predictions.hundredfold.reveal()

# %% [markdown] tags=["notes"] minutes=1
# More cars cannot take the wide band below ± 1.96σ. That needs a better model, with a smaller σ.

# %% [markdown]
# Write the new car's row of the design as $x_0$, such as $(1, 110)$. The prediction $\hat y_0 = x_0^\top\hat\beta$ is a weighted sum of the coefficients, so by lesson 06 its variance is $\sigma^2 h_0$, where
#
# $$h_0 = x_0^\top (X^\top X)^{-1} x_0.$$
#
# This is lesson 04's leverage, for a new row. One car also has its own noise $\varepsilon_0$, independent of the fit, and that adds another $\sigma^2$:
#
# $$\text{the mean: } \hat y_0 \pm t^*\hat\sigma\sqrt{h_0}, \qquad\qquad \text{one car: } \hat y_0 \pm t^*\hat\sigma\sqrt{1 + h_0}.$$

# %%
line = lr.fit_formula("mpg ~ horsepower", cars)
new = {"horsepower": [98]}
for name, ends in [("mean", line.mean_interval(new)), ("one car", line.prediction_interval(new))]:
    fit, lower, upper = ends.iloc[0]
    print(f"{name:8} {fit:.2f} ± {upper - fit:.2f} mpg")

# %% [markdown]
# Each call gives a table with the columns `fit`, `lower` and `upper`, and a row for each new car; `.iloc[0]` takes the first. With all 392 cars, one margin is twenty times the other. Both trust the model completely, and we saw in lesson 02 that these residuals bend. That is where the next lesson begins.

# %% [markdown] tags=["slide"]
# ## One car has noise of its own
#
# $$\text{the mean: } \hat y_0 \pm t^*\hat\sigma\sqrt{h_0} \qquad\qquad \text{one car: } \hat y_0 \pm t^*\hat\sigma\sqrt{1 + h_0}$$
#
# $$h_0 = x_0^\top (X^\top X)^{-1} x_0$$
#
# All 392 cars, at 98 hp: $\pm 0.49$ mpg against $\pm 9.66$ mpg.

# %% [markdown] tags=["notes"] minutes=3
# Variances add: σ²h₀ for the line and σ² for the car. Expect the narrow band to be quoted for single cases, since it is the one that plotting software draws.

# %% [markdown] exercise="new_outcome_margin"
# Write `new_outcome_margin(X, y, x_new)`, which fits `y` on `X` with numpy and returns half the width of the 95% prediction interval for one new outcome. `X` holds its column of ones, and the new row `x_new` starts with its 1.


# %% exercise="new_outcome_margin"
def new_outcome_margin(X, y, x_new):
    """The ± of a 95% prediction interval at the row x_new."""
    n, p = X.shape
    inverse = np.linalg.inv(X.T @ X)
    e = y - X @ inverse @ X.T @ y
    h = x_new @ inverse @ x_new
    return stats.t.ppf(0.975, n - p) * np.sqrt(e @ e / (n - p) * (1 + h))


# %% [markdown] exercise="buyers_lower_limit"
# A friend is buying a 3,000 lb car of model year 80, and asks how poor its fuel economy could be. Fit `mpg` on `weight` and `model_year` in `cars`, and give the lower end of the 95% interval that answers the question. You may use the library.

# %% exercise="buyers_lower_limit"
by_weight_and_year = lr.fit_formula("mpg ~ weight + model_year", cars)
friends_range = by_weight_and_year.prediction_interval({"weight": [3000], "model_year": [80]})
buyers_lower_limit = friends_range["lower"].iloc[0]

# %% [markdown]
# ## Recap
#
# - A standard error estimates how much a coefficient would vary over repeats.
# - Under the Gaussian model, the miss in standard errors follows $t_{n-p}$. So 95% of the intervals $\hat\beta_j \pm t^*\,\mathrm{SE}$ catch the truth.
# - A p-value says how surprising the data would be if the coefficient were zero. A large one may only mean low power.
# - $t$ tests one term with the others kept in; $F$ tests several at once.
# - More data shrink the interval for the mean towards nothing. The prediction interval keeps the width of the noise.
#
# | Notation | Meaning |
# |:--|:--|
# | $\mathrm{SE}(\hat\beta_j)$ | standard error, $\sqrt{\hat\sigma^2[(X^\top X)^{-1}]_{jj}}$ |
# | $t_{n-p}$, $t^*$ | Student's distribution, and its 0.975 quantile for a 95% interval |
# | $F$, $q$ | the statistic for nested models, and the number of added columns |
# | $x_0$, $h_0$ | a new row of the design, and $x_0^\top(X^\top X)^{-1}x_0$ |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Estimate $\pm\ t^*$ standard errors: the 95% belongs to the method
# - Not significant does not mean no effect
# - $t$ for one term, $F$ for several
# - An interval for the mean is not a prediction interval

# %% [markdown] tags=["notes"] minutes=1
# Exit question: an estimate of 6 has standard error 2, from a large sample. Give a rough interval, and say whether p < 0.05. It is 2 to 10, and yes.
