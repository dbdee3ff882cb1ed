# %% [markdown] question="If we had tested other cars, how different would the slope be?"
# # 06 · Sampling distributions
#
# Our slope of −0.158 mpg per hp came from one set of measurements. Test again and it would come out differently. **How differently? And does least squares even aim at the right answer?** It seems that only repeating the study could tell us. Remarkably, two short formulas answer both questions with no repeats at all.
#
# By the end you will be able to
#
# - treat an estimate as one draw from a distribution, and simulate that distribution;
# - work out where least squares aims, and how far it scatters;
# - say which assumption buys which result, and what goes wrong without it.
#
# You need $E[Y \mid X]$ from [lesson 01](01_constant_model.ipynb), $\hat\beta = (X^\top X)^{-1}X^\top y$ from [lesson 04](04_normal_equations.ipynb), and adjusted slopes from [lesson 05](05_multiple_regression.ipynb). The rest of the course stands on this lesson, so take your time: allow a full hour, with a break after section 4. Section 7 can wait until just before lesson 10.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.sampling_distributions import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## If we tested again, how different would the slope be?
#
# - Our slope is $-0.158$ mpg per hp
# - Does least squares aim at the right answer?
# - By how much does it usually miss?

# %% [markdown] tags=["notes"] minutes=1
# Ask how many of those three digits they believe. Promise that we will answer without testing another car.

# %% [markdown]
# Suppose three teams can each afford to test 20 cars. They pick at random from our 392, and all use least squares without a slip.

# %% tags=["figure"]
figures.three_studies()

# %% [markdown] tags=["notes"] minutes=2
# Ask which team made the mistake. None did. Separate the estimator, a recipe, from the estimate, a number. In real life you are one team and never see the others.

# %% [markdown]
# Team C's slope is nearly twice team B's, and nobody is at fault. An **estimator** is a recipe, such as least squares; an **estimate** is the number that it gives on one sample. Since the sample is random, the estimator is a **random variable**: a quantity whose value depends on chance. The values that it would take over endless repeats of the study form its **sampling distribution**.
#
# ## 1. A world where we know the truth
#
# To judge a recipe we must know the right answer, and with real cars we never do. So we invent a world much like ours:
#
# $$y_i = 40 - 0.16\,x_i + \varepsilon_i, \qquad\text{or, for any linear model,}\qquad y = X\beta + \varepsilon.$$
#
# The line is the regression function $E[Y \mid X]$. The **noise** $\varepsilon_i$ (epsilon) is everything else about car $i$. We draw it from a normal, or **Gaussian**, curve with mean 0 and SD $\sigma = 5$ mpg. Noise is measured from the *true* line, so no analyst ever sees it. Residuals are measured from the *fitted* one.

# %%
x = np.quantile(cars["horsepower"], (np.arange(20) + 0.5) / 20)  # 20 typical engines
X = np.column_stack([np.ones(20), x])
beta, sigma = np.array([40, -0.16]), 5

rng = np.random.default_rng(6)  # a source of random numbers; the seed 6 makes it repeatable
y = X @ beta + rng.normal(0, sigma, size=20)  # nature's move
beta_hat = np.linalg.solve(X.T @ X, X.T @ y)  # ours, knowing only X and y
print(f"intercept {beta_hat[0]:.1f}, slope {beta_hat[1]:.3f}")

# %% [markdown]
# That is one study. Change the seed and you have another.
#
# Unlike the three teams, our repeats keep the same 20 powers and redraw only the noise, as if each team chose different cars with the same engine powers. This is called working **conditional on $X$**. It asks how good a study with *our* covariates is, and it makes $X$ a constant in the algebra.

# %% [markdown] tags=["slide"]
# ## A world where we know the truth
#
# $$y = X\beta + \varepsilon \qquad\qquad \text{mpg} = 40 - 0.16 \times \text{power} + \text{noise}$$
#
# 1. Keep $X$ and $\beta$ fixed
# 2. Draw fresh noise, with mean 0 and SD $\sigma = 5$
# 3. Fit, and write down $\hat\beta$
# 4. Repeat: the pile is the **sampling distribution**

# %% [markdown] tags=["notes"] minutes=2
# Ask which symbols are random: ε, so y, so the estimate. β is not. Holding X fixed is what conditional on X means. Expect noise to be confused with residuals: one is measured from the true line, the other from the fitted line.

# %% tags=["predict"]
predictions.louder_noise.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A, since noise weakens the correlation.

# %% [markdown]
# The explorer runs the study again and again. Each run is one *sample* of 20 cars.
#
# - **Left:** the latest 30 fitted lines.
# - **Middle:** a histogram of all the slopes, under a curve drawn *without looking at them*.
# - **Right:** each dot is one slope's miss (later ones are thinned out), and the green line is their mean so far. Section 3 explains the grey funnel.

# %% tags=["explorer"]
explorers.repeat_the_study()

