# %% [markdown] question="Why square the misses, and how large is noise that nobody can see?"
# # 07 · The Gaussian model
#
# We have been squaring the cars' misses since lesson 01. Why not cube them, or take their sizes? And lesson 06 needed $\sigma$, the SD of noise that nobody can see. **Why squares, and how large is the noise in the real cars?** One new assumption gives a reason for the first and a way into the second. It also explains the bell that kept appearing in our simulations.
#
# By the end you will be able to
#
# - score a model by its likelihood, and show that least squares gets the top score;
# - estimate $\sigma^2$ without bias;
# - give the exact distributions of $\hat\beta$ and RSS, and say what survives when the noise is not Gaussian.
#
# You need $\hat\beta = \beta + A\varepsilon$ and the three rules from [lesson 06](06_sampling_distributions.ipynb), and the picture of least squares as a projection from [lesson 04](04_normal_equations.ipynb). Allow about an hour.

# %% tags=["setup"]
from statistics import NormalDist

import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.gaussian_model import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## Why squares, and how large is the noise?
#
# - We chose squared loss without much of a reason
# - $\operatorname{SD}(\hat\beta_1) = \sigma/(\sqrt n\,s_X)$, but we do not know $\sigma$
# - And why did the slopes pile up in a bell?

# %% [markdown] tags=["notes"] minutes=2
# Ask for reasons to square. Most offer "to lose the sign", which absolute values also do.

# %% [markdown]
# ## 1. A model for the whole distribution
#
# So far we have assumed a mean and a variance for the noise. Now we give it a shape. Write $N(\mu, \sigma^2)$ for the normal, or Gaussian, distribution with mean $\mu$ (mu) and variance $\sigma^2$, and read $\sim$ as "is drawn from". The **Gaussian model** says that each $\varepsilon_i \sim N(0, \sigma^2)$, and that they are **independent**: knowing some of them tells you nothing about the rest. That is stronger than being uncorrelated. For all the cars at once, given $X$,
#
# $$y \sim N(X\beta,\; \sigma^2 I),$$
#
# where the first slot holds the vector of means and the second the covariance matrix.

# %% [markdown] tags=["slide"]
# ## The Gaussian model
#
# $$y \sim N(X\beta,\; \sigma^2 I)$$
#
# Given $X$, the outcomes are independent and normal, with one variance. Each has the density
#
# $$f(y_i) = \frac{1}{\sigma\sqrt{2\pi}}\, \exp\!\left(-\frac{(y_i - \mu_i)^2}{2\sigma^2}\right), \qquad \mu = X\beta$$

# %% [markdown] tags=["notes"] minutes=3
# Name what is new since last time: a shape, and independence. A density is a height; chances are areas. Ask them to spot the squared miss in the formula.

# %% tags=["figure"]
figures.bells_on_a_line()

# %% [markdown] tags=["notes"] minutes=2
# These cars are simulated. Expect "x and y must be normal": the powers here are plainly lopsided. Only each vertical slice is a bell. Point out the negative mpg at the far right: the model is an approximation.

# %% [markdown]
# Every vertical slice has the same bell, centred on the line. (It even allows a negative mpg, so for real cars it can only be an approximation.) The bell's height is called the **density**. The chance of landing in a narrow range is the density times the range's width, so the whole area is 1. For a car whose mean $\mu_i$ is entry $i$ of $X\beta$,
#
# $$f(y_i) = \frac{1}{\sigma\sqrt{2\pi}}\, \exp\!\left(-\frac{(y_i - \mu_i)^2}{2\sigma^2}\right).$$
#
# Here $\exp(t)$ is $2.718\ldots$ to the power $t$, or `np.exp(t)`. Python's `NormalDist` takes a mean and an SD (not a variance). Its `pdf` gives the density, and its `cdf` the chance of landing below a value.

# %%
at_100_hp = NormalDist(40 - 0.16 * 100, 5)
for mpg in (24, 29, 39):
    print(f"{mpg} mpg: density {at_100_hp.pdf(mpg):.4f}, chance of less {at_100_hp.cdf(mpg):.3f}")

# %% [markdown] exercise="what_must_be_normal"
# You model the body mass of penguins of two species, using an intercept and a 0/1 indicator of species. The histogram of all the masses has two clear humps. Does that rule out the Gaussian model?

