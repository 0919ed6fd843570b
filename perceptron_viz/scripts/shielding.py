"""Markdown finds its blocks before its maths, so a sign within a formula could start a list or end
a cell. Such signs are hidden while the blocks are found.
"""

import re

from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# Unicode keeps these two for a program's own use.
_NO_BLOCK, _PIPE = "\ufdd0", "\ufdd1"
_NEXT_LINES = r"(?:(?!\n[ \t>]*\n)[^$]|\$(?!\$))"
_CODE_OR_MATHS = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*$(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z)|`[^`\n]+`|\\\$"
    rf"|(?P<maths>\$\${_NEXT_LINES}+\$\$)"
    r"|(?P<marker>^ *(?:#{1,6}|[-+*>]|\d+[.)]))[\u00a0\u202f\u3000]",
    re.MULTILINE,
)
_STARTS_A_BLOCK = re.compile(r"(\n[ \t>]*)(?=[-+*=#|]|\d+[.)])")
_TABLE = re.compile(
    r"^(?=.*\|).*\n(?=.*\|)(?P<rule>[ \t>|:]*-[ \t|:-]*)$(?:\n.*\S.*)*", re.MULTILINE
)
_INLINE_MATHS = re.compile(r"(?<![\\\d])\$(?=\S)[^$]+(?<=[^\s\\])\$(?!\d)")


def shield(state: StateCore) -> None:
    """It also makes a plain space of the no-break one that some keyboards type after a `#`."""
    state.src = _CODE_OR_MATHS.sub(_shielded, _TABLE.sub(_shielded_table, state.src))


def unshield(state: StateCore) -> None:
    """It also gives a table's row `meta["lost"]`: the first of its cells that has no column."""
    lines, columns = state.src.split("\n"), 0
    for token in state.tokens:
        token.content = _restored(token.content)
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and columns:
            _note_lost_cell(token, lines, columns)


def _restored(text: str) -> str:
    return text.replace(_NO_BLOCK, "").replace(_PIPE, "|")


def _note_lost_cell(row: Token, lines: list[str], columns: int) -> None:
    assert row.map is not None
    if lost := next(filter(str.strip, _cells(lines[row.map[0]])[columns:]), ""):
        row.meta["lost"] = _restored(lost).strip()


def _shielded(found: re.Match[str]) -> str:
    if found["maths"]:
        return _STARTS_A_BLOCK.sub(rf"\1{_NO_BLOCK}", found[0])
    return f"{found['marker']} " if found["marker"] else found[0]


def _cells(row: str) -> list[str]:
    return escapedSplit(row.strip(" \t>").removeprefix("|").removesuffix("|"))


def _shielded_table(table: re.Match[str]) -> str:
    def hiding(bar: str, row: str) -> str:
        return _INLINE_MATHS.sub(lambda maths: maths[0].replace(bar, bar[:-1] + _PIPE), row)

    columns = len(_cells(table["rule"]))
    # A row that fits as it is has dollars that are money: | cost ($)| price ($)|
    return "\n".join(
        hiding("|" if len(_cells(row)) > columns else "\\|", row) for row in table[0].split("\n")
    )
