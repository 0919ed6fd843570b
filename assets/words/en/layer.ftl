### $neurons: How many neurons the layer has.
### $point: The point that is followed.
### $biases: Each neuron's bias.
### $scores: Each neuron's score for the point.
### $outputs: Each neuron's output for the point.

## Captions. A layer has two to four neurons.

neuron = One neuron has a vector, and a ruler along it that gives { -input } a score.
    .action = What happens when several neurons look at one point?
layer =
    { $neurons ->
        [2] Two neurons give one point two scores. Together they are a layer.
        [3] Three neurons give one point three scores. Together they are a layer.
       *[4] Four neurons give one point four scores. Together they are a layer.
    }
    .action = Add more neurons, each with its own vector and ruler.
wires = The weights on a neuron’s two wires are the entries of its vector.
    .action = Draw each neuron as a node, wired to the point’s two coordinates.
biases = The nodes now hold the same scores as the rulers.
    .action = Each node adds up its weighted inputs, and a number of its own: its bias.
outputs = The layer has turned the point { -input } into a list of outputs, { -hidden }.
    .action = Pass each score through the same curve: the activation, { -activation }.
move = The scores and outputs follow the point, but the vectors never change.
    .action = Move the point, and watch every score.
stack = Each vector is a row of the matrix { -matrix }. The biases form a column, { -bias }.
    .action = Write the vectors one under another, each with its bias.
row = That is the first neuron’s score, and { -activation } turns it into the first output.
    .action = Multiply the first row by { -input }, and add its bias.
product = One matrix product does the work of the whole layer.
    .action = Every row does the same for its own neuron.
rows = It is the same layer: one vector for each neuron, in one matrix.
    .action = Code often writes { -input } as a row. The vectors then stand as columns.

## Labels

score-heading = score
output-heading = output
