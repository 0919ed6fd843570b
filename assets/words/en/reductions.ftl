### $vector: The vector.
### $point: The point that is the example.
### $radius: How near a neighbour is.
### $wrong: How many of the points drawn the best cut gets wrong, under a beat's rule.

## Captions

cloud = Each point is two numbers. Can one number tell the classes apart?
distance = Each point is now one number: a place on a line.
    .action = Try the point’s distance from the origin.
cut =
    { $wrong ->
        [0] The best circle leaves no point on the wrong side.
        [one] Even the best circle leaves { $wrong } point on the wrong side.
       *[other] Even the best circle leaves { $wrong } points on the wrong side.
    }
    .action = Slide a cut along the line. In the plane, the cut is a circle.
neighbours =
    { $wrong ->
        [one] That only says how crowded a place is. The best cut makes { $wrong } mistake.
       *[other] That only says how crowded a place is. The best cut makes { $wrong } mistakes.
    }
    .action = Or count its neighbours: the other points inside a circle.
mean =
    { $wrong ->
        [one] Now the cut is straight, but its slant is fixed: { $wrong } mistake.
       *[other] Now the cut is straight, but its slant is fixed: { $wrong } mistakes.
    }
    .action = Or take the mean of its two numbers: drop it onto the diagonal.
largest =
    { $wrong ->
        [one] Now the cut is a corner: { $wrong } mistake.
       *[other] Now the cut is a corner: { $wrong } mistakes.
    }
    .action = Or keep only the larger of its two numbers.
smallest =
    { $wrong ->
        [one] The corner faces the other way: { $wrong } mistake.
       *[other] The corner faces the other way: { $wrong } mistakes.
    }
    .action = Or keep only the smaller.
projection =
    { $wrong ->
        [one] With { -vector } pointing this way, the best cut makes { $wrong } mistake.
       *[other] With { -vector } pointing this way, the best cut makes { $wrong } mistakes.
    }
    .action = Or project it: drop it onto a ruler along { -vector }, and read its score.
turn =
    { $wrong ->
        [0] Now the cut runs between the classes, and makes no mistakes.
        [one] Turned to suit the data, it makes { $wrong } mistake.
       *[other] Turned to suit the data, it makes { $wrong } mistakes.
    }
    .action = But unlike the other rules, this one can be turned.
compare = Projection wins here, as it turns to fit the data. So perceptrons use it.
    .action = Compare the best cut of each rule.
compare-not-best = Only a projection can turn to fit any data, so perceptrons use it.
    .action = { compare.action }

## Captions for points without classes

cloud-without-classes = Each point is two numbers. How can they become one?
neighbours-without-classes = Points in a crowd get the highest numbers.
    .action = { neighbours.action }
mean-without-classes = The mean puts the points in order along the diagonal.
    .action = { mean.action }
largest-without-classes = Each point goes to the place of its largest coordinate.
    .action = { largest.action }
smallest-without-classes = Each point goes to the place of its smallest coordinate.
    .action = { smallest.action }
projection-without-classes = The projection puts the points in order along { -vector }.
    .action = { projection.action }
turn-without-classes = Each direction gives another view, so perceptrons use projection.
    .action = { turn.action }

## Labels

# The six rules. Largest and smallest are of a point’s two numbers.
distance-name = distance
neighbours-name = neighbours
mean-name = mean
largest-name = largest
smallest-name = smallest
projection-name = projection
# $n other points lie inside the circle round the example.
within = { $n } within a radius of { $radius }
# Its number changes as the cut slides, so its words must suit any number.
tally = mistakes: { $wrong }
count =
    { $wrong ->
        [one] { $wrong } mistake
       *[other] { $wrong } mistakes
    }
