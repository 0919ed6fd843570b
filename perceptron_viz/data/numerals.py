"""Numbers as people write them: 1,5 and 1 234.5, (3) and −3, 12% and $4."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

MISSING = {"", "?", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "nat", "null"}

_PLAIN_FORMS = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # Full-width characters.
_PLAIN_FORMS |= {ord(dash): ord("-") for dash in "−–"}
_PLAIN_FORMS |= {ord(gap): ord(" ") for gap in "\u00a0\u2009\u202f'’"}
_NUMBER = re.compile(
    r"(?P<open>\()?(?P<sign>[-+]?)(?P<currency>[$€£¥₹]?) ?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?\d(?:[\d., ]{0,400}\d)?\.?)(?P<exponent>[eE][-+]?\d+)?"
    r"(?P<last_sign>-?) ?(?P<unit>[%$€£¥₹°]|°?[^\W\d_]{1,7}(?:/[^\W\d_]{1,3})?)?(?(open)\))"
)
_INFINITY = re.compile(r"[-+]?(inf|infinity|∞)", re.IGNORECASE)
_OTHER_MARK = {".": ",", ",": "."}
_UNGROUPED = {mark: re.compile(rf"\d*[{mark}]?\d*") for mark in ".,"}
_GROUPED = {
    mark: re.compile(rf"[1-9]\d{{0,2}}([{other} ]\d{{3}})+([{mark}]\d*)?")
    for mark, other in _OTHER_MARK.items()
}


class _Written(NamedTuple):
    sign: str
    digits: str
    exponent: str
    unit: str

    def decimal_marks(self) -> set[str]:
        """The decimal marks under which this is a number: 1,234 is one under either."""
        return {
            mark
            for mark in ".,"
            if _UNGROUPED[mark].fullmatch(self.digits)
            or (not self.exponent and _GROUPED[mark].fullmatch(self.digits))
        }


def _split(cell: str) -> _Written | None:
    if not (match := _NUMBER.fullmatch(cell.translate(_PLAIN_FORMS).strip())):
        return None
    signs = "".join(match[name] or "" for name in ("open", "sign", "late_sign", "last_sign"))
    if len(signs) > 1:
        return None
    sign = "" if signs in ("", "+") else "-"
    unit = match["currency"] + (match["unit"] or "")
    return _Written(sign, match["digits"], match["exponent"] or "", unit)


def is_number(cell: str) -> bool:
    """Whether a cell is a number in some notation."""
    written = _split(cell)
    return bool(written.decimal_marks() if written else _INFINITY.fullmatch(cell.strip()))


@dataclass(frozen=True)
class Notation:
    """How one column writes its numbers."""

    decimal_mark: str = "."
    groups_by_mark: bool = False
    """Whether the other mark may part thousands. A space always may."""
    unit: str = ""
    doubtful: str = ""
    """A cell that reads as two different numbers, if nothing in the table tells which is meant."""

    def read(self, cell: str) -> float | None:
        if (written := _split(cell)) is None:
            return float(cell.replace("∞", "inf")) if _INFINITY.fullmatch(cell) else None
        other = _OTHER_MARK[self.decimal_mark]
        if (
            written.unit not in ("", self.unit)
            or self.decimal_mark not in written.decimal_marks()
            or (other in written.digits and not self.groups_by_mark)
        ):
            return None
        digits = written.digits.replace(other, "").replace(" ", "").replace(",", ".")
        return float(written.sign + digits + written.exponent)


def notations(columns: Sequence[Sequence[str]], delimiter: str) -> list[Notation]:
    """Each column's notation, from a sample of its cells and, failing that, of the others'."""
    numbers = [_numbers_in(column) for column in columns]
    votes = [
        Counter(marks.pop() for _, written in found if len(marks := written.decimal_marks()) == 1)
        for found in numbers
    ]
    in_table = {mark for vote in votes for mark in vote}
    made = []
    for found, vote in zip(numbers, votes, strict=True):
        mark, is_known = _decimal_mark(vote, in_table, delimiter)
        # 1.234 is taken at its word unless semicolons hint at a country of decimal commas.
        suspect = ".," if delimiter == ";" else ","
        marked = (cell for cell, written in found if set(suspect) & set(written.digits))
        groups = is_known and len(vote) < 2 and (mark == "." or delimiter != ",")
        made.append(Notation(mark, groups, _unit(found), "" if is_known else next(marked, "")))
    return made


def _numbers_in(column: Sequence[str]) -> list[tuple[str, _Written]]:
    """The column's numbers, or none if it is mostly text."""
    cells = [cell for cell in column if cell.strip().casefold() not in MISSING]
    found = [(cell, w) for cell in cells if (w := _split(cell)) and w.decimal_marks()]
    return found if 2 * len(found) >= len(cells) else []


def _decimal_mark(vote: Counter[str], in_table: set[str], delimiter: str) -> tuple[str, bool]:
    if vote:
        return vote.most_common(1)[0][0], True
    if in_table == {"."} or (in_table == {","} and delimiter != ","):
        return next(iter(in_table)), True
    return ".", False


def _unit(found: list[tuple[str, _Written]]) -> str:
    """The unit that most cells carry. 1st, 2nd and 3rd have none: they are words."""
    units = Counter(written.unit for _, written in found if written.unit)
    unit, count = units.most_common(1)[0] if units else ("", 0)
    return unit if 2 * count > len(found) and count >= 0.9 * units.total() else ""
