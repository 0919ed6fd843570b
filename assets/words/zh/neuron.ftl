### This translation is model-written.

diagram = 它先乘，再加，最后经过一条曲线。每一步都能画出来。
    .action = 这幅神经元示意图到底在做什么？
weights = 两个权重就是向量的两个分量：{ -vector } = { $vector }。
    .action = 每条连线把输入乘以一个数：它的权重。
units = 在标尺上，向右一步记 { $first }，向上一步记 { $second }：正是权重。
    .action = 沿 { -vector } 放一把标尺，把向右一步和向上一步投上去。
inputs = 两个输入就是一个点的坐标：{ -input } = { $point }。
    .action = 现在给神经元一个点。
multiply = 在标尺上，每个输入的各步加起来，就是权重乘以该输入。
    .action = 输入就是走到这个点的步数。把这些步投到标尺上。
sum = 总和 { -vector } · { -input } = { $dot_product }，正是这个点落在标尺上的位置。
    .action = 把两个乘积加起来。
bias = 标尺滑动后，读数从 { $dot_product } 变为 { $score }：这就是得分 { -score }。
    .action = 加上偏置 { -bias }。它对每个点都一样，会使标尺滑动。
activation = 激活函数把得分 { $score } 变成输出 { $output }。
    .action = 最后把标尺放平，在上面立一条曲线：激活函数 { -activation }。
move = 这条直线上，得分处处为 0，输出为 { $output }：这就是边界。
    .action = 移动这个点，直到得分为 0，然后保持得分不变。
light = 所以，神经元在标尺上给点读数，点越过边界它就亮起。
    .action = 现在按输出给平面上色：输出越大，颜色越浓。

inputs-heading = 输入
weights-heading = 权重
bias-heading = 偏置
sum-heading = 求和
score-heading = 得分
output-heading = 输出
