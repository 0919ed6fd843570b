"""A run on the data's plane: the camera, the points, the boundary, the arrows and the cursor."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import mistakes
from perceptron_core.types import Array, Mask
from perceptron_scenes.figures.learn.arrows import RunArrows, arrow_scales
from perceptron_scenes.figures.learn.board import Board
from perceptron_scenes.figures.learn.cursor import Cursor
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.camera import Camera
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step
from perceptron_viz.parts.text import Label
from perceptron_viz.story.timeline import Beat, Moment, Timeline

_FEW, _MOST_AVOIDED = 8, 300
_CLOSE, _LEAST_SEEN = 0.72, 0.42
"""The share of the view that an update spans, and the least share of the data that stays in it."""


class RunFigure:
    def __init__(self, board: Board, steps: Lesson, beats: Sequence[Beat]) -> None:
        stage, data = board.stage, steps.data
        self._steps, self._run = steps, steps.run
        tested = [step.row for step in steps.of("example", "slow", "keep", "quick")]
        points = data.X[np.union1d(data.shown, np.array(tested, dtype=np.intp))]
        # A handful of points would otherwise sit on the very edge of the view.
        spread = Box.around(points)
        margin = 0.25 * max(spread.width, spread.height) * (len(points) <= _FEW)
        content = np.vstack([points, spread.inset(-margin).corners]) if margin else points
        names = data.axis_names(stage.words)
        plane = self.plane = Plane(stage, board.narrowest, content, names=names, numbered=False)
        self._markers, self._boundary = (
            Markers(stage, plane, data),
            Boundary(plane, handle="boundary"),
        )
        near = plane.around(points).corners
        self._arrows = RunArrows(plane, steps, arrow_scales(steps, near, stage.window))
        self._cursor = Cursor(plane, self._markers, steps)
        self.view = Camera(plane, board.panel, plane.content.corners, share=0.95)
        name, green = stage.words.say("boundary-name"), stage.theme.boundary
        self._boundary_name = Label(stage, name, green, 0.38, tag="boundary name")
        self._direct()
        self._place_words(Timeline(beats))

    def _direct(self) -> None:
        """The camera moves in on each slow update, and shows all the data for the rest."""
        steps, home, tips = self._steps, self.plane.content, self._arrows.tips
        least = _LEAST_SEEN * max(home.width, home.height)
        for step in steps[1:]:
            cue = f"{step.beats[0]}.move"
            if step.kind == "code":
                later = [tips(later)[1] for later in steps[steps.index(step) :]]
                self.view.frame(cue, home.corners, later, share=0.95)
                return
            if not self._is_close(step) or step.kind == "example":
                self.view.frame(cue, home.corners, tips(step), share=0.95)
            if self._is_close(step):
                box = Box.around(
                    [np.zeros(2), steps.data.X[step.row], *tips(step), *self._feet(step)]
                )
                box = Box.sized(max(box.width, least), max(box.height, least), box.at())
                cue = "mistake.close" if step.kind == "example" else cue
                self.view.frame(cue, box.corners, share=_CLOSE, far=True)

    def _feet(self, step: Step) -> list[Array]:
        """Where the old and new boundaries are nearest the tested point, if among the data."""
        x, home = self._steps.data.X[step.row], self.plane.content
        lines = [(z[:-1], z[-1]) for z in self._run.weights[[step.before, step.after]]]
        feet = [x - (v @ x + b) * v / (v @ v) for v, b in lines if v.any()]
        return [foot for foot in feet if (foot >= home[:2]).all() and (foot <= home[2:]).all()]

    def _is_close(self, step: Step) -> bool:
        """All the data is shown for an update that breaks points, unless its own is far out."""
        if step.kind not in ("example", "slow", "keep"):
            return False
        is_far = (self.plane.outliers == self._steps.data.X[step.row]).all(axis=1).any()
        return bool(is_far or not len(self._steps.broken(step)))

    def _place_words(self, timeline: Timeline) -> None:
        """Each step's words are placed in the view that it ends on."""
        steps, arrows, data = self._steps, self._arrows, self._steps.data
        points = self._markers.points[:: 1 + len(self._markers.points) // _MOST_AVOIDED]
        for step, after in zip(steps, [*steps[1:], steps[-1]], strict=True):
            self.view.look(Moment(timeline, timeline.time_of(step.beats[-1])))
            lines = [self._ends(update) for update in {step.before, step.after}]
            along = [np.linspace(ends[0], ends[1], 50) for ends in lines if ends is not None]
            taken = np.vstack([arrows.shafts(step), *along])
            rings = [data.X[s.row] for s in (step, after) if s.is_update]
            around = (
                np.reshape(rings, (-1, 1, 2)) + Box(-1, -1, 1, 1).corners / 5 / self.plane.scale
            )
            near = np.vstack([taken, points, arrows.shafts(after), *around])
            names = arrows.place_names(step, near)
            broken = data.X[steps.broken(step)[:_MOST_AVOIDED]] if step.is_update else names
            marked = np.repeat(np.vstack([names, broken]), 8, axis=0)
            self._cursor.place_notes(step, np.vstack([taken, marked]))
        early, late = steps.of("example", "start"), [*steps.of("label", "code"), steps[-1]]
        self._names = [
            ClassNames(
                self.plane,
                data,
                *(np.linspace(0, tip, 24) for step in seen for tip in arrows.tips(step)),
                lines=[self._ends(step.after if signs else step.before) for step in seen],
                signs=signs,
            )
            for signs, seen in ((False, early[:1]), (True, late))
        ]

    def _ends(self, update: int) -> Array | None:
        z = self._run.weights[update]
        return self._boundary.ends(z[:-1], z[-1])

    def is_line_in_view(self, state: State) -> bool:
        return self._boundary.ends(state.weights[:-1], state.weights[-1]) is not None

    def show(self, state: State, named: float, signs: float) -> None:
        """The classes are `named`, and as `signs` rises their names get their labels."""
        kind = state.step.kind
        grown, drawn, tinted = (
            state(cue)
            if kind == "example"
            else float(kind != "goal" or not self._steps.of("example"))
            for cue in ("arrow", "line", "tint")
        )
        self.plane.show()
        self._show_boundary(state, drawn, tinted)
        focus = mix(self._focus(state.previous), self._focus(state), state("clear"))
        covers = self._cursor.cover(state)
        for cover in np.unique(covers).tolist():
            self._markers.show(opacity=dim(focus) * (1 - cover), only=covers == cover)
        # A point under test has its class written by it, so then the classes need no names.
        near = mix(self._nearness(state.previous), self._nearness(state), state("clear"))
        for names, share in zip(self._names, (1 - 2 * signs, 2 * signs - 1), strict=True):
            if share > 0:
                names.show(opacity=named * (1 - near) * ease(share))
        if kind == "example":
            self._name_boundary(state, tinted * (1 - near))
        self._show_failing(state)
        self._cursor.show(state)
        self._arrows.show(state, grown)

    def _name_boundary(self, state: State, opacity: float) -> None:
        """Near its lower end, on the side that the vector points away from."""
        if opacity and (ends := self._ends(state.step.before)) is not None:
            low, high = sorted(ends, key=lambda end: end[1])
            at, v = mix(low, high, 0.07), -state.weights[:-1]
            self.plane.callout(self._boundary_name, at, v, gap=0.15, opacity=opacity)

    def _nearness(self, state: State) -> float:
        """1 while single points are looked at, and 0 while all the data is."""
        kind = state.step.kind
        return state("close") if kind == "example" else float(kind in ("slow", "keep", "agree"))

    def _focus(self, state: State) -> float:
        """How far the points stand back. They return when an update breaks some of them."""
        breaks = state.step.kind == "slow" and len(self._steps.broken(state.step))
        return 1 - state("settle") if breaks else self._nearness(state)

    def _show_boundary(self, state: State, drawn: float, tinted: float) -> None:
        step, run, z = state.step, self._run, state.weights
        # With all weights at zero every point is a tie, so neither side is claimed.
        old, new = (float(run.weights[update].any()) for update in (step.before, step.after))
        shown = mix(old, new, state("swing"))
        self._boundary.show(z[:-1], z[-1], opacity=shown, tint=shown * tinted, reach=drawn)
        if run.delta:
            show_band(self.plane, z[:-1], z[-1], run.delta, tinted)
        if step.kind == "best" and not new:
            self._boundary.tint(run.best.vector, run.best.bias, state("settle"))

    def _show_failing(self, state: State) -> None:
        """Rings on the points that an update breaks; and from the code on, on all that fail."""
        steps, step, data = self._steps, state.step, self._steps.data
        for shown, opacity in state.layers:
            if shown.step.kind == "slow" and shown("settle"):
                broken = np.isin(np.arange(len(data.X)), steps.broken(shown.step))
                self._ring(broken, opacity * shown("settle"), "broken")
        if step.kind == "code":
            self._ring(self._run.failing(step.after), state("rings"))
        elif steps.index(step) > steps.index(steps.of("code")[0]):
            before, after = self._run.failing(step.before), self._run.failing(step.after)
            if step.kind == "best":
                after = mistakes(data.X, data.labels(), self._run.best.vector, self._run.best.bias)
            self._ring(before & after, 1)
            self._ring(before & ~after, 1 - state("swing"))
            self._ring(after & ~before, state("swing"))

    def _ring(self, rows: Mask, opacity: float, tag: str = "counted") -> None:
        points = self._markers.points[rows[self._steps.data.shown]]
        self._markers.ring(points, opacity=opacity, tag=tag)
