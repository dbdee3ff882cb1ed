# %% [markdown] question="Can you weigh a penguin with a ruler?"
# # 12 · Your own analysis
#
# You are at an Antarctic field station, and the scales have broken. You still have a ruler, and the records of 344 penguins from earlier seasons. **Can you weigh a penguin with a ruler, and how far off will you be?**
#
# There is no new theory today. By the end you will be able to
#
# - take an analysis through six steps: question, cleaning, model, diagnostics, intervals, conclusion;
# - do the same with a file of your own;
# - find the same results in statsmodels, scikit-learn and R.
#
# You need formulas from [lesson 05](05_multiple_regression.ipynb), intervals from [lesson 08](08_inference.ipynb) and the plots of [lesson 09](09_diagnostics.ipynb). **Every exercise here may use the library.** Allow an hour for the penguins, and as long as you like for your own data.

# %% tags=["setup"]
import numpy as np
import pandas as pd

import linreg_helpers as lr
from linreg_helpers.topics.your_own_analysis import exercises, explorers, figures, predictions

penguins = lr.load("penguins")

# %% [markdown] tags=["slide"]
# ## Can you weigh a penguin with a ruler?
#
# 1. Question
# 2. Cleaning
# 3. Model
# 4. Diagnostics
# 5. Intervals
# 6. Conclusion

# %% [markdown] tags=["notes"] minutes=2
# The scales have broken, and we have records of 344 birds. There is no new theory: let the class make each decision before you show ours.

# %% [markdown]
# ## 1. Ask the question first
#
# Write the question down before you fit anything, because it decides what a good model is. To **predict**, you want small misses on new cases, from covariates that you will really have. To **compare**, you want one coefficient, with the right things held fixed. To claim a **cause**, you need more than a regression: ideally an experiment.
#
# Ours is prediction. *For an adult penguin near Palmer Station, what is its mass, given its species, its sex and one measurement with a ruler?* We will call the answer useful if it is nearly always within 600 g, about a seventh of a typical bird.

# %% [markdown] tags=["slide"]
# ## 1. The question decides what is good
#
# - **Predict**: small misses on new cases
# - **Compare**: one coefficient, with the right things held fixed
# - **Cause**: needs more than a regression
#
# Ours: predict an adult's mass, nearly always to within 600 g.

# %% [markdown] tags=["notes"] minutes=4
# Ask for a penguin question of each kind. Expect people to start from "which variables are significant?", which is not a question about penguins.

# %% [markdown] exercise="fit_for_purpose"
# The penguin data record the species, island, sex, mass and measurements of wild adults near Palmer Station, from 2007 to 2009. Which question can a regression on them answer?

# %% [markdown]
# ## 2. Look, and clean
#
# Know what one row is: here, one bird. Then check each column's type, gaps and extremes. This is where you catch numbers stored as text, a −999 that means "missing", or a mass typed in kilograms among the grams.


# %%
def look_over(table):
    """One line for each column."""
    return pd.DataFrame(
        {
            "gaps": table.isna().sum(),
            "distinct": table.nunique(),
            "least": table.min(numeric_only=True),
            "most": table.max(numeric_only=True),
        },
        index=table.columns,
    )


look_over(penguins)

# %% [markdown]
# The ranges are believable, and the three text columns have the few labels that they should (text has no least or most, hence NaN). But there are gaps. We drop rows once, for just the columns that we need, so that every model sees the same birds. And we look at what we are dropping.

# %%
birds = penguins.dropna(subset=["body_mass_g", "flipper_length_mm", "species", "sex"])
dropped = penguins.drop(birds.index)
print(f"kept {len(birds)}, with mean mass {birds['body_mass_g'].mean():.0f} g")
print(f"dropped {len(dropped)}, with mean mass {dropped['body_mass_g'].mean():.0f} g where known")

# %% [markdown]
# We lose 3% of the birds, and they are not very unlike the rest. Had the heaviest birds been the ones that escaped the scales, no formula could have put that right.

