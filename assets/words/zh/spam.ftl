### This translation is model-written.

mails = 感知机能学会根据单词区分 { $positive } 和 { $negative } 吗？
count =
    { $noun ->
        [mail] 这封英文邮件变成一列 { -input }：每个单词出现的次数。
       *[example] 这个样本变成一列 { -input }：每个单词出现的次数。
    }
    .action = 它需要数字，所以数一数标出的单词。
table =
    { $noun ->
        [mail] 每封邮件是一列，每个特征占一行。
       *[example] 每个样本是一列，每个特征占一行。
    }
    .action = 感知机能学会区分 { $positive } 和 { $negative } 吗？
table-of-words =
    { $noun ->
        [mail] 每封邮件是一列，每个单词占一行。
       *[example] 每个样本是一列，每个单词占一行。
    }
    .action = 其余的也这样处理。
labels = 标签 { -label } 就是正确答案：{ $positive } 为 { $positive_label }，{ $negative } 为 { $negative_label }。
start = 权重 { -vector } 从 0 开始，所以每个得分也是 0。
    .action =
        { $noun ->
            [mail] 给每一行一个权重，再按得分摆放每封邮件。
           *[example] 给每一行一个权重，再按得分摆放每个样本。
        }
start-of-words = { start }
    .action =
        { $noun ->
            [mail] 给每个单词一个权重，再按得分摆放每封邮件。
           *[example] 给每个单词一个权重，再按得分摆放每个样本。
        }
start-given = 每个权重都从给定的值开始。
    .action = { start.action }
ones =
    { $noun ->
        [mail] 每封邮件都添上一个 1，它的权重就是偏置 { -bias }。
       *[example] 每个样本都添上一个 1，它的权重就是偏置 { -bias }。
    }
test-again = { card-title } 属于 { $class }，得分却是 { $score }：又分错了。
    .action = { run-keep.action }
test-low = { card-title } 属于 { $class }，得分应大于 0，实际却是 { $score }。
    .action = { test-tie.action }
test-high = { card-title } 属于 { $class }，得分应小于 0，实际却是 { $score }。
    .action = { test-tie.action }
weights-positive-negative = “{ $positive_feature }”最偏向 { $positive }，“{ $negative_feature }”最偏向 { $negative }。
    .action = { weights-zero.action }
weights-positive = “{ $positive_feature }”最偏向 { $positive }。
    .action = { weights-zero.action }
weights-negative = “{ $negative_feature }”最偏向 { $negative }。
    .action = { weights-zero.action }
weights-zero = 每个特征的权重都是 0，不偏向任何一类。
    .action = 权重学到了什么？
classify-positive = { card-title } 得分为 { $score }，大于 0，所以感知机预测为 { $positive }。
    .action =
        { $noun ->
            [mail] 这是一封没有标签的新邮件。用同一组权重算它的得分。
           *[example] 这是一个没有标签的新样本。用同一组权重算它的得分。
        }
classify-negative = { card-title } 得分为 { $score }，小于 0，所以感知机预测为 { $negative }。
    .action = { classify-positive.action }
classify-tie-positive = { card-title } 得分为 { $score }，恰在边界上，按约定预测为 { $positive }。
    .action = { classify-positive.action }
classify-tie-negative = { card-title } 得分为 { $score }，恰在边界上，按约定预测为 { $negative }。
    .action = { classify-positive.action }
classify-outweighed = 这里“{ $negative_feature }”压过了“{ $positive_feature }”，得分为 { $score }，被当成了 { $negative }。
    .action = 权重只懂得 { $rows } 个样本教给它的东西。试试这一个。

test-tie = { card-title } 得分为 0，不在任何一侧。学习时这也算错误。
    .action =
        { $turn ->
            [1] 每个权重乘以这一列中对应的数，加起来就是得分。
           *[other] { run-keep.action }
        }
test-close = { card-title } 属于 { $class }，但得分为 { $score }：太近了，没超过 { -tolerance } = { $tolerance }。
    .action = { test-tie.action }
update-why =
    { $rule ->
        [error] 这里 { -label } − { -prediction } = { $error }，{ -step } = { $step }。
       *[agreement]
            { $side ->
                [positive] 它的得分太低。
               *[negative] 它的得分太高。
            }
    }
update-how =
    { $side ->
        [positive]
            { $rate ->
                [1] 所以把这一列加到权重上。
               *[other] 所以把这一列的 { $rate } 倍加到权重上。
            }
       *[negative]
            { $rate ->
                [1] 所以从权重中减去这一列。
               *[other] 所以从权重中减去这一列的 { $rate } 倍。
            }
    }
update-again = { update-why }{ update-how }
update-positive = 它的得分升到 { $new_score }。权重是共用的，所以其他得分也变了。
    .action = { update-again }
update-negative = 用新的权重，它的得分降到 { $new_score }。
    .action = { update-again }

test-error = { card-title } 得分为 { $score }，所以 { -prediction } = { $prediction }。但标签是 { $label }：分错了。
    .action = { test-tie.action }
keep-error = { card-title } 得分为 { $score }，预测 { -prediction } = { $prediction }。这与标签一致，不更新。
    .action = { test-tie.action }

## The counted words are the data's own, and Chinese has no "the", so the mails are English specimens.

mail-1 = { $viagra } { $and } bags { $of } gold from { $nigeria }
mail-2 = here are { $the } photos { $of } our trip
mail-3 = get { $viagra } at { $the } lowest price
mail-4 = lunch { $and } a cup { $of } tea today?
mail-5 = write to { $nigeria } { $and } claim { $the } prize
mail-6 = { $the } notes { $and } slides { $of } my talk
mail-7 = order { $viagra } { $and } pills from { $nigeria }
mail-8 = { $the } king { $of } { $viagra } { $and } lots { $of } pills { $and } tons { $of } fun

card-title =
    { $noun ->
        [mail] 邮件 { $number }
       *[example] 样本 { $number }
    }
heads-row =
    { $noun ->
        [mail] 邮件
       *[example] 样本
    }
bias-row = 偏置 { -bias }
label-row = 标签 { -label }
weights-head = 权重 { -vector }
score-axis = 得分
card-with-class = { card-title }：{ $class }
