"""A map of the output over the plane, the sigmoid's graph, and one point that is seen in both."""

from collections.abc import Sequence

import numpy as np
import scipy

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import feet, length, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, HUGE, LARGE, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import modest_arrow_scale
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.contours import show_output_tint
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.probe import Probe
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.words.numbers import number, tick_label

_LEADER = 0.72
"""From a contour's end to the middle of its label, on the stage."""
_GRAPH_SIZES = {"wide": (5.2, 6.2), "square": (7.0, 3.0), "tall": (7.0, 4.4)}


def _colour(stage: Stage, level: float) -> Colour:
    return stage.theme.boundary if level == 0.5 else stage.theme.output


def _show_probe(stage: Stage, at: Array, tag: str) -> None:
    for radius, colour, own in ((0.2, stage.theme.background, ""), (0.15, stage.theme.ink, tag)):
        stage.draw(Dots(at[None], colour, radius, "diamond", layer=Layer.ARROW + 1, tag=own))


class ContourMap:
    """The data, the ruler and a contour for each level, as the line is scaled by `factors`.

    The labels stand in a row along the ruler, just past the data. The contours start there.
    """

    def __init__(
        self, stage: Stage, data: Dataset, line: Line, levels: Sequence[float], factors: Array
    ) -> None:
        self._stage, self._line, self._levels, v = stage, line, floats(levels), line.vector
        points = data.X[data.shown]
        scale = modest_arrow_scale(data.X, v[None])
        self.longest = scale * factors.max() * v
        """The arrow's tip when the contours are closest."""
        bare = Projection(stage, stage.area, data, v, numbered=False, scale=scale).plane
        near, left = points[bare.is_near(points)], perpendicular(unit(v))
        self.inward = left if np.median(near @ left) >= 0 else -left
        """The unit vector along the contours, from their labels to the data."""
        extent = length(np.ptp(near, axis=0)) or 1.0
        self.depths = float(min(0, (near @ self.inward).min())), float((near @ self.inward).max())
        """How far the data reaches along `inward`, with the ruler at 0."""
        s, spare = np.append(scores(near, *line), line.bias), extent * length(v) / 6
        self.reach = s.min() - spare, s.max() + spare
        """The scores of the places that are near enough to the data to be shown."""
        marks = ruler_points(np.clip(logit(levels), *self.reach), *line)
        row = marks + (self.depths[0] - 0.09 * extent) * self.inward
        self._figure = figure = Projection(
            stage, stage.area, data, v, marks, row, numbered=False, scale=scale
        )
        self.plane = figure.plane
        lines = [self.plane.span((0, 0), v), *(self.plane.span(mark, left) for mark in marks)]
        self._names = ClassNames(self.plane, data, lines=lines)
        self._size = LARGE if len(levels) <= 5 and stage.shape != "square" else BODY
        widths = floats([number_width(stage, tick_label(p), self._size) for p in levels]) + 0.2
        height, (across, up) = stage.text_size(self._size) + 0.16, np.abs(unit(v)) + 1e-9
        self._pitches = np.minimum(widths / across, height / up)
        """The room that each label takes along the row."""
        maths, lengths = "{k} thin @vector", scale * factors
        self._longer = Formula(stage, maths, stage.theme.vector, LARGE, tag="factor", k=lengths)

    def show_data(self, aside: float) -> None:
        self.plane.show(labels=0)
        self._figure.markers.show(opacity=dim(0.85 * aside))
        self._names.show(opacity=clamp(1 - 2 * aside))

    def show_ruler(self, factor: float, reach: float, ticks: float) -> None:
        (v, b), arrow = self._line, self._figure.arrow
        self._figure.ruler.show(factor * v, factor * b, reach=reach, ticks=ticks * reach)
        scaled, side = clamp(20 * abs(factor - 1)), -1 if self.inward @ perpendicular(v) > 0 else 1
        arrow.show(reach * factor * v, name=clamp(1 - 2 * scaled), side=side)
        tip, named = arrow.scale * factor * v, clamp(2 * scaled - 1)
        self.plane.callout(self._longer, tip, self.inward, opacity=named, k=arrow.scale * factor)

    def _starts(self, factor: float, grown: float) -> Array:
        """(k, 2): where the contours start."""
        marks = ruler_points(logit(self._levels) / factor, *self._line)
        return floats(marks + grown * self.depths[0] * self.inward)

    def show_contours(self, factor: float, grown: float, tint: float) -> None:
        plane, (v, b) = self.plane, self._line
        show_output_tint(plane, factor * v, factor * b, tint)
        for level, start in zip(self._levels.tolist(), self._starts(factor, grown), strict=True):
            span = plane.window.chord(start, self.inward)
            if grown <= 0 or span is None or span[1] <= 0:
                continue
            ends = start + np.outer([max(0, span[0]), max(span[0], grown * span[1])], self.inward)
            width, tag = (THICK, "boundary") if level == 0.5 else (MEDIUM, "contour")
            with plane.handle("boundary" if level == 0.5 else "", ends):
                plane.lines(
                    ends,
                    _colour(self._stage, level),
                    width,
                    layer=Layer.LINE + (level == 0.5),
                    tag=tag,
                )

    def show_marks(self, factor: float, sources: Array, flown: float, grown: float) -> None:
        """Each level's mark and label, on their way from (k, 2) stage points. Crowds fan out."""
        if flown <= 0:
            return
        stage, plane, along = self._stage, self.plane, unit(self._line.vector)
        starts = plane.to_stage(self._starts(factor, grown))
        packed = np.cumsum(self._pitches) - self._pitches / 2
        fanned = scipy.optimize.isotonic_regression(starts @ along - packed).x
        row = starts[0] - starts[0] @ along * along - _LEADER * self.inward
        if span := plane.box.trimmed(0.6, 0.3, 0.6, 0.3).chord(row, along):
            # The fan opens away from an edge of the view.
            low, high = min(span[0], starts[0] @ along), max(span[1], starts[-1] @ along)
            fanned = np.clip(fanned, low - packed[0], high - packed[-1])
        fanned = fanned + packed
        places = starts + np.outer(fanned - starts @ along, along) - _LEADER * self.inward
        rank, box = Rank.FLYING if flown < 1 else Rank.LABEL, plane.box
        for level, source, start, place in zip(self._levels, sources, starts, places, strict=True):
            colour, text = _colour(stage, level), tick_label(level)
            half = np.array([number_width(stage, text, self._size), self._size]) / 2 + 0.1
            # A label at the edge of the view steps in, and one that is far past it goes.
            inside = np.clip(place, box[:2] + half, box[2:] - half)
            shown = clamp(8 * flown) * clamp(3 - 5 * length(inside - place))
            mark, at = (
                mix(source, start, flown),
                mix(source - np.array([0, _LEADER]), inside, flown),
            )
            at = np.clip(at, stage.frame[:2] + half, stage.frame[2:] - half)
            with stage.faded(shown):
                leader = np.array([mark, at + self.inward / np.abs(self.inward / half).max()])
                stage.draw(Lines(leader, colour, THIN, tag="leader"))
                stage.draw(Dots(mark[None], colour, 0.08, tag="mark"))
                show_number(
                    stage, text, at, colour=colour, size=self._size, rank=rank, tag="contour label"
                )


