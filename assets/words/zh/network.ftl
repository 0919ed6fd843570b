### This translation is model-written.

line = 任何直线都不行：这一条只分对 { $rows } 个点中的 { $line_right } 个。
    .action = 角度任选，一条直线能分开这两类吗？
separable = 一条直线就能分开，不过来看看一层神经元会怎么做。
    .action = { line.action }
layer = 每个神经元的得分在自己的直线上为 0，在着色一侧为正。
    .action = 加入一层：两个神经元，看同一个点。
fence = 两条直线之间只有 { $positive }，没有别的点。
    .action = 选两个神经元组成一层。它们各在一条直线上得分为 0。
scores = 平面被拉伸了，神经元的两条直线成了坐标轴。
    .action = 按两个得分移动每个位置：{ -score }₁ 为横坐标，{ -score }₂ 为纵坐标。
straight = 仍是 { $rows } 个分对 { $line_right } 个。拉伸后直线还是直线，所以没用。
    .action = 在这里，直线能分得更好吗？
bend = 网格弯曲了，整个平面装进一个正方形：这就是输出 { -hidden }。
    .action = 现在 Sigmoid 函数 { -activation } 依次把每个得分压到 0 和 1 之间。
cut = 在这里，一条直线分对了 { $rows } 个点中的 { $right } 个。
    .action = 再试试直线：在弯曲后的平面上，加最后一个神经元。
all-right = 在弯曲后的平面上，一条直线就分对了所有的点。
    .action = { cut.action }
no-gain = { $rows } 个点分对 { $right } 个。对这些数据，直接用直线也不比它差。
    .action = { cut.action }
back = 直线回来时变弯了：这就是网络的边界。
    .action = 撤销这一层的变换，让那条直线随网格一起回去。
back-straight = 这条线回到原来的平面，就是网络的边界。
    .action = { back.action }
network = 最后一个神经元的输出 { -probability }，就是属于 { $positive } 的概率。
    .action = 两个神经元弯曲平面，第三个来切分：这就是神经网络。
move = 网络先弯曲平面，再用直线切分。在切分处，{ -probability } 为 { $output }。
    .action = 让点沿边界滑动，同时看它在正方形里的位置。

count = 分对 { $count } / { $total }
point-heading = 点
scores-heading = 得分
score-heading = 得分
