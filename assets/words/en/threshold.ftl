### $vector: The vector.
### $bias: The bias.
### $cut: The score at which the boundary crosses the ruler, before the bias is added.
### $right: How many points the line gets right.
### $wrong: How many points the line gets wrong.
### $ties: The class that a score exactly on the cut predicts: positive or negative.
### $low_answer: The activation's answer for the negative class: 0, or −1 if the course says so.

## Captions

ruler = Start with a vector { -vector }, and lay a ruler along it.
    .action = How can a perceptron tell these two classes apart?
scores = Now each point is just one number: its score, { -vector } · { -input }.
    .action = Drop every point onto the ruler, and look along it.
cut =
    { $ties ->
        [negative] A score above { $cut } predicts { $positive }.
       *[positive] A score of { $cut } or more predicts { $positive }.
    }
    .action = Cut the ruler in two, and give each half to one class.
boundary = They all drop onto the cut, so they form a straight line: the boundary.
    .action = Back in the plane, which places score exactly { $cut }?
sides = The boundary gives each side of the plane to one class.
    .action = Every place past the boundary scores more than the cut.
mistakes =
    { $wrong ->
        [one] Here { $wrong } of the { $rows } points is a mistake.
       *[other] Here { $wrong } of the { $rows } points are mistakes.
    }
    .action = A point on the wrong side is a mistake.
no-mistakes = Here there are none: all { $rows } points are on their own side.
    .action = A point on the wrong side would be a mistake.
move = The boundary slides with the cut, but never turns.
    .action = Move the cut, and watch the mistakes.
bias = The number added to every score is the bias: { -bias } = { $bias }.
    .action = Back on the ruler, shift every score until the cut is at 0.
no-bias = So nothing is added to the scores: the bias, { -bias }, is 0.
    .action = The ruler’s zero is on the cut already.
activation =
    { $ties ->
        [negative] The activation { -activation } is a step: 1 for a score above 0, and otherwise { $low_answer }.
       *[positive] The activation { -activation } is a step: 1 for a score of 0 or more, and otherwise { $low_answer }.
    }
    .action = Last, turn each score into an answer.
parts = A vector, a bias and an activation: that is a whole perceptron.
    .action = So what did it take to tell the classes apart?

## Labels

# What the perceptron gives for a point. It stands left of the = in a formula.
output-name = answer
vector-does = { -vector } aims the ruler
bias-does = { -bias } places the cut
activation-does = { -activation } gives the answer
