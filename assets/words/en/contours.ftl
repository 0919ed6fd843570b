### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $sharpen: The factor that crowds the contours.
### $soften: The factor that spreads them.

## Captions

question = How quickly does a perceptron grow sure, away from its boundary?
# The ramp is the sigmoid’s surface over the plane. A contour is a line of equal height, as on a map.
scores = The height of this ramp depends only on the score, { -score }.
    .action = Draw the probability at each place as a height.
stretch = The ruler is now marked in probabilities, in place of scores.
    .action = Pick a few heights, and mark them on the ruler.
contours = Each level line is a contour. The one at 0.5 is the boundary.
    .action = Join up all the places that have the same height.
tint = The ramp is now a map: straight contours, parallel to the boundary.
    .action = Press the ramp flat, and look from above.
probe = The probability changes across the contours, and never along one.
    .action = Move a point across the contours, and then along one.
sharpen = The boundary stays put, but the slope becomes a cliff.
    .action = Now multiply both the vector { -vector } and the bias { -bias } by one number.
soften = So the length of { -vector } sets how quickly the perceptron grows sure.
    .action = Shrink them both, and the same point grows less sure.

## Labels

ruler-axis = score { -score }
output-axis = probability of { $positive }
output-axis-without-classes = probability
