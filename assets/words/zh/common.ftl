### This translation is model-written.
### Glossary: perceptron 感知机, vector 向量, weight 权重, bias 偏置, score 得分, label 标签,
### dot product 点积, shadow and projection 投影, ruler 标尺, cut 切分(点), boundary 边界,
### mistake 错误 (to get right, wrong: 分对, 分错), update 更新, pass 遍, epoch 轮, step size 步长,
### activation 激活函数, step 阶跃函数, sure 有把握, margin 间隔, room 空隙, lift 抬升, sheet 薄片,
### cone 锥, wall 墙, floor 下界, ceiling 上界, limit 上限, spread 离散度, contour 等高线,
### cost 代价, loss 损失, penalty 惩罚项, example 样本.
### A space parts Chinese from a number, a letter or a user's name.

-pass = 遍
-passes = 遍
-a-pass = 一遍
-capital-pass = 遍

numbered-class = 类别 { $name }
other-classes = 非 { $name }
spam-class = 垃圾邮件
not-spam-class = 正常邮件
legend-with-label = { $name }（{ -label } = { $label }）
legend-sample = 共 { $total } 行，画出 { $drawn } 行

flat-ruler = 得分
flat-count = 分对 { $right } / { $rows }

score-word = 得分
origin-word = 原点

column-petal-length = 花瓣长度
column-petal-width = 花瓣宽度
column-sepal-length = 外花被长度
column-sepal-width = 外花被宽度
column-bill-length = 嘴长
column-bill-depth = 嘴高
column-flipper-length = 翅膀长度
column-body-mass = 体重
with-unit = { $name }（{ $unit }）
not-to-scale = （未按比例）
raw-axis = { $name }
standardised-axis = { $name }（标准化）
raw-component = 第 { $number } 主成分
standardised-component = 第 { $number } 主成分（标准化数据）

score-name = 得分
predict-negative = 预测为 { $negative }
predict-positive = 预测为 { $positive }
mistake-count = 错误数：{ $wrong }

-prediction = { -label }̂

run-keep =
    { $noun ->
        [point] 这个点得分为 { $score }，在正确的一侧，所以不更新。
        [mail] 这封邮件得分为 { $score }，在正确的一侧，所以不更新。
       *[example] 这个样本得分为 { $score }，在正确的一侧，所以不更新。
    }
    .action =
        { $noun ->
            [point] 检验下一个点。
            [mail] 计算下一封邮件的得分。
           *[example] 计算下一个样本的得分。
        }
run-keep-error = 得分为 { $score }，所以 { -prediction } = { $prediction }。这与标签一致，不更新。
    .action = { run-keep.action }
run-keep-tie = 得分为 { $score }，但严格不等式会放过相等的情形：不更新。
    .action = 检验下一个点。
run-updates = 一共更新了 { $updates } 次。
    .action = { -a-pass }又{ -a-pass }地检验数据，每遇到错误就更新。
run-leaps = 一共更新了 { $updates } 次。
    .action = 每遇到错误就更新：越来越快，再一口气更新多次。
run-updates-unfinished = 更新了 { $updates } 次，学习仍未结束。
    .action = { run-updates.action }
run-leaps-unfinished = { run-updates-unfinished }
    .action = { run-leaps.action }
run-check = 第 { $passes } { -capital-pass }没有任何更新，学习就此停止。
    .action =
        { $noun ->
            [point] 完整地走{ -a-pass }：用同一组权重检验每个点。
            [mail] 算完其余的邮件，再从头算起。全部算一次叫作{ -a-pass }。
           *[example] 算完其余的样本，再从头算起。全部算一次叫作{ -a-pass }。
        }
run-converged =
    { $noun ->
        [point] 更新 { $updates } 次后，每个点都在边界正确的一侧。
        [mail] 更新 { $updates } 次后，这组权重分对了每封邮件。
       *[example] 更新 { $updates } 次后，这组权重分对了每个样本。
    }
    .action = 看看学到了什么。
run-converged-tied = 更新 { $updates } 次后全部分对：得分为 0 时预测 { -prediction } = { $tie_label }。
    .action = { run-converged.action }
run-stuck = 卡住了，并未收敛：{ $rows } 个中有 { $tied } 个得分为 0，而“<”在相等时不更新。
run-out-of-passes = 达到 { $passes } { -passes }的上限而停止。但数据线性可分，继续就会收敛。
run-out-of-work = 达到计算量上限而停止。但数据线性可分，继续就会收敛。
run-inseparable = 在 { $passes } { -passes }后中止：数据线性不可分，学习永远不会结束。
run-inseparable-here = 在 { $passes } { -passes }后中止：数据在这个平面内线性不可分。
run-inseparable-no-bias = 没有偏置，而过原点的边界都分不开这两类。
run-counters = 第 { $passed } { -pass }，已更新 { $made } 次
