### $vector: The vector at the end.
### $first_norm: The vector's length before it changes.
### $norm: Its length at the end.
### $point: The point that is the example.
### $score: That point's score at the end.

## Captions

shadow = Follow one point, { -input }, and measure its shadow along { -vector }.
    .action = Does a longer vector { -vector } make a different classifier?
scores = A point’s score is its shadow times the length of { -vector }, written ‖{ -vector }‖.
    .action = Drop the other points too. For now, the bias { -bias } is 0.
points-grow = The shadow is the same, but every score has grown by the same factor.
    .action = Make { -vector } longer, and watch the scores.
points-shrink = The shadow is the same, but every score has shrunk by the same factor.
    .action = Make { -vector } shorter, and watch the scores.
ruler-grow = At length { $norm } the points have stayed, but the ruler counts faster.
    .action = Make { -vector } longer, and watch the ruler.
ruler-shrink = At length { $norm } the points have stayed, but the ruler counts more slowly.
    .action = Make { -vector } shorter, and watch the ruler.
through-zero = Now { -vector } points the other way, and every score has changed sign.
    .action = Shrink { -vector } to nothing, and keep going.
to-zero = With no length left, every score is 0.
    .action = Shrink { -vector } to nothing.
# The ruler’s marks are pulled in (or pushed out) until each point is back on its shadow.
leave-points = The scores are the same: each unit of shadow now counts as { $norm }.
    .action = Only the scores changed. Put the points back, and the marks with them.
leave-ruler = The scores are the same: rescaling the points does just as well.
    .action = Now pull the marks back to where they were, and the points with them.
no-ruler = A zero vector has no ruler of its own.
    .action = Try the other way of drawing it.
lines = Each mark is a line of equal score. The line at 0 is the boundary.
    .action = Go back to the plane, and put the bias back in.
shrink = The lines spread out, but the one at 0 stays where it is.
    .action = Shrink { -vector }, and shrink { -bias } by the same factor.
agree = Scale both { -vector } and { -bias }, and no point changes side: it is the same classifier.
    .action = Now make both larger, and watch the boundary.

## Labels

# How far along the vector's direction a point lies.
shadow-name = shadow
