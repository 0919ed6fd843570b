### $vector: The vector.
### $first_bias: The bias before it slides.
### $bias: The bias at the end.
### $point: The point that is the example.
### $score: That point's score at the end.

## Captions

# $wrong: How many points are on the wrong side of the cut.
scores =
    { $wrong ->
        [one] With the bias { -bias } at { $first_bias }, that cut makes { $wrong } mistake.
       *[other] With the bias { -bias } at { $first_bias }, that cut makes { $wrong } mistakes.
    }
    .action = A perceptron cuts where the score is 0. What if that is the wrong place?
no-classes = With the bias { -bias } at { $first_bias }, this is where the cut falls.
    .action = A perceptron cuts where the score is 0. What if that is the wrong place?
add = The bias is added to its score, and to every other point’s too.
    .action = The cut has to stay at 0, so change the scores. Follow one point.
points-rise = Every score rose by the same amount, so the points slid past the cut as one.
    .action = Raise the bias, and watch the points.
points-fall = Every score fell by the same amount, so the points slid past the cut as one.
    .action = Lower the bias, and watch the points.
ruler-rise = Every score rose by the same amount, so the ruler slid back with its cut.
    .action = Raise the bias, and watch the ruler.
ruler-fall = Every score fell by the same amount, so the ruler slid forward with its cut.
    .action = Lower the bias, and watch the ruler.
swap = Slide the points one way, or the ruler and its cut the other way.
    .action = Start again, and draw the same change in two ways.
agree = They are the same picture: every point has the same score in both.
    .action = Now line the two up.
boundary = In the plane, the cut is the boundary: the line where the score is 0.
    .action = Keep the ruler that slid, and put the points back in the plane.
sway = So the bias puts the boundary anywhere along the ruler, but never turns it.
    .action = Change the bias once more, and watch the boundary.

## Labels

# The titles of the two pictures. In a tall frame each has a narrow column.
points-view = the points slide
ruler-view = the ruler slides
