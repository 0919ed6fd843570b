"""What a frame claims in numbers: those of its caption, and the arithmetic of its formulas."""

import math
import re
from collections import defaultdict
from itertools import pairwise

from perceptron_viz.drawing.marks import Lettering, Rank
from perceptron_viz.drawing.theme import ROLES
from support.scenes import numbers_in

_CONSTANTS = {0, 1, -1, 0.5, 90}
"""Numbers that define things, such as labels and right angles, and that measure nothing."""
_NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"


def texts_on(scene):
    marks = scene.stage.marks
    return [mark for mark in marks if isinstance(mark, Lettering) and mark.opacity > 0.2]


def undrawn_numbers(scene):
    """The numbers of the caption on the stage that the picture does not show at this moment."""
    texts, facts = texts_on(scene), scene.stage.words.facts
    said = " ".join(mark.text for mark in texts if mark.tag == "caption")
    names = [value for value in facts.values() if isinstance(value, str)]
    for name in names:
        said = re.sub(rf"(?<!\w){re.escape(name)}(?![\w.])", "", said)
    drawn = [mark.text for mark in texts if mark.tag != "caption" and mark.rank != Rank.TICK]
    known = {*numbers_in(" ; ".join(drawn)), *_CONSTANTS, facts.get("rows")}
    # "− 2.4" in a sum shows 2.4 as well.
    known |= {abs(n) for text in drawn for n in numbers_in(" ".join(re.findall(r"− \S+", text)))}
    return [number for number in numbers_in(said) if number not in known]


def formulas_on(scene):
    """Each formula, with an equation's terms joined. One whose terms are changing is left out."""
    terms = defaultdict(list)
    for mark in scene.stage.marks:
        if isinstance(mark, Lettering) and mark.tag != "caption" and mark.rank <= Rank.LABEL:
            terms[mark.tag].append(mark)
    for marks in terms.values():
        yield from (mark.text for mark in marks)
        is_settled = all(mark.rank == Rank.FIXED for mark in marks)
        if is_settled and "=" in [mark.text for mark in marks] and marks[0].opacity > 0:
            opacities = [mark.opacity for mark in marks]
            if min(opacities) > 0.2 * max(opacities):
                marks.sort(key=lambda mark: (-round(mark.origin[1], 1), mark.origin[0]))
                yield " ".join(mark.text for mark in marks)


def false_sums(text):
    """The pairs of sides, each only numbers, that an equals sign wrongly joins.

    Sums must be exact. A product or a quotient may be rounded to the other side's last digit.
    """
    text = re.sub(rf"\b(?:{'|'.join(ROLES)})\(([^()]*|\([^()]*\))\)", r"\1", text)
    text = re.sub(r"\b(thin|med|thick|space)\b|&|\\", " ", text.replace("−", "-"))
    text = re.sub(r"\b(dot|times)\b|[·×]", "*", text).replace("slash", "/").replace("^", "**")
    found = []
    for clause in re.split(
        r"quad|comma|[:;]|, |[<>!]=?|approx", re.sub(r"(?<=\d),(?=\d)", "", text)
    ):
        sides = [side.strip(" .") for side in clause.split("=")]
        for left, right in pairwise(sides):
            values = _value(left), _value(right)
            if None not in values:
                decimals = max(map(len, re.findall(r"\.(\d+)", right)), default=0)
                slack = 0.51 * 10.0**-decimals if re.search("[*/]", left) else 0
                if not math.isclose(*values, abs_tol=slack + 1e-9, rel_tol=5e-3 * ("e" in right)):
                    found.append(f"{left} = {right}")
    return found


def _value(side):
    if not re.fullmatch(rf"(?:{_NUMBER}|[-+*/() ])+", side) or re.search(r"\d ?\(", side):
        return None
    try:
        return float(eval(side))
    except (SyntaxError, TypeError, ZeroDivisionError):
        return None