# %% [markdown] exercise="outcome_densities"
# Write `outcome_densities(X, y, beta, sigma)`, which returns an array with the density of each entry of `y` under the model $y \sim N(X\beta, \sigma^2 I)$. Write the formula out in numpy.


# %% exercise="outcome_densities"
def outcome_densities(X, y, beta, sigma):
    """The height of each observation's bell at its observed outcome."""
    misses = y - X @ beta
    return np.exp(-(misses**2) / (2 * sigma**2)) / (sigma * np.sqrt(2 * np.pi))


# %% [markdown]
# ## 2. Which model makes the data least surprising?
#
# Turn the question round. The data are in, and it is $\beta$ and $\sigma$ that we do not know. Each candidate pair gives every car a density. Chances of independent events multiply, so we score the candidate by the product, its **likelihood**:
#
# $$L(\beta, \sigma) = f(y_1) \times f(y_2) \times \dots \times f(y_n).$$
#
# The candidate with the highest score is the **maximum-likelihood estimate** (MLE). The likelihood says how well a model accounts for the data. It is not the chance that the model is true.
#
# We work with the **log-likelihood** $\ell = \log L$. The natural log, `np.log`, undoes $\exp$ and turns products into sums: $\log(ab) = \log a + \log b$. It rises whenever $L$ does, so the peak stays in the same place. Here $\ell$ is negative, and −35 beats −40.

# %% [markdown] tags=["slide"]
# ## The likelihood
#
# Hold the data fixed, and score each candidate model:
#
# $$L(\beta, \sigma) = f(y_1) \times \dots \times f(y_n) \qquad\qquad \ell = \log L$$
#
# The **maximum-likelihood estimate** (MLE) has the highest score.

# %% [markdown] tags=["notes"] minutes=3
# Independence is why we multiply. Expect "the likelihood is the chance that the model is right": it is the density of the data if the model were right. The log moves no peak.

# %% tags=["predict"]
predictions.narrow_the_bell.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A: less noise sounds like a better model.

# %% [markdown]
# Here are the twelve cars of lesson 02. The line always passes through their point of means, which leaves you the slope and $\sigma$. The middle panel stands each residual under your bell. The right one is a contour map of $\ell$, and the dot is you.

# %% tags=["explorer"]
explorers.climb_the_likelihood()

# %% [markdown] tags=["notes"] minutes=5
# Shrink σ and watch the outer cars slide off the bell. Then find the best slope at a large σ and at a small one: it is the same. Finish at the peak, and compare σ with the typical miss in the caption.

# %% [markdown]
# **Try these.**
#
# 1. Slide $\sigma$ down to 1.5, watching the middle panel. Which cars ruin the product?
# 2. Find the best slope with $\sigma = 8$, and again with $\sigma = 3$. Does it move?
# 3. Keep that slope and find the best $\sigma$. Compare it with the line's typical miss in the caption, then tick the box.
#
# <details><summary>What you should find</summary>
#
# 1. Those with the largest residuals. They slide off the bell to a height of nearly 0, and no gain in the middle makes up for that.
# 2. No. It is about −0.14 both times, the least-squares slope of these cars. A smaller $\sigma$ only makes the hill steeper.
# 3. They are equal, at 3.9 mpg.
#
# </details>

# %% tags=["reveal"]
predictions.narrow_the_bell.reveal()

# %% [markdown] tags=["notes"] minutes=1
# The likelihood punishes both vagueness and overconfidence.

# %% [markdown]
# The algebra is short. The log of one density is $-\log(\sigma\sqrt{2\pi}) - (y_i - \mu_i)^2/(2\sigma^2)$. Add up $n$ of them, and an old friend appears:
#
# $$\ell(\beta, \sigma) = -n\log\!\big(\sigma\sqrt{2\pi}\big) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2}.$$
#
# $\beta$ enters only through RSS, with a minus sign. So whatever $\sigma$ is, **the maximum-likelihood $\beta$ is the least-squares $\hat\beta$**. That is a reason for squares: they are in the exponent of the bell. Other noise would ask for another loss. A density shaped like $\exp(-|\varepsilon|)$ leads to the absolute loss of lesson 01.
#
# As $\sigma$ shrinks, the first term rises and the second falls. They balance at the mean squared residual:
#
# $$\hat\sigma^2_{\text{MLE}} = \frac{\mathrm{RSS}}{n}.$$
#
# <details><summary>Finding the best σ</summary>
#
# The derivative of $\log\sigma$ is $1/\sigma$, and that of $1/\sigma^2$ is $-2/\sigma^3$. So
#
# $$\frac{d\ell}{d\sigma} = -\frac n\sigma + \frac{\mathrm{RSS}}{\sigma^3} = \frac{n}{\sigma^3}\left(\frac{\mathrm{RSS}}{n} - \sigma^2\right).$$
#
# This is positive while $\sigma^2$ is below $\mathrm{RSS}/n$ and negative above it, so that is the peak. (If RSS is 0 there is no peak: $\ell$ rises for ever as $\sigma$ shrinks.)
#
# </details>
#
# Check it on all 392 cars, by trying every $\sigma$ on a fine grid:

