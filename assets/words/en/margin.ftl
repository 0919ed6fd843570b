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
lift = On this sheet, a point’s score is one dot product with the weights.
    .action = Learning moves the bias { -bias } too, so lift each point { -input } to a height of 1.
plane = The arrow { -best } is the line’s weights, at length 1. It is square to the plane.
    .action = Stretch the line into a plane through the origin.
reflect = Now every point is an arrow { -lifted } on the same side of the plane as { -best }.
    .action = Flip { $negative } through the origin, which flips the sign of its scores.
edge = The room is now the gap between the plane and the arrows’ tips.
    .action = Turn the view until the plane is seen edge on.
radius = The room counts only in proportion to the longest arrow: { -radius } = { $radius }.
    .action = Lay the plane flat. How far do the arrows reach?
shadows = Each shadow is a score: the height of its point above the plane.
    .action = Now measure the room. Cast each arrow’s shadow on the line of { -best }.
gamma = No plane leaves more room than this: the lifted margin, { -margin } = { $margin }.
    .action = Tilt the plane either way, and the shortest shadow shrinks.
margins-close = No, but the two nearly agree when the sheet is almost square to the plane.
    .action = Is { -margin } the geometric margin? Move in on the nearest point.
margins-differ = No: { -margin } goes straight to the plane, and not along the slanted sheet.
    .action = Is { -margin } the geometric margin? Move in on the nearest point.
margins-apart = No: { -margin } cuts straight across. The widest band, on another line, gave { $geometric_margin }.
    .action = Is { -margin } the geometric margin? Move in on the nearest point.
bound = The convergence theorem says that learning can never need more than this.
    .action = Each mistake costs an update. { -radius } and { -margin } limit how many there can be.
closer = As { -margin } shrinks, the limit soars: from { $bound } to { $closer_bound }.
    .action = Copy the points, and push the classes of the copy together.
cost = Room matters: with less of it, the updates rise from { $updates } to { $closer_updates }.
    .action = Let both learn. Each thin line is a boundary that was tried.
cost-no-more = This run was lucky: less room allows more updates, but does not force them.
    .action = Let both learn. Each thin line is a boundary that was tried.
cost-cut-short = Learning was cut short, but it would stop within the limit that the room sets.
    .action = Let both learn. Each thin line is a boundary that was tried.

## Labels

geometric-margin-name = geometric margin
sheet-name = the sheet
plane-name = the plane
updates-name = updates
shortest = shortest shadow: { $shadow }
allowed = allowed: { $count }
made = made: { $count }
made-cut-short = made: at least { $count }