# %% [markdown] tags=["slide"]
# ## 2. Look before you fit
#
# - What is one row? Are the types, ranges and labels believable?
# - 11 of 344 birds lack a recorded sex; 2 of them lack every measurement
# - Drop rows once, for the columns that you need
# - Ask **why** they are missing

# %% [markdown] tags=["notes"] minutes=4
# Ask what would happen if the biggest birds had wriggled free. Expect proposals to fill gaps with zero or with the mean; both invent measurements.

# %% [markdown] exercise="rows_lost_to_gaps"
# Write `rows_lost_to_gaps(table, columns)`, which returns how many rows of the DataFrame `table` a model would lose if it used just the listed `columns`.


# %% exercise="rows_lost_to_gaps"
def rows_lost_to_gaps(table, columns):
    """The number of rows with a gap in at least one of these columns."""
    return table[columns].isna().any(axis=1).sum()


# %% [markdown]
# ## 3. Choose a model
#
# Start simply, and add a column when you have a reason to. Where a bird lives is easy to record, so let us begin there.

# %% tags=["predict"]
predictions.island_after_species.ask()

# %% [markdown] tags=["notes"] minutes=2
# Ask for stories about why Biscoe's birds are heavier. Better fishing is the usual one.

# %% [markdown]
# Tick the covariates. On the left, a better model draws the birds closer to the diagonal. On the right, each bar shows how much $R^2$ would fall if that one column were taken out again.

# %% tags=["explorer"]
explorers.pick_a_model(penguins.drop(columns="year"), "body_mass_g", ["island"])

# %% [markdown] tags=["notes"] minutes=8
# Tick species and watch island's bar vanish. Let the class find the best single ruler measurement, then add species and sex. Tick everything: R² is high, yet every bar is short. Point out that the number of rows changes with sex.

# %% [markdown]
# **Try these.**
#
# 1. Tick `species`. What happens to the bar for `island`?
# 2. Untick both. Which single measurement predicts mass best? Add species and sex to it, and note the residual SD.
# 3. Now tick every covariate. How much do you gain? Why are all the bars so short?
#
# <details><summary>What you should find</summary>
#
# 1. It vanishes.
# 2. Flipper length, with a residual SD of 394 g. Species and sex bring that down to 296 g. (Sex also costs nine rows. On the 333 that remain, flipper length alone gives 393 g.)
# 3. Very little: 288 g. Each bar shows what a column adds *to all the others*, and these columns overlap, so the bars do not add up to $R^2$.
#
# </details>

# %% tags=["reveal"]
predictions.island_after_species.reveal()

# %% [markdown] tags=["notes"] minutes=1
# Island predicts mass, but that is no evidence that moving a bird would fatten it.

# %% [markdown]
# We take flipper length, species and sex. The bill adds little, and it is the end that bites.
#
# A warning goes with this explorer. On the same rows, $R^2$ never falls when you add a column, and p-values assume that you chose the model before seeing the data. Try many models and keep the best, and its table will flatter it. Say what you tried, and judge predictions on rows that played no part in the choice, as in lesson 10.

# %% [markdown] tags=["slide"]
# ## 3. A small model, with a reason for each term
#
# `body_mass_g ~ flipper_length_mm + species + sex`
#
# - Residual SD 296 g; with every covariate, 288 g
# - Compare models on the **same rows**
# - A model found by searching has flattering p-values

# %% [markdown] tags=["notes"] minutes=3
# Ask whether 8 g is worth two measurements at the sharp end of a penguin. Recall that one useless covariate in twenty comes out significant.

# %% [markdown] exercise="r_squared_gain"
# The function below should say how much $R^2$ rises when the column `extra` joins the column `first` in a model of `outcome`. That can never be negative. Yet on some tables with gaps, this function says that it is. Mend it, keeping as many rows as a fair comparison allows.


