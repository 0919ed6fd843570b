### $angle: The angle of the first principal component, in degrees.
### $right: How many points the best cut on that component gets right.
### $logistic_right: How many points logistic regression gets right.

## Captions

scores = Pick a direction. Where a point lands on its ruler is that point’s score.
    .action = In which direction do these points spread out the most?
spread = The spread is how far a typical score is from the middle of them all.
    .action = Measure how widely the scores are scattered, with a band.
turn = After half a turn, the curve holds the spread in every direction.
    .action = Turn the arrow, and plot the spread at every angle.
peak = The widest direction, { $angle }, is called the first principal component.
    .action = Turn back to the top of the curve.
no-peak = The spread is the same at every angle, so there is no unique answer here.
    .action = Look for the top of the curve.
standardised-peak = The widest is { $angle }: two standardised features always give a diagonal.
    .action = { peak.action }
classes = Does the widest direction also tell the two classes apart?
    .action = So far we have ignored the points’ classes. Here they are.
cut = Along the widest direction, the best cut gets { $right } of { $rows } right.
    .action = Lay the ruler flat, and cut it between the classes.
# The direction that is learnt from the classes is that of logistic regression.
more-right = This gets { $logistic_right } right: the widest direction need not be the best.
    .action = Now turn to a direction that was learnt from the classes.
fewer-right = This gets only { $logistic_right } right: here the widest direction does better.
    .action = { more-right.action }
as-many-right = This also gets { $logistic_right } right: here the widest direction does as well.
    .action = { more-right.action }

## Labels

angle-axis = angle of the arrow
spread-name = spread
spread-readout = spread = { $spread }
