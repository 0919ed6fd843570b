### $margin: The shortest shadow of a lifted point on the best direction.
### $radius: The length of the longest lifted point.
### $bound: The most whole updates that the theorem allows.
### $too_many: One more than that.
### $factor: 2 where the rule doubles an update, as the error rule does with labels −1 and 1; else 1.
### $updates: How many updates this run makes.
### $step: The step size.
### $tolerance: The agreement that a point must exceed to be left alone.
### $dimensions: How many entries a lifted point has.

## Factors in the captions' maths. A step size of 1 is left unwritten.

step-factor =
    { $factor ->
        [2] 2
       *[other] { "" }
    }{ $step ->
        [1] { "" }
       *[other] { -step }
    }
squared-step-factor =
    { $factor ->
        [2] 4
       *[other] { "" }
    }{ $step ->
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
points = Each point is now an arrow { -lifted }, and every arrow needs a positive score.
    .action = Lift the points to a height of 1, and flip { $negative } through the origin.
points-no-bias = Each point is now an arrow { -lifted }, and every arrow needs a positive score.
    .action = With no bias, nothing is lifted. Just flip { $negative } through the origin.
flatten = This solution, at length 1, is { -best }. The learner does not know it.
    .action = Some solution has every arrow on its side. Turn that solution upright.
gamma = So every shadow is positive. The shortest is { -margin } = { $margin }.
    .action = Cast each arrow’s shadow on the line of { -best }.
radius = No arrow is longer than { -radius } = { $radius }.
    .action = Now find the longest arrow.
weights = Partway through the run, { -weights } gets the ringed point wrong.
    .action = The weights being learned are an arrow too, { -weights }. It starts at 0.
update =
    { $factor ->
        [2] Label and prediction differ by 2, so an update adds { step-factor }{ -lifted } to { -weights }.
       *[other] That is an update: it adds { step-factor }{ -lifted } to { -weights }.
    }
    .action = On a mistake, slide that point’s arrow to the tip of { -weights }.
advance = Every update adds at least { step-factor }{ -margin } to the shadow of { -weights }.
    .action = As { -best } has length 1, { -best } · { -weights } is the shadow of { -weights }. How does it change?
shadow = After { -count } updates the shadow is at least { step-factor }{ -count }{ -margin }: a rising floor.
    .action = The gains pile up, update after update.
mistake = Every mistake has { -weights } · { -lifted } ≤ 0, so { -lifted } points sideways or back from { -weights }.
    .action = How fast can { -weights } grow? Take the same update, and turn it face on.
mistake-with-tolerance = Only a point with { -weights } · { -lifted } ≤ { -tolerance } is added, which limits its lean along { -weights }.
    .action = How fast can { -weights } grow? Take the same update, and turn it face on.
growth = By Pythagoras, the squared length of { -weights } gains at most { squared-step-factor }{ -radius }².
    .action = At worst, { -lifted } is as long as { -radius } and at a right angle.
growth-with-tolerance = So the squared length of { -weights } gains at most { squared-step-factor }{ -radius }² + 2{ step-factor }{ -tolerance }.
    .action = At worst, { -lifted } is as long as { -radius } and leans as far as it may.
spiral = Each triangle adds { squared-step-factor }{ -radius }² to the squared length, and no update adds more.
    .action = Suppose that every update were the worst. How long would { -weights } get?
spiral-with-tolerance = Each triangle adds the same to the squared length, and no update adds more.
    .action = Suppose that every update were the worst. How long would { -weights } get?
length = So the length grows at most as the root of { -count }: a slow ceiling.
    .action = Take the square root. In any direction, { -weights } can reach no farther.
arrow = A shadow is never longer than its arrow.
    .action = Compare the length of { -weights } with its shadow.
squeeze = The tip of { -weights } is trapped above the floor and under the ceiling.
    .action = Put the three facts together.
bound = At { -count } = { $too_many } the floor is over the ceiling: { -weights } has nowhere to be.
    .action = What if the updates went on and on?
theorem = So learning must stop: { -count } can never exceed { $bound }.
    .action = Solve for { -count }: divide by { step-factor }{ -margin } and by the root of { -count }, then square.
count =
    { $updates ->
        [one] It stopped after { $updates } update: within the limit, as it always must.
       *[other] It stopped after { $updates } updates: within the limit, as it always must.
    }
    .action = Replay the real run, between its floor and its ceiling.
count-cut-short =
    { $updates ->
        [one] This run was cut short at { $updates } update; it would stop within the limit.
       *[other] This run was cut short at { $updates } updates; it would stop within the limit.
    }
    .action = Replay the real run, between its floor and its ceiling.

## Labels

# Under a ringed point, in the half of the picture that the weights get wrong.
wrong-side = wrong side
# The least that the shadow can be, and the most that the length can be. Use the captions' words.
floor-name = floor
ceiling-name = ceiling
mistake-zone = where a mistake can lead
counter = updates: { -count } = { $count }
updates-axis = updates { -count }
