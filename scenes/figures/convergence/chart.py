"""The proof's four quantities against the count of updates, on axes that zoom out and turn log."""

import math

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_scenes.figures.convergence.algebra import LENGTH, SHADOW, Terms
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_viz.drawing.box import LEFT, TOP, Box, Point
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import GUTTER, Plot
from perceptron_viz.parts.run.counting import sampled
from perceptron_viz.parts.scale import BlendedScale, LogScale, Scale
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.parts.theorem import whole
from perceptron_viz.words.numbers import number

_SIZES = {"wide": (5.2, 3.0), "square": (3.1, 2.6), "tall": (7.0, 3.1)}
_ABOVE = {"wide": 0.05, "square": 0.4, "tall": 0.05}
"""In a square, the inequalities stand right over the chart."""
_HEADROOM = (1.04, 1.2)
_ASIDE = np.array([0.1, 0.0])


def count_on(progress: float, first: float, last: float) -> float:
    """A count that may grow by many powers of ten, and is seen to move all the way."""
    if not 0 < progress < 1:
        return last if progress > 0 else first
    return math.pow(mix(math.pow(first, 1 / 6), math.pow(last, 1 / 6), progress), 6)


class ProofChart(Plot):
    def __init__(self, stage: Stage, proof: SideProof, terms: Terms) -> None:
        super().__init__(stage, (0, 1), (0, 1), size=_SIZES[stage.shape])
        self.proof = proof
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
        self._count_name = Label(stage, stage.words.say("updates-axis"), muted, SMALL)
        self._log_name = Label(stage, stage.words.say("log-scales"), muted, SMALL)
        bound = proof.promise.bound
        self._stages = self._even(proof.run.updates), self._even(bound), self._logs(bound)
        """The pairs of scales that it rests at, whose ticks fade in and out in turn."""
        self.look(proof.run.updates)

    def place(self, box: Box) -> None:
        self.box = box
        stages = self._stages[: 2 + self.needs_log]
        left = GUTTER + max(
            number_width(self.stage, tick.label) for _, y in stages for tick in y.ticks(1 / 4)
        )
        line = self.stage.text_size(SMALL) + GUTTER
        self.area = box.trimmed(left, 2 * line, self._floor.width + 0.2, _ABOVE[self.stage.shape])

    def look(self, reach: float, log: float = 0.0) -> None:
        """Fit the axes to `reach` updates; `log` morphs them into log scales. Call in each pose."""
        self._reach, self._log = reach, log
        x, y = self._logs(reach)
        y = LogScale(y.low, y.low * (y.high / y.low) ** _HEADROOM[1])
        self.x, self.y = BlendedScale(0, x.high, x, log), BlendedScale(0, self._top(reach), y, log)

    def _top(self, reach: float) -> float:
        return _HEADROOM[1] * float(self.proof.ceiling(reach))

    def _even(self, reach: float) -> tuple[Scale, Scale]:
        return Scale(0, _HEADROOM[0] * reach, whole=True), Scale(0, self._top(reach))

    def _logs(self, reach: float) -> tuple[Scale, Scale]:
        return LogScale(1, _HEADROOM[0] * reach), LogScale(self.proof.advance, self._top(reach))

    def show_frame(self, zoom: float) -> None:
        """`zoom` is the progress from the run's own axes to those that reach the bound."""
        near = ease(2 - 4 * zoom) * ease(4 - 2 * self._reach / self.proof.run.updates)
        far, log = ease(4 * zoom - 2) * ease(1 - 3 * self._log), ease(3 * self._log - 2)
        self._count_name.show((self.area.right, self.box.bottom), (1, -1))
        self._log_name.show(self.box.at((-1, -1)), (-1, -1), opacity=log)
        xs, ys = [], []
        for (x, y), opacity in zip(self._stages, (near, far, log), strict=True):
            if opacity > 0:
                xs += x.ticks(0.7 / self.area.width, opacity)
                # The other axis's 0 serves both.
                ys += [tick for tick in y.ticks(1 / 4, opacity) if tick.value]
        self.show_axes(xs, ys, self.box.trimmed(left=-0.2, top=-0.1))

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
            show_number(stage, text, foot - (0, GUTTER), TOP, colour, rank=Rank.LABEL)