# %%
line = lr.fit(cars[["horsepower"]], cars["mpg"])
n, rss = len(cars), np.sum(line.residuals**2)
sigmas = np.linspace(3, 8, 5001)
scores = -n * np.log(sigmas * np.sqrt(2 * np.pi)) - rss / (2 * sigmas**2)
print(f"best σ on the grid {sigmas[scores.argmax()]:.3f}, root of RSS/n {np.sqrt(rss / n):.3f}")

# %% [markdown] tags=["slide"]
# ## Maximum likelihood is least squares
#
# $$\ell(\beta, \sigma) = -n\log\!\big(\sigma\sqrt{2\pi}\big) - \frac{\mathrm{RSS}(\beta)}{2\sigma^2}$$
#
# - For any $\sigma$, the best $\beta$ has the smallest RSS
# - The best $\sigma^2$ is then $\mathrm{RSS}/n$

# %% [markdown] tags=["notes"] minutes=4
# Take the log of one density on the board and let them add. Ask what loss we would get with an absolute value in the exponent. Least squares does not need Gaussian noise; Gaussian noise leads to least squares.

# %% [markdown] exercise="steady_log_likelihood"
# This function should return the Gaussian log-likelihood of an array of residuals. Its mathematics is right, and it works on a dozen cars. On 392 it returns `-inf`. Find out why, and mend it.


# %% starter="steady_log_likelihood"
def steady_log_likelihood(residuals, sigma):
    """The log-likelihood of independent residuals drawn from N(0, sigma²)."""
    heights = np.array([NormalDist(0, sigma).pdf(e) for e in residuals])
    return np.log(np.prod(heights))


# %% exercise="steady_log_likelihood"
def steady_log_likelihood(residuals, sigma):
    """The log-likelihood of independent residuals drawn from N(0, sigma²)."""
    return np.sum(-np.log(sigma * np.sqrt(2 * np.pi)) - residuals**2 / (2 * sigma**2))


# %% [markdown] exercise="peak_log_likelihood"
# Write `peak_log_likelihood(X, y)`, which returns the highest Gaussian log-likelihood that any $\beta$ and $\sigma$ can reach. `X` already has its column of ones. No search is needed. Use numpy rather than `lr.fit`.


# %% exercise="peak_log_likelihood"
def peak_log_likelihood(X, y):
    """The log-likelihood at the maximum-likelihood estimate."""
    residuals = y - X @ np.linalg.solve(X.T @ X, X.T @ y)
    variance = np.mean(residuals**2)
    return -len(y) / 2 * (np.log(2 * np.pi * variance) + 1)


# %% [markdown]
# ## 3. Is RSS/n right on average?
#
# We have an estimator of $\sigma^2$, so we test it as lesson 06 taught us: in an invented world. The truth is again $40 - 0.16 \times \text{power}$, with $\sigma^2 = 25$. We fit that line, and can add columns of random numbers that have nothing to do with mpg. As always, $p$ counts all the coefficients, the intercept among them.

# %% tags=["predict"]
predictions.useless_columns.ask()

# %% [markdown] tags=["notes"] minutes=2
# Set the scene: last time's invented world, with junk columns added to the fit. Expect B, since useless columns should do nothing.

# %% tags=["explorer"]
explorers.add_coefficients()

# %% [markdown] tags=["notes"] minutes=5
# Step p up from 2 and ask how much each step costs: 25/20. Ask what happens at p = 20: a perfect fit, and no information about σ. The blue pile keeps its mean but grows wide and lopsided.

