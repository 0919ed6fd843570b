"""The ring that goes from point to point as they are tested, and the score that it finds."""

import math
from typing import NamedTuple

import numpy as np

from perceptron_core.geometry import direction
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.learn.arrows import presence
from perceptron_scenes.figures.learn.lesson import Lesson
from perceptron_viz.drawing.marks import MEDIUM, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import class_words
from perceptron_viz.parts.markers import LARGEST_RADIUS, Markers, class_shape
from perceptron_viz.parts.placing import crowding
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.rule import AGREEMENT
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step
from perceptron_viz.parts.text import Label, beside
from perceptron_viz.words.numbers import number, signed

_MOST_AVOIDED = 40
_MOST_FOLLOWED = 6
"""Through more points than this the ring would only flicker, so it goes straight to the last."""
_RADIUS, _GAP, _LINE = 0.27, 0.45, 0.46
_SIDES = direction(np.radians(np.arange(90, 450, 22.5)))


class _Note(NamedTuple):
    """Two lines by a row, from a `cue` on: its class and its number. An update makes two `more`."""

    row: int
    cue: str
    lines: tuple[Label | Formula, Formula]
    more: tuple[Label | Formula, ...] = ()
    offset: Array = np.zeros(2)
    """From the point to the note's middle, on the stage."""

    @property
    def size(self) -> tuple[float, float]:
        return max(line.width for line in (*self.lines, *self.more)), 2 * _LINE


