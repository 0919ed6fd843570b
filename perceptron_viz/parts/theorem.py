"""The algebra of the convergence proof. η and δ are written only when they matter."""

import math
from typing import NamedTuple

from perceptron_core.proof import Proof
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block, Column, Swap, at_side
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.text import Label
from perceptron_viz.words.symbols import U

SHADOW, LENGTH = "ruler(u dot z)", "vector(norm(z))"
_STRUT = "#box(height: 1.6em, baseline: 0.4em)"
"""Gives neighbouring formulas one height, and so one baseline."""


class Terms(NamedTuple):
    """Typst maths for the quantities of a `Proof`."""

    move: str
    advance: str
    stride: str
    growth: str
    floor: str
    ceiling: str
    bound: str

    @classmethod
    def of(cls, step: float, delta: float) -> "Terms":
        eta, eta2 = ("", "") if step == 1 else ("eta ", "eta^2 ")
        growth = f"{eta2}R^2" + (f" + 2 {eta}delta" if delta else "")
        ratio = "delta" if step == 1 else "delta slash eta"
        return cls(
            f"{eta}a",
            f"best({eta}gamma)",
            f"radius({eta}R)",
            f"radius({growth})",
            f"best(M {eta}gamma)",
            f"radius(sqrt(M ({growth})))" if delta else f"radius({eta}R sqrt(M))",
            f"(radius(R)^2 + 2 {ratio}) slash gamma^2" if delta else "(radius(R) slash gamma)^2",
        )


def whole(count: float) -> float:
    """The most whole updates within `count`; an int, unless it is too large to write in full."""
    return math.floor(count * (1 + 1e-12)) if count < 1e9 else float(count)


class Inequalities(Block):
    """floor ≤ shadow ≤ length ≤ ceiling on one line, in three links that arrive one by one."""

    def __init__(self, stage: Stage, terms: Terms, width: float) -> None:
        links = (f"{terms.floor} <= {SHADOW}", "thick <= thick", f"{LENGTH} <= {terms.ceiling}")

        def set_at(size: float) -> list[Formula]:
            return [
                Formula(stage, link + _STRUT, size=size, width=width, tag="link") for link in links
            ]

        fitting = min(1.0, width / sum(link.width for link in set_at(LARGE)))
        self._links = set_at(LARGE * fitting)
        self.width = sum(link.width for link in self._links)
        self.height = max(link.height for link in self._links)

    def show(self, *opacities: float) -> None:
        left, middle = self.box.at() - (self.width / 2, 0)
        for link, opacity in zip(self._links, opacities, strict=True):
            link.show((left, middle), LEFT, opacity=opacity)
            left += link.width


class Ledger(Column):
    """The proof's constants, the count M, and the line of working that belongs to each step."""

    def __init__(self, stage: Stage, proof: Proof, terms: Terms) -> None:
        width = stage.panel_width
        run, promise = proof.run, proof.promise

        def formula(tag: str, template: str, size: float = BODY, **values: float) -> Formula:
            return Formula(stage, template, None, size, width=width, tag=tag, **values)

        self._gamma = formula("gamma", "gamma = best({x})" + _STRUT, x=promise.gamma)
        self._radius = formula("radius", "radius(R) = radius({x})" + _STRUT, x=promise.radius)
        self.count = formula("count", "M = {M}", M=run.updates)
        self.supposed = formula("supposed count", "M = {M}", M=whole(promise.bound))
        move, delta = terms.move, "delta" if run.delta else "0"
        self.working = {
            name: formula(name, template)
            for name, template in {
                "advance": f"u dot (z + {move}) >= u dot z + {terms.advance}",
                "mistake": f"a dot z <= {delta} comma quad norm(a) <= radius(R)",
                "growth": f"norm(z + {move})^2 <= norm(z)^2 + {terms.growth}",
                "arrow": "u dot z = norm(z) cos theta",
            }.items()
        }
        self.bound = formula("bound", f"M <= {terms.bound} = {{x}}", x=promise.bound)
        constants, count = _Pair(self._gamma, self._radius, width), Swap(self.count, self.supposed)
        # Under the figure there is width to spare, and no height.
        under = stage.shape != "wide"
        rows: list[Block] = [_Pair(constants, count, width)] if under else [constants, count]
        self._settings = None
        if run.step != 1 or run.delta:
            template = "eta = {step} comma quad delta = {delta}"
            self._settings = formula("settings", template, SMALL, step=run.step, delta=run.delta)
            rows.insert(1, self._settings)
        super().__init__(*rows, Swap(*self.working.values(), self.bound), gap=0.1 if under else 0.2)

    def show_constants(self, gamma: float, radius: float, settings: float) -> None:
        self._gamma.show(opacity=gamma)
        self._radius.show(opacity=radius)
        if self._settings:
            self._settings.show(opacity=settings)


class _Pair(Block):
    """Two blocks side by side if they fit in `width`, and else one under the other."""

    def __init__(self, first: Block, second: Block, width: float) -> None:
        self._blocks = (first, second)
        self._across = first.width + second.width + 0.4 <= width
        self.width = first.width + second.width + 0.4 if self._across else first.width
        self.height = first.height * (1 if self._across else 2)

    def place(self, box: Box) -> None:
        self.box = box
        shares = [block.width if self._across else 1 for block in self._blocks]
        room = box._replace(right=box.left + self.width)
        boxes = room.split(*shares, gap=0.4 * self._across, across=self._across)
        for block, own in zip(self._blocks, boxes, strict=True):
            block.place(own)


class Rule(Column):
    """The algorithm in the proof's notation, with the size of the space that it runs in."""

    def __init__(self, stage: Stage, data: Dataset, proof: Proof, terms: Terms) -> None:
        width = 3.1 if stage.shape == "square" else 5.2
        delta = "delta" if proof.run.delta else "0"
        dimensions = proof.run.lifted.shape[1]
        note = f"{dimensions} dimensions, swung flat about {U}: lengths and shadows are true."
        self._stage, self._centred = stage, stage.shape == "tall"
        self._legend = Legend(stage, data)
        self._names = Formula(stage, "a = y (x, 1) comma quad z = (v, b)", width=width)
        self._note = Label(stage, note, stage.theme.muted, SMALL, width=width, wrap=True)
        self._update = Formula(
            stage, f'"if" a dot z <= {delta} ":" quad z <- z + {terms.move}', width=width
        )
        super().__init__(self._legend, self._names, self._note, self._update, gap=0.22)

    def place(self, box: Box) -> None:
        super().place(Box.sized(self.width, box.height, box.at()) if self._centred else box)

    def show(self, opacity: float, note: float, update: float) -> None:
        """`note` and `update` are the opacities of the lines that come later."""
        with self._stage.faded(opacity):
            self._legend.show()
            self._names.show()
            self._note.show(opacity=note)
            self._update.show(opacity=update)


def lay_out_proof(
    stage: Stage, terms: Terms, ledger: Ledger, aside: Block
) -> tuple[Inequalities, Box]:
    """Place the blocks, and the inequalities over the figure. Also returns the figure's box."""
    square = stage.shape == "square"
    box = stage.lay_out(ledger) if square else stage.lay_out(ledger, aside)
    inequalities = Inequalities(stage, terms, box.width)
    inequalities.place(box._replace(bottom=box.top - inequalities.height))
    box = box.trimmed(top=inequalities.height)
    return inequalities, at_side(box, aside) if square else box
