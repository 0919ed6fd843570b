### What several scenes say. The terms, such as { -vector }, are the notation's letters.
###
### $rows: The number of rows of data.
### $positive: The name of the positive class.
### $negative: The name of the negative class.

## Classes

# A class whose name is only a number.
numbered-class = class { $name }
# All the classes but one, taken together.
other-classes = not { $name }
legend-with-label = { $name } ({ -label } = { $label })
legend-sample = { $drawn } of { $total } rows drawn

## Axes

raw-axis = { $name }
standardised-axis = { $name } (standardised)
raw-component = principal component { $number }
standardised-component = principal component { $number } (standardised data)