# %% starter="r_squared_gain"
def r_squared_gain(table, outcome, first, extra):
    """How much R² rises when `extra` joins `first`."""
    smaller = lr.fit(table[[first]], table[outcome])
    larger = lr.fit(table[[first, extra]], table[outcome])
    return larger.r_squared - smaller.r_squared


# %% exercise="r_squared_gain"
def r_squared_gain(table, outcome, first, extra):
    """How much R² rises when `extra` joins `first`."""
    table = table.dropna(subset=[outcome, first, extra])
    smaller = lr.fit(table[[first]], table[outcome])
    larger = lr.fit(table[[first, extra]], table[outcome])
    return larger.r_squared - smaller.r_squared


# %% [markdown]
# ## 4. Try to break it
#
# Our model makes a claim that we never stated: at a given flipper length, males outweigh females by the same amount in every species. If so, the residuals of each group should centre on zero.

# %% tags=["figure"]
figures.residuals_by_group()

# %% [markdown] tags=["notes"] minutes=4
# Let the class find the odd pair and name the missing term. Expect "add species" or "add sex", which are both in already. It is their interaction.

# %% [markdown]
# They do not. We guess 141 g too low for Chinstrap females and 141 g too high for the males, because that species' sexes differ less. This calls for an interaction. In a formula, `species * sex` gives both columns and their products.

# %%
additive = lr.fit_formula("body_mass_g ~ flipper_length_mm + species + sex", birds)
model = lr.fit_formula("body_mass_g ~ flipper_length_mm + species * sex", birds)
print("The interaction:", model.f_test(additive))
model.summary()

# %% [markdown]
# We chose that test after seeing the plot, so its p-value flatters, but it is small enough to survive. A changed model needs a fresh check. (In this table, a bare `penguins.dropna()` happens to keep the same 333 birds.)

# %% tags=["figure"]
lr.plot_diagnostics(
    lr.fit_formula("body_mass_g ~ flipper_length_mm + species * sex", penguins.dropna())
)

# %% [markdown] tags=["notes"] minutes=4
# This is the model with species × sex. It is what healthy plots look like. Expect worry about the clumps: they are groups of birds, and only the vertical pattern matters. Ask what no plot here can show: birds that share a nest may not be independent.

# %% [markdown]
# This is what healthy plots look like: a level band, a nearly straight Q–Q plot, even spread, and no Cook's distance above 0.04. The clumps from left to right are only the groups of birds. One doubt remains that these plots cannot settle. The birds were sampled in nesting pairs, so their noise may not be quite independent.

# %% [markdown] exercise="worst_group_miss"
# Write `worst_group_miss(residuals, groups)`. Both are pandas Series with one entry for each row. Find the mean residual of each group, and return the mean that is furthest from zero, with its sign. A loop will do; so will `residuals.groupby(groups)`, which splits a Series by group, ready for `.mean()` or `.sum()`.


# %% exercise="worst_group_miss"
def worst_group_miss(residuals, groups):
    """The group mean of the residuals that lies furthest from zero."""
    means = residuals.groupby(groups).mean()
    return means[means.abs().idxmax()]


# %% [markdown] exercise="gentoo_sex_gap"
# Fit `body_mass_g ~ flipper_length_mm + species * sex` to the rows of `penguins` that have those columns. By how many grams does it predict that a male Gentoo outweighs a female Gentoo with the same flipper length?

# %% exercise="gentoo_sex_gap"
with_interaction = lr.fit_formula(
    "body_mass_g ~ flipper_length_mm + species * sex", penguins.dropna()
).coefficients
gentoo_sex_gap = with_interaction["sex[T.male]"] + with_interaction["species[T.Gentoo]:sex[T.male]"]

# %% [markdown]
# ## 5. Answer with an interval
#
# Seven coefficients are hard to read. It is easier to describe a bird and ask the model about it. We are weighing one bird, so the prediction interval is the one that answers our question.

