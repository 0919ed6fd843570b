"""The algebra of the convergence proof. η and δ are written only when they matter."""

from perceptron_core.proof import Proof
from perceptron_core.run import Run
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.theorem import bound_maths, worked

SHADOW, LENGTH = "@best dot @weights", "vector(norm(@weights))"


class Terms:
    """Typst maths for the quantities of a `Proof`."""

    def __init__(self, run: Run) -> None:
        eta, eta2 = ("", "") if run.step == 1 else ("@step ", "@step^2 ")
        if run.rule.factor == 2:
            eta, eta2 = f"2 {eta}", f"4 {eta2}"
        self.factor, delta = eta, run.delta
        growth = f"{eta2}@radius^2" + (f" + 2 {eta}@tolerance" if delta else "")
        self.move, self.stride = f"{eta}@lifted", f"radius({eta}@radius)"
        self.advance = f"best({eta}@margin)"
        self.growth = f"radius(({growth}))" if delta else f"radius({growth})"
        self.root = f"radius(sqrt({growth}))" if delta else self.stride
        self.floor, self.ceiling = f"{eta}@count @margin", f"{self.root} sqrt(@count)"


def _argument(stage: Stage, proof: Proof, terms: Terms, size: float) -> tuple[Equation, list[str]]:
    """The argument as one equation, and the cue that writes each of its steps."""
    run, moved = proof.run, f"@weights + {terms.move}"
    shadow, length, growth = f"shadow: {SHADOW}", f"length: {LENGTH}", f"r: {terms.growth}"
    floor = f"m: {terms.factor}@count | g: @margin | low: <="
    weights = "@vector" if run.rule.no_bias else "(@vector, @bias)"
    ceiling = f"high: <= | r: {terms.root} | n: sqrt(@count)"
    steps = {
        "weights.write": f"@weights | is: = | {weights}",
        "update.write": f"@weights | <- | @weights | + | {terms.move}",
        "advance.write": f"@best dot ({moved}) | >= | {shadow} | + | g: {terms.advance}",
        "shadow.write": f"{floor} | {shadow}",
        "mistake.write": f"@weights dot @lifted | <= | {'@tolerance' if run.delta else 0}",
        "growth.write": f"norm({moved})^2 | high: <= | length: {LENGTH}^2 | + | {growth}",
        "spiral.write": f"length: {LENGTH}^2 | high: <= | {growth} | n: @count",
        "length.write": f"{length} | {ceiling}",
        "arrow.write": f"{shadow} | middle: <= | {length}",
        "squeeze.write": f"{floor} | {shadow} | middle: <= | {length} | {ceiling}",
        "bound.write": f"{floor} | r: {terms.root} | n: sqrt(@count)",
    }
    width = stage.area.width - 0.4
    return Equation(stage, *steps.values(), size=size, width=width, tag="proof"), list(steps)


def _solution(stage: Stage, proof: Proof, terms: Terms, size: float) -> Equation:
    """Floor ≤ ceiling, solved for M, a line at a time."""
    bound = bound_maths(proof.run.step, proof.run.delta)
    divisor = f"({terms.advance})" if terms.factor else terms.advance
    *_, sign, value = worked(proof.promise)
    lines = [
        f"{terms.factor}@count | @margin | <= | {terms.root} | sqrt(@count)",
        f"root: sqrt(@count) | <= | ratio: {terms.root} slash {divisor}",
        f"count: @count | <= | {bound}",
        f"{sign} | {{x}}",
    ]
    kept = 2 if stage.shape == "square" else len(lines)
    steps = (" || ".join(lines[:count][-kept:]) for count in range(1, len(lines) + 1))
    width = 7.4 if stage.shape == "wide" else stage.area.width - 0.4
    return Equation(stage, *steps, size=size, width=width, tag="solution", x=value)


def proof_algebra(stage: Stage, proof: Proof, terms: Terms) -> tuple[Equation, list[str], Equation]:
    """The equation, its cues, and the solution that takes over from it at the same size."""
    em = stage.text_size(1)
    equation, cues = _argument(stage, proof, terms, _solution(stage, proof, terms, 0.72).size / em)
    return equation, cues, _solution(stage, proof, terms, equation.size / em)
