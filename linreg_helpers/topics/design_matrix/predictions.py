"""The guesses that lesson 03 asks for."""

from linreg_helpers.checking import Option, Prediction

drop_the_ones = Prediction(
    question=(
        "The column of ones holds no information about any car. Suppose we drop it and fit "
        "again, with horsepower as the only column. The slope was −0.158. What is it now?"
    ),
    options=[
        Option(
            "Positive",
            "It is +0.179. The line must now pass through 0 mpg at 0 hp, and from there the only "
            "way to reach the cars is to climb.",
            right=True,
        ),
        Option(
            "Still −0.158",
            "That line, slid down to start at zero, would predict negative mpg for every car. "
            "Least squares can do much better than that.",
        ),
        Option(
            "Negative, but nearer zero",
            "With no intercept, any negative slope predicts negative mpg for every car.",
        ),
    ],
)

add_a_square = Prediction(
    question=(
        "With x in hundreds of hp, the best straight line gives x a coefficient of −15.8. Now add "
        "a column of x² and fit again. What happens to that coefficient's size?"
    ),
    options=[
        Option(
            "It stays, as its column does",
            "Its column is the same, but its job is not. The coefficients are chosen together, "
            "so a new column can change them all.",
        ),
        Option(
            "It shrinks, since x² shares the work",
            "It would if x² pulled downwards too. But the cars level off, so x² must pull "
            "upwards, and x has to pull down harder.",
        ),
        Option(
            "It grows, since x² works against it",
            "It triples, to about −47. The x² column supplies the bend, but it also climbs "
            "steeply, and x must cancel that climb. A coefficient has a meaning only alongside "
            "the other columns.",
            right=True,
        ),
    ],
)

switch_the_reference = Prediction(
    question=(
        "A model has columns for ones, power, Japan and the USA, and draws three parallel lines. "
        "You remove the USA's column, put in Europe's, and fit again. What happens to the lines?"
    ),
    options=[
        Option(
            "The American line fits worse, having lost its column",
            "It has not lost its freedom. The intercept now belongs to the American cars, just "
            "as it belonged to the European ones before.",
        ),
        Option(
            "All three stay exactly where they were",
            "Both sets of columns can draw any three parallel lines, so least squares picks the "
            "same three. Only the coefficients that describe them change.",
            right=True,
        ),
        Option(
            "All three shift by the same amount",
            "The intercept does shift, but the dummies' coefficients shift back to make up for it.",
        ),
    ],
)
