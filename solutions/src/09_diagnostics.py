# %% [markdown] question="The p-value is tiny and R² is 0.61. What could be wrong?"
# # 09 · Diagnostics
#
# The line of mpg on horsepower has $R^2 = 0.61$ and a slope 24 standard errors from zero. It also says, with 95% confidence, that 200 hp cars average 7 to 10 mpg. Yet the cars of 200 hp or more average 13. **How can a fit be so sure and so wrong, and how could we have known?**
#
# By the end you will be able to
#
# - read four diagnostic plots, and say which fault harms which result;
# - find the rows that steer a fit, and the columns that blur it;
# - repair a model with logarithms, and its standard errors with the sandwich or the bootstrap.
#
# You need the hat matrix from [lesson 04](04_normal_equations.ipynb) and the intervals of [lesson 08](08_inference.ipynb). Allow a little over an hour; the end of section 4 is a good place for a break.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.diagnostics import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %%
line = lr.fit_formula("mpg ~ horsepower", cars)
_, lower, upper = line.mean_interval({"horsepower": [200]}).iloc[0]
strongest = cars[cars["horsepower"] >= 200]
print(f"the line's mean at 200 hp: {lower:.1f} to {upper:.1f} mpg")
print(f"the {len(strongest)} cars of 200 hp or more: {strongest['mpg'].mean():.1f} mpg")

# %% [markdown] tags=["slide"]
# ## So sure, and so wrong
#
# - mpg on horsepower: $R^2 = 0.61$, $t = -24$
# - The 95% interval for the mean at 200 hp: 7 to 10 mpg
# - The cars of 200 hp or more average 13 mpg

# %% [markdown] tags=["notes"] minutes=2
# Ask which step of the last lesson was wrong. None was: each began with "if". Expect the belief that a small p-value vouches for the model.

# %% [markdown]
# ## 1. Look at what is left over
#
# With full rank, $\hat\beta$ can always be computed, and so can every number in its summary. What those numbers *mean* rests on assumptions about the noise $\varepsilon$. Each line of this table needs the lines above it too.
#
# | Assume | And you get |
# |:--|:--|
# | the mean is right: $E[y \mid X] = X\beta$ | unbiased coefficients |
# | the noise is uncorrelated, with equal spread | the usual standard errors |
# | the noise is independent and Gaussian | exact $t$ and $F$, and prediction intervals |
#
# We never see the noise, but the residuals stand in for it. If the model is right, a plot of them against the fitted values is a level band with no pattern. One of these four plots is the cars'. The others come from data simulated from the fitted model. Can you tell which?

# %% [markdown] tags=["slide"]
# ## Every result began with "if"
#
# | Add this | And you get |
# |:--|:--|
# | the right mean | no bias |
# | uncorrelated noise, equal spread | the usual standard errors |
# | independent Gaussian noise | exact $t$, $F$ and prediction intervals |

# %% [markdown] tags=["notes"] minutes=2
# The computer checks none of these. Explain the next picture: one panel is real, and three are simulated from the fitted model.

# %% tags=["figure"]
figures.line_up()

# %% [markdown] tags=["notes"] minutes=2
# Have everyone point at once. It is C. Ask for two separate differences: the bend and the fan. Expect some to see patterns in the other three, which is why a line-up is useful.

# %% [markdown]
# It is C. If you can pick the real data out of a line-up, the model is missing something. Here the band **bends**, so the mean is wrong, and it **fans out**, so the spread is unequal (the long word is *heteroscedastic*).
#
# To judge the size of a residual, we need its SD. That is not quite $\sigma$. A row with leverage $h_i$ pulls the fit towards itself. Given the table's first two lines, its residual has variance $\sigma^2(1 - h_i)$. So the **standardised residual** is
#
# $$r_i = \frac{e_i}{\hat\sigma\sqrt{1 - h_i}}.$$
#
# <details><summary>Why 1 − hᵢ?</summary>
#
# The residuals are $e = (I - H)y$. By lesson 06's rule, their covariance is $(I - H)\,\sigma^2 I\,(I - H)^\top$. Since $H$ is symmetric and $HH = H$, this is $\sigma^2(I - H)$, whose diagonal entries are $\sigma^2(1 - h_i)$.
#
# </details>
#
# One call draws the four standard plots. The joined dots are the means of vertical strips, and the three rows that pull hardest on the fit are marked. To see one of them, use `cars.loc[115]`.

# %% tags=["figure"]
lr.plot_diagnostics(lr.fit_formula("mpg ~ horsepower", cars))

