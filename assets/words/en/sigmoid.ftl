### $vector: The vector.
### $bias: The bias.
### $score: The score of the point that is followed.
### $output: That point's output.

## Captions

ruler = The ruler gives every point a score, { -score } = { -vector } · { -input } + { -bias }.
tilt = Tilt the plane, and let height stand for the output.
curve = The sigmoid stands on the ruler, and squeezes scores between 0 and 1.
point = This point scores { $score }, and lands at { $output }.
feet = Every point is carried to its foot on the ruler.
land = Each rises to the curve: its height is the probability of { $positive }.
land-without-classes = Each rises to the curve: its height is the probability of the positive class.
bias = Changing { -bias } slides the curve, and the points ride up or down.
back = The points stay over their feet as { -bias } returns to { $bias }.
surface = Only the score matters, so the curve extends into a surface.
boundary = The boundary lies under the line where the output is 0.5.

## Labels

output-axis = output
