### $vector: The vector, whose entries are the neuron's weights.
### $bias: The bias.
### $point: The point that is followed.
### $dot_product: The vector times the point, before the bias is added.
### $score: The point's score.
### $output: The neuron's output for the point.

## Captions

weights = A neuron’s weights are the entries of a vector, { -vector } = { $vector }.
inputs = Its inputs are the coordinates of a point, { -input } = { $point }.
multiply = Each input times its weight is a step along the ruler.
sum = The steps add up to { -vector } · { -input } = { $dot_product }, just where the point drops.
bias = Adding the bias, { -bias } = { $bias }, slides the ruler: { -score } = { $score }.
activation = The activation { -activation } turns that score into the output, { $output }.
move = Move the point, and the diagram and the geometry change as one.
