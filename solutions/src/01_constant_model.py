# %% [markdown] question="What is the best guess when you know nothing?"
# # 01 · The constant model
#
# A car stands under a dust sheet. You may not lift the sheet, and you must name one number: how many miles the car goes on a gallon of fuel. You will be fined for your error. **What is your best guess?**
#
# It sounds too small a question to start a course with. But two people can give different answers and both be provably right, and the reason why is the idea behind every model to come. By the end you will be able to
#
# - say what "best" means, and prove which guess earns the name;
# - catch a model that is marking its own homework;
# - say what regression is trying to find.
#
# You need a little Python and school algebra. Allow about an hour.
#
# **To begin,** click the grey cell below and press **Shift+Enter**. That runs it and moves on. Run every code cell in order, and change whatever you like. When you come back another day, run them again from the top.

# %% tags=["setup"]
import numpy as np

import linreg_helpers as lr
from linreg_helpers.topics.constant_model import exercises, explorers, figures, predictions

cars = lr.load("mpg")

# %% [markdown] tags=["slide"]
# ## What is the best guess when you know nothing?
#
# - A car from 1970 to 1982 stands under a dust sheet
# - Name one number: its miles per gallon (mpg)
# - You will be fined for your error

# %% [markdown] tags=["notes"] minutes=2
# Collect five guesses on the board. If someone asks how the fine is worked out, praise the question and hold it: it is the whole lecture.

# %% [markdown]
# ## 1. Meet the cars
#
# You do have something to go on: records of 392 other cars of its time, 1970 to 1982. (They are the UCI *Auto MPG* data, less 6 of the 398 cars whose horsepower is unknown.) Each row is one model of car in one year. The column `mpg` is its **fuel economy** in miles per US gallon, so higher is thriftier.

# %%
cars.head()

# %% [markdown]
# `cars["mpg"]` picks out one column, and `.to_numpy()` turns it into a numpy **array**, a list of numbers that does arithmetic. The thing we want to predict is called the **outcome**. We write its values as $y_1, \dots, y_n$, where $n$ is the number of cars.

# %%
y = cars["mpg"].to_numpy()
print(f"n = {len(y)} cars; the first three do {y[:3]} mpg, and the thirstiest {y.min()}")

# %% [markdown]
# **Exercises check themselves.** Replace the `...` with your answer and run the cell. Try a wrong answer too: the check knows the usual slips and will tell you which you made. If you are stuck, add a cell with the **+** button and run
#
# - `exercises.thrift_ratio.hint()` for a nudge, and again for another;
# - `exercises.thrift_ratio.solution()` for a full answer.
#
# Each exercise has its own name in place of `thrift_ratio`. You can skip any of them and the lesson still runs.

# %% [markdown] exercise="thrift_ratio"
# On one gallon, how many times as far does the thriftiest car in `cars` go as the thirstiest?

# %% exercise="thrift_ratio"
thrift_ratio = cars["mpg"].max() / cars["mpg"].min()

# %% tags=["figure"]
figures.all_the_cars()

# %% [markdown] tags=["notes"] minutes=3
# Let the class revise their guesses. Expect three camps: the tallest stack, the middle car and the mean. Ask each camp why the others are wrong; nobody can say until the fine is known.

# %% [markdown]
# The car under the sheet is not among these dots. It belongs to the **population**: all the cars that we would like to say something about. The dots are a **sample**, the part that we have seen. We treat them as drawn at random from the population. That is an assumption, and a generous one here; it certainly tells us nothing about cars built today.
#
# ## 2. What does a miss cost?
#
# A **model** is a rule for making predictions. Ours is the simplest there is, the **constant model**: guess the same number $c$ for every car. A number that we are free to tune, like $c$, is a **parameter**.
#
# If the car does $y$ mpg, we miss by $y - c$. A **loss** says what that miss costs. The usual choice is **squared loss**, $(y - c)^2$: too high is as bad as too low, and twice the miss costs four times as much. numpy works on every entry of an array at once, and `np.sum` or `np.mean` then boils the array down to one number.

# %%
misses = y[:3] - 17  # guess 17 mpg for each of the first three cars
print("misses", misses)
print("losses", misses**2)

# %% [markdown]
# One car can be lucky, so we judge a guess by its average loss over the whole population. That is its **risk**:
#
# $$R(c) = E\big[(Y - c)^2\big].$$
#
# Capital $Y$ is the mpg of a car picked at random, and $E[\ldots]$, the **expected value**, means "the average over the population". We cannot work out the risk, for we have not seen the population. So we average over the sample instead, and call that the **empirical risk**:
#
# $$\hat R(c) = \frac1n \sum_{i=1}^n (y_i - c)^2.$$
#
# The sign $\sum$ says "add up, for car $i = 1$ to car $n$". A hat marks an **estimate**: something worked out from the sample, to stand in for what we cannot see.

