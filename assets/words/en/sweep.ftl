### $angle: The angle at which the vector pauses in that beat, in degrees.
### $right: How many points the best cut at that angle gets right.
### $spread: The standard deviation of the scores at that angle, for data without classes.

## Captions

# The loop ends on the question with which it opens.
question = Which direction tells the two classes apart?
    .action = Turn on, all the way round.
question-scores = Each point lands on the ruler at one number: its score.
    .action = { question }
spread-question = In which direction do the points spread most?
    .action = { question.action }
spread-question-scores = { question-scores }
    .action = { spread-question }
turn = Turn the arrow, and every score changes.
data-turns = Seen from the arrow, the data turns, and every score changes.
apart = No direction beats { $angle }, where one cut gets { $right } of { $rows } right.
    .action = Now cut the ruler in two.
best-found = The best direction found is { $angle }: one cut gets { $right } of { $rows } right.
    .action = { apart.action }
all-sorted = At { $angle }, one cut gets all { $rows } points right.
    .action = { apart.action }
gap = The cut fits in a gap: each class stays on its own side.
    .action = Zoom in on the cut.
no-gap = There is no gap here: some points land on the wrong side.
    .action = { gap.action }
mixed = At { $angle } the classes mix: the best cut gets only { $right } right.
    .action = Now try another direction.
widest = At { $angle } the scores spread most: by { $spread }.
    .action = Measure the spread of the scores.
narrowest = At { $angle } the scores spread least: by { $spread }.
    .action = { mixed.action }

## Labels

gap-readout = gap = { $gap }
spread-readout = spread = { $spread }
