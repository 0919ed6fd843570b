### What several scenes say. The terms, such as { -vector }, are the notation's letters.
###
### $rows: The number of rows of data.
### $positive: The name of the positive class.
### $negative: The name of the negative class.
###
### Scripts can also quote these, which messages cannot:
### $caption: What the beat says once its picture has arrived.
### $positive_rows: The number of rows in the positive class.
### $negative_rows: The number of rows in the negative class.
### $separable: Whether some line parts the classes in the plane that is drawn.
### $default_data: Whether the scene shows its own built-in data.
### $refused: Whether the scene refused its block, so that the flags of an `otherwise` mark were added.
### $feature_count: The number of features.
### $many_features: Whether there are over two, so that a plane shows their principal components.
### $first_feature: The name of the first feature.
### $second_feature: The name of the second feature.
### $error_rule: Whether the course learns by the error rule.
### $signed_labels: Whether the course's labels are −1 and 1.
### $negative_label: The course's label for the negative class.
### $ties_positive: Whether a score of 0 predicts the positive class.
### $no_bias: Whether the course learns with no bias.

## One round through the data. epoch.ftl has the other word for it.

-pass = pass
-passes = passes
-a-pass = a pass
-capital-pass = Pass

## Classes

# A class whose name is only a number.
numbered-class = class { $name }
# All the classes but one, taken together.
other-classes = not { $name }
spam-class = spam
not-spam-class = not spam
legend-with-label = { $name } ({ -label } = { $label })
legend-sample = { $drawn } of { $total } rows drawn

## The ruler, laid flat

flat-ruler = score
flat-count = { $right } of { $rows } right

## Formulas

score-word = score
origin-word = origin

## Axes

# The measurements of the built-in irises and penguins.
column-petal-length = petal length
column-petal-width = petal width
column-sepal-length = sepal length
column-sepal-width = sepal width
column-bill-length = bill length
column-bill-depth = bill depth
column-flipper-length = flipper length
column-body-mass = body mass
with-unit = { $name } ({ $unit })
# Under the name of an arrow that is drawn longer or shorter than it is.
not-to-scale = (not to scale)
raw-axis = { $name }
standardised-axis = { $name } (standardised)
raw-component = principal component { $number }
standardised-component = principal component { $number } (standardised data)

## The ruler

score-name = score
# On the two halves of a ruler that has been cut.
predict-negative = predict { $negative }
predict-positive = predict { $positive }
# The number changes as the cut moves.
mistake-count = mistakes: { $wrong }

## A run of the algorithm
##
## $noun: What a row is called: point, mail or example.
## $vector: The vector at the end of the run.
## $bias: The bias at the end of the run.
## $updates: How many updates the run makes.
## $passes: How many passes it makes, with the last.
## $right: How many rows the weights get right.
## $wrong: How many rows the weights get wrong.
## $tied: How many rows score 0 at the end.
## $rule: The course's rule: agreement or error.
## $has_bias: Whether a bias is learnt: yes or no.
## $positive_label: The label of the positive class, such as +1.
## $negative_label: The label of the negative class, such as −1 or 0.
## $tie_label: The label that a score of 0 predicts.
## $step: The step size.
## $rate: The multiple of a row that an update adds or subtracts.
## $tolerance: A row is updated if its label times its score is at most this.
## $score: The score of the row under test.
## $new_score: Its score after the update.
## $side: Its class: positive or negative.
## $label: Its label.
## $prediction: The label that its score predicts.
## $error: Its label minus that prediction.

# The label's letter, followed by a combining hat (U+0302).
-prediction = { -label }̂

run-keep =
    { $noun ->
        [point] This point scores { $score } and is on its own side, so nothing changes.
        [mail] This mail scores { $score }, on its own side, so nothing changes.
       *[example] This example scores { $score }, on its own side, so nothing changes.
    }
    .action =
        { $noun ->
            [point] Test the next point.
            [mail] Score the next mail.
           *[example] Score the next example.
        }
run-keep-error = It scores { $score }, so { -prediction } = { $prediction }. That is its label, so nothing changes.
    .action = { run-keep.action }
run-keep-tie = It scores { $score }, but a strict test lets a tie through: nothing changes.
    .action = Test the next point.
run-updates =
    { $updates ->
        [one] That makes { $updates } update in all.
       *[other] That makes { $updates } updates in all.
    }
    .action = Go through the data, { -pass } after { -pass }, and update at each mistake.
run-leaps = That makes { $updates } updates in all.
    .action = Update at each mistake: ever faster, and then many at a time.
run-updates-unfinished =
    { $updates ->
        [one] After { $updates } update, the learning has still not come to an end.
       *[other] After { $updates } updates, the learning has still not come to an end.
    }
    .action = { run-updates.action }
run-leaps-unfinished = { run-updates-unfinished }
    .action = { run-leaps.action }
run-check = { -capital-pass } { $passes } makes no update, so the learning stops.
    .action =
        { $noun ->
            [point] Make a whole { -pass }: test every point with the same weights.
            [mail] Score the rest, then all the mails again. Each round is { -a-pass }.
           *[example] Score the rest, then all the examples again. Each round is { -a-pass }.
        }
run-converged =
    { $noun ->
        [point]
            { $updates ->
                [one] After { $updates } update, the boundary has every point on its own side.
               *[other] After { $updates } updates, the boundary has every point on its own side.
            }
        [mail]
            { $updates ->
                [one] After { $updates } update, the weights get every mail right.
               *[other] After { $updates } updates, the weights get every mail right.
            }
       *[example]
            { $updates ->
                [one] After { $updates } update, the weights get every example right.
               *[other] After { $updates } updates, the weights get every example right.
            }
    }
    .action = Look at what has been learnt.
run-converged-tied =
    { $updates ->
        [one] After { $updates } update all are right: a score of 0 predicts { -prediction } = { $tie_label }.
       *[other] After { $updates } updates all are right: a score of 0 predicts { -prediction } = { $tie_label }.
    }
    .action = { run-converged.action }
run-stuck = Stuck, not converged: { $tied } of { $rows } score 0, and < never updates a tie.
run-out-of-passes =
    { $passes ->
        [one] The cap of { $passes } { -pass } ends it, but the data is separable: more would do.
       *[other] The cap of { $passes } { -passes } ends it, but the data is separable: more would do.
    }
run-out-of-work = The limit on work ends it, but the data is separable: more would do.
run-inseparable =
    { $passes ->
        [one] Stopped after { $passes } { -pass }: the data is not separable, so it never ends.
       *[other] Stopped after { $passes } { -passes }: the data is not separable, so it never ends.
    }
run-inseparable-here =
    { $passes ->
        [one] Stopped after { $passes } { -pass }: the data is not separable in this plane.
       *[other] Stopped after { $passes } { -passes }: the data is not separable in this plane.
    }
run-inseparable-no-bias = With no bias, no boundary through the origin parts the two classes.
# $passed is the number of the round under way, and $made of the updates so far. Little room.
run-counters = { -pass } { $passed }, updates so far: { $made }
