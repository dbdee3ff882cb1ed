"""The guesses that lesson 06 asks for."""

from linreg_helpers.checking import Option, Prediction

louder_noise = Prediction(
    question=(
        "The true slope is −0.16. You double the noise, so that the trend is hard to see, and fit "
        "a line to each of thousands of samples. Where is the average of their slopes?"
    ),
    options=[
        Option(
            "Nearer 0: noise washes the trend out",
            "Noise does weaken r. But it raises the SD of y too, and the slope is r times the "
            "ratio of the SDs. The pile of slopes widens without moving.",
        ),
        Option(
            "Still at −0.16, however loud the noise",
            "Noise tilts a line up as much as it tilts it down. Single slopes miss by twice as "
            "much, but the misses still cancel in the average.",
            right=True,
        ),
        Option(
            "Further from 0: wild points tilt the line",
            "They do, but in both directions. The pile of slopes widens without moving.",
        ),
    ],
)

where_to_test = Prediction(
    question=(
        "You can afford to test 20 cars, with any powers from 60 to 140 hp. The truth is a "
        "straight line. Which plan pins down its slope best?"
    ),
    options=[
        Option(
            "Spread them evenly over the range",
            "That is the natural plan, and it can reveal a bend. But a car in the middle sits at "
            "the pivot, where it says almost nothing about the tilt.",
        ),
        Option(
            "Any plan: only the 20 matters",
            "The slope's SD depends on the SD of the powers as well as on their number.",
        ),
        Option(
            "Ten at 60 hp and ten at 140 hp",
            "A plank is steadiest when held at its ends. The slope's SD falls from 0.046 to "
            "0.028, a gain that would take nearly 60 evenly spread cars.",
            right=True,
        ),
    ],
)

more_cars = Prediction(
    question=(
        "You leave weight out, and with 40 cars the slope of power is off by 0.11 on average. You "
        "test 160 cars instead. How far off is it now, on average?"
    ),
    options=[
        Option(
            "About 0.11",
            "More cars shrink the scatter and leave the bias alone. The slopes agree more and "
            "more closely on the wrong answer.",
            right=True,
        ),
        Option(
            "About 0.055",
            "Four times the cars does halve the SD. But that is the width of the pile, and bias "
            "is about where the pile stands.",
        ),
        Option(
            "About 0.028",
            "Four times the cars quarters the variance. But every new car carries the same link "
            "between weight and power, so the bias does not average away.",
        ),
    ],
)

lopsided_noise = Prediction(
    question=(
        "Now make the noise lopsided: usually a little below 0, now and then far above. Its mean "
        "is still 0 and its SD still 5. Which of our two results for the slope fails?"
    ),
    options=[
        Option(
            "Unbiasedness",
            "The rare large values are exactly balanced by the many small ones: that is what a "
            "mean of 0 says, and the proof asked nothing more of the noise.",
        ),
        Option(
            "The SD formula",
            "It used the variances and covariances of the noise, and those have not changed.",
        ),
        Option(
            "Neither of them",
            "Neither proof mentioned the shape of the noise. Only its mean and its covariance "
            "matrix came in.",
            right=True,
        ),
    ],
)

smallest_miss = Prediction(
    question=(
        "All our assumptions hold. Can either rival have a smaller typical miss from the true "
        "slope than least squares has?"
    ),
    options=[
        Option(
            "Yes, the shrunk slope can win",
            "Shrinking cuts the scatter by 30% at the price of a bias. When the true slope is "
            "small the price is small too, and the biased rule wins.",
            right=True,
        ),
        Option(
            "Yes, the two-car slope can",
            "It is unbiased, but two cars' noise goes straight into it. It scatters more than "
            "least squares whatever the true slope is.",
        ),
        Option(
            "No, least squares will always win",
            "It beats the two-car slope. But look at the right-hand panel: a little bias can buy "
            "a lot of steadiness.",
        ),
    ],
)
