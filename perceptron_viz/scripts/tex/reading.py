"""A script's TeX, as a MathML tree."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from perceptron_viz.messages import InputError

LONGEST_FORMULA = 2000
OPENING, CLOSING, BARS = frozenset("([{⟨⌊⌈"), frozenset(")]}⟩⌋⌉"), frozenset("|‖")
_PARTS = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)
_PARTS |= {"msubsup": 3, "munderover": 3}
_WITH_COMMA = re.compile(r"\d+(?:\.\d{3})*(?:\{,\}\d+)+(?:\.\d+)?")


@lru_cache(maxsize=1024)
def read_tex(tex: str) -> Element:
    """The tree, with its text in plain characters. It is shared, so do not change it."""
    shown = " ".join(tex.split())[:60]
    if len(tex) > LONGEST_FORMULA:
        raise InputError(f"${shown}…$ has more than {LONGEST_FORMULA:,} characters. Split it up.")
    broken = InputError(f"Cannot read the maths ${shown}$. Check its braces and arguments.")
    bare = tex.replace("\\\\", "").replace("\\{", "").replace("\\}", "")
    if bare.count("{") != bare.count("}"):
        raise broken
    try:
        tree = convert_to_element(_respelled(tex))
    except Exception:  # The converter's errors share no base class.
        raise broken from None
    for node in tree.iter():
        if len(node) < _PARTS.get(node.tag, 0):
            raise broken
        node.text = html.unescape(node.text or "")
        if node.tag == "mtext" and _WITH_COMMA.fullmatch(node.text.replace(",", "{,}")):
            node.tag = "mn"
        elif node.tag == "mtext":
            node.text = re.sub(r"\\([%&#$_{}])", r"\1", node.text)
        elif node.text.startswith("\\") and node.text[1:].isalpha():
            raise InputError(f"{node.text} in ${shown}$ is not known. Check its spelling.")
    return tree


def _respelled(tex: str) -> str:
    """Common TeX that the converter lacks, in words that it has."""
    # The braces of 0{,}5 and 1{,}000 say that the comma is part of the number.
    tex = _WITH_COMMA.sub(lambda found: rf"\text{{{found[0].replace('{,}', ',')}}}", tex)
    tex = re.sub(r"\\(begin|end)\{(aligned|align|gathered|gather\*?)\}", r"\\\1{align*}", tex)
    tex = re.sub(r"\\arg\s*(?:\\,)?\s*\\?(max|min)", r"\\operatorname{arg\1}", tex)
    tex = re.sub(r"\\(arg|sgn|sign)(?![A-Za-z])", r"\\operatorname{\1}", tex)
    is_aligned = "\\begin" not in tex and re.search(r"(?<!\\)&", tex)
    return rf"\begin{{align*}}{tex}\end{{align*}}" if is_aligned else tex
