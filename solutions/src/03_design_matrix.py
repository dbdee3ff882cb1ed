# %% [markdown] question="How can a linear model fit a curve?"
# # 03 · The design matrix
#
# Our line had two blind spots. The cars follow a curve, and it could not bend. And it could make no use of a clue such as "made in Japan", for you cannot multiply a slope by a word. You might expect to need two new methods. You need none. **How can a linear model fit a curve, or a word?**
#
# By the end you will be able to
#
# - write any linear model as $X\beta$, a table of numbers times a list of coefficients;
# - tell which models are linear (it is not only the ones that look straight);
# - build the columns for curves, for categories, and for slopes that differ between groups.
#
# You need the regression function from [lesson 01](01_constant_model.ipynb), and RSS and $R^2$ from [lesson 02](02_least_squares_line.ipynb). If matrices or numpy's `@` are new to you, do the half-hour [refresher](refresher.ipynb) first. Allow about an hour.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.design_matrix import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## How can a linear model fit a curve?
#
# - The cars bend, and our line cannot
# - "Made in Japan" is a clue, but not a number
# - One idea solves both, with no new method

# %% [markdown] tags=["notes"] minutes=1
# Ask for a show of hands: is a parabola a linear model? Note the count, and ask again at the end.

# %% [markdown]
# ## 1. A line is a mix of two columns
#
# The first three cars have 130, 165 and 150 hp. Write the line's three predictions one above another, and a pattern appears:
#
# $$\begin{bmatrix} \beta_0 + 130\,\beta_1 \\ \beta_0 + 165\,\beta_1 \\ \beta_0 + 150\,\beta_1 \end{bmatrix} \;=\; \beta_0 \begin{bmatrix} 1 \\ 1 \\ 1 \end{bmatrix} + \beta_1 \begin{bmatrix} 130 \\ 165 \\ 150 \end{bmatrix} \;=\; \underbrace{\begin{bmatrix} 1 & 130 \\ 1 & 165 \\ 1 & 150 \end{bmatrix}}_{X} \underbrace{\begin{bmatrix} \beta_0 \\ \beta_1 \end{bmatrix}}_{\beta}.$$
#
# The table $X$ is the **design matrix**. It holds what we know, with one row for each of the $n$ **cases**, here cars. The vector $\beta$ holds what we must choose: $p$ **coefficients**, one for each column. We count the intercept, so a line has $p = 2$. The product $X\beta$ is a mix of the columns, and $\beta$ is the recipe.

# %%
power, y = cars["horsepower"].to_numpy(), cars["mpg"].to_numpy()
ones = np.ones(len(cars))
X = np.column_stack([ones, power])  # stand the arrays side by side
print("shape", X.shape)
print("first three predictions", (X @ [39.94, -0.158])[:3].round(1))

# %% [markdown]
# A **linear model** says that the regression function is such a mix, for some $\beta$ that we do not know:
#
# $$\boxed{\;E[\,y \mid X\,] = X\beta.\;}$$
#
# Here $y$ is the vector of all $n$ outcomes, and from now on $X$ is the whole table of covariates. The claim is about their *means*. Each car still differs from its mean by some **noise** $\varepsilon$, which averages zero whatever $X$ is, so you will also see the model written as $y = X\beta + \varepsilon$.

# %% [markdown] tags=["slide"]
# ## A line is a mix of two columns
#
# $$\beta_0 \begin{bmatrix} 1 \\ 1 \\ 1 \end{bmatrix} + \beta_1 \begin{bmatrix} 130 \\ 165 \\ 150 \end{bmatrix} = \begin{bmatrix} 1 & 130 \\ 1 & 165 \\ 1 & 150 \end{bmatrix} \begin{bmatrix} \beta_0 \\ \beta_1 \end{bmatrix} = X\beta$$
#
# - The **design matrix** $X$ has $n$ rows (cars) and $p$ columns (coefficients)
# - A **linear model** says $E[\,y \mid X\,] = X\beta$

