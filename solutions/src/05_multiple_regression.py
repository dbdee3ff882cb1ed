# %% [markdown] question="Is it really the horsepower that costs the fuel?"
# # 05 · Multiple regression
#
# Lesson 02 found that 10 more horsepower goes with 1.6 fewer miles per gallon. But powerful cars differ from the rest in other ways too, and our table records six of them. **Is it really the horsepower that costs the fuel?**
#
# By the end you will be able to
#
# - fit a model with many covariates, in numpy or from a one-line formula;
# - say what a coefficient means, and why it can shrink or change sign when another covariate joins;
# - recognise where that reading fails, and why a higher $R^2$ need not mean a better model.
#
# You need dummies and interactions from [lesson 03](03_design_matrix.ipynb), and least squares and rank from [lesson 04](04_normal_equations.ipynb). Allow about an hour.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.multiple_regression import exercises, explorers, figures, predictions

cars = lr.load("mpg")
penguins = lr.load("penguins")

# %% [markdown] tags=["slide"]
# ## Is it really the horsepower that costs the fuel?
#
# - On its own: $-0.158$ mpg per hp
# - But powerful cars differ in other ways too
#
# $$\widehat{\text{mpg}} = \hat\beta_0 + \hat\beta_1\,\text{horsepower} + \hat\beta_2\,\text{weight} + \hat\beta_3\,\text{year} + \cdots$$

# %% [markdown] tags=["notes"] minutes=2
# Ask what else is different about a 200 hp car of the 1970s. There is no new machinery today: more columns, the same normal equations. The whole lecture is about reading the answer.

# %% [markdown]
# ## 1. A coefficient depends on its company
#
# **Multiple regression** is least squares with more than one covariate. Fitting it is nothing new: give $X$ more columns and solve the normal equations. The hard part is reading the answer.

# %% tags=["predict"]
predictions.power_with_company.ask()

# %% [markdown] tags=["notes"] minutes=1
# Most expect it to shrink, and few expect it to vanish.

# %% [markdown]
# Each ticked box adds a covariate to the model. A ring marks a coefficient when its covariate is alone, and a dot marks it in your model. So that pounds and years can share an axis, the picture shows mpg per SD of each covariate; the caption keeps the original units. *Displacement* is the engine's size, and *acceleration* is the seconds taken to reach 60 mph, so more means slower.

# %% tags=["explorer"]
explorers.switch_covariates()

# %% [markdown] tags=["notes"] minutes=5
# Untick weight to get lesson 02 back, tick it again, then add the year to settle the poll. Tick everything: displacement crosses zero. End with weight and year alone, at R² 0.808 against 0.824 for all seven. Expect "so which is the true coefficient?": each answers its own question.

# %% [markdown]
# **Try these.**
#
# 1. Untick weight, to leave horsepower alone. Add weight again, then model year, and follow the coefficient of horsepower.
# 2. Switch everything on. Which of the six numeric covariates has changed sign?
# 3. How close can two covariates come to the $R^2$ of all seven?
#
# <details><summary>What you should find</summary>
#
# 1. It goes from −0.158 to −0.047 to −0.005.
# 2. Displacement, from −0.060 mpg per cubic inch on its own to +0.024.
# 3. Weight and model year reach 0.808, against 0.824. The year is weaker than power on its own, but it brings news. Power, displacement and cylinders mostly repeat what weight has said.
#
# </details>

# %% tags=["reveal"]
predictions.power_with_company.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Power and weight have correlation 0.86: lesson 04's two columns closing in.

# %% [markdown]
# Take two cars that differ by one unit in column $j$ and agree in every other column. Subtract their predictions, and everything cancels but $\hat\beta_j$. So a coefficient is **the difference in predicted outcome per unit of its covariate, with the model's other covariates held fixed**. Change the others and you have changed the question.
#
# - The **marginal** slope, from a covariate on its own, compares strong cars with weak ones, whatever else comes with power.
# - An **adjusted** slope compares strong cars with weak ones *of the same weight*, or of the same weight and year.

# %% [markdown] exercise="both_slopes"
# Write `both_slopes(x, z, y)`, which takes three arrays and returns a pair: the marginal slope of `y` on `x`, then the slope of `x` adjusted for `z`. Both models have an intercept. Use numpy.


