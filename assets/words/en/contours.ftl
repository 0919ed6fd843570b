### $vector: The vector, before it is scaled.
### $bias: The bias, before it is scaled.
### $sharpen: The factor that crowds the contours.
### $soften: The factor that spreads them.

## Captions

scores = The ruler reads each point’s score, { -score } = { -vector } · { -input } + { -bias }.
stretch = Marked with the sigmoid’s outputs, it stretches towards 0 and 1.
contours = Each mark extends into a contour, at right angles to the ruler.
tint = Every place in the plane now has a probability of { $positive }.
tint-without-classes = Every place in the plane now has a probability of the positive class.
probe = The output changes across the contours, and never along them.
sharpen = Scale { -vector } and { -bias } by { $sharpen }: same boundary, closer contours.
soften = Scale them by { $soften } instead, and the contours spread out.

## Labels

distance-axis = distance from the boundary
output-axis = output