# %% [markdown] tags=["notes"] minutes=5
# Read the product both ways: each row gives one car's prediction, and the whole is a mix of columns. Ask for the design matrix of lesson 01: just the ones. Expect "y = Xβ"; the model describes the mean, and cars scatter about it. Today the computer finds the best β; next time we see how.

# %% [markdown] exercise="mix_columns"
# This function should compute $X\beta$, with one prediction for each row of `X`. It runs without complaint, but its answers are wrong. Try it on a small matrix, then mend it.


# %% starter="mix_columns"
def mix_columns(X, beta):
    """The predictions of a linear model, one for each row of X."""
    return np.sum(X * beta, axis=0)


# %% exercise="mix_columns"
def mix_columns(X, beta):
    """The predictions of a linear model, one for each row of X."""
    return np.sum(X * beta, axis=1)


# %% [markdown]
# The best recipe, $\hat\beta$, is still the one with the least RSS. Lesson 04 shows how to find it. Today we leave that to `lr.fit`, and our whole job is to choose the columns. `lr.fit` normally adds the column of ones itself; `intercept=False` tells it to use just the columns that we give it. It recovers lesson 02's line:


# %%
def report(*columns):  # the star gathers any number of arguments
    """Fit mpg on these columns by least squares, and print the result."""
    model = lr.fit(np.column_stack(columns), y, intercept=False)
    beta = model.coefficients.to_numpy()
    print(f"coefficients {beta.round(3).tolist()}, R² {model.r_squared:.3f}")


report(ones, power)

# %% tags=["predict"]
predictions.drop_the_ones.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect B or C: more power plainly goes with fewer mpg, so few will believe in a change of sign.

# %% tags=["figure"]
figures.without_the_ones()

# %% [markdown] tags=["notes"] minutes=2
# The dashed line really is the least-squares line among those through (0, 0). The method did as it was told; the columns were at fault.

# %% tags=["reveal"]
predictions.drop_the_ones.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Keep the ones, even when the intercept means nothing in itself.

# %% [markdown]
# Least squares finds the best mix of the columns it is given, and never warns you that they were the wrong ones. The ones let the whole fit move up and down, so keep them unless you have a strong reason.
#
# ## 2. To bend the line, add a column
#
# Nothing says that a column must be a measurement. It can be anything that we work out from the measurements. Let $x$ be power in *hundreds* of hp, to keep the numbers small, and add a column of $x^2$:
#
# $$E[\,Y \mid x\,] = \beta_0 \cdot 1 + \beta_1 \cdot x + \beta_2 \cdot x^2.$$
#
# The shapes being mixed, here $1$, $x$ and $x^2$, are called **basis functions**.

# %% [markdown] tags=["slide"]
# ## To bend the line, add a column
#
# $$E[\,Y \mid x\,] = \beta_0 \cdot 1 + \beta_1 \cdot x + \beta_2 \cdot x^2$$
#
# - $x$ is power in hundreds of hp
# - A 150 hp car has the row $(1,\ 1.5,\ 2.25)$
# - It is still $X\beta$

# %% [markdown] tags=["notes"] minutes=2
# Have the class write the row for a 200 hp car: 1, 2, 4. The fitting routine sees only numbers, and never learns that one column is the square of another.

# %% tags=["predict"]
predictions.add_a_square.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect A and B. Both treat a coefficient as a property of its own column.

# %% [markdown]
# The left panel shows the three ingredients, each scaled by its slider. Add their heights at any $x$ and you get the curve on the right.

# %% tags=["explorer"]
explorers.mix_a_curve()

# %% [markdown] tags=["notes"] minutes=6
# Move each slider alone and name its job: lift, tilt, bend. Raise β₂ and ask how to bring the right-hand end back down. Tick the box to settle the poll. Then change the third column: a new shape, and the same three sliders.

