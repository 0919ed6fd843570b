"""A formula as a lecturer would read it out, in English."""

import re
import unicodedata

from perceptron_viz.scripts.tex.tree import NOTHING, OPERATORS, RELATIONS, Term, is_simple

_SIGNS = {
    "=": "equals", "≠": "is not", "<": "is less than", ">": "is greater than",
    "≤": "is at most", "⩽": "is at most", "≥": "is at least", "⩾": "is at least",
    "≈": "is about", "≡": "is the same as", "≔": "is defined as", "∝": "is proportional to",
    "∈": "in", "∉": "is not in", "⊂": "lies within", "⊆": "lies within",
    "⊥": "is at right angles to", "∥": "is parallel to", "≪": "is much less than",
    "≫": "is much greater than", "→": "goes to", "⟶": "goes to", "↦": "maps to", "←": "becomes",
    "⟵": "becomes", "⇒": "implies", "⟹": "implies", "⇔": "exactly when", "⟺": "exactly when",
    "+": "plus", "−": "minus", "±": "plus or minus", "×": "times", "*": "times", "∗": "times",
    "·": "dot", "⋅": "dot", "/": "over", "÷": "divided by", "∘": "after", "∣": "given",
    "|": "given", "∞": "infinity", "%": "percent", "°": "degrees", "∇": "the gradient of",
    "∂": "partial", "∀": "for all", "∃": "there is", "…": "and so on", "⋯": "and so on",
    "!": "factorial", "∪": "union", "∩": "intersect", "∧": "and", "∨": "or", "¬": "not",
    "′": "prime", "″": "double prime", "√": "root", "²": "squared", "³": "cubed", "ℓ": "l",
    ",": ",", ";": ",", ".": ".", ":": ",",
}  # fmt: skip
_LARGE = {"∑": "the sum", "∏": "the product", "∫": "the integral", "lim": "the limit"}
_LARGE |= {"max": "the maximum", "min": "the minimum", "argmax": "the arg max"}
_LARGE |= {"argmin": "the arg min"}
_NAMES = {"sin": "sine", "cos": "cosine", "tan": "tangent", "ln": "log", "sgn": "sign"}
_NAMES |= {"exp": "the exponential", "det": "the determinant"}
_POWERS = {"2": "squared", "3": "cubed", "T": "transpose", "⊤": "transpose", "∘": "degrees"}
_POWERS |= {"′": "prime", "″": "double prime", "*": "star", "∗": "star", "⋆": "star"}
_GROUPS = {"‖‖": "the length of {}", "||": "the absolute value of {}", "⌊⌋": "the floor of {}"}
_GROUPS |= {"⌈⌉": "the ceiling of {}", "⟨⟩": "the inner product of {}"}
_ACCENTS = {"hat": "hat", "macron": "bar", "overline": "bar", "tilde": "tilde", "dot": "dot"}
_FRACTIONS = {("1", "2"): "one half", ("1", "3"): "one third", ("1", "4"): "one quarter"}
# A voice would take "a" for the article, and "xi" for eleven.
_SOUNDS = {"ı": "i", "ȷ": "j", "a": "eigh", "A": "eigh", "xi": "ksigh", "mu": "mew"}
_SOUNDS |= {"lamda": "lambda"}
_FUNCTIONS = frozenset("fghpPLσφϕ")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ", "0123456789ijkn")


def spoken(term: Term) -> str:
    words = re.sub(r" ?(?:, )+", ", ", " ".join(_spoken(term).split()))
    return re.sub(r",? \.(?!\d)", ".", words).strip(", ")


def spoken_text(text: str) -> str:
    """Prose or a caption, with its mathematical characters as words."""
    text = re.sub("‖([^‖]+)‖", r"the length of \1", text).replace("ᵀ", " transpose ")
    text = re.sub("[₀-₉ᵢⱼₖₙ]+", lambda found: f" {found[0].translate(_SUBSCRIPTS)}", text)
    # A Greek letter on its own is a symbol; among others it is part of a Greek word.
    text = re.sub("(?<![Ͱ-Ͽ])[Α-ω](?![Ͱ-Ͽ])", lambda found: f" {_letter(found[0])} ", text)
    words = (
        f" {_SIGNS[char]} " if char in _SIGNS and char not in "*/|%!…,;.:" else char
        for char in text
    )
    return re.sub(r" (?=[,.;:!?](\s|$))", "", " ".join("".join(words).split()))


