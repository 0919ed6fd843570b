"""One ruler that parts in two, to compare moving the points with moving the ruler's marks."""

from collections.abc import Iterator
from functools import partial

from perceptron_core.geometry import perpendicular
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.readings import Readings
from perceptron_viz.parts.text import Label

_VIEWS = ("points", "ruler")


class TwoViews:
    """`first` is the view that was asked for. The scene's words name both, as `points-view`."""

    def __init__(self, plane: Plane, readings: Readings, first: str) -> None:
        self._plane, self._readings, stage = plane, readings, plane.stage
        self._own = _VIEWS.index(first)
        self._reach = 1.85 if readings.is_upright else 1.28
        """How far each ruler moves aside, in stage units."""
        width = 3.5 if readings.is_upright else 6.0
        self._titles = [
            Label(stage, stage.words.say(f"{view}-view"), size=0.4, width=width, tag="view")
            for view in _VIEWS
        ]

    def each(
        self, entered: float, copied: float, swapped: float, merged: float = 0.0
    ) -> Iterator[tuple[bool, float]]:
        """For each view, whether it is the copy, and the ruler's share of the change in it.

        What the loop draws is moved and faded with that view. The first starts with a share of 1,
        and has its own once `entered`. As they are `merged`, the one whose points move fades.
        """
        plane, own, home = self._plane, self._own, self._plane.origin
        left = perpendicular(self._readings.turned(self._readings.along))
        apart = (copied - merged) * self._reach * left * (-1 if own else 1)
        views = [(False, mix(1, own, entered), 1.0, apart)]
        views += [(True, mix(own, 1 - own, swapped), clamp(3 * copied), -apart)] * (copied > 0)
        for is_copy, share, opacity, aside in views:
            plane.move_to(plane.scale, home + aside)
            with plane.stage.faded(opacity * mix(clamp(1 - 2 * merged), 1, share)):
                yield is_copy, share
                self._name(share, clamp(4 * copied - 3) * clamp(1 - 4 * merged))
        plane.move_to(plane.scale, home)

    def _name(self, share: float, opacity: float) -> None:
        """Say what has moved, unless both have: at the head of a column, or the start of a row."""
        plane, readings = self._plane, self._readings
        along, room = readings.turned(readings.along), plane.inner
        left, ends = perpendicular(along), room.chord(plane.origin, along) or (0, 0)
        if readings.is_upright:
            at, side = plane.origin + ends[1] * along, -along
        else:
            at, side = plane.origin + (ends[0] + 0.3) * along + readings.height * left, along + left
        for title, own in zip(self._titles, (1 - share, share), strict=True):
            show = partial(title.show, *title.placed_near(at, side, 0.05, room), rank=Rank.NAME)
            with plane.stage.faded(opacity * clamp(8 * own - 7)):
                plane.stage.draw(*map(backed, plane.stage.record(show)))