# %% [markdown]
# **Try these.**
#
# 1. Raise $\beta_2$ to 12. Which other sliders must move, and which way, to bring the curve back to the cars? Aim for an RSS under 8,000, then tick the box.
# 2. Follow the least-squares curve to the far right. Do you believe it?
# 3. With the box ticked, try the other third columns. The best straight line has RSS 9,386. Could any third column make the least RSS *larger* than that?
#
# <details><summary>What you should find</summary>
#
# 1. $\beta_1$ goes down to about −46, to cancel the climb, and $\beta_0$ goes up to about 57.
# 2. It turns upwards at about 190 hp, as if still more power saved fuel. A parabola has to turn somewhere. That comes from our choice of columns, and few cars are there to object.
# 3. No. Setting $\beta_2 = 0$ always gives the line back, so a new column can never raise the least RSS. Even the wave, $\sin 3x$, lowers it, though nothing about engines suggests a wave. A better fit to the sample does not prove a better model.
#
# </details>

# %% tags=["reveal"]
predictions.add_a_square.reveal()

# %% [markdown] tags=["notes"] minutes=1
# β₁ is now the slope at 0 hp, where there are no cars. Read the curve, not its coefficients.

# %%
x = power / 100
report(ones, x)
report(ones, x, x**2)

# %% [markdown]
# One more column lifts $R^2$ from 0.61 to 0.69. But $-46.6$ is not "the effect of power": you cannot change $x$ while $x^2$ stays still. The curve falls steeply among weak engines and levels out, then even rises, among strong ones. When several columns come from one covariate, read the curve rather than its coefficients.

# %% [markdown] exercise="polynomial_columns"
# Write `polynomial_columns(x, degree)`, which turns an array `x` into the design matrix with columns $1, x, x^2, \dots, x^{\text{degree}}$, in that order.


# %% exercise="polynomial_columns"
def polynomial_columns(x, degree):
    """One row for each entry of x, and one column for each power from 0 to degree."""
    return np.column_stack([x**k for k in range(degree + 1)])


# %% [markdown] exercise="reciprocal_at_200_hp"
# If twice the power burnt twice the fuel, it would halve the miles per gallon. That suggests the model $\beta_0 + \beta_1 / \text{horsepower}$. Fit it to the `mpg` of `cars` by least squares; you may use `lr.fit`, whose result has `.coefficients`. What mpg does it predict for a 200 hp car?

# %% exercise="reciprocal_at_200_hp"
columns = np.column_stack([np.ones(len(cars)), 1 / cars["horsepower"]])
b0, b1 = lr.fit(columns, cars["mpg"], intercept=False).coefficients
reciprocal_at_200_hp = b0 + b1 / 200

# %% [markdown]
# ## 3. What "linear" means
#
# So a linear model need not be straight. **Linear means linear in $\beta$**: each coefficient multiplies something known, and the results are added. There is a simple test. *Can you fill in every column of $X$ before you know any $\beta$?*
#
# Try it on these seven. Here $w$ is a second covariate, such as weight. The **indicator** $[x > 4]$ is 1 when the statement in its brackets is true, and 0 when it is false.
#
# | | Mean of $Y$ | | Mean of $Y$ |
# |:--|:--|:--|:--|
# | **a** | $\beta_0 + \beta_1 x$ | **e** | $\log(\beta_0 + \beta_1 x)$ |
# | **b** | $\beta_0\, x^{\beta_1}$ | **f** | $\beta_0 + \beta_1 x + \beta_2 w + \beta_3\, x w$ |
# | **c** | $\beta_0 + \beta_1 x + \beta_2 x^2$ | **g** | $\beta_0 + \beta_1 [x > 4]$ |
# | **d** | $\beta_0 + \beta_1 \sin x$ | | |
#
# <details><summary>Decide on all seven, then look</summary>
#
# Five are linear. Their columns are **a**: $1, x$; **c**: $1, x, x^2$; **d**: $1, \sin x$; **f**: $1, x, w, xw$; and **g**: $1, [x > 4]$.
#
# **b** is not: the column $x^{\beta_1}$ needs $\beta_1$. Nor is **e**, whose coefficients are shut inside the logarithm.
#
# Taking logs of **b** gives $\log\beta_0 + \beta_1 \log x$, which suggests a linear model for $\log Y$. That is often useful, but it is a different model, because the mean of $\log Y$ is not the log of the mean.
#
# </details>

