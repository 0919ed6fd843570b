### $vector: The vector.
### $bias: The bias.
### $cut: The score at which the boundary crosses the ruler, before the bias is added.
### $right: How many points the line gets right.
### $wrong: How many points the line gets wrong.

## Captions

ruler = Start with a vector { -vector }, and lay a ruler along it.
    .action = How can a perceptron tell these two classes apart?
example = The number where it lands is its score, { -vector } · { -input }.
    .action = Drop one point, { -input }, straight onto the ruler.
scores = Now each point is just one number: its score.
    .action = Drop all the other points in the same way.
cut = This cut is at a score of { $cut }.
    .action = Look along the ruler, and cut it in two.
predict = A score of { $cut } or more predicts { $positive }.
    .action = Give each half of the ruler to one class.
boundary = They form a line at right angles to the ruler: the boundary.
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
bias = That adds { $bias } to every score. This number is the bias, { -bias }.
    .action = Slide the ruler until its zero is on the cut.
no-bias = So nothing is added to the scores: the bias, { -bias }, is 0.
    .action = The ruler’s zero is on the cut already.
activation = The activation { -activation } gives 1 for a score of 0 or more, and otherwise 0.
    .action = Last, turn each score into an answer.
parts = A vector, a bias and an activation: that is a whole perceptron.
    .action = So what did it take to tell the classes apart?

## Labels

predict-negative = predict { $negative }
predict-positive = predict { $positive }
count = mistakes: { $wrong }
# It stands before a number, on the arrow that shows how far the ruler slides.
slide-name = slide by
bias-name = bias
vector-does = The vector { -vector } aims the ruler.
bias-does = The bias { -bias } places the cut.
activation-does = The activation { -activation } answers.
