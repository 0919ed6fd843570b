"""The algebra of the convergence proof. η and δ are written only when they matter."""

from perceptron_core.proof import Proof
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block, Column, Swap, at_side
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.theorem import bound_maths, whole

SHADOW, LENGTH = "ruler(@best dot @weights)", "vector(norm(@weights))"
_STRUT = "#box(height: 1.6em, baseline: 0.4em)"
"""Gives neighbouring formulas one height, and so one baseline."""


class Terms:
    """Typst maths for the quantities of a `Proof`."""

    def __init__(self, step: float, delta: float) -> None:
        eta, eta2 = ("", "") if step == 1 else ("@step ", "@step^2 ")
        growth = f"{eta2}@radius^2" + (f" + 2 {eta}@tolerance" if delta else "")
        ceiling = f"sqrt(@count ({growth}))" if delta else f"{eta}@radius sqrt(@count)"
        self.move = f"{eta}@lifted"
        self.advance, self.floor = f"best({eta}@margin)", f"best(@count {eta}@margin)"
        self.growth, self.ceiling = f"radius({growth})", f"radius({ceiling})"
        self.stride = f"radius({eta}@radius)"
        self.mistake = f"@lifted dot @weights <= {'@tolerance' if delta else 0}"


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
        run, promise, width = proof.run, proof.promise, stage.panel_width

        def formula(tag: str, template: str, size: float = BODY, **values: float) -> Formula:
            return Formula(stage, template, None, size, width=width, tag=tag, **values)

        self.gamma = formula("gamma", "@margin = best({x})" + _STRUT, x=promise.gamma)
        self.radius = formula("radius", "@radius = radius({x})" + _STRUT, x=promise.radius)
        self.count = formula("count", "@count = {count}", count=run.updates)
        self.supposed = formula("supposed count", "@count = {count}", count=whole(promise.bound))
        moved, shadow = f"@weights + {terms.move}", "@best dot @weights"
        working = {
            "advance": f"@best dot ({moved}) >= {shadow} + {terms.advance}",
            "mistake": f"{terms.mistake} comma quad norm(@lifted) <= @radius",
            "growth": f"norm({moved})^2 <= norm(@weights)^2 + {terms.growth}",
            "arrow": f"{shadow} = norm(@weights) cos @angle",
        }
        self.working = {name: formula(name, maths) for name, maths in working.items()}
        bound = bound_maths(run.step, run.delta)
        self.bound = formula("bound", f"@count <= {bound} = {{x}}", x=promise.bound)
        constants, count = _Pair(self.gamma, self.radius, width), Swap(self.count, self.supposed)
        # Under the figure there is width to spare, and no height.
        under = stage.shape != "wide"
        rows: list[Block] = [_Pair(constants, count, width)] if under else [constants, count]
        self.settings = None
        if run.step != 1 or run.delta:
            template = "@step = {step} comma quad @tolerance = {delta}"
            self.settings = formula("settings", template, SMALL, step=run.step, delta=run.delta)
            rows.insert(1, self.settings)
        super().__init__(*rows, Swap(*self.working.values(), self.bound), gap=0.1 if under else 0.2)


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

    def __init__(self, stage: Stage, data: Dataset, terms: Terms) -> None:
        width = 3.1 if stage.shape == "square" else 5.2
        names = "@lifted = @label (@input, 1) comma quad @weights = (@vector, @bias)"
        update = f'@"rule-if" {terms.mistake} ":" quad @weights <- @weights + {terms.move}'
        note = stage.words.say("dimensions-note")
        self._stage, self._centred = stage, stage.shape == "tall"
        self._legend = Legend(stage, data)
        self._names = Formula(stage, names, width=width)
        self._note = Label(stage, note, stage.theme.muted, SMALL, width=width, wrap=True)
        self._update = Formula(stage, update, width=width)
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