# %% [markdown] tags=["notes"] minutes=6
# Start with one sample and press New sample a few times: this is real life. Raise the number of samples step by step and let the bell appear. Double the noise to settle the poll. Ask how to win the old width back: n must go from 20 to 80. Expect "more samples make the pile narrower": only more cars do. On the right, the dots never calm down, but their mean does.

# %% [markdown]
# **Try these.**
#
# 1. Set the number of samples to 1 and press *New sample* a few times. That is all a real analyst ever sees. Now raise it, step by step, to 5000. What closes on the truth, and what does not?
# 2. Double the noise to 10. Where is the pile's centre? How many cars does it take to win back the old width?
# 3. Press *Reset*, then slide the true slope to 0. What happens to the width? Do the fitted lines come out flat?
#
# <details><summary>What you should find</summary>
#
# 1. The running mean closes on the truth. Single slopes never improve: the 5000th is as wild as the first. More *samples* fill in the histogram, but it takes more *cars* to narrow it.
# 2. The centre stays at −0.16 while the SD doubles, from 0.030 to 0.059. Winning it back takes 80 cars: four times as many, for half the SD.
# 3. The pile slides along without changing its width. Even when power does nothing, about one sample in eleven shows a slope steeper than ±0.05. A fitted slope that is not zero proves little by itself.
#
# </details>

# %% tags=["reveal"]
predictions.louder_noise.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Two things now need explaining: the centre of the pile, and its width.

# %% [markdown] exercise="many_slopes"
# `many_slopes` should simulate `samples` studies of the line `intercept + slope * x`, with Gaussian noise of SD `sigma` drawn from the generator `rng`, and return their fitted slopes. It runs without complaint, yet its slopes have an SD of zero. Mend it.


# %% starter="many_slopes"
def many_slopes(x, intercept, slope, sigma, samples, rng):
    """The least-squares slope in each of many simulated studies."""
    centred = x - x.mean()
    noise = rng.normal(0, sigma, size=len(x))
    slopes = []
    for _ in range(samples):
        y = intercept + slope * x + noise
        slopes.append(centred @ y / (centred @ centred))  # the least-squares slope
    return np.array(slopes)


# %% exercise="many_slopes"
def many_slopes(x, intercept, slope, sigma, samples, rng):
    """The least-squares slope in each of many simulated studies."""
    centred = x - x.mean()
    slopes = []
    for _ in range(samples):
        y = intercept + slope * x + rng.normal(0, sigma, size=len(x))
        slopes.append(centred @ y / (centred @ centred))  # the least-squares slope
    return np.array(slopes)


# %% [markdown]
# ## 2. Two rules for random quantities
#
# How did the black curve know where the slopes would fall? It takes two rules. First, three names for long-run averages. Here $U$ and $V$ are any random variables, such as two dice.
#
# - The **expectation** $E[U]$ is the mean of $U$ over endless repeats: the centre of its pile.
# - The **variance** $\operatorname{Var}(U) = E[(U - E[U])^2]$ is its mean squared distance from that centre. The SD is its root.
# - The **covariance** $\operatorname{Cov}(U, V) = E[(U - E[U])(V - E[V])]$ is positive if the two tend to be high together. Dividing it by both SDs gives their correlation. If it is 0 they are **uncorrelated**, as separate random draws are.
#
# For any constants $a$, $b$ and $c$:
#
# $$\textbf{Rule 1.}\quad E[aU + bV + c] = a\,E[U] + b\,E[V] + c$$
#
# $$\textbf{Rule 2.}\quad \operatorname{Var}(aU + bV + c) = a^2\operatorname{Var}(U) + b^2\operatorname{Var}(V) + 2ab\operatorname{Cov}(U, V)$$
#
# Rule 1 is how all averages behave. Rule 2 is $(a + b)^2 = a^2 + b^2 + 2ab$ in disguise; $c$ drops out because sliding a pile does not widen it. Try them on two dice. One die has expectation 3.5 and variance $35/12 = 2.92$.

# %%
first, second = rng.integers(1, 7, size=(2, 1_000_000))  # a million rolls of each die
rolls = {"first + second": first + second, "first − second": first - second, "2 × first": 2 * first}
for name, values in rolls.items():
    print(f"{name:15} mean {values.mean():z4.1f}   variance {values.var():4.1f}")

# %% [markdown]
# The difference varies just as much as the sum, since $(-1)^2 = 1$. And one die doubled varies twice as much as two dice added, because two dice partly cancel each other's luck. That cancelling is why more data help.
#
# Both rules extend to longer sums. When the terms are uncorrelated, every covariance is 0, and rule 2 takes the form that we will use most: **square each weight, multiply by its variance, and add.**
#
# $$\operatorname{Var}(w_1 U_1 + \dots + w_n U_n) = w_1^2\operatorname{Var}(U_1) + \dots + w_n^2\operatorname{Var}(U_n).$$
#
# <details><summary>Where rule 2 comes from</summary>
#
# Write $u = U - E[U]$ and $v = V - E[V]$. By rule 1, $aU + bV + c$ lies $au + bv$ from its own centre. Square that to get $a^2u^2 + b^2v^2 + 2ab\,uv$, and take the expectation of each piece.
#
# </details>

