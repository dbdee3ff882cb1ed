"""The guesses that lesson 01 asks for."""

from linreg_helpers.checking import Option, Prediction

one_mpg_off = Prediction(
    question=(
        "The best possible guess has an empirical risk of about 61 mpg², so its typical miss is "
        "√61 = 7.8 mpg. You guess 1 mpg higher than the best. What is your empirical risk?"
    ),
    options=[
        Option(
            "About 62",
            "You move away from some cars but towards others, and the two effects nearly cancel. "
            "Being 1 mpg off costs only 1² = 1. The bowl is flat at the bottom.",
            right=True,
        ),
        Option(
            "About 69",
            "That would need the curve to climb at once. It starts level, because what you lose "
            "on the cars below your guess you win back on those above.",
        ),
        Option(
            "About 77",
            "That is 8.8², as if every miss grew by 1 mpg. But for each car above your guess, "
            "the miss shrinks.",
        ),
    ],
)

the_typo = Prediction(
    question=(
        "The thriftiest of nine cars does 38 mpg, but someone types 83. Under squared loss the "
        "best guess rises by 5 mpg. How far does it rise under absolute loss?"
    ),
    options=[
        Option(
            "By 5 mpg as well",
            "The mean shares the extra 45 mpg among nine cars. But the mean is the answer to "
            "squared loss, and this is another question.",
        ),
        Option(
            "By about 2 mpg",
            "It is natural to expect a gentler pull. But a step towards the far car saves the "
            "same absolute loss whether it is at 38 or at 83, so the typo adds no pull at all.",
        ),
        Option(
            "Not at all",
            "The whole curve lifts, but its lowest point stays at the middle car, 21.5 mpg. "
            "Absolute loss cares which side of you a car is on, not how far.",
            right=True,
        ),
    ],
)

own_score = Prediction(
    question=(
        "You draw three cars at random, take their mean as your guess, and work out its empirical "
        "risk on those three. On average, how does that compare with your guess's true risk?"
    ),
    options=[
        Option(
            "About the same",
            "That would be so for a guess made beforehand. This guess was chosen to suit these "
            "very cars, so they flatter it.",
        ),
        Option(
            "About half the true risk",
            "About 40 against 80. Your guess sits at the bottom of the sample's bowl, which puts "
            "it up the side of the population's.",
            right=True,
        ),
        Option(
            "About nine tenths of the true risk",
            "That is the right direction, but it takes about 20 cars to get so close. With three, "
            "each car has a large say in the guess that it is scored against.",
        ),
    ],
)
