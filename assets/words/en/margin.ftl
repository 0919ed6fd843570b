### $geometric_margin: Half the width of the widest empty slab between the classes.
### $margin: The theorem's margin, which is measured on the lifted points.
### $radius: The length of the longest lifted point.
### $bound: The most whole updates that the theorem allows.
### $updates: How many updates learning makes.
### $closer_bound: The bound once the classes have moved closer.
### $closer_updates: The updates once the classes have moved closer.

## Captions

slab = Half the widest empty slab is the geometric margin: { $geometric_margin }.
lift = The theorem measures elsewhere. Lift each point to ({ -input }, 1).
reflect = Reflect the negative ones through the origin: { -lifted } = { -label }({ -input }, 1).
radius = { -radius } is the radius of the smallest ball about the origin that holds them.
shadows = Try a direction { -best }, and find the worst of the shadows on it.
gamma = Turn { -best } until the worst shadow is as long as it can be: that is { -margin }.
margins-close = { -margin } is measured on the lifted points; here it is close to the geometric margin.
margins-differ = { -margin } = { $margin }, on the lifted points, is not the geometric margin, { $geometric_margin }.
bound =
    { $bound ->
        [one] Here the theorem allows { $bound } update; learning takes { $updates }.
       *[other] Here the theorem allows { $bound } updates; learning takes { $updates }.
    }
bound-cut-short =
    { $bound ->
        [one] Here the theorem allows { $bound } update; learning takes at least { $updates }.
       *[other] Here the theorem allows { $bound } updates; learning takes at least { $updates }.
    }
closer = Move the classes closer, and { -margin } shrinks with the slab.
cost =
    { $closer_bound ->
        [one] Now the theorem allows { $closer_bound } update; learning takes { $closer_updates }.
       *[other] Now the theorem allows { $closer_bound } updates; learning takes { $closer_updates }.
    }
cost-cut-short =
    { $closer_bound ->
        [one] Now the theorem allows { $closer_bound } update; learning takes at least { $closer_updates }.
       *[other] Now the theorem allows { $closer_bound } updates; learning takes at least { $closer_updates }.
    }

## Labels

geometric-margin-name = geometric margin
worst-shadow-name = worst shadow
bound-name = bound
# Stands before the bound's formula.
bound-heading = bound:
updates-name = updates
log-scales = log–log
