# %% [markdown] question="How much fuel economy goes with one more horsepower?"
# # 02 · The least-squares line
#
# Knowing nothing about a car, your best guess at its fuel economy was the mean, 23.4 mpg. Now someone opens the bonnet and tells you the engine's power. **How should your guess change, and how much better will it be?**
#
# By the end you will be able to
#
# - measure a straight-line association with the correlation $r$, and say what $r$ misses;
# - derive the best line, with no calculus;
# - spot three traps: regression to the mean, reading the line backwards, and extrapolation.
#
# You need one fact from [lesson 01](01_constant_model.ipynb): the constant with the least squared loss is the mean, and its mean squared loss is the variance. Allow about an hour.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.least_squares_line import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## How much fuel economy goes with one more horsepower?
#
# - 392 cars, 1970 to 1982
# - Knowing nothing, we guess the mean: 23.4 mpg
# - Now we are told the engine's power

# %% [markdown] tags=["notes"] minutes=2
# Ask for a guess for a 150 hp car and write a few on the board; the line will say 16.3. Recall why the mean was the best constant: we use that fact again today.

# %% [markdown]
# ## 1. One scale for everything
#
# Is 150 hp more unusual than 35 mpg? The units get in the way, so we remove them. A value in **standard units** says how many standard deviations (SDs) it lies above the mean:
#
# $$z_{x,i} = \frac{x_i - \bar x}{s_X}, \qquad s_X = \sqrt{\frac1n \sum_{i=1}^n (x_i - \bar x)^2}.$$
#
# Throughout, $x$ is the **covariate**, the thing we know (horsepower), and $y$ is the **outcome**, the thing we want to predict (mpg). Our SDs divide by $n$, as numpy's do. pandas divides by $n - 1$; we will see below when that matters.

# %%
x = cars["horsepower"].to_numpy()
y = cars["mpg"].to_numpy()
print(f"power:    mean {x.mean():5.1f} hp,  SD {x.std():4.1f} hp")
print(f"economy:  mean {y.mean():5.1f} mpg, SD {y.std():4.1f} mpg")

# %% [markdown]
# So 150 hp is $(150 - 104.5)/38.4 = 1.2$ SDs above its mean, and 35 mpg is $(35 - 23.4)/7.8 = 1.5$ SDs above its own: the thrifty car is further from average.

# %% [markdown] exercise="to_standard_units"
# Write `to_standard_units(values)`, which takes a numpy array and returns each entry as a number of SDs above the array's mean. The SD divides by $n$.


# %% exercise="to_standard_units"
def to_standard_units(values):
    """Each value as a number of SDs above the mean."""
    return (values - np.mean(values)) / np.std(values)


# %% [markdown]
# Converting both variables relabels the axes and leaves the cloud's shape alone. But now the point $(0, 0)$, the origin, is the average car, and the four quarters of the plot mean something.

# %% tags=["figure"]
figures.two_scales()

# %% [markdown] tags=["notes"] minutes=4
# Define standard units: subtract the mean, divide by the SD. Ask which quarters are crowded, and what sign the product of the two coordinates has there. Expect some to think that standardising makes data normal: the shape has not changed at all.

# %% [markdown]
# Multiply a car's two coordinates. The product is positive if the car is above average on both or below on both, and negative otherwise. Each car casts a vote, and those far from the origin vote loudest. The mean vote is **Pearson's correlation**:
#
# $$r = \frac1n \sum_{i=1}^n z_{x,i}\, z_{y,i}.$$
#
# It has no units and lies between $-1$ and $1$, reaching those ends only when the points lie exactly on a line (section 3 shows why). Most cars vote negative, and numpy's built-in agrees:

# %%
r = np.corrcoef(x, y)[0, 1]  # entry [0, 1] of a 2 × 2 table of correlations
print(f"r = {r:.4f}")

# %% [markdown] exercise="pearson_r"
# Write `pearson_r(x, y)` from the definition: the mean product of the two arrays in standard units.


