### $vector: The vector at the end.
### $first_norm: The vector's length before it changes.
### $norm: Its length at the end.
### $point: The point that is the example.
### $score: That point's score at the end.

## Captions

scores = A score is the length of { -vector } times the point’s shadow.
points-grow = As ‖{ -vector }‖ grows from { $first_norm } to { $norm }, the points spread out.
points-shrink = As ‖{ -vector }‖ shrinks from { $first_norm } to { $norm }, the points close up.
ruler-grow = As ‖{ -vector }‖ grows from { $first_norm } to { $norm }, the ticks crowd and the points stay.
ruler-shrink = As ‖{ -vector }‖ shrinks from { $first_norm } to { $norm }, the ticks spread and the points stay.
through-zero = As { -vector } shrinks through zero and turns round, every score changes sign.
to-zero = As { -vector } shrinks to nothing, every score goes to 0.
leave-points = Or leave the points, and rescale the ruler: no reading changes.
leave-ruler = Or leave the ruler, and rescale the points: no reading changes.
no-ruler = A zero vector has no ruler of its own, and every point scores 0.
agree = The two views agree: this point reads { $score }.

## Labels

# How far along the vector's direction a point lies.
shadow-name = shadow