# %% [markdown]
# **Try these.**
#
# 1. Step $p$ up from 2. How much does each coefficient take off the average of $\mathrm{RSS}/n$? What would be left at $p = 20$?
# 2. The blue estimate divides by $n - p$ instead. At $p = 18$, is it right on average? Would you trust it?
# 3. Go back to $p = 10$ and raise $n$ to 80. How much does the choice of divisor matter now?
#
# <details><summary>What you should find</summary>
#
# 1. About $25/20 = 1.25$ each. Nothing would be left: 20 coefficients fit 20 cars exactly, whatever the noise.
# 2. It still averages about 25, but its SD is about 25 too, and most estimates are too low. Unbiased does not mean close.
# 3. Much less: about 22 against 25. The ratio is $(n - p)/n$, so this bias, unlike that of an omitted variable, fades as $n$ grows.
#
# </details>

# %% tags=["reveal"]
predictions.useless_columns.reveal()

# %% [markdown] tags=["notes"] minutes=1
# This is overfitting, measured exactly. Lesson 10 returns to it.

# %% [markdown]
# Taken together, the residuals are smaller than the noise, because least squares *chose* them to be small. The true line is one of the candidates, so the fitted one can only have a lower RSS.
#
# How much lower? Think of $\varepsilon$ as an arrow in $n$ dimensions. Its squared length, $\sum_i \varepsilon_i^2$, averages $n\sigma^2$. It is shared out evenly: $\sigma^2$ along each of any $n$ perpendicular directions. The columns of $X$ span $p$ of those directions, and the fit absorbs whatever lies along them. The residuals keep the other $n - p$, called the **degrees of freedom**. So $E[\mathrm{RSS}] = (n - p)\,\sigma^2$, and
#
# $$\boxed{\;\hat\sigma^2 = \frac{\mathrm{RSS}}{n - p}\;}$$
#
# is unbiased. That needs $n > p$ and the assumptions behind lesson 06's covariance formula, but not the Gaussian shape. From now on $\hat\sigma^2$ means this one. It is *not* the MLE. For the constant model $p = 1$, and that is why pandas divides a variance by $n - 1$.
#
# <details><summary>The argument in symbols</summary>
#
# Choose $n$ perpendicular vectors of length 1, with the first $p$ spanning the columns of $X$, and make them the rows of a matrix $Q$. Then $QQ^\top = I$, and $u = Q\varepsilon$ lists the noise's coordinates along these new axes. By rule 3, $E[u] = 0$ and $\operatorname{Cov}(u) = Q(\sigma^2 I)Q^\top = \sigma^2 I$. So each $u_k^2$ has expectation $\sigma^2$.
#
# The residual vector is the part of $y$ perpendicular to the columns of $X$. Since $X\beta$ has no such part, it is the perpendicular part of $\varepsilon$. By Pythagoras, $\mathrm{RSS} = u_{p+1}^2 + \dots + u_n^2$, which has $n - p$ terms.
#
# This used the right mean and $\operatorname{Cov}(\varepsilon) = \sigma^2 I$, but not the Gaussian shape. And it is $\hat\sigma^2$ that is unbiased: its root $\hat\sigma$ runs slightly low.
#
# </details>
#
# Here is the split, in 20,000 studies of six cars. The hat matrix $H$ of lesson 04 picks out the part of the noise that the fit absorbs.

# %%
X = np.column_stack([np.ones(6), [60, 75, 90, 110, 150, 200]])
H = X @ np.linalg.inv(X.T @ X) @ X.T
noise = np.random.default_rng(7).normal(0, 5, size=(6, 20_000))  # one study in each column
for name, part in {"noise": noise, "absorbed": H @ noise, "residuals": noise - H @ noise}.items():
    print(f"{name:9} average sum of squares = {np.sum(part**2, axis=0).mean() / 25:.1f} σ²")

# %% [markdown]
# Six units of noise go in, the two coefficients take one each, and four are left. Now we can measure the real cars' noise:

# %%
print(
    f"RSS/n = {rss / n:.2f}    RSS/(n − 2) = {rss / (n - 2):.2f}    its root = {line.sigma:.2f} mpg"
)

# %% [markdown]
# So $\hat\sigma = 4.91$ mpg, close to the 5 of our invented world. With 392 cars and two coefficients the divisor hardly matters. Bear in mind that $\hat\sigma$ counts everything that the line misses, including the bend that we know is there.

