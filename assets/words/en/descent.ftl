### $first_loss: The loss before any step.
### $steps: The number of steps with the penalty.
### $norm: The vector's length after them.
### $free_steps: The number of further steps without the penalty.
### $free_norm: The vector's length after those.

## Captions

start = The loss measures how wrong the probabilities are: { $first_loss }.
steps = Each step moves { -vector } and { -bias } in the direction that lowers the loss fastest.
settle = The loss includes a penalty on length, so ‖{ -vector }‖ settles, at { $norm }.
unsettled = After { $steps } steps ‖{ -vector }‖ is { $norm }, and has yet to settle.
release = Now take the penalty out of the loss.
free = With no penalty, { $free_steps } more steps take ‖{ -vector }‖ to { $free_norm }.
endless = A line parts the classes, so with no penalty ‖{ -vector }‖ grows without end.

## Labels

step-count = step { $count }
step-axis = step (square-root scale)
loss-name = loss
