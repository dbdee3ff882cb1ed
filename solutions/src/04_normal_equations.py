# %% [markdown] question="How can you find the best fit without trying any?"
# # 04 · The normal equations
#
# A model of fuel economy that uses all seven of our covariates has nine coefficients. Try just 100 values of each and you have $10^{18}$ fits to score: at a billion a second, over 30 years' work. Your computer finds the best one before your finger leaves the key. **How can it find the best fit without trying any?**
#
# By the end you will be able to
#
# - find the gradient of RSS, even if you have never met calculus;
# - derive and solve the one set of equations that fits every linear model;
# - see a fit as a shadow on a plane, and say when its coefficients are unique.
#
# You need RSS from [lesson 02](02_least_squares_line.ipynb) and the design matrix $X$ from [lesson 03](03_design_matrix.ipynb). The [refresher](refresher.ipynb) has more on vectors and matrices. Allow about an hour.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.normal_equations import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## How can you find the best fit without trying any?
#
# - Nine coefficients, 100 values each: $10^{18}$ fits, or 30 years
# - Instead, ask where RSS is **flat**
# - **Derivative**: nudge the input by $\delta$, take rise over run, shrink $\delta$
#
# $$\frac{(b + \delta)^2 - b^2}{\delta} = 2b + \delta \;\longrightarrow\; 2b$$

# %% [markdown] tags=["notes"] minutes=3
# Ask how you would know, in fog, that you had reached the bottom of a valley. The one line on the slide is all the calculus that today needs. Expect confusion between the slope of the fitted line and the slope of the RSS curve: call the second steepness.

# %% [markdown]
# ## 1. The bottom is flat
#
# In thick fog you can still tell when you have reached the bottom of a valley: the ground is level. So we need a way to measure steepness.
#
# Nudge a function's input by a small amount $\delta$ (delta), and divide the change in its output by $\delta$. That is rise over run. The number it settles on as the nudge shrinks is the **derivative**: positive where the function climbs, negative where it falls. For the function $b^2$,
#
# $$\frac{(b + \delta)^2 - b^2}{\delta} = \frac{2b\delta + \delta^2}{\delta} = 2b + \delta,$$
#
# so the derivative is $2b$. *Expand, divide by the nudge, drop what still shrinks with it*: that is all the calculus we need. Start with one unknown, the slope of a line through the cars' point of means.

# %% tags=["predict"]
predictions.shape_of_steepness.ask()

# %% [markdown] tags=["notes"] minutes=1
# Those without calculus often pick A, forgetting that steepness has a sign.

# %% [markdown]
# On the left, the dashed line joins your point to the nudged one. The solid line is the **tangent**, which just grazes the curve; its steepness is the derivative. The right-hand panel records both.

# %% tags=["explorer"]
explorers.nudge_the_slope()

# %% [markdown] tags=["notes"] minutes=4
# Shrink the nudge until the dashed line lies on the tangent. Then move the slope until the tangent is level: −0.158, as in lesson 02. Point at the right-hand panel: it crosses zero just once.

# %% [markdown]
# **Try these.**
#
# 1. Shrink the nudge. What happens to the dashed line, and to the square on the right?
# 2. Make the tangent as level as you can. Have you seen that slope before?
# 3. Compare the derivative at slopes of −0.108 and −0.058, which are 0.05 and 0.10 from the bottom. (Click a slider, and the arrow keys move it one step.)
#
# <details><summary>What you should find</summary>
#
# 1. The dashed line swings onto the tangent, and rise over run settles on the derivative.
# 2. It is −0.158, lesson 02's least-squares slope. The derivative changes sign there.
# 3. About 58,000 and 116,000. Twice as far away is twice as steep.
#
# </details>

# %% tags=["reveal"]
predictions.shape_of_steepness.reveal()

# %% [markdown] tags=["notes"] minutes=1
# This is the reward for squaring: the derivative is linear, and linear equations can be solved exactly.

