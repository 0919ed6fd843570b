### $vector: The vector.
### $first_bias: The bias before it slides, which is part of the scores on the ruler.
### $bias: The bias at the end.
### $shift: How much the bias changes.

## Captions

question = How does a perceptron get from a point to a yes or a no?
scores = A point’s score, { -score }, is where it lands on the ruler along { -vector }.
    .action = First it drops each point onto a ruler.
level = But a score can be any number, and we want an answer: 0 or 1.
    .action = Lay the ruler level, and look at the scores.
identity-graph = The simplest activation is the identity. Its graph is a straight line.
    .action = So we pass the score through a function { -activation }, the activation.
step-graph = This activation is the step. Its graph jumps at a score of 0.
    .action = So we pass the score through a function { -activation }, the activation.
sigmoid-graph = This activation is the sigmoid. Its graph is a smooth step.
    .action = So we pass the score through a function { -activation }, the activation.
identity-rise = The identity gives each score back unchanged, so it decides nothing.
    .action = Move each point to the graph. Its height there is its output.
step-rise = The step decides: 1 for a score of 0 or more, and 0 for less.
    .action = Move each point to the graph. Its height there is its output.
sigmoid-rise = The sigmoid says how sure it is: near 1 is yes, and near 0 is no.
    .action = Move each point to the graph. Its height there is its output.
step = The step decides: 1 for a score of 0 or more, and 0 for less.
    .action = To get an answer, bend the graph into a step.
sigmoid = The sigmoid also says how sure it is: 0.5 means that it cannot tell.
    .action = The step hides how close a call was. Smooth it out.
slides-left = The graph slides left: { -activation } shapes the answer, and the bias places it.
    .action = To move the graph, add a number to every score: the bias.
slides-right = The graph slides right: { -activation } shapes the answer, and the bias places it.
    .action = To move the graph, add a number to every score: the bias.

## Labels

output-axis = output
score-axis = score { -score }
score-name = score
answer-name = 0 or 1
identity-name = identity
step-name = step
sigmoid-name = sigmoid
# These two stand in the step's rule: 1 if the score is 0 or more, else 0.
if-word = if
else-word = else
bias-name = bias
change-name = change of bias
bias-value = bias = { $shift }
bias-change = change of bias = { $shift }