# %% [markdown] tags=["notes"] minutes=5
# One question per panel: is the mean right, is the noise normal, is the spread equal, does one row steer? Build the Q–Q plot aloud: sort the standardised residuals and plot them against what a normal sample would give. Mend the mean first, since a wrong mean disturbs the rest.

# %% [markdown]
# | Plot | How it is made | If all is well | The cars |
# |:--|:--|:--|:--|
# | **Shape** (the residual plot) | $e_i$ against $\hat y_i$ | a level band | a U: the mean is wrong |
# | **Q–Q** (quantile–quantile) | the sorted $r_i$ against the values expected in a sorted normal sample | a straight line | both ends lift: the residuals are skewed, with a long tail of thrifty cars |
# | **Spread** (the scale plot) | the root of the size of $r_i$, against $\hat y_i$ | a level trend | it rises: thriftier cars have larger misses |
# | **Influence** | $r_i$ against $h_i$ | no point is extreme in both | see section 3 |
#
# Read them in that order. A wrong mean leaks into the other three, so mend it first.

# %% [markdown] exercise="standardise_residuals"
# Write `standardise_residuals(X, y)`, which fits `y` on `X` with numpy and returns all $n$ standardised residuals. `X` already holds its column of ones.


# %% exercise="standardise_residuals"
def standardise_residuals(X, y):
    """Each residual divided by its own estimated SD."""
    n, p = X.shape
    H = X @ np.linalg.inv(X.T @ X) @ X.T
    e = y - H @ y
    return e / np.sqrt(e @ e / (n - p) * (1 - np.diag(H)))


# %% [markdown] exercise="reading_a_qq_plot"
# A Q–Q plot has the sorted residuals up the side and the normal values along the bottom. Its points follow the line in the middle, but fall below it on the far left and rise above it on the far right. What does that show?

# %% [markdown]
# ## 2. Which faults matter?
#
# No real data meet the assumptions exactly. The useful question is how much harm a fault does, and we can measure that. Break one assumption on purpose, run thousands of studies, and count how often the 95% intervals still catch their targets.

# %% tags=["predict"]
predictions.worst_fault.ask()

# %% [markdown] tags=["notes"] minutes=2
# Few pick C: normality is the assumption that people remember.

# %% [markdown]
# The three bars are last lesson's three intervals, and all should reach the dotted line. When the mean is curved there is no true slope, so the first bar aims at the slope of the best line through the curve.

# %% tags=["explorer"]
explorers.break_an_assumption()

# %% [markdown] tags=["notes"] minutes=7
# Start at strength 0 to show three bars at 95%. Take each fault in turn, and ask each time whether more data will help before raising n. The curved mean explains the opening puzzle. Leave the sandwich box for later.

# %% [markdown]
# **Try these.**
#
# 1. Try each fault at full strength. Which is worst for the slope? Which for the mean?
# 2. With unequal spread, raise $n$. Do more data restore the coverage?
# 3. With skewed noise, all three bars look healthy. Read the caption: what is still wrong?
#
# <details><summary>What you should find</summary>
#
# 1. Correlated noise cuts the slope's coverage to about 35%. A curved mean cuts the mean's to nothing, which is our opening puzzle: a narrow interval around the wrong line. (The slope's bar then overshoots, because the bend inflates $\hat\sigma$.)
# 2. No: it stays near 76% for the slope. The standard error is too small by a steady factor, because the far points are the noisy ones. Were they the quiet ones, it would be too large.
# 3. The new outcomes that miss are nearly all above the interval. Its lower end is too cautious and its upper end too bold. No central limit theorem helps here, for one outcome is not an average.
#
# </details>

# %% tags=["reveal"]
predictions.worst_fault.reveal()

# %% [markdown] tags=["notes"] minutes=1
# The order of worry: the mean, independence, equal spread, and only then normality.

# %% [markdown]
# Correlated noise is hard to see in the four plots, so ask how the data were collected. Were rows measured one after another in time? Do they come in families, such as one car model in successive years? If so, plot the residuals in time order or by family. Our cars fail this check too: those of 1980 to 1982 lie 4.7 mpg above the line on average. Adding `model_year` would take up that trend, but none of today's repairs deals with correlated noise itself.

# %% [markdown] exercise="reading_a_funnel"
# You fit a line to 5,000 independent rows. The residuals are centred on zero all the way along, but they fan out strongly to the right. What follows?

