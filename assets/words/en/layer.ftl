### $neurons: How many neurons the layer has.
### $point: The point that is followed.
### $biases: Each neuron's bias.
### $scores: Each neuron's score for the point.
### $outputs: Each neuron's output for the point.

## Captions. A layer has two to four neurons.

neuron = One neuron draws one line, where its ruler reads 0, and scores { -input } from there.
    .action = What can several neurons tell about a point that one cannot?
neuron-on-data = One neuron draws one line, where its ruler reads 0, and scores { -input } from there.
    .action = Take a point of the data. What can several neurons tell about it?
layer =
    { $neurons ->
        [2] Two neurons, two lines, two scores for one point: this is a layer.
        [3] Three neurons, three lines, three scores for one point: this is a layer.
       *[4] Four neurons, four lines, four scores for one point: this is a layer.
    }
    .action = Add more neurons, each with its own vector, bias and line.
wires = A neuron’s wires carry its vector. With its bias added, they give its score.
    .action = Draw each neuron as a node, wired to the point’s two coordinates.
outputs = An output lights up when { -input } is on the shaded side of its neuron’s line.
    .action = Work out every score, and pass each through the activation, { -activation }.
move = Together, the outputs tell which part of the plane { -input } is in.
    .action = Move the point across the lines, and watch the outputs.
stack = Each vector is a row of the matrix { -matrix }. The biases form a column, { -bias }.
    .action = Write the vectors one under another, each with its bias.
product = One matrix product, plus { -bias }, gives all the scores at once.
    .action = Multiply each row by { -input }, and add its bias.
rows = One row for each neuron, and one formula that tells where { -input } is.
    .action = Last, apply { -activation }: the score in each row becomes an output.

## Labels

score-heading = score
output-heading = output