# %% exercise="both_slopes"
def both_slopes(x, z, y):
    """The slope of x, as (marginal, adjusted for z)."""
    ones = np.ones(len(y))
    alone = np.linalg.lstsq(np.column_stack([ones, x]), y)[0]
    together = np.linalg.lstsq(np.column_stack([ones, x, z]), y)[0]
    return alone[1], together[1]


# %% [markdown]
# ### All seven at once
#
# Six covariates are numbers, and take a column each. Origin has three levels, so it takes two dummies, with Europe as the reference. With the ones, that makes $p = 9$.

# %%
numeric = ["cylinders", "displacement", "horsepower", "weight", "acceleration", "model_year"]
y = cars["mpg"].to_numpy()
ones = np.ones(len(y))
europe, japan, usa = (cars["origin"] == level for level in ["europe", "japan", "usa"])
X = np.column_stack([ones, cars[numeric], japan, usa])
print("shape:", X.shape, "  first row:", X[0].tolist())
print("coefficients:", np.linalg.solve(X.T @ X, X.T @ y).round(4).tolist())

# %% [markdown]
# Building $X$ by hand soon gets tiresome, and the numbers come back without names. A **formula** describes the columns instead. Read `~` as "is modelled by" and `+` as "and also". The course's `lr.fit_formula` adds the ones, turns text into dummies (the alphabetically first level is the reference), and solves the same problem.

# %%
full = lr.fit_formula(
    "mpg ~ cylinders + displacement + horsepower + weight + acceleration + model_year + origin",
    cars,
)
print(full.coefficients.round(4).to_string())
print(f"R² = {full.r_squared:.3f}")

# %% [markdown]
# With the rest held fixed, 1,000 lb more goes with 6.7 mpg less, and each later year with 0.78 mpg more. `origin[T.usa]` is the dummy for the USA (the `T.` only marks a comparison with the reference): an American car is predicted 2.6 mpg below an otherwise identical European one. Weight's coefficient looks tiny only because a pound is tiny. The intercept describes a weightless car built in 1900, so do not read much into it.
#
# A model also has `fitted`, `residuals`, `design` (its $X$) and `predict(new_table)`. Formulas can write all of lesson 03's columns, in a notation that much statistical software shares:
#
# | Formula | Columns of $X$ |
# |:--|:--|
# | `y ~ x + z` | $1,\ x,\ z$ |
# | `y ~ x + I(x**2)` | $1,\ x,\ x^2$; inside `I( )` is ordinary arithmetic |
# | `y ~ x * z` | $1,\ x,\ z,\ xz$; the product alone is `x:z` |
# | `y ~ C(g)` | $1$ and dummies, even if `g` holds numbers |
# | `y ~ x - 1` | $x$, with no intercept |

# %% [markdown] tags=["slide"]
# ## With the others held fixed
#
# `lr.fit_formula("mpg ~ horsepower + weight + ... + origin", cars)`
#
# - All seven: $X$ is $392 \times 9$, and $R^2 = 0.824$
# - 1,000 lb more: 6.7 mpg less. One year later: 0.78 mpg more
# - **Marginal** slope: compare cars, whatever else comes along
# - **Adjusted** slope: compare cars alike in the other columns

# %% [markdown] tags=["notes"] minutes=4
# Count the nine columns together: ones, six numbers, two dummies. Subtract two predictions on the board to show what is left. Expect "weight hardly matters, its coefficient is −0.0067": ask for it per ton.

# %% [markdown] exercise="japan_usa_gap"
# Using `cars`, fit `mpg` on `weight`, `model_year` and `origin`. How many more mpg does this model predict for a Japanese car than for an American car of the same weight and year?

# %% exercise="japan_usa_gap"
like_for_like = lr.fit_formula("mpg ~ weight + model_year + origin", cars).coefficients
japan_usa_gap = like_for_like["origin[T.japan]"] - like_for_like["origin[T.usa]"]

# %% [markdown]
# ## 2. How can it hold weight fixed?
#
# Few of our cars weigh exactly the same, so what is being compared? Least squares does something cleverer than matching, and you can do it yourself in three steps.
#
# 1. Fit power on weight. The residuals say how powerful each car is *for its weight*.
# 2. Fit mpg on weight. The residuals say how thrifty each car is *for its weight*.
# 3. Plot the second against the first. This is an **added-variable plot**.

