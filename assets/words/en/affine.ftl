### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $offset: The boundary's distance from the origin.
### $right: How many points the line gets right, if they have classes.
### $factor: What the vector and the bias are scaled by.

## Captions

question = A perceptron gives each point { -input } one number. What does it measure?
score = That number is the point’s score, { -score }.
    .action = Take the dot product of the point with a vector { -vector }.
linear = The score is linear: it is 0 at the origin, and rises evenly along { -vector }.
    .action = Join up the places that have the same score.
affine = The zero line leaves the origin. Such a shifted score is called affine.
    .action = Add one number, the bias { -bias }, to every score.
no-bias = Here the bias is 0, so the zero line stays on the origin.
    .action = Add one number, the bias { -bias }, to every score.
sign = The prediction is +1 for a score of 0 or more, and −1 for less.
    .action = To predict a class, keep only the sign of the score.
predict = The zero line, where the prediction changes, is the boundary.
    .action = The prediction is written as a { -label } with a hat.
normal = { -vector } stands at right angles to the boundary, and points to the +1 side.
    .action = Slide the vector { -vector } onto the boundary.
length = The length of { -vector } is written ‖{ -vector }‖.
    .action = Measure the vector.
distance = The score is the distance from the boundary, times the length of { -vector }.
    .action = Now measure how far the point is from the boundary.
cross = On this side, the distance counts as negative, and so does the score.
    .action = Move the point across the boundary.
scale = The distance stays: a score is a distance, scaled by ‖{ -vector }‖.
    .action = Multiply { -vector } and { -bias } by the same number, and watch the score.

## Labels

prediction-name = prediction
boundary-name = boundary
score-name = score
distance-name = distance
predict-label = predict { $label }
# The function that gives −1 or +1.
sign-name = sign
