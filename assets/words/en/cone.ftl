### $updates: How many updates learning makes on the data.

## Captions

ask = Triangles need a positive score, and circles a negative one.
    .action = Which weights, { -vector } and { -bias }, get every point right?
weights = Each arrow { -weights } is one choice of weights. This one still makes a mistake.
    .action = Draw the two weights as one arrow, { -weights }, and turn it.
lift = A point’s score is now its dot product with { -weights }.
    .action = Bring each point into the same picture, at ({ -input }, 1).
reflect = Now each point is an arrow { -lifted }, and it is right when { -lifted } · { -weights } is positive.
    .action = Flip the circles through the origin, so they need a positive score too.
half = This point is right when { -weights } is within 90° of its arrow: half the plane.
    .action = Take one point. Which weights get it right?
cone = What is left gets every point right: a cone of solutions.
    .action = Each of the other points also rules out half the plane.
dual = Each edge is at a right angle to one of the two outermost arrows.
    .action = Which points decide the edges of the cone?
walk = Learning stops as soon as { -weights } is inside the cone.
    .action = To learn, start from zero, and add each mistake’s arrow to { -weights }.
data = As before, each point becomes an arrow, and the circles are flipped.
    .action = Points in a plane need three weights, so the picture gains an axis.
span = Again, only the outermost arrows matter. Their points are ringed.
    .action = Which points decide the cone this time?
solutions = The faces enclose a solid cone: all the weights that make no mistake.
    .action = Each of these arrows makes one flat face, at a right angle to it.
enter = Once { -weights } is inside the cone, no mistake is left, and learning stops.
    .action = Learning starts from zero, and each mistake moves { -weights }.
cut-short = Learning heads for the cone, but is cut short before it gets there.
    .action = Learning starts from zero, and each mistake moves { -weights }.
tour = The weights that get every point right are exactly this cone.
    .action = Move { -weights } anywhere inside: the boundary moves, but makes no mistake.

## Labels

across-axis = weight { -vector }
up-axis = bias { -bias }
score-name = score
# Before the test that a point must pass.
right-if = right if
scores-name = scores
solutions-name = solutions
mistake-count = mistakes: { $wrong }