# %% tags=["predict"]
predictions.impossible_bird.ask()

# %% [markdown] tags=["notes"] minutes=2
# Expect C: people trust an interval to warn them.

# %% tags=["explorer"]
explorers.what_if(
    lr.fit_formula("body_mass_g ~ flipper_length_mm + species * sex", penguins.dropna()), penguins
)

# %% [markdown] tags=["notes"] minutes=6
# Choose a female Chinstrap and slide the flipper away from her group's points. The narrow band flares, but the wide one hardly does. Then put sex along the axis and switch species, to show the interaction.

# %% [markdown]
# **Try these.**
#
# 1. Weigh a male Gentoo with a 220 mm flipper. Have we met our target of 600 g?
# 2. Choose a female Chinstrap, and slide the flipper from 192 to 230 mm. Which margin notices that you have left her group behind?
# 3. Put `sex` along the axis and change the species. Where is the step smallest?
#
# <details><summary>What you should find</summary>
#
# 1. We predict 5,453 ± 570 g, so yes, narrowly.
# 2. The margin for the mean more than doubles, but the one for a new bird grows by only 7%. Each value is within its own column's range; the combination is not. The caption warns you when your case has more leverage than any row of the data.
# 3. For Chinstraps: about 240 g, against about 600 g for the other two. That is the interaction. (The bands are for your flipper length, while the dots are birds of every length.)
#
# </details>

# %% tags=["reveal"]
predictions.impossible_bird.reveal()

# %% [markdown] tags=["notes"] minutes=1
# With several covariates, extrapolation hides in the combinations.

# %% [markdown]
# Last, a rehearsal. Suppose the scales had broken before the 2009 season. We fit to the first two years, and see how the ruler would have done in the third. (It is not a perfect test, since we chose the model's terms with all three years in view.)

# %%
past, future = birds[birds["year"] < 2009], birds[birds["year"] == 2009]
rehearsal = lr.fit_formula("body_mass_g ~ flipper_length_mm + species * sex", past)
misses = future["body_mass_g"] - rehearsal.predict(future)
print(f"typical miss on {len(future)} new birds: {np.sqrt(np.mean(misses**2)):.0f} g")
print(f"within 600 g: {np.mean(misses.abs() < 600):.0%}")

# %% [markdown] exercise="held_out_coverage"
# Write `held_out_coverage(train, test, outcome, covariates)`. Fit the column named `outcome` on the list of columns `covariates`, using the table `train`. Return the share of the rows of `test` whose outcome lies inside its 95% prediction interval. Neither table has gaps, and you may use the library.


# %% exercise="held_out_coverage"
def held_out_coverage(train, test, outcome, covariates):
    """The share of new outcomes that fall inside their 95% prediction intervals."""
    ends = lr.fit(train[covariates], train[outcome]).prediction_interval(test)
    return test[outcome].between(ends["lower"], ends["upper"]).mean()


# %% [markdown]
# ## 6. Write it down
#
# A conclusion gives the answer in real units, how sure it is, what it rests on, and where it stops. Someone who has never heard of regression should be able to act on it.
#
# > **A ruler can weigh an adult penguin to within about 570 g, 19 times in 20**, if you know its species and sex. Those two do most of the work: without the ruler, the margin is about 615 g. Among birds of one species and sex, 10 mm more flipper goes with 205 g more mass on average (95% interval 150 to 260 g).
# >
# > This rests on a linear regression for 333 birds measured near Palmer Station in 2007 to 2009; 11 with missing values were left out. We tried island and bill size, which added little. After seeing the residuals, we let the gap between the sexes differ by species. Fitted to the first two seasons, the model came within 600 g for 97% of the third season's birds.
# >
# > It should not be used for chicks, other species or other times of year. Nor can it follow one bird's condition: a bird that loses weight keeps its flippers.

