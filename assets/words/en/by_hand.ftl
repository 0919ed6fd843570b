### $vector: The vector.
### $bias: The bias.
### $cut: The reading at which the line crosses the ruler, before the bias is added.
### $right: How many points the line gets right.
### $accuracy: The share of the points that it gets right.
### $logistic_right: How many points logistic regression gets right.

## Captions

guess = Guess a line to part the classes.
perpendicular = Draw its perpendicular through the origin.
vector = Choose { -vector } = { $vector } along it, and mark a ruler of { -vector } · { -input }.
crossing = Read the ruler where the line crosses it: { $cut }.
bias = Set { -bias } = { $bias }, so that the line scores exactly 0.
accuracy = Count: { $right } of { $rows } are right, an accuracy of { $accuracy }.
better = Logistic regression, trained on the data, does better: { $logistic_right } of { $rows }.
worse = Logistic regression, trained on the data, does worse: { $logistic_right } of { $rows }.
as-well = Logistic regression, trained on the data, does just as well: { $logistic_right } of { $rows }.
no-line = Logistic regression finds no line in this data: its vector is zero.

## Labels

by-hand-name = by hand
logistic-name = logistic regression
accuracy-name = accuracy
