### $vector: The vector.
### $point: The point that is the example.
### $radius: How near a neighbour is.
### $wrong: How many of the points drawn the best cut gets wrong, under a beat's rule.

## Captions

cloud = A point is two numbers. What is the best way to turn them into one?
distance = Each point is now one number, and has its place on a line.
    .action = One way: measure the point’s distance from the origin.
cut =
    { $wrong ->
        [0] The best cut leaves no point on the wrong side: no mistakes.
        [one] Even the best cut leaves { $wrong } point on the wrong side: a mistake.
       *[other] Even the best cut leaves { $wrong } points on the wrong side: mistakes.
    }
    .action = Does that keep the classes apart? Try to cut the line between them.
neighbours =
    { $wrong ->
        [one] With the count of neighbours, the best cut makes { $wrong } mistake.
       *[other] With the count of neighbours, the best cut makes { $wrong } mistakes.
    }
    .action = Or count the point’s neighbours: the others inside a circle.
mean =
    { $wrong ->
        [one] With the mean, the best cut makes { $wrong } mistake.
       *[other] With the mean, the best cut makes { $wrong } mistakes.
    }
    .action = Or take the mean of its two coordinates.
largest =
    { $wrong ->
        [one] With the largest coordinate, the best cut makes { $wrong } mistake.
       *[other] With the largest coordinate, the best cut makes { $wrong } mistakes.
    }
    .action = Or keep only its largest coordinate.
smallest =
    { $wrong ->
        [one] With the smallest coordinate, the best cut makes { $wrong } mistake.
       *[other] With the smallest coordinate, the best cut makes { $wrong } mistakes.
    }
    .action = Or keep only its smallest coordinate.
projection =
    { $wrong ->
        [one] With this projection, the best cut makes { $wrong } mistake.
       *[other] With this projection, the best cut makes { $wrong } mistakes.
    }
    .action = Or project it: drop it onto a ruler along a vector { -vector }.
turn =
    { $wrong ->
        [0] Turned to suit the data, the projection makes no mistakes at all.
        [one] Turned to suit the data, the projection makes { $wrong } mistake.
       *[other] Turned to suit the data, the projection makes { $wrong } mistakes.
    }
    .action = Unlike the other rules, a projection can be turned.
compare = Projection wins, because { -vector } can be turned. So perceptrons use it.
    .action = Compare all the rules.
compare-not-best = Only a projection can be aimed at new data, so perceptrons use it.
    .action = Compare all the rules.

## Captions for points without classes

neighbours-without-classes = Points in a crowd get the highest numbers.
    .action = Or count the point’s neighbours: the others inside a circle.
mean-without-classes = The mean puts the points in order along the diagonal.
    .action = Or take the mean of its two coordinates.
largest-without-classes = Each point goes to the place of its largest coordinate.
    .action = Or keep only its largest coordinate.
smallest-without-classes = Each point goes to the place of its smallest coordinate.
    .action = Or keep only its smallest coordinate.
projection-without-classes = The projection puts the points in order along { -vector }.
    .action = Or project it: drop it onto a ruler along a vector { -vector }.
turn-without-classes = Each direction gives another view of the same points.
    .action = Unlike the other rules, a projection can be turned.
compare-without-classes = Only a projection can be aimed at new data, so perceptrons use it.
    .action = Compare all the rules.

## Labels

distance-name = distance
neighbours-name = neighbours
mean-name = mean
largest-name = largest
smallest-name = smallest
projection-name = projection
within = { $n } within a radius of { $radius }
count = mistakes: { $wrong }
mistakes-name = mistakes
