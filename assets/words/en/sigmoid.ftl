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
    .action = Low scores should give nearly 0, and high scores nearly 1.
point = Its score is { $score }, and the curve’s height there is its probability.
    .action = Carry one point to its score on the ruler, and then up to the curve.
feet = Each point stands on the ruler at its score.
    .action = Now carry all the other points to the ruler.
land = The nearer a point is to a height of 0.5, the closer the call.
    .action = Raise each point to the curve.
bias = The curve slides along, and the points ride up or down with it.
    .action = Change the bias, { -bias }, which is added to every score.
same-bias = The curve stays where it is, and so do the points.
    .action = Leave the bias, { -bias }, which is added to every score, as it is.
back = Whatever the bias, a score of 0 gives a probability of 0.5.
    .action = Put the bias back.
surface = The curve sweeps out a surface: a probability for every place.
    .action = Carry the points back to their own places, at the same heights.
boundary = The boundary is where { -probability } is 0.5. Away from it, the answer grows surer.
    .action = Where is the boundary now?

## Labels

close-call = close call
clear-case = clear case
ruler-axis = score { -score }
output-axis = probability of { $positive }
output-axis-without-classes = probability
