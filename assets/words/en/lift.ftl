### $vector: The vector.
### $bias: The bias at the start.
### $new_bias: The bias that the plane tilts to.

## Captions

boundary = The bias { -bias } is what holds the boundary away from the origin.
no-bias = With { -bias } = 0 the boundary must pass through the origin.
rise = Give every point a third entry, 1: the data rises as one sheet.
vector = Give { -vector } a third entry, { -bias }: the score is now one dot product.
cut = Normal to ({ -vector }, { -bias }), a plane through the origin cuts the sheet in the boundary.
upright = At { -bias } = 0 that plane is upright, and cuts right over the origin.
tilt = Changing { -bias } to { $new_bias } tilts the plane, and moves the cut.

## Labels

height-axis = height
stretched-height-axis = height (not to scale)
