### $first_loss: The loss before any step, divided by the number of rows.
### $steps: The number of steps with the penalty.
### $norm: The vector's length after them.
### $free_steps: The number of further steps without the penalty.
### $free_norm: The vector's length after those.

## Captions
##
## $probability: The probability that the first weights give to the example's own class.
## $cost: The example's cost.

guess = Start with a guess: a vector of weights, { -vector }, sets this boundary.
    .action = How can a computer find a good boundary by itself?
chance = It gives this point’s true class a probability, { -probability }, of { $probability }.
    .action = The deeper the colour, the surer the guess is of that class.
cost = The lower that probability, the higher the point’s cost.
    .action = Charge the guess for being unsure, and far more for being wrong.
start = The taller this column, the worse the guess.
    .action = Every point has a cost. Stack them all up.
penalty = The costs and the penalty add up to the loss. We want it low.
    .action = Add a penalty that grows with the length of { -vector }.
weights = Another { -vector } gives another boundary, and so another loss.
    .action = Stand the column on the tip of { -vector }, and then turn { -vector }.
surface = The loss is a surface, and our guess is a ball on it.
    .action = Now draw the loss above every possible { -vector }.
steps = Each step moves the boundary and lowers the loss: gradient descent.
    .action = Step in the direction in which the surface falls fastest.
level = This is gradient descent. Here it is already at the bottom.
    .action = Step in the direction in which the surface falls fastest.
settle = The ball settles at the bottom, where { -vector } has length { $norm }.
    .action = Keep going. The bias, a third weight, steps too and reshapes the surface.
unsettled = After { $steps } steps { -vector } has length { $norm }, and has yet to settle.
    .action = Keep going. The bias, a third weight, steps too and reshapes the surface.
release = The surface sinks, most of all where { -vector } is long.
    .action = What is the penalty for? Take it away.
free = With no penalty, these steps take the length of { -vector } to { $free_norm }.
    .action = Let the ball go on downhill.
endless = Here { -vector } grows without end. The penalty is what gives the loss a bottom.
    .action = Let the ball go on downhill.

## Labels

step-count = step { $count }
probability-axis = probability { -probability } of the true class
cost-name = cost
costs-name = costs
penalty-name = penalty
loss-name = loss