# %% [markdown] tags=["slide"]
# ## 6. A conclusion that someone can act on
#
# - **Answer**: within about 570 g, 19 times in 20 (615 g without the ruler)
# - **Basis**: 333 adults; flipper, species and sex; 11 rows left out
# - **Checks**: residual plots, and a rehearsal on the last season
# - **Limits**: not chicks, not other species, not one bird's weight loss

# %% [markdown] tags=["notes"] minutes=5
# Give pairs two minutes to write one sentence for the station's leader before you show this. Expect R² and p-values with no grams, and "flipper length increases mass".

# %% [markdown] exercise="fair_conclusion"
# You regress the monthly rent of 400 advertised flats on floor area and on whether there is a balcony. The balcony's coefficient is €80, with a 95% interval of €40 to €120. Which sentence belongs in your report?

# %% [markdown] exercise="deeper_bill_limit"
# This time the model is yours to choose. Two penguins are of the same species and sex, but one's bill is 10 mm longer. How many millimetres deeper do you expect that bill to be? Use `penguins` and a model with no interactions or transforms, and give the **upper end** of the 95% confidence interval.

# %% exercise="deeper_bill_limit"
bills = lr.fit_formula("bill_depth_mm ~ bill_length_mm + species + sex", penguins.dropna())
deeper_bill_limit = 10 * bills.conf_int().loc["bill_length_mm", "upper"]

# %% [markdown]
# ## 7. Now your own file
#
# Find a table that you care about, with one row for each case, a numeric outcome, and ideally ten or more rows for each coefficient. Put the CSV, TSV or xlsx file in this notebook's folder, and type its name below. Until you do, the cars stand in.
#
# `lr.read_table` copes with semicolons, decimal commas and a title above the header. If your file can be read in two ways, it stops and tells you what to add. Check the overview as in section 2: a column of numbers with no least or most was read as text. Read any warnings too. Mend stray text, or two spellings of one label, in a copy of the file, and run the cell again.

# %%
my_file = ""  # such as "rents.csv"
gap_marks = []  # what your file writes for "missing", such as [-999, "unknown"]

table = lr.read_table(my_file, missing=gap_marks) if my_file else lr.load("mpg")
look_over(table)  # from section 2

# %% [markdown]
# Write your question down, and then explore. You can name a starting point, as in `pick_a_model(table, "rent", ["area"])`. The explorer offers up to 12 columns, and its caption names any that it cannot use.

# %%
explorers.pick_a_model(table)

# %% [markdown]
# Now put your own columns in the formula. A name with spaces or symbols goes in backticks, as in ``"`rent ($)` ~ `floor area`"``. Wrap numbers that are really labels in `C(...)`. Read the plots first, and the table only when they look healthy.

# %%
my_model = lr.fit_formula("log(mpg) ~ log(weight) + model_year", table)
lr.plot_diagnostics(my_model)

# %%
my_model.summary()

# %%
explorers.what_if(my_model, table)

# %% [markdown]
# If your outcome is a log, so are that prediction and its margins. Take `np.exp` of the prediction and of each end of the interval, to get back to real units. As in lesson 09, the prediction and the narrow interval then describe the median, not the mean.
#
# **Your conclusion.** Double-click this cell, and replace each prompt.
#
# - *Question:* what did you ask, and is it prediction, comparison or cause?
# - *Answer:* how large, in what units, with what interval, and holding what fixed?
# - *Basis:* what is one row, how many did you leave out, and which models did you try?
# - *Checks:* what did the residuals show? Are the rows independent?
# - *Limits:* to whom does it not apply? What might you have left out?

# %% [markdown] tags=["slide"]
# ## Now your own file
#
# ```python
# table = lr.read_table("rents.csv")
# model = lr.fit_formula("rent ~ area + district", table)
# lr.plot_diagnostics(model)
# model.summary()
# ```

# %% [markdown] tags=["notes"] minutes=4
# Have each person write down a table that they could get, what one row is, and one question. Expect yes-or-no outcomes and time series: both need methods beyond this course.

