### $vector: The vector.
### $bias: The bias.
### $cut: The score at which the line crosses the ruler, before the bias is added.
### $right: How many points the line gets right.
### $accuracy: The share of the points that it gets right.
### $logistic_right: How many points logistic regression gets right.

## Captions

guess = Start with a guess: a line that parts the two classes.
    .action = Can you build a classifier with only a pencil and a ruler?
perpendicular = This second line will be the ruler.
    .action = Draw a line through the origin, at right angles to the guess.
vector = Its two numbers say how far it goes across and up: { -vector } = { $vector }.
    .action = Choose a vector { -vector } that points along the ruler.
marks = Mark the ruler with the score of each place on it.
    .action = With them, a place that is { -input }₁ across and { -input }₂ up gets a score.
crossing = Here, and all along the guessed line, the score is { $cut }.
    .action = Read the ruler where the guessed line crosses it.
bias = That adds { $bias } to every score. This number is the bias, { -bias }.
    .action = Slide the ruler until the guessed line scores 0.
no-bias = So nothing is added to the scores: the bias, { -bias }, is 0.
    .action = The guessed line scores 0 already.
accuracy = The line gets { $right } of the { $rows } points right: an accuracy of { $accuracy }.
    .action = Predict { $positive } for a score of 0 or more, and ring any mistakes.
logistic = In logistic regression, a computer tunes { -vector } and { -bias } to fit the points.
    .action = Could a computer place the line better?
better = The computer does better: { $logistic_right } points right, against { $right } by hand.
    .action = Compare the two lines.
worse = The computer does worse: { $logistic_right } points right, against { $right } by hand.
    .action = Compare the two lines.
as-well = Both get { $right } points right: a pencil and a ruler did just as well.
    .action = Compare the two lines.
no-line = Logistic regression, a standard way to fit a line, finds no line here.
    .action = Could a computer place the line better?

## Labels

origin-name = origin
by-hand-name = by hand
logistic-name = logistic regression
