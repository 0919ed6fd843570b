### common.ftl explains the facts of a run.
###
### $number: The place of an example in the table, from 1.
### $turn: The place of its test among all the tests, from 1.
### $class: The name of its class.
### $score: Its score.
### $positive_feature: The feature with the highest weight.
### $negative_feature: The feature with the lowest weight.

## Captions

mails = Can a perceptron learn to tell { $positive } from { $negative } by the words?
count =
    { $noun ->
        [mail] The mail becomes a column { -input }: how often each word occurs.
       *[example] The example becomes a column { -input }: how often each word occurs.
    }
    .action = It needs numbers, so count the marked words.
table =
    { $noun ->
        [mail] Each mail is a column, with a row for each feature.
       *[example] Each example is a column, with a row for each feature.
    }
    .action = Can a perceptron learn to tell { $positive } from { $negative }?
table-of-words =
    { $noun ->
        [mail] Each mail is a column, with a row for each word.
       *[example] Each example is a column, with a row for each word.
    }
    .action = Do the same for the others.
labels = Each label { -label } is the right answer: { $positive_label } for { $positive }, { $negative_label } for { $negative }.
start = The weights { -vector } start at 0, and so does every score.
    .action =
        { $noun ->
            [mail] Give each row a weight, and place each mail by its score.
           *[example] Give each row a weight, and place each example by its score.
        }
start-of-words = { start }
    .action =
        { $noun ->
            [mail] Give each word a weight, and place each mail by its score.
           *[example] Give each word a weight, and place each example by its score.
        }
start-given = Every weight starts as it was given.
    .action = { start.action }
ones =
    { $noun ->
        [mail] The bias { -bias } is the weight of a 1 that every mail has.
       *[example] The bias { -bias } is the weight of a 1 that every example has.
    }
test-again =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores { $score }: another mistake.
       *[example] Example { $number } is { $class }, but scores { $score }: another mistake.
    }
    .action = { run-keep.action }
test-low =
    { $noun ->
        [mail] Mail { $number } is { $class }, so it should score above 0, but it scores { $score }.
       *[example] Example { $number } is { $class }, so it should score above 0, but it scores { $score }.
    }
    .action = { test-tie.action }
test-high =
    { $noun ->
        [mail] Mail { $number } is { $class }, so it should score below 0, but it scores { $score }.
       *[example] Example { $number } is { $class }, so it should score below 0, but it scores { $score }.
    }
    .action = { test-tie.action }
weights-positive-negative = ‘{ $positive_feature }’ counts most for { $positive }, and ‘{ $negative_feature }’ for { $negative }.
    .action = { weights-zero.action }
weights-positive = ‘{ $positive_feature }’ counts most for { $positive }.
    .action = { weights-zero.action }
weights-negative = ‘{ $negative_feature }’ counts most for { $negative }.
    .action = { weights-zero.action }
weights-zero = Every feature’s weight is 0, so none counts for either class.
    .action = What have the weights learnt?
classify-positive =
    { $noun ->
        [mail] Mail { $number } scores { $score }, above 0, so the perceptron calls it { $positive }.
       *[example] Example { $number } scores { $score }, above 0, so the perceptron calls it { $positive }.
    }
    .action =
        { $noun ->
            [mail] Here is a new mail, with no label. Score it with the same weights.
           *[example] Here is a new example, with no label. Score it with the same weights.
        }
classify-negative =
    { $noun ->
        [mail] Mail { $number } scores { $score }, below 0, so the perceptron calls it { $negative }.
       *[example] Example { $number } scores { $score }, below 0, so the perceptron calls it { $negative }.
    }
    .action = { classify-positive.action }
classify-tie-positive =
    { $noun ->
        [mail] Mail { $number } scores { $score }, a tie, so the perceptron calls it { $positive }.
       *[example] Example { $number } scores { $score }, a tie, so the perceptron calls it { $positive }.
    }
    .action = { classify-positive.action }
classify-tie-negative =
    { $noun ->
        [mail] Mail { $number } scores { $score }, a tie, so the perceptron calls it { $negative }.
       *[example] Example { $number } scores { $score }, a tie, so the perceptron calls it { $negative }.
    }
    .action = { classify-positive.action }
classify-outweighed = Here ‘{ $negative_feature }’ outweighs ‘{ $positive_feature }’, so at { $score } it passes as { $negative }.
    .action = The weights know only what { $rows } examples taught them. Try this one.

## Captions that tell the update rule

test-tie =
    { $noun ->
        [mail] Mail { $number } scores 0, on neither side. Learning counts that as a mistake.
       *[example] Example { $number } scores 0, on neither side. Learning counts that as a mistake.
    }
    .action =
        { $turn ->
            [1] A score adds up the weights, each times its number in the column.
           *[other] { run-keep.action }
        }
test-close =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores { $score }: too close to clear { -tolerance } = { $tolerance }.
       *[example] Example { $number } is { $class }, but scores { $score }: too close to clear { -tolerance } = { $tolerance }.
    }
    .action = { test-tie.action }
# The two halves of an update's action. Each is a whole sentence.
update-why =
    { $rule ->
        [error] Here { -label } − { -prediction } = { $error } and { -step } = { $step }.
       *[agreement]
            { $side ->
                [positive] Its score is too low.
               *[negative] Its score is too high.
            }
    }
update-how =
    { $side ->
        [positive]
            { $rate ->
                [1] So add its column to the weights.
               *[other] So add { $rate } times its column to the weights.
            }
       *[negative]
            { $rate ->
                [1] So subtract its column from the weights.
               *[other] So subtract { $rate } times its column from the weights.
            }
    }
update-again = { update-why } { update-how }
update-positive = Its score rises to { $new_score }. The others use the same weights, so they move too.
    .action = { update-again }
update-negative = With the new weights, its score falls to { $new_score }.
    .action = { update-again }

## Under the error rule

test-error =
    { $noun ->
        [mail] Mail { $number } scores { $score }, so { -prediction } = { $prediction }. But its label is { $label }: a mistake.
       *[example] Example { $number } scores { $score }, so { -prediction } = { $prediction }. But its label is { $label }: a mistake.
    }
    .action = { test-tie.action }
keep-error =
    { $noun ->
        [mail] Mail { $number } scores { $score }, which predicts { -prediction } = { $prediction }. That is its label: no update.
       *[example] Example { $number } scores { $score }, which predicts { -prediction } = { $prediction }. That is its label: no update.
    }
    .action = { test-tie.action }

## The built-in mails. Each must have just these counted words, with a space on either side.

mail-1 = { $viagra } { $and } bags { $of } gold from { $nigeria }
mail-2 = here are { $the } photos { $of } our trip
mail-3 = get { $viagra } at { $the } lowest price
mail-4 = lunch { $and } a cup { $of } tea today?
mail-5 = write to { $nigeria } { $and } claim { $the } prize
mail-6 = { $the } notes { $and } slides { $of } my talk
mail-7 = order { $viagra } { $and } pills from { $nigeria }
mail-8 = { $the } king { $of } { $viagra } { $and } lots { $of } pills { $and } tons { $of } fun

## Labels

card-title =
    { $noun ->
        [mail] mail { $number }
       *[example] no. { $number }
    }
heads-row =
    { $noun ->
        [mail] mail
       *[example] no.
    }
bias-row = bias { -bias }
label-row = label { -label }
weights-head = weights { -vector }
score-axis = score
card-with-class = { card-title }: { $class }
