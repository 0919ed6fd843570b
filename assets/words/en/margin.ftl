### $geometric_margin: Half the width of the widest empty band between the classes.
### $margin: The lifted margin, or the theorem's, which is measured on the lifted points.
### $radius: The length of the longest lifted point.
### $bound: The most whole updates that the theorem allows.
### $updates: How many updates learning makes.
### $closer_bound: The bound once the classes have moved closer.
### $closer_updates: The updates once the classes have moved closer.

## Captions

question = How much room is between the classes, and does it matter for learning?
    .action = A line can part these two classes.
slab = Half the width of the band is the geometric margin: { $geometric_margin }.
    .action = Widen the line into the widest band that holds no point.
lift = A point’s score, whose sign picks its class, is now one dot product.
    .action = Learning moves the bias { -bias } too, so lift each point { -input } to a height of 1.
reflect = Now both classes have one goal: every arrow { -lifted } must score above 0.
    .action = Flip { $negative } through the origin, which flips the sign of its scores.
radius = The longest arrow touches the ball. Its length is { -radius } = { $radius }.
    .action = Shrink a ball about the origin until it just holds the arrows.
shadows = Each shadow is a score. The shortest one is the nearest to a mistake.
    .action = Turn the view, try a direction { -best }, and cast each arrow’s shadow on it.
shadows-behind = A shadow that falls behind the origin is a mistake: { -best } must turn.
    .action = Turn the view, try a direction { -best }, and cast each arrow’s shadow on it.
gamma = This length is the lifted margin, { -margin } = { $margin }. No direction does better.
    .action = Turn { -best } until the shortest shadow is as long as it can be.
margins-close = These are two different lengths, though here they are nearly equal.
    .action = Set the band in the plane beside it, at the same scale.
margins-differ = The lifted margin, { $margin }, is not the geometric margin, { $geometric_margin }.
    .action = Set the band in the plane beside it, at the same scale.
bound = A longer { -radius }, or a shorter { -margin }, allows more updates.
    .action = Each mistake costs an update. A theorem limits them by { -radius } and { -margin }.
run =
    { $bound ->
        [one] Here the theorem allows { $bound } update; learning makes { $updates }.
       *[other] Here the theorem allows { $bound } updates; learning makes { $updates }.
    }
    .action = Put the points back in the plane, and count the real updates.
run-cut-short =
    { $bound ->
        [one] Here the theorem allows { $bound } update; learning makes at least { $updates }.
       *[other] Here the theorem allows { $bound } updates; learning makes at least { $updates }.
    }
    .action = Put the points back in the plane, and count the real updates.
closer = Both margins have shrunk. With less room, learning may take longer.
    .action = Push the classes together, and learn again at each step.
cost =
    { $closer_bound ->
        [one] Now the theorem allows { $closer_bound } update; learning makes { $closer_updates }.
       *[other] Now the theorem allows { $closer_bound } updates; learning makes { $closer_updates }.
    }
    .action = How many updates does it make now?
cost-cut-short =
    { $closer_bound ->
        [one] Now the theorem allows { $closer_bound } update; learning makes at least { $closer_updates }.
       *[other] Now the theorem allows { $closer_bound } updates; learning makes at least { $closer_updates }.
    }
    .action = How many updates does it make now?

## Labels

geometric-margin-name = geometric margin
lifted-margin-name = lifted margin
updates-name = updates
updates-axis = updates (log scales)
shortest = shortest shadow: { $shadow }
allowed = allowed: { $count }
made = made: { $count }
made-cut-short = made: at least { $count }
