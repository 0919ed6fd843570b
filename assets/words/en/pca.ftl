### $angle: The angle of the first principal component, in degrees.
### $right: How many points the best cut on that component gets right.
### $logistic_right: How many points logistic regression gets right.

## Captions

spread = The band is the spread of the scores: one standard deviation each way.
turn = Turn { -vector } half way round, and plot the spread at every angle.
peak = The spread peaks at { $angle }: this is the first principal component.
no-peak = The spread is the same at every angle, so PCA has no unique answer here.
standardised-peak = The peak is at { $angle }: two standardised features always give ±45°.
cut = PCA never saw the classes. Its best cut gets { $right } of { $rows } right.
reversed-cut = PCA never saw the classes. With { -vector } reversed, its best cut gets { $right } of { $rows } right.
more-right = Logistic regression uses the classes, and gets more right: { $logistic_right }.
fewer-right = Logistic regression uses the classes, and gets fewer right: { $logistic_right }.
as-many-right = Logistic regression uses the classes, and gets just as many right: { $logistic_right }.

## Labels

angle-axis = angle of { -vector }
spread-readout = spread = { $spread }
cut-count = PCA: { $count } of { $rows }
compare-count = logistic: { $count } of { $rows }
