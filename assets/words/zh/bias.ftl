### This translation is model-written.

scores = 偏置 { -bias } 为 { $first_bias } 时，这样切分会分错 { $wrong } 个点。
    .action = 感知机在得分为 0 处切分。如果这个位置不合适呢？
no-classes = 偏置 { -bias } 为 { $first_bias } 时，切分点就在这里。
    .action = { scores.action }
add = 它的得分加上了偏置，其他每个点也一样。
    .action = 切分点必须留在 0，那就改变得分。跟踪其中一个点。
points-rise = 每个得分都增加了同样多，所以各点整体滑过切分点。
    .action = 增大偏置，观察这些点。
points-fall = 每个得分都减少了同样多，所以各点整体滑过切分点。
    .action = 减小偏置，观察这些点。
ruler-rise = 每个得分都增加了同样多，所以标尺带着切分点向后滑。
    .action = 增大偏置，观察标尺。
ruler-fall = 每个得分都减少了同样多，所以标尺带着切分点向前滑。
    .action = 减小偏置，观察标尺。
swap = 可以让点朝一边滑，也可以让标尺和切分点朝另一边滑。
    .action = 从头再来，用两种方式画出同一个变化。
agree = 它们是同一幅图：每个点在两图中的得分都相同。
    .action = 现在把两幅图对齐。
boundary = 在平面上，切分点对应着边界：得分为 0 的那条直线。
    .action = 留下滑动过的标尺，把各点放回平面。
sway = 所以，偏置能让边界沿标尺任意平移，却不能让它转动。
    .action = 再改变一次偏置，观察边界。

points-view = 点在滑动
ruler-view = 标尺在滑动
