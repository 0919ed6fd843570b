### $first_loss: The loss before any step, divided by the number of rows.
### $steps: The number of steps with the penalty.
### $norm: The vector's length after them.
### $free_steps: The number of further steps without the penalty.
### $free_norm: The vector's length after those.
### $right: How many points the last boundary gets right.

## Captions

guess = Start with a guess. The stronger its colour, the surer it is.
    .action = How can a computer find a good boundary by itself?
cost = The lower that probability, the more the point costs.
    .action = It gives this point’s true class a probability, { -probability }. Turn that into a cost.
start = The costs, plus a penalty for a long { -vector }, add up to the loss.
    .action = Every point has a cost. Stack them all up.
weights = Each { -vector } gives another boundary, and so a column of another height.
    .action = Stand the column on the tip of { -vector }, and then turn { -vector }.
surface = The loss is a landscape, and our guess is a ball on its slope.
    .action = Now draw the loss above every possible { -vector }.
slope = The steepest way down cuts across the rings of equal loss.
    .action = From above, try each way down. The faster it falls, the longer its arrow.
level = Here the ground is level: no direction leads down.
    .action = { slope.action }
steps = Each step lowers the loss. This is gradient descent.
    .action = Step that way, nudge { -bias } downhill too, and look again.
# The course learns with no bias.
steps-no-bias = { steps }
    .action = Step that way, and look again.
still = This is gradient descent. Here it is already at the bottom.
    .action = { steps-no-bias.action }
settle = The ball settles at the bottom, where the loss is least.
    .action = Keep stepping downhill.
unsettled = After all these steps, the ball has yet to settle.
    .action = { settle.action }
release = With no penalty, the bowl sags where { -vector } is long.
    .action = Why the penalty? Take it away.
free = Nothing keeps { -vector } short now: its length goes to { $free_norm }.
    .action = The ball rolls on.
endless = It would never stop: { -vector } grows without end.
    .action = { free.action }
found = So small steps downhill find this boundary: { $right } of { $rows } right.
    .action = Put the penalty back.

## Labels

probability-axis = probability { -probability } of the true class
cost-name = cost
# On the graph of the cost: the guess is wrong, unsure or right about a point.
wrong-name = wrong
unsure-name = unsure
right-name = right
# Beside the top of the column of costs, where one word fits.
penalty-name = penalty
loss-name = loss
steepest-name = steepest way down
