### $vector: The vector.
### $bias: The bias.
### $cut: The reading at which the boundary crosses the ruler, before the bias is added.
### $right: How many points the line gets right.
### $wrong: How many points the line gets wrong.

## Captions

scores = Each point has a score, { -vector } · { -input }: its place on the ruler.
cut = Cut the ruler at { $cut }, and from there up predict { $positive }.
boundary = Points that score { $cut } form a line, at right angles to { -vector }.
sides = This boundary gives each side of the plane to one class.
mistakes = A point on the wrong side is a mistake: here, { $wrong } of { $rows }.
no-mistakes = No point is on the wrong side: all { $rows } are right.
move = Move the cut and the boundary follows, without turning.
bias = Slide the ruler’s zero to the cut: that adds a bias, { -bias } = { $bias }.
no-bias = The cut is at the ruler’s zero already, so the bias is { -bias } = 0.
parts = That is a whole perceptron: a vector, a bias and an activation.

## Labels

point-count = points: { $count }
mistake-count = mistakes: { $count }
vector-name = vector
bias-name = bias
activation-name = activation
# The activation that gives 0 or 1.
step-name = step
