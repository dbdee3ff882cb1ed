"""The guesses that lesson 11 asks for."""

from linreg_helpers.checking import Option, Prediction

calendar_cubic = Prediction(
    question=(
        "You fit mpg to a cubic in the year, 1970 to 1982, by the textbook formula. The computer "
        "carries 16 digits. How many digits of the cubic term's coefficient come out right?"
    ),
    options=[
        Option(
            "None at all",
            "The years look harmless, but their powers are almost the same column. The formula "
            "would lose about 18 digits, and there are only 16 to lose.",
            right=True,
        ),
        Option(
            "About seven",
            "That is what a careful method, QR, keeps. The textbook formula loses digits twice as "
            "fast.",
        ),
        Option(
            "About thirteen",
            "It keeps about that many if the years are numbered −6 to 6. What matters is how "
            "alike the columns are, not how few there are.",
        ),
    ],
)

a_longer_stride = Prediction(
    question=(
        "With a step size of 0.45, gradient descent gets close to the least risk in 17 steps. You "
        "raise the step size to 0.55. How many steps does it need now?"
    ),
    options=[
        Option(
            "About 14, in proportion",
            "That reasoning works for small steps. These already overshoot the floor of the "
            "valley, and longer ones overshoot it by more.",
        ),
        Option(
            "It never gets there",
            "Beyond 0.536, each step lands higher on the far wall than it began on the near one. "
            "The best step size lies close to the edge of that cliff.",
            right=True,
        ),
        Option(
            "About 40, as it zigzags",
            "That happens at 0.51. At 0.55 the zigzags grow instead of dying away.",
        ),
    ],
)