# %% [markdown] tags=["slide"]
# ## Two rules for random quantities
#
# $E$ is the long-run mean, Var the mean squared distance from it, Cov the mean product of two such distances, with their signs.
#
# 1. $E[aU + bV + c] = a\,E[U] + b\,E[V] + c$
# 2. $\operatorname{Var}(aU + bV + c) = a^2\operatorname{Var}(U) + b^2\operatorname{Var}(V) + 2ab\operatorname{Cov}(U, V)$
#
# For uncorrelated terms (Cov = 0): square each weight, multiply by its variance, and add.

# %% [markdown] tags=["notes"] minutes=3
# Use dice. Ask which varies more, two dice added or one doubled: variances 5.8 and 11.7. Then the difference of two dice: expect 0, but it is 5.8 again.

# %% [markdown]
# ## 3. The centre: right on average
#
# Give a name to the matrix that turns outcomes into coefficients: $A = (X^\top X)^{-1}X^\top$, so that $\hat\beta = Ay$. It exists when $X$ has full column rank. Each row of $A$ holds one coefficient's weights (multipliers, not pounds), one for each car, and they depend on $X$ alone.
#
# Since $AX = (X^\top X)^{-1}X^\top X = I$, feeding it $y = X\beta + \varepsilon$ gives
#
# $$\hat\beta = AX\beta + A\varepsilon = \beta + A\varepsilon.$$
#
# This is the key line of the lesson. **The estimate is the truth plus a weighted sum of the noise.** In our invented world we can see the noise, so we can check:

# %%
A = np.linalg.inv(X.T @ X) @ X.T
noise = y - X @ beta
print("estimate − truth:", (beta_hat - beta).round(4))
print("A @ noise:       ", (A @ noise).round(4))

# %% [markdown]
# If the true mean really is $X\beta$, then each car's noise has expectation 0. By rule 1, so has any weighted sum of it. Taking $E$ of a vector entry by entry,
#
# $$\boxed{\;E[\hat\beta] = \beta + A\,E[\varepsilon] = \beta.\;}$$
#
# An estimator's **bias** is its expectation minus the truth. Least squares has none: it is **unbiased**. Notice what the proof never used: the size of the noise, or the number of cars. (Every $E$ and Cov here is conditional on $X$. In full, this one is $E[\hat\beta \mid X]$.)

# %% [markdown] tags=["slide"]
# ## The estimate is the truth plus weighted noise
#
# With $A = (X^\top X)^{-1}X^\top$ we have $AX = I$, so
#
# $$\hat\beta = A(X\beta + \varepsilon) = \beta + A\varepsilon$$
#
# $$E[\hat\beta] = \beta + A\,E[\varepsilon] = \beta$$
#
# Least squares is **unbiased**, given full rank and $E[y \mid X] = X\beta$.

# %% [markdown] tags=["notes"] minutes=4
# Derive it on the board and leave the first line up all hour. Ask where we used the normal curve, σ or n: nowhere. Expect "unbiased means close": recall the three teams.

# %% [markdown] exercise="what_unbiased_promises"
# A study of 12 cars reports a slope of −0.21, and says correctly that its estimator is unbiased. What does that promise?

# %% [markdown]
# ### How close should a simulation come?
#
# `lr.simulate` does what your `many_slopes` does, for any $X$: it draws Gaussian noise and refits. Let it test the proof.

# %%
estimates = lr.simulate(X, beta, sigma, 10_000, seed=1).coefficients  # one row per study
slopes = estimates[:, 1]
print(f"mean slope {slopes.mean():.5f}, SD {slopes.std():.4f}")

# %% [markdown]
# The mean is not exactly −0.16. Is that a bias? No: a mean of $R$ simulated slopes is itself random. It gives each slope the weight $1/R$, and separate studies are uncorrelated, so by rule 2 its variance is $R \times (1/R)^2 = 1/R$ times that of one slope. Its SD is
#
# $$\frac{\text{SD of one slope}}{\sqrt R} = \frac{0.03}{\sqrt{10\,000}} = 0.0003.$$
#
# This is the **Monte Carlo error**, named after the casino. Our gap of 0.00007 is well within it. The grey funnel in the first explorer is two Monte Carlo errors wide on each side. Computer time shrinks this error; it does nothing for the SD of one slope.

# %% [markdown] tags=["slide"]
# ## A simulation has its own error
#
# The mean of $R$ simulated slopes misses by about
#
# $$\text{Monte Carlo error} = \frac{\text{SD of one slope}}{\sqrt R}$$
#
# More repeats sharpen our *picture* of the estimator. They do nothing for the *estimator* itself.

# %% [markdown] tags=["notes"] minutes=2
# With 10,000 repeats it is 0.0003. The explorer's grey funnel reaches two of these on each side. Ask what one more decimal place costs: a hundred times the repeats.