# %% [markdown] exercise="rss_rise_over_run"
# The RSS of a linear model is the sum of the squares of `y - X @ beta`. Write `rss_rise_over_run(X, y, beta, j, delta)`: the change in RSS when `beta[j]` alone grows by `delta`, divided by `delta`. Leave the caller's `beta` as it was.


# %% exercise="rss_rise_over_run"
def rss_rise_over_run(X, y, beta, j, delta):
    """The change in RSS per unit of a nudge to coefficient j."""
    nudged = beta.astype(float)  # a copy; in an array of integers the nudge would be cut off
    nudged[j] += delta
    rise = np.sum((y - X @ nudged) ** 2) - np.sum((y - X @ beta) ** 2)
    return rise / delta


# %% [markdown]
# ## 2. Flat in every direction
#
# With $p$ coefficients, nudge one at a time. Write $x_{ij}$ for the entry of $X$ in row $i$ and column $j$. Adding $\delta$ to $\beta_j$ raises fitted value $i$ by $\delta x_{ij}$, so it lowers the residual $e_i$ by as much:
#
# $$\sum_i (e_i - \delta x_{ij})^2 = {\underbrace{\sum_i e_i^2}_{\text{old RSS}}} - 2\delta \sum_i x_{ij} e_i + \delta^2 \sum_i x_{ij}^2.$$
#
# Subtract the old RSS, divide by $\delta$, and let $\delta$ shrink. What is left is the **partial derivative**, written with a curly $\partial$ to say that the other coefficients stood still:
#
# $$\frac{\partial\,\mathrm{RSS}}{\partial \beta_j} = -2 \sum_i x_{ij}\, e_i.$$
#
# Check it on three points, $(0, 4)$, $(1, 0)$ and $(3, 6)$, which will serve us all lesson. We start from a poor guess, the line $1 + x$.

# %%
X3 = np.array([[1, 0], [1, 1], [1, 3]])  # a column of ones, and x = 0, 1, 3
y3 = np.array([4, 0, 6])
e = y3 - X3 @ [1, 1]
delta = 0.000001
for j in (0, 1):
    column = X3[:, j]
    nudged = (np.sum((e - delta * column) ** 2) - np.sum(e**2)) / delta
    print(f"coefficient {j}: by nudging {nudged:.3f}, by formula {-2 * np.sum(column * e):.3f}")

# %% [markdown]
# Both are negative, so raising either coefficient would lower RSS.
#
# Matrices say this more briefly. The sum $\sum_i x_{ij} e_i$ is the **dot product** of column $j$ with the residuals. The **transpose** $X^\top$ (`X.T`) is $X$ with its columns laid out as rows, so $X^\top e$ lists all $p$ dot products. The list of partial derivatives is called the **gradient**, written $\nabla$, and it points uphill:
#
# $$\nabla\,\mathrm{RSS} = -2X^\top(y - X\beta).$$

# %% [markdown] tags=["slide"]
# ## Nudge one coefficient at a time
#
# $$\sum_i (e_i - \delta x_{ij})^2 = \mathrm{RSS} - 2\delta \sum_i x_{ij} e_i + \delta^2 \sum_i x_{ij}^2$$
#
# $$\frac{\partial\,\mathrm{RSS}}{\partial \beta_j} = -2 \sum_i x_{ij}\, e_i \qquad\qquad \nabla\,\mathrm{RSS} = -2X^\top(y - X\beta)$$

# %% [markdown] tags=["notes"] minutes=5
# Expand on the board. Each partial derivative is one column dotted with the residuals, and the transpose stacks them. Check shapes aloud: p × n times n gives p. Ask what changes if we minimise the mean instead: a factor 1/n, which moves no zero.

# %% [markdown] exercise="mean_loss_gradient"
# The empirical risk is the *mean* squared residual, $\mathrm{RSS}/n$. Write `mean_loss_gradient(X, y, beta)`, which returns its gradient: one number for each coefficient. It can be done without a loop.


