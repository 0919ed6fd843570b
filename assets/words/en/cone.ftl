### $updates: How many updates learning makes on the data.

## Captions

lift = Start small: four points with one feature, lifted to ({ -input }, 1).
reflect = Reflect the negative ones through the origin: { -lifted } = { -label }({ -input }, 1).
half = { -weights } = ({ -vector }, { -bias }) gets a point right if it is under 90° from its { -lifted }.
cone = Each point allows half the plane. What they all allow is a cone.
dual = The { -lifted }’s span a cone too. The solutions are the inside of its dual.
walk = Each mistake adds its { -lifted } to { -weights }, until { -weights } is inside the cone.
data = Now the data itself: with two features, each { -lifted } has three entries.
span = They span a cone again.
solutions = Inside its dual are all the weights that get every point right.
enter =
    { $updates ->
        [one] After { $updates } update { -weights } is inside, and all { $rows } entries are positive.
       *[other] After { $updates } updates { -weights } is inside, and all { $rows } entries are positive.
    }
cut-short =
    { $updates ->
        [one] Learning heads for the cone, but is cut short after { $updates } update.
       *[other] Learning heads for the cone, but is cut short after { $updates } updates.
    }
tour = Every { -weights } in the cone is a line that separates the classes.

## Labels

# The small case draws the lifted points and the weights on the same two axes.
across-axis = { -input } and { -vector }
up-axis = height and { -bias }
solutions-name = solutions
spanned-name = spanned by the { -lifted }’s
# How many entries of a vector are above zero.
positive-entries = { $count } of { $total } positive
all-bars = one bar for each { -lifted } · { -weights }
some-bars = { $count } of the entries