# %% [markdown] tags=["slide"]
# ## Score a guess $c$
#
# **Loss**, on one car: $\;(y - c)^2$
#
# **Risk**, averaged over the population, which we cannot see: $\;R(c) = E\big[(Y - c)^2\big]$
#
# **Empirical risk**, averaged over our sample: $\;\hat R(c) = \frac1n \sum_i (y_i - c)^2$

# %% [markdown] tags=["notes"] minutes=5
# Ask what the population is here, and whether today's cars belong to it. Score a guess of 17 on cars of 18, 15 and 18 mpg: the risk is 2. Expect "risk" to be heard as a probability; it is an average fine. Ask why we do not simply average the misses.

# %% [markdown] exercise="constant_risk"
# Write `constant_risk(y, guess)`, the empirical risk under squared loss of guessing the number `guess` for every entry of the numpy array `y`.


# %% exercise="constant_risk"
def constant_risk(y, guess):
    """The mean squared loss of one guess."""
    return np.mean((y - guess) ** 2)


# %% [markdown]
# Before each experiment you will be asked to **predict** the result. Run the cell and click an answer. Nobody marks it, and being surprised is the quickest way to learn.

# %% tags=["predict"]
predictions.one_mpg_off.ask()

# %% [markdown] tags=["notes"] minutes=2
# Take a show of hands. Expect C, from adding 1 to the typical miss and squaring.

# %% [markdown]
# Now test it in an **explorer**. The left panel shades your miss on every car. The right panel plots the empirical risk of every guess, a curve shaped like a bowl. Drag the slider, or click its handle and use the arrow keys. The sentence under the picture gives the numbers.

# %% tags=["explorer"]
explorers.slide_the_guess()

# %% [markdown] tags=["notes"] minutes=5
# Score the guesses on the board. Hunt for the bottom, and point out that the signed misses average zero there. Step 1 mpg away, then 10: the risk rises by about 1, then about 100. Expect some to think that the best guess has zero risk.

# %% [markdown]
# **Try these**, then click the line below them to compare.
#
# 1. Find the guess with the lowest risk. What is the average miss there?
# 2. Go 1 mpg above it, then 10 mpg above. How much risk does each add?
# 3. Why can no guess bring the risk down to zero?
#
# <details><summary>What you should find</summary>
#
# 1. About 23.4 mpg, with risk 60.8. The average miss is zero: the shaded areas on the two sides balance.
# 2. About 1, then about 100. The extra risk is the square of your distance from the best guess.
# 3. The cars differ from each other, and one number cannot match them all. To do better we shall need to know something about the car.
#
# </details>

# %% tags=["reveal"]
predictions.one_mpg_off.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Ask for the rule: the extra risk is the squared distance from the best guess. We prove it next.

# %% [markdown] exercise="best_candidate"
# Write `best_candidate(y, guesses)`. It tries each number in the array `guesses` as a constant guess for the array `y`, and returns the guess whose empirical risk under squared loss is lowest. You may find `np.argmin` useful: it gives the position of the smallest entry in a list.


# %% exercise="best_candidate"
def best_candidate(y, guesses):
    """The entry of guesses with the least mean squared loss on y."""
    risks = [np.mean((y - guess) ** 2) for guess in guesses]
    return guesses[np.argmin(risks)]


# %% [markdown]
# ## 3. The best guess, without searching
#
# Choosing the parameter with the least empirical risk is called **fitting** the model. Here algebra can do it for us. Write $\bar y$ ("y bar") for the mean of the sample. Then, for every $c$,
#
# $$\hat R(c) \;=\; \underbrace{\frac1n\sum_i (y_i - \bar y)^2}_{\text{the cars differ}} \;+\; \underbrace{(\bar y - c)^2}_{\text{your guess is off}}.$$
#
# <details><summary>Why, in three steps</summary>
#
# 1. Split each miss at the mean: $y_i - c = (y_i - \bar y) + (\bar y - c)$.
# 2. Square it: $(y_i - \bar y)^2 + 2(y_i - \bar y)(\bar y - c) + (\bar y - c)^2$.
# 3. Average over the cars. The last piece is the same for all of them. The middle piece vanishes, because $y_i - \bar y$ averages $\bar y - \bar y = 0$.
#
# </details>
#
# You cannot change the first term. The second is a square, so the best you can do is make it zero. **Under squared loss the best constant is the mean**, $\hat c = \bar y$.
#
# The empirical risk left over is called the **variance**, $s_Y^2$. Its root $s_Y$ is the **standard deviation** (SD), a typical miss in plain mpg. (It is not the average size of a miss: squaring gives the large ones more say.) Check the algebra on a guess of 30:

