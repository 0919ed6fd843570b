"""A formula in plain characters, for subtitles and chapter titles."""

import unicodedata

from perceptron_viz.scripts.tex.tree import NOTHING, OPERATORS, RELATIONS, Term, is_simple

_BELOW = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
_ABOVE = dict(zip("0123456789+−=()dikmnstxT⊤∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵈⁱᵏᵐⁿˢᵗˣᵀᵀ°", strict=True))
_ABOVE |= {"′": "′", "″": "″", "*": "*", "∗": "*"}
_COMBINING = {"hat": "\u0302", "macron": "\u0304", "overline": "\u0305", "tilde": "\u0303"}
_COMBINING |= {"dot": "\u0307", "arrow": "\u20d7"}


def written(term: Term) -> str:
    return unicodedata.normalize("NFC", " ".join(_written(term).split()))


def _written(term: Term) -> str:
    text, parts = term.text, term.parts
    match term.kind:
        case "letter":
            # Players' fonts seldom have the bold and script letters.
            return unicodedata.normalize("NFKC", text) if ord(text) > 0xFFFF else text
        case "number" | "text" | "name" | "sign":
            return text.replace("⋅", "·")
        case "space":
            return " "
        case "group":
            return f"{text[0]}{written(parts[0])}{text[1]}"
        case "scripts":
            below, above = _script(parts[1], _BELOW, "_"), _script(parts[2], _ABOVE, "^")
            return _written(parts[0]) + below + above
        case "accent":
            return _bracketed(parts[0]).replace("ı", "i").replace("ȷ", "j") + _COMBINING[text]
        case "fraction":
            return f"{_bracketed(parts[0])}/{_bracketed(parts[1])}"
        case "stack":
            return f"{written(parts[0])} choose {written(parts[1])}"
        case "root":
            return f"{_script(parts[1], _ABOVE, '')}√{_bracketed(parts[0])}"
        case "table" | "lines":
            between = ", " if term.kind == "table" else " "
            return "; ".join(between.join(map(written, row.parts)) for row in parts)
        case "row":
            return "".join(map(_spaced, (NOTHING, *parts), parts))


def _spaced(before: Term, term: Term) -> str:
    text = _written(term)
    if term.kind == "sign":
        follows_value = before != NOTHING and before.kind not in ("sign", "space")
        if term.text in RELATIONS or (term.text in OPERATORS and follows_value):
            return f" {text} "
        return f"{text} " if text in ",;" else text
    base = before.parts[0] if before.kind == "scripts" else before
    is_apart = base.kind in ("name", "fraction") or base.text in ("∑", "∏", "∫")
    needs_gap = (is_apart and term.kind != "group") or (term.kind == "name" and base.kind != "sign")
    return f" {text}" if needs_gap else text


def _bracketed(term: Term) -> str:
    return written(term) if is_simple(term) else f"({written(term)})"


def _script(term: Term, small: dict[str, str], sign: str) -> str:
    text = written(term).replace(" ", "")
    if all(char in small for char in text):
        return "".join(small[char] for char in text)
    return sign + _bracketed(term)
