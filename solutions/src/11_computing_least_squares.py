# %% [markdown] question="How can a correct formula give a wrong answer?"
# # 11 · Computing least squares
#
# Fuel economy rose by 1.23 mpg a year across our cars. That slope cannot depend on whether we call a year 76 or 1976, for adding a constant to $x$ only slides the picture along. Yet add enough, and a correct formula with no bug in its code reports that economy *fell*. **How can that be, and what does real software do instead?**
#
# By the end you will be able to
#
# - say where a computer loses digits, and estimate how many a fit will lose;
# - keep them, by centring and by the QR factorisation;
# - fit by gradient descent, choose its step size, and compare the costs.
#
# You need standard units from [lesson 02](02_least_squares_line.ipynb), and the gradient, the normal equations and projection from [lesson 04](04_normal_equations.ipynb). One exercise uses the standard errors of [lesson 08](08_inference.ipynb). Allow about an hour.

# %% tags=["setup"]
from math import fsum

import numpy as np

import linreg_helpers as lr
from linreg_helpers.stats.gradient_descent import gradient_descent
from linreg_helpers.topics.computing_least_squares import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## How can a correct formula give a wrong answer?
#
# $$\hat\beta_1 = \frac{n\sum x_i y_i - \sum x_i \sum y_i}{n\sum x_i^2 - (\sum x_i)^2}$$
#
# - Fuel economy rose by 1.23 mpg a year
# - Adding a constant to every year cannot change that

# %% [markdown] tags=["notes"] minutes=2
# This is the normal equations solved for a line. Get the room to agree that renumbering the years cannot matter before you show the next picture.

# %% [markdown]
# ## 1. Sixteen digits
#
# Solve the normal equations for a line, and the slope comes out as a ratio of sums:
#
# $$\hat\beta_1 = \frac{n\sum x_i y_i - \sum x_i \sum y_i}{n\sum x_i^2 - (\sum x_i)^2}.$$
#
# Here is that formula at work as we add larger and larger numbers to the years. Such numbers are not far-fetched: a computer's clock counts seconds since 1970, and is past 1.7 billion.

# %% tags=["figure"]
figures.a_slope_falls_apart()

# %% [markdown] tags=["notes"] minutes=3
# Ask where the bug is: there is none. Clock readings taken a few seconds apart live at the right-hand edge: what hurts is a spread that is tiny beside the size. Expect "the numbers overflowed"; floats reach 10 to the 308, so size alone is not the trouble.

# %% [markdown]
# A computer stores a number in **floating point**: about 16 significant digits, and an exponent that says where the point goes. Every result is rounded to fit. So large numbers are no trouble, but a small part of a large number is. (Python writes $10^{15}$ as `1e15`.)

# %%
print(0.1 + 0.2)
print((1e15 + 1) - 1e15)  # the 1 is the 16th digit
print((1e16 + 1) - 1e16)  # the 1 would be the 17th

# %% [markdown]
# An error in the 16th digit is harmless until you subtract two numbers that nearly agree. Their leading digits cancel, and the rounding error is promoted to the front. This is **cancellation**. The bottom of our formula is just such a difference, and it should be 2,079,888 whatever we add. (`fsum` adds as accurately as floating point allows, so the adding is not to blame.)

# %%
year = cars["model_year"].to_numpy(float)
y = cars["mpg"].to_numpy()
n = len(y)
for added in [0, 10**6, 10**8, 10**9]:
    x = year + added
    first, second = n * fsum(x * x), fsum(x) * fsum(x)
    print(f"add {added:13,}: each term has {len(f'{first:.0f}')} digits; ", end="")
    print(f"their difference is {first - second:9,.0f}")

# %% [markdown]
# With a million added, the terms have 18 digits and the last two are noise. With a billion they have 24, and the seven digits that we wanted all lie beyond the 16 that were kept.

# %% [markdown] tags=["slide"]
# ## A computer keeps about 16 digits
#
# `(1e16 + 1) - 1e16` gives `0.0`
#
# **Cancellation**: subtract two numbers that nearly agree, and rounding error moves to the front.
#
# Add a billion to the years: two 24-digit numbers should differ by 2,079,888. We get 0.

