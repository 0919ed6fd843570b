### $vector: The vector.
### $bias: The bias at the start.
### $new_bias: The bias that the plane tilts to.

## Captions

boundary = The bias, { -bias }, holds the boundary away from the origin.
    .action = Is the bias something special, or just one more weight?
no-bias = With a bias, { -bias }, of 0, the boundary must pass through the origin.
    .action = Is the bias something special, or just one more weight?
one = The bias acts like a third weight, on an entry that is always 1.
    .action = A point’s score is its entries times the weights, plus the bias.
rise = The points now lie on a flat sheet at height 1.
    .action = So give every point a third entry, 1, and draw it as height.
vector = The score is now a single dot product, with nothing added.
    .action = Give the vector of weights a third entry too: the bias.
plane = They form a plane through the origin, at right angles to the vector.
    .action = Which places in this space score exactly 0?
cut = They meet in a line, right above the boundary that we began with.
    .action = Set the height to 1: where does this plane meet the sheet?
cut-unseen = They meet out of view, above the boundary that we began with.
    .action = Set the height to 1: where does this plane meet the sheet?
upright = The plane is upright, so the boundary is right above the origin.
    .action = Bring the bias to 0, and watch the plane.
tilt = The plane only tilts about the origin, yet the boundary slides.
    .action = Now change the bias.
no-tilt = The plane stays upright, and the boundary stays where it is.
    .action = Leave the bias at 0.
back = It is the same picture: the bias was just one more weight.
    .action = Put the bias back, and look from above, as we began.

## Labels

# It also stands in the formula, as a point's third entry.
height-axis = height
stretched-height-axis = height (not to scale)
score-name = score
origin-name = origin
boundary-name = boundary
plane-name = plane