class OutputProbe:
    """A point that shows its own output as it moves across the contours, and then along one."""

    def __init__(self, contours: ContourMap, line: Line) -> None:
        self._plane, self._line, self._inward = contours.plane, line, contours.inward
        stage, (low, high) = self._plane.stage, contours.reach
        first, last = np.clip([1, logit(0.1)], low, high).tolist()
        depths = [mix(*contours.depths, share) for share in (0.88, 0.88, 0.35)]
        self._path = ruler_points([first, last, last], *line) + np.outer(depths, self._inward)
        self._plane.content = self._plane.around(self._plane.content.corners, self._path)
        self._score = Formula(stage, "@score = {s}", size=LARGE, tag="probe score", s=first)
        self._unknown = Formula(stage, "?", size=HUGE, tag="unknown")

    def place(self, crossed: float, followed: float, returned: float) -> Array:
        start, corner, end = self._path
        return floats(mix(mix(start, corner, crossed) + (end - corner) * followed, start, returned))

    def foot(self) -> Array:
        """On the stage: where the first place lands on the ruler."""
        return self._plane.to_stage(feet(self._path[0], self._line.vector))

    def show(self, x: Array, score: float, *, known: float, trail: float) -> None:
        plane, stage, (start, corner, _) = self._plane, self._plane.stage, self._path
        turn = x + (corner - x) @ self._inward * self._inward
        plane.lines([start, turn, x], stage.theme.ink, MEDIUM, DASH, opacity=trail, tag="trail")
        at = plane.to_stage(x)
        _show_probe(stage, at, "probe")
        plane.callout(self._unknown, x, (-1, 0.8), gap=0.3, opacity=clamp(1 - 2 * known))
        with stage.faded(clamp(2 * known - 1)):
            _show_output(stage, score, at, stage.area.left, "probe output")

    def show_score(self, dropped: float, read: float) -> None:
        """The first place's drop to the ruler, and the score there."""
        start, v = self._path[0], self._line.vector
        Probe(self._plane).drop(start, v, dropped)
        self._plane.callout(self._score, feet(start, v), -self._inward, gap=0.5, opacity=read)