# %% [markdown] tags=["slide"]
# ## Which of these are linear models?
#
# | | | | |
# |:--|:--|:--|:--|
# | **a** | $\beta_0 + \beta_1 x$ | **e** | $\log(\beta_0 + \beta_1 x)$ |
# | **b** | $\beta_0\, x^{\beta_1}$ | **f** | $\beta_0 + \beta_1 x + \beta_2 w + \beta_3\, x w$ |
# | **c** | $\beta_0 + \beta_1 x + \beta_2 x^2$ | **g** | $\beta_0 + \beta_1 [x > 4]$ |
# | **d** | $\beta_0 + \beta_1 \sin x$ | | |
#
# Can you fill in $X$ before you know $\beta$?

# %% [markdown] tags=["notes"] minutes=5
# Explain that the square bracket is 1 if true and 0 if false, and w is another covariate. Give pairs two minutes. All but b and e are linear; have the columns called out. Expect d and f to be rejected for their looks, and e accepted for the line inside it. Taking logs of b gives a linear model for log y, which is a different model.

# %% tags=["figure"]
figures.one_method_many_shapes()

# %% [markdown] tags=["notes"] minutes=2
# Linear means linear in β. Ask what would break if the place of the step, 4, had to be estimated too: the column could no longer be filled in beforehand.

# %% [markdown]
# The covariates can be bent, cut and multiplied as you please. That is why this one kind of model deserves a whole course: whatever we prove about $X\beta$ holds for all these shapes at once.

# %% [markdown] exercise="linear_in_beta"
# Each formula gives the mean of an outcome from two positive covariates, $x$ and $w$. Every $\beta$ is unknown. Which is a linear model?

# %% [markdown] exercise="seasonal_columns"
# A garage's sales in month $t$ have a trend and a yearly cycle. Their mean is
#
# $$\beta_0 + \beta_1 t + \beta_2 \sin\frac{2\pi t}{12} + \beta_3 \cos\frac{2\pi t}{12}.$$
#
# Write `seasonal_columns(month)`, which returns the design matrix for an array of values of $t$, with its columns in the order of the coefficients. numpy has `np.sin`, `np.cos` and `np.pi`.


# %% exercise="seasonal_columns"
def seasonal_columns(month):
    """The design matrix of a trend plus a yearly wave."""
    angle = 2 * np.pi * month / 12
    return np.column_stack([np.ones(len(month)), month, np.sin(angle), np.cos(angle)])


# %% [markdown]
# ## 4. Turning words into columns
#
# A car's origin is a **categorical** covariate. Its possible values, Europe, Japan and the USA, are its **levels**. It is tempting to code them 1, 2 and 3. But one coefficient on that column would force Japan to lie exactly halfway between the others, and in truth it beats them both.
#
# Instead we use indicators, which in this job are called **dummies**. numpy counts `True` as 1 and `False` as 0:

# %%
origin = cars["origin"].to_numpy()
europe, japan, usa = origin == "europe", origin == "japan", origin == "usa"
report(ones, japan, usa)
print(f"means: Europe {y[europe].mean():.3f}, Japan {y[japan].mean():.3f}, USA {y[usa].mean():.3f}")

# %% [markdown]
# Compare the two lines of output. The model has only three different rows, so it makes three predictions, and least squares sets each to the mean of its group:
#
# | Origin | Row of $X$ | Prediction | mpg |
# |:--|:--|:--|:--|
# | Europe | $1, 0, 0$ | $\hat\beta_0$ | 27.603 |
# | Japan | $1, 1, 0$ | $\hat\beta_0 + \hat\beta_1$ | 27.603 + 2.848 |
# | USA | $1, 0, 1$ | $\hat\beta_0 + \hat\beta_2$ | 27.603 − 7.569 |
#
# Europe has no dummy. It is the **reference level**: with no other columns in the model, the intercept is its mean, and each dummy's coefficient is a *difference* from it. Why not give it a dummy too? Because every car has exactly one origin:

