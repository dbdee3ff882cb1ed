"""The guesses that lesson 02 asks for."""

from linreg_helpers.checking import Option, Prediction

steeper_line = Prediction(
    question=(
        "A flat line runs through the middle of the cars. You tilt it downhill by making the "
        "slope negative. To keep it among the cars, what must you do with the intercept?"
    ),
    options=[
        Option(
            "Lower it, to go with the falling line",
            "The tilt has already pushed the line under the cars. Lowering it makes that worse.",
        ),
        Option(
            "Leave it: the two are separate choices",
            "They would be if the cars were centred on 0 hp. But the line pivots at 0 hp, far to "
            "the left of every car, so a tilt drops it under all of them.",
        ),
        Option(
            "Raise it, to make up for the tilt",
            "The line pivots at 0 hp, so tilting by −0.1 drops it about 10 mpg at a typical "
            "100 hp car. The intercept must give that back, which is why the valley slants.",
            right=True,
        ),
    ],
)

two_sds_up = Prediction(
    question=(
        "An oval cloud of points has correlation 0.5. Take those whose x is about 2 SDs above its "
        "mean. On average, how far above its own mean is their y?"
    ),
    options=[
        Option(
            "About 0.5 SD",
            "0.5 is the gain in y for each SD of x, and these points are two SDs out.",
        ),
        Option(
            "About 1 SD",
            "The means of the strips follow the line of slope r, not the dashed diagonal: "
            "0.5 × 2 = 1. An extreme x goes with a less extreme y.",
            right=True,
        ),
        Option(
            "About 2 SDs",
            "That is the dashed diagonal, the long axis of the cloud. It is where the eye puts "
            "the line, but in the right-hand strip most points lie below it.",
        ),
    ],
)

swap_the_roles = Prediction(
    question=(
        "One more horsepower goes with 0.158 fewer mpg, and 1/0.158 = 6.3. Now fit the line that "
        "predicts power from mpg. One more mpg goes with how many fewer horsepower?"
    ),
    options=[
        Option(
            "Fewer than 6.3",
            "It is 3.8. The two slopes multiply to r² = 0.61, not to 1, because each line pulls "
            "its own prediction towards the mean.",
            right=True,
        ),
        Option(
            "Exactly 6.3",
            "That is the old line read backwards. It makes vertical misses small, but to predict "
            "power you need the horizontal misses to be small.",
        ),
        Option(
            "More than 6.3",
            "The new line looks steeper on these axes, but steeper here means fewer horsepower "
            "for each mpg.",
        ),
    ],
)
