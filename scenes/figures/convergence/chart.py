"""The proof's four quantities against the count of updates, on axes that zoom out and turn log."""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.proof import Proof
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import LEFT, RIGHT, TOP, Box, Point
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import (
    DASH,
    HAIR,
    MEDIUM,
    THIN,
    Dots,
    Layer,
    Lines,
    Polygons,
    Rank,
)
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.run.counting import sampled
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.parts.theorem import LENGTH, SHADOW, Terms, whole
from perceptron_viz.words.numbers import multiples, number, round_steps, tick_label

_SIZES = {"wide": (5.2, 3.0), "square": (3.1, 2.6), "tall": (7.0, 3.1)}
_ABOVE = {"wide": 0.05, "square": 0.4, "tall": 0.05}
"""In a square, the inequalities stand right over the chart."""
_HEADROOM = np.array([1.04, 1.2])
_ASIDE = np.array([0.1, 0.0])
_GUTTER = 0.09


class ProofChart(Block):
    stretches = True

    def __init__(self, stage: Stage, proof: Proof, terms: Terms) -> None:
        self.stage, self.proof = stage, proof
        self.width, self.height = _SIZES[stage.shape]
        self._counts = sampled(proof.run.updates)
        self._shadows = proof.path[self._counts, 0]
        self._lengths = np.hypot(*proof.path[self._counts].T)
        self.needs_log = proof.promise.bound > 25 * proof.run.updates
        """Whether the run would be lost on linear axes that reach the bound."""
        self._floor, self._shadow, self._length, self._ceiling = (
            Formula(stage, term, size=SMALL, tag="curve name")
            for term in (terms.floor, SHADOW, LENGTH, terms.ceiling)
        )
        muted = stage.theme.muted
        self._x_name = Label(stage, "updates 𝑀", muted, SMALL)
        self._log_name = Label(stage, "log scales", muted, SMALL)
        self.look(proof.run.updates)

    def place(self, box: Box) -> None:
        self.box = box
        ends = (self.proof.run.updates, self.proof.promise.bound)
        numbers = [y for end in ends for y in self._ticks(end, 1, 4)]
        numbers += self._decades(1, 4) if self.needs_log else []
        left = max(number_width(self.stage, tick_label(y)) for y in numbers) + _GUTTER
        line = self.stage.text_size(SMALL) + _GUTTER
        self.area = box.trimmed(left, 2 * line, self._floor.width + 0.2, _ABOVE[self.stage.shape])

    def look(self, reach: float, log: float = 0.0) -> None:
        """Fit the axes to `reach` updates; `log` morphs them into log scales. Call in each pose."""
        self._reach, self._log = reach, log

    def _corner(self, reach: float) -> Array:
        return floats(_HEADROOM * (reach, self.proof.ceiling(reach)))

    def to_stage(self, points: ArrayLike) -> Array:
        """(..., 2) pairs of a count and a value, on the stage."""
        corner = self._corner(self._reach)
        shares = floats(points) / corner
        if self._log:
            least = np.array([1, self.proof.advance])
            logs = np.log(np.maximum(floats(points) / least, 1)) / np.log(corner / least)
            shares = mix(shares, logs / (1, _HEADROOM[1]), self._log)
        return floats(shares * (self.area.width, self.area.height) + self.area[:2])

    def _ticks(self, reach: float, axis: int, most: float) -> list[float]:
        end = self._corner(reach)[axis]
        ticks: list[float] = multiples(round_steps(max(end / most, 1 - axis))[0], 0, end).tolist()
        return ticks

    def _decades(self, axis: int, most: float) -> list[float]:
        low = math.log10(self.proof.advance) if axis else 0
        high = math.log10(self._corner(self.proof.promise.bound)[axis])
        return [10.0**power for power in multiples(math.ceil((high - low) / most), low, high)]

    def show_axes(self, zoom: float) -> None:
        """`zoom` is the progress from the run's own axes to those that reach the bound."""
        stage, area, proof = self.stage, self.area, self.proof
        corners = area.corners[[3, 0, 1]]
        stage.draw(Lines(corners, stage.theme.quiet(0.55), 1.4 * HAIR, layer=Layer.GRID))
        self._x_name.show((area.right, self.box.bottom), (1, -1))
        self._log_name.show(self.box.at((-1, -1)), (-1, -1), opacity=ease(3 * self._log - 2))
        near = ease(2 - 4 * zoom) * ease(4 - 2 * self._reach / proof.run.updates)
        far = ease(4 * zoom - 2) * ease(1 - 3 * self._log)
        for axis, most in enumerate((area.width / 0.7, 4)):
            self._show_ticks(axis, self._ticks(proof.run.updates, axis, most), near)
            self._show_ticks(axis, self._ticks(proof.promise.bound, axis, most), far)
            if self._log:
                self._show_ticks(axis, self._decades(axis, most), ease(3 * self._log - 2))

    def _show_ticks(self, axis: int, values: list[float], opacity: float) -> None:
        if opacity <= 0:
            return
        stage, area, quiet = self.stage, self.area, self.stage.theme.quiet
        places = self.to_stage(np.outer(values, np.eye(2)[axis]))
        lines = np.stack([places, places + ((0, -0.05), (area.width, 0))[axis]], axis=1)
        with stage.faded(opacity):
            colour, clip = quiet((0.55, 0.15)[axis]), area.trimmed(bottom=-0.1)
            stage.draw(Lines(lines, colour, HAIR, layer=Layer.GRID - 1, clip=clip))
            for value, place in zip(values, places, strict=True):
                if axis and not value:
                    continue  # The other axis's 0 serves both.
                show_number(
                    *(stage, tick_label(value), place - _GUTTER * np.eye(2)[1 - axis]),
                    *((TOP, RIGHT)[axis], quiet(0.85)),
                    halo=False,
                    clip=self.box.trimmed(left=-0.2, top=-0.1),
                    tag="plot number",
                )

    def _spaced(self, upto: float) -> Array:
        """Counts at which the floor and the ceiling look smooth, on either kind of axis."""
        early = np.geomspace(1, max(1, upto), 30) if self._log else np.empty(0)
        return floats(np.sort(np.append(upto * np.linspace(0, 1, 41) ** 2, early)))

    def _curve(self, x: Array, y: Array, colour: Colour, tag: str, width: float = MEDIUM) -> Array:
        """Draws it, and returns its head on the stage."""
        points = self.to_stage(np.column_stack([x, y]))
        self.stage.draw(Lines(points, colour, width, tag=tag))
        return floats(points[-1].copy())

    def _trace(self, values: Array, upto: float, colour: Colour, tag: str) -> Array:
        upto = min(upto, self._counts[-1])
        counts = np.append(self._counts[self._counts < upto], upto)
        head = self._curve(counts, np.interp(counts, self._counts, values), colour, tag, 0.028)
        self.stage.draw(Dots(np.array([head]), colour, 0.05))
        return head

    def show_curves(self, lower: float, upper: float, names: float = 1.0) -> None:
        """The floor and the shadow as far as `lower` updates, the others as far as `upper`.

        `names` is the opacity of the names of the run's own two curves.
        """
        theme, proof = self.stage.theme, self.proof
        counts = self._spaced(lower)
        floor = self._curve(counts, proof.floor(counts), theme.best, "floor")
        shadow = self._trace(self._shadows, lower, theme.ruler, "shadow curve")
        lowest, line = self.area.bottom + 0.15, self._floor.size * 1.25
        floor[1] = max(floor[1] - 0.1, lowest)
        self._name(self._floor, floor + _ASIDE, LEFT, 1)
        shadow[1] = max(shadow[1] - 0.05, floor[1] + line * names)
        self._name(self._shadow, shadow + _ASIDE, LEFT, names)
        if upper > 0:
            with self.stage.faded(ease(10 * upper / proof.run.updates)):
                counts = self._spaced(upper)
                ceiling = self._curve(counts, proof.ceiling(counts), theme.radius, "ceiling")
                length = self._trace(self._lengths, upper, theme.vector, "length curve")
                beside = ease(2 - (shadow[0] - length[0]) / self._length.width)
                length[1] += beside * max(0, shadow[1] + line - length[1])
                self._name(self._length, length + _ASIDE, LEFT, names)
                ceiling[0] = max(ceiling[0], self.area.left + self._ceiling.width + 0.1)
                ceiling[1] += 0.07
                self._name(self._ceiling, ceiling, (1, -1), 1)

    def _name(self, name: Formula, at: Point, anchor: Point, opacity: float) -> None:
        name.show(at, anchor, opacity=opacity, rank=Rank.LABEL + (opacity < 1))

    def show_room(self, upto: float) -> None:
        """Tint what lies between the floor and the ceiling."""
        counts = self._spaced(upto)
        values = np.append(self.proof.floor(counts), self.proof.ceiling(counts)[::-1])
        outline = self.to_stage(np.column_stack([np.append(counts, counts[::-1]), values]))
        colour = self.stage.theme.radius
        self.stage.draw(Polygons(outline, colour, opacity=0.16, layer=Layer.TINT))

    def show_ends(self, meeting: float, run: float) -> None:
        """Mark, with these opacities, where the floor meets the ceiling and where the run ended."""
        theme, bound = self.stage.theme, self.proof.promise.bound
        self._mark(bound, float(self.proof.floor(bound)), theme.ink, meeting, "meeting")
        self._mark(self.proof.run.updates, self._lengths[-1], theme.vector, run, "end of run")

    def _mark(self, count: float, value: float, colour: Colour, opacity: float, tag: str) -> None:
        stage = self.stage
        dot = self.to_stage((count, value))
        foot = np.array([dot[0], self.area.bottom])
        with stage.faded(opacity):
            stage.draw(Lines(np.array([dot, foot]), colour, THIN, DASH, layer=Layer.GUIDE))
            stage.draw(Dots(dot[None], colour, 0.075, tag=tag))
            text = number(whole(count))
            show_number(stage, text, foot - (0, _GUTTER), TOP, colour, rank=Rank.LABEL)
