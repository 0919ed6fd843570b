import pytest

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Grid, Room, at_side


def test_a_grids_blocks_stand_in_line_and_apart():
    a, b, c, d = Room(1, 0.8), Room(2, 0.3), Room(3, 0.4), Room(0.5, 0.2)
    Grid((a, b), (c, d)).place(Box(-4, -2, 4, 2))
    assert (a.box.left, b.box.left) == pytest.approx((c.box.left, d.box.left))
    assert (a.box.at()[1], c.box.at()[1]) == pytest.approx((b.box.at()[1], d.box.at()[1]))
    assert c.box.left + c.width < d.box.left and c.box.top < a.box.bottom


def test_a_block_at_the_side_leaves_the_whole_height():
    block = Room(3, 1)
    rest = at_side(Box(0, 0, 8, 5), block)
    assert block.box == (5, 0, 8, 5)
    assert rest[:2] == (0, 0) and rest.top == 5 and 4.5 < rest.right < 5