# %% tags=["figure"]
figures.added_variable()

# %% [markdown] tags=["notes"] minutes=4
# Fit power on weight and keep the residuals; do the same for mpg; plot one against the other. The slope is exactly the adjusted coefficient. The panels share a scale, so ask why the right cloud is narrower. The far-right car is a 225 hp estate listed at only 3,086 lb.

# %%
extra_power = lr.fit_formula("horsepower ~ weight", cars).residuals
extra_mpg = lr.fit_formula("mpg ~ weight", cars).residuals
two = lr.fit_formula("mpg ~ horsepower + weight", cars)
# Residuals average zero, so covariance over variance is a ratio of dot products.
print(f"slope of the plot:    {(extra_power @ extra_mpg) / (extra_power @ extra_power):.6f}")
print(f"adjusted coefficient: {two.coefficients['horsepower']:.6f}")
print(
    f"SD of power {np.std(cars['horsepower']):.1f} hp, of extra power {np.std(extra_power):.1f} hp"
)

# %% [markdown]
# The plot's slope is *exactly* the adjusted coefficient, and the same holds with any number of other columns. **A coefficient uses only the part of its covariate that the others cannot predict.** Here that part has half the original spread. If the others predicted it perfectly, nothing would be left to fit, which is lesson 04's loss of rank.
#
# <details><summary>Why the two slopes are equal</summary>
#
# Write the full fit as $y = \hat\beta_x x + Z\hat\gamma + e$, where $Z$ holds the other columns, with the ones, and $\hat\gamma$ their coefficients. Fit any vector $v$ on $Z$, and call its residuals $\tilde v$. They are $v - Hv$, where $H$ is the hat matrix of $Z$, so we can take residuals of the equation term by term.
#
# That turns $y$ into $\tilde y$ and $x$ into $\tilde x$. It wipes out $Z\hat\gamma$, which $Z$ fits perfectly. It leaves $e$ alone, for $e$ is already orthogonal to $Z$. So $\tilde y = \hat\beta_x \tilde x + e$.
#
# Now $\tilde x$ is a combination of $x$ and the columns of $Z$, so $e$ is orthogonal to it. That is the normal equation for the line of $\tilde y$ on $\tilde x$, so that line has slope $\hat\beta_x$ and the full model's residuals. This is the Frisch–Waugh–Lovell theorem.
#
# </details>

# %% [markdown] exercise="added_variable_points"
# Write `added_variable_points(x, others, y)` in numpy. The matrix `others` holds the model's other columns, with the ones first. Return the two arrays of the added-variable plot for `x`: the horizontal coordinates, then the vertical ones.


# %% exercise="added_variable_points"
def added_variable_points(x, others, y):
    """What is left of x, and what is left of y, after fitting each on the other columns."""
    x_left = x - others @ np.linalg.lstsq(others, x)[0]
    y_left = y - others @ np.linalg.lstsq(others, y)[0]
    return x_left, y_left


# %% [markdown]
# ## 3. The whole and its parts
#
# Leave the cars for a moment. Researchers at Palmer Station, Antarctica, measured the length and depth (top to bottom) of the bills of three species of penguin. Two of the 344 birds lack these measurements, so we drop them.

# %% tags=["predict"]
predictions.within_species.ask()

# %% [markdown] tags=["notes"] minutes=1
# Introduce the data: 342 penguins of three species, bill depth against bill length. Expect B, on the grounds that the whole must be an average of its parts.

# %% tags=["figure"]
figures.simpsons_penguins()

# %% [markdown] tags=["notes"] minutes=3
# Name it: Simpson's paradox. The pooled slope is −0.085, and with species in the model it is +0.200. Ask which to use for a bird of unknown species, and which for comparing two Gentoos.

# %% tags=["reveal"]
predictions.within_species.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Expect "so the pooled slope is wrong". It is a right answer to another question.

# %%
birds = penguins.dropna(subset=["bill_length_mm", "bill_depth_mm"])
for formula in ["bill_depth_mm ~ bill_length_mm", "bill_depth_mm ~ bill_length_mm + species"]:
    slope = lr.fit_formula(formula, birds).coefficients["bill_length_mm"]
    print(f"{formula:42} slope {slope:+.3f}")