# %%
print(f"mean {y.mean():.2f} mpg, variance {y.var():.2f} mpg², SD {y.std():.2f} mpg")
print(f"risk of 30, car by car:    {np.mean((y - 30) ** 2):.2f}")
print(f"variance + (mean − 30)²:   {y.var() + (y.mean() - 30) ** 2:.2f}")

# %% [markdown] tags=["slide"]
# ## Squared loss picks the mean
#
# $$\hat R(c) = \frac1n\sum_i (y_i - \bar y)^2 + (\bar y - c)^2$$
#
# - The best constant is the **mean**: 23.4 mpg
# - Its empirical risk is the **variance**: 60.8 mpg²
# - The root of that is the **SD**, a typical miss: 7.8 mpg

# %% [markdown] tags=["notes"] minutes=5
# Split the miss at the mean, square, and ask why the middle term averages zero. No calculus is needed. The mean and variance are old friends with a new meaning: the best guess, and its score. Our variance divides by n.

# %% [markdown]
# ## 4. Change the fine, change the answer
#
# Squaring was our choice. A friend prefers **absolute loss**, $|y - c|$, the size of the miss without its sign: twice the miss costs only twice as much.

# %% [markdown] exercise="mean_absolute_loss"
# This function should give the empirical risk under absolute loss. Yet it claims that guessing the mean has no risk at all. Try it on two values, then mend it.


# %% starter="mean_absolute_loss"
def mean_absolute_loss(y, guess):
    """The empirical risk of one guess under absolute loss."""
    return np.abs(np.mean(y - guess))


# %% exercise="mean_absolute_loss"
def mean_absolute_loss(y, guess):
    """The empirical risk of one guess under absolute loss."""
    return np.mean(np.abs(y - guess))


# %% [markdown]
# To see whether the choice of loss matters, we take just nine cars and spoil one of them. A value far from the rest is called an **outlier**.

# %% [markdown] tags=["slide"]
# ## Change the fine
#
# **Squared loss**, $(y - c)^2$: twice the miss costs four times as much
#
# **Absolute loss**, $|y - c|$: twice the miss costs twice as much
#
# Does the best guess change?

# %% [markdown] tags=["notes"] minutes=1
# Ask for a real cost of each kind. Fuel for a detour grows in step with the distance.

# %% tags=["predict"]
predictions.the_typo.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect B: a gentler loss should mean a gentler pull.

# %% tags=["explorer"]
explorers.move_an_outlier()

# %% [markdown] tags=["notes"] minutes=4
# Go from 38 to 100 and watch the two dots. Have the class count the cars on each side of the dashed line. Then drag down to 2: it shifts by one car, and no further.

# %% [markdown]
# **Try these.**
#
# 1. Slide from the true value, 38, to 83 and on to 100. Which best guess follows?
# 2. Count the cars on each side of the dashed line in the top panel. What is this guess usually called?
# 3. Can you make the dashed line move at all?
#
# <details><summary>What you should find</summary>
#
# 1. Only the one for squared loss, the mean. It gains 1 mpg for every 9 that you add, without limit.
# 2. Four on each side. It is the middle value, the **median**.
# 3. Only by dragging the ninth car across it. Then another car is in the middle, and the line steps from 21.5 to 21.0 and stays there.
#
# </details>

# %% tags=["reveal"]
predictions.the_typo.reveal()

# %% [markdown] tags=["notes"] minutes=1
# The typo makes every guess score worse, but leaves the winner alone.

# %% [markdown]
# Think of a tug of war. Nudge your guess up by a tiny step. The absolute loss of each car above it falls by that step, and the loss of each car below it rises by the same step, *however far away the car is*. So it pays to move towards the side with more cars, until the sides are equal. **Under absolute loss the best constant is the median**, the middle value. (With an even number of cars, anything between the middle two ties.)
#
# So you and your friend are both right, each by your own fine:

# %%
for name, guess in [("mean", y.mean()), ("median", np.median(y))]:
    squared, absolute = np.mean((y - guess) ** 2), np.mean(np.abs(y - guess))
    print(f"{name:6} {guess:.2f}:  squared risk {squared:.2f},  absolute risk {absolute:.2f}")