# %% [markdown] tags=["slide"]
# ## Each coefficient absorbs one $\sigma^2$ of noise
#
# $$E[\mathrm{RSS}] = (n - p)\,\sigma^2$$
#
# | Estimator of $\sigma^2$ | Its merit | The cars |
# |:--|:--|--:|
# | $\mathrm{RSS}/n$ | maximum likelihood | 23.94 |
# | $\hat\sigma^2 = \mathrm{RSS}/(n - p)$ | unbiased | 24.07 |

# %% [markdown] tags=["notes"] minutes=4
# Draw the projection: the noise has n directions, the fit takes p, and n − p degrees of freedom remain. Two cars and a line leave none. Expect the unbiased one to be called the MLE. With p = 1 this is the familiar n − 1.

# %% [markdown] exercise="two_noise_variances"
# Write `two_noise_variances(X, y)`, which fits `y` on `X` and returns two estimates of $\sigma^2$: first the maximum-likelihood one, then the unbiased one. `X` already has its column of ones. Use numpy rather than `lr.fit`.


# %% exercise="two_noise_variances"
def two_noise_variances(X, y):
    """Estimates of the noise variance, as (maximum likelihood, unbiased)."""
    n, p = X.shape
    residuals = y - X @ np.linalg.solve(X.T @ X, X.T @ y)
    rss = residuals @ residuals
    return rss / n, rss / (n - p)


# %% [markdown] exercise="three_covariate_sigma"
# Using `cars`, fit `mpg` on `horsepower`, `weight` and `model_year`, with an intercept. What is $\hat\sigma$, the root of the unbiased estimate of the noise variance, in mpg?

# %% exercise="three_covariate_sigma"
fuller = lr.fit(cars[["horsepower", "weight", "model_year"]], cars["mpg"])
three_covariate_sigma = np.sqrt(np.sum(fuller.residuals**2) / (len(cars) - 4))

# %% [markdown]
# ## 4. Exact distributions
#
# Normal variables have a special property, which we take on trust: *a weighted sum of independent normal variables is itself normal*. And $\hat\beta = \beta + A\varepsilon$ is made of just such sums. Lesson 06 found its mean and covariance, so now we know everything about it:
#
# $$\boxed{\;\hat\beta \sim N\big(\beta,\; \sigma^2 (X^\top X)^{-1}\big).\;}$$
#
# This is exact, however few the cars. It is why the slopes made a bell, and it turns SDs into chances. For instance, about 95% of studies should land within 1.96 SDs of the truth, even with our six cars. (`NormalDist()` alone has mean 0 and SD 1.)

# %%
slopes = lr.simulate(X, [40, -0.16], 5, 20_000, seed=7).coefficients[:, 1]
sd = 5 * np.sqrt(np.linalg.inv(X.T @ X)[1, 1])
print(f"normal curve {NormalDist().cdf(1.96) - NormalDist().cdf(-1.96):.3f}")
print(f"simulated    {np.mean(abs(slopes + 0.16) < 1.96 * sd):.3f}")

# %% [markdown] exercise="chance_of_wrong_sign"
# A study will fit a line at the values in the array `x`. The Gaussian model holds, with a true `slope` (positive or negative) and noise of SD `sigma`. Write `chance_of_wrong_sign(x, slope, sigma)`, the exact chance that the fitted slope has the opposite sign to the truth. `NormalDist(mean, sd).cdf(value)` gives the chance of landing below a value.


# %% exercise="chance_of_wrong_sign"
def chance_of_wrong_sign(x, slope, sigma):
    """The chance that the fitted slope and the true slope differ in sign."""
    sd = sigma / (np.sqrt(len(x)) * np.std(x))
    return NormalDist(abs(slope), sd).cdf(0)


# %% [markdown]
# RSS has an exact distribution too. Draw $k$ independent values from $N(0, 1)$, square them and add. The total has the **chi-squared distribution** on $k$ degrees of freedom, written $\chi^2_k$. It is never negative, has a long right tail, and has mean $k$ and variance $2k$. RSS is the squared noise along $n - p$ directions, so
#
# $$\boxed{\;\mathrm{RSS}/\sigma^2 \sim \chi^2_{n-p}.\;}$$
#
# The slope and RSS are computed from the same noise. Picture 3,000 studies of six cars, each with its own slope and its own RSS. The figure below checks the chi-squared curve, then plots RSS against the slope, with a diamond at the mean of each vertical strip.

