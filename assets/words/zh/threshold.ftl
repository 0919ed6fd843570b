### This translation is model-written.

ruler = 先取一个向量 { -vector }，沿着它放一把标尺。
    .action = 感知机怎样区分这两类？
scores = 现在每个点只是一个数：它的得分 { -vector } · { -input }。
    .action = 把每个点投到标尺上，再沿标尺看。
cut =
    { $ties ->
        [negative] 得分大于 { $cut }，就预测为 { $positive }。
       *[positive] 得分不小于 { $cut }，就预测为 { $positive }。
    }
    .action = 把标尺切成两段，每段归一类。
boundary = 它们都投到切分点上，所以连成一条直线：这就是边界。
    .action = 回到平面，哪些位置的得分恰好是 { $cut }？
sides = 边界把平面分成两侧，每侧归一类。
    .action = 越过边界的位置，得分都高于切分点。
mistakes = 这里的 { $rows } 个点中，有 { $wrong } 个分错了。
    .action = 点落在不该在的一侧，就是一个错误。
no-mistakes = 这里没有错误：全部 { $rows } 个点都在正确的一侧。
    .action = 如果点落在不该在的一侧，就是一个错误。
move = 边界随切分点平移，但不会转动。
    .action = 移动切分点，观察分错的点。
bias = 加到每个得分上的这个数就是偏置：{ -bias } = { $bias }。
    .action = 回到标尺，平移所有得分，直到切分点位于 0。
no-bias = 所以得分不必再加什么：偏置 { -bias } 为 0。
    .action = 标尺的零点已经在切分点上。
activation =
    { $ties ->
        [negative] 激活函数 { -activation } 是阶跃函数：得分大于 0 输出 1，否则输出 { $low_answer }。
       *[positive] 激活函数 { -activation } 是阶跃函数：得分不小于 0 输出 1，否则输出 { $low_answer }。
    }
    .action = 最后，把每个得分变成答案。
parts = 向量、偏置、激活函数：这就是完整的感知机。
    .action = 那么，区分这两类用到了什么？

output-name = 答案
vector-does = { -vector } 定标尺方向
bias-does = { -bias } 定切分位置
activation-does = { -activation } 给出答案