# %% [markdown]
# ## 3. Can one row steer the fit?
#
# Leverage depends only on $X$. It is large for a row whose covariates are unusual, and it averages $p/n$. For a line,
#
# $$h_i = \frac{1 + z_{x,i}^2}{n},$$
#
# where $z_{x,i}$ is $x_i$ in standard units. A row's **influence** is how much the fit changes when it is left out. **Cook's distance** measures that, by adding up the squared moves of all $n$ fitted values:
#
# $$D_i = \frac{\lVert \hat y - \hat y_{(i)} \rVert^2}{p\,\hat\sigma^2}.$$
#
# Here $\hat y_{(i)}$ holds the predictions for all $n$ rows from the fit without row $i$. Look into any $D_i$ near 1 or above, or far above the rest.

# %% tags=["predict"]
predictions.far_stray.ask()

# %% [markdown] tags=["notes"] minutes=2
# Recall leverage: unusual x. Define Cook's distance as how far the fitted values move when a row is left out. Expect B or C.

# %% tags=["explorer"]
explorers.move_a_point()

# %% [markdown] tags=["notes"] minutes=4
# Slide x from 5 to 30 and watch the residual shrink. Then set the height to 0: all leverage and no influence. Expect "outlier", "high leverage" and "influential" to be used as one word.

# %% [markdown]
# **Try these.**
#
# 1. Put the stray at $x = 5$ and move it up and down. What does the line do?
# 2. Return it to a height of 8 and slide it to $x = 30$. Would a plot of raw residuals give it away?
# 3. Give it a large leverage but no influence.
#
# <details><summary>What you should find</summary>
#
# 1. The line shifts a little and does not tilt. The stray is an **outlier**, a row with a large residual, but it has little leverage.
# 2. No. Its residual is 1.0, as ordinary as any, while its Cook's distance is 17.
# 3. Leave it at $x = 30$ with a height of 0. Leverage is the chance to move the line; this point does not take it.
#
# </details>

# %% tags=["reveal"]
predictions.far_stray.reveal()

# %% [markdown] tags=["notes"] minutes=1
# This is Anscombe's fourth plot, seen from the inside.

# %% [markdown]
# Influence needs both a miss and leverage. Cook's distance can be written with one factor for each, and then it needs no refitting:
#
# $$D_i = \frac{r_i^2}{p}\cdot\frac{h_i}{1 - h_i}.$$
#
# Let us use that to look for suspicious cars, in a model with both power and weight.

# %%
both = lr.fit_formula("mpg ~ horsepower + weight", cars)
h, r = both.leverage, both.standardized_residuals
suspects = cars[["name", "horsepower", "weight"]].assign(h=h, D=r**2 / both.p * h / (1 - h))
print(f"mean leverage {h.mean():.3f}, largest Cook's distance {suspects['D'].max():.3f}")
suspects.nlargest(3, "h").round(3)

# %% [markdown]
# No car steers this fit. But the Buick has 12 times the mean leverage: it is a full-size estate car with a huge engine, listed at about the weight of an average car. Neither number is the largest or smallest in its column; the *combination* is odd. That is a reason to check the record. It is not a licence to delete it.

# %% [markdown] tags=["slide"]
# ## Influence is a miss times leverage
#
# $$r_i = \frac{e_i}{\hat\sigma\sqrt{1 - h_i}} \qquad\qquad D_i = \frac{r_i^2}{p}\cdot\frac{h_i}{1 - h_i}$$
#
# - A large $D_i$ says where to look, not what to delete
# - If the row is real, report the fit with it and without

# %% [markdown] tags=["notes"] minutes=2
# Tell of the 225 hp Buick estate listed at 3,086 lb, which leverage finds at once. Expect "remove outliers until the plots look good".

# %% [markdown] exercise="cook_by_refitting"
# Check the short formula against the definition. Write `cook_by_refitting(X, y, i)`, which refits without row `i` (counting from 0) and returns Cook's distance, $\lVert \hat y - \hat y_{(i)} \rVert^2 / (p\,\hat\sigma^2)$. `X` holds its column of ones, and $\hat\sigma$ comes from the fit to all rows. Use numpy: `np.delete(X, i, axis=0)` is a copy of `X` without row `i`.


# %% exercise="cook_by_refitting"
def cook_by_refitting(X, y, i):
    """How far the fitted values move when row i is left out."""
    n, p = X.shape
    fitted = X @ np.linalg.solve(X.T @ X, X.T @ y)
    X_rest, y_rest = np.delete(X, i, axis=0), np.delete(y, i)
    refitted = X @ np.linalg.solve(X_rest.T @ X_rest, X_rest.T @ y_rest)
    variance = np.sum((y - fitted) ** 2) / (n - p)
    return np.sum((fitted - refitted) ** 2) / (p * variance)


