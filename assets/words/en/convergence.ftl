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

question =
    { $updates ->
        [one] It stops here, after { $updates } update. Must it, if a line parts the classes?
       *[other] It stops here, after { $updates } updates. Must it, if a line parts the classes?
    }
    .action = Each mistake updates the weights. Does the learning ever stop?
question-cut-short =
    { $updates ->
        [one] This run was cut short at { $updates } update. Would it ever have stopped?
       *[other] This run was cut short at { $updates } updates. Would it ever have stopped?
    }
    .action = Each mistake updates the weights. Does the learning ever stop?
lift = A point’s score, whose sign picks its class, is now one dot product.
    .action = Lift each point { -input } to a height of 1, for the bias { -bias } to multiply.
points = Now both classes have one goal: every arrow { -lifted } must score above 0.
    .action = Flip { $negative } through the origin, which flips the sign of its scores.
flatten = A line parts the classes, so all the arrows lean one way: along { -best }.
    .action = Turn the view until the arrows stand upright.
gamma = Even the shortest shadow on { -best } has some length: { -margin } = { $margin }.
    .action = Cast each arrow’s shadow on { -best }.
radius = No arrow is longer than { -radius } = { $radius }.
    .action = Now find the longest arrow.
weights = The vector { -vector } and the bias { -bias } make one arrow, { -weights }, which starts at 0.
    .action = Now draw the weights, partway through the run.
update = That is an update: it adds { step-factor }{ -lifted } to { -weights }.
    .action = On a mistake, slide that point’s arrow to the tip of { -weights }.
advance = Every update adds at least { step-factor }{ -margin } to the shadow of { -weights }.
    .action = What does that do to the shadow of { -weights } on { -best }?
shadow = After { -count } updates the shadow is at least { -count }{ step-factor }{ -margin }: a rising floor.
    .action = The gains pile up, update after update.
mistake = A mistake scores 0 or less, so { -lifted } points sideways or back from { -weights }.
    .action = How fast can { -weights } grow? Look at that one update face on.
mistake-with-tolerance = Only a point with { -weights } · { -lifted } ≤ { -tolerance } is added, which limits its lean along { -weights }.
    .action = How fast can { -weights } grow? Look at that one update face on.
growth = By Pythagoras, the squared length of { -weights } gains at most { squared-step-factor }{ -radius }².
    .action = At worst, { -lifted } is as long as { -radius } and at a right angle.
growth-with-tolerance = So the squared length of { -weights } gains at most { squared-step-factor }{ -radius }² + 2{ step-factor }{ -tolerance }.
    .action = At worst, { -lifted } is as long as { -radius } and leans as far as it may.
length = Even then, the length grows only as the root of { -count }: a slow ceiling.
    .action = Suppose that every update were the worst.
arrow = A shadow is never longer than its arrow.
    .action = Compare the length of { -weights } with its shadow.
squeeze = The tip of { -weights } is trapped above the floor and under the ceiling.
    .action = Put the three facts together.
bound = The floor catches the ceiling at { -count } = { $bound }. No room is left for { -weights }.
    .action = What if the updates went on and on?
square = With both sides squared, the root is gone.
    .action = To see where they meet, solve for { -count }. Square both sides.
cancel = Only one { -count } is left.
    .action = Divide both sides by { -count }.
theorem = So learning must stop: { -count } can never pass { $bound }.
    .action = Divide both sides by { squared-step-factor }{ -margin }².
count =
    { $updates ->
        [one] This run stopped after { $updates } update; the theorem allows { $bound }.
       *[other] This run stopped after { $updates } updates; the theorem allows { $bound }.
    }
    .action = Plot the real run between its floor and its ceiling.
cut-short =
    { $updates ->
        [one] This run was cut short at { $updates } update; it would stop within { $bound }.
       *[other] This run was cut short at { $updates } updates; it would stop within { $bound }.
    }
    .action = Plot the real run between its floor and its ceiling.

## Labels

mistake-zone = where a mistake can lead
counter = updates: { -count } = { $count }
updates-axis = updates { -count }
updates-log-axis = updates { -count } (log scales)
