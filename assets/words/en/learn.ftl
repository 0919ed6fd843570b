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
guess = The side of the boundary that { -vector } points to is given to { $positive }.
    .action = Take a poor guess: a vector { -vector } and a bias { -bias } set a line, the boundary.
mistake = This point is { $positive }, but it scores { $score }, below 0: a mistake.
    .action = A point { -input } has a score { -score }, which is above 0 only on that side.
start = With { -vector } = 0 and { -bias } = 0 there is no boundary, and every score is 0.
    .action = Now learn from the very start, one point at a time.
start-given = It starts from { -vector } = { $vector } and { -bias } = { $bias }.
    .action = Now learn from the very start, one point at a time.
test-tie = This point scores 0: a tie, which counts as a mistake.
    .action = Test the points in turn.
test-close = This point is on its own side, but too close: it is in the band.
    .action = Test the points in turn.
test-low = This point is { $positive }, so its score of { $score } is too low.
    .action = Look for a mistake.
test-high = This point is { $negative }, so its score of { $score } is too high.
    .action = Look for a mistake.
test-wrong = Here { -label } · { -score } = { $agreement } is below 0: a mistake.
    .action = Find the next mistake.
code = That is the whole perceptron algorithm. Now let it run.
    .action = Write down all that we have done.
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

add =
    { $step ->
        [1] Its tip marks the new { -vector }. The bias gains 1. This is one update.
       *[other] Its tip marks the new { -vector }. The bias gains { -step }. This is one update.
    }
    .action =
        { $step ->
            [1] To raise the score, add { -input } to { -vector }: slide its arrow to the tip of { -vector }.
           *[other] To raise the score, add { -step }{ -input } to { -vector }. Both are drawn rescaled, to be seen.
        }
swing = The score rises from { $score } to { $new_score }: the point is on its own side.
    .action = The vector swings towards the point, and the boundary follows.
swing-short = The score rises from { $score } to { $new_score }: better, if not yet enough.
    .action = The vector moves towards the point, and the boundary follows.
gain =
    { $step ->
        [1] The score gains { -input } · { -input } + 1, which is always above 0. Adding { -input } must help.
       *[other] The score gains { -step }({ -input } · { -input } + 1), which is always above 0. Adding { -input } must help.
    }
    .action = Was that luck? Work out the new score of the same point.
update-positive = That pulls { -vector } towards the point, whose score rises to { $new_score }.
    .action = The point is { $positive } and needs a higher score, so add it.
update-positive-short = Its score rises to { $new_score }: better, if not yet enough.
    .action = { update-positive.action }
update-negative = That pushes { -vector } away from the point, whose score falls to { $new_score }.
    .action = Adding { -input } would raise its score, so subtract it: add the reversed arrow.
update-negative-short = Its score falls to { $new_score }: better, if not yet enough.
    .action = { update-negative.action }
update-origin = This point is the origin, so only { -bias } moves.
    .action = Make an update.
label = Multiplying by { -label } adds or subtracts, so one rule serves both classes.
    .action = Give each point a label { -label }: +1 for { $positive }, and −1 for { $negative }.
agree = So { -label } · { -score } is above 0 for a right point, and 0 or less for a mistake.
    .action = A point is right when its label and its score have the same sign.
agree-strict = So { -label } · { -score } is above 0 for a right point, and below 0 for a mistake.
    .action = { agree.action }
agree-band = Then { -label } · { -score } is above 0. To clear the band too, it must reach past { -tolerance }.
    .action = { agree.action }
update-cures = The update raises { -label } · { -score } to { $new_agreement }, which cures this point.
    .action =
        { $step ->
            [1] Update: add { -label }{ -input } to { -vector }, and { -label } to { -bias }.
           *[other] Update: add { -step }{ -label }{ -input } to { -vector }, and { -step }{ -label } to { -bias }.
        }
update-fails = It raises { -label } · { -score } to { $new_agreement }, but one update does not cure this point.
    .action = { update-cures.action }
update-breaks =
    { $broken ->
        [one] That cures this point, but breaks the one in the red ring.
       *[other] That cures this point, but breaks those in the red rings.
    }
    .action = { update-cures.action }

## The pseudocode. A keyword stands between asterisks.

code-choose = choose { -vector } and { -bias }
code-repeat = *repeat* until nothing changes:
code-each = *for* each point { -input } with label { -label }:
code-if = *if* { $test }:

## Labels

vector-name = vector
bias-name = bias
step-name = step
band-name = band
new = new
old = old
was = was { $number }
boundary-name = boundary
updates-axis = updates
if-passes = no change
if-fails = update
mistakes-count = mistakes: { $count }
failing-count = points with { -label } · { -score } ≤ { $tolerance }: { $count }
best-count = update { $update }: { $right } of { $rows } right
no-line = no boundary
line-out-of-view = boundary out of view