# %%
print("the three dummies add up to the ones:", np.all(np.sum([europe, japan, usa], axis=0) == ones))

# %% [markdown]
# With all four columns, you could add 5 to the intercept, take 5 from each dummy's coefficient, and change no prediction. The data could never choose between those recipes. This is the **dummy trap**, and `lr.fit` refuses it. **Beside a column of ones, $K$ levels need $K - 1$ dummies.**

# %% [markdown] tags=["slide"]
# ## $K$ levels need $K - 1$ dummies
#
# | Origin | ones | japan | usa | Prediction |
# |:--|:-:|:-:|:-:|:--|
# | Europe, the **reference** | 1 | 0 | 0 | $\hat\beta_0 = 27.6$ |
# | Japan | 1 | 1 | 0 | $\hat\beta_0 + \hat\beta_1 = 30.5$ |
# | USA | 1 | 0 | 1 | $\hat\beta_0 + \hat\beta_2 = 20.0$ |
#
# With a third dummy, the three would add up to the ones.

# %% [markdown] tags=["notes"] minutes=5
# First ask what is wrong with coding the origins 1, 2, 3. The predictions are the group means. Expect β₁ to be read as Japan's mean; it is a difference, 2.8. Add a Europe column on the board and ask for two recipes with the same predictions: that is the dummy trap.

# %% [markdown] exercise="dummy_columns"
# Write `dummy_columns(labels, levels)`. The array `labels` holds one word for each case, and the list `levels` names every level, with the reference first. Return the design matrix: a column of ones, then the dummies in the order of `levels`.


# %% exercise="dummy_columns"
def dummy_columns(labels, levels):
    """The design matrix of one categorical covariate, with levels[0] as the reference."""
    dummies = [labels == level for level in levels[1:]]
    return np.column_stack([np.ones(len(labels)), *dummies])


# %% [markdown]
# ## 5. A line for each group
#
# Now use both clues. For simplicity take one dummy, $d$, and add its product with $x$. A product of two covariates is called an **interaction**:
#
# $$\beta_0 + \beta_1 x + \beta_2 d + \beta_3\, x d \;=\; \begin{cases} \beta_0 + \beta_1 x & \text{if } d = 0, \\ (\beta_0 + \beta_2) + (\beta_1 + \beta_3)\,x & \text{if } d = 1. \end{cases}$$
#
# One model draws two lines. **The dummy shifts its group's line, and the interaction tilts it.** Leave out the interaction and the lines are parallel. With three origins there are two dummies, and so two interactions. They give three *free* lines, each with its own intercept and slope.

# %% [markdown] tags=["slide"]
# ## A dummy shifts; an interaction tilts
#
# $$\beta_0 + \beta_1 x + \beta_2 d + \beta_3\, x d$$
#
# - When $d = 0$: $\;\beta_0 + \beta_1 x$
# - When $d = 1$: $\;(\beta_0 + \beta_2) + (\beta_1 + \beta_3)\,x$

# %% [markdown] tags=["notes"] minutes=3
# Let the class substitute d = 0 and d = 1. Expect "interaction means that x and d are correlated". It means that the slope of one depends on the other.

# %% tags=["predict"]
predictions.switch_the_reference.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect C, since the baseline has moved, and A, since most of the cars are American.

# %% tags=["explorer"]
explorers.lines_for_groups()

# %% [markdown] tags=["notes"] minutes=6
# Change the reference: the columns and coefficients change, while the lines and RSS do not. Go through the models and count the columns: 2, 3, 4, 6. With free lines, slide the gap to 0 hp to find the usa coefficient. Expect −11 to be read as "American cars do 11 mpg less".

