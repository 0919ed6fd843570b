"""An equation whose terms fly in from the figure, light up with it, and change one by one."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Lettering, Rank, Run
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import HUGE, LARGE, SMALLEST_TEXT, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.drawing.typeset import SLOT_PAINT, slot
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula

_NAMED = re.compile(r"(\w+): (.*)", re.DOTALL)
_RELATIONS = ("=", "<", ">", "<=", ">=", "!=", "approx", "<-", "->", "=>")
_OPERATORS = ("+", "-", "dot", "times", "slash")
_SIGNED = re.compile(r"(\w+\()?\{\w+:\+")
_PROBE = 250
"""The slot of an unseen dot at each term's end, which shows where its baseline is."""
_ASCENT, _DESCENT, _LEADING = 0.78, 0.24, 0.4
"""In ems."""


class _Set(NamedTuple):
    """A term with its numbers filled in. `ink` is in ems from the start of its baseline."""

    text: str
    runs: tuple[Run, ...]
    ink: Box


class _Term:
    def __init__(self, stage: Stage, maths: str, values: Mapping[str, ArrayLike]) -> None:
        self.maths = maths
        self.gap = 0.34 if maths in _RELATIONS else 0.27 if maths in _OPERATORS else 0.1
        self.lead = 0.27 if _SIGNED.match(maths) else self.gap
        """The gap before it, which is an operator's if it begins with its own sign."""
        self._probe = f" #box(width: 0pt)[{slot(_PROBE, '.')}]"
        self._formula = Formula(stage, maths + self._probe, **values)  # type: ignore[arg-type]
        pieces = self._formula.outline.pieces
        self._baseline = next(p.matrix.y0 for p in pieces if p.paint // SLOT_PAINT == _PROBE + 1)
        ink = [p.ink for p in pieces if p.paint // SLOT_PAINT != _PROBE + 1]
        self._ink = Box.around(ink or [(0, self._baseline)])
        self.widest = self._set("", (), 0)

    def with_values(self, values: Mapping[str, ArrayLike]) -> _Set:
        return self._set(*self._formula.compose(values))

    def _set(self, text: str, runs: tuple[Run, ...], spare: float) -> _Set:
        ink, base = self._ink, self._baseline
        runs = tuple(run._replace(x=run.x - ink.left, y=run.y - base) for run in runs)
        bottom, top = min(-_DESCENT, ink.bottom - base), max(_ASCENT, ink.top - base)
        return _Set(text.removesuffix(self._probe), runs, Box(0, bottom, ink.width - spare, top))


class _Placed(NamedTuple):
    term: _Term
    written: _Set
    at: Array
    """The start of its baseline."""


class Equation(Block):
    """Typst maths in one or more steps, whose terms are parted by ` | `, and lines by ` || `.

    `name: maths` names a term, and any other is named by its maths. From one step to the next, a
    term of the same name glides to its new place, and is rewritten if its maths differs. Lines
    stand in line at their first relation. Numbers are given as for a `Formula`.
    """

    def __init__(
        self,
        stage: Stage,
        *steps: str,
        colour: Colour | None = None,
        size: float = HUGE,
        width: float | None = None,
        tag: str = "equation",
        **values: ArrayLike,
    ) -> None:
        self.stage, self._colour, self._tag = stage, colour or stage.theme.ink, tag
        self._steps = [[], *(_read(stage, step, values) for step in steps)]
        extents = [_lay_out(lines, None)[1] for lines in self._steps]
        widest, tallest = np.max(extents, axis=0).tolist()
        fitting = (stage.panel_width if width is None else width) / widest
        self.size = max(SMALLEST_TEXT, min(stage.text_size(size), fitting))
        self.width, self.height = widest * self.size, tallest * self.size
        self._boxes: dict[str, Box] = {}

    def show(
        self,
        step: float = 1.0,
        *,
        at: Point | None = None,
        lit: Mapping[str, float] | None = None,
        flown: Mapping[str, tuple[Point, float]] | None = None,
        **values: ArrayLike,
    ) -> None:
        """Step 1 is the first, and 0 is nothing: add the progress of each change.

        It is centred on the stage point `at`, or in its place in the panel. As terms are `lit`,
        the others dim. A term in `flown` is that share of the way from a stage point to its place.
        """
        first = min(int(step), len(self._steps) - 2)
        change, centre = step - first, self.box.at() if at is None else floats(at)
        before, after = (
            self._placed(first + later, centre, values) if is_seen else {}
            for later, is_seen in ((0, change < 1), (1, change > 0))
        )
        lit, flown, self._boxes = lit or {}, flown or {}, {}
        glide = ease((change - 0.25) / 0.5)
        for name in before | after:
            old, new = before.get(name), after.get(name)
            is_kept = old and new and old.term.maths == new.term.maths
            if is_kept or (name in flown and not old):
                term, opacity = new, 1.0
            elif change < 0.5:
                term, opacity = old, 1 - ease(change / 0.3)
            else:
                term, opacity = new, ease((change - 0.7) / 0.3)
            if term:
                place = mix(old.at, new.at, glide) if old and new and is_kept else term.at
                opacity *= dim(max(lit.values(), default=0) - lit.get(name, 0))
                is_gliding = bool(old and new and 0 < glide < 1)
                self._show_term(name, term.written, place, opacity, flown.get(name), is_gliding)

    def box_of(self, name: str) -> Box | None:
        """Where a term is on the stage, once `show` has drawn it in this frame."""
        return self._boxes.get(name)

    def _placed(
        self, step: int, centre: Array, values: Mapping[str, ArrayLike]
    ) -> dict[str, _Placed]:
        placed, (width, height) = _lay_out(self._steps[step], values)
        corner = centre + np.array([-width, height]) * self.size / 2
        return {name: own._replace(at=corner + own.at * self.size) for name, own in placed.items()}

    def _show_term(
        self,
        name: str,
        term: _Set,
        at: Array,
        opacity: float,
        flight: tuple[Point, float] | None,
        is_gliding: bool,
    ) -> None:
        size, rank = self.size, Rank.FLYING if is_gliding else Rank.FIXED
        if flight and flight[1] < 1:
            start, progress = flight
            middle = mix(floats(start), at + size * term.ink.at(), progress)
            # Sizes come in small steps, so that a term that grows reuses its stamps.
            size = round(mix(min(size, self.stage.text_size(LARGE)), size, progress) + 0.005, 2)
            at, rank = middle - size * term.ink.at(), Rank.FLYING
            opacity *= ease(12 * progress)
        box = self._boxes[name] = Box.around(at + size * term.ink.corners)
        mark = Lettering(term.text, term.runs, (at[0], at[1]), size, self._colour, box)
        self.stage.draw(replace(mark, opacity=opacity, rank=rank, tag=self._tag))


def _read(stage: Stage, step: str, values: Mapping[str, ArrayLike]) -> list[dict[str, _Term]]:
    """The terms of each line. A name that comes again is numbered: `=`, then `=2`."""
    lines: list[dict[str, _Term]] = []
    counts: Counter[str] = Counter()
    for line in step.split(" || "):
        lines.append({})
        for typed in map(str.strip, line.split(" | ")):
            name, maths = named.groups() if (named := _NAMED.fullmatch(typed)) else (typed, typed)
            counts[name] += 1
            lines[-1][name + str(counts[name]) * (counts[name] > 1)] = _Term(stage, maths, values)
    return lines


def _lay_out(
    lines: list[dict[str, _Term]], values: Mapping[str, ArrayLike] | None
) -> tuple[dict[str, _Placed], tuple[float, float]]:
    """The terms, in ems from the top left, and their extent. Without `values`, at their widest."""
    placed, top = {}, 0.0
    for line in lines:
        terms = list(line.values())
        written = [term.widest if values is None else term.with_values(values) for term in terms]
        gaps = [max(term.gap, then.lead) for term, then in pairwise(terms)]
        lefts = np.cumsum([0, *np.add([own.ink.width for own in written[:-1]], gaps)])
        relation = next((k for k, term in enumerate(terms) if term.maths in _RELATIONS), None)
        # A line with no relation goes on with the one above, so it starts past that one's.
        lefts = lefts + 1.1 if relation is None else lefts - lefts[relation]
        baseline = top - max(own.ink.top for own in written)
        top = baseline + min(own.ink.bottom for own in written) - _LEADING
        for name, own, left in zip(line, written, lefts, strict=True):
            placed[name] = _Placed(line[name], own, np.array([left, baseline]))
    left = min((own.at[0] for own in placed.values()), default=0)
    right = max((own.at[0] + own.written.ink.width for own in placed.values()), default=0)
    placed = {name: own._replace(at=own.at - (left, 0)) for name, own in placed.items()}
    return placed, (right - left, max(0.0, -top - _LEADING))
