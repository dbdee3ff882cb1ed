"""The guesses that lesson 05 asks for."""

from linreg_helpers.checking import Option, Prediction

power_with_company = Prediction(
    question=(
        "On its own, horsepower has a slope of −0.158 mpg per hp. You add weight and model year "
        "to the model. What does the coefficient of horsepower become?"
    ),
    options=[
        Option(
            "Still about −0.16: the same cars",
            "The cars are the same but the comparison is not. It is now between cars of equal "
            "weight and year.",
        ),
        Option(
            "About −0.05: a one-third share",
            "Covariates do not take equal shares. Weight alone brings it to −0.047, and the year "
            "takes most of the rest.",
        ),
        Option(
            "About −0.005: almost nothing",
            "Powerful cars were mostly heavy and old. At the same weight and year, this model "
            "predicts only half an mpg less for 100 more horsepower.",
            right=True,
        ),
    ],
)

within_species = Prediction(
    question=(
        "Over all the penguins, longer bills tend to be shallower: the slope is negative. Now fit "
        "a line to each of the three species. How many of the three slopes are negative?"
    ),
    options=[
        Option(
            "None of them",
            "All three are positive, near +0.2. The overall slope comes from the gaps between "
            "species: Gentoos have long, shallow bills and Adelies short, deep ones.",
            right=True,
        ),
        Option(
            "One or two of them",
            "That would follow if the overall slope were an average of the three. But it also "
            "depends on where the three clouds sit.",
        ),
        Option(
            "All three of them",
            "A trend across groups need not hold within any of them.",
        ),
    ],
)

strong_but_unrelated = Prediction(
    question=(
        "One more unit of x raises y by 0.5. One more unit of z lowers y by 1.5, and z is "
        "uncorrelated with x. You leave z out and fit y on x. What slope do you expect?"
    ),
    options=[
        Option(
            "Near 0: z drowns out x",
            "z does drown the correlation, by adding scatter. But that scatter has no slope of "
            "its own on x, so the slope of 0.5 survives.",
        ),
        Option(
            "Near 0.5: z does not tilt it",
            "To tilt the line, z must both affect y and go with x. However strong it is, an "
            "unrelated z only adds scatter.",
            right=True,
        ),
        Option(
            "Near −1: the two effects add up",
            "They would if z rose by one with each unit of x. Here z does not follow x at all.",
        ),
    ],
)

add_pure_noise = Prediction(
    question=(
        "The model with all seven covariates has R² = 0.82. You add 300 columns of random numbers "
        "that have nothing to do with cars, and fit again. What is R² now?"
    ),
    options=[
        Option(
            "Above 0.95",
            "Each column happens to line up a little with what is left. There are 383 dimensions "
            "left to explain, and 300 random columns remove about 300/383 of the RSS.",
            right=True,
        ),
        Option(
            "About 0.82",
            "That needs all 300 coefficients to come out near zero. Least squares uses any chance "
            "pattern that it can find.",
        ),
        Option(
            "About 0.45",
            "On new cars the model would indeed do worse. On these it cannot: it could always "
            "give the new columns coefficients of zero.",
        ),
    ],
)
