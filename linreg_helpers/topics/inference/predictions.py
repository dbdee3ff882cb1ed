"""The guesses that lesson 08 asks for."""

from linreg_helpers.checking import Option, Prediction

normal_multiplier = Prediction(
    question=(
        "The noise is exactly Gaussian. Thousands of studies each fit a line to six points and "
        "report the slope ± 1.96 standard errors. How many catch the true slope?"
    ),
    options=[
        Option(
            "About 75%",
            "Too gloomy. The promise is broken, but even with four points 81% still catch it.",
        ),
        Option(
            "About 88%",
            "The standard error is itself an estimate, and often too small. One study in eight "
            "misses, not one in twenty. With six points, 95% takes 2.78 standard errors.",
            right=True,
        ),
        Option(
            "About 95%",
            "It would be, if we knew σ. But each study estimates σ from six points, and those "
            "that guess too low get intervals that are too short.",
        ),
    ],
)

exact_repeat = Prediction(
    question=(
        "A study of 25 points finds a slope with p just about 0.05. Suppose its estimates are "
        "exactly right. You repeat it with 25 new points. What is your chance of p < 0.05?"
    ),
    options=[
        Option(
            "About 50%",
            "The first study landed on the threshold, and repeats scatter to both sides of it. So "
            "about half fail to find an effect that is really there.",
            right=True,
        ),
        Option(
            "About 80%",
            "That is what planners aim for, and it takes about twice as many points as this.",
        ),
        Option(
            "About 95%",
            "1 − p is not the chance that a result repeats. The 95% describes a world in which "
            "the slope is zero, and this is not that world.",
        ),
    ],
)

hundredfold = Prediction(
    question=(
        "From 20 cars you give a 95% range for the economy of the next 110 hp car: about ± 10 "
        "mpg. You collect 100 times as many cars. What does the range become?"
    ),
    options=[
        Option(
            "About ± 0.1 mpg",
            "Uncertainty about the line shrinks with √n, not with n. And the car's own noise does "
            "not shrink at all.",
        ),
        Option(
            "About ± 1 mpg",
            "The interval for the mean does shrink about tenfold. But one car also has noise of "
            "its own, and measuring other cars cannot remove that.",
        ),
        Option(
            "About ± 10 mpg",
            "It hardly moves. Even with the line known exactly, cars scatter around it with "
            "SD σ = 4.9, and 1.96 × 4.9 = 9.6 mpg.",
            right=True,
        ),
    ],
)