# %% [markdown]
# A trend that holds in every group can reverse when the groups are pooled. This is **Simpson's paradox**, and both slopes are true. Told only that a penguin has a long bill, guess a shallow one, for it may well be a Gentoo. Told that it has a long bill *for a Gentoo*, guess a deep one, for it is probably a big bird.

# %% [markdown] exercise="within_group_slope"
# Write `within_group_slope(x, y, groups)` in numpy: the slope of `x` in a model that gives each group its own intercept. `groups` is an array of labels, one for each row. You can do without dummies: think what the residuals of an added-variable plot are when the other columns only say which group a row is in.


# %% exercise="within_group_slope"
def within_group_slope(x, y, groups):
    """The slope of y on x, adjusted for group."""
    x_left, y_left = np.zeros(len(x)), np.zeros(len(y))
    for level in np.unique(groups):
        rows = groups == level
        x_left[rows] = x[rows] - x[rows].mean()
        y_left[rows] = y[rows] - y[rows].mean()
    return (x_left @ y_left) / (x_left @ x_left)


# %% [markdown]
# ### When does leaving something out matter?
#
# With real data we never know the truth, so let us invent a world where we do. Think of $x$ as the amount of tutoring, $y$ as an exam mark, and $z$ as how far behind a pupil was to begin with. The computer makes the marks by the rule $y = 0.5\,x + (\text{effect of } z) \times z + \text{noise}$, so tutoring truly helps.

# %% tags=["predict"]
predictions.strong_but_unrelated.ask()

# %% [markdown] tags=["notes"] minutes=2
# Tell the story: x is tutoring, y an exam mark, z how far behind the pupil was. We made the data, so we know that tutoring helps. After the penguins, most expect any strong missing variable to spoil the slope.

# %% [markdown]
# At first, the pupils who are furthest behind get the most tutoring. The three solid lines are one multiple regression, drawn at three values of $z$. Both $x$ and $z$ are in standard units, so 0 is average. On the right, the square is the slope that ignores $z$, and the dot is the adjusted one.

# %% tags=["explorer"]
explorers.hidden_third_variable()

# %% [markdown] tags=["notes"] minutes=5
# At the start tutoring seems to do harm. Slide the correlation to 0 to settle the poll, and ask how a school could arrange that: by lottery. Put it back and set the effect of z to 0. Both links are needed.

# %% [markdown]
# **Try these.**
#
# 1. As it starts, what would a school conclude if it ignored $z$? Does a new sample rescue it?
# 2. Find two different ways to make the two slopes agree.
# 3. Make tutoring look about three times as good as it is.
#
# <details><summary>What you should find</summary>
#
# 1. That tutoring does harm: the slope is near −0.7 in sample after sample. More data would not help. The adjusted slope stays near 0.5.
# 2. Set the correlation to 0, or the effect of $z$ to 0. Either will do, apart from a little chance variation.
# 3. Give both sliders the same sign, such as −0.7 and −1.5. Now the pupils who are already ahead get the tutoring, and it takes the credit.
#
# </details>

# %% tags=["reveal"]
predictions.strong_but_unrelated.reveal()

# %% [markdown] tags=["notes"] minutes=1
# This is why experiments assign treatments at random: it cuts the link to every earlier z at once, measured or not.

# %% [markdown]
# A variable that influences both $x$ and $y$ is a **confounder**. Leave it out and $x$ is credited with its work, by an amount that we can state exactly. If the fit with both is $\hat y = \hat\beta_0 + \hat\beta_x x + \hat\beta_z z$, then
#
# $$\text{marginal slope of } x \;=\; \hat\beta_x + \hat\beta_z \times (\text{slope of } z \text{ on } x).$$
#
# <details><summary>Why</summary>
#
# The slope of anything on $x$ is its covariance with $x$ divided by $s_X^2$, so the slope of a sum is the sum of the slopes. Apply that to $y = \hat\beta_0 + \hat\beta_x x + \hat\beta_z z + e$. The constant has slope 0, and $x$ has slope 1. The residuals have slope 0, because they are orthogonal to $x$ and to the ones.
#
# </details>
#
# The formula is only arithmetic, and holds for any $z$, whatever causes what. For the cars, one more horsepower comes with about 19 lb more weight, and that accounts for most of lesson 02's slope.

