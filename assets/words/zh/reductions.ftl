### This translation is model-written.

cloud = 每个点是两个数。只用一个数能区分类别吗？
distance = 现在每个点成了一个数：数轴上的一个位置。
    .action = 试试点到原点的距离。
cut =
    { $wrong ->
        [0] 最好的圆没有分错任何点。
       *[other] 即使是最好的圆，也会分错 { $wrong } 个点。
    }
    .action = 沿数轴滑动切分点。在平面上，它对应一个圆。
neighbours = 这只能说明那里有多拥挤。最佳切分仍分错 { $wrong } 个点。
    .action = 或者数一数邻居：圆内其他点的个数。
mean = 现在是沿直线切分，但斜率固定：分错 { $wrong } 个点。
    .action = 或者取两个数的均值：把点投到对角线上。
largest = 现在是沿一个直角切分：分错 { $wrong } 个点。
    .action = 或者只保留两个数中较大的。
smallest = 直角转向了另一边：分错 { $wrong } 个点。
    .action = 或者只保留较小的。
projection = { -vector } 指向这个方向时，最佳切分会分错 { $wrong } 个点。
    .action = 或者作投影：把点投到沿任一向量 { -vector } 的标尺上。
turn =
    { $wrong ->
        [0] 现在正好从两类之间切过，没有任何错误。
       *[other] 转到适合数据的方向后，分错 { $wrong } 个点。
    }
    .action = 但与其他规则不同，这条规则可以转动。
compare = 这里投影胜出，因为它能转动以适应数据。所以感知机用投影。
    .action = 比较每条规则的最佳切分。
compare-not-best = 只有投影能转动以适应各种数据，所以感知机用投影。
    .action = { compare.action }

cloud-without-classes = 每个点是两个数。怎样把它们变成一个数？
neighbours-without-classes = 越拥挤的地方，点得到的数越大。
    .action = { neighbours.action }
mean-without-classes = 均值让各点沿对角线排出顺序。
    .action = { mean.action }
largest-without-classes = 每个点移到它较大的坐标处。
    .action = { largest.action }
smallest-without-classes = 每个点移到它较小的坐标处。
    .action = { smallest.action }
projection-without-classes = 投影让各点沿 { -vector } 排出顺序。
    .action = { projection.action }
turn-without-classes = 每个方向都是一种新的视角，所以感知机用投影。
    .action = { turn.action }

distance-name = 距离
neighbours-name = 邻居数
mean-name = 均值
largest-name = 最大值
smallest-name = 最小值
projection-name = 投影
within = 半径 { $radius } 内有 { $n } 个
tally = 错误数：{ $wrong }
count = 分错 { $wrong } 个
