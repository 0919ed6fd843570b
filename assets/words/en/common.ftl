### What several scenes say. The terms, such as { -vector }, are the notation's letters.
###
### $rows: The number of rows of data.
### $positive: The name of the positive class.
### $negative: The name of the negative class.

## Classes

# A class whose name is only a number.
numbered-class = class { $name }
# All the classes but one, taken together.
other-classes = not { $name }
legend-with-label = { $name } ({ -label } = { $label })
legend-sample = { $drawn } of { $total } rows drawn

## The ruler, laid flat

flat-ruler = score
flat-count = { $right } of { $rows } right

## Axes

with-unit = { $name } ({ $unit })
raw-axis = { $name }
standardised-axis = { $name } (standardised)
raw-component = principal component { $number }
standardised-component = principal component { $number } (standardised data)

## A run of the algorithm
##
## $noun: What a row is called: point, mail or example.
## $agreement: The label times the score, for the row under test.
## $remaining: How many updates are left after the slow ones.

run-keep =
    { $noun ->
        [point] This point is right: { -label }·{ -score } = { $agreement }. No change.
        [mail] This mail is right: { -label }·{ -score } = { $agreement }. No change.
       *[example] This example is right: { -label }·{ -score } = { $agreement }. No change.
    }
run-keep-tie = { -label }·{ -score } = { $agreement } is not below { $tolerance }: the tie gets through.
run-leaps =
    { $remaining ->
        [one] The same rule makes { $remaining } update: ever faster, and then many at a time.
       *[other] The same rule makes { $remaining } updates: ever faster, and then many at a time.
    }
run-more-leaps =
    { $remaining ->
        [one] The same rule makes { $remaining } more update: ever faster, and then many at a time.
       *[other] The same rule makes { $remaining } more updates: ever faster, and then many at a time.
    }
run-passes =
    { $remaining ->
        [one] The same rule, pass after pass, makes { $remaining } update.
       *[other] The same rule, pass after pass, makes { $remaining } updates.
    }
run-more-passes =
    { $remaining ->
        [one] The same rule, pass after pass, makes { $remaining } more update.
       *[other] The same rule, pass after pass, makes { $remaining } more updates.
    }
run-updates =
    { $remaining ->
        [one] The same rule makes { $remaining } update.
       *[other] The same rule makes { $remaining } updates.
    }
run-more-updates =
    { $remaining ->
        [one] The same rule makes { $remaining } more update.
       *[other] The same rule makes { $remaining } more updates.
    }
run-check = Pass { $passes } makes no update, so the loop ends.
run-converged =
    Converged after { $updates ->
        [one] { $updates } update
       *[other] { $updates } updates
    } in { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }: { $noun ->
        [point] every point is right.
        [mail] every mail is right.
       *[example] every example is right.
    }
run-stuck =
    { $noun ->
        [point] Stuck, not converged: { $tied } of { $rows } points score 0, and < never updates a tie.
        [mail] Stuck, not converged: { $tied } of { $rows } mails score 0, and < never updates a tie.
       *[example] Stuck, not converged: { $tied } of { $rows } examples score 0, and < never updates a tie.
    }
run-out-of-passes =
    { $passes ->
        [one] The cap of { $passes } pass was reached, but the data is separable: a longer run would end.
       *[other] The cap of { $passes } passes was reached, but the data is separable: a longer run would end.
    }
run-out-of-work = The limit on work was reached, but the data is separable: a longer run would end.
run-inseparable =
    { $passes ->
        [one] Stopped after { $passes } pass: the data is not separable, so it could never end.
       *[other] Stopped after { $passes } passes: the data is not separable, so it could never end.
    }
run-inseparable-here =
    { $passes ->
        [one] Stopped after { $passes } pass: the data is not separable in this plane, so it could never end.
       *[other] Stopped after { $passes } passes: the data is not separable in this plane, so it could never end.
    }