# %% exercise="mean_loss_gradient"
def mean_loss_gradient(X, y, beta):
    """The gradient of RSS/n at beta."""
    return -2 * X.T @ (y - X @ beta) / len(y)


# %% [markdown]
# At the bottom every partial derivative is zero, so $X^\top(y - X\beta) = 0$. Move one term across and you have the **normal equations**:
#
# $$\boxed{\;X^\top X\,\beta = X^\top y\;}$$
#
# The entries of $X^\top X$ are the dot products of the columns with each other, and those of $X^\top y$ are their dot products with $y$. However many rows there are, that makes just $p$ linear equations in $p$ unknowns. For our three points, $\text{ones} \cdot \text{ones} = 3$, $\text{ones} \cdot x = 4$ and $x \cdot x = 10$, while $\text{ones} \cdot y = 10$ and $x \cdot y = 18$. So the equations are $3\beta_0 + 4\beta_1 = 10$ and $4\beta_0 + 10\beta_1 = 18$.

# %% [markdown] tags=["slide"]
# ## The normal equations
#
# $$X^\top X\,\beta = X^\top y$$
#
# For $x = (0, 1, 3)$ and $y = (4, 0, 6)$:
#
# $$3\beta_0 + 4\beta_1 = 10 \qquad\qquad 4\beta_0 + 10\beta_1 = 18$$

# %% [markdown] tags=["notes"] minutes=3
# Have the class compute the five dot products and solve: 2 and 1. Expect "cancel the transpose on both sides": that leaves Xβ = y, a line through all three points, and there is none.

# %% tags=["figure"]
figures.two_equations()

# %% [markdown] tags=["notes"] minutes=2
# On one line no change of intercept helps, and on the other no change of slope does. Fitting by hand in lesson 02 zigzagged between two such lines. Solving goes straight to the crossing.

# %% [markdown]
# Each equation is a straight line on the map of RSS. On the solid one, no change to the intercept alone can help. On the dashed one, no change to the slope can. When you fitted by hand in lesson 02 you zigzagged between two such lines. `np.linalg.solve(A, b)` goes straight to the crossing: it solves $A\beta = b$ by eliminating one unknown after another, as you would on paper.

# %%
best = np.linalg.solve([[3, 4], [4, 10]], [10, 18])
print(f"intercept {best[0]:.3f}, slope {best[1]:.3f}")

# %% [markdown] exercise="solve_normal_equations"
# Write `solve_normal_equations(X, y)`, which returns the least-squares coefficients for a design matrix with any number of columns. Use `X` as it is given: if the model has an intercept, the ones are already there.


# %% exercise="solve_normal_equations"
def solve_normal_equations(X, y):
    """The least-squares coefficients, one for each column of X."""
    return np.linalg.solve(X.T @ X, X.T @ y)


# %% [markdown] exercise="mpg_from_power_and_weight"
# Using `cars`, fit `mpg` on an intercept, `horsepower` and `weight` by solving the normal equations. What fuel economy does the model predict for a car of 150 hp that weighs 3,200 lb? Do not round the coefficients on the way.

# %% exercise="mpg_from_power_and_weight"
both = np.column_stack([np.ones(len(cars)), cars["horsepower"], cars["weight"]])
both_beta = np.linalg.solve(both.T @ both, both.T @ cars["mpg"].to_numpy())
mpg_from_power_and_weight = both_beta @ [1, 150, 3200]

