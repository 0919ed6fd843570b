### $vector: The vector.
### $first_bias: The bias before it slides.
### $bias: The bias at the end.

## Captions

scores = Each point lands on the ruler at { -vector } · { -input }.
level = Turn the figure until the ruler lies level.
identity-graph = Over it, draw the graph of an activation { -activation }: the identity.
step-graph = Over it, draw the graph of an activation { -activation }: the step.
sigmoid-graph = Over it, draw the graph of an activation { -activation }: the sigmoid.
identity-rise = Each point rises to { -activation }, which passes each score on unchanged.
step-rise = Each point rises to { -activation }, which gives 1 for a score of 0 or more, and 0 for less.
sigmoid-rise = Each point rises to { -activation }, which squeezes every score smoothly between 0 and 1.
step = The step gives 1 for a score of 0 or more, and 0 for less.
sigmoid = The sigmoid squeezes every score smoothly between 0 and 1.
slides-left = As { -bias } goes from { $first_bias } to { $bias } inside { -activation }, the whole graph slides left.
slides-right = As { -bias } goes from { $first_bias } to { $bias } inside { -activation }, the whole graph slides right.

## Labels

output-axis = output
