### $vector: The vector.
### $bias: The bias.
### $cut: The reading at which the boundary crosses the ruler, before the bias is added.
### $right: How many points the line gets right.
### $wrong: How many points the line gets wrong.

## Captions

scores = Every point lands on the ruler at its score, { -vector } · { -input }.
    .action = How can one number for each point decide its class?
cut = This cut is at a score of { $cut }.
    .action = Cut the ruler in two.
predict = A score of { $cut } or more predicts { $positive }.
    .action = Give each half of the ruler to one class.
boundary = They form a line at right angles to the ruler: the boundary.
    .action = Which places in the plane score exactly { $cut }?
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
bias = That adds { $bias } to every score. This number is the bias, { -bias }.
    .action = Slide the ruler until its zero is on the cut.
no-bias = So nothing is added to the scores: the bias, { -bias }, is 0.
    .action = The ruler’s zero is on the cut already.
parts = A vector, a bias and an activation: that is a whole perceptron.
    .action = Last, the activation { -activation } turns each score into 0 or 1.

## Labels

count = mistakes: { $wrong }
vector-name = vector
bias-name = bias
activation-name = activation
# The activation that gives 0 or 1.
step-name = step
