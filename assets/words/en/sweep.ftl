### $angle: The angle at which the vector pauses in that beat, in degrees.
### $right: How many points the best cut at that angle gets right.
### $spread: The standard deviation of the scores at that angle, for data without classes.

## Captions

turn = As { -vector } turns, every projection follows.
data-turns = Seen from { -vector }, the data turns instead.
apart = Best, at { $angle }: one cut sorts { $right } of { $rows }.
mixed = At { $angle } they mix: at best { $right } of { $rows }.
all-sorted = At { $angle } one cut sorts all { $rows } points.
widest = At { $angle } the scores spread most: by { $spread }.
narrowest = At { $angle } the scores spread least: by { $spread }.

## Labels

angle-name = angle