# %% [markdown] tags=["slide"]
# ## Absolute loss picks the median
#
# Each car pulls equally hard, however far away it is. The sides balance at the middle car.
#
# | Guess | Mean squared loss | Mean absolute loss |
# |:--|--:|--:|
# | mean, 23.45 | **60.76** | 6.55 |
# | median, 22.75 | 61.25 | **6.52** |

# %% [markdown] tags=["notes"] minutes=3
# Act out the tug of war with five students in a row. Expect "so the median is better": each wins by its own loss. We keep squared loss for its simple algebra, and must watch for outliers.

# %% [markdown]
# From here on we use squared loss, because it gives exact formulas even for large models. You have seen its price: one wild value can drag the answer.

# %% [markdown] exercise="where_to_park"
# Five houses stand at 1, 2, 3, 4 and 40 km along a straight road. One person from each will visit a mobile library. Where should it park to make their total distance least?

# %% [markdown]
# ## 5. Marking your own homework
#
# We used the sample twice: once to choose the guess, and again to score it. That score is the **resubstitution estimate** of the risk, because the same cars are substituted back in. Can we trust it?
#
# To find out, pretend that our 392 cars are the whole population, so that for once we know the true risk. Then draw small samples from them, putting each car back before drawing the next.

# %% [markdown] tags=["slide"]
# ## Marking your own homework
#
# The **resubstitution estimate** scores a model on the data that chose it.
#
# To test it, pretend that the 392 cars are the population, and draw small samples.

# %% [markdown] tags=["notes"] minutes=1
# Stress the pretence: in real life we never see the population's curve.

# %% tags=["predict"]
predictions.own_score.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect A, since the sample is random, and C from those who suspect a little flattery.

# %% [markdown]
# On the left is one sample. The guess sits at the bottom of the sample's own bowl, at the orange dot, and the black square is the same guess's true risk. The bars on the right average those two heights over many samples.

# %% tags=["explorer"]
explorers.mark_your_own_work()

# %% [markdown] tags=["notes"] minutes=4
# Set n to 3 to settle the poll. Press New sample several times: the orange bowl jumps about, and the guess is always at its bottom. One sample can go either way, so read the bars. Go to n = 1, a perfect score for a poor guess, and then to 100.

# %% [markdown]
# **Try these.**
#
# 1. Set $n$ to 3 and read the bars. Then press **New sample** several times. Is the orange dot always below the black square?
# 2. Set $n$ to 1. How good does the guess look, and how good is it?
# 3. Raise $n$ to 100. What happens to the two bowls, and to the two bars?
#
# <details><summary>What you should find</summary>
#
# 1. The bars stand at about 40 and 80. The dot is usually lower, but not always: a sample can happen to be widely spread. The bars show what happens on average.
# 2. It looks perfect, for the guess *is* the one car. Its true risk averages about 120, twice that of the best constant.
# 3. The bowls nearly coincide, and both bars close in on 60.8. With plenty of data for each parameter, the empirical risk is a good stand-in for the risk.
#
# </details>

# %% tags=["reveal"]
predictions.own_score.reveal()

# %% [markdown] tags=["notes"] minutes=1
# On average the two scores are (n − 1)/n and (n + 1)/n of the population's variance. Lesson 10 builds on this gap.

# %% [markdown]
# **On average, a model looks better on the data that chose it than it really is.** With one parameter and 392 cars the flattery is only about half a per cent. With many parameters it can be enormous, as lesson 10 shows. The cure is to score the model on cars that it has not seen.

# %% [markdown] exercise="fresh_car_risk"
# Write `fresh_car_risk(seen, unseen)`, for two arrays of outcomes. It fits the constant model to `seen` under squared loss, and returns that guess's mean squared loss on `unseen`.


# %% exercise="fresh_car_risk"
def fresh_car_risk(seen, unseen):
    """Choose the best constant on one sample, and score it on another."""
    guess = np.mean(seen)
    return np.mean((unseen - guess) ** 2)


# %% [markdown]
# ## 6. Lift a corner of the sheet
#
# Now you are allowed a clue: the car was made in Japan. A clue is called a **covariate**, and written $X$. You need no new theory to use it. Set aside the cars that do not match, and among the rest the best guess is again the mean. A comparison in square brackets keeps the entries where it is true:

# %%
origin = cars["origin"].to_numpy()
japanese = y[origin == "japan"]
print(f"{len(japanese)} Japanese cars, with mean {japanese.mean():.1f} mpg")

# %% [markdown]
# Do that in the population for every value $x$ that the clue might take, and you have the **regression function**
#
# $$f(x) = E[\,Y \mid X = x\,],$$
#
# read as "the mean of $Y$ among those whose $X$ is $x$". It is the best guess within every group, so under squared loss no rule that uses the same clue has a lower risk. **Regression is the craft of estimating this function from a sample.**

