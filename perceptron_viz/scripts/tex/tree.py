"""MathML, reduced to the few kinds of term that are shown and spoken differently."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from perceptron_viz.scripts.tex.reading import BARS, CLOSING, OPENING, read_tex

Kind = Literal[
    "letter", "number", "sign", "name", "text", "space", "row", "group", "scripts", "accent",
    "fraction", "stack", "root", "table", "lines",
]  # fmt: skip

RELATIONS = frozenset("=≠<>≤≥⩽⩾≈≡∼≃∝∈∉⊂⊆⊥∥→←↦⇒⇔⟹⟺⟶⟵≪≫∣≔")
OPERATORS = frozenset("+−±∓×÷·⋅∘∪∩∧∨")
ACCENTS = {
    "^": "hat", "→": "arrow", "¯": "macron", "―": "overline", "~": "tilde", "˙": "dot",
}  # fmt: skip
_SCRIPTS = {
    "msub": "_", "msup": "^", "msubsup": "_^", "munder": "_", "mover": "^", "munderover": "_^",
}  # fmt: skip


class Term(NamedTuple):
    """The parts of `scripts` are the base, the subscript and the superscript.

    A `group` has its two brackets as its text, with a space for one that is missing. The parts of
    a `table` are rows of cells; `lines` is a table whose columns are aligned on relations.
    """

    kind: Kind
    text: str = ""
    parts: tuple["Term", ...] = ()
    style: str = ""
    """A MathML variant, or `limits` for scripts that stand under and over their base."""


NOTHING = Term("row")


def read(tex: str) -> Term:
    return _row(list(read_tex(tex)))


def _row(nodes: list[Element]) -> Term:
    terms = [term for node in nodes for term in _terms(node)]
    lines: list[list[Term]] = [[]]
    for term in terms:
        if term == Term("space", "\n"):
            lines.append([])
        else:
            lines[-1].append(term)
    rows = [_one(_grouped(_joined(line))) for line in lines]
    if len(rows) == 1:
        return rows[0]
    return Term("lines", "", tuple(Term("row", "", (row,)) for row in rows))


def _one(terms: list[Term]) -> Term:
    return terms[0] if len(terms) == 1 else Term("row", "", tuple(terms))


def _terms(node: Element) -> Iterator[Term]:
    tag, text, style = node.tag, node.text or "", node.get("mathvariant", "")
    if tag in ("mi", "mn", "mo", "mtext"):
        if text.strip() and tag == "mtext":
            yield Term("text", text, (), style)
        elif text.strip():
            yield _symbol(tag, text.strip(), style)
        elif text:
            yield Term("space")
    elif tag == "mspace":
        wide = node.get("width") in ("1em", "2em")
        yield Term("space", "\n" if node.get("linebreak") else "wide" if wide else "")
    elif tag in _SCRIPTS:
        base, *scripts = (_row([child]) for child in node)
        if tag == "mover" and scripts[0].text in ACCENTS:
            yield Term("accent", ACCENTS[scripts[0].text], (base,))
        else:
            given = dict(zip(_SCRIPTS[tag], scripts, strict=False))
            parts = (base, given.get("_", NOTHING), given.get("^", NOTHING))
            yield Term("scripts", "", parts, "" if tag.startswith("msu") else "limits")
    elif tag == "mfrac":
        kind: Kind = "stack" if node.get("linethickness") == "0" else "fraction"
        yield Term(kind, "", (_row([node[0]]), _row([node[1]])))
    elif tag in ("msqrt", "mroot"):
        body, index = (list(node), []) if tag == "msqrt" else ([node[0]], [node[1]])
        yield Term("root", "", (_row(body), _row(index)))
    elif tag == "mtable":
        rows = (Term("row", "", tuple(_row(list(cell)) for cell in row)) for row in node)
        yield Term("lines" if node.get("displaystyle") else "table", "", tuple(rows))
    elif len(node) > 1 and node[0].get("form") == "prefix":
        closes = node[-1].get("form") == "postfix"
        brackets = (node[0].text or " ")[0] + ((closes and node[-1].text) or " ")[0]
        yield Term("group", brackets, (_row(node[1 : len(node) - closes]),))
    elif tag != "mphantom":
        for child in node:
            yield from _terms(child)


def _symbol(tag: str, text: str, style: str) -> Term:
    if tag == "mn" and text[-1].isdigit():
        return Term("number", text)
    if not text.isalpha():
        return Term("sign", text)
    is_word = len(text) > 1 or (style == "normal" and text.isascii())
    return Term("name" if is_word else "letter", text, (), style)


def _joined(terms: list[Term]) -> list[Term]:
    """The converter gives \\mathrm{sign} letter by letter, and := and \\not= in two pieces."""
    joined: list[Term] = []
    for term in terms:
        before = joined[-1] if joined else NOTHING
        if before.kind == term.kind == "name" and before.style == term.style == "normal":
            joined[-1] = before._replace(text=before.text + term.text)
        elif sign := {(":", "="): "≔", ("⧸", "="): "≠", ("⧸", "∈"): "∉"}.get(
            (before.text, term.text)
        ):
            joined[-1] = Term("sign", sign)
        else:
            joined.append(term)
    return joined


def _grouped(terms: list[Term]) -> list[Term]:
    """Pair up brackets. Scripts on a closing bracket move to its whole group."""
    levels: list[list[Term]] = [[]]
    signs = [term.parts[0] if term.kind == "scripts" else term for term in terms]
    texts = [sign.text if sign.kind == "sign" else "" for sign in signs]
    for index, (term, text) in enumerate(zip(terms, texts, strict=True)):
        opened = levels[-1][0].text if len(levels) > 1 else ""
        if (text in BARS and text == opened) or (text in CLOSING and opened in OPENING):
            group = Term("group", opened + text, (_one(levels.pop()[1:]),))
            scripted = term.kind == "scripts"
            levels[-1].append(term._replace(parts=(group, *term.parts[1:])) if scripted else group)
        elif term.kind == "sign" and (
            text in OPENING or (text in BARS and _is_closed(texts[index:]))
        ):
            levels.append([term])
        else:
            levels[-1].append(term)
    return [term for level in levels for term in level]


def _is_closed(signs: list[str]) -> bool:
    """Whether the first, a bar, has a partner inside the same brackets. In P(y|x) it has none."""
    depth = 0
    for sign in signs[1:]:
        depth += (sign in OPENING) - (sign in CLOSING)
        if depth < 0 or (depth == 0 and sign == signs[0]):
            return depth == 0
    return False


def is_simple(term: Term) -> bool:
    """Whether it needs no brackets beside a slash or under a root."""
    return term.kind not in ("row", "fraction", "lines")
