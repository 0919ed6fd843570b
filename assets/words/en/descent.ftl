### $first_loss: The loss before any step, divided by the number of rows.
### $steps: The number of steps with the penalty.
### $norm: The vector's length after them.
### $free_steps: The number of further steps without the penalty.
### $free_norm: The vector's length after those.
### $right: How many points the last boundary gets right.

## Captions

guess = Start with a guess. The deeper its colour, the surer it is.
    .action = How can a computer find a good boundary by itself?
cost = The lower that probability, the more the point costs.
    .action = It gives this point’s true class a probability, { -probability }. Turn that into a cost.
start = Their sum is the loss. The lower it is, the better the guess.
    .action = Every point has a cost. Stack them all up.
weights = Another { -vector } gives another boundary, and so another loss.
    .action = Stand the column on the tip of { -vector }, and then turn { -vector }.
surface = The loss is a landscape, and our guess is a ball on its slope.
    .action = Now draw the loss above every possible { -vector }.
penalty = It lifts the ground where { -vector } is long, and leaves a bowl.
    .action = A long { -vector } makes a guess too sure. Add a penalty for length.
slope = The steepest way down cuts across the rings of equal loss.
    .action = Seen from above, the ball feels the slope in every direction.
level = Here the ground is level: no direction leads down.
    .action = { slope.action }
steps = Each step lowers the loss. This is gradient descent.
    .action = Step that way, nudge { -bias } downhill too, and look again.
still = This is gradient descent. Here it is already at the bottom.
    .action = { steps.action }
settle = The ball settles at the bottom, where the loss is least.
    .action = Keep stepping downhill.
unsettled = After { $steps } steps, the ball has yet to settle.
    .action = { settle.action }
release = What if there were no penalty?
free = Nothing keeps { -vector } short now: its length goes to { $free_norm }.
    .action = The ball rolls on.
endless = It would never stop: { -vector } grows without end.
    .action = { free.action }
found = So small steps downhill find this boundary: { $right } of { $rows } right.
    .action = Put the penalty back.

## Labels

step-count = step { $count }
probability-axis = probability { -probability } of the true class
cost-name = cost
# On the graph of the cost: the guess is wrong, unsure or right about a point.
wrong-name = wrong
unsure-name = unsure
right-name = right
penalty-name = penalty
loss-name = loss
bottom-name = bottom
steepest-name = steepest way down
