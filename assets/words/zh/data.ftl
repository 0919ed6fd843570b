### This translation is model-written.

table =
    { $thing ->
        [penguins] 每一行是一只企鹅，有两个测量值。
        [iris] 每一行是一朵花，有两个测量值。
       *[other] 每一行是一个样本，有两个测量值。
    }
    .action = 这张数表里藏着什么？画出来看看。
row =
    { $scale ->
        [standard] 这一行变成了一个点。标准化把均值移到了原点。
       *[raw] 这一行的两个数确定了一个点。
    }
    .action = 从原点出发，按第一个数横着走，再按第二个数竖着走。
points = { $rows } 行数据，每一行都是一个点。
    .action = 对每一行都这样做。
example = 一个点就是它那一行的数：这个点是 { -input } = { $point }。
    .action = 反过来也行：选一个点，读出它的坐标。
classes = 每个点的颜色和形状表示它的类别。
    .action = 表中还有一列，说明每一行属于哪一类。
picture = 表格变成了图：相似的行就是相邻的点。
    .action = 把表格收起来。
class-picture = 表格里看不出的，图上一目了然：每一类各在哪里。
    .action = { picture.action }
question = 你可以看图来猜，感知机却只有数字。
    .action = 这是新的一行，类别未知。

one-row = 一行
all-rows = { $rows } 行
class-column = 类别
unknown = ?
which-class = 哪一类？
