### $vector: The vector.
### $unit: The distance from one whole number of the ruler to the next.
### $point: The point that is the example.
### $score: That point's score.
### $row: The number of the point that is the vector, if one was asked for.

## Captions

sum =
    { $rows ->
        [one] Take all of the { $rows } point.
       *[other] Take 1/{ $rows } of each of the { $rows } points, tip to tail.
    }
vector = Pick a vector, { -vector } = { $vector }.
mean-vector = That sum is the mean of the points, { -vector } = { $vector }.
pca-vector = Take the direction in which the points spread most, { -vector } = { $vector }.
point-vector = Any point can be the vector: point { $row } gives { -vector } = { $vector }.
axis-vector = Along an axis, { -vector } = { $vector } sees only one of the two features.
ruler = Lay a ruler along { -vector }. Its unit is 1/‖{ -vector }‖, which is { $unit } long.
unit-ruler = Lay a ruler through the origin, along { -vector }.
drops = Each point drops onto the ruler at a right angle.
slide = Where it lands is its score, { -vector } · { -input }: one number in place of two.
score = Multiply entry by entry and add: this point scores { $score }.
