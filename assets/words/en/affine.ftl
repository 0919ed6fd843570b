### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $offset: The boundary's distance from the origin.
### $right: How many points the line gets right, if they have classes.
### $factor: What the vector and the bias are scaled by.

## Captions

question = A perceptron gives each point { -input } a score. What does the score measure?
score = The point lands on its score, { -score }.
    .action = Take the dot product with { -vector }: drop the point onto the ruler along { -vector }.
linear = This score is linear: it is 0 at the origin, and rises evenly along { -vector }.
    .action = Join up the places that have the same score.
linear-wrong = A linear score is 0 at the origin, so the ringed points are on the wrong side.
    .action = Join up the places that have the same score.
affine = Now another line scores 0, away from the origin. Such a score is called affine.
    .action = Add one number, the bias { -bias }, to every score.
no-bias = Here the bias is 0, so the zero line stays on the origin.
    .action = Add one number, the bias { -bias }, to every score.
sign = The zero line is the boundary: +1 for a score of 0 or more, and −1 for less.
    .action = Keep only the sign of the score. That is the prediction, { -label } with a hat.
normal = { -vector } stands at right angles to the boundary, and points to the +1 side.
    .action = Slide { -vector } onto the boundary, and measure its length, ‖{ -vector }‖.
walk = Each unit of distance along { -vector } adds the length of { -vector } to the score.
    .action = Walk to the point. The dot product stretches each step by ‖{ -vector }‖.
distance = The score is the length of { -vector }, times the distance from the boundary.
    .action = Add up the steps.
cross = On this side, the distance counts as negative, and so does the score.
    .action = Move the point across the boundary.
scale = The boundary stays. A score measures the distance from it, scaled by ‖{ -vector }‖.
    .action = Multiply { -vector } and { -bias } by the same number, and watch the lines.

## Labels

boundary-name = boundary
distance-name = distance
# The function that gives −1 or +1.
sign-name = sign
