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
### $class: The name of its class.
### $score: Its score.
### $positive_feature: The feature with the highest weight.
### $negative_feature: The feature with the lowest weight.

## Captions

mails =
    { $noun ->
        [mail] Each mail is a bag of words: only how often each occurs is kept.
       *[example] Each example is a bag of words: only how often each occurs is kept.
    }
table =
    { $noun ->
        [mail] Each mail becomes a column, with a row for each feature.
       *[example] Each example becomes a column, with a row for each feature.
    }
table-of-words =
    { $noun ->
        [mail] Each mail becomes a column, with a row for each word.
       *[example] Each example becomes a column, with a row for each word.
    }
labels =
    { $noun ->
        [mail] Under each known mail goes its label, +1 or −1.
       *[example] Under each known example goes its label, +1 or −1.
    }
start = Each row’s weight starts at 0. A row of ones carries the bias.
start-given = Each row’s weight starts as given. A row of ones carries the bias.
test-tie =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores { $score }: a tie.
       *[example] Example { $number } is { $class }, but scores { $score }: a tie.
    }
test-close =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores { $score }: too close to clear { -tolerance } = { $tolerance }.
       *[example] Example { $number } is { $class }, but scores { $score }: too close to clear { -tolerance } = { $tolerance }.
    }
test-wrong =
    { $noun ->
        [mail] Mail { $number } is { $class }, but scores { $score }: the wrong sign.
       *[example] Example { $number } is { $class }, but scores { $score }: the wrong sign.
    }
update-positive =
    { $step ->
        [1] Label +1: add its column to the weights.
       *[other] Label +1: add { $step } times its column to the weights.
    }
update-negative =
    { $step ->
        [1] Label −1: take its column from the weights.
       *[other] Label −1: take { $step } times its column from the weights.
    }
weights-positive-negative = The strongest weights: ‘{ $positive_feature }’ for { $positive }, and ‘{ $negative_feature }’ for { $negative }.
weights-positive = The strongest weights: ‘{ $positive_feature }’ for { $positive }.
weights-negative = The strongest weights: ‘{ $negative_feature }’ for { $negative }.
weights-zero = Every weight but the bias has ended at 0, so no row counts for either class.
classify-positive =
    { $noun ->
        [mail] Mail { $number } is new. It scores { $score }, above 0, so call it { $positive }.
       *[example] Example { $number } is new. It scores { $score }, above 0, so call it { $positive }.
    }
classify-negative =
    { $noun ->
        [mail] Mail { $number } is new. It scores { $score }, below 0, so call it { $negative }.
       *[example] Example { $number } is new. It scores { $score }, below 0, so call it { $negative }.
    }
classify-tie =
    { $noun ->
        [mail] Mail { $number } is new. It scores { $score }, a tie, so call it { $positive }.
       *[example] Example { $number } is new. It scores { $score }, a tie, so call it { $positive }.
    }

## Labels

pass-name = pass
updates-name = updates
bias-row = bias
label-row = label { -label }
score-row = score { -score }
sum-head = sum
old-head = old
change-head =
    { $step ->
        [1] { -input }
       *[other] { -step }{ -input }
    }