def _spoken(term: Term) -> str:
    text, parts = term.text, term.parts
    match term.kind:
        case "letter":
            return _letter(text)
        case "number" | "text":
            return text
        case "name":
            return _LARGE.get(text) or _NAMES.get(text, text)
        case "sign":
            return _LARGE.get(text) or _SIGNS.get(text, "")
        case "space":
            return "," if text else ""
        case "group":
            return _GROUPS.get(text, "{}").format(_spoken(parts[0]))
        case "scripts":
            return _scripts(*parts)
        case "accent":
            return f"{_spoken(parts[0])} {_ACCENTS.get(text, '')}"
        case "fraction":
            named = _FRACTIONS.get((parts[0].text, parts[1].text))
            over = "over" if is_simple(parts[0]) else ", all over"
            return named or f"{_spoken(parts[0])} {over} {_as_one(parts[1])}"
        case "stack":
            return f"{_spoken(parts[0])} choose {_spoken(parts[1])}"
        case "root":
            index = _spoken(parts[1])
            kind = {"": "square", "2": "square", "3": "cube"}.get(index, f"{index}-th")
            return f"the {kind} root of {_spoken(parts[0])}"
        case "table" | "lines":
            between = ", " if term.kind == "table" else " "
            return " , ".join(between.join(map(_spoken, row.parts)) for row in parts)
        case "row":
            befores, afters = (NOTHING, *parts), (*parts[1:], NOTHING)
            return " ".join(map(_in_row, befores, parts, afters))


def _in_row(before: Term, term: Term, after: Term) -> str:
    """A term, with the word that its neighbours imply."""
    words = _spoken(term)
    if term.kind == "sign":
        return "times" if words == "dot" and "number" in (before.kind, after.kind) else words
    base, own = _base(before), _base(term)
    if base.kind == "name" or (base.kind == "sign" and base.text in _LARGE):
        return f"of {words}"
    if own.kind == "group" and own.text == "()" and base.text in _FUNCTIONS:
        return f"of {words}"
    has_value = before != NOTHING and before.kind not in ("sign", "space", "text")
    if has_value and (own.kind in ("group", "root", "fraction") or base.kind == "group"):
        if term.kind == "group" and term.text in ("()", "[]"):
            return f"times {_as_one(term.parts[0])}"
        return words if term.kind in ("space", "text") else f"times {words}"
    return words


def _as_one(term: Term) -> str:
    """A sum that is multiplied or divided by, said so that the ear can hear its brackets."""
    is_sum = term.kind == "row" and any(part.text in ("+", "−") for part in term.parts[1:])
    return f"the quantity {_spoken(term)} ," if is_sum else _spoken(term)


def _base(term: Term) -> Term:
    return term.parts[0] if term.kind == "scripts" else term


def _scripts(base: Term, below: Term, above: Term) -> str:
    words, lower, upper = map(_spoken, (base, below, above))
    if base.text in _LARGE:
        if not upper:
            return f"{words} {'as' if base.text == 'lim' else 'over'} {lower}" if lower else words
        return f"{words} from {lower} to {upper}"
    words = f"{words} {lower}"
    if above == NOTHING:
        return words
    is_compound = base.kind == "group" and base.text == "()" and _has_operator(base.parts[0])
    return f"{words}{', all' * is_compound} {_POWERS.get(above.text) or f'to the {upper}'}"


def _has_operator(term: Term) -> bool:
    signs = OPERATORS | RELATIONS | {"/"}
    return term.kind == "fraction" or any(part.text in signs for part in term.parts)


def _letter(letter: str) -> str:
    letter = unicodedata.normalize("NFKC", letter)
    name = unicodedata.name(letter[0], "")
    if name.startswith("GREEK"):
        letter = name.removesuffix(" SYMBOL").split()[-1].lower()
    return _SOUNDS.get(letter, letter)
