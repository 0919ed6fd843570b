"""The ring that goes from point to point as they are tested, and the score that it finds."""

import math
from typing import NamedTuple

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_scenes.figures.learn.arrows import presence
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_viz.drawing.marks import MEDIUM, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import written_label
from perceptron_viz.parts.markers import LARGEST_RADIUS, Markers, class_shape
from perceptron_viz.parts.placing import crowding
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.rule import PREDICTION
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step

_MOST_AVOIDED = 40
_MOST_FOLLOWED = 6
"""Through more points than this the ring would only flicker, so it goes straight to the last."""
_RADIUS, _REACH, _LINE = 0.27, 0.65, 0.46
_PLACES = np.mgrid[-1:1:17j, -1:1:13j].reshape(2, -1).T
"""Those that a note tries round its point, as shares of the furthest."""


class _Note(NamedTuple):
    """Two lines by a row: its label, with any prediction while it fails and after; its score."""

    labels: tuple[Formula, Formula]
    score: Formula
    ends: Array
    """Its scores before the step and after."""
    offset: Array = np.zeros(2)
    """From the point to the note's middle, on the stage."""

    @property
    def size(self) -> tuple[float, float]:
        return max(line.width for line in (*self.labels, self.score)), 2 * _LINE


class Cursor:
    def __init__(self, plane: Plane, markers: Markers, steps: Lesson) -> None:
        self._plane, self._markers, self._steps = plane, markers, steps
        self._run, self._data, self._stage = steps.run, steps.data, plane.stage
        self._others = markers.points[:: 1 + len(markers.points) // _MOST_AVOIDED]
        self._notes: dict[Step, _Note] = {}

    def place_note(self, step: Step, taken: Array) -> None:
        """Write a step's note where it hides fewest `taken` points, in the present view."""
        plane, note = self._plane, self._written(step)
        point, half = plane.to_stage(self._data.X[step.row]), np.divide(note.size, 2)
        room = plane.box.inset(0.35)
        centres = np.clip(point + (half + _REACH) * _PLACES, room[:2] + half, room[2:] - half)
        gaps = np.linalg.norm(np.maximum(np.abs(centres - point) - half, 0), axis=1)
        cost = crowding(centres, np.add(note.size, 0.1), plane.to_stage(taken), plane.box)
        cost += 50 * (gaps < _RADIUS + 0.06) + 3 * gaps + 0.1 * np.abs(centres - point)[:, 1]
        cost += 1.5 * crowding(centres, note.size, plane.to_stage(self._others), plane.box)
        if not plane.crowded:
            apart = np.abs(centres[:, None] - plane.to_stage(self._others))
            cost += 12 * (apart < half + 0.1).all(axis=2).any(axis=1)
        self._notes[step] = note._replace(offset=centres[cost.argmin()] - point)

    def _written(self, step: Step) -> _Note:
        stage, run, y = self._stage, self._run, self._steps.sign(step)
        ends = np.array([y * run.agreements(k)[step.row] for k in (step.before, step.after)])
        score = Formula(stage, "@score = {s}", size=LARGE, tag="score", s=ends)

        def labels(predicted: int) -> Formula:
            maths = f"{'positive' if y > 0 else 'negative'}(@label = {{y}})"
            if self._steps.rule.is_error:
                ink = "ink" if predicted == y else "mistake"
                maths += f", space {ink}({PREDICTION} = {{p}})"
            label, p = (written_label(run.rule, sign) for sign in (y, predicted))
            return Formula(stage, maths, size=0.9 * LARGE, tag="labels", y=label, p=p)

        return _Note((labels(-y), labels(y)), score, ends)

    def _score(self, state: State) -> float:
        """That of the boundary that is drawn, and exact at either end of an update."""
        if state("swing") in (0, 1) and state("swing") == state.shifted:
            return float(self._notes[state.step].ends[int(state.shifted)])
        return float(state.weights @ np.append(self._data.X[state.step.row], 1))

    def show(self, state: State) -> None:
        for shown, opacity in state.layers:
            with self._stage.faded(opacity * (1 - shown("leave"))):
                if shown.step.kind == "check":
                    self._show_passed(shown)
                elif len(shown.step.rows):
                    self._show_search(shown)
                if shown.step in self._notes:
                    self._show_note(shown)

    def _show_passed(self, state: State) -> None:
        """Rings gather on the points that the last pass has let through."""
        rows = state.step.rows[-len(self._data.X) :]
        rows = rows[: round(len(rows) * state.linear("scan"))]
        points = self._data.X[rows[np.isin(rows, self._data.shown)]]
        opacity = 0.25 if self._plane.crowded else 0.7
        self._markers.ring(points, self._stage.theme.ink, opacity=opacity, tag="passed")

    def _show_search(self, state: State) -> None:
        step, reached = state.step, state.scanned
        if len(step.rows) > _MOST_FOLLOWED or step.is_hurried:
            self._show_row(state, step.row, ease(2 * state.linear("scan") - 1), state("judge"))
        elif state.linear("scan") == 1 or len(step.rows) == 1:
            self._show_row(state, step.row, state("scan"), state("judge"))
        else:
            ahead, places = max(0, math.ceil(reached) - 1), self._data.X[step.rows]
            at = mix(places[max(0, ahead - 1)], places[ahead], ease(reached - ahead))
            self._ring(at, ease(reached), 0)

    def _alarm(self, state: State, row: int) -> float:
        """1 while a row fails, and 0 once an update has cured it."""
        step, run = state.step, self._run
        before, after = (float(run.failing(k)[row]) for k in (step.before, step.after))
        cured = state("swing")
        if before != after and step in self._notes:
            # The ring changes as the boundary crosses the point.
            y = self._steps.sign(step)
            past, last = y * np.array([self._score(state), self._notes[step].ends[1]]) - run.delta
            cured = ease(15 * past / last) if last > 0 else float(state.shifted == 1)
        return mix(before, after, cured) * (step.kind != "keep")

    def _show_row(self, state: State, row: int, opacity: float, judged: float) -> None:
        """A point at full strength in its ring, even if it is dimmed or not among those drawn."""
        point, label, plane = self._data.X[row], self._data.labels()[row], self._plane
        colour, shape = self._stage.theme.of_class(label), class_shape(label)
        marker = Dots(plane.to_stage([point]), colour, 1.2 * LARGEST_RADIUS, shape, clip=plane.box)
        self._stage.draw(marker.faded(opacity * judged))
        self._ring(point, opacity, judged * self._alarm(state, row))

    def _ring(self, point: Array, opacity: float, alarm: float) -> None:
        theme, plane = self._stage.theme, self._plane
        rings = ("cursor", theme.ink, 1 - alarm), ("mistake", theme.mistake, alarm)
        for tag, colour, share in rings:
            ring = Dots(plane.to_stage([point]), colour, _RADIUS, hollow=MEDIUM, tag=tag)
            ring.layer, ring.clip = Layer.POINT + 2, plane.box
            self._stage.draw(ring.faded(opacity * share))

    def _middle(self, step: Step) -> Array:
        note = self._notes[step]
        room, half = self._plane.box.inset(0.08), np.divide(note.size, 2)
        wanted = self._plane.to_stage(self._data.X[step.row]) + note.offset
        return floats(np.clip(wanted, room[:2] + half, room[2:] - half))

    def cover(self, state: State) -> Array:
        """How far each marker makes way for a note that is written over it, from 0 to 1."""
        places = self._plane.to_stage(self._markers.points)
        cover = np.zeros(len(places))
        for shown, opacity in state.layers:
            if note := self._notes.get(shown.step):
                is_under = (
                    np.abs(places - self._middle(shown.step)) < np.divide(note.size, 2) + 0.08
                )
                written = shown("judge") * presence(self._plane, self._data.X[shown.step.row])
                cover = np.maximum(cover, is_under.all(axis=1) * opacity * written)
        return cover

    def _show_note(self, state: State) -> None:
        """Its number is that of the boundary that is drawn, so it counts as the boundary swings."""
        note, row, theme = self._notes[state.step], state.step.row, self._stage.theme
        shown = state("judge") * presence(self._plane, self._data.X[row])
        middle, lift = self._middle(state.step), np.array([0, _LINE / 2 + 0.02])
        is_wrong, under = self._alarm(state, row) > 0.5, middle - lift
        note.labels[not is_wrong].show(middle + lift, opacity=shown, rank=Rank.LABEL - 1)
        colour, s = theme.mistake if is_wrong else theme.ink, self._score(state)
        note.score.show(under, opacity=shown, colour=colour, rank=Rank.LABEL - 2, s=s)
