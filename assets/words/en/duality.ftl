### $vector: The vector.
### $i_hat: Where the first unit arrow lands: the vector's first entry.
### $j_hat: Where the second lands.
### $point: The point that is carried to the line.
### $score: Where it lands.
### $point_1: The point's first entry as a factor: in brackets if it is negative.
### $point_2: Its second entry, likewise.
### $vector_1: The vector's first entry, likewise.
### $vector_2: Its second entry, likewise.

## Captions

map = A linear map from plane to line keeps evenly spaced dots even.
basis = Two numbers say all about it: î lands on { $i_hat }, and ĵ on { $j_hat }.
point = So { $point } lands on { $point_1 } · { $vector_1 } + { $point_2 } · { $vector_2 } = { $score }.
tip = Tip that 1 × 2 matrix up, and it is a vector in the plane, { -vector }.
project = Lay the line along { -vector }: the map projects, then multiplies by ‖{ -vector }‖. That is { -vector } · { -input }.
same = It is positive while the two vectors point roughly the same way.
across = It is zero when they are at right angles.
opposite = It is negative when they point roughly opposite ways.

## Labels

matrix-name = matrix
