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

goal = How can a perceptron learn a line that parts these two classes?
start = Start with { -vector } = 0 and { -bias } = 0: there is no boundary yet.
start-band = A score must be more than { -tolerance } past 0: the band between counts as wrong.
    .action = { start }
start-given = Start with { -vector } = { $vector } and { -bias } = { $bias }.
test-low = This point is { $positive }, so its score of { $score } is too low.
    .action = Look for a mistake.
test-high = This point is { $negative }, so its score of { $score } is too high.
    .action = Look for a mistake.
code = That is the whole perceptron algorithm.
    .action = Write down all that we have done.
code-unfinished = That is the whole algorithm. Now let it run on the mistakes that remain.
    .action = { code.action }
best-seen =
    { $update ->
        [0] The best weights seen, at the start, get { $right } of { $rows } right.
       *[other] The best weights seen, after update { $update }, get { $right } of { $rows } right.
    }
    .action = The last weights need not be the best, so look back.
best-sampled =
    { $update ->
        [0] The best weights sampled, at the start, get { $right } of { $rows } right.
       *[other] The best weights sampled, after update { $update }, get { $right } of { $rows } right.
    }
    .action = The last weights need not be the best, so look back.

## Captions that tell the update rule

test-tie = This point scores 0, on neither side. Learning counts that as a mistake.
    .action = Score the points one at a time.
test-close = This point is on its own side, but too close: it is in the band.
    .action = Test the points in turn.
test-wrong = Here the signs differ, so { -label } × { -score } is below 0: a mistake.
    .action = A point is right when its label and its score have the same sign.
test-again = The next mistake has { -label } × { -score } = { $agreement }.
    .action = Find the next mistake.
update-positive = Now { -vector } leans towards the point, and its score has risen to { $new_score }.
    .action =
        { $step ->
            [1] It is { $positive } and needs a higher score, so add its arrow { -input } to { -vector }.
           *[other] It is { $positive } and needs a higher score, so add { -step }{ -input } to { -vector }.
        }
update-positive-first = Now { -vector } points to it, and a boundary appears. Its score is { $new_score }.
    .action = { update-positive.action }
update-negative-first = Now { -vector } points away from it, and a boundary appears. Its score is { $new_score }.
    .action = { update-negative.action }
update-positive-short = Its score rises to { $new_score }: better, if not yet enough.
    .action = { update-positive.action }
update-negative = Now { -vector } leans away from the point, and its score has fallen to { $new_score }.
    .action =
        { $step ->
            [1] To lower the score, subtract { -input }: reverse it, and add it to { -vector }.
           *[other] To lower the score, subtract { -step }{ -input }: reverse it, and add it to { -vector }.
        }
update-negative-short = Its score falls to { $new_score }: better, if not yet enough.
    .action = { update-negative.action }
update-origin = This point is the origin, so only { -bias } moves.
gain-positive = Adding { -input } pushes the shadow forwards, and { -bias } rises too: the score must rise.
    .action = Why does an update help its own point? Watch the shadow of { -vector } on { -input }.
gain-negative = Subtracting { -input } pulls the shadow back, and { -bias } falls too: the score must fall.
    .action = { gain-positive.action }
label = Multiplying by { -label } adds or subtracts, so one rule serves both classes.
    .action = Give each point a label { -label }: +1 for { $positive }, and −1 for { $negative }.
update-cures = The update raises { -label } × { -score } to { $new_agreement }, which cures this point.
    .action =
        { $step ->
            [1] Update: add { -label }{ -input } to { -vector }, and { -label } to { -bias }.
           *[other] Update: add { -step }{ -label }{ -input } to { -vector }, and { -step }{ -label } to { -bias }.
        }
update-fails = The update raises { -label } × { -score } to { $new_agreement }, but does not cure this point.
    .action = { update-cures.action }
update-breaks =
    { $broken ->
        [one] That cures this point, but breaks the one that is marked in red.
       *[other] That cures this point, but breaks those that are marked in red.
    }
    .action = { update-cures.action }

## The pseudocode. A keyword stands between asterisks.

code-choose = choose { -vector } and { -bias }
code-repeat = *repeat* until nothing changes:
code-each = *for* each point { -input } with label { -label }:
code-if = *if* { $test }:

## Labels

step-name = step
band-name = band
old-vector = old { -vector }
old-shadow = old shadow
new-shadow = new shadow
shadow-name = shadow
arrow-rescaled = the arrow is scaled to fit
was = was { $number }
updates-axis = updates
if-passes = keep
if-fails = update
mistakes-count = mistakes: { $count }
failing-count = points with { -label } × { -score } ≤ { $tolerance }: { $count }
best-count = update { $update }: { $right } of { $rows } right
run-totals = passes: { $passed }, updates: { $made }
no-line = no boundary
line-out-of-view = boundary out of view
