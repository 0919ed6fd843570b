### $training_rows: How many points the lines are trained on.
### $held_out_rows: How many points are held out.
### $right: How many of the held-out points each order's line gets right.
### $least_right: How many of them the worst order's line gets right.
### $most_right: How many of them the best order's line gets right.
### $widest_right: How many of them the widest-margin line gets right.
### $fewest_wrong: How many of them the best order's line gets wrong.
### $most_wrong: How many of them the worst order's line gets wrong.

## Captions

train = We train on these points, and keep the others back for a test.
    .action = Many boundaries can separate two classes. Are they equally good?
first = It stops at the first boundary that makes no mistake.
    .action = A perceptron visits the points in order, and learns from its mistakes.
second = The same points, in a new order, give a different boundary.
    .action = Shuffle the order, and train again.
second-same = This time, the new order gives the same boundary.
    .action = Shuffle the order, and train again.
orders = Every order ends with no mistakes on the training points.
    .action = Try some more orders.
held-out = These hollow points are new: no boundary was trained on them.
    .action = Now for the test. Bring in the points that were kept back.
judge = Each boundary now has its count of mistakes on the new points.
    .action = Test each boundary, and ring the new points on the wrong side.
worst =
    { $most_wrong ->
        [one] They are not equally good: this one makes { $most_wrong } mistake, and the best { $fewest_wrong }.
       *[other] They are not equally good: this one makes { $most_wrong } mistakes, and the best { $fewest_wrong }.
    }
    .action = Which boundary does worst?
no-worst = These points do not tell them apart: all do equally well.
    .action = Does any boundary do worse than the others?
margin = The room between a boundary and its nearest point is its margin.
    .action = Zoom in, and grow an empty band until it touches a training point.
widen = This boundary has the widest margin: its band touches both classes.
    .action = Move the boundary so that the band can grow.
widest = The widest margin leaves room for new points, and no order beats it here.
    .action = How does the widest margin do on the new points?
widest-more = The widest margin leaves room for new points, and beats every order here.
    .action = How does the widest margin do on the new points?
widest-fewer = A wide margin is no guarantee: here the best order makes fewer mistakes.
    .action = How does the widest margin do on the new points?

## Labels

order-name = order { $order }
widest-name = widest
margin-name = margin
mistake-count =
    { $wrong ->
        [one] { $wrong } mistake
       *[other] { $wrong } mistakes
    }
