### $point: The point that is the example.
### $negatives: How many points are of the negative class.
### $positives: How many points are of the positive class.

## Captions

points =
    { $rows ->
        [one] The { $rows } row of data is one point.
       *[other] Each of the { $rows } rows of data is one point.
    }
example = A point is just its numbers: this one is { -input } = { $point }.
classes =
    Each point has a label: { $negatives ->
        [one] { $negatives } is { $negative }
       *[other] { $negatives } are { $negative }
    }, and { $positives ->
        [one] { $positives } is { $positive }
       *[other] { $positives } are { $positive }
    }.
