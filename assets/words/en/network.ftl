### $right: How many points the network gets right.
### $wrong: How many points the network gets wrong.
### $line_right: How many points the best line that was found gets right.

## Captions

line = No straight line can: this one gets { $line_right } of the { $rows } points right.
    .action = Can a straight line, at any angle, part these two classes?
separable = One line can part these classes, but see what a layer makes of them.
    .action = Can a straight line, at any angle, part these two classes?
layer = Each neuron gives the point a score, { -score }, which is 0 on its own line.
    .action = Bring in a layer: two trained neurons that look at the same point.
grid = The layer will move every place on this grid, and the points with it.
    .action = Draw a grid on the plane, to see what the layer does to it.
scores = The plane is stretched, but the grid is still straight.
    .action = Move each point to its two scores: the first across, the second up.
bend = The whole plane is bent into a square. These are the layer’s outputs, { -hidden }.
    .action = Now the sigmoid, { -activation }, squeezes each score to between 0 and 1.
cut = Here one straight line gets { $right } of the { $rows } points right.
    .action = Try a straight line again: one last neuron, in the bent plane.
all-right = In the bent plane, one straight line gets every point right.
    .action = Try a straight line again: one last neuron, in the bent plane.
no-gain = This line gets { $right } of the { $rows } points right: no gain on this data.
    .action = Try a straight line again: one last neuron, in the bent plane.
back = The straight line comes back bent: this is the network’s boundary.
    .action = Undo the layer, and carry that line back with the grid.
back-straight = The line comes back to the plane as the network’s boundary.
    .action = Undo the layer, and carry that line back with the grid.
network = The last neuron’s output, { -probability }, is the probability of { $positive }.
    .action = Two neurons bend the plane and a third cuts it: that is a network.
# $output: The output on the boundary.
move = The network’s boundary is where { -probability } is exactly { $output }.
    .action = Move the point, and watch { -probability }.

## Labels

count = { $count } of { $total } right
point-heading = point
scores-heading = scores
outputs-heading = outputs
