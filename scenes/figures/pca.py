"""The spread of the scores at each angle of half a turn, and how well a cut does at two of them."""

import math
from functools import partial

import numpy as np

from perceptron_core.cuts import Cut
from perceptron_core.directions import pca
from perceptron_core.geometry import angle_of, direction, perpendicular
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.marks import DASH, HAIR, THICK, THIN, Dots, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix, mix_each, stagger
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.pointer import Pointer
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label, show_backed, show_number
from perceptron_viz.words.numbers import degrees, multiples

_PLOT_SIZES = {"wide": (6.2, 4.8), "square": (7.0, 2.4), "tall": (7.0, 4.4)}
_LEADER = 1.6
_SIDES = direction(np.linspace(0, math.tau, 12, endpoint=False))


class Spread:
    """The standard deviation of (n, 2) points' scores, in the plane. Angles are in radians."""

    def __init__(self, pointer: Pointer, X: Array) -> None:
        self._pointer, self._plane, stage = pointer, pointer.plane, pointer.plane.stage
        self._colour, self.principal = stage.theme.best, pca(X)
        self.peak = angle_of(self.principal.components[0])
        self.first = math.pi / 12 * (round(12 * self.peak / math.pi) - 3)
        """Where the turn starts: at a round angle, a little before the peak."""
        first = self.along(self.first)
        self._readout = Readout(
            stage, "spread-readout", self._colour, LARGE, tag="spread", spread=first
        )
        self._centre = Label(stage, stage.words.say("centre-name"), tag="centre")
        ruler = pointer.pivot + np.outer(
            np.linspace(-1, 1, 80), pointer.reach * direction(self.first)
        )
        taken = np.vstack([pointer.near[:500], ruler])
        self._side = _SIDES[
            clearest(self._plane, self._centre, pointer.pivot, _SIDES, _LEADER, taken)
        ]

    def along(self, angle: float) -> float:
        return math.sqrt(
            self.principal.variances @ (self.principal.components @ direction(angle)) ** 2
        )

    def show_scores(self, v: Array, fallen: float, drops: float) -> None:
        """The centre; and a dot that falls from each point to the ruler. `fallen` is linear."""
        pointer, plane, stage = self._pointer, self._plane, self._plane.stage
        centre = plane.to_stage([pointer.pivot])
        stage.draw(Dots(centre, stage.theme.ink, 0.11, "diamond", layer=Layer.ARROW + 2))
        plane.write(
            lambda: plane.callout(
                self._centre, pointer.pivot, self._side, gap=_LEADER, opacity=drops
            )
        )
        leader = centre + np.outer([0.15, _LEADER - 0.08], self._side)
        stage.draw(Lines(leader, stage.theme.ink, 1.5 * HAIR, opacity=drops))
        if fallen > 0:
            points = pointer.markers.points
            feet = pointer.landings(v, points)
            ends = mix_each(points, feet, stagger(fallen, points @ v))
            pointer.drops.show(ends, classes=0, opacity=mix(0.35, 1.0, drops))
            dots = Dots(plane.to_stage(ends), self._colour, 0.7 * pointer.markers.radius)
            dots.layer, dots.clip, dots.tag = pointer.landing_layer, plane.box, "feet"
            stage.draw(dots.faded(min(1, 8 * fallen)))

    def show_distances(self, v: Array, grown: float, evened: float, gathered: float) -> None:
        """Each score's distance from the centre. All take one length, and close up on the ruler."""
        if grown <= 0 or gathered >= 1:
            return
        pointer, plane, side = self._pointer, self._plane, perpendicular(v)
        offsets = pointer.markers.points[pointer.drops.rows] - pointer.pivot
        lengths = mix(offsets @ v, floats(np.sign(offsets @ v)) * self.along(angle_of(v)), evened)
        starts = pointer.pivot + np.outer(offsets @ side * (1 - gathered), side)
        bars = np.stack([starts, starts + np.outer(grown * lengths, v)], axis=1)
        with plane.stage.faded(clamp(4 * min(grown, 1 - gathered))):
            plane.lines(bars, self._colour, THIN * min(1.4, 9 / len(bars) ** 0.5), tag="distances")
            if (ends := plane.span(pointer.pivot, side)) is not None:
                plane.lines(ends, plane.stage.theme.ink, THIN, DASH)

    def show_bar(self, v: Array, shown: float, braced: float, named: float) -> None:
        """Along the ruler, one spread to each side of the centre."""
        plane, centre, spread = self._plane, self._pointer.pivot, self.along(angle_of(v))
        side, ends = perpendicular(v), centre + np.outer([-spread, spread], v)
        caps = ends[:, None] + np.outer([-1, 1], side) * self._pointer.half_width / plane.scale
        with plane.stage.faded(shown**3):
            bar, layer = plane.to_stage(np.vstack([caps[0], caps[1, ::-1]])), Layer.POINT + 0.5
            plane.stage.draw(
                Polygons(bar, self._colour, opacity=0.3, layer=layer, clip=plane.box, tag="bar")
            )
            plane.lines(caps, self._colour, THICK, layer=layer)
        # A far outlier can make the spread wider than the view.
        if braced * named > 0 and spread * plane.scale < plane.box.width:
            tip, tail = plane.to_stage([ends[1], centre])
            with plane.stage.faded(named):
                at = show_brace(
                    plane.stage,
                    tip,
                    tail,
                    self._colour,
                    grown=braced,
                    gap=self._pointer.half_width + 0.08,
                )
                show = partial(plane.callout, self._readout, plane.from_stage(at), -side, gap=0.12)
                plane.write(lambda: show(opacity=braced, spread=spread))


