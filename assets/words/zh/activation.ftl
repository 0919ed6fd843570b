### This translation is model-written.

question = 感知机怎样从这个点得出答案？
scores = 点落在沿 { -vector } 的标尺上，读数就是它的得分 { -score }。
    .action = 它先把每个点投到标尺上。
bare-scores = 还没有加偏置，落点的读数就是得分 { -score }。
    .action = 它先把每个点投到沿 { -vector } 的标尺上。
level = 但得分可以是任何数，而我们要的答案是 { $low } 或 1。
    .action = 把标尺放平，看看这些得分。
identity-graph = 最简单的激活函数是恒等函数。
    .action = 所以我们再用一个函数 { -activation }，叫作激活函数。
step-graph = 这里用阶跃函数。它的图像在得分为 0 处跳变。
    .action = { identity-graph.action }
sigmoid-graph = 这里用 Sigmoid 函数。它的图像是平滑的台阶。
    .action = { identity-graph.action }
identity-rise = 它把得分原样返回，所以不作任何判断。
    .action = 每个点的输出就是图像的高度。
step-rise =
    { $ties ->
        [negative] 阶跃函数作出判断：得分大于 0 输出 1，否则输出 { $low }。
       *[positive] 阶跃函数作出判断：得分不小于 0 输出 1，否则输出 { $low }。
    }
    .action = { identity-rise.action }
sigmoid-rise = Sigmoid 函数表示把握：接近 1 为“是”，接近 0 为“否”。
    .action = { identity-rise.action }
step = { step-rise }
    .action = 为了得到答案，把图像折成台阶。
step-errs = 阶跃函数作出了判断，但有 { $wrong_before } 个点的答案是错的。
    .action = { step.action }
sigmoid = Sigmoid 函数在同一处切换，但接近 0.5 时表示“没把握”。
    .action = 阶跃函数看不出把握有多大。把它变平滑。
mends = 切换点移到 { $middle }，那里的新得分为 0。错误减少到 { $wrong_after } 个。
    .action = 答案切换的位置不对。偏置可以平移图像。
slides = 图像平移到 { $middle }：{ -activation } 决定形状，偏置决定位置。
    .action = 要移动图像，就给每个得分加上一个数：偏置。
home = 这个点的输出是 { $output }，所以感知机的答案是 { $answer }。
    .action = 现在把各点送回原处。
no-answer = 这个点的输出是 { $output }：只是一个数，还不是答案。
    .action = { home.action }

output-axis = 输出
score-axis = 得分 { -score }
score-name = 得分
or-word = 或
identity-name = 恒等：
step-name = 阶跃：
sigmoid-name = Sigmoid：
if-word = 若
else-word = 否则
change-name = 偏置变化量
bias-value = { -bias } = { $shift }
bias-change = 偏置变化量 = { $shift }
count = 错误数：{ $wrong }
count-change = 错误数：{ $first } → { $wrong }
answer = 答案：{ $name }
