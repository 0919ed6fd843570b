### This translation is model-written.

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

question = 这里更新 { $updates } 次就停了。只要线性可分，就一定会停吗？
    .action = 每个错误都会更新权重。学习会停下来吗？
question-cut-short = 这次学习在更新 { $updates } 次后被中止。它最终会停下来吗？
    .action = { question.action }
points = 现在每个点是一个箭头 { -lifted }，每个箭头的得分都应为正。
    .action = 把各点抬升到高度 1，再把 { $negative } 关于原点翻转。
points-no-bias = { points }
    .action = 没有偏置就不必抬升，只需把 { $negative } 关于原点翻转。
flatten = 把这个解的长度化为 1，记作 { -best }。算法并不知道它。
    .action = 存在一个解，所有箭头都在它那一侧。把它转到竖直方向。
gamma = 所以每个投影都为正。最短的是 { -margin } = { $margin }。
    .action = 把每个箭头投影到 { -best } 所在的直线上。
radius = 所有箭头的长度都不超过 { -radius } = { $radius }。
    .action = 现在找出最长的箭头。
weights = 学习进行到中途，{ -weights } 分错了圈出的点。
    .action = 正在学习的权重也是一个箭头 { -weights }，它从 0 开始。
update =
    { $factor ->
        [2] 标签与预测相差 2，所以一次更新把 { step-factor }{ -lifted } 加到 { -weights } 上。
       *[other] 这就是一次更新：把 { step-factor }{ -lifted } 加到 { -weights } 上。
    }
    .action = 分错时，把那个点的箭头平移到 { -weights } 的尖端。
advance = 每次更新，{ -weights } 的投影至少增加 { step-factor }{ -margin }。
    .action = { -best } 的长度为 1，所以 { -best } · { -weights } 就是 { -weights } 的投影。它怎样变化？
shadow = 更新 { -count } 次后，投影至少为 { step-factor }{ -count }{ -margin }：下界不断上升。
    .action = 一次次更新，增量不断累积。
mistake = 分错时总有 { -weights } · { -lifted } ≤ 0，所以 { -lifted } 与 { -weights } 的夹角不小于 90°。
    .action = { -weights } 能增长多快？把刚才那次更新转到正面来看。
mistake-with-tolerance = 只有 { -weights } · { -lifted } ≤ { -tolerance } 的点才会加上去，所以它偏向 { -weights } 的程度有限。
    .action = { mistake.action }
growth = 由勾股定理，{ -weights } 的长度平方至多增加 { squared-step-factor }{ -radius }²。
    .action = 最坏情况下，{ -lifted } 的长度为 { -radius }，夹角是直角。
growth-with-tolerance = 所以 { -weights } 的长度平方至多增加 { squared-step-factor }{ -radius }² + 2{ step-factor }{ -tolerance }。
    .action = 最坏情况下，{ -lifted } 的长度为 { -radius }，并且偏到了极限。
spiral = 每个三角形使长度平方增加 { squared-step-factor }{ -radius }²，任何更新都不会更多。
    .action = 假设每次更新都是最坏情况，{ -weights } 会有多长？
spiral-with-tolerance = 每个三角形使长度平方增加同样多，任何更新都不会更多。
    .action = { spiral.action }
length = 所以长度至多按 { -count } 的平方根增长：上界升得很慢。
    .action = 开平方。无论朝哪个方向，{ -weights } 都到不了更远。
arrow = 投影绝不会比箭头本身更长。
    .action = 比较 { -weights } 的长度和它的投影。
squeeze = { -weights } 的尖端被夹在下界和上界之间。
    .action = 把这三个结论合起来。
bound = 当 { -count } = { $too_many } 时，下界超过了上界：{ -weights } 无处可去。
    .action = 如果一直更新下去呢？
theorem = 所以学习必然停止：{ -count } 不可能超过 { $bound }。
    .action = 解出 { -count }：两边除以 { step-factor }{ -margin } 和 { -count } 的平方根，再平方。
count = 它更新 { $updates } 次后停止：没有超过上限，也不可能超过。
    .action = 重放实际的学习过程，它始终在上下界之间。
count-cut-short = 这次学习在更新 { $updates } 次后被中止；若继续，必在上限内停止。
    .action = { count.action }

wrong-side = 错误的一侧
floor-name = 下界
ceiling-name = 上界
mistake-zone = 更新可到达的范围
counter = 更新次数：{ -count } = { $count }
updates-axis = 更新次数 { -count }