# %% [markdown]
# ### Why flat means lowest
#
# A hilltop is flat too, so we owe a proof. Write $u^\top v$ for the dot product of two vectors, and $\|v\|^2 = v^\top v$ for the sum of a vector's squared entries, which is its squared length; then $\mathrm{RSS}(\beta) = \|y - X\beta\|^2$. Nudge all the coefficients at once, by a vector $d$ of any size:
#
# $$\mathrm{RSS}(\beta + d) = \mathrm{RSS}(\beta) - 2\,d^\top X^\top (y - X\beta) + \|Xd\|^2.$$
#
# <details><summary>The expansion, by matrices</summary>
#
# With $e = y - X\beta$, the new residuals are $e - Xd$. Dot products multiply out like ordinary brackets:
#
# $$(e - Xd)^\top(e - Xd) = e^\top e - e^\top(Xd) - (Xd)^\top e + (Xd)^\top(Xd).$$
#
# The two middle terms are the same dot product. Transposing a product reverses its order, so $(Xd)^\top = d^\top X^\top$, and together they make $-2\,d^\top X^\top e$.
#
# </details>
#
# The middle term is $d$ dotted with $-2X^\top(y - X\beta)$: the gradient again, found this time without a single subscript. At a solution $\hat\beta$ of the normal equations that term vanishes, and
#
# $$\mathrm{RSS}(\hat\beta + d) = \mathrm{RSS}(\hat\beta) + \|Xd\|^2.$$
#
# A sum of squares is never negative. So no step, small or large, can do better.

# %%
least = np.sum((y3 - X3 @ best) ** 2)
for d in ([1, 0], [-1, 0.5], [30, -20]):
    extra = np.sum((y3 - X3 @ (best + d)) ** 2) - least
    print(f"d = {d!s:10} RSS rises by {extra:7.1f};  ‖Xd‖² = {np.sum((X3 @ d) ** 2):7.1f}")

# %% [markdown] tags=["slide"]
# ## Why flat means lowest
#
# $$\|y - X(\beta + d)\|^2 = \mathrm{RSS}(\beta) - 2\,d^\top X^\top (y - X\beta) + \|Xd\|^2$$
#
# At a solution the middle term is zero, so for every step $d$
#
# $$\mathrm{RSS}(\hat\beta + d) = \mathrm{RSS}(\hat\beta) + \|Xd\|^2 \;\ge\; \mathrm{RSS}(\hat\beta)$$

# %% [markdown] tags=["notes"] minutes=4
# Define the double bars as length. The middle term is the gradient again, by matrices. Expect "the derivative is zero, so it is a minimum": ask about a hilltop. Leave one question hanging: could a step cost nothing?

# %% [markdown]
# ## 3. Lesson 02, recovered
#
# The **inverse** $A^{-1}$ of a square matrix undoes multiplying by $A$. When $X^\top X$ has one (section 5 says when), the solution of the normal equations can be written
#
# $$\hat\beta = (X^\top X)^{-1} X^\top y.$$
#
# To invert a 2 × 2 matrix, swap the two entries on its diagonal, change the sign of the other two, and divide by the **determinant**, ${ad - bc}$:
#
# $$\begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} = \frac{1}{ad - bc}\begin{pmatrix} d & -b \\ -c & a \end{pmatrix}.$$
#
# For a line,
#
# $$X^\top X = \begin{pmatrix} n & \sum x_i \\ \sum x_i & \sum x_i^2 \end{pmatrix}, \qquad X^\top y = \begin{pmatrix} \sum y_i \\ \sum x_i y_i \end{pmatrix},$$
#
# and the second row of the inverse, dotted with $X^\top y$, gives
#
# $$\hat\beta_1 = \frac{n\sum x_i y_i - \sum x_i \sum y_i}{n\sum x_i^2 - \left(\sum x_i\right)^2} = \frac{n^2\, r\, s_X s_Y}{n^2\, s_X^2} = r\,\frac{s_Y}{s_X}.$$
#
# <details><summary>The middle step, and the intercept</summary>
#
# Multiply out the covariance: $r\,s_X s_Y = \frac1n\sum (x_i - \bar x)(y_i - \bar y) = \frac1n\sum x_i y_i - \bar x\bar y$. Times $n^2$, that is the numerator. Put $x$ in place of $y$ and you have the denominator, $n^2 s_X^2$. So the determinant is zero exactly when $x$ never varies, the case that lesson 02 had to exclude.
#
# The first normal equation is $n\beta_0 + \beta_1\sum x_i = \sum y_i$. Divide by $n$: $\hat\beta_0 = \bar y - \hat\beta_1\bar x$.
#
# </details>

