### This translation is model-written.

-pass = 轮
-passes = 轮
-a-pass = 一轮
-capital-pass = 轮