# %% exercise="pearson_r"
def pearson_r(x, y):
    """The correlation of two arrays of the same length."""
    z_x = (x - np.mean(x)) / np.std(x)
    z_y = (y - np.mean(y)) / np.std(y)
    return np.mean(z_x * z_y)


# %% [markdown] tags=["slide"]
# ## The correlation is the mean vote
#
# $$z_x = \frac{x - \bar x}{s_X} \qquad\qquad r = \frac1n \sum_i z_{x,i}\, z_{y,i}$$
#
# - No units, and between $-1$ and $1$
# - Power and fuel economy: $r = -0.78$

# %% [markdown] tags=["notes"] minutes=3
# Ask what r becomes if power is measured in kilowatts: nothing changes. Our SDs divide by n; pandas divides by n − 1. Before the next slide, have everyone sketch a scatter plot with r = 0.82.

# %% [markdown]
# One number cannot describe a whole cloud. Picture a scatter plot with $r = 0.82$, then look at four that the statistician Francis Anscombe built in 1973. They share their means, SDs and correlation, to two decimal places.

# %% tags=["figure"]
figures.anscombe()

# %% [markdown] tags=["notes"] minutes=3
# Ask who sketched anything but the first. In the fourth, cover the far point with a hand: no slope is left. Expect "high r means a line fits" and "r = 0 means unrelated"; draw a U to answer the second.

# %% [markdown]
# Only the first is what you pictured. The second is a curve, the third has one stray point, and in the fourth a single point makes the whole association. **Plot first, summarise second.**

# %% [markdown] exercise="what_r_says"
# Over one year, the correlation between a town's daily temperature and its daily electricity use is 0. What can you conclude?

# %% [markdown]
# ## 2. What makes a line good?
#
# A line predicts $\hat y_i = \beta_0 + \beta_1 x_i$, with **intercept** $\beta_0$ ("beta nought", its height at $x = 0$) and **slope** $\beta_1$. The prediction $\hat y_i$ is called a **fitted value**. The line's miss on car $i$ is the **residual** $e_i = y_i - \hat y_i$, positive when the car lies above the line. As in lesson 01, we square the misses. Their total is the **residual sum of squares**,
#
# $$\mathrm{RSS}(\beta_0, \beta_1) = \sum_{i=1}^n (y_i - \beta_0 - \beta_1 x_i)^2,$$
#
# which is $n$ times the empirical risk. The **least-squares line** makes it as small as it can be. Try to find that line by hand.

# %% [markdown] tags=["slide"]
# ## Score a line by its squared misses
#
# $$\hat y_i = \beta_0 + \beta_1 x_i \qquad\qquad e_i = y_i - \hat y_i$$
#
# $$\mathrm{RSS}(\beta_0, \beta_1) = \sum_i e_i^2$$
#
# The **least-squares line** has the smallest RSS.

# %% [markdown] tags=["notes"] minutes=3
# Residuals are vertical, because y is what we predict. Expect some to measure the shortest distance to the line; ask what units that distance would have.

# %% tags=["predict"]
predictions.steeper_line.ask()

# %% [markdown] tags=["notes"] minutes=2
# Take a show of hands. Many pick B, picturing a line that pivots at its middle.

# %% [markdown]
# We use just twelve of the cars, so that you can see every miss. On the left, each square's side is a residual, so RSS is their total area. On the right is a map of all possible lines: each contour joins lines of equal RSS, and the dot is yours.

# %% tags=["explorer"]
explorers.fit_by_hand()

# %% [markdown] tags=["notes"] minutes=6
# Move only the slope first, to settle the poll. Then let the class call out moves until RSS is within 10 of the least, and tick the box. Point out that fixing one slider at a time zigzags down the valley: we want a formula.

