### $vector: The vector.
### $first_bias: The bias before it slides.
### $bias: The bias at the end.
### $point: The point that is the example.
### $score: That point's score at the end.

## Captions

scores = Each point’s reading is { -vector } · { -input }, plus a number { -bias }: the bias.
points-rise = As { -bias } goes from { $first_bias } to { $bias }, every point slides to a higher reading.
points-fall = As { -bias } goes from { $first_bias } to { $bias }, every point slides to a lower reading.
ruler-rise = As { -bias } goes from { $first_bias } to { $bias }, the ruler slides and every reading rises.
ruler-fall = As { -bias } goes from { $first_bias } to { $bias }, the ruler slides and every reading falls.
leave-points = Or leave the points, and slide the ruler the other way: no reading changes.
leave-ruler = Or leave the ruler, and slide the points the other way: no reading changes.
agree = The two views agree: this point reads { $score }.