# %%
pounds_per_hp = lr.fit_formula("weight ~ horsepower", cars).coefficients["horsepower"]
own, per_pound = two.coefficients[["horsepower", "weight"]]
print(
    f"{own:.4f} + ({per_pound:.5f} × {pounds_per_hp:.2f}) = {own + per_pound * pounds_per_hp:.4f}"
)

# %% [markdown] tags=["slide"]
# ## A slope borrows from what is left out
#
# $$\text{marginal slope} = \hat\beta_x + \hat\beta_z \times (\text{slope of } z \text{ on } x)$$
#
# Power, with weight left out:
#
# $$-0.158 = -0.047 + (-0.0058 \times 19.1)$$
#
# A **confounder** influences both $x$ and $y$.

# %% [markdown] tags=["notes"] minutes=3
# One more horsepower brings 19 lb with it. The identity is exact in any sample, and it says nothing about cause. Have the class give the two signs for tutoring.

# %% [markdown] exercise="slope_without_z"
# A report gives the coefficients `beta_x` and `beta_z` of a fit of $y$ on $x$ and $z$, with an intercept. You have the arrays `x` and `z`, but $y$ is confidential. Write `slope_without_z(x, z, beta_x, beta_z)`, which returns the slope that a fit of $y$ on $x$ alone would have had.


# %% exercise="slope_without_z"
def slope_without_z(x, z, beta_x, beta_z):
    """The marginal slope of x, from the adjusted coefficients."""
    z_per_x = np.mean((x - x.mean()) * (z - z.mean())) / x.var()
    return beta_x + beta_z * z_per_x


# %% [markdown]
# ## 4. Where "held fixed" fails
#
# **A coefficient need not measure a cause.** Adjusting found the true effect of tutoring because we knew the only confounder and the form of the rule. Real tables come with no such promise, and you cannot adjust for what nobody measured. An experiment escapes by assigning $x$ at random, which cuts its link to every confounder at once.
#
# Nor is more adjusting always better. A stronger engine is itself heavy, and needs a heavier frame. If you want the whole cost of choosing one, holding weight fixed hides part of that cost. Which covariates belong depends on your question, and the data cannot choose it for you.

# %% [markdown] exercise="bigger_engine_claim"
# In the model of mpg on all seven covariates, displacement (engine size) has a small positive coefficient. Which statement does the model support?

# %% [markdown]
# **Some columns cannot move alone.** No car can gain horsepower while its squared horsepower stays put. In a polynomial, one coefficient is not the slope; the slope depends on where you are. The safe way to read any model is to predict two cases and subtract.

# %%
curve = lr.fit_formula("mpg ~ horsepower + I(horsepower**2)", cars)
print(f"coefficient of horsepower: {curve.coefficients['horsepower']:.3f}")
for hp in (60, 160):
    before, after = curve.predict({"horsepower": [hp, hp + 1]})
    print(f"from {hp} to {hp + 1} hp: {after - before:.3f} mpg")

# %% [markdown]
# The coefficient, −0.466, is the curve's steepness at 0 hp, where there are no cars. Interactions are similar. In `mpg ~ horsepower * weight` the slope of power is different at every weight, and the coefficient named `horsepower` is that slope for a car that weighs nothing.

# %% [markdown] tags=["slide"]
# ## Where "held fixed" fails
#
# - **Cause**: you cannot adjust for what nobody measured
# - **Too much adjusting**: a strong engine *makes* a car heavy
# - **Polynomials**: $x$ cannot move while $x^2$ stays put
# - **Interactions**: with $xz$ in the model, $\hat\beta_x$ is the slope at $z = 0$
#
# When in doubt, predict two cases and subtract.

# %% [markdown] tags=["notes"] minutes=5
# Ask whether a bigger engine would save fuel, since displacement has coefficient +0.024. In the quadratic, the coefficient of power is −0.466, yet one more hp goes with −0.32 mpg at 60 hp and −0.07 at 160. Expect "we controlled for everything, so it is causal".

