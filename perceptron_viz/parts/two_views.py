"""One ruler that parts in two, to compare moving the points with moving the ruler's marks."""

from collections.abc import Iterator

from perceptron_core.geometry import perpendicular
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.readings import Readings
from perceptron_viz.parts.text import Label

_VIEWS = ("points", "ruler")


class TwoViews:
    """`first` is the view that was asked for. The scene's words name both, as `points-view`."""

    def __init__(self, plane: Plane, readings: Readings, first: str) -> None:
        self._plane, self._readings, stage = plane, readings, plane.stage
        self._own = _VIEWS.index(first)
        self._reach = 2.0 if readings.is_upright else 1.65
        """How far each ruler moves aside, in stage units."""
        width = 1.7 if readings.is_upright else 6.0
        titles = (stage.words.say(f"{view}-view") for view in _VIEWS)
        self._titles = [
            Label(stage, title, size=0.37, width=width, wrap=True, tag="view") for title in titles
        ]

    def each(self, copied: float, moved: Array, merged: float) -> Iterator[int]:
        """For each view, the ruler's share of the change in it: 0 or 1.

        What the loop draws is moved and faded with that view. The one whose points move is itself
        `moved` by a vector of the plane, and fades as the two are `merged`.
        """
        plane, home = self._plane, self._plane.origin
        for share in (0, 1):
            opacity = 1 if share == self._own else clamp(2.5 * copied - 1.5)
            opacity *= 1 if share else clamp(1 - 2 * merged)
            if opacity > 0:
                aside = self.aside(copied - merged) * (-1 if share else 1)
                plane.move_to(plane.scale, home + plane.scale * (aside + (1 - share) * moved))
                with plane.stage.faded(opacity):
                    yield share
                    self._name(share, clamp(4 * copied - 3) * clamp(1 - 4 * merged))
        plane.move_to(plane.scale, home)

    def aside(self, parted: float) -> Array:
        """In the plane: how far the view whose points move has gone. The other goes opposite."""
        left = perpendicular(self._readings.turned(self._readings.along))
        return parted * self._reach * left / self._plane.scale

    def _name(self, share: int, opacity: float) -> None:
        """Say what has moved: at one end of a column, or the start of a row."""
        plane, readings, title = self._plane, self._readings, self._titles[share]
        along, room = readings.turned(readings.along), plane.inner
        left, ends = perpendicular(along), room.chord(plane.origin, along) or (0, 0)
        if readings.is_upright:
            # The example's arrow and score are at the other end.
            is_high = readings.point @ readings.along < 0
            at = plane.origin + ends[int(is_high)] * along - 0.85 * left
            side = along * (-1 if is_high else 1) - left
        else:
            at, side = plane.origin + (ends[0] + 0.3) * along + 1.62 * left, along + left
        title.show(*title.placed_near(at, side, 0.05, room), opacity=opacity, rank=Rank.NAME)