# %% [markdown] exercise="influential_row"
# In a study of 30 towns, one has a Cook's distance of 2.4. With it the slope is clearly positive, and without it the slope is near zero. You check, and its numbers are correct. What should you do?

# %% [markdown]
# ## 4. Columns that say the same thing
#
# A coefficient is learnt from the part of its column that the other columns cannot predict, as lesson 05's added-variable plots showed. If that part is small, the coefficient is uncertain. Fit column $j$ on the other columns, as if it were the outcome, and call that fit's score $R_j^2$. Then
#
# $$\operatorname{Var}(\hat\beta_j) = \frac{\sigma^2}{n\,s_j^2} \times \underbrace{\frac{1}{1 - R_j^2}}_{\mathrm{VIF}_j},$$
#
# where $s_j$ is the column's SD. The first factor is the variance that the coefficient would have if its column were uncorrelated with the others. The second is the **variance inflation factor**.

# %%
crowded = lr.fit_formula("mpg ~ cylinders + displacement + horsepower + weight + model_year", cars)
crowded.vif.round(1)

# %% [markdown]
# Displacement's factor is about 19, so its interval is over four times as wide as it would be with no overlap. This is called **collinearity**, and it breaks no assumption. It widens intervals without lowering their coverage, and predictions for cars like these are unharmed. It matters only if you need to tell those coefficients apart.

# %% [markdown] tags=["slide"]
# ## Overlapping columns widen intervals
#
# $$\mathrm{VIF}_j = \frac{1}{1 - R_j^2}$$
#
# - $R_j^2$: column $j$ regressed on the other columns
# - Displacement: about 19, so a standard error over 4 times as large
# - No assumption is broken

# %% [markdown] tags=["notes"] minutes=3
# Link back to the two engine sizes that covered for each other in the F test. Expect "drop anything above 10": dropping a confounder trades a wide interval for a biased one.

# %% [markdown] exercise="inflation_factor"
# Write `inflation_factor(X, j)`, the variance inflation factor of column `j` of the design `X`. Column 0 holds the ones, and `j` is at least 1. Use numpy: `np.delete(X, j, axis=1)` is a copy of `X` without column `j`.


# %% exercise="inflation_factor"
def inflation_factor(X, j):
    """1/(1 − R²), where R² is that of column j on the other columns."""
    column, others = X[:, j], np.delete(X, j, axis=1)
    e = column - others @ np.linalg.solve(others.T @ others, others.T @ column)
    return np.sum((column - column.mean()) ** 2) / (e @ e)


# %% [markdown]
# ## 5. Repair the model: change the scale
#
# A bend together with a fan often means that things work in *percentages*. A miss of 15% is 2 mpg for a thirsty car and 6 mpg for a thrifty one. The natural logarithm turns equal ratios into equal steps, since $\log(ab) = \log a + \log b$. So let us take logs of both variables. The model is still linear in $\beta$.

# %% tags=["figure"]
lr.plot_diagnostics(lr.fit_formula("log(mpg) ~ log(horsepower)", cars))

# %% [markdown] tags=["notes"] minutes=3
# Say that this is log mpg on log horsepower, and compare panel by panel with the first set. Better is the aim, not perfect. Expect a comparison of the two R² values, which measure different outcomes.

# %% [markdown]
# Most of the bend and the fan have gone. To read the new slope, undo the logarithm:
#
# $$\log y = \beta_0 + \beta_1 \log x \qquad\Longleftrightarrow\qquad y = \exp(\beta_0)\,x^{\beta_1}.$$
#
# Multiplying $x$ by $k$ multiplies the predicted $y$ by $k^{\beta_1}$. For small changes, 1% more $x$ goes with about $\beta_1$% more $y$.

# %%
logs = lr.fit_formula("log(mpg) ~ log(horsepower)", cars)
print(f"slope {logs.coefficients.iloc[1]:.2f}")
typical, lower, upper = np.exp(logs.prediction_interval({"horsepower": [200]}).iloc[0])
print(f"one 200 hp car: {typical:.1f} mpg, with a 95% range of {lower:.1f} to {upper:.1f}")

