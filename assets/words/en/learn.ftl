### $vector: The vector at the end of the run.
### $bias: The bias at the end of the run.
### $updates: How many updates the run makes.
### $passes: How many passes it makes, with the last.
### $step: The step size.
### $tolerance: A row is updated if its label times its score is at most this.
### $right: How many rows the weights get right.
### $wrong: How many rows the weights get wrong.
### $tied: How many rows score 0 at the end.
### $broken: How many points an update turns into mistakes.
### $update: The update after which the weights were best.

## Captions

start = Start from { -vector } = 0 and { -bias } = 0: no line yet.
start-given = Start from { -vector } = { $vector } and { -bias } = { $bias }.
test-tie = This point scores 0: a tie, so update.
test-close = Right, but too close: { -label }·{ -score } = { $agreement } ≤ { -tolerance } = { $tolerance }.
test-next = The next mistake has { -label }·{ -score } = { $agreement }.
test-wrong = Score and label disagree: { -label }·{ -score } = { $agreement }.
update-fails = The fixed step does not cure it: { -label }·{ -score } = { $agreement }.
update-breaks =
    { $broken ->
        [one] The fixed step cures it, but breaks { $broken } other.
       *[other] The fixed step cures it, but breaks { $broken } others.
    }
update-origin = This point is the origin, so only { -bias } moves.
update-positive =
    { $step ->
        [1] Label +1: add { -input } to { -vector }, and 1 to { -bias }.
       *[other] Label +1: add { -step }{ -input } to { -vector }, and { -step } to { -bias }.
    }
update-negative =
    { $step ->
        [1] Label −1: add −{ -input } to { -vector }, and −1 to { -bias }.
       *[other] Label −1: add −{ -step }{ -input } to { -vector }, and −{ -step } to { -bias }.
    }
best-seen =
    { $update ->
        [0] The best weights seen, at the start, get { $right } of { $rows } right.
       *[other] The best weights seen, after update { $update }, get { $right } of { $rows } right.
    }
best-sampled =
    { $update ->
        [0] The best weights sampled, at the start, get { $right } of { $rows } right.
       *[other] The best weights sampled, after update { $update }, get { $right } of { $rows } right.
    }

## The pseudocode. A keyword stands between asterisks.

code-choose = choose { -vector } and { -bias }
code-repeat = *repeat* until nothing changes:
code-each = *for* each point { -input } with label { -label }:
code-if = *if* { $test }:

## Labels

pass-count = pass { $count }
updates-count = updates { $count }
updates-axis = updates
failing-count = points with { -label } · { -score } ≤ { $tolerance }: { $count }
verdict-wrong = mistake
verdict-tie = tie
verdict-close = too close
verdict-right = right
no-line = { -vector } = 0: no line
line-out-of-view = the line is out of view
score-converged = converged: { $rows } of { $rows } right
score-stuck = stuck: { $tied } of { $rows } tied
score-stopped = not converged: { $right } of { $rows } right
score-best = best weights: { $right } of { $rows } right
