"""The guesses that lesson 04 asks for."""

from linreg_helpers.checking import Option, Prediction

shape_of_steepness = Prediction(
    question=(
        "Against the line's slope, RSS makes a U. Now plot the derivative of that U against the "
        "slope. What shape do you get?"
    ),
    options=[
        Option(
            "Another U, touching zero",
            "The U is steep on both sides, but on the left it falls, so there its derivative is "
            "negative.",
        ),
        Option(
            "A straight line",
            "Twice as far from the bottom, the U is exactly twice as steep. So finding the bottom "
            "means finding where a straight line crosses zero, and school algebra can do that.",
            right=True,
        ),
        Option(
            "An S that levels off",
            "It would level off if the arms of the U straightened out. With squared misses they "
            "go on getting steeper.",
        ),
    ],
)

right_angle_to_what = Prediction(
    question=(
        "Draw the outcomes y, the fitted values ŷ and the residuals e as three arrows. At the "
        "best fit, which two are at right angles?"
    ),
    options=[
        Option(
            "e and ŷ",
            "e points straight up, so it is at right angles to everything in the floor, and ŷ "
            "lies in the floor. y is the triangle's longest side.",
            right=True,
        ),
        Option(
            "e and y",
            "y is ŷ + e. It contains the residual, so it leans the same way: here the angle "
            "between them is 59°.",
        ),
        Option(
            "None, except by luck",
            "The data can be anything, but the fit is chosen. Unless e points straight up, a step "
            "along the floor shortens it.",
        ),
    ],
)

nearly_twins = Prediction(
    question=(
        "Two columns of X start at right angles, with coefficients 2 and 1. One swings round, "
        "within their plane, until it is nearly a copy of the other. What happens?"
    ),
    options=[
        Option(
            "The coefficients settle near 1 each",
            "Equal shares only travel along the columns. To reach a point off to one side, you "
            "must use the small difference between them, many times over.",
        ),
        Option(
            "The fit gets steadily worse",
            "The plane is the same at every angle above 0°, so its nearest point to y is too. "
            "Only the route to that point changes.",
        ),
        Option(
            "The coefficients fly apart",
            "At 10° they are −3.67 and 5.76, and the fit has not moved. The only way to go "
            "sideways is a long way back along one column and a long way forward along the other.",
            right=True,
        ),
    ],
)
