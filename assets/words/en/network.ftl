### $right: How many points the network gets right.
### $wrong: How many points the network gets wrong.
### $line_right: How many points the best line that was found gets right.

## Captions

line = No line parts these classes: this one gets { $line_right } of { $rows } right.
separable = One line can part these classes, but see what a layer makes of them.
layer = Train a layer of two neurons: each scores zero along a line.
scores = Their two scores are new coordinates: the grid stays straight.
bend = The sigmoid { -activation } bends the whole grid, to fit in a unit square.
cut = Here a last neuron draws one straight line, and gets { $right } of { $rows } right.
all-right = Here a last neuron draws one straight line, and gets every point right.
no-gain = A last neuron’s line gets { $right } of { $rows } right: no gain on this data.
back = Undo the layer, and that line comes back to the plane, bent.
back-straight = Undo the layer, and that line comes back to the plane.
# $output: The output on the boundary.
move = The output { -probability } passes { $output } just where a point crosses that boundary.

## Labels

line-count = one line: { $count } of { $total } right
network-count = network: { $count } of { $total } right
points-right = points right
