### $vector: The vector.
### $i_hat: Where the first unit arrow lands: the vector's first entry.
### $j_hat: Where the second lands.
### $norm: The vector's length.
### $point: The point that is carried to the line.
### $score: Where it lands.
### $point_1: The point's first entry as a factor: in brackets if it is negative.
### $point_2: Its second entry, likewise.
### $vector_1: The vector's first entry, likewise.
### $vector_2: Its second entry, likewise.

## Captions

ask = A map does that: it sends each point to a place on the number line.
    .action = How can every point of the plane be turned into one number?
map = They land evenly spaced, from 0. Such a map is called linear.
    .action = Follow some evenly spaced points, starting at the origin.
basis = A step across is worth { $i_hat }, and a step up is worth { $j_hat }.
    .action = Where do one step across, î, and one step up, ĵ, land?
matrix = These two numbers fix the whole map. They are its matrix.
    .action = Write the two numbers side by side.
point = So { $point } lands on { $point_1 } × { $vector_1 } + { $point_2 } × { $vector_2 } = { $score }.
    .action = Walk to any point in such steps, and add up what they are worth.
tip = The same two numbers make an arrow in the plane: the vector { -vector }.
    .action = Now stand the matrix on its end.
project = The part of the line from 0 to the drop is the shadow of { -input }.
    .action = Lay the number line along { -vector }, and drop our point { -input } straight onto it.
length = The vector is { $norm } long. Now multiply the shadow by that.
    .action = What has the shadow to do with the map? Measure { -vector } too.
stretch = It ends on { $score }, exactly where the map sent { -input }.
    .action = Stretch the shadow, until each unit of it is as long as { -vector }.
product = The stretched shadow and the sum are one number: the dot product.
    .action = So there are two ways to work out the same map.
same = While { -input } points roughly along { -vector }, the dot product is positive.
    .action = Turn { -input }, and watch its shadow.
across = At a right angle there is no shadow, so the dot product is 0.
    .action = Turn it until it stands straight across { -vector }.
opposite = Pointing away, it is negative. A dot product measures how arrows agree.
    .action = Turn it further, and the shadow falls backwards.

## Labels

matrix-name = matrix
shadow-name = shadow
length-name = length of { -vector }
shadow-is = shadow = { $reach }
length-is = length = { $norm }
