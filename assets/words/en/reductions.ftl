### $vector: The vector.
### $point: The point that is the example.
### $radius: How near a neighbour is.

## Captions

cloud = Each point is two numbers. How could we turn them into one?
distance = Measure each point’s distance from the origin.
neighbours = Or count its neighbours within a radius of { $radius }.
mean = Or take the mean of its two coordinates.
largest = Or keep only its largest coordinate.
smallest = Or keep only its smallest coordinate.
projection = Or project it onto a vector { -vector }, as a perceptron does.

## Labels

distance-name = distance
neighbours-name = neighbours
mean-name = mean
largest-name = largest
smallest-name = smallest
projection-name = projection
# The number of neighbours.
count-name = count