# %%
x, y = cars["horsepower"].to_numpy(), cars["mpg"].to_numpy()
X = np.column_stack([np.ones(len(x)), x])
print("XᵀX =", (X.T @ X).tolist(), "  Xᵀy =", (X.T @ y).round(1).tolist())
beta = np.linalg.inv(X.T @ X) @ (X.T @ y)
print(f"by the inverse: intercept {beta[0]:.4f}, slope {beta[1]:.6f}")
print(f"by lesson 02:   slope {np.corrcoef(x, y)[0, 1] * y.std() / x.std():.6f}")

# %% [markdown]
# All 392 cars came down to five totals, and two quite different arguments reached the same line. The inverse is for thinking with. For computing, `solve` does less work, and numpy's least-squares routine `np.linalg.lstsq(X, y)[0]` is safer still; lesson 11 explains why. (It returns four things, and the `[0]` picks out the coefficients.)

# %% [markdown] tags=["slide"]
# ## Lesson 02, recovered
#
# $$\hat\beta = (X^\top X)^{-1}X^\top y = \frac{1}{n\sum x_i^2 - (\sum x_i)^2}\begin{pmatrix} \sum x_i^2 & -\sum x_i \\ -\sum x_i & n \end{pmatrix}\begin{pmatrix} \sum y_i \\ \sum x_i y_i \end{pmatrix}$$
#
# $$\hat\beta_1 = \frac{n^2\, r\, s_X s_Y}{n^2\, s_X^2} = r\,\frac{s_Y}{s_X}$$

# %% [markdown] tags=["notes"] minutes=4
# Swap, change signs, divide by the determinant. The cars give 39.94 and −0.158 again. Ask when the determinant is zero. Expect the formula with the inverse to be called the normal equations: it is their solution, when the inverse exists.

# %% [markdown] exercise="line_from_sums"
# A sensor has too little memory to keep its readings. It keeps only the totals $n$, $\sum x_i$, $\sum x_i^2$, $\sum y_i$ and $\sum x_i y_i$. Write `line_from_sums`, which turns them into the pair `(intercept, slope)`. Try it with plain arithmetic and the rule for a 2 × 2 inverse.


# %% exercise="line_from_sums"
def line_from_sums(n, sum_x, sum_xx, sum_y, sum_xy):
    """The least-squares line, as (intercept, slope)."""
    determinant = n * sum_xx - sum_x**2
    intercept = (sum_xx * sum_y - sum_x * sum_xy) / determinant
    slope = (n * sum_xy - sum_x * sum_y) / determinant
    return intercept, slope


# %% [markdown]
# ## 4. The same answer, as a picture
#
# A scatter plot has one axis for each variable. Turn that inside out, and give each *observation*, or row of the data, an axis. Our three outcomes $y = (4, 0, 6)$ become a single arrow in three dimensions. So do the two columns, $(1, 1, 1)$ and $(0, 1, 3)$.
#
# A fit $X\beta$ is a route: go $\beta_0$ times along the first column, then $\beta_1$ times along the second. All the places you can reach make a flat plane, the **column space** of $X$. The tip of $y$ is off that plane, because no line passes through all three points. RSS is the squared distance from your fit to that tip.

# %% [markdown] tags=["slide"]
# ## One axis for each observation
#
# - $y = (4, 0, 6)$ is one arrow in three dimensions
# - Every fit is $\beta_0\,(1, 1, 1) + \beta_1\,(0, 1, 3)$
# - Those fits fill a plane, the **column space**
# - RSS is the squared distance from the fit to $y$

# %% [markdown] tags=["notes"] minutes=2
# Go slowly: a whole scatter plot has become one arrow. Use a desk as the plane and a pen as y. Expect the plane to be mistaken for a surface fitted through data points.

# %% tags=["predict"]
predictions.right_angle_to_what.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect B: people feel that the errors should have nothing to do with the outcome.

# %% [markdown]
# We have tipped the space over so that the column space is the floor. The first two sliders move your viewpoint; the other two move the fit, in both panels.