# %% [markdown] tags=["notes"] minutes=4
# Work with four digits on the board: 1001² − 1000² becomes 1,002,000 − 1,000,000, and the answer 2,001 has lost its end. Expect "the subtraction is inaccurate": it is exact, and only exposes earlier rounding.

# %% [markdown] exercise="correct_digits"
# The **relative error** of a result is the size of its error divided by the size of the exact value. A relative error of 0.001 means 3 correct digits, and 0.00001 means 5. Write `correct_digits(computed, exact)`, which extends this to any relative error, without rounding. `np.log10` gives the power of ten in a number: 2 for 100, and −1 for 0.1. The two numbers differ, and `exact` is not 0.


# %% exercise="correct_digits"
def correct_digits(computed, exact):
    """How many significant digits of `computed` are right."""
    return -np.log10(abs(computed - exact) / abs(exact))


# %% [markdown] exercise="steady_variance"
# The variance (dividing by $n$) equals the mean of the squares minus the square of the mean. This function uses that, and works on the cars. Try it on three clock readings a second apart, `1.8e9 + np.array([0.0, 1, 2])`, whose variance is 2/3. Then mend it.


# %% starter="steady_variance"
def steady_variance(x):
    """The variance of x, however far x lies from 0."""
    return np.mean(x**2) - np.mean(x) ** 2


# %% exercise="steady_variance"
def steady_variance(x):
    """The variance of x, however far x lies from 0."""
    return np.mean((x - np.mean(x)) ** 2)


# %% [markdown]
# ## 2. How many digits will a fit lose?
#
# Nobody adds a billion to a year. So take an everyday model, a polynomial in the calendar year $t$, and the **textbook formula** $\hat\beta = (X^\top X)^{-1}X^\top y$.

# %% tags=["predict"]
predictions.calendar_cubic.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect C: four coefficients and four-digit years sound harmless.

# %% [markdown]
# The slider renumbers the years, which in exact arithmetic changes neither the curve nor the coefficient of the top power. The textbook formula races a method called QR, which section 4 explains. Along the bottom is the *condition number* $\kappa$ (kappa): for now, read it as how nearly dependent the columns are. Rounding differs between computers, so your markers may sit a little apart from a friend's.

# %% tags=["explorer"]
explorers.lose_digits()

# %% [markdown] tags=["notes"] minutes=6
# Slide down to 0 and climb back. Call κ "how nearly dependent the columns are", and QR "the careful method". Ask for the two rates of loss: one digit and two for each factor of ten. If the orange curve is missing, it has left the axes or the inverse failed outright.

# %% [markdown]
# **Try these.**
#
# 1. Start from a middle year of 0 and move up. When $\kappa$ grows a hundredfold, about how many digits does each method lose?
# 2. Set the middle year to 76. Does the right-hand panel show that anything has been lost?
# 3. Go back to 1976 and lower the degree. Is the textbook formula safe for a straight line?
#
# <details><summary>What you should find</summary>
#
# 1. QR loses about two, and the textbook formula about four.
# 2. No. More than half the digits can go while the curves still look the same. And when the last one goes, numpy usually gives no warning.
# 3. Here, yes: $\kappa$ is about 1,000, which leaves some 10 digits. The quadratic keeps about 4. Each power multiplies $\kappa$ by about a thousand.
#
# </details>

# %% tags=["reveal"]
predictions.calendar_cubic.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Stress that a wrong answer usually arrives without a warning.

# %% [markdown]
# A matrix $X$ turns coefficients $\beta$ into fitted values $X\beta$. Try every $\beta$ of length 1 (with two coefficients, every point on a circle): the longest $X\beta$ has length $s_{\max}$, and the shortest $s_{\min}$. These two stretches are the largest and smallest **singular values** of $X$, and their ratio is the **condition number**,
#
# $$\kappa = \frac{s_{\max}}{s_{\min}}.$$
#
# When columns nearly coincide, adding one and subtracting the other gives almost nothing, so $s_{\min}$ is tiny. A tiny error in the data can then mean a large one in $\beta$.