# %% [markdown] exercise="gain_from_one_more"
# A model predicts $\hat y = \beta_0 + \beta_1 x + \beta_2 x^2 + \beta_3 z + \beta_4 xz$, and the array `beta` holds those five coefficients in order. Write `gain_from_one_more(beta, x, z)`: the change in the prediction when the number `x` rises by exactly 1 and `z` stays as it is.


# %% exercise="gain_from_one_more"
def gain_from_one_more(beta, x, z):
    """The prediction at (x + 1, z) minus the prediction at (x, z)."""
    before = np.array([1, x, x**2, z, x * z])
    after = np.array([1, x + 1, (x + 1) ** 2, z, (x + 1) * z])
    return (after - before) @ beta


# %% [markdown]
# ## 5. The dummy trap
#
# Why does Europe get no column? Give it one, and the three dummies add up to the column of ones. The columns are dependent, and no dummy can change with the rest held fixed. This is lesson 03's **dummy trap**, and we can now say exactly what it spoils. Add any number to the intercept, take it off all three dummies' coefficients, and every prediction stays the same.

# %%
trap = np.column_stack([ones, europe, japan, usa])
print(f"{trap.shape[1]} columns, rank {np.linalg.matrix_rank(trap)}")
one_solution = np.linalg.lstsq(trap, y)[0]
for shift in (0, 10, -100):
    b = one_solution + shift * np.array([1, -1, -1, -1])
    print(f"{b.round(2).tolist()!s:33} europe, japan, usa get {(b[0] + b[1:]).round(2)}")

# %% [markdown]
# Three very different sets of coefficients give the same fitted values, the three groups' means. **The coefficients are not unique, but the fitted values are**, and so are the gaps between levels. `lstsq` silently picks one solution, which makes the trap easy to miss; `lr.fit_formula` refuses dependent columns and names them. The cure is to drop one dummy, or else the intercept.

# %% [markdown] tags=["slide"]
# ## The dummy trap: europe + japan + usa = 1
#
# | intercept | europe | japan | usa | fitted values |
# |--:|--:|--:|--:|:--|
# | 27.60 | 0 | 2.85 | −7.57 | 27.60, 30.45, 20.03 |
# | 0 | 27.60 | 30.45 | 20.03 | the same |
# | 100 | −72.40 | −69.55 | −79.97 | the same |

# %% [markdown] tags=["notes"] minutes=4
# Ask for a fourth row. Four columns have rank 3, so coefficients are not unique, while fitted values and gaps between levels are. The first two rows are the two cures. Expect "dropping a dummy throws away the European cars".

# %% [markdown] exercise="escape_the_trap"
# Some software fell into the dummy trap. Its array `beta` holds an intercept and then a coefficient for each of $K$ levels. Write `escape_the_trap(beta)`, which returns one array of the $K$ coefficients that give the same fitted values with the first level as the reference: an intercept, then one for each other level.


# %% exercise="escape_the_trap"
def escape_the_trap(beta):
    """The same fit, with the first level as the reference."""
    level_fits = beta[0] + beta[1:]
    return np.append(level_fits[0], level_fits[1:] - level_fits[0])


# %% [markdown]
# ## 6. Is a bigger model better?
#
# Horsepower alone gave $R^2 = 0.61$, and all seven covariates give 0.82. It is tempting to keep going.

# %% tags=["predict"]
predictions.add_pure_noise.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect B from those who trust least squares to ignore rubbish, and C from those thinking of new cars.

# %% tags=["figure"]
figures.useless_columns()

# %% [markdown] tags=["notes"] minutes=2
# With 392 independent columns, the column space is everything and the fit is perfect. Ask who would use that model to choose a car. The dashed line is next.

# %% tags=["reveal"]
predictions.add_pure_noise.reveal()

# %% [markdown] tags=["notes"] minutes=1
# A new column can always be given a coefficient of zero, so RSS cannot rise.

