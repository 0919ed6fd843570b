### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $sharpen: The factor that crowds the contours.
### $soften: The factor that spreads them.

## Captions

question = How quickly does a perceptron grow sure, away from its boundary?
scores = The height of this ramp depends only on the score, { -score }.
    .action = Draw the probability at each place as a height.
stretch = The ruler is now marked in probabilities, in place of scores.
    .action = Pick a few heights, and mark them on the ruler.
contours = Each level line is a contour. The one at 0.5 is the boundary.
    .action = Join up all the places that have the same height.
tint = The contours make a map. Above it is the ramp, seen from the side.
    .action = Now press the ramp flat, and look from above.
probe = Across the contours, the probability changes.
    .action = Move a point across the map.
along = Along a contour, it stays the same.
    .action = Now follow a contour.
sharpen = The boundary stays, but the contours close in: the ramp is steeper.
    .action = Multiply the vector { -vector } and the bias { -bias } by the same number.
soften = So the length of { -vector } sets how quickly the perceptron grows sure.
    .action = Now shrink them both, and watch the contours spread.

## Labels

ruler-axis = score { -score }
output-axis = probability of { $positive }
output-axis-without-classes = probability