# %% tags=["explorer"]
explorers.drop_onto_the_plane()

# %% [markdown] tags=["notes"] minutes=5
# Walk round first, so that everyone sees the depth. Set the intercept to 2 and the slope to 1, and read out the angles. Then look down from 90°: y covers its shadow. From 0° the floor is a line and the residual stands upright.

# %% [markdown]
# **Try these.**
#
# 1. Walk round the scene. Then set the intercept to 2 and the slope to 1, the solution we found. Where is $\hat y$, and what are the four angles?
# 2. Keep that fit and look down from 90°, then from 0°. What becomes of $e$?
# 3. Set the intercept to 4 and the slope to −0.5. One angle is 90°. Which normal equation holds, and what do the residuals add up to?
#
# <details><summary>What you should find</summary>
#
# 1. It is directly below the tip of $y$, with RSS 14. The residual is at 90° to both columns and to $\hat y$, but at 59° to $y$.
# 2. From above it shrinks to a dot, and $y$ covers $\hat y$: the fit is the shadow of $y$ at noon. From the side it stands upright on the floor.
# 3. The first, which belongs to the ones: the residuals $(0, -3.5, 3.5)$ add up to zero. One right angle is not enough, for RSS is 24.5.
#
# </details>

# %% tags=["reveal"]
predictions.right_angle_to_what.reveal()

# %% [markdown] tags=["notes"] minutes=1
# This is why residuals are plotted against fitted values: against y they slope upwards even when the model is right.

# %% [markdown]
# The nearest point of a floor is straight down. That point, $\hat y$, is the **projection** of $y$ onto the column space. Two arrows are at right angles, or **orthogonal**, exactly when their dot product is zero. So "the residual is at right angles to every column" reads
#
# $$X^\top e = 0,$$
#
# and these are the normal equations, with no calculus at all. *Normal* is an old word for perpendicular; it has nothing to do with the normal curve. We cannot draw the cars' 392 dimensions, but the arithmetic is the same, and so is Pythagoras's theorem.

# %%
fitted = X @ beta
e = y - fitted
print(f"e·ones = {e.sum():z.3f}    e·x = {e @ x:z.3f}    e·ŷ = {e @ fitted:z.3f}")
print(f"‖ŷ‖² + ‖e‖² = {fitted @ fitted:.0f} + {e @ e:.0f}    ‖y‖² = {y @ y:.0f}")

# %% [markdown]
# Least squares forces these zeros on any data. They hold here although we know that the cars follow a curve, so they are no evidence that a model is right.

# %% [markdown] exercise="without_the_ones"
# You fit $\hat y = \beta x$ by least squares, with no intercept. What must be true of the residuals?

# %% [markdown] exercise="shadow_on_columns"
# The function below should return the fitted values: the projection of `y` onto the column space of `X`. Its author tested it with a column of ones and $x = (-1, 0, 1)$, and it was right. With $x = (0, 1, 3)$ it is wrong. Work out why the test passed, then mend the function.


# %% starter="shadow_on_columns"
def shadow_on_columns(X, y):
    """The projection of y onto the column space of X."""
    shadow = np.zeros(len(y))
    for column in X.T:  # the rows of X.T are the columns of X
        shadow += column * (column @ y) / (column @ column)
    return shadow


# %% exercise="shadow_on_columns"
def shadow_on_columns(X, y):
    """The projection of y onto the column space of X."""
    return X @ np.linalg.solve(X.T @ X, X.T @ y)


# %% [markdown]
# ### The matrix that puts the hat on
#
# When $X^\top X$ has an inverse, put the solution into $\hat y = X\hat\beta$, and the whole business of fitting becomes one multiplication by the $n \times n$ **hat matrix**:
#
# $$\hat y = Hy, \qquad H = X(X^\top X)^{-1}X^\top.$$
#
# Each fitted value is a weighted sum of the outcomes, with weights that depend on $X$ alone. We can uncover them by experiment. $H$ times $(1, 0, 0)$ is the first column of $H$, so fitting those outcomes reveals that column, and likewise for the others.