# %% [markdown]
# Now 200 hp goes with 12 mpg, close to what such cars do. Two cautions. If the noise is symmetric in logs, undoing the log of a prediction gives the *median* outcome, here a little below the mean; the ends of a prediction interval carry over exactly. And you cannot compare $R^2$ between a model of mpg and a model of its log, for they explain different things.

# %% [markdown] tags=["slide"]
# ## Logs turn percentages into steps
#
# $$\log y = \beta_0 + \beta_1 \log x \qquad\Longleftrightarrow\qquad y = \exp(\beta_0)\,x^{\beta_1}$$
#
# - $\hat\beta_1 = -0.84$: 1% more power goes with 0.84% less economy
# - At 200 hp the model now says 12 mpg

# %% [markdown] tags=["notes"] minutes=3
# Ask about doubling the power. Expect 84% less; it is 2 to the power −0.84, or 44% less. Undoing the log gives a median, not a mean.

# %% [markdown] exercise="half_as_heavy_again"
# Fit the log of `mpg` on the log of `weight` in `cars`. One car is 50% heavier than another. By what percentage is its predicted fuel economy lower? Give a positive number, such as 12.3 for 12.3%.

# %% exercise="half_as_heavy_again"
weight_exponent = lr.fit_formula("log(mpg) ~ log(weight)", cars).coefficients.iloc[1]
half_as_heavy_again = 100 * (1 - 1.5**weight_exponent)

# %% [markdown]
# ## 6. Repair the standard errors
#
# Sometimes you want to keep the original units, unequal spread and all. Then keep $\hat\beta$, and change its standard errors.
#
# ### The sandwich
#
# We have $\hat\beta = Ay$, with $A = (X^\top X)^{-1}X^\top$. So lesson 06's rule, $\operatorname{Cov}(Ay) = A\operatorname{Cov}(y)A^\top$, gives
#
# $$\operatorname{Cov}(\hat\beta) = \underbrace{(X^\top X)^{-1}}_{\text{bread}}\;\underbrace{X^\top \Omega\, X}_{\text{filling}}\;\underbrace{(X^\top X)^{-1}}_{\text{bread}},$$
#
# where $\Omega$ (omega) has each row's own noise variance down its diagonal, and zeros elsewhere, since we still assume uncorrelated noise. If all the variances are $\sigma^2$, this collapses to the usual formula. Otherwise, estimate each by its row's squared residual. One such estimate is poor, but the filling adds up $n$ of them. That version is called HC0, for *heteroscedasticity-consistent*. Residuals run small where leverage is high, so **HC3** uses $e_i^2/(1 - h_i)^2$, and does better in small samples.

# %%
robust = line.with_robust_errors("HC3")
print(f"usual     {line.standard_errors['horsepower']:.4f}")
print(f"sandwich  {robust.standard_errors['horsepower']:.4f}")

# %% [markdown]
# The sandwich can come out larger or smaller. It is larger here because of the bend, which leaves big residuals at the powerful cars that steer the slope. The fan alone would make it smaller, for those cars scatter least.
#
# Go back to the explorer in section 2 and tick its box. With unequal spread, the slope's coverage returns to about 94%. The sandwich does not mend a curved mean, correlated noise or a prediction interval.

# %% [markdown] tags=["slide"]
# ## The sandwich gives each row its own variance
#
# $$\widehat{\operatorname{Cov}}(\hat\beta) = (X^\top X)^{-1}\,X^\top \hat\Omega X\,(X^\top X)^{-1} \qquad \hat\Omega_{ii} = \frac{e_i^2}{(1 - h_i)^2}$$
#
# - The same slope, but its standard error goes from 0.0064 to 0.0075
# - No cure for a wrong mean, or for correlated noise

# %% [markdown] tags=["notes"] minutes=4
# Put σ²I in the middle and let it collapse. For the cars the rise comes from the bend, not the fan: residuals from a quadratic would give 0.0049. Go back to the coverage explorer and tick the box for each fault. Expect "robust errors fix the model".

# %% [markdown] exercise="sandwich_errors"
# Write `sandwich_errors(X, y)`, which returns the HC3 standard errors of all $p$ coefficients, taking $e_i^2/(1 - h_i)^2$ as the variance of row $i$. `X` already holds its column of ones. Use numpy: for a vector `v`, `np.diag(v)` is the matrix with `v` down its diagonal.


# %% exercise="sandwich_errors"
def sandwich_errors(X, y):
    """Standard errors that allow each row its own variance (HC3)."""
    bread = np.linalg.inv(X.T @ X)
    H = X @ bread @ X.T
    variances = ((y - H @ y) / (1 - np.diag(H))) ** 2
    return np.sqrt(np.diag(bread @ X.T @ np.diag(variances) @ X @ bread))