# %% [markdown] exercise="bias_in_mc_errors"
# Write `bias_in_mc_errors(estimates, truth)`. Given an array of simulated estimates, it returns how many Monte Carlo errors their mean lies above the truth (negative if below). Use `np.std` for their SD.


# %% exercise="bias_in_mc_errors"
def bias_in_mc_errors(estimates, truth):
    """The gap from the truth to the mean estimate, in Monte Carlo errors."""
    monte_carlo_error = np.std(estimates) / np.sqrt(len(estimates))
    return (np.mean(estimates) - truth) / monte_carlo_error


# %% [markdown]
# ## 4. The width: how far does one study miss?
#
# You have seen the noise and the number of cars set the width. Does it matter *which* cars you test?

# %% tags=["predict"]
predictions.where_to_test.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A from almost everyone.

# %% [markdown]
# The triangles mark the powers of your 20 cars. On the right, each of 1,000 fitted lines is one dot, placed by the miss in its intercept and the miss in its slope. Theory drew the ellipse to hold 95% of them.

# %% tags=["explorer"]
explorers.choose_the_cars()

# %% [markdown] tags=["notes"] minutes=4
# Tick the box to settle the poll, then untick it and widen the spread. Ask why the ellipse leans: lines pivot near the middle of the data, so a steeper fall means a higher start. Measure power from 100 hp and it stands upright, while the fan does not change.

# %% [markdown]
# **Try these.**
#
# 1. Double the spread from 40 to 80. What happens to the slope's SD? Go back to 40 and tick the box.
# 2. Why does the ellipse lean? Look at where the fan is narrowest.
# 3. Press *Reset* and measure power from 100 hp, so that the intercept is the line's height there. What changes, and what does not?
#
# <details><summary>What you should find</summary>
#
# 1. In theory it halves, from 0.046 to 0.023, which would otherwise take four times the cars. Ten at each end gives 0.028. But that plan could never reveal a bend, so use it only if you trust the line.
# 2. The lines pivot near the middle of the cars, so one that falls too steeply starts too high. This is the slanting valley of lesson 02.
# 3. The ellipse stands upright and the intercept's SD falls from about 4.7 to 1.1. The fan and the slope's SD do not change. They are the same lines, described by their best-known point.
#
# </details>

# %% tags=["reveal"]
predictions.where_to_test.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Ask what the two-ends plan can never show: a bend.

# %% [markdown]
# Why do the ends matter most? For a line with an intercept, the slope's row of $A$ counts each car by how far its power is from the mean:
#
# $$w_i = \frac{x_i - \bar x}{n\,s_X^2}.$$
#
# This is the `centred / (centred @ centred)` inside `many_slopes`. As before, $s_X$ is the SD of the powers, dividing by $n$, so $\sum_i (x_i - \bar x)^2 = n\,s_X^2$.
#
# <details><summary>Where these weights come from</summary>
#
# Lesson 02's slope, $r\,s_Y/s_X$, is $\sum_i (x_i - \bar x)(y_i - \bar y)/(n\,s_X^2)$. The $x_i - \bar x$ add up to 0, so $\bar y$ drops out, leaving $\hat\beta_1 = \sum_i w_i y_i$.
#
# </details>
#
# The slope misses by $\sum_i w_i \varepsilon_i$. To find its variance we need two more assumptions: every car's noise has the **same variance** $\sigma^2$, and the noise of different cars is **uncorrelated**. Then rule 2 says to square the weights and add:
#
# $$\operatorname{Var}(\hat\beta_1) = \sigma^2 \sum_i w_i^2 = \sigma^2\,\frac{n\,s_X^2}{(n\,s_X^2)^2}, \qquad\text{so}\qquad \boxed{\;\operatorname{SD}(\hat\beta_1) = \frac{\sigma}{\sqrt n\; s_X}.\;}$$
#
# There are three ways to a better slope: less noise, more cars, and more spread. The true slope does not appear, just as you found. This SD set the width of the first explorer's curve; lesson 07 explains its bell shape.

# %% [markdown] tags=["slide"]
# ## The width of a slope
#
# The slope misses by $\sum_i w_i \varepsilon_i$, where $w_i = (x_i - \bar x)/(n\,s_X^2)$.
#
# If the noise is uncorrelated, with one variance $\sigma^2$, then
#
# $$\operatorname{Var}(\hat\beta_1) = \sigma^2 \sum_i w_i^2 \qquad\qquad \operatorname{SD}(\hat\beta_1) = \frac{\sigma}{\sqrt n\; s_X}$$

# %% [markdown] tags=["notes"] minutes=3
# Match each symbol in the last formula to a slider, and ask which slider is missing: the true slope. For all 392 cars and σ = 5 the SD is 0.0066, so the third digit of −0.158 means little.