# %% [markdown]
# **Try these.**
#
# 1. Move only the slope, to −0.22. Where does the line pivot? Now rescue it with the intercept.
# 2. Get RSS within 10 of the least possible, then tick the box to see how close you came.
# 3. From there, find a clearly different line whose RSS is still under 300.
#
# <details><summary>What you should find</summary>
#
# 1. It pivots at 0 hp, where there are no cars, and sinks below them all. An intercept near 46 brings it back.
# 2. You probably went back and forth between the sliders, because the best value of each depends on the other.
# 3. Go along the valley: a steeper slope with a higher intercept, or the reverse. Such lines rock about the middle of the cloud, so the data pin down the line's height there much better than its intercept. Lesson 06 returns to this.
#
# </details>

# %% tags=["reveal"]
predictions.steeper_line.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Link the answer to the slant of the valley.

# %% [markdown] exercise="line_rss"
# Write `line_rss(x, y, intercept, slope)`, the residual sum of squares of the given line on the arrays `x` and `y`.


# %% exercise="line_rss"
def line_rss(x, y, intercept, slope):
    """The sum of the squared vertical misses of a line."""
    residuals = y - (intercept + slope * x)
    return np.sum(residuals**2)


# %% [markdown]
# ## 3. The best line, without searching
#
# The answer turns out to need only the two means, the two SDs and $r$. See if you can find the rule before we derive it.

# %% tags=["predict"]
predictions.two_sds_up.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect C: most people expect y to be as extreme as x. Let neighbours argue for a minute, and vote again.

# %% [markdown]
# The sliders set a cloud's correlation and SDs, and the line is fitted to whatever results. On the right the cloud is cut into five vertical strips, and a diamond marks the mean of each.

# %% tags=["explorer"]
explorers.shape_the_cloud()

# %% [markdown] tags=["notes"] minutes=6
# Set r to 0.5 and follow the diamonds. Double the SD of y, then the SD of x, asking each time what the slope will do. The right panel never moves: let the class state the formula. Expect "a steep line means a high correlation".

# %% [markdown]
# **Try these.**
#
# 1. Set $r$ to 0.5. Do the diamonds follow the dashed diagonal or the fitted line?
# 2. Halve the SD of $y$, then halve the SD of $x$. What happens to the slope each time? And to the right-hand panel?
# 3. Make a steep line with a weak correlation, and a nearly flat line with a perfect one.
#
# <details><summary>What you should find</summary>
#
# 1. The fitted line, whose slope in standard units is exactly $r$. The diagonal looks like the cloud's axis, but it overshoots the mean of the outer strips. (The means follow a line because this cloud is oval. In a curved cloud they would bend.)
# 2. The slope halves, then doubles back. The right-hand panel never changes.
# 3. With $r = 0.3$ and SDs of 0.5 and 3, the slope is 1.8. With $r = 1$ and SDs of 4 and 0.5, it is 0.125. The slope says how steep the line is; $r$ says how tightly the points follow it.
#
# </details>

# %% tags=["reveal"]
predictions.two_sds_up.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Name it now, regression to the mean, and promise to come back to it.

# %% [markdown]
# ### Why it is so
#
# **The intercept.** Fix any slope $\beta_1$. Then choosing $\beta_0$ is choosing the best constant for the numbers $y_i - \beta_1 x_i$, and lesson 01 says that is their mean: $\beta_0 = \bar y - \beta_1 \bar x$. So the best line passes through the point of means $(\bar x, \bar y)$.
#
# **The slope.** In standard units that point is the origin, so the line is $\hat z_y = b\,z_x$ for some $b$. Changing units multiplies every RSS by the same number, so the best line stays best. Expand its mean squared miss:
#
# $$\frac1n\sum_i (z_{y,i} - b\,z_{x,i})^2 \;=\; 1 - 2br + b^2 \;=\; (b - r)^2 + (1 - r^2).$$
#
# <details><summary>The expansion, step by step</summary>
#
# Each term is $z_{y,i}^2 - 2b\,z_{x,i}z_{y,i} + b^2 z_{x,i}^2$. Take the mean of each piece. The mean of $z_y^2$ is the variance of $z_y$, which is 1, and likewise for $z_x^2$. The mean of $z_x z_y$ is $r$ by definition. That leaves $1 - 2br + b^2$. Now add and subtract $r^2$, and recognise $b^2 - 2br + r^2$ as $(b - r)^2$.
#
# </details>
#
# A square is never negative, so the best $b$ is $r$, and it leaves a mean squared miss of $1 - r^2$. That cannot be negative either, which is why $r$ lies between $-1$ and $1$. Check the algebra on the cars by trying every $b$ on a fine grid:

