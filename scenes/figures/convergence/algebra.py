"""The algebra of the convergence proof. η and δ are written only when they matter."""

from collections.abc import Sequence

from perceptron_core.proof import Proof
from perceptron_core.types import Array
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.theorem import SCORE_STEPS, bound_maths, written_bound

SHADOW, LENGTH = "@best dot @weights", "vector(norm(@weights))"


class Terms:
    """Typst maths for the quantities of a `Proof`."""

    def __init__(self, step: float, delta: float) -> None:
        eta, eta2 = ("", "") if step == 1 else ("@step ", "@step^2 ")
        growth = f"{eta2}@radius^2" + (f" + 2 {eta}@tolerance" if delta else "")
        self.move, self.stride = f"{eta}@lifted", f"radius({eta}@radius)"
        self.advance, self.squared = f"best({eta}@margin)", f"best({eta2}@margin^2)"
        self.growth = f"radius(({growth}))" if delta else f"radius({growth})"
        self.root = f"radius(sqrt({growth}))" if delta else self.stride
        self.floor, self.ceiling = f"@count {self.advance}", f"{self.root} sqrt(@count)"


def _argument(stage: Stage, proof: Proof, terms: Terms, size: float) -> tuple[Equation, list[str]]:
    """The argument as one equation, and the cue that writes each of its steps."""
    run, moved = proof.run, f"@weights + {terms.move}"
    shadow, length, growth = f"shadow: {SHADOW}", f"length: {LENGTH}", f"r: {terms.growth}"
    floor = f"m: @count | g: {terms.advance} | low: <="
    ceiling = f"high: <= | r: {terms.root} | n: sqrt(@count)"
    steps = {
        **dict(zip(("lift.write", "lift.join", "points.write"), SCORE_STEPS, strict=True)),
        "weights.write": "@weights | is: = | (@vector, @bias)",
        "update.write": f"@weights | <- | @weights | + | {terms.move}",
        "advance.write": f"@best dot ({moved}) | >= | {shadow} | + | g: {terms.advance}",
        "shadow.write": f"{floor} | {shadow}",
        "mistake.write": f"@weights dot @lifted | <= | {'@tolerance' if run.delta else 0}",
        "growth.write": f"norm({moved})^2 | high: <= | length: {LENGTH}^2 | + | {growth}",
        "length.write": f"length: {LENGTH}^2 | high: <= | {growth} | n: @count",
        "length.root": f"{length} | {ceiling}",
        "arrow.write": f"{shadow} | middle: <= | {length}",
        "squeeze.write": f"{floor} | {shadow} | middle: <= | {length} | {ceiling}",
        "bound.write": f"{floor} | r: {terms.root} | n: sqrt(@count)",
    }
    width = stage.area.width - 0.4
    return Equation(stage, *steps.values(), size=size, width=width, tag="proof"), list(steps)


class Solution(Equation):
    """Floor ≤ ceiling, solved for M. Each line's terms come down from the line above."""

    def __init__(self, stage: Stage, proof: Proof, terms: Terms, size: float) -> None:
        growth, bound = terms.growth, bound_maths(proof.run.step, proof.run.delta)
        first = [
            f"m0: @count | g0: {terms.advance} | l0: <= | r0: {terms.root} | n0: sqrt(@count)",
            f"m1: @count^2 | g1: {terms.squared} | l1: <= | r1: {growth} | n1: @count",
            f"m2: @count | g2: {terms.squared} | l2: <= | r2: {growth}",
        ]
        last = [
            f"m3: @count | l3: <= | r3: {growth} | s3: slash | g3: {terms.squared}",
            f"m3: @count | l3: <= | b3: {bound}",
        ]
        steps = [first[:1], first[:2], first, *([*first, line] for line in last)]
        steps.append([*steps[-1], "e3: = | x3: {x}"])
        kept = 2 if stage.shape == "square" else 5
        lines = (" || ".join(step[-kept:]) for step in steps)
        width = 7.4 if stage.shape == "wide" else stage.area.width - 0.4
        super().__init__(
            stage,
            *lines,
            size=size,
            width=width,
            tag="solution",
            x=written_bound(proof.promise.bound),
        )

    def show_lines(self, at: Array, written: Sequence[float], tidied: float) -> None:
        """With the progress of each new line, and of the two rewritings of the last."""
        line, step = sum(part > 0 for part in written), 1 + sum(written) + tidied
        progress = written[line - 1] if line else 1.0
        flown = {}
        if progress < 1:
            self.stage.record(lambda: self.show(line, at=at))
            above = {term: self.box_of(f"{term}{line - 1}") for term in "mglrn"}
            flight = ease(1.4 * progress - 0.4)
            flown = {f"{term}{line}": (box.at(), flight) for term, box in above.items() if box}
        lit = {f"{term}{line - 1}": 1 - 0.7 * progress for term in "mglrn"}
        lit |= {f"{term}{row}": 0.3 for term in "mglrn" for row in range(line - 1)}
        lit |= {f"{term}{line}": 1.0 for term in "mglrnsbex"}
        self.show(step, at=at, lit=lit, flown=flown)


def proof_algebra(stage: Stage, proof: Proof, terms: Terms) -> tuple[Equation, list[str], Solution]:
    """The equation, its cues, and the solution that takes over from it at the same size."""
    em = stage.text_size(1)
    equation, cues = _argument(stage, proof, terms, Solution(stage, proof, terms, 0.72).size / em)
    return equation, cues, Solution(stage, proof, terms, equation.size / em)