# %% [markdown]
# Now we can answer the opening question. All 392 cars have $s_X = 38.4$ hp, and their residuals suggest that $\sigma$ is about 5. So, if the assumptions hold, a repeat would scatter about the truth with an SD of $5/(\sqrt{392} \times 38.4) = 0.0066$. Our −0.158 means "about −0.16, give or take 0.007". That is a typical miss, not a limit: with a bell-shaped pile, about one study in three misses by more.

# %% [markdown] exercise="weight_slope_sd"
# Suppose that mpg is a straight line in `weight` plus uncorrelated noise with $\sigma = 4$ mpg. For a study of all the cars in `cars`, what is the SD of the fitted slope, in **mpg per 1000 lb**? The SD of `weight` divides by $n$.

# %% exercise="weight_slope_sd"
thousands = cars["weight"].to_numpy() / 1000
weight_slope_sd = 4 / (np.sqrt(len(thousands)) * thousands.std())

# %% [markdown]
# You now have the centre and the width of a slope. This is a good place for a break.
#
# ## 5. Every coefficient at once
#
# The leaning ellipse showed that coefficients miss *together*, so we need their covariances as well as their variances. For a vector $v$ of random variables, the **covariance matrix** holds them all, with $\operatorname{Cov}(v_i, v_j)$ in row $i$, column $j$. For two entries,
#
# $$\operatorname{Cov}(v) = \begin{bmatrix} \operatorname{Var}(v_1) & \operatorname{Cov}(v_1, v_2) \\ \operatorname{Cov}(v_1, v_2) & \operatorname{Var}(v_2) \end{bmatrix}.$$
#
# Let $A$ be any constant matrix, and $c$ any constant vector. Each row of $A$ makes a weighted sum of $v$. Rules 1 and 2, for all those sums at once, become
#
# $$\textbf{Rule 3.}\quad E[Av + c] = A\,E[v] + c, \qquad \operatorname{Cov}(Av + c) = A\operatorname{Cov}(v)\,A^\top.$$
#
# The weights appear twice, as they did in $a^2\operatorname{Var}(U)$. Try it on the dice, with two sums: the first die alone, and the total.

# %%
dice = np.array([[35 / 12, 0], [0, 35 / 12]])  # the covariance matrix of two separate dice
sums = np.array([[1, 0], [1, 1]])  # one row of weights for each sum
print("rule 3:   ", (sums @ dice @ sums.T).round(1).tolist())
print("simulated:", np.cov(first, first + second).round(1).tolist())

# %% [markdown]
# The variances, 2.9 and 5.8, are on the diagonal. The covariance is positive, because a high first die lifts the total.
#
# <details><summary>Where rule 3 comes from</summary>
#
# Write $d = v - E[v]$. The matrix $dd^\top$ has $d_i d_j$ in row $i$, column $j$, so $\operatorname{Cov}(v) = E[dd^\top]$. By rule 1, $Av + c$ lies $Ad$ from its centre, so its covariance matrix is $E[Ad\,(Ad)^\top] = E[A\,dd^\top A^\top] = A\,E[dd^\top]\,A^\top$. With the single row $A = [\,a \;\; b\,]$, multiplying out gives rule 2 again.
#
# </details>

# %% [markdown] tags=["slide"]
# ## A third rule, for many sums at once
#
# The matrix $\operatorname{Cov}(v)$ has variances on its diagonal and covariances off it.
#
# $$E[Av + c] = A\,E[v] + c \qquad\quad \operatorname{Cov}(Av + c) = A\operatorname{Cov}(v)\,A^\top$$

# %% [markdown] tags=["notes"] minutes=2
# The ellipse leans, so variances alone are not enough. Write out a 2 × 2 covariance matrix, and multiply by the row (a, b) on each side to recover rule 2.

# %% [markdown] exercise="weighted_sum_sd"
# A random vector $v$ has the covariance matrix `covariance`. Write `weighted_sum_sd(weights, covariance)`, which returns the SD of $w_1 v_1 + w_2 v_2 + \dots$ for an array of weights of any length.


# %% exercise="weighted_sum_sd"
def weighted_sum_sd(weights, covariance):
    """The SD of a weighted sum of random variables."""
    return np.sqrt(weights @ covariance @ weights)


# %% [markdown]
# Now for the noise. Our two assumptions, the same variance and no correlation, put $\sigma^2$ down the diagonal of its covariance matrix and 0 elsewhere: $\operatorname{Cov}(\varepsilon) = \sigma^2 I$. Apply rule 3 to $\hat\beta = \beta + A\varepsilon$:
#
# $$\operatorname{Cov}(\hat\beta) = A\,(\sigma^2 I)\,A^\top = \sigma^2\,\underbrace{(X^\top X)^{-1}X^\top}_{A}\;\underbrace{X\,(X^\top X)^{-1}}_{A^\top}.$$
#
# (Transposing $A$ reverses its factors, and $(X^\top X)^{-1}$ is its own transpose.) The $X^\top X$ in the middle cancels one inverse, leaving
#
# $$\boxed{\;\operatorname{Cov}(\hat\beta) = \sigma^2 (X^\top X)^{-1}.\;}$$
#
# Set it beside the 10,000 simulated studies:

