### For a course with pass = "epoch", these take the place of the terms in common.ftl.

-pass = epoch
-passes = epochs
-a-pass = an epoch
-capital-pass = Epoch