# %%
for gap in [1, 0.01, 0.0001]:
    X = np.array([[1, 1], [1, 1 + gap], [1, 1 - gap]])
    s = np.linalg.svd(X, compute_uv=False)  # the singular values, largest first
    print(f"gap {gap:<6}: stretches {s[0]:.2f} and {s[-1]:.4f}, κ = {s[0] / s[-1]:,.0f}")

# %% [markdown]
# Solving can magnify a relative error about $\kappa$ times, which costs $\log_{10}\kappa$ digits. But $X^\top X$ applies each stretch twice, so **its condition number is $\kappa^2$**. That gives the explorer's two dotted lines:
#
# $$\text{digits kept} \approx 16 - \log_{10}\kappa \;\text{ working with } X, \qquad 16 - 2\log_{10}\kappa \;\text{ working with } X^\top X.$$
#
# <details><summary>The small print</summary>
#
# These are rules of thumb, and luck moves the result by a digit or two. We measure $\kappa$ after giving each column length 1, because a mere change of units does these two methods almost no harm. When the residuals are large, the least-squares problem can itself be as sensitive as $\kappa^2$, and then QR too may lose more than the first rule says. It avoids only the loss that comes from forming $X^\top X$.
#
# </details>

# %% [markdown] tags=["slide"]
# ## The condition number counts the loss
#
# $$\kappa = \frac{\text{the most that } X \text{ stretches a vector}}{\text{the least}}$$
#
# - Nearly dependent columns make $\kappa$ large
# - Working with $X$ costs about $\log_{10}\kappa$ digits
# - $X^\top X$ has condition number $\kappa^2$, and costs twice as many

# %% [markdown] tags=["notes"] minutes=4
# Draw a circle squashed into a thin ellipse: undoing the squash magnifies errors. Ask at what κ the textbook formula has nothing left: a hundred million. These are rules of thumb; with large residuals QR can lose more too.

# %% [markdown] exercise="scaled_condition_number"
# Write `scaled_condition_number(X)`. Divide each column of `X` by its length (the root of its sum of squares), and return the ratio of the largest singular value of the result to the smallest.


# %% exercise="scaled_condition_number"
def scaled_condition_number(X):
    """The condition number of X once every column has length 1."""
    s = np.linalg.svd(X / np.linalg.norm(X, axis=0), compute_uv=False)
    return s[0] / s[-1]


# %% [markdown]
# ## 3. First remedy: better columns
#
# Why should four powers of the year be nearly dependent? From 1970 to 1982, $t$ changes by less than 1%, and $t^3$ by less than 2%. Each is almost a multiple of the column of ones. Now subtract 1976 *before* taking the powers.

# %% tags=["figure"]
figures.lookalike_columns()

# %% [markdown] tags=["notes"] minutes=4
# Both sets of columns make exactly the same cubics. Ask whether dividing the years by 1,000 would help: no, the left picture would be unchanged. Expect "centring changes the model": it changes only the coefficients that describe it.

# %% [markdown]
# Both sets of columns make exactly the same cubics, but **centring** takes $\kappa$ from two billion to five (measured, as in the explorer, with every column given length 1). **Scaling**, dividing a column by its SD, cannot make lookalike columns differ. Once they are centred it evens out their lengths, which gradient descent will need. Standard units do both. The curve is unchanged, but the coefficients now belong to the new columns, so convert them before you report them.

# %% [markdown] exercise="back_to_raw_units"
# A model was fitted to covariates in standard units, $z_j = (x_j - \text{mean}_j)/\text{sd}_j$, with $y$ left as it was. The array `b` holds its intercept and then its slopes. Write `back_to_raw_units(b, means, sds)`, which returns one array with the intercept and slopes of the same model in terms of the $x_j$.


# %% exercise="back_to_raw_units"
def back_to_raw_units(b, means, sds):
    """The intercept and then the slopes, for the covariates in their own units."""
    slopes = b[1:] / sds
    return np.concatenate([[b[0] - slopes @ means], slopes])


