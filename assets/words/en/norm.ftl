### $vector: The vector at the end.
### $first_norm: The vector's length before it changes.
### $norm: Its length at the end.
### $point: The point that is the example.
### $score: That point's score at the end.

## Captions

ruler = To find out, lay a ruler along { -vector }, and follow one point, { -input }.
    .action = What does the length of the vector { -vector } do to the points’ scores?
shadow = Its shadow is the stretch of ruler from 0 to where it lands.
    .action = Drop the point straight onto the ruler.
product = The point’s score is the length of { -vector } times the shadow.
    .action = Now measure { -vector } itself. Its length is written ‖{ -vector }‖.
scores = Every point lands on the ruler at its own score.
    .action = Drop all the other points in the same way.
points-grow = At length { $norm } the shadow is the same, but the scores have spread out.
    .action = Make { -vector } longer, and watch the points.
points-shrink = At length { $norm } the shadow is the same, but the scores have closed up.
    .action = Make { -vector } shorter, and watch the points.
ruler-grow = At length { $norm } the points have stayed, but the ruler counts faster.
    .action = Make { -vector } longer, and watch the ruler.
ruler-shrink = At length { $norm } the points have stayed, but the ruler counts more slowly.
    .action = Make { -vector } shorter, and watch the ruler.
through-zero = Now { -vector } points the other way, and every score has changed sign.
    .action = Shrink { -vector } to nothing, and keep going.
to-zero = With no length left, every score is 0.
    .action = Shrink { -vector } to nothing.
leave-points = The points can stay where they landed, if the ruler is rescaled instead.
    .action = In a copy, drag the points back, and the ruler’s marks with them.
leave-ruler = The ruler can stay as it was, if the points are rescaled instead.
    .action = In a copy, drag the ruler’s marks back, and the points with them.
no-ruler = A zero vector has no ruler of its own.
    .action = Copy the picture, and try the other way of drawing it.
agree = Either way, the length of { -vector } multiplies every score.
    .action = Does it matter which of the two is rescaled?
all-zero = However it is drawn, every point scores 0.
    .action = Does it matter which of the two is rescaled?

## Labels

# How far along the vector's direction a point lies.
shadow-name = shadow
points-view = rescaled points
ruler-view = rescaled ruler
