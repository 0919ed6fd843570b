### $margin: The shortest shadow of a lifted point on the best direction.
### $radius: The length of the longest lifted point.
### $bound: The most whole updates that the theorem allows.
### $updates: How many updates this run makes.
### $step: The step size.
### $tolerance: The agreement that a point must exceed to be left alone.
### $dimensions: How many entries a lifted point has.

## Factors in the captions' maths. A step size of 1 is left unwritten.

step-factor =
    { $step ->
        [1] { "" }
       *[other] { -step }
    }
squared-step-factor =
    { $step ->
        [1] { "" }
       *[other] { -step }²
    }

## Captions

points = Write each point as { -lifted } = { -label }({ -input }, 1). Weights { -weights } get it right if { -lifted } · { -weights } > 0.
flatten = Let { -best } be the best direction for { -weights }. Swing each { -lifted } about it, on to one page.
gamma = On { -best }, every { -lifted } casts a shadow of at least { -margin } = { $margin }.
radius = And no { -lifted } is longer than { -radius } = { $radius }.
update = { -weights } starts at zero, and each update adds one { step-factor }{ -lifted } to its tip.
advance = Each update pushes { -weights }’s shadow on by at least { step-factor }{ -margin }.
shadow = After { -count } updates the shadow is at least { -count }{ step-factor }{ -margin } long.
mistake = Only mistakes are added: { -lifted } · { -weights } ≤ 0, so { -lifted } points sideways or back.
mistake-with-tolerance = Only a point with { -lifted } · { -weights } ≤ { -tolerance } is added, which limits its lean along { -weights }.
growth = At worst it is a right angle, which adds { squared-step-factor }{ -radius }² to ‖{ -weights }‖².
growth-with-tolerance = So one update adds at most { squared-step-factor }{ -radius }² + 2{ step-factor }{ -tolerance } to ‖{ -weights }‖².
length = Even in the worst case, ‖{ -weights }‖ grows only as the root of { -count }.
arrow = A shadow is never longer than its arrow.
squeeze = So { -weights } is trapped between a steady wall and a slowing circle.
bound = The wall catches the circle: { -count } can never pass { $bound }.
count =
    { $updates ->
        [one] This run stopped after { $updates } update; the theorem allows { $bound }.
       *[other] This run stopped after { $updates } updates; the theorem allows { $bound }.
    }
cut-short =
    { $updates ->
        [one] This run was cut short at { $updates } update; it would stop within { $bound }.
       *[other] This run was cut short at { $updates } updates; it would stop within { $bound }.
    }

## Labels

# Opens the condition of the update rule.
rule-if = if
dimensions-note = { $dimensions } dimensions, swung flat about { -best }: lengths and shadows are true.
distance-note = distance from the line of { -best }
triangle-note = plane of { -weights } and { -lifted }; mistakes land in red
spiral-note = the worst case, and this run’s { -weights }
updates-axis = updates { -count }
log-scales = log scales