# %% [markdown] tags=["slide"]
# ## With a clue, take the mean of the cars that match
#
# $$f(x) = E[\,Y \mid X = x\,]$$
#
# - Made in Japan? Guess 30.5 mpg, not 23.4
# - Under squared loss, no rule with the same clue beats this **regression function**
# - But what if no car in the sample matches?

# %% [markdown] tags=["notes"] minutes=3
# It is the same theorem, used once for each group. Expect f to be taken for a straight line, or for an exact law; it is an average, of any shape. No car here has 101 hp: ask what they would guess for one.

# %% [markdown] exercise="cylinder_risk"
# For each car in `cars`, guess the mean `mpg` of all the cars with its number of `cylinders`. What is the empirical risk of this rule under squared loss? One way is to loop over the cars and collect their squared misses in a list.

# %% exercise="cylinder_risk"
cylinders, economy = cars["cylinders"].to_numpy(), cars["mpg"].to_numpy()
group_means = np.array([economy[cylinders == value].mean() for value in cylinders])
cylinder_risk = np.mean((economy - group_means) ** 2)

# %% [markdown]
# Try engine power as the clue, and matching breaks down. No car here has exactly 101 horsepower (hp), and 35 other values belong to a single car each. We must borrow from similar cars, and that means assuming something about the shape of $f$. There is a ladder of choices.

# %% tags=["figure"]
figures.ladder()

# %% [markdown] tags=["notes"] minutes=3
# From left to right: one parameter, two, three, and no fixed formula (non-parametric). Ask which they would trust for a new car. Expect the last, for its score; ask which kind of score that is, and whether they believe the wiggles.

# %% [markdown]
# | Rung | It assumes that $f$ is | Parameters | Lesson |
# |:--|:--|:--|:--|
# | Constant | flat | 1 | this one |
# | Line | straight | 2 | 02 |
# | Parabola, and other *linear models* | a mix of shapes that you choose | a few | 03 to 09 |
# | Local mean, here of the 15 or so nearest cars | similar for similar cars | no fixed number: **non-parametric** | 10 |
#
# Each rung assumes less, and needs more data to do its job. The scores fall as we climb, but they are resubstitution scores. Do you believe every wiggle in the last panel?

# %% [markdown] exercise="mean_nearby"
# Build a non-parametric model of your own. The arrays `x` and `y` have one entry per car. Write `mean_nearby(x, y, value, width)`, the mean of `y` over the cars whose `x` is no further than `width` from `value`, on either side. There is at least one such car.


# %% exercise="mean_nearby"
def mean_nearby(x, y, value, width):
    """The mean of y among the entries whose x is at most width from value."""
    return np.mean(y[np.abs(x - value) <= width])


# %% [markdown] exercise="lookup_by_name"
# Someone predicts each car's mpg by the mean of the cars with exactly the same name. Their sample has 392 cars and 301 names. On it, their empirical risk is 2.0 mpg², against 60.8 for the constant. What does that score show?

# %% [markdown]
# ## Recap
#
# You have been through the whole recipe of this course: **choose a model, choose a loss, minimise the empirical risk, then ask how far to trust the result.**
#
# - Squared loss picks the mean, and the mean's empirical risk is the variance.
# - Absolute loss picks the median, which one outlier cannot drag far.
# - Scoring a model on the data that chose it flatters it, on average.
# - With a covariate, the best guess under squared loss is the regression function.
#
# | Notation | Meaning |
# |:--|:--|
# | $y_1, \dots, y_n$ | the outcomes in a sample of size $n$ |
# | $R(c)$, $\hat R(c)$ | risk and empirical risk: mean loss on the population and on the sample |
# | $\bar y$, $s_Y^2$, $s_Y$ | mean, variance and SD, all dividing by $n$ |
# | $E[Y \mid X = x]$ | the regression function |
#
# Each check has noted your progress. Run `lr.progress()` in a cell to see what you have solved and what comes next.
#
# So say 23.4 mpg, and expect to miss by about 8. In the next lesson someone opens the bonnet, and one straight line removes more than half of your fine.

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Choose a model, choose a loss, minimise the empirical risk
# - Squared loss picks the mean; absolute loss picks the median
# - A model flatters itself on its own data
# - Regression estimates $E[Y \mid X = x]$

# %% [markdown] tags=["notes"] minutes=1
# Exit question: for the values 1, 2 and 9, what is the best guess under each loss? It is 4 for squared loss and 2 for absolute.