# %%
tables = {"theory": sigma**2 * np.linalg.inv(X.T @ X), "simulated": np.cov(estimates.T, ddof=0)}
print(f"{'':9} Var(intercept)  Var(slope)  covariance")
for name, C in tables.items():
    print(f"{name:9} {C[0, 0]:14.2f} {C[1, 1]:11.6f} {C[0, 1]:11.4f}")

# %% [markdown]
# They agree to within 1%. With 10,000 studies, luck alone often leaves a gap of 1 or 2%. The root of 0.000880 is the slope's SD of 0.030, and the negative covariance is the lean of the ellipse. The variance of coefficient $j$ is in row $j$, column $j$: $\sigma^2[(X^\top X)^{-1}]_{jj}$. Invert *first*, then read the diagonal. It is not $\sigma^2/(X^\top X)_{jj}$.

# %% [markdown] tags=["slide"]
# ## Every coefficient at once
#
# If the noise is uncorrelated, with one variance, then $\operatorname{Cov}(\varepsilon) = \sigma^2 I$ and
#
# $$\operatorname{Cov}(\hat\beta) = A\,(\sigma^2 I)\,A^\top = \sigma^2 (X^\top X)^{-1}$$
#
# $$\operatorname{Var}(\hat\beta_j) = \sigma^2\,[(X^\top X)^{-1}]_{jj}$$

# %% [markdown] tags=["notes"] minutes=2
# Let the class do the cancelling. The subscript jj means row j, column j. Expect one over the diagonal of XᵀX: invert first.

# %% [markdown] exercise="true_coefficient_sds"
# Write `true_coefficient_sds(X, sigma)`, which returns an array with the SD of each least-squares coefficient. The design matrix `X` already has its column of ones, and the noise is uncorrelated with SD `sigma`. `np.diag` takes the diagonal of a matrix.


# %% exercise="true_coefficient_sds"
def true_coefficient_sds(X, sigma):
    """The SD of each coefficient over repeated samples."""
    return sigma * np.sqrt(np.diag(np.linalg.inv(X.T @ X)))


# %% [markdown]
# ## 6. When the assumptions fail
#
# ### A variable left out
#
# So far we have fitted the very model that made the data. Now let weight $z$, in thousands of pounds, matter too. With coefficients close to those of the real cars,
#
# $$y_i = 46 - 0.05\,x_i - 6\,z_i + \varepsilon_i, \qquad \sigma = 4.$$
#
# We want the −0.05, the slope of power among cars of the same weight. But suppose that nobody weighed the cars, so we fit mpg on power alone.

# %% [markdown] tags=["slide"]
# ## A variable left out
#
# $$\text{mpg} = 46 - 0.05 \times \text{power} - 6 \times \text{weight} + \text{noise}$$
#
# - Weight is in thousands of pounds, and powerful cars are heavy
# - We want the $-0.05$, but we fit mpg on power alone

# %% [markdown] tags=["notes"] minutes=1
# Ask which way the slope will err. Power takes the blame for weight, so it is too steep.

# %% tags=["predict"]
predictions.more_cars.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect B from those who have just learnt the square-root law.

# %% tags=["explorer"]
explorers.leave_out_weight()

# %% [markdown] tags=["notes"] minutes=4
# Raise n: the orange pile narrows and stays put. Then ask for two different ways to remove the bias: no correlation, or no effect. With no effect, point out that including weight widens the pile.

# %% [markdown]
# **Try these.**
#
# 1. Raise $n$ to 160. Does the orange pile get any nearer to the truth?
# 2. Find two different ways to remove the slope's bias. Then make power seem to *improve* fuel economy.
# 3. Press *Reset* and set weight's effect to 0. Does it cost anything to include weight anyway?
#
# <details><summary>What you should find</summary>
#
# 1. No. It narrows around the same wrong value, about −0.16.
# 2. Set the correlation to 0, or weight's effect to 0: bias needs both. With the effect at −6, a correlation of −0.5 or below makes the average slope clearly positive.
# 3. Yes. Both piles are centred, but the blue one is nearly twice as wide. With a correlation of 0.85, little spread in power is left among cars of the same weight.
#
# </details>

# %% tags=["reveal"]
predictions.more_cars.reveal()

# %% [markdown] tags=["notes"] minutes=1
# A huge data set can be precisely wrong.

# %% [markdown]
# Where did the proof break? The true mean is now $X\beta + \gamma z$, where $\gamma$ (gamma) is weight's coefficient and our repeats keep $z$ fixed as well as $X$. So $E[y] = X\beta$ is false.
#
# Let $\delta$ (delta) be the slope of $z$ on $x$. A car with 1 hp more tends to be $\delta$ heavier, which changes its mpg by $\gamma\,\delta$. With weight left out, power gets the blame:
#
# $$E[\hat\beta_1] = \beta_1 + \gamma\,\delta.$$
#
# This is **omitted-variable bias**, and there is no $n$ in it. It is lesson 05's formula for a marginal slope, with the true coefficients in place of the fitted ones. Here it is again for the real cars:

