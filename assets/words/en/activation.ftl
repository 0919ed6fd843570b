### $vector: The vector.
### $first_bias: The bias before it slides, which is part of the scores on the ruler.
### $bias: The bias at the end.
### $shift: How much the bias changes.
### $middle: The reading of the ruler that the graph’s middle slides to.
### $wrong_before: How many points get the wrong answer before the bias slides.
### $wrong_after: How many do afterwards.
### $ties: The class that a score of 0 predicts: positive or negative.
### $output: The ringed point’s output at the end.
### $answer: Its answer then: $low or 1.
### $low: The step’s lower output: 0, or −1 where the course’s labels are −1 and 1.

## Captions

question = How does a perceptron get from this point to an answer?
scores = A point’s score, { -score }, is where it lands on the ruler along { -vector }.
    .action = First it drops each point onto a ruler.
bare-scores = With no bias yet, a point’s score, { -score }, is where it lands.
    .action = First it drops each point onto a ruler that lies along { -vector }.
level = But a score can be any number, and we want an answer: { $low } or 1.
    .action = Lay the ruler level, and look at the scores.
identity-graph = The simplest activation is the identity.
    .action = So we apply a function { -activation }, the activation.
step-graph = This activation is the step. Its graph jumps at a score of 0.
    .action = So we apply a function { -activation }, the activation.
sigmoid-graph = This activation is the sigmoid. Its graph is a smooth step.
    .action = So we apply a function { -activation }, the activation.
identity-rise = It gives each score back, and so decides nothing.
    .action = Each point’s output is the graph’s height.
step-rise =
    { $ties ->
        [negative] The step decides: 1 for a score above 0, and { $low } for any other.
       *[positive] The step decides: 1 for a score of 0 or more, and { $low } for less.
    }
    .action = Each point’s output is the graph’s height.
sigmoid-rise = The sigmoid says how sure it is: near 1 is yes, and near 0 is no.
    .action = Each point’s output is the graph’s height.
step =
    { $ties ->
        [negative] The step decides: 1 for a score above 0, and { $low } for any other.
       *[positive] The step decides: 1 for a score of 0 or more, and { $low } for less.
    }
    .action = To get an answer, bend the graph into a step.
step-errs =
    { $wrong_before ->
        [one] The step decides, but it gives { $wrong_before } point the wrong answer.
       *[other] The step decides, but it gives { $wrong_before } points the wrong answer.
    }
    .action = To get an answer, bend the graph into a step.
sigmoid = The sigmoid switches at the same place, but an output near 0.5 is “not sure”.
    .action = The step hides how close a call was. Smooth it out.
# The switch is the place on the ruler where the answer changes.
mends = The switch moves to { $middle }, where the new score is 0. Mistakes fall to { $wrong_after }.
    .action = The answer switches in the wrong place. The bias slides the graph.
slides = The graph slides to { $middle }: { -activation } shapes the answer, and the bias places it.
    .action = To move the graph, add a number to every score: the bias.
home = This point’s output is { $output }, so the perceptron answers { $answer }.
    .action = Now take the points back to where they came from.
no-answer = This point’s output is { $output }: a number, but not yet an answer.
    .action = Now take the points back to where they came from.

## Labels

output-axis = output
score-axis = score { -score }
score-name = score
# It stands between the two answers: “0 or 1”.
or-word = or
# These three stand before their rules.
identity-name = identity:
step-name = step:
sigmoid-name = sigmoid:
# These two stand in the step's rule: “1 if s ≥ 0, else 0”.
if-word = if
else-word = else
change-name = change of bias
bias-value = { -bias } = { $shift }
bias-change = change of bias = { $shift }
count = mistakes: { $wrong }
count-change = mistakes: { $first } → { $wrong }
# $name is the name of a class.
answer = answer: { $name }