# %% [markdown]
# ### The bootstrap
#
# A standard error describes what would happen over new samples. We have none, so the **bootstrap** treats our sample as the population, and draws from that. It draws *with replacement*: each pick is put back, so some rows come up twice and others not at all. Refit to each such sample, and take the SD of the slopes. There are two ways to draw, and both assume independent rows.
#
# - The **pairs bootstrap** draws $n$ whole rows, each $x$ with its own $y$.
# - The **residual bootstrap** keeps every $x$ and fitted value, and adds a randomly drawn residual to each.
#
# Here is one round of the second.

# %%
rng = np.random.default_rng(0)
y_star = line.fitted + rng.choice(line.residuals, size=line.n)  # with replacement
print(f"one bootstrap slope: {np.polyfit(cars['horsepower'], y_star, 1)[0]:.4f}")

# %% [markdown] tags=["slide"]
# ## The bootstrap resamples the sample
#
# Draw with replacement, refit, repeat. Take the SD of the slopes.
#
# - **Pairs**: draw whole rows
# - **Residual**: keep $x$ and $\hat y$, and add drawn residuals

# %% [markdown] tags=["notes"] minutes=3
# Ask what drawing n rows without replacement would give: the same line every time. Expect "it creates more data"; it only measures the data that we have.

# %% tags=["predict"]
predictions.which_bootstrap.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A: the bootstrap has a name for needing no assumptions.

# %% tags=["figure"]
figures.two_bootstraps()

# %% [markdown] tags=["notes"] minutes=2
# Ask what the residual plot of a residual-bootstrap sample would look like: one of the innocent panels in the line-up.

# %% tags=["reveal"]
predictions.which_bootstrap.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Both kinds still assume independent rows.

# %% [markdown]
# The middle 95% of the bootstrap slopes makes a simple interval. The usual one for the cars is $-0.171$ to $-0.145$, and this is a little wider. Remember that it is an interval for the slope of the best *line*; it cannot make the relationship straight.

# %%
slopes = line.bootstrap("pairs", replicates=2000)["horsepower"]
print(f"{slopes.quantile(0.025):.3f} to {slopes.quantile(0.975):.3f} mpg per hp")

# %% [markdown] exercise="resample_pairs"
# The function below should draw one sample for the pairs bootstrap, using the random generator `rng`. But lines fitted to its samples have slopes near zero, however steep the data are. Mend it.


# %% starter="resample_pairs"
def resample_pairs(x, y, rng):
    """One pairs-bootstrap sample, as (new x, new y)."""
    n = len(x)
    return rng.choice(x, size=n), rng.choice(y, size=n)


# %% exercise="resample_pairs"
def resample_pairs(x, y, rng):
    """One pairs-bootstrap sample, as (new x, new y)."""
    n = len(x)
    rows = rng.integers(n, size=n)
    return x[rows], y[rows]


# %% [markdown]
# ## Recap
#
# A summary table is printed whether or not its assumptions hold. Plot the residuals before you read it.
#
# | You see | It harms | Try |
# |:--|:--|:--|
# | a bend | predictions, and the meaning of the slope | logs, or more terms |
# | rows linked in time or in families | every standard error | a model of the links (beyond this course) |
# | a fan | standard errors and prediction intervals | logs; for coefficients, the sandwich or pairs bootstrap |
# | a bent Q–Q plot | prediction intervals, and tests in small samples | logs, if the long tail is the upper one |
# | a large Cook's distance | anything | checking the row; reporting both fits |
# | a large VIF | the precision of single coefficients | more varied data; testing the columns together |
#
# | Notation | Meaning |
# |:--|:--|
# | $h_i$, $r_i$, $D_i$ | leverage, standardised residual and Cook's distance of row $i$ |
# | $\mathrm{VIF}_j$ | $1/(1 - R_j^2)$, for column $j$ on the others |
# | $\Omega$ | the diagonal matrix of the rows' noise variances |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Plot the residuals before you read the table
# - Worry in order: the mean, independence, spread, normality
# - Influence is a miss times leverage
# - Logs repair the model; the sandwich and pairs bootstrap repair its errors

# %% [markdown] tags=["notes"] minutes=1
# Exit question: the residuals bend, and a colleague switches to sandwich errors. Is the interval for the mean now right? No: it is still centred on the wrong line.
