### $training_rows: How many points the lines are trained on.
### $held_out_rows: How many points are held out.
### $right: How many of the held-out points each order's line gets right.
### $least_right: How many of them the worst order's line gets right.
### $most_right: How many of them the best order's line gets right.
### $widest_right: How many of them the widest-margin line gets right.

## Captions

train =
    { $training_rows ->
        [one] Train on { $training_rows } point, and keep { $held_out_rows } back for later.
       *[other] Train on { $training_rows } points, and keep { $held_out_rows } back for later.
    }
first = Visit them in one order, and the perceptron stops at this line.
second = Shuffle the same points, and it stops at a different line.
second-same = Shuffle the same points, and it stops at the same line.
orders = Every order ends with all the training points right.
held-out = Now bring in the hollow points, which no line has seen.
judge = Count how many of them each line gets right.
worst = They are not equally good: from { $least_right } to { $most_right } of { $held_out_rows } right.
no-worst = These points do not tell them apart: each gets { $most_right } of { $held_out_rows } right.
widest = The widest-margin line gets { $widest_right } of { $held_out_rows }: as many as the best.
widest-more = The widest-margin line gets { $widest_right } of { $held_out_rows }: more than any.
widest-fewer = The widest-margin line gets { $widest_right } of { $held_out_rows }: fewer than the best.

## The table

training-head = training
held-out-head = held out
order-name = order { $order }
widest-name = widest
right-of-total = { $right }/{ $total }
