### $vector: The vector.
### $unit: The distance from one whole number of the ruler to the next.
### $point: The point that is the example.
### $score: That point's score.
### $row: The number of the point that is the vector, if one was asked for.
### $right: How many points the best cut gets right, along the vector of that beat.

## Captions

sum = The chain ends at the mean of the points.
    .action = Take an equal share of the way to each point, tip to tail.
vector = Start with a vector, { -vector }: an arrow from the origin.
    .action = How can we turn each point into a single number?
mean-vector = Start with a vector, { -vector }: here, the arrow to that mean.
    .action = { vector.action }
pca-vector = Start with a vector, { -vector }: here, the way the points spread most.
    .action = { vector.action }
point-vector = Start with a vector, { -vector }: here, the arrow to one of the points.
    .action = { vector.action }
axis-vector = Start with a vector, { -vector }. Along an axis, it sees only one feature.
    .action = { vector.action }
unit-ruler = The ruler runs along { -vector }, with its 0 at the origin.
    .action = Lay down a ruler.
ruler = The ruler runs along { -vector }. A longer { -vector } packs its marks closer.
    .action = { unit-ruler.action }
point = This point is two numbers: { -input } = { $point }.
    .action = Take one point, and see how far across and up it is.
land = It lands at { $score }. That number is the point’s score.
    .action = Drop the point onto the ruler, at a right angle.
multiply = That gives { $score } again: the score is the dot product, { -vector } · { -input }.
    .action = Or calculate it: multiply the matching numbers, and add.
drops = Every point drops onto the ruler at a right angle.
    .action = Now do the same for all the points.
slide = Points with nearly the same score pile up.
    .action = Slide each point to where it lands.
score = Each point has become one number: its score, { -vector } · { -input }.
    .action = Lift the ruler out, and lay it flat.
other = Along this vector, the best cut gets { $right } of { $rows } right.
    .action = Why that { -vector }? Try another, and cut the ruler between the classes.
better = Ours gets { $right } right: a good { -vector } keeps the classes apart.
    .action = Turn back to our { -vector }, and cut again.
no-better = Ours gets { $right } right, which is no better: { -vector } must be chosen with care.
    .action = { better.action }
