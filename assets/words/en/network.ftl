### $right: How many points the network gets right.
### $wrong: How many points the network gets wrong.
### $line_right: How many points the best line that was found gets right.

## Captions

line = No straight line can: this one gets { $line_right } of the { $rows } points right.
    .action = Can a straight line, at any angle, part these two classes?
separable = One line can part these classes, but see what a layer makes of them.
    .action = Can a straight line, at any angle, part these two classes?
layer = Each neuron’s score is 0 on its own line, and positive on the shaded side.
    .action = Bring in a layer: two neurons that look at the same point.
# On XOR, with weights that were chosen by hand.
fence = Between the two lines lies { $positive }, and nothing else.
    .action = Choose two neurons, a layer. Each scores 0 on a line of its own.
scores = The plane is stretched, and the neurons’ lines are now its axes.
    .action = Move every place to its two scores: { -score }₁ across and { -score }₂ up.
straight = Still { $line_right } of { $rows }. Stretching keeps lines straight, so it cannot help.
    .action = Can a straight line do better here?
bend = The grid bends, and the whole plane fits in a square: the outputs, { -hidden }.
    .action = Now the sigmoid, { -activation }, squeezes each score in turn to between 0 and 1.
cut = Here one straight line gets { $right } of the { $rows } points right.
    .action = Try a straight line again: one last neuron, in the bent plane.
all-right = In the bent plane, one straight line gets every point right.
    .action = Try a straight line again: one last neuron, in the bent plane.
no-gain = It gets { $right } of the { $rows }. On this data, a plain line did at least as well.
    .action = Try a straight line again: one last neuron, in the bent plane.
back = The straight line comes back bent: this is the network’s boundary.
    .action = Undo the layer, and carry that line back with the grid.
back-straight = The line comes back to the plane as the network’s boundary.
    .action = Undo the layer, and carry that line back with the grid.
network = The last neuron’s output, { -probability }, is the probability of { $positive }.
    .action = Two neurons bend the plane and a third cuts it: that is a network.
# $output: The output on the boundary.
move = A network bends the plane, then cuts it straight. On the cut, { -probability } is { $output }.
    .action = Slide the point along the boundary, and follow it in the bent square.

## Labels

count = { $count } of { $total } right
# Over the columns of a diagram, where one short word fits.
point-heading = point
scores-heading = scores
score-heading = score