# %%
trials = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
H = np.column_stack([X3 @ np.linalg.lstsq(X3, outcomes)[0] for outcomes in trials])
print(H.round(3))
print("Hy =", (H @ y3).round(3), "  HHy =", (H @ H @ y3).round(3))
print(f"the diagonal adds up to {H.diagonal().sum():.3f}")

# %% [markdown]
# $H$ is **symmetric**, meaning $H^\top = H$, and $HH = H$: the shadow of a shadow is itself. Its diagonal entry $h_i$ is the **leverage** of observation $i$, which says how far $\hat y_i$ moves when $y_i$ moves by 1. The lonely point at $x = 3$ has leverage 0.93, so the line follows it almost wherever it goes. The leverages add up to $p$, here 2. Lesson 09 uses them to find the cars that can pull a fit about.

# %% [markdown] tags=["slide"]
# ## Least squares is a projection
#
# $$X^\top e = 0 \qquad\qquad \hat y = Hy \qquad\qquad H = X(X^\top X)^{-1}X^\top$$
#
# - *Normal* means perpendicular
# - With a column of ones, the residuals add up to zero
# - $HH = H$: the shadow of a shadow is itself
# - The diagonal of $H$ holds the **leverages** $h_i$, which add up to $p$

# %% [markdown] tags=["notes"] minutes=4
# A zero dot product is a right angle, so the picture gives the equations without calculus. Ask which of the three points has most pull: the leverages are 0.71, 0.36 and 0.93. Expect "the residuals add up to zero, so the model is good": they do for any data.

# %% [markdown] exercise="build_hat_matrix"
# Write `build_hat_matrix(X)`, which returns the $n \times n$ matrix $H$ that turns any outcomes into their fitted values. Use a formula rather than $n$ separate fits.


# %% exercise="build_hat_matrix"
def build_hat_matrix(X):
    """The matrix H for which H @ y is the least-squares fit."""
    return X @ np.linalg.solve(X.T @ X, X.T)


# %% [markdown]
# ## 5. Is there only one answer?
#
# A floor has only one point nearest to $y$. But the coefficients are the *route* to that point, and the route depends on the columns that you must travel along.

# %% tags=["predict"]
predictions.nearly_twins.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect A: it seems only fair that twins should share.

# %% [markdown]
# Here are two columns of length 1, seen from above. The outcome $y = (2, 1, 1)$ hovers one unit over the large dot. The dashed path is the route to that dot, and the star on the right marks its two coefficients.

# %% tags=["explorer"]
explorers.columns_close_in()

# %% [markdown] tags=["notes"] minutes=4
# Go to 90°, then close the angle while the class watches the large dot stand still. At 10° move y a little and watch the coefficients swing. At 0° the floor collapses to a line, and a whole line of coefficients ties for best.

# %% [markdown]
# **Try these.**
#
# 1. Go from 90° down to 10°. What happens to the fit, and to the coefficients?
# 2. At 90°, lower the second entry of $y$ from 1 to 0.5. Then do the same at 10°.
# 3. Put that entry back to 1 and set the angle to 0°. Which coefficients are best now?
#
# <details><summary>What you should find</summary>
#
# 1. The fit and its RSS stay put. The coefficients go from 2 and 1 to −3.67 and 5.76, and the disc of nearly-as-good pairs stretches into a long valley.
# 2. At 90° one coefficient moves by 0.5. At 10° both move by nearly 3. Similar columns magnify a small change in the data.
# 3. Any pair that adds up to 2, such as (1, 1) or (100, −98). The floor has collapsed to a line, so the fit is worse, but all those pairs give the *same* fit.
#
# </details>

# %% tags=["reveal"]
predictions.nearly_twins.reveal()

# %% [markdown] tags=["notes"] minutes=1
# A model can predict well while its separate coefficients mean very little.

