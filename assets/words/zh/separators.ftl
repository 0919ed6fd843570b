### This translation is model-written.

train = 很多边界都能分开训练点。它们一样好吗？
    .action = 留出一些点稍后测试，用其余的点训练。
train-all = { train }
    .action = 用这些点训练。另有一些点留作稍后测试。
first = 一找到不出错的边界，感知机就停下来。
    .action = 感知机按顺序检验各点，从错误中学习。
second = 同样的点，换个顺序，就得到不同的边界。
    .action = 打乱顺序，重新训练。
second-same = 这一次，新的顺序得到了同样的边界。
    .action = { second.action }
orders = 无论哪种顺序，最终都能分对全部训练点。
    .action = 继续打乱，继续训练。
held-out = 这些空心点是新的：哪条边界都没用它们训练过。
    .action = 现在来测试。把留出的点放进来。
judge = 每条边界在新点上的错误数都有了。
    .action = 测试每条边界，圈出分错的新点。
worst = 它们并非一样好：这一条分错 { $most_wrong } 个，最好的分错 { $fewest_wrong } 个。
    .action = 哪条边界最差？
no-worst = 这些点分不出高下：各条边界表现一样。
    .action = 有哪条边界比别的差吗？
margin = 边界到最近训练点的距离叫作间隔。这一条的间隔最小。
    .action = 把每条边界加宽成带状，直到碰到训练点。
nearby = 这条边界穿过了圆盘。落在红色部分的新点会被分错。
    .action = 新点往往落在旧点附近。在每个旧点周围画一个圆盘。
widen = 间隔最大时，每个圆盘都稳稳地在正确的一侧。
    .action = 移动边界，使间隔变大。
widest = 最大间隔与最好的顺序不相上下。但感知机不会去找它。
    .action = 最大间隔的边界在新点上表现如何？
widest-more = 这里最大间隔胜过所有顺序。但感知机不会去找它。
    .action = { widest.action }
widest-fewer = 最大间隔给新点留的余地最大，不过某种顺序也可能碰巧更好。
    .action = { widest.action }

order-name = 顺序 { $order }
count = 分错 { $mistakes } 个
margin-name = 间隔
