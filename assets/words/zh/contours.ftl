### This translation is model-written.

question = 离开边界后，感知机的把握增长得有多快？
scores = 这个斜坡的高度只取决于得分 { -score }。
    .action = 把每个位置的概率画成高度。
stretch = 现在标尺上标的不再是得分，而是概率。
    .action = 选几个高度，标在标尺上。
contours = 这些线叫作等高线。0.5 的那一条就是边界。
    .action = 把高度相同的位置连起来。
tint = 斜坡成了地图：等高线都是直线，与边界平行。
    .action = 把斜坡压平，从上往下看。
probe = 穿过等高线，概率会变；沿着等高线，概率不变。
    .action = 让一个点先穿过等高线，再沿着其中一条移动。
sharpen = 边界没有动，斜坡却变成了悬崖。
    .action = 现在把向量 { -vector } 和偏置 { -bias } 乘以同一个数。
soften = 所以，{ -vector } 的长度决定了感知机的把握增长得多快。
    .action = 把两者都缩小，对同一个点的把握就变小了。

ruler-axis = 得分 { -score }
output-axis = 属于 { $positive } 的概率
output-axis-without-classes = 概率
