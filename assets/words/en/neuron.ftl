### $vector: The vector, whose entries are the neuron's weights.
### $bias: The bias.
### $point: The point that is followed.
### $dot_product: The vector times the point, before the bias is added.
### $score: The point's score.
### $output: The neuron's output for the point.

## Captions

diagram = It turns two inputs into one output, and each step has a picture.
    .action = What does this diagram of a neuron really do?
weights = The two weights are the entries of a vector, { -vector } = { $vector }.
    .action = Each input’s wire multiplies it by a number: its weight.
inputs = The two inputs are the coordinates of a point, { -input } = { $point }.
    .action = Now give the neuron a point to look at.
multiply = Each input times its weight is one step along the ruler.
    .action = Lay a ruler along { -vector }, and drop the point’s coordinates onto it.
sum = The sum, { -vector } · { -input } = { $dot_product }, is just where the point lands on the ruler.
    .action = Add the two steps.
bias = The point now lands at { $score }. This is its score, { -score }.
    .action = The bias, { -bias }, multiplies nothing. It is added, and slides the ruler.
activation = The activation turns the score, { $score }, into the output, { $output }.
    .action = Last, look the score up on a curve: the activation, { -activation }.
move = So a neuron reads a point on a ruler, and turns that into an output.
    .action = Move the point. The score is 0 on the line across the ruler: the boundary.

## Labels

inputs-heading = inputs
weights-heading = weights
bias-heading = bias
sum-heading = sum
score-heading = score
output-heading = output
