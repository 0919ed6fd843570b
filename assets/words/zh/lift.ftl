### This translation is model-written.

boundary = 偏置 { -bias } 使边界离开了原点。
    .action = 偏置很特殊吗？还是只是又一个权重？
no-bias = 偏置 { -bias } 为 0 时，边界必过原点。
    .action = { boundary.action }
one = 偏置就像第三个权重，它乘的分量恒为 1。
    .action = 点的得分，是各分量乘以权重求和，再加上偏置。
rise = 现在各点都在高度为 1 的水平薄片上。
    .action = 那就给每个点添上第三个分量 1，画成高度。
vector = 现在得分就是一个点积，不必再加什么。
    .action = 给权重向量也添上第三个分量：偏置。
plane = 它们构成一个过原点、垂直于向量的平面。
    .action = 在这个空间里，哪些位置的得分恰好为 0？
cut = 它们交于一条直线，就在最初那条边界的正上方。
    .action = 令高度为 1：这个平面与薄片交在哪里？
cut-unseen = 交线在画面之外，位于最初那条边界的上方。
    .action = { cut.action }
upright = 平面竖直了，所以边界经过原点的正上方。
    .action = 把偏置调到 0，观察平面。
tilt = 平面只是绕原点倾斜，边界却平移了。
    .action = 现在改变偏置。
no-tilt = 平面保持竖直，边界也留在原处。
    .action = 让偏置保持为 0。
back = 还是同一幅图：偏置不过是又一个权重。
    .action = 恢复偏置，像开始时那样从上往下看。

height-axis = 高度
stretched-height-axis = 高度（未按比例）
score-name = 得分
origin-name = 原点
boundary-name = 边界
plane-name = 平面
