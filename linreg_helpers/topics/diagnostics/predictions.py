"""The guesses that lesson 09 asks for."""

from linreg_helpers.checking import Option, Prediction

worst_fault = Prediction(
    question=(
        "You fit a line to 80 points and give a 95% interval for its slope. Which of these faults "
        "in the noise does that interval the least harm?"
    ),
    options=[
        Option(
            "It is wider at one end than at the other",
            "The far points steer the slope. If they are the noisy ones, the usual standard error "
            "is too small, and more data do not mend it.",
        ),
        Option(
            "It is alike for neighbouring points",
            "This is the worst of the three. Eighty points that echo each other hold far less "
            "than eighty points' worth of information.",
        ),
        Option(
            "It is very skewed, nothing like a bell",
            "Coverage stays near 95%. The slope is a weighted sum of many outcomes, so the "
            "central limit theorem repairs it. Here the best-known assumption matters least.",
            right=True,
        ),
    ],
)

far_stray = Prediction(
    question=(
        "Fifteen points follow a line. A stray point sits 8 units above that line, in the middle "
        "of them. You slide it far to the right, still 8 above their line, and refit to all "
        "sixteen. What happens to its residual?"
    ),
    options=[
        Option(
            "It shrinks to about 1",
            "Far out, the point drags the line to itself. Its residual is 8 × (1 − leverage), so "
            "it looks most innocent just where its influence is greatest.",
            right=True,
        ),
        Option(
            "It stays at about 8",
            "It stays 8 above the old line. But residuals are measured from the new line, which "
            "the point has helped to choose.",
        ),
        Option(
            "It grows to more than 20",
            "Its influence grows, but influence means pulling the line closer, and that makes the "
            "residual smaller.",
        ),
    ],
)

which_bootstrap = Prediction(
    question=(
        "For the cars' slope, the usual standard error is 0.0064 and the sandwich gives 0.0075. "
        "Neither bootstrap assumes a Gaussian curve. Which will agree with the sandwich?"
    ),
    options=[
        Option(
            "Both of them, since both use the real data",
            "The residual bootstrap deals any residual to any car. That builds a world with a "
            "straight mean and equal spread, where the usual formula is right.",
        ),
        Option(
            "Only the pairs bootstrap",
            "Resampling whole cars keeps each large residual at its own horsepower. Shuffling "
            "residuals erases that pattern, and gives the usual answer back.",
            right=True,
        ),
        Option(
            "Only the residual bootstrap",
            "The sandwich uses residuals too, but it keeps each with its own car. The residual "
            "bootstrap shuffles them, and so assumes equal spread.",
        ),
    ],
)