class Cursor:
    def __init__(self, plane: Plane, markers: Markers, steps: Lesson) -> None:
        self._plane, self._markers, self._steps = plane, markers, steps
        self._run, self._data, self._stage = steps.run, steps.data, plane.stage
        self._others = markers.points[:: 1 + len(markers.points) // _MOST_AVOIDED]
        self._notes: dict[Step, list[_Note]] = {}

    def place_notes(self, step: Step, taken: Array) -> None:
        """Write a step's notes where they hide fewest `taken` points, in the present view."""
        plane, notes = self._plane, self._notes.setdefault(step, [])
        room, anchors = plane.box.inset(0.35), np.array([beside(side) for side in _SIDES])
        for note in self._written(step):
            point, half = plane.to_stage(self._data.X[note.row]), np.divide(note.size, 2)
            centres = point + _GAP * _SIDES - half * anchors
            centres = np.clip(centres, room[:2] + half, room[2:] - half)
            cost = crowding(centres, note.size, plane.to_stage(taken), plane.box)
            cost += 50 * (np.abs(centres - point) < half + _RADIUS).all(axis=1)
            cost += 0.3 * crowding(centres, note.size, plane.to_stage(self._others), plane.box)
            best = centres[cost.argmin()]
            notes.append(note._replace(offset=best - point))
            edge = np.linspace(best - half, best + half, 60)
            taken = np.vstack([taken, plane.from_stage(edge)])

    def _written(self, step: Step) -> list[_Note]:
        stage = self._stage
        if step.kind == "agree":
            return [_Note(row, cue, self._product(step, row)) for cue, row in self._cases(step)]
        if step.kind not in ("example", "keep", "slow"):
            return []
        is_labelled = self._steps.knows_labels(step) and step.is_update
        name, sign = (AGREEMENT, 1) if is_labelled else ("@score", self._data.labels()[step.row])
        old, new = (sign * self._run.agreements(k)[step.row] for k in (step.before, step.after))
        first, then = (
            Formula(stage, f"{name} = {{s}}", size=1.1 * LARGE, tag="score", s=number(value))
            for value in (old, new)
        )
        was = Label(stage, stage.words.say("was", number=number(old)), stage.theme.muted, tag="was")
        lines = self._class(step.row, is_labelled), first
        return [_Note(step.row, "judge", lines, (was, then) if step.is_update else ())]

    def _class(self, row: int, signs: bool) -> Label:
        stage, label = self._stage, int(self._data.labels()[row])
        name = class_words(stage, self._data, signs)[label]
        return Label(stage, name, stage.theme.of_class(label), width=3.6, tag="class")

    def _cases(self, step: Step) -> list[tuple[str, int]]:
        """A row that passes, near the one just updated; and one that fails, of the other class."""
        X, rows = self._data.X, self._data.shown
        rows = rows[[presence(self._plane, point) == 1 for point in X[rows]]]
        fails = self._run.failing(step.before)[rows]
        last, y = self._run.rows[step.before - 1], self._data.labels()
        away = np.linalg.norm(X[rows] - X[last], axis=1)
        apart = away + away.max(initial=0) * (y[rows] != y[last])
        cases = {"right": (~fails, -away), "wrong": (fails, apart)}
        return [
            (cue, int(rows[of][by[of].argmax()])) for cue, (of, by) in cases.items() if of.any()
        ]

    def _product(self, step: Step, row: int) -> tuple[Formula, Formula]:
        """A row's label and score, and their product."""
        y, agreement = self._data.labels()[row], self._run.agreements(step.before)[row]
        label = "positive(@label = {y})" if y > 0 else "negative(@label = {y})"
        factors, product = f"{label}, quad @score = {{s}}", f"{AGREEMENT} = {{s}}"
        return (
            Formula(
                self._stage, factors, tag="factors", y=signed(number(y)), s=number(y * agreement)
            ),
            Formula(self._stage, product, size=1.1 * LARGE, tag="product", s=number(agreement)),
        )

    def show(self, state: State) -> None:
        for shown, opacity in state.layers:
            with self._stage.faded(opacity * (1 - shown("leave"))):
                if shown.step.kind == "check":
                    self._show_passed(shown)
                elif len(shown.step.rows):
                    self._show_search(shown)
                for note in self._notes[shown.step]:
                    self._show_note(shown, note)

    def _show_passed(self, state: State) -> None:
        """Rings gather on the points that the last pass has let through."""
        rows = state.step.rows[-len(self._data.X) :]
        rows = rows[: round(len(rows) * state.linear("scan"))]
        points = self._data.X[rows[np.isin(rows, self._data.shown)]]
        self._markers.ring(points, self._stage.theme.ink, opacity=0.7, tag="passed")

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
        step = state.step
        before, after = (float(self._run.failing(k)[row]) for k in (step.before, step.after))
        cured = state("swing" if step.is_hurried else "settle")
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

    def _middle(self, note: _Note) -> Array:
        room, half = self._plane.box.inset(0.08), np.divide(note.size, 2)
        wanted = self._plane.to_stage(self._data.X[note.row]) + note.offset
        return floats(np.clip(wanted, room[:2] + half, room[2:] - half))

    def cover(self, state: State) -> Array:
        """How far each marker makes way for a note that is written over it, from 0 to 1."""
        places = self._plane.to_stage(self._markers.points)
        cover = np.zeros(len(places))
        for shown, opacity in state.layers:
            for note in self._notes[shown.step]:
                is_under = np.abs(places - self._middle(note)) < np.divide(note.size, 2) + 0.08
                written = shown(note.cue) * presence(self._plane, self._data.X[note.row])
                cover = np.maximum(cover, is_under.all(axis=1) * opacity * written)
        return cover

    def _show_note(self, state: State, note: _Note) -> None:
        plane, theme, point = self._plane, self._stage.theme, self._data.X[note.row]
        if state.step.kind == "agree":
            self._show_row(state, note.row, state(note.cue), 1)
        is_new = state.linear("settle") > 0.5
        shown = state(note.cue) * presence(plane, point) * ease(abs(2 * state.linear("settle") - 1))
        middle = self._middle(note)
        upper, lower = note.more if is_new else note.lines
        colour = theme.mistake if self._alarm(state, note.row) > 0.5 else theme.ink
        lift = np.array([0, _LINE / 2 + 0.02])
        upper.show(middle + lift, opacity=shown, rank=Rank.LABEL - 1)
        lower.show(middle - lift, opacity=shown, colour=colour, rank=Rank.LABEL - 2)
