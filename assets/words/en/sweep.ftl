### $angle: The angle at which the vector pauses in that beat, in degrees.
### $best: The angle of its first pause, which is the best.
### $right: How many points the best cut at that angle gets right.
### $spread: The standard deviation of the scores at that angle, for data without classes.

## Captions

# The loop ends on the question with which it opens.
question = Which direction tells the classes apart?
spread-question = In which direction do they spread most?
scores = Along { -vector }, the best cut gets { $right } of { $rows } right.
    .action = { question }
spread-scores = Along { -vector }, the scores spread by { $spread }.
    .action = { spread-question }
turn = Turn { -vector }, and record the best cut at each angle.
spread-turn = Turn { -vector }, and record the spread of the scores.
data-turns = Seen from { -vector }, it is the data that turns.
apart = No direction beats { $angle }: { $right } of { $rows } right.
    .action = Cut here.
best-found = The best direction found is { $angle }: { $right } of { $rows } right.
    .action = { apart.action }
all-sorted = At { $angle }, one cut gets all { $rows } points right.
    .action = { apart.action }
gap = Yes: the cut fits in a gap between the classes.
    .action = Is that a clean cut? Zoom in.
no-gap = No: some points land on the wrong side.
    .action = Is there a gap? Zoom in on the cut.
mixed = At { $angle } they mix: no cut gets more than { $right }.
    .action = Keep turning.
round = The winner is { $best }, or its opposite, { $angle }.
    .action = Does any other direction do as well?
widest = At { $angle } the scores spread most: by { $spread }.
    .action = Stop here.
narrowest = At { $angle } the scores spread least: by { $spread }.
    .action = { mixed.action }
widest-again = The widest is { $best }, or its opposite, { $angle }.
    .action = { round.action }

## Labels

gap-readout = gap = { $gap }
# How many times a lens magnifies.
lens-power = ×{ $power }
# Over the dial's reading, "19 of 28".
dial-count = best cut gets
dial-right = { $right } of { $rows }
# It names the dial's rim, which a spoke reaches if its cut gets every point right.
dial-rim = all { $rows } right
dial-spread = spread
dial-value = { $spread }
