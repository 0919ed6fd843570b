### This translation is model-written.

guess = 先猜一猜：画一条直线，把两类分开。
    .action = 只用铅笔和尺子，你能给这些点分类吗？
perpendicular = 沿着它放好标尺。标尺上还没有刻度。
    .action = 过原点，作所猜直线的垂线。
vector = 长度任意。横竖各量一下，得到 { -vector } = { $vector }。
    .action = 沿着它画一个向量 { -vector }，指向 { $positive } 所在的一侧。
score = 现在，横坐标为 { -input }₁、纵坐标为 { -input }₂ 的任何位置都有得分。
    .action = 把这两个数写进公式。
marks = 原点得分为 0，箭头尖端为 { $tip_score }，其余刻度均匀排开。
    .action = 要给标尺标刻度，先算出箭头尖端的得分。
crossing = 两个坐标都在变，但这条直线上的得分处处是 { $cut }。
    .action = 读出所猜直线与标尺交点的刻度，再沿直线走一走。
bias = 这相当于给每个得分加上 { $bias }。这个数就是偏置 { -bias }。
    .action = 滑动标尺，直到所猜直线的得分为 0。
no-bias = 所以得分不必再加什么：偏置 { -bias } 为 0。
    .action = 所猜直线的得分已经是 0。
try-positive =
    { $ties ->
        [negative] 它的得分大于 0，所以公式预测为 { $positive }。
       *[positive] 它的得分不小于 0，所以公式预测为 { $positive }。
    }
    .action = 公式写好了。拿一个点试试。
try-negative =
    { $ties ->
        [negative] 它的得分不大于 0，所以公式预测为 { $negative }。
       *[positive] 它的得分小于 0，所以公式预测为 { $negative }。
    }
    .action = { try-positive.action }
accuracy = 这条直线分对了 { $rows } 个点中的 { $right } 个：准确率为 { $accuracy }。
    .action = 对每个点都这样做，圈出分错的点。
logistic = 它用逻辑回归求得 { -vector } = { $logistic_vector }，{ -bias } = { $logistic_bias }。
    .action = 计算机能把直线画得更好吗？
better = 计算机更好：分对 { $logistic_right } 个点，手工分对 { $right } 个。
    .action = 两条直线只在中间的浅色区域里判断不同。
worse = 计算机反而更差：分对 { $logistic_right } 个点，手工分对 { $right } 个。
    .action = { better.action }
as-well = 两者都分对 { $right } 个点：铅笔和尺子做得一样好。
    .action = { better.action }
no-line = 逻辑回归是求分界直线的常用方法，但在这里没有求出直线。
    .action = { logistic.action }

origin-name = 原点
by-hand-name = 手工
logistic-name = 计算机
