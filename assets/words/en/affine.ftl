### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $offset: The boundary's distance from the origin.
### $right: How many points the line gets right, if they have classes.
### $factor: What the vector and the bias are scaled by.

## Captions

linear = The score { -vector } · { -input } is linear: it rises evenly, and is 0 at the origin.
affine = Adding { -bias } moves the zero line off the origin, by |{ -bias }|/‖{ -vector }‖ = { $offset }.
no-bias = With { -bias } = 0, the zero line stays put.
sign = Keep only the sign, and the plane falls into two halves: { $right } of { $rows } right.
sign-without-classes = Keep only the sign, and the plane falls into two halves.
normal = { -vector } is at right angles to the boundary, and points into the positive half.
distance = The score { -score } is ‖{ -vector }‖ times the signed distance from the boundary.
scale = Scaling { -vector } and { -bias } by { $factor } scales { -score }, but not the distance.

## Labels

along-axis = distance along { -vector }
output-axis = output
distance-axis = signed distance
score-axis = score { -score }
# The function that gives −1 or +1.
sign-name = sign
