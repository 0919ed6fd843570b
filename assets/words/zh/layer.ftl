### This translation is model-written.

neuron = 一个神经元给 { -input } 一个得分。得分为 0 处就是它的直线。
    .action = 关于一个点，多个神经元比一个能多告诉我们什么？
neuron-on-data = { neuron }
    .action = 从数据中取一个点。多个神经元能告诉我们什么？
layer =
    { $neurons ->
        [2] 两个神经元，两条直线，一个点有两个得分：这就是一层。
        [3] 三个神经元，三条直线，一个点有三个得分：这就是一层。
       *[4] 四个神经元，四条直线，一个点有四个得分：这就是一层。
    }
    .action = 增加神经元，每个都有自己的向量、偏置和直线。
outputs = 输出就像一盏灯，点在神经元的着色一侧时，灯更亮。
    .action = 激活函数 { -activation } 把每个得分变成输出。
move = 点越过一条直线时，那个神经元的灯就变亮或变暗。
    .action = 移动这个点，观察这些灯。
wires = 神经元的连线上是它的向量，小箭头上是它的偏置。
    .action = 现在用节点和连线画出同一层。
stack = 每个向量是矩阵 { -matrix } 的一行。各个偏置排成一列 { -bias }。
    .action = 取下连线上的数，每个神经元排一行。
product = 每一行是一个神经元，所以一个公式就给出全部输出。
    .action = 用一行乘以 { -input }，加上它的偏置，再代入 { -activation }。
rows = 还是这些数，只是转置了：各向量成了 { -transposed } 的列。
    .action = 在代码中，点常常写成一行。
regions =
    { $regions ->
        [1] 在这整个区域里，亮的灯都一样。
       *[other] 每个区域的亮灯组合都不同：合起来就能看出点在哪里。
    }
    .action = 那么，输出告诉了我们什么？在每个区域各试一个点。

score-heading = 得分
output-heading = 输出
