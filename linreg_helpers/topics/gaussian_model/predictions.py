"""The guesses that lesson 07 asks for."""

from linreg_helpers.checking import Option, Prediction

narrow_the_bell = Prediction(
    question=(
        "Keep a good line fixed and shrink σ from 10 towards 0, so that the bell grows ever "
        "taller and narrower. What does the likelihood of the twelve cars do?"
    ),
    options=[
        Option(
            "It keeps rising as the bell grows",
            "It would if every car lay exactly on the line. But a narrow bell gives almost no "
            "height to a car that is 5 mpg off, and one tiny factor ruins a product.",
        ),
        Option(
            "It rises at first, then it collapses",
            "A wide bell is low everywhere, and a narrow one misses the outer cars. The best σ "
            "is the line's typical miss.",
            right=True,
        ),
        Option(
            "It stays put, as the line has not moved",
            "RSS stays put. The likelihood also judges whether σ matches the size of the misses.",
        ),
    ],
)

useless_columns = Prediction(
    question=(
        "The true σ² is 25. You fit 20 cars with the right line plus eight useless columns of "
        "random numbers, ten coefficients in all. On average, what is RSS/n?"
    ),
    options=[
        Option(
            "About 12.5",
            "Each coefficient, useful or not, soaks up one car's worth of noise. Ten of the 20 "
            "are gone, so the fit looks twice as good as the truth.",
            right=True,
        ),
        Option(
            "About 25",
            "Their true coefficients are 0, but least squares does not know that. It uses them "
            "to chase this sample's noise.",
        ),
        Option(
            "About 50",
            "Useless columns do spoil predictions for new cars. But on the cars that were "
            "fitted, another column can never raise RSS.",
        ),
    ],
)

unlucky_slope = Prediction(
    question=(
        "In our invented world, one study's slope lands unusually far from the truth. Compared "
        "with other studies, what do you expect of its RSS?"
    ),
    options=[
        Option(
            "Larger: its noise was worse",
            "Its noise was larger in one way only: it happened to form a tilt. The fitted line "
            "follows that tilt, so none of it reaches the residuals.",
        ),
        Option(
            "The same: it gives no warning",
            "The strips' means are level. With Gaussian noise, the residuals give no warning "
            "that your slope is one of the unlucky ones.",
            right=True,
        ),
        Option(
            "Smaller: it fitted the noise",
            "The line did absorb more noise than usual. But there was that much more to absorb, "
            "and what is left over is as large as ever.",
        ),
    ],
)

coin_flip_noise = Prediction(
    question=(
        "Let each car's noise be a coin flip: exactly +5 or exactly −5 mpg, never anything "
        "between. With 20 cars, what shape has the histogram of fitted slopes?"
    ),
    options=[
        Option(
            "Two separate humps",
            "That is the shape of one car's noise. The slope mixes 20 flips, and there are many "
            "more ways for them to nearly cancel than to agree.",
        ),
        Option(
            "Flat, with sharp edges",
            "There is a largest possible miss, but it needs all 20 coins to fall just so: one "
            "chance in a million. Middling values are far more common.",
        ),
        Option(
            "Very close to a bell",
            "A sum of many small independent pieces forgets their shape, and keeps only their "
            "mean and variance.",
            right=True,
        ),
    ],
)
