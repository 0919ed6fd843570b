"""A formula as MathML that browsers space the way TeX would."""

import copy
import unicodedata
from contextlib import suppress
from xml.etree.ElementTree import Element, tostring

from perceptron_viz.scripts.tex.colours import Colours, spelling
from perceptron_viz.scripts.tex.reading import BARS, CLOSING, OPENING, read_tex

_TIGHT = {*BARS, "/", "⊤", "⊥", "∇", "∂", "∞"}
_WITH_LIMITS = {"∑", "∏", "⋃", "⋂", "max", "min", "lim", "sup", "inf"}
_SCRIPTED = {"msub", "msup", "msubsup", "munder", "munderover"}
_LIMITS = {"msub": "munder", "msubsup": "munderover"}
_THIN_SPACE = "0.167em"


def mathml(tex: str, display: str, letters: Colours | None = None) -> str:
    """`display` is `inline` or `block`."""
    tree = copy.deepcopy(read_tex(tex))
    tree.set("display", display)
    for node in tree.iter():
        # TeX's \href and \style would let a formula run code or fetch from elsewhere.
        for name in ("href", "style", "class"):
            node.attrib.pop(name, None)
        if display == "block" and node.tag in _LIMITS and node[0].text in _WITH_LIMITS:
            node.tag = _LIMITS[node.tag]
        elif node.tag == "mover" and node[1].tag == "mo" and node[1].text != "→":
            node.set("accent", "true")
        elif node.tag in ("mrow", "mtd", "mstyle"):
            _space(list(node))
        elif node.tag == "mo":
            _settle(node)
        elif node.tag == "mi" and node.get("mathvariant", "normal") != "normal":
            node.text = "".join(
                _styled(letter, node.get("mathvariant")) for letter in node.text or ""
            )
    if letters:
        _colour(tree, letters)
    return tostring(tree, "unicode", short_empty_elements=False)


def _colour(node: Element, letters: Colours) -> None:
    """Gives each letter its role's colour. θ₀ may have a role of its own."""
    children, role = list(node), None
    is_letter = node.tag == "mi" and node.get("mathvariant") not in ("normal", "double-struck")
    if node.tag in ("msub", "msubsup"):
        base = list(node[0].iter("mi"))
        subscript = "".join(node[1].itertext())
        if len(base) == 1 and subscript:
            role = letters.get(spelling(base[0].text or "", subscript))
        if role is not None:
            children = children[2:]
            for part in (base[0], node[1]) if role else ():
                part.set("style", f"color: var(--{role})")
    elif is_letter and (role := letters.get(spelling(node.text or ""))):
        node.set("style", f"color: var(--{role})")
    for child in children:
        _colour(child, letters)


def _settle(operator: Element) -> None:
    """TeX stretches a bracket only when asked to, and puts no room round these signs."""
    if operator.text in OPENING | CLOSING | BARS and "fence" not in operator.attrib:
        operator.attrib.setdefault("stretchy", "false")
    if operator.text == "*":
        operator.text = "∗"
    if operator.text in _TIGHT:
        operator.attrib |= {"lspace": "0", "rspace": "0"}


def _space(row: list[Element]) -> None:
    """Set names such as cos off from their neighbours, and tell a sign from a subtraction."""
    bases = [node[0] if node.tag in _SCRIPTED else node for node in row]
    for before, node, after in zip([None, *bases], bases, [*bases[1:], None], strict=False):
        text = node.text or ""
        follows_value = before is not None and (before.tag != "mo" or before.text in CLOSING | BARS)
        if node.tag in ("mi", "mo") and len(text) > 1 and text.isascii() and text.isalpha():
            precedes_value = after is not None and (after.tag != "mo" or after.text in BARS)
            node.tag = "mo"
            node.set("lspace", _THIN_SPACE if follows_value else "0")
            node.set("rspace", _THIN_SPACE if precedes_value else "0")
        elif text in ("−", "+", "±") and before is not None and not follows_value:
            node.set("form", "prefix")


def _styled(letter: str, variant: str | None) -> str:
    """Chromium ignores `mathvariant`, and wants Unicode's own bold and script letters."""
    with suppress(KeyError, ValueError):
        name = unicodedata.name(letter).partition(" ")[2].replace("LETTER ", "")
        return unicodedata.lookup(f"MATHEMATICAL {str(variant).replace('-', ' ')} {name}")
    return letter