# %%
both = lr.fit(cars[["horsepower", "weight"]], cars["mpg"]).coefficients
delta = lr.fit(cars[["horsepower"]], cars["weight"]).coefficients["horsepower"]
own, borrowed = both["horsepower"], both["weight"] * delta
print(f"power's own {own:.3f}, borrowed from weight {borrowed:.3f}, together {own + borrowed:.3f}")

# %% [markdown]
# There is our −0.158, and more than two thirds of it is borrowed from weight. It is still a fair summary of how cars of different power compare. It is biased as an answer to another question: how they compare when their weight is the same. Nor need −0.047 be what power *causes*, for that fit leaves things out too, such as the year.

# %% [markdown] tags=["slide"]
# ## Omitted-variable bias
#
# $$E[\hat\beta_1] = \beta_1 + \gamma\,\delta$$
#
# - $\gamma$: the coefficient of the variable left out
# - $\delta$: its slope on the variable kept
# - The real cars: $-0.158 \approx -0.047 - 0.111$

# %% [markdown] tags=["notes"] minutes=2
# Add γz to the key line on the board. There is no n in the result. Bias is relative to a question: −0.158 is a fair comparison of cars, and a poor guess at the slope among cars of the same weight. Neither number need be a causal effect.

# %% [markdown] exercise="bias_from_omitting"
# The truth is $y = X\beta + \gamma z + \varepsilon$ with $X$ and $z$ fixed and $E[\varepsilon] = 0$, but we fit $y$ on `X` alone. `X` has its column of ones and any number of others. Work out $E[\hat\beta] - \beta$, and write `bias_from_omitting(X, z, gamma)` to return it, one entry for each column. Use numpy rather than `lr.fit`.


# %% exercise="bias_from_omitting"
def bias_from_omitting(X, z, gamma):
    """The bias of each coefficient when z is left out."""
    return gamma * np.linalg.solve(X.T @ X, X.T @ z)


# %% [markdown]
# ### Other kinds of noise
#
# Return to the world with power alone. All our simulations so far drew Gaussian noise.

# %% tags=["predict"]
predictions.lopsided_noise.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A or B: many have heard that regression needs normal data.

# %% tags=["figure"]
figures.other_noise()

# %% [markdown] tags=["notes"] minutes=2
# All three piles are centred, and the noise has an average variance of 25 in each. Only the first has the promised width. The other two would leave us too sure of ourselves.

# %% tags=["reveal"]
predictions.lopsided_noise.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Go back through both proofs and look for the word Gaussian.

# %% [markdown]
# In all three panels the noise has mean 0 and an average variance of 25, and all three piles are centred. But when the variances are unequal (middle), or cars of similar power have correlated noise (right), the formula gives the wrong width. Here it is too small, so we would be too sure of ourselves.
#
# Here is what each assumption buys. Each row adds to those above it:
#
# | Assume | And you get |
# |:--|:--|
# | $X$ has full column rank | $\hat\beta$ is unique |
# | $E[y \mid X] = X\beta$ | $\hat\beta$ is unbiased |
# | the noise is uncorrelated, with constant variance | $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$ |
# | the noise is Gaussian, and independent | $\hat\beta$ is exactly normal (lesson 07) |
#
# The real cars bend away from the line and scatter unevenly, so take our "give or take 0.007" as a first answer. Lesson 09 improves it.

# %% [markdown] tags=["slide"]
# ## Which assumption buys which result
#
# | Add this | And you get |
# |:--|:--|
# | full column rank | a unique $\hat\beta$ |
# | $E[y \mid X] = X\beta$ | no bias |
# | uncorrelated noise, constant variance | $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$ |
# | independent Gaussian noise | an exactly normal $\hat\beta$ (next time) |

# %% [markdown] tags=["notes"] minutes=2
# Each row adds to those above. Ask which row the omitted variable broke, and which each panel broke.

# %% [markdown] exercise="noisier_mansions"
# The mean price of a house is exactly a straight line in its floor area. Sales are independent, but the noise is lopsided, and far larger for mansions than for cottages. What is true of the least-squares slope?

# %% [markdown]
# ## 7. Could another recipe do better?
#
# Here are two rivals. The **two-car slope** joins the weakest car to the strongest and ignores the rest. The **shrunk slope** is 0.7 times the least-squares one. We score each by its **mean squared error** (MSE), the expected squared distance from the truth, and call the root of that its typical miss.

# %% [markdown] tags=["slide"]
# ## Could another recipe do better?
#
# - **Two cars:** join the weakest to the strongest
# - **Shrunk:** 0.7 times the least-squares slope
#
# Score each by its typical miss: the root of the mean squared error.

# %% [markdown] tags=["notes"] minutes=1
# Ask which rival is unbiased. Many are surprised that the two-car slope is.