# %% [markdown]
# **Try these.**
#
# 1. Change the reference level. What changes, and what does not?
# 2. Go back to Europe. Compare the `usa` coefficient for flat lines and for parallel lines. Why does it shrink so much?
# 3. Choose free lines, and the `usa` coefficient becomes −11.00. Use the slider to find where the American line really is 11 mpg below the European. Is it always the lower?
#
# <details><summary>What you should find</summary>
#
# 1. The columns and their coefficients change. The lines and the RSS do not.
# 2. It goes from −7.57 to −2.43. The first compares all American cars with all European ones. The second compares cars *of the same power*, and American cars tend to be more powerful. Lesson 05 is about this.
# 3. Only at 0 hp, where there are no cars. The gap is −3.46 at 75 hp, and the lines cross near 110 hp. With an interaction, a dummy's coefficient is the gap at $x = 0$ and nowhere else.
#
# </details>

# %% tags=["reveal"]
predictions.switch_the_reference.reveal()

# %% [markdown] tags=["notes"] minutes=1
# A model is the set of predictions its columns can make. Next time that set becomes a plane.

# %% [markdown]
# Here are the free lines in numpy, with $p = 6$. Europe's slope is −0.222, and the American slope is $-0.222 + 0.101 = -0.121$ mpg per hp. They are the same lines that you would get by fitting each origin separately.

# %%
report(ones, power, japan, usa, power * japan, power * usa)

# %% [markdown]
# Six columns reach $R^2 = 0.683$, and the parabola reached 0.688 with three. Perhaps the American line is flatter largely because American cars lie on the flatter part of one curve. Different columns can tell different stories about the same data, and choosing them is your job.

# %% [markdown] exercise="shared_intercept_columns"
# Two kinds of engine use the same fuel when idling, at load $x = 0$, but their use grows at different rates with the load. The array `d` is 0 for one kind and 1 for the other. Write `shared_intercept_columns(x, d)`, the design matrix in which $\beta_0$ is the shared intercept, $\beta_1$ is the slope of kind 0, and $\beta_2$ is the *extra* slope of kind 1.


# %% exercise="shared_intercept_columns"
def shared_intercept_columns(x, d):
    """The design matrix of two lines that meet at x = 0."""
    return np.column_stack([np.ones(len(x)), x, x * d])


# %% [markdown] exercise="read_an_interaction"
# A model compares American cars (usa = 1) with all others (usa = 0). It predicts
#
# $$\text{mpg} = 46 - 0.22 \times \text{hp} - 12 \times \text{usa} + 0.1 \times \text{hp} \times \text{usa}.$$
#
# Which statement about it is true?

# %% [markdown]
# ## Recap
#
# - A linear model says $E[\,y \mid X\,] = X\beta$: the mean outcome is a mix of known columns.
# - It is linear in $\beta$. The columns can be any functions of the covariates.
# - The ones give the intercept, powers give bends, $K - 1$ dummies give $K$ levels, and interactions let slopes differ.
# - What a coefficient means depends on the other columns.
#
# | Notation | Meaning |
# |:--|:--|
# | $y$ | the vector of $n$ outcomes |
# | $X$ | the $n \times p$ design matrix; $p$ counts the column of ones |
# | $\beta$, $\hat\beta$ | the $p$ coefficients, and their least-squares estimates |
# | $\varepsilon = y - X\beta$ | noise: how far each outcome is from its mean |
#
# All along, `lr.fit` found the best recipe at once, however many columns we gave it. The next lesson opens that box, and finds one equation inside.

# %% [markdown] tags=["slide"]
# ## Recap
#
# - $E[\,y \mid X\,] = X\beta$ is linear in $\beta$, whatever its shape in $x$
# - Ones lift, powers bend, dummies shift, interactions tilt
# - $K$ levels need $K - 1$ dummies beside the ones
# - What a coefficient means depends on the other columns

# %% [markdown] tags=["notes"] minutes=2
# Ask again whether a parabola is a linear model. Exit question: how many columns give each of four groups its own line? Eight.