# %% [markdown] tags=["slide"]
# ## Exact distributions
#
# A weighted sum of independent normals is normal, so under the Gaussian model
#
# $$\hat\beta \sim N\big(\beta,\; \sigma^2 (X^\top X)^{-1}\big)$$
#
# A sum of $k$ independent squared $N(0, 1)$ values is called $\chi^2_k$, and
#
# $$\mathrm{RSS}/\sigma^2 \sim \chi^2_{n-p}$$

# %% [markdown] tags=["notes"] minutes=3
# The mean and covariance are last time's; only the shape is new. Both results hold for any n above p. Ask for the mean of a χ² on k degrees of freedom, and recover n − p.

# %% tags=["predict"]
predictions.unlucky_slope.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A: surely a bad fit looks bad.

# %% tags=["figure"]
figures.rss_and_slope()

# %% [markdown] tags=["notes"] minutes=3
# Left: 4 degrees of freedom fit and 6 do not. Right: the strips are level. The slope and RSS are independent, as they use perpendicular parts of the noise. The t distribution will need this next time.

# %% tags=["reveal"]
predictions.unlucky_slope.reveal()

# %% [markdown] tags=["notes"] minutes=1
# The cloud looks taller in the middle only because it has more dots there.

# %% [markdown]
# They are not related at all: **$\hat\beta$ and RSS are independent**. (The cloud looks taller in the middle only because it has more dots there.) The error in $\hat\beta$ comes from the $p$ directions that the fit absorbs, and RSS from the other $n - p$. Lesson 08 will divide the one by the root of the other, and will need all three of this section's facts.
#
# <details><summary>Why the Gaussian shape matters here</summary>
#
# The joint density of the noise is a product of bells, so it depends on $\varepsilon$ only through $\sum_i \varepsilon_i^2$, its squared length. Turning the axes changes no length. So the coordinates $u = Q\varepsilon$ from section 3's *The argument in symbols* have the same joint density: they too are independent and $N(0, \sigma^2)$. Now $\hat\beta - \beta$ depends only on $u_1, \dots, u_p$, and $\mathrm{RSS} = u_{p+1}^2 + \dots + u_n^2$. That gives both the $\chi^2$ and the independence. For other noise the $u_k$ are uncorrelated, but in general not independent.
#
# </details>
#
# ## 5. What if the noise is not Gaussian?
#
# Real noise is never exactly Gaussian. Lesson 06 showed that the slope's mean and SD depend only on the noise's mean and covariance matrix. But what about the slope's shape?

# %% tags=["predict"]
predictions.coin_flip_noise.ask()

# %% [markdown] tags=["notes"] minutes=1
# Draw the noise first: two spikes, as far from a bell as can be.

# %% [markdown]
# On the left is the noise, and on the right the slopes that it produces, measured in SDs from the truth (the caption's −2 and +2 are on that scale). The middle panel shows whose noise matters. The slope is a weighted sum over the cars, and by rule 2 each car adds $\sigma^2$ times its squared weight to the variance. Its **share** is its part of that total.

# %% tags=["explorer"]
explorers.change_the_noise()

# %% [markdown] tags=["notes"] minutes=5
# Go down to three cars and back up. Repeat with lopsided noise. Then break it twice at n = 160: one far car, whose own noise shows through, and Cauchy noise, where more cars do not help at all.

# %% [markdown]
# **Try these.**
#
# 1. Go down to 3 cars and step back up. When does the bell appear? Repeat with lopsided noise, and then with Gaussian noise.
# 2. With 160 cars and coin flips, move one car far from the rest. What has become of the bell?
# 3. Untick the box and choose the wild noise. Compare the misses in the caption at 10 cars and at 160.
#
# <details><summary>What you should find</summary>
#
# 1. Three coin flips allow only eight slopes, but by 20 cars the gaps have filled. Lopsided noise starts with too sharp a peak, and rounds off into the same bell. Gaussian noise gives a bell from the start.
# 2. It has split into two humps. That car has 96% of the variance, so the slope is little more than its one coin flip.
# 3. Sixteen times the cars should cut the misses to about a quarter. They do not shrink at all. **Cauchy** noise throws up huge values so often that it has no mean and no variance, so neither our SD formula nor the shares apply. (The picture uses the formula with 5 for $\sigma$, since half of this noise lies within ±5.)
#
# </details>

# %% tags=["reveal"]
predictions.coin_flip_noise.reveal()