def _show_output(stage: Stage, score: float, point: Array, left: float, tag: str) -> None:
    """Above and to the left of a stage point, but not past the x `left`."""
    text, size = number(float(sigmoid(score)), 2), 1.15 * LARGE
    x = max(point[0] - 0.25, left + number_width(stage, text, size) + 0.1)
    at = min(x, stage.area.right), np.clip(point[1] + 0.2, stage.area.bottom, stage.area.top - 0.3)
    show_number(stage, text, at, (1, -1), size=size, rank=Rank.LABEL - 1, tag=tag)


class OutputGraph(Block):
    """The sigmoid, wide enough for `levels`, under a heading."""

    def __init__(self, stage: Stage, levels: Sequence[float], factors: Array) -> None:
        self._stage, self._levels = stage, floats(levels)
        self.width, self.height = _GRAPH_SIZES[stage.shape]
        self._reach = reach = 1.15 * max(3.0, float(np.abs(logit(levels)).max()))
        names = stage.words.say("score-axis"), stage.words.say("output-axis")
        outputs = Scale(0, 1, marks=(0, 0.5, 1))
        self._plot = Plot(stage, (-reach, reach), outputs, *names, y_colour=stage.theme.output)
        self._name = Label(stage, stage.words.say("sigmoid-name"), stage.theme.output, 1.15 * LARGE)
        maths = "@score = {k} thin @vector dot @input + {k} thin @bias"
        self._rules = [
            Formula(stage, rule, size=1.15 * LARGE, width=4.6, tag="rule", k=factors)
            for rule in ("@score = @vector dot @input + @bias", maths)
        ]

    def place(self, box: Box) -> None:
        self.box = box
        self._plot.place(box.trimmed(top=0.45 if self._stage.shape == "square" else 0.85))

    def show_heading(self, step: float, factor: float) -> None:
        """Step 0 is the curve's name, 1 the score's rule, and 2 that rule with its factor."""
        at, shown = self.box.at((0.15, 1)), [clamp(1 - 2 * abs(step - k)) for k in range(3)]
        self._name.show(at, (0, 1), opacity=shown[0])
        for rule, opacity in zip(self._rules, shown[1:], strict=True):
            rule.show(at, (0, 1), opacity=opacity, k=factor)

    def show_sigmoid(self, traced: float) -> None:
        s, colour = self._reach * np.linspace(-1, 1, 101), self._stage.theme.output
        self._plot.show()
        if traced > 0:
            upto = mix(s[0], s[-1], traced)
            self._plot.curve(s, sigmoid(s), colour, THICK, upto=upto, tag="sigmoid")

    def level_places(self) -> Array:
        """(k, 2) on the stage: the score of each level, on the graph's axis."""
        return self._plot.to_stage(np.outer(logit(self._levels), (1, 0)))

    def show_levels(self, drawn: float, named: float) -> None:
        """A dot on the curve for each level, with its number, and a guide down to its score."""
        stage = self._stage
        tops = self._plot.to_stage(np.column_stack([logit(self._levels), self._levels]))
        for level, top, foot in zip(self._levels, tops, self.level_places(), strict=True):
            colour, guide = _colour(stage, level), np.array([top, mix(top, foot, drawn)])
            anchor, at = (1 if level > 0.05 else -0.4, -1), top + np.array([-0.12, 0.12])
            with stage.faded(clamp(4 * drawn)):
                stage.draw(Lines(guide, colour, THIN, opacity=named, layer=Layer.GUIDE))
                stage.draw(Dots(top[None], colour, 0.09, tag="levels"))
                text = tick_label(level)
                show_number(
                    stage, text, at, anchor, colour, size=BODY, opacity=named, rank=Rank.NAME
                )

    def show_probe(self, score: float, source: Array, flown: float, risen: float) -> None:
        """It flies from a stage point to its score, and rises. Past the graph's end it waits."""
        stage, s = self._stage, float(np.clip(score, -self._reach, self._reach))
        foot, top = self._plot.to_stage([(s, 0), (s, float(sigmoid(s)))])
        at = mix(mix(source, foot, flown), top, risen)
        with stage.faded(clamp(8 * flown)):
            _show_probe(stage, at, "graph probe")
        with stage.faded(risen):
            guide = np.array([foot, at, (mix(at[0], self._plot.area.left, risen), at[1])])
            stage.draw(Lines(guide, stage.theme.ink, THIN, DASH))
        with stage.faded(clamp(4 * risen - 3)):
            _show_output(stage, score, at, self._plot.area.left, "graph output")