# %% [markdown]
# ## 4. Second remedy: never form $X^\top X$
#
# Software cannot count on being handed good columns. Would it be enough to call `solve` rather than `inv`? That is quicker and often more accurate, but the main damage is done earlier. The two columns below are independent, and $\beta = (2, 3)$ fits exactly. The diagonal of $X^\top X$ should hold $1 + 10^{-18}$.

# %%
tiny = np.array([[1, 1], [1e-9, 0], [0, 1e-9]])
target = tiny @ [2, 3]
print((tiny.T @ tiny).tolist())

# %% [markdown]
# The difference between the columns has been rounded away, and no solver can bring it back. So work on $X$ itself. Take its columns in turn. From each, subtract its projections on the earlier ones, and scale what is left to length 1. The new columns, $Q$, are **orthonormal**: at right angles and of length 1, so $Q^\top Q = I$. Here it is for the ones and the year.

# %%
ones = np.ones(n)
q0 = ones / np.linalg.norm(ones)  # the norm is the length
left_over = year - (q0 @ year) * q0  # subtract the projection on q0
q1 = left_over / np.linalg.norm(left_over)
print("at right angles:", abs(q0 @ q1) < 1e-10)
print("what was left is the centred year:", np.allclose(left_over, year - year.mean()))

# %% [markdown]
# So centring was the first step of this recipe all along. Each column of $X$ is a mix of the columns of $Q$ made so far, so $X = QR$, where $R$ is $p \times p$ and **upper triangular**: zero below its diagonal. This is the **QR factorisation**. Put it into the normal equations, and they become $R^\top R\beta = R^\top Q^\top y$. With full rank we may cancel $R^\top$:
#
# $$\boxed{\;R\hat\beta = Q^\top y.\;}$$
#
# $Q$ stretches nothing, so $R$ has the same $\kappa$ as $X$. Nothing has been squared. (numpy builds $Q$ by reflections, which stand up to rounding better than our subtractions.)

# %%
Q, R = np.linalg.qr(tiny)
print("the tiny problem:", np.linalg.solve(R, Q.T @ target).round(3))

Q, R = np.linalg.qr(np.vander(year + 1900, 4, increasing=True))  # columns 1, t, t², t³
cubic_term = np.linalg.solve(R, Q.T @ y)[-1]
from_centred = np.polyfit(year - 76, y, 3)[0]
print("the calendar cubic keeps more than 4 digits:", abs(cubic_term / from_centred - 1) < 1e-4)

# %% [markdown]
# `lr.fit` uses QR, as does `lm` in the R language. `np.linalg.lstsq` uses the singular values, which also avoids $X^\top X$. The textbook formula is for thinking with.

# %% [markdown] tags=["slide"]
# ## Never form $X^\top X$
#
# $X = QR$: $\;Q$ has orthonormal columns, and $R$ is upper triangular.
#
# $$R^\top R\,\beta = R^\top Q^\top y \qquad\Longrightarrow\qquad R\hat\beta = Q^\top y$$
#
# - $R$ has the same $\kappa$ as $X$
# - Solve from the bottom row up: no inverse

# %% [markdown] tags=["notes"] minutes=7
# Build Q for a line on the board: removing the projection on the ones is centring. Substitute and cancel, then solve a 2 × 2 triangle from the bottom. Expect "solve instead of inv is the cure" (forming the product already did the damage) and "QR cures collinearity" (the standard errors stay as large).

# %% [markdown] exercise="back_substitute"
# An upper triangular system $R\beta = c$ needs no inverse. Its last row has one unknown; once that is found, so has the row above. Write `back_substitute(R, c)`, which returns $\beta$. No diagonal entry of `R` is 0. The check sees only your result, so `np.linalg.solve` would pass, but write the loop yourself: it is the last step of what that function does.


# %% exercise="back_substitute"
def back_substitute(R, c):
    """The solution of R @ beta = c, for an upper triangular R."""
    beta = np.zeros(len(c))
    for j in reversed(range(len(c))):
        beta[j] = (c[j] - R[j, j + 1 :] @ beta[j + 1 :]) / R[j, j]
    return beta


