### $neurons: How many neurons the layer has.
### $point: The point that is followed.
### $biases: Each neuron's bias.
### $scores: Each neuron's score for the point.
### $outputs: Each neuron's output for the point.

## Captions. A layer has two to four neurons.

neuron = One neuron is one vector: it reads the point on its own ruler.
layer = A layer has several: here, { $neurons } vectors and { $neurons } rulers.
move = They all read the same point, and give { $neurons } outputs for it.
stack = Stack the vectors as the rows of a matrix, and the biases beside it.
product = Each row times { -input }, plus its bias and through { -activation }, is one neuron’s output.
rows = Write { -input } as a row, and the same vectors stand as columns.