class Graph:
    """The spread against the angle."""

    def __init__(self, stage: Stage, spread: Spread) -> None:
        self._stage, self._spread, say, colour = stage, spread, stage.words.say, stage.theme.best
        self._angles = angles = spread.first + np.linspace(0, math.pi, 181)
        self._spreads = spreads = floats([spread.along(angle) for angle in angles])
        rests = [*spreads, spread.along(spread.peak)]
        self._readout = Readout(stage, "spread-readout", colour, LARGE, tag="spread", spread=rests)
        marks = multiples(math.pi / 3, angles[0] - 1e-9, angles[-1] + 1e-9).tolist()
        x = Scale(angles[0], angles[-1], marks=marks, write=partial(degrees, signed=True))
        y = 0.0, 1.45 * spreads.max()
        self.plot = Plot(
            stage, x, y, say("angle-axis"), size=_PLOT_SIZES[stage.shape], name_size=BODY
        )
        self._name = Label(stage, say("peak-name"), stage.theme.vector, width=4.6, tag="peak name")

    def show(self, angle: float, traced: float, named: float) -> None:
        """The curve as far as `traced`. The peak is `named`."""
        stage, spread, plot, yellow = self._stage, self._spread, self.plot, self._stage.theme.vector
        plot.show()
        plot.curve(self._angles, self._spreads, stage.theme.best, THICK, upto=traced)
        height = spread.along(angle)
        plot.curve([angle, angle], [plot.y.low, height], yellow, THIN, DASH, tag="guide")
        top, at = plot.to_stage([(spread.peak, spread.along(spread.peak)), (angle, height)])
        stage.draw(Dots(top[None], stage.theme.ink, 0.09, opacity=named))
        stage.draw(Dots(at[None], yellow, 0.12, tag="plot dot"))
        # It stays on the guide's inner side, and crosses it near the plot's right end.
        side = 1 - 2 * ease((angle - self._angles[135]) / 0.3)
        place = plot.to_stage((angle, plot.y.low)) + floats([0.12 * side, 0.1])
        written = degrees(angle, signed=True)
        show_number(
            stage, written, place, (-side, -1), yellow, size=BODY, rank=Rank.LABEL, tag="angle"
        )
        self._readout.show(plot.area.at((1, 1)), (1, 1), rank=Rank.LABEL, spread=height)
        opacity = named * spread.principal.unique
        self._name.show(top + floats([0.3, 0.06]), (-1, -1), opacity=opacity, rank=Rank.LABEL)


class Verdict:
    """One direction's cut, and its count in the top right corner, under the verdict `above`."""

    def __init__(
        self, pointer: Pointer, angle: float, cut: Cut, message: str, above: "Verdict | None" = None
    ) -> None:
        self._pointer, self._v, self._cut = pointer, direction(angle), cut
        stage = pointer.plane.stage
        text = stage.words.say(message, count=cut.correct)
        self._heading = Label(stage, text, size=LARGE, width=7, tag="count")
        self._top: float = above._top + above._heading.height + 0.25 if above else 0.35

    def show(self, judged: float, cleared: float) -> None:
        """Once it is `cleared` from the plane, its count stays, dimmed."""
        pointer, stage = self._pointer, self._pointer.plane.stage
        if judged > 0:
            at, shown = stage.area.at((1, 1)) - (0.15, self._top), judged * (1 - 0.4 * cleared)
            show = partial(self._heading.show, at, (1, 1), opacity=shown, rank=Rank.LABEL - 2)
            show_backed(stage, show)
            with stage.faded(1 - cleared):
                pointer.show_cut(self._v, pointer.markers.points, self._cut, judged, judged)
