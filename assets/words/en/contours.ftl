### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $sharpen: The factor that crowds the contours.
### $soften: The factor that spreads them.

## Captions

question = How sure can a perceptron be about the class of a new point?
scores = Where the point lands on the ruler is its score, { -score }.
    .action = First, drop the point onto the ruler along the vector { -vector }.
sigmoid = The sigmoid turns the score into a probability of { $positive }.
    .action = Carry the score over to a graph, and read off the height.
sigmoid-without-classes = The sigmoid turns the score into a probability.
    .action = Carry the score over to a graph, and read off the height.
stretch = The ruler is now marked in probabilities, in place of scores.
    .action = Pick a few probabilities, and mark their scores on the ruler.
contours = Each such line is a contour. The one at 0.5 is the boundary.
    .action = Join up all the places that drop onto the same mark.
tint = Every place has a probability of { $positive }, like a height on a map.
    .action = Shade the plane: the surer the perceptron, the stronger the colour.
tint-without-classes = Every place has a probability, like a height on a map.
    .action = Shade the plane: the surer the perceptron, the stronger the colour.
probe = Crossing the contours changes the score, and so the probability.
    .action = Move the point across the contours, and watch the graph.
along = Along a contour, the probability stays the same.
    .action = Now move it along the contours.
sharpen = The boundary stays where it is, and the other contours close in on it.
    .action = Multiply the vector { -vector } and the bias { -bias } by the same number.
soften = So the length of { -vector } sets how fast the probability changes.
    .action = Now shrink them both, and watch the contours spread.

## Labels

score-axis = score { -score }
output-axis = probability
sigmoid-name = sigmoid
