### $vector: The vector.
### $first_bias: The bias before it slides.
### $bias: The bias at the end.
### $point: The point that is the example.
### $score: That point's score at the end.

## Captions

ruler = A point { -input } drops onto the ruler of { -vector }, and lands at its score.
    .action = What does a perceptron’s bias do?
scores = Now each point is just one number: its score.
    .action = Drop the other points too, and look along the ruler.
add = A score is { -vector } · { -input } plus one more number, the bias { -bias }. For now { -bias } is { $first_bias }.
    .action = Work out the score of the ringed point.
points-rise = Every score has risen by the same amount, so the points slide together.
    .action = Raise the bias, and watch the points.
points-fall = Every score has fallen by the same amount, so the points slide together.
    .action = Lower the bias, and watch the points.
ruler-rise = The ruler has slid back, so every score has risen by the same amount.
    .action = Raise the bias, and watch the ruler.
ruler-fall = The ruler has slid forward, so every score has fallen by the same amount.
    .action = Lower the bias, and watch the ruler.
leave-points = The points can stay where they landed, if the ruler slides the other way.
    .action = In a copy, drag the points back, and the ruler with them.
leave-ruler = The ruler can stay where it was, if the points slide the other way.
    .action = In a copy, drag the ruler back, and the points with it.
agree = Whichever slides, the ringed point scores { $score }.
    .action = Does it matter which of the two slides?
boundary = The line where the score is 0 is the boundary between the classes.
    .action = Keep the ruler that slid, and put the points back in the plane.
sway = So the bias slides the boundary along the ruler, without turning it.
    .action = Change the bias once more, and watch the boundary.

## Labels

points-view = the points slide
ruler-view = the ruler slides
