### $neurons: How many neurons the layer has.
### $point: The point that is followed.
### $biases: Each neuron's bias.
### $scores: Each neuron's score for the point.
### $outputs: Each neuron's output for the point.
### $regions: How many regions between the neurons' lines are in view.

## Captions. A layer has two to four neurons.

neuron = One neuron gives { -input } one score. Its line is where the score is 0.
    .action = What can several neurons tell about a point that one cannot?
neuron-on-data = One neuron gives { -input } one score. Its line is where the score is 0.
    .action = Take a point of the data. What can several neurons tell about it?
layer =
    { $neurons ->
        [2] Two neurons, two lines, two scores for one point: this is a layer.
        [3] Three neurons, three lines, three scores for one point: this is a layer.
       *[4] Four neurons, four lines, four scores for one point: this is a layer.
    }
    .action = Add more neurons, each with its own vector, bias and line.
outputs = An output is like a lamp, brighter on its neuron’s shaded side.
    .action = The activation, { -activation }, turns each score into an output.
move = As the point crosses a line, that neuron’s lamp brightens or dims.
    .action = Move the point, and watch the lamps.
wires = A neuron’s wires carry its vector, and the small arrow its bias.
    .action = Now draw the same layer as nodes and wires.
stack = Each vector is a row of the matrix { -matrix }. The biases form a column, { -bias }.
    .action = Take the numbers off the wires, one neuron under another.
product = Each row is one neuron, so one formula gives all the outputs at once.
    .action = Multiply a row by { -input }, add its bias, and apply { -activation }.
rows = The same numbers, transposed: the vectors are the columns of { -transposed }.
    .action = Code often writes the point as a row instead.
regions =
    { $regions ->
        [1] All of this region lights the same lamps.
       *[other] Each region has its own pattern: together, the lamps tell where a point is.
    }
    .action = So what do the outputs tell? Try a point in every region.

## Labels

# Over the columns of the diagram, where one short word fits.
score-heading = score
output-heading = output
