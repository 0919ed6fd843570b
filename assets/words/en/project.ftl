### $vector: The vector.
### $unit: The distance from one whole number of the ruler to the next.
### $point: The point that is the example.
### $score: That point's score.
### $row: The number of the point that is the vector, if one was asked for.
### $v1: The vector's first entry.
### $v2: Its second entry.
### $x1: The example's first entry.
### $x2: Its second entry.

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
unit-ruler = This { -vector } has length 1, so it reaches from 0 to 1 on the ruler.
    .action = Lay a ruler along { -vector }, starting at the origin.
ruler = The ruler runs along { -vector }. A longer { -vector } packs its marks closer.
    .action = { unit-ruler.action }
land = It lands at { $score }. That number is the point’s score.
    .action = Take one point, { -input }, and drop it onto the ruler at a right angle.
# A shadow is the stretch of the ruler that a step covers when it is projected.
step = The shaded triangles are alike, so the shadow is { $v1 }: the first number of { -vector }.
    .action = Can we calculate the score? Walk to { -input }, starting with one step across.
across = Each step adds { $v1 } to the shadow, and there are { $x1 } steps.
    .action = Keep walking across, as far as { -input }.
first-across = Each step across moves the shadow by { $v1 }, the first number of { -vector }.
    .action = Can we calculate the score? Walk across, and watch the shadow on the ruler.
up = Each step up moves the shadow by { $v2 }, the second number of { -vector }.
    .action = Now turn, and walk to { -input }.
multiply = The shadows add up to the score. This sum is the dot product, { -vector } · { -input }.
    .action = Add the two shadows.
drops = Every point drops onto the ruler at a right angle.
    .action = Now do the same for all the points.
slide = Now all the points lie on one line.
    .action = Slide each point to where it lands.
score = Each point has become a single number: its score, { -vector } · { -input }.
    .action = Turn the ruler level, and stack the points that touch.
