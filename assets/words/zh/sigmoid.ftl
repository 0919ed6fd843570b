### This translation is model-written.

question = 这两个点的答案相同，但其中一个比较勉强。
    .action = 边界给出了类别。它还能给出有多大把握吗？
alone = 这个点有了类别，却看不出把握有多大。
    .action = { question.action }
ruler = 边界上的得分为 0。离 0 越远，把握越大。
    .action = 沿向量 { -vector } 的标尺给每个点 { -input } 一个得分 { -score }。
tilt = 用高度表示这个概率 { -probability }。
    .action = 得分可以是任何数，而我们要的是 0 到 1 之间的概率。
curve = 这条曲线就是 Sigmoid 函数。它把任何得分变成概率。
    .action = 得分很低时，这个式子接近 0；得分很高时，接近 1。
point = 曲线在该得分处的高度就是它的概率：{ $output }。
    .action = 把勉强的那个点移到它的得分处，再升到曲线上。
feet = 每个点都位于自己的得分处。
    .action = 现在把其他点移到标尺上。
land = 点的高度越接近 0.5，判断就越勉强。
    .action = 把每个点升到曲线上。
flips = 边界越过了勉强的点，它的答案变了。明确的点则没变。
    .action = 改变偏置 { -bias }，曲线和边界会一起平移。
bias = 每个点都有了新的概率。
    .action = { flips.action }
same-bias = 每个点都留在曲线上的原处。
    .action = 加在每个得分上的偏置 { -bias } 保持不变。
back = 在边界正上方，高度总是 0.5。
    .action = 恢复偏置。
surface = 曲线扫出一个曲面：每个位置都有一个概率。
    .action = 保持高度不变，把各点送回原处。
boundary = 边界就是 { -probability } 为 0.5 的地方。离它越远，把握越大。
    .action = 标出高度为 0.5 的位置，再从上往下看。

close-call = 勉强
clear-case = 明确
ruler-axis = 得分 { -score }
output-axis = 属于 { $positive } 的概率
output-axis-without-classes = 概率
huge-name = 很大
tiny-name = 很小