# %% [markdown]
# A new column can always be given a coefficient of zero, so RSS never rises and **$R^2$ never falls**. With 392 independent columns we fit 392 cars perfectly, and have learnt nothing.
#
# The residuals must be orthogonal to $p$ independent columns, which leaves them only $n - p$ dimensions to lie in. That count is their **degrees of freedom**. A column of noise takes one dimension away, and on average one dimension's share of RSS with it. So RSS *per degree of freedom* stays about level, and **adjusted $R^2$** is built on that:
#
# $$R^2_{\text{adj}} = 1 - \frac{\mathrm{RSS}/(n - p)}{\mathrm{TSS}/(n - 1)}.$$
#
# TSS is divided by $n - 1$ because it is the RSS of the constant model, which has $p = 1$. Adjusted $R^2$ is the dashed line above. It turns erratic as the degrees of freedom run out, so we stopped drawing it with 20 left.

# %%
for covariates in ["weight + model_year", "weight + model_year + horsepower"]:
    model = lr.fit_formula(f"mpg ~ {covariates}", cars)
    print(f"{covariates:33} R² {model.r_squared:.4f}, adjusted {model.adjusted_r_squared:.4f}")

# %% [markdown]
# Once weight and year are in, horsepower removes less than a column of noise typically would, so adjusted $R^2$ falls. The penalty is mild: about one useless column in three still raises it. Lesson 10 has a sterner test, which is to predict cars that the model has not seen.

# %% [markdown] tags=["slide"]
# ## Charge for each column
#
# $$R^2_{\text{adj}} = 1 - \frac{\mathrm{RSS}/(n - p)}{\mathrm{TSS}/(n - 1)}$$
#
# | | $R^2$ | adjusted |
# |:--|--:|--:|
# | weight, year | 0.8082 | 0.8072 |
# | weight, year, horsepower | 0.8083 | 0.8068 |

# %% [markdown] tags=["notes"] minutes=3
# The residuals have n − p dimensions to lie in, their degrees of freedom; p counts the intercept. Expect adjusted R² to be taken as proof against overfitting: a useless column still raises it one time in three.

# %% [markdown] exercise="penalised_r_squared"
# The function below should give adjusted $R^2$ for a design `X` whose first column is the ones. Its author took the formula from a book. On large tables it is nearly right, but on small ones it is clearly too low. Find the fault and mend it, in numpy.


# %% starter="penalised_r_squared"
def penalised_r_squared(X, y):
    """Adjusted R² of the least-squares fit of y on X."""
    n, k = X.shape
    e = y - X @ np.linalg.lstsq(X, y)[0]
    share_left = np.var(e) / np.var(y)
    return 1 - share_left * (n - 1) / (n - k - 1)


# %% exercise="penalised_r_squared"
def penalised_r_squared(X, y):
    """Adjusted R² of the least-squares fit of y on X."""
    n, p = X.shape
    e = y - X @ np.linalg.lstsq(X, y)[0]
    share_left = np.var(e) / np.var(y)
    return 1 - share_left * (n - 1) / (n - p)


# %% [markdown]
# ## Recap
#
# So is it the horsepower? With a straight-line term for each covariate, power tells us almost nothing more once we know a car's weight and year. (Add the squares of power and weight, and it has a little to say again.) That is not to say that power is free, for it tends to bring weight with it.
#
# - A coefficient compares predictions with the model's other covariates held fixed. It is the slope of its added-variable plot.
# - A marginal slope borrows from whatever is left out, and can even have the opposite sign to the adjusted one.
# - Neither slope need be a cause. With polynomials or interactions, predict two cases and subtract.
# - In the dummy trap the coefficients are not unique, but the fitted values are.
# - $R^2$ never falls when a column is added. Adjusted $R^2$ charges for each.
#
# One doubt remains. Would another 392 cars have given displacement a positive coefficient too? The next lesson asks how much an estimate varies from sample to sample.
#
# | Notation | Meaning |
# |:--|:--|
# | `y ~ x + z` | a formula: $y$ on an intercept, $x$ and $z$ |
# | $n - p$ | the residuals' degrees of freedom; $p$ counts the intercept |
# | $R^2_{\text{adj}}$ | $R^2$ with each sum of squares divided by its degrees of freedom |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - A coefficient holds *this model's* other covariates fixed
# - A marginal slope borrows from what is left out
# - Adjusted does not mean causal
# - Dummy trap: many coefficients, one fit
# - $R^2$ never falls, so charge for each column

# %% [markdown] tags=["notes"] minutes=1
# Exit question: towns with more firefighters have more fires. Name a z, and give the two signs. Population: both are positive.