# %% [markdown]
# When is the best route unique? Section 2 showed that a step $d$ away from $\hat\beta$ costs $\|Xd\|^2$, so it is free only if $Xd = 0$: some multiples of the columns cancel exactly. Such columns are **linearly dependent**. If no step but $d = 0$ is free, $X$ has **full column rank**. (The **rank** is the number of dimensions of the column space, and full means $p$. That needs at least $p$ rows.)
#
# - With full column rank, $X^\top X$ has an inverse and $\hat\beta$ is unique.
# - Without it, the normal equations have infinitely many solutions, all with the same fitted values.
#
# Try it on the cars, with weight in both pounds and kilograms. Rounding to whole kilograms makes the columns differ by a hair.

# %%
pounds = cars["weight"].to_numpy()
kilograms = pounds * 0.45359237
exact = np.column_stack([np.ones(len(y)), pounds, kilograms])
rounded = np.column_stack([np.ones(len(y)), pounds, kilograms.round()])
print(f"rank: exact {np.linalg.matrix_rank(exact)}, rounded {np.linalg.matrix_rank(rounded)}")
for name, columns in [("pounds alone", rounded[:, :2]), ("with rounded kg", rounded)]:
    b = np.linalg.lstsq(columns, y)[0]
    print(f"{name:16} slopes {b[1:].round(4)!s:18} RSS {np.sum((y - columns @ b) ** 2):.0f}")

# %% [markdown]
# The exact copy adds no dimension: three columns, rank 2. The rounded copy gives a unique answer, and a silly one. The slope of pounds has doubled and that of kilograms is positive, as if it mattered which unit a car is heavy in. Yet RSS has hardly moved. Do not count on `solve` to warn you of either case: the computer's own rounding can hide an exact dependence.

# %% [markdown] exercise="which_lacks_rank"
# You have a year of daily readings. Each of these designs has a column of ones and the two columns named. For which one are the least-squares coefficients **not** unique?

# %% [markdown] tags=["slide"]
# ## Unique, if no column is redundant
#
# A step $d$ costs $\|Xd\|^2$, so it is free only if $Xd = 0$.
#
# - **Full column rank**: no free step, and $\hat\beta = (X^\top X)^{-1}X^\top y$
# - **Dependent columns**: many solutions, one $\hat y$
# - **Nearly dependent**: one solution, but a touchy one

# %% [markdown] tags=["notes"] minutes=3
# Ask about °C with °F beside an intercept (dependent), then x with its square (not). Expect "no inverse means no solution": there are too many, not too few.

# %% [markdown]
# ## Recap
#
# - The gradient of RSS is $-2X^\top(y - X\beta)$. Setting it to zero gives the normal equations, $X^\top X\beta = X^\top y$, and every solution is a minimum.
# - With full column rank there is just one, $\hat\beta = (X^\top X)^{-1}X^\top y$. For a line it is lesson 02's.
# - The fit is the projection of $y$ onto the column space, so the residuals are orthogonal to every column.
# - Nearly dependent columns make the coefficients touchy, even when the fit is steady.
#
# None of this assumed anything about how the data arose. Next we solve for all nine coefficients, and ask what they mean.
#
# | Notation | Meaning |
# |:--|:--|
# | $\partial\,\mathrm{RSS}/\partial\beta_j$, $\nabla\,\mathrm{RSS}$ | a partial derivative, and the vector of all of them |
# | $X^\top$, $A^{-1}$ | transpose and inverse |
# | $u^\top v$, $\lVert v\rVert^2$ | dot product and squared length |
# | $H$, $h_i$ | the hat matrix, and the leverages on its diagonal |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Gradient zero: $X^\top X\beta = X^\top y$
# - Residual at right angles to the columns: the same equations
# - Every solution is a minimum; full column rank makes it unique
# - Similar columns make touchy coefficients

# %% [markdown] tags=["notes"] minutes=1
# Exit question: if X is only a column of ones, what do the normal equations say? nβ = Σy, so the fit is the mean of lesson 01.
