### $vector: The vector at the end of the run.
### $bias: The bias at the end of the run.
### $updates: How many updates the run makes.
### $passes: How many passes it makes, with the last.
### $step: The step size.
### $tolerance: A row is updated if its label times its score is at most this.
### $right: How many rows the weights get right.
### $wrong: How many rows the weights get wrong.
### $tied: How many rows score 0 at the end.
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
        [mail] The mail becomes a column of numbers: how often each word occurs.
       *[example] The example becomes a column of numbers: how often each word occurs.
    }
    .action =
        { $noun ->
            [mail] It needs numbers, so take one mail and count its words.
           *[example] It needs numbers, so take one example and count its words.
        }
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
labels = The label is +1 for { $positive }, and −1 for { $negative }.
    .action =
        { $noun ->
            [mail] Under each mail, write the right answer: its label.
           *[example] Under each example, write the right answer: its label.
        }
start = Nothing has been learnt yet, so every weight starts at 0.
    .action = Give each row a weight: how much it counts for { $positive }.
start-of-words = { start }
    .action = Give each word a weight: how much it counts for { $positive }.
start-given = Every weight starts as it was given.
    .action = { start.action }
ones =
    { $noun ->
        [mail] Its weight is the bias: a head start that every mail gets.
       *[example] Its weight is the bias: a head start that every example gets.
    }
    .action =
        { $noun ->
            [mail] Add a row of ones, like a word that is in every mail once.
           *[example] Add a row of ones, which is the same for every example.
        }
test-tie =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores 0: a tie, which counts as a mistake.
       *[example] Example { $number } is { $class }, but scores 0: a tie, which counts as a mistake.
    }
    .action =
        { $turn ->
            [1] To get a score, multiply each number by its weight, and add up.
           *[other] { run-keep.action }
        }
test-close =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores { $score }: too close to clear { -tolerance } = { $tolerance }.
       *[example] Example { $number } is { $class }, but scores { $score }: too close to clear { -tolerance } = { $tolerance }.
    }
    .action = { test-tie.action }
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
weights-zero = Every weight but the bias is 0, so no row counts for either class.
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
classify-tie =
    { $noun ->
        [mail] Mail { $number } scores { $score }, a tie, so the perceptron calls it { $positive }.
       *[example] Example { $number } scores { $score }, a tie, so the perceptron calls it { $positive }.
    }
    .action = { classify-positive.action }

## Captions that tell the update rule

update-positive = With the new weights, its score rises from { $score } to { $new_score }.
    .action =
        { $step ->
            [1] Its score is too low, so add its column to the weights: an update.
           *[other] Its score is too low, so add { $step } times its column to the weights.
        }
update-negative = With the new weights, its score falls from { $score } to { $new_score }.
    .action =
        { $step ->
            [1] Its score is too high, so subtract its column from the weights.
           *[other] Its score is too high, so subtract { $step } times its column.
        }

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
bias-row = always 1
label-row = label
score-row = score
weight-head = weight
new-head = new
score-head = score
score-change = score: { $old } → { $new }
card-with-class = { card-title }: { $class }
bias-head = bias
change-head = × { $step }