# %% [markdown] exercise="what_qr_cannot_fix"
# Two covariates are highly correlated, the condition number is 100, and both slopes have huge standard errors. You switch from the textbook formula to QR. What changes?

# %% [markdown]
# ## 5. Walking downhill
#
# There is another way, which solves no equations. Start anywhere. The gradient points uphill, so take a step the other way, and repeat. This is **gradient descent**. We descend the risk, $\mathrm{RSS}/n$, so lesson 04's gradient gains a $1/n$:
#
# $$\beta_{\text{new}} = \beta - \alpha\, g, \qquad g = -\frac2n X^\top (y - X\beta).$$
#
# The **step size** $\alpha$, also called the learning rate, is yours to choose. Below, everything is centred, so there are just two slopes to find.

# %% [markdown] tags=["slide"]
# ## Gradient descent
#
# $$\beta_{\text{new}} = \beta - \alpha\, g \qquad\qquad g = -\frac2n X^\top (y - X\beta)$$
#
# - The gradient $g$ points uphill, so step against it
# - The **step size** $\alpha$ is ours to choose

# %% [markdown] tags=["notes"] minutes=3
# A walker in fog feels only the slope underfoot. The risk is a mean, so the gradient keeps its 1/n. Ask when the walk stops: at g = 0, the normal equations.

# %% tags=["predict"]
predictions.a_longer_stride.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect A, and C from those who have heard of overshooting.

# %% tags=["explorer"]
explorers.walk_downhill()

# %% [markdown] tags=["notes"] minutes=6
# Try 0.05, then creep from 0.45 to 0.55. Switch to power and year, a rounder bowl, and then to the unscaled year: the same model, yet nothing above 0.07 is safe. Expect "the gradient points at the minimum": it crosses the contours at right angles.

# %% [markdown]
# **Try these.**
#
# 1. Set the step size to 0.05. Does the path head straight for the star?
# 2. Find the largest step size at which the risk keeps falling.
# 3. At 0.45, choose *power and year*, both in standard units. Then choose the unscaled year, which is the same model. Can you rescue it?
#
# <details><summary>What you should find</summary>
#
# 1. No. It crosses the contours at right angles, drops into the valley, and then crawls along the floor.
# 2. 0.53. At 0.54 each zigzag is wider than the last.
# 3. Power and year are less correlated, so the bowl is rounder and the walk takes 4 steps. With the year unscaled the valley is narrow again. You must come down to 0.07, and the best you can do is 37 steps, at 0.06.
#
# </details>

# %% tags=["reveal"]
predictions.a_longer_stride.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Too small is slow, and too large is fatal.

# %% [markdown]
# Why a cliff? With one column $x$, the gradient is $g = 2(s^2/n)(\beta - \hat\beta)$, where $s^2 = x^\top x$ (this $s$ is the column's length, not its SD). Subtracting $\alpha g$ therefore multiplies the gap $\beta - \hat\beta$ by $1 - 2\alpha s^2/n$. Once that is below $-1$, you overshoot and land further away than you began.
#
# With several columns the same holds along each axis of the contours, with a singular value as $s$. The steepest direction sets the limit:
#
# $$\alpha < \frac{n}{s_{\max}^2}.$$
#
# For power and weight in standard units that is 0.536, the cliff that you found. The gentlest direction then sets the pace, and the number of steps grows like $\kappa^2$. This $\kappa$ is that of the columns as they stand, so here scaling matters. Below the limit, the walk ends where QR does:

# %%
raw = cars[["horsepower", "weight"]].to_numpy(float)
Z = (raw - raw.mean(axis=0)) / raw.std(axis=0)
path = gradient_descent(Z, y - y.mean(), step_size=0.45, steps=100)
for step in [1, 10, 100]:
    print(f"step {step:3}:", path[step].round(3))
print("by QR:   ", lr.fit(Z, y).coefficients.to_numpy()[1:].round(3))

# %% [markdown] tags=["slide"]
# ## The steepest direction sets the limit
#
# Along a direction with stretch $s$, each step multiplies the error by $1 - 2\alpha s^2/n$.
#
# $$\alpha < n / s_{\max}^2$$
#
# The gentlest direction sets the pace: the number of steps grows like $\kappa^2$.