# %%
z_x, z_y = (x - x.mean()) / x.std(), (y - y.mean()) / y.std()
candidates = np.linspace(-1, 1, 2001)
risks = [np.mean((z_y - b * z_x) ** 2) for b in candidates]
print(f"best b     {candidates[np.argmin(risks)]:6.3f}    r      {r:6.3f}")
print(f"its risk   {min(risks):6.3f}    1 − r² {1 - r**2:6.3f}")

# %% [markdown] tags=["slide"]
# ## In standard units, the best slope is $r$
#
# For any slope, the best intercept is a mean, so the line passes through $(\bar x, \bar y)$.
#
# $$\frac1n\sum_i (z_{y,i} - b\,z_{x,i})^2 = 1 - 2br + b^2 = (b - r)^2 + (1 - r^2)$$

# %% [markdown] tags=["notes"] minutes=5
# Expand the square on the board and ask for the mean of each piece. No calculus is needed. Two results come free: the smallest risk is 1 − r², and so r lies between −1 and 1.

# %% [markdown]
# Now put the units back. One SD of $x$ is $s_X$ horsepower, and it goes with $r$ SDs of $y$, which is $r\,s_Y$ mpg. Writing a hat on the best values,
#
# $$\boxed{\;\hat\beta_1 = r\,\frac{s_Y}{s_X}, \qquad \hat\beta_0 = \bar y - \hat\beta_1 \bar x.\;}$$
#
# Dividing by $n - 1$ in *both* SDs of this ratio changes nothing, because the factor cancels. If every $x$ is the same, then $s_X = 0$ and **the slope is undefined**: all lines through the point of means fit equally well. (If only $y$ is constant, $r$ is undefined but the best line is simply flat.)

# %%
slope = r * y.std() / x.std()
fitted = y.mean() + slope * (x - x.mean())
print(f"slope: {slope:.4f} mpg per hp")
print(f"a 150 hp car: {y.mean() + slope * (150 - x.mean()):.1f} mpg")

# %% [markdown] tags=["slide"]
# ## Put the units back
#
# $$\hat\beta_1 = r\,\frac{s_Y}{s_X} \qquad\qquad \hat\beta_0 = \bar y - \hat\beta_1 \bar x$$
#
# For the cars: $\;-0.778 \times 7.80 / 38.4 = -0.158$ mpg per hp, and $\hat\beta_0 = 39.9$ mpg.

# %% [markdown] tags=["notes"] minutes=3
# Expect s_X/s_Y: have them check the units. Ask what happens if every car has the same power. Compare the 150 hp guesses on the board with 16.3 mpg. The slope compares cars; it does not say what detuning an engine would do.

# %% [markdown]
# The line is $\widehat{\text{mpg}} = 39.94 - 0.158 \times \text{horsepower}$. Of two cars that differ by 10 hp, it predicts about 1.6 mpg less for the stronger. That *compares* cars. It does not say what would happen if you tuned your engine, for powerful cars also tend to be heavier and older. Lesson 05 takes that up.

# %% [markdown] exercise="fit_line"
# Write `fit_line(x, y)`, which returns the pair `(intercept, slope)` of the least-squares line for any two arrays that vary.


# %% exercise="fit_line"
def fit_line(x, y):
    """The least-squares line, as (intercept, slope)."""
    r = np.mean((x - x.mean()) * (y - y.mean())) / (x.std() * y.std())
    slope = r * y.std() / x.std()
    return y.mean() - slope * x.mean(), slope


