### $vector: The vector.
### $bias: The bias.
### $score: The score of the point that is followed.
### $output: That point's output.

## Captions

question = These two points get the same answer, but one is a closer call.
    .action = A boundary says which class. Can it also say how sure it is?
alone = This point gets a class, but nothing says how close the call was.
    .action = A boundary says which class. Can it also say how sure it is?
ruler = The score is 0 on the boundary. The further from 0, the surer.
    .action = A ruler along the vector { -vector } gives each point { -input } a score, { -score }.
tilt = Let height stand for that probability, { -probability }.
    .action = A score can be any number. We want a probability, from 0 to 1.
curve = This curve is the sigmoid. It turns any score into a probability.
    .action = This formula gives nearly 0 for low scores, and nearly 1 for high ones.
point = The curve’s height at that score is its probability, { $output }.
    .action = Carry the close call to its score, and then up to the curve.
feet = Each stands at its score.
    .action = Now carry the others to the ruler.
land = The nearer a point is to a height of 0.5, the closer the call.
    .action = Raise each point to the curve.
flips = The boundary passes the close call, and its answer flips. The clear case holds.
    .action = A change of bias, { -bias }, slides the curve and the boundary together.
bias = Every point has a new probability.
    .action = A change of bias, { -bias }, slides the curve and the boundary together.
same-bias = Every point stays where it is on the curve.
    .action = Leave the bias, { -bias }, which is added to every score, as it is.
back = Directly above the boundary, the height is always 0.5.
    .action = Put the bias back.
surface = The curve sweeps out a surface: a probability for every place.
    .action = Carry the points back to their own places, at the same heights.
boundary = The boundary is where { -probability } is 0.5. Away from it, the answer grows surer.
    .action = Mark where the height is 0.5, and look from above again.

## Labels

# Each of these two stands over a number, and has room for about 14 letters.
close-call = close call
clear-case = clear case
ruler-axis = score { -score }
output-axis = probability of { $positive }
output-axis-without-classes = probability
# These two stand in the sigmoid's formula, for a very large number and a very small one.
huge-name = huge
tiny-name = tiny