# %% [markdown] tags=["notes"] minutes=4
# Derive the factor for one column. Ask what happens when it is 0.9, 0, −0.9 and −1.1. For power and weight the limit is 0.536.

# %% [markdown] exercise="descend_the_risk"
# Write `descend_the_risk(X, y, step_size, steps)`. Start with every coefficient at 0, take `steps` steps of gradient descent on the mean squared error, and return the final coefficients. `X` already has any column of ones that it needs.


# %% exercise="descend_the_risk"
def descend_the_risk(X, y, step_size, steps):
    """The coefficients after some steps of gradient descent on RSS/n, starting from zeros."""
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        gradient = -2 / len(y) * X.T @ (y - X @ beta)
        beta = beta - step_size * gradient
    return beta


# %% [markdown] exercise="largest_safe_step"
# A design has two columns: `displacement` and `acceleration` from `cars`, each in standard units (the SD divides by $n$). Above what step size does gradient descent on the mean squared error blow up?

# %% exercise="largest_safe_step"
pair = cars[["displacement", "acceleration"]]
standard = (pair - pair.mean()) / pair.std(ddof=0)
largest_safe_step = len(pair) / np.linalg.svd(standard, compute_uv=False)[0] ** 2

# %% [markdown]
# ## 6. What does it cost?
#
# Count the multiplications and additions, for $n$ well above $p$. There are about $p^2/2$ pairs of columns, and the dot product of a pair takes $2n$ operations. QR also subtracts a projection for each pair, which doubles the work. A gradient step only goes through the table twice.
#
# | Method | Operations | A large $\kappa$ costs |
# |:--|:--|:--|
# | normal equations | $np^2$ | $2\log_{10}\kappa$ digits |
# | QR | $2np^2$ | $\log_{10}\kappa$ digits |
# | gradient descent | $4np$ for each step | many more steps |
#
# So one QR costs as much as $p/2$ gradient steps. With ten columns, descent would have to finish in five. With a hundred thousand, it may be the only method you can afford, and it also works for losses that have no formula for their minimum.

# %% [markdown] tags=["slide"]
# ## What does it cost?
#
# | Method | Operations | A large $\kappa$ costs |
# |:--|:--|:--|
# | normal equations | $np^2$ | $2\log_{10}\kappa$ digits |
# | QR | $2np^2$ | $\log_{10}\kappa$ digits |
# | gradient descent | $4np$ a step | many more steps |

# %% [markdown] tags=["notes"] minutes=3
# Ask which hurts more, twice the rows or twice the columns. Expect "big data needs gradient descent": rows are cheap for QR, and it is columns that are dear.

# %% [markdown] exercise="longer_and_wider"
# A fit by QR to 100,000 rows and 100 columns takes 1 second. Going by the count of operations, how long will 1,000,000 rows and 300 columns take?

# %% [markdown]
# ## Recap
#
# - A computer keeps about 16 digits. Subtracting nearly equal numbers exposes the rounding in the last of them.
# - Nearly dependent columns have a large condition number, and forming $X^\top X$ squares it.
# - Centre your covariates before taking powers, and solve by QR. Neither reduces the noise in the data.
# - Gradient descent needs a step size below $n/s_{\max}^2$, and can be very slow unless the columns share a scale.
#
# | Notation | Meaning |
# |:--|:--|
# | $s_{\max}$, $s_{\min}$, $\kappa$ | the largest and smallest singular values of $X$, and their ratio |
# | $X = QR$ | orthonormal columns times an upper triangular matrix |
# | $g$, $\alpha$ | the gradient of the risk, and the step size |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Sixteen digits, and cancellation spends them
# - Forming $X^\top X$ squares the condition number
# - Centre the columns, and solve by QR
# - Gradient descent: scale first, and mind the step size

# %% [markdown] tags=["notes"] minutes=1
# Exit question: κ is a million. About how many digits does each method keep? Ten for QR and four for the textbook formula.