# %% [markdown] tags=["notes"] minutes=1
# It also suggests why noise itself is often near Gaussian: it is a sum of many small causes.

# %% [markdown]
# This is the **central limit theorem**: a sum of many small independent pieces is nearly normal, even if the pieces are not. For least squares, with independent noise of one shape, it has two conditions, and you have just broken each:
#
# 1. The noise has a **finite variance**.
# 2. **No observation dominates**: the largest share shrinks towards 0 as $n$ grows. The danger is a point of high leverage (lesson 04), far from the rest in $x$.
#
# No particular $n$ is always enough. And the theorem mends only the shape. If the variances are unequal, the slope can still be nearly normal, but its covariance is rule 3's $A\operatorname{Cov}(\varepsilon)A^\top$, known as the **sandwich**, and not $\sigma^2(X^\top X)^{-1}$. Lesson 09 estimates it.

# %% [markdown] tags=["slide"]
# ## The central limit theorem
#
# With independent noise of one shape, Gaussian or not, $\hat\beta$ is nearly normal for large $n$, if
#
# 1. the noise has a finite variance, and
# 2. no observation dominates.
#
# With unequal variances, its covariance is the sandwich $A\operatorname{Cov}(\varepsilon)A^\top$.

# %% [markdown] tags=["notes"] minutes=3
# Expect "n above 30 is enough" and "large samples make the data normal". The estimate becomes normal; the noise stays as it was. The theorem mends neither a bias nor a wrong SD.

# %% [markdown] exercise="largest_variance_share"
# Coefficient `j` of a least-squares fit is a weighted sum of the outcomes. With uncorrelated noise of constant variance, each observation adds its own part to that coefficient's variance. Write `largest_variance_share(X, j)`, which returns the largest of those parts as a fraction of the total. `X` has its column of ones, and `j` counts from 0.


# %% exercise="largest_variance_share"
def largest_variance_share(X, j):
    """The largest share of coefficient j's variance that comes from one observation."""
    weights = np.linalg.solve(X.T @ X, X.T)[j]
    return np.max(weights**2) / np.sum(weights**2)


# %% [markdown] exercise="when_the_bell_fails"
# You regress the spending of 10,000 customers on several covariates. The noise is independent and lopsided, with a finite variance. Which estimate has a sampling distribution that is far from normal?

# %% [markdown]
# ## Recap
#
# - The Gaussian model makes $y$ normal *given* $X$. It asks nothing of the histogram of $x$, or of all the $y$ pooled.
# - Under it, maximum likelihood is least squares.
# - $\mathrm{RSS}/n$ is the MLE of $\sigma^2$, and runs low. $\mathrm{RSS}/(n - p)$ is unbiased.
# - With Gaussian noise, $\hat\beta$ is exactly normal, $\mathrm{RSS}/\sigma^2$ is $\chi^2_{n-p}$, and the two are independent.
# - With other noise, $\hat\beta$ is nearly normal in large samples, if the noise is independent with a finite variance, and no observation dominates.
#
# The next lesson puts $\hat\sigma$ in place of $\sigma$, and turns all this into intervals and tests.
#
# | Notation | Meaning |
# |:--|:--|
# | $y \sim N(X\beta, \sigma^2 I)$ | independent normal outcomes, with means $X\beta$ and variance $\sigma^2$ |
# | $f$, $L$, $\ell$ | density, likelihood and log-likelihood |
# | $\hat\sigma^2_{\text{MLE}} = \mathrm{RSS}/n$ | the maximum-likelihood estimate of $\sigma^2$ |
# | $\hat\sigma^2 = \mathrm{RSS}/(n - p)$ | the unbiased estimate, on $n - p$ degrees of freedom |
# | $\chi^2_k$ | the distribution of a sum of $k$ independent squared $N(0, 1)$ values |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - With Gaussian noise, maximum likelihood is least squares
# - $\mathrm{RSS}/n$ is the MLE; $\mathrm{RSS}/(n - p)$ is unbiased
# - With Gaussian noise, $\hat\beta$ is normal, $\mathrm{RSS}/\sigma^2$ is $\chi^2_{n-p}$, and they are independent
# - Other noise: nearly normal, given independence, finite variance and no dominant point

# %% [markdown] tags=["notes"] minutes=1
# Exit question: 14 cars, an intercept and three covariates, RSS 90. The unbiased estimate of σ² is 90/10 = 9.
