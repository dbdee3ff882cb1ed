"""The guesses that lesson 12 asks for."""

from linreg_helpers.checking import Option, Prediction

island_after_species = Prediction(
    question=(
        "Birds on Biscoe are a kilogram heavier than those on the other two islands, and island "
        "alone gives R² = 0.39. Once species is in the model, how much R² does island add?"
    ),
    options=[
        Option(
            "Less than 0.001",
            "Biscoe is where the big Gentoos live. Adelies live on all three islands and weigh "
            "much the same on each, so island was only standing in for species.",
            right=True,
        ),
        Option(
            "About 0.05",
            "That would be so if birds of one species differed a little between islands. The "
            "Adelies' three means are within 25 g of each other.",
        ),
        Option(
            "About 0.2, half of it",
            "R² is not shared out between columns. What a column adds depends on what is there "
            "already, and it can be nothing.",
        ),
    ],
)

impossible_bird = Prediction(
    question=(
        "For a typical female Chinstrap, the model's 95% margin is ± 570 g. None has a flipper "
        "over 202 mm. You ask about one with a 230 mm flipper. What margin does the model give?"
    ),
    options=[
        Option(
            "None: it refuses",
            "A formula answers anything. And 230 mm is within the range of the column, because "
            "some male Gentoos reach it.",
        ),
        Option(
            "About ± 600 g",
            "It is ± 611 g, only 7% wider, for a bird unlike any ever measured. An interval takes "
            "the model's form on trust, so it barely warns you that you have left the data.",
            right=True,
        ),
        Option(
            "About ± 2,000 g",
            "That might be a fair statement of our ignorance. But the interval allows only for "
            "noise and for error in the coefficients, not for the line being wrong out there.",
        ),
    ],
)