# %% [markdown] exercise="covariance_slope"
# The **covariance** of $x$ and $y$ is the mean of $(x_i - \bar x)(y_i - \bar y)$, which equals $r\,s_X s_Y$. So the slope is also the covariance divided by the variance of $x$.
#
# The function below tries to use that, reading the covariance from the table that `np.cov` returns. On the cars it gives −0.1582 where it should give −0.1578, close enough to go unnoticed. Try it on two or three points whose slope you know, then mend it. You may write either part out from its definition.


# %% starter="covariance_slope"
def covariance_slope(x, y):
    """The least-squares slope, as covariance over variance."""
    return np.cov(x, y)[0, 1] / np.var(x)


# %% exercise="covariance_slope"
def covariance_slope(x, y):
    """The least-squares slope, as covariance over variance."""
    return np.cov(x, y, ddof=0)[0, 1] / np.var(x)


# %% [markdown]
# ## 4. How much did the line help?
#
# The rival is lesson 01's constant. Its sum of squared misses is the **total sum of squares**, $\mathrm{TSS} = \sum_i (y_i - \bar y)^2$, and the share of that which the line removes is
#
# $$R^2 = 1 - \frac{\mathrm{RSS}}{\mathrm{TSS}}.$$
#
# This $R^2$, read "R squared", is not the risk $R$ of lesson 01. But we have met the ratio already: in standard units the constant's mean squared miss is 1 and the line's is $1 - r^2$. So for the least-squares line, $R^2 = r^2$. Its residuals also average zero and are uncorrelated with $x$; if they were not, a shift or a tilt would improve the line.

# %%
e = y - fitted
print(f"mean residual {e.mean():z.6f}, correlation with x {np.corrcoef(e, x)[0, 1]:z.6f}")
print(f"typical miss: constant {y.std():.2f} mpg, line {e.std():.2f} mpg")
print(f"r² = {r**2:.3f}")

# %% [markdown]
# Horsepower removes 61% of the *squared* error. The typical miss (the root of the mean square) shrinks by less, from 7.8 to 4.9 mpg, because it is multiplied by $\sqrt{1 - r^2} = 0.63$.

# %% [markdown] tags=["slide"]
# ## How much did the line help?
#
# $$R^2 = 1 - \frac{\sum_i (y_i - \hat y_i)^2}{\sum_i (y_i - \bar y)^2} = r^2 = 0.61$$
#
# The typical miss falls from 7.8 to 4.9 mpg.

# %% [markdown] tags=["notes"] minutes=3
# R² compares the line with the constant. Expect "61% of the cars are on the line" and "the misses are 61% smaller": it is squared error that falls by 61%, and the typical miss by 37%.

# %% [markdown] exercise="share_explained"
# Write `share_explained(y, fitted)`, which returns $R^2 = 1 - \mathrm{RSS}/\mathrm{TSS}$. It should work for any array of predictions, not only those of a least-squares line.


# %% exercise="share_explained"
def share_explained(y, fitted):
    """R²: the share of the mean's squared error that the predictions remove."""
    rss = np.sum((y - fitted) ** 2)
    tss = np.sum((y - np.mean(y)) ** 2)
    return 1 - rss / tss


# %% [markdown]
# ## 5. Three traps
#
# ### Regression to the mean
#
# Since $\hat z_y = r\,z_x$ and $|r| \le 1$, the prediction is fewer SDs from its mean than the covariate is, unless the correlation is perfect. Francis Galton saw that very tall parents have children who are, on average, tall but less so. He called it *regression*, and the name stuck to the whole method. Nothing pulls anyone towards the mean: an extreme value is usually part substance and part luck, and the luck does not come along.

# %% [markdown] exercise="second_test"
# A depot measures the fuel economy of its whole fleet twice a year. The two readings usually have the same mean, the same SD and a correlation of 0.7. This year it tunes the 20 cars with the worst first readings, and their second readings are better on average. What does that show?

# %% [markdown] tags=["slide"]
# ## Regression to the mean
#
# $$\hat z_y = r\,z_x$$
#
# A depot tunes the 20 cars that tested worst. On a retest they do better.
#
# **Did the tune-up work?**