# %% tags=["predict"]
predictions.smallest_miss.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect C.

# %% tags=["figure"]
figures.three_estimators()

# %% [markdown] tags=["notes"] minutes=2
# Read centres first, then widths. The shrunk slope comes last on the left and first on the right, and which panel we are in depends on the very slope that we are trying to estimate.

# %% tags=["reveal"]
predictions.smallest_miss.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Lesson 10 makes this trade on purpose.

# %% [markdown]
# As with the constant in lesson 01, a mean squared distance splits into a spread and a squared offset:
#
# $$\text{MSE} = \text{variance} + \text{bias}^2.$$
#
# The two-car slope is unbiased too, so being unbiased is no great feat. It loses on variance, and that is no accident.
#
# Call an estimator **linear** if it is a weighted sum of the $y_i$, with weights that depend only on $X$; all three of ours are. The **Gauss–Markov theorem** says that, under the first three rows of the table of assumptions, *no linear unbiased estimator has a smaller variance than least squares*.
#
# The shrunk slope escapes the theorem by being biased. It wins when the true slope is near 0 (within about 2.4 times the SD of least squares), and loses otherwise. Lesson 10 makes that trade on purpose.
#
# <details><summary>Proof of the Gauss–Markov theorem</summary>
#
# Write any linear estimator as $(A + D)\,y$, where $D$ is how its weights differ from those of least squares. Its expectation is $(A + D)X\beta = \beta + DX\beta$. To be unbiased whatever $\beta$ is, it needs $DX = 0$. Then $DA^\top = DX(X^\top X)^{-1} = 0$ too, so the cross terms in rule 3 vanish:
#
# $$\sigma^2 (A + D)(A + D)^\top = \sigma^2 AA^\top + \sigma^2 DD^\top.$$
#
# The first term is the covariance matrix of least squares. Each diagonal entry of $DD^\top$ is a sum of squares, so it can only add variance.
#
# </details>

# %% [markdown] tags=["slide"]
# ## Gauss–Markov
#
# $$\text{MSE} = \text{variance} + \text{bias}^2$$
#
# With full rank, the right mean, and uncorrelated noise of constant variance, no **linear unbiased** estimator has a smaller variance than least squares.
#
# A biased one can still have a smaller MSE.

# %% [markdown] tags=["notes"] minutes=2
# Linear means a weighted sum of the outcomes. Expect "so least squares is the best estimator": both bold words matter.

# %% [markdown] exercise="slope_rule_mse"
# A rule estimates the slope by $\sum_i w_i y_i$. The truth is $y_i = \text{intercept} + \text{slope} \cdot x_i + \varepsilon_i$, with uncorrelated noise of mean 0 and SD `sigma`. Write `slope_rule_mse(weights, x, intercept, slope, sigma)`, which returns the rule's exact mean squared error for any weights. Do not simulate.


# %% exercise="slope_rule_mse"
def slope_rule_mse(weights, x, intercept, slope, sigma):
    """The mean squared error of weights @ y as an estimator of the slope."""
    bias = weights @ (intercept + slope * x) - slope
    variance = sigma**2 * np.sum(weights**2)
    return variance + bias**2


# %% [markdown]
# ## Recap
#
# - An estimate is one draw from a sampling distribution. For least squares, $\hat\beta = \beta + A\varepsilon$: the truth plus weighted noise.
# - With full rank and the right mean, it is unbiased. That describes the average of many studies, and promises nothing about yours.
# - With uncorrelated noise of constant variance too, a line's slope has SD $\sigma/(\sqrt n\,s_X)$. In general $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$, and no linear unbiased estimator does better.
# - More data shrink the scatter. They do not shrink the bias from a variable left out.
#
# One thing was a cheat: we knew $\sigma$. The next lesson estimates it.
#
# | Notation | Meaning |
# |:--|:--|
# | $\varepsilon$, $\sigma$ | the noise $y - X\beta$, and its SD |
# | $E[U]$, $\operatorname{Var}(U)$, $\operatorname{Cov}(U, V)$ | expectation, variance and covariance, over repeats with $X$ fixed |
# | $\operatorname{Cov}(v)$ | the covariance matrix of a vector |
# | $A = (X^\top X)^{-1}X^\top$ | the weights that turn $y$ into $\hat\beta$ |
# | bias, MSE | expectation minus truth; variance plus squared bias |
# | $R$, $\text{SD}/\sqrt R$ | the number of simulated studies, and the Monte Carlo error of their mean |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - $\hat\beta = \beta + A\varepsilon$: the truth plus weighted noise
# - Centre: $E[\hat\beta] = \beta$, given full rank and the right mean
# - Scatter: $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$, if the noise is also uncorrelated with constant variance
# - More data shrink scatter, not omitted-variable bias

# %% [markdown] tags=["notes"] minutes=1
# Exit question: with σ = 6, n = 36 and s_X = 2, what is the slope's SD? It is 0.5. Next time: we do not know σ.
