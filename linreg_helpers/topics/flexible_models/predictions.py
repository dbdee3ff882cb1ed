"""The guesses that lesson 10 asks for."""

from linreg_helpers.checking import Option, Prediction

eleven_coefficients = Prediction(
    question=(
        "You fit a polynomial of degree 10 to 30 cars, including the weakest and the strongest. "
        "It fits them better than any lower degree. How does it usually do on the other 362?"
    ),
    options=[
        Option(
            "A little better than a straight line",
            "It could have been a straight line, but least squares spends every coefficient on "
            "the 30 cars. Where they leave a gap, nothing holds the curve down.",
        ),
        Option(
            "Worse than a line, better than the mean",
            "Some samples are that lucky. In most, the curve swings so far in a gap between "
            "training cars that a few huge misses outweigh all the rest.",
        ),
        Option(
            "Worse than always guessing the mean",
            "In the first sample its test risk is about 6,900, against 61 for the mean. It bends "
            "to reach the noise in 30 cars, and swings wildly between them.",
            right=True,
        ),
    ],
)

one_cut = Prediction(
    question=(
        "A tree with one cut, grown on all 392 cars, predicts 29 mpg for a 90 hp car. You regrow "
        "it on twelve resamples. How far apart are the highest and lowest of its predictions?"
    ),
    options=[
        Option(
            "About 10 mpg",
            "The cut wanders between about 84 and 98 hp. When it passes 90, the car drops from "
            "the upper step to the lower one. Each step's height is steady, but its edge is not.",
            right=True,
        ),
        Option(
            "About 3 mpg",
            "The height of a step moves even less than that. But the cut moves too, and can "
            "leave this car on the other step.",
        ),
        Option(
            "About 1 mpg",
            "That would be about right if the cut were fixed, for a mean of 200 cars is steady. "
            "But each resample chooses its own cut.",
        ),
    ],
)

widest_window = Prediction(
    question=(
        "You widen the span to 1, so that every window reaches across all the cars. What does "
        "the loess curve become?"
    ),
    options=[
        Option(
            "The least-squares line",
            "It would if all the cars counted equally. But near cars still count for more, so "
            "each place gets its own line.",
        ),
        Option(
            "A curve that still bends",
            "The weights still peak at the place being predicted, so weak cars get a steep line "
            "and strong cars a shallower one. The curve is smoother, but not straight.",
            right=True,
        ),
        Option(
            "A flat line at the mean mpg",
            "Each local fit is a line with a slope, not an average, and near cars still count "
            "for more.",
        ),
    ],
)

on_the_way_to_zero = Prediction(
    question=(
        "You predict mpg from six covariates, and turn the penalty up from almost nothing to "
        "enormous. What do the six slopes do on the way?"
    ),
    options=[
        Option(
            "Each one shrinks steadily towards zero",
            "Their sum of squares does. But when covariates overlap, one slope can take over "
            "work from another: watch cylinders in the first sample.",
        ),
        Option(
            "They drop to zero one at a time",
            "A square is nearly flat at zero, so ridge gains almost nothing by finishing a small "
            "slope off. All six stay in the model.",
        ),
        Option(
            "Some grow, or change sign, at first",
            "Several small slopes cost less than one large one, so correlated covariates come to "
            "share the work. In the first sample, as the slope of weight shrinks, that of "
            "cylinders crosses zero and grows.",
            right=True,
        ),
    ],
)