# %% [markdown] tags=["notes"] minutes=3
# We cannot tell: with r = 0.7 between tests, the line predicts −1.4 SDs for an untouched car that first read −2. Ask for a design that could tell (tune a random half). Expect "so everything drifts to the average": the spread of the whole fleet does not shrink.

# %% [markdown]
# ### Reading the line backwards
#
# Suppose you know a car's fuel economy and want to guess its power.

# %% tags=["predict"]
predictions.swap_the_roles.ask()

# %% [markdown] tags=["notes"] minutes=1
# Expect B: in algebra a line can be solved for either variable.

# %% tags=["figure"]
figures.two_lines()

# %% [markdown] tags=["notes"] minutes=2
# One line makes vertical misses small and the other horizontal ones. They agree only when r is 1 or −1.

# %% tags=["reveal"]
predictions.swap_the_roles.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Multiply r·s_Y/s_X by r·s_X/s_Y on the board.

# %% [markdown]
# There are two regression lines. The regression of $y$ **on** $x$ makes the vertical misses small and has slope $r\,s_Y/s_X$. The regression of $x$ on $y$ makes the horizontal misses small and has slope $r\,s_X/s_Y$, in hp per mpg. They are the same line only when $r = \pm 1$, so decide what you are predicting before you fit.

# %% [markdown] exercise="power_at_35_mpg"
# A car does 35 mpg. Using the columns `mpg` and `horsepower` of `cars`, what is the least-squares prediction of its horsepower?

# %% exercise="power_at_35_mpg"
economy, power = cars["mpg"], cars["horsepower"]
hp_per_mpg = economy.corr(power) * power.std() / economy.std()
power_at_35_mpg = power.mean() + hp_per_mpg * (35 - economy.mean())

# %% [markdown]
# ### Extrapolation
#
# To **extrapolate** is to predict beyond the range of the data, and the formula answers any question you put to it. Our cars have 46 to 230 hp; ask about 300 hp and it says $-7.4$ mpg. The intercept is an extrapolation too, for no car has 0 hp. A plot of the residuals shows that trouble starts even inside the data.

# %% tags=["figure"]
figures.beyond_the_data()

# %% [markdown] tags=["notes"] minutes=3
# Ask what −7.4 mpg at 300 hp would mean. Then the residuals: they average zero and are uncorrelated with power, yet they bend. Expect "R² is 0.61, so the line is right". Next time the line learns to bend.

# %% [markdown]
# The residuals are uncorrelated with power, as they must be, yet they plainly depend on it: the line is too low at both ends and too high in the middle. It is the best *line*, but the relationship is a curve. The next lesson shows how the same method fits one.
#
# ## Recap
#
# - $r$ is the mean product in standard units. It measures straight-line association and nothing else, so plot the data.
# - The least-squares line passes through $(\bar x, \bar y)$ with slope $r\,s_Y/s_X$, provided that $x$ varies.
# - It removes a share $R^2 = r^2$ of the constant model's squared error.
# - Its predictions regress to the mean, run in one direction only, and are not to be trusted beyond the data.
#
# | Notation | Meaning |
# |:--|:--|
# | $s_X$, $s_Y$ | standard deviations, dividing by $n$ |
# | $z_x$, $z_y$, $r$ | values in standard units, and their mean product |
# | $\hat\beta_0$, $\hat\beta_1$ | least-squares intercept and slope |
# | $\hat y_i$, $e_i = y_i - \hat y_i$ | fitted value and residual |
# | RSS, TSS, $R^2$ | squared misses of the line and of the mean, and $1 - \mathrm{RSS}/\mathrm{TSS}$ |

# %% [markdown] tags=["slide"]
# ## Recap
#
# - $r$ measures straight-line association: plot first
# - The line passes through $(\bar x, \bar y)$ with slope $r\,s_Y/s_X$
# - It removes $R^2 = r^2$ of the squared error
# - It regresses to the mean, runs one way, and stops where the data stop

# %% [markdown] tags=["notes"] minutes=1
# Exit question: with r = 0.5, s_X = 2 and s_Y = 8, what is the slope? It is 2.