# %% [markdown]
# ## 8. The same fit elsewhere
#
# Outside this course you will use other software, and only the names change. Below, `d` is a table, `new` is a table of new rows, `m` is the fitted model and `m0` is a smaller one. For statsmodels, first `import statsmodels.formula.api as smf`. For scikit-learn, use `from sklearn.linear_model import LinearRegression`, with `X = d[["x", "z"]]` and `y = d["y"]`. Neither is needed for this course.
#
# | Task | This course | statsmodels |
# |:--|:--|:--|
# | Fit | `lr.fit_formula("y ~ x + z", d)` | `smf.ols("y ~ x + z", d).fit()` |
# | Coefficients | `m.coefficients` | `m.params` |
# | Standard errors | `m.standard_errors` | `m.bse` |
# | Intervals | `m.conf_int()` | `m.conf_int()` |
# | R² | `m.r_squared` | `m.rsquared` |
# | Predict | `m.predict(new)` | `m.predict(new)` |
# | Prediction interval | `m.prediction_interval(new)` | `m.get_prediction(new).conf_int(obs=True)` |
# | F test | `m.f_test(m0)` | `m.compare_f_test(m0)` |
# | Cook's distance | `m.cooks_distance` | `m.get_influence().cooks_distance[0]` |
# | Sandwich errors | `m.with_robust_errors().standard_errors` | `m.HC3_se` |
#
# | Task | scikit-learn | R |
# |:--|:--|:--|
# | Fit | `LinearRegression().fit(X, y)` | `lm(y ~ x + z, d)` |
# | Coefficients | `m.intercept_, m.coef_` | `coef(m)` |
# | Standard errors | none | `sqrt(diag(vcov(m)))` |
# | Intervals | none | `confint(m)` |
# | R² | `m.score(X, y)` | `summary(m)[["r.squared"]]` |
# | Predict | `m.predict(new)` | `predict(m, new)` |
# | Prediction interval | none | `predict(m, new, interval="prediction")` |
# | F test | none | `anova(m0, m)` |
# | Cook's distance | none | `cooks.distance(m)` |
# | Sandwich errors | none | `sqrt(diag(sandwich::vcovHC(m)))` |
#
# Three things catch people out. statsmodels' other entry point, `OLS(y, X)`, puts $y$ first and adds no intercept. Its formulas and R's drop rows with gaps without a warning. And scikit-learn is built for prediction: it gives no standard errors, and you must make the dummies and deal with gaps yourself.

# %% [markdown] tags=["slide"]
# ## Only the names change
#
# | Software | The fit |
# |:--|:--|
# | statsmodels | `smf.ols("y ~ x + z", d).fit()` |
# | scikit-learn | `LinearRegression().fit(X, y)` |
# | R | `lm(y ~ x + z, d)` |

# %% [markdown] tags=["notes"] minutes=2
# The notebook has the full table. Warn that statsmodels' OLS(y, X) adds no intercept, and that scikit-learn gives no standard errors.

# %% [markdown]
# ## Recap
#
# - The question comes first, and decides the model and the interval.
# - Count the rows that you drop, and compare models on the same rows.
# - Try to break your model, group by group and on rows that it has not seen.
# - An interval trusts the model. Do not count on it to tell you that you have left the data.
# - Conclude in real units, with the uncertainty, what you tried and the limits.
#
# You began by guessing one number for every car. Everything since has been that same idea, the least squared miss, with more columns and a clearer view of how wrong it can be. The notation is all on the [formula sheet](formula_sheet.ipynb).

# %% [markdown] tags=["slide"]
# ## Recap
#
# - Question first
# - Count what you drop
# - Try to break the model
# - Answer in real units, with an interval and its limits

# %% [markdown] tags=["notes"] minutes=1
# Exit question: which of the six steps did the computer do for us? Only parts of the middle four.
