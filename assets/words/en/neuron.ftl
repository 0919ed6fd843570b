### $vector: The vector, whose entries are the neuron's weights.
### $first: The first weight.
### $second: The second weight.
### $bias: The bias.
### $point: The point that is followed.
### $dot_product: The vector times the point, before the bias is added.
### $score: The point's score.
### $output: The neuron's output for the point.

## Captions

diagram = It multiplies, adds and applies a curve. Each step has a picture.
    .action = What does this diagram of a neuron really do?
weights = The two weights are the entries of a vector, { -vector } = { $vector }.
    .action = Each input’s wire multiplies it by a number: its weight.
units = A step right counts { $first } on the ruler, and a step up { $second }: the weights.
    .action = Lay a ruler along { -vector }. Drop onto it one step to the right, and one step up.
inputs = The two inputs are the coordinates of a point, { -input } = { $point }.
    .action = Now give the neuron a point to look at.
multiply = On the ruler, each input’s steps add up to its weight times that input.
    .action = The inputs count the steps to the point. Drop those steps onto the ruler.
sum = The sum, { -vector } · { -input } = { $dot_product }, is just where the point lands on the ruler.
    .action = Add the two products.
bias = The ruler has slid, so the reading goes from { $dot_product } to { $score }: the score, { -score }.
    .action = Add the bias, { -bias }, which is the same for every point. It slides the ruler.
activation = The activation turns the score, { $score }, into the output, { $output }.
    .action = Last, lay the ruler level, and stand a curve on it: the activation, { -activation }.
# $output: The output on the boundary.
move = All along this line the score is 0 and the output { $output }: the boundary.
    .action = Move the point until its score is 0, and then keep it at 0.
light = So a neuron reads a point on a ruler, and lights up past the boundary.
    .action = Now paint the plane with the output: the higher, the more colour.

## Labels on the diagram, where one short word fits

inputs-heading = inputs
weights-heading = weights
bias-heading = bias
sum-heading = sum
score-heading = score
output-heading = output
