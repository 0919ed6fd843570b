"""A formula as a lecturer would read it out, in the words of the catalogue `speech`."""

import re
import unicodedata

from perceptron_viz.scripts.full_stops import written_out
from perceptron_viz.scripts.tex.tree import NOTHING, OPERATORS, RELATIONS, Term, is_simple
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.notation import plain
from perceptron_viz.words.reading import UNSPACED

_PAUSES = {",": ",", ";": ",", ".": ".", ":": ","}
_FUNCTIONS = frozenset("fghpPLσφϕ")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ", "0123456789ijkn")
_ITALIC = "𝐴-𝑧𝛢-𝜛ℎ"
_HAT = re.compile(rf"([{_ITALIC}Α-ω]|(?<![A-Za-z])[A-Za-z](?!\u0302[A-Za-z]))\u0302")
_SUBSCRIPT = re.compile(rf"(\S?)(?:([₀-₉ᵢⱼₖₙ]+)|(?<=[{_ITALIC}])_([A-Za-z0-9]{{1,3}}))")
_LEADING = re.compile(rf"(?<![^\W{UNSPACED}])(?<![)\]])[−+](?=\S)")
_PERCENT = re.compile(r"(\d(?:[\d.,]*\d)?)\s?%")
# A Greek letter on its own is a symbol; among others it is part of a Greek word.
_SYMBOL = re.compile(f"[{_ITALIC}]|(?<![Ͱ-Ͽ])[Α-ω](?![Ͱ-Ͽ])")
_IN_A_NAME = re.compile(f"(?<=[{UNSPACED}])·(?=[{UNSPACED}])")


def spoken(term: Term, words: Words) -> str:
    said = re.sub(r" ?(?:, )+", ", ", " ".join(_spoken(term, words).split()))
    return re.sub(r",? \.(?!\d)", ".", said).strip(", ")


def spoken_text(text: str, words: Words) -> str:
    """Prose or a caption, with its mathematical characters as words."""

    def subscripted(found: re.Match[str]) -> str:
        index = (found[2] or found[3]).translate(_SUBSCRIPTS)
        return fill(words, "subscript", base=found[1], index=index)

    def with_hat(found: re.Match[str]) -> str:
        return f" {_symbol(words, 'accent', 'hat', base=_letter(found[1], words))} "

    def named(found: re.Match[str]) -> str:
        name = _letter(found[0], words)
        return name if name == plain(found[0]) else f" {name} "

    text = _IN_A_NAME.sub(" ", written_out(text, words))
    text = _LEADING.sub(lambda found: f" {_symbol(words, 'leading', found[0])} ", text)
    text = _PERCENT.sub(lambda found: fill(words, "percent", number=found[1]), text)
    text = re.sub("‖([^‖]+)‖", lambda found: _symbol(words, "group", "‖‖", body=found[1]), text)
    text = _SUBSCRIPT.sub(subscripted, text)
    text = unicodedata.normalize("NFC", _HAT.sub(with_hat, text.replace("ŷ", "y\u0302")))
    text = _SYMBOL.sub(named, text)
    signs = {sign: _symbol(words, "sign", sign) for sign in set(text) - set("*/|%!…")}
    text = "".join(f" {signs[char]} " if signs.get(char) else char for char in text)
    return re.sub(r" (?=[,.;:!?](\s|$))", "", " ".join(text.split()))


def fill(words: Words, message: str, **parts: str) -> str:
    """A construction. Its parts go in afterwards, since Fluent refuses very long values."""
    return words.say(message, **{name: f"{{{name}}}" for name in parts}).format(**parts)


def _symbol(words: Words, kind: str, text: str, **parts: str) -> str:
    """The message such as `name-sin` or `sign-plus-sign`, or nothing if there is none."""
    if not (text.isascii() and text.isalnum()):
        text = " ".join(unicodedata.name(char, "") for char in text).lower().replace(" ", "-")
    return fill(words, f"{kind}-{text}", **parts) if f"{kind}-{text}" in words else ""


def _spoken(term: Term, words: Words) -> str:
    text, parts = term.text, term.parts
    if term.kind in ("table", "lines"):
        between = ", " if term.kind == "table" else " "
        return " , ".join(between.join(_spoken(cell, words) for cell in row.parts) for row in parts)
    said = [_spoken(part, words) for part in parts]
    match term.kind:
        case "letter":
            return _letter(text, words)
        case "name" | "sign":
            otherwise = text if term.kind == "name" else _PAUSES.get(text, "")
            return _symbol(words, "large", text) or _symbol(words, term.kind, text) or otherwise
        case "space":
            return "," if text else ""
        case "group":
            return _symbol(words, "group", text, body=said[0]) or said[0]
        case "scripts":
            return _scripts(term, said, words)
        case "accent":
            return _symbol(words, "accent", text, base=said[0]) or f"{said[0]} "
        case "fraction":
            named = f"fraction-{parts[0].text}-over-{parts[1].text}"
            usual = "fraction" if is_simple(parts[0]) else "long-fraction"
            bottom = _as_one(parts[1], said[1], words)
            return fill(words, named if named in words else usual, top=said[0], bottom=bottom)
        case "stack":
            return fill(words, "binomial", top=said[0], bottom=said[1])
        case "root":
            root = {"": "square-root", "2": "square-root", "3": "cube-root"}.get(said[1], "root")
            return fill(words, root, body=said[0], index=said[1])
        case "row":
            return _row(parts, said, words)
    return text


def _row(terms: tuple[Term, ...], said: list[str], words: Words) -> str:
    """Terms side by side, with the words that their neighbours imply."""
    row: list[str] = []
    padded = (NOTHING, *terms, NOTHING)
    for before, term, after, sound in zip(padded, terms, padded[2:], said, strict=False):
        base, own = _base(before), _base(term)
        is_large = base.kind == "sign" and _symbol(words, "large", base.text)
        is_argument = own.kind == "group" and own.text == "()" and _is_function(base, words)
        has_value = before != NOTHING and before.kind not in ("sign", "space", "text")
        is_factor = own.kind in ("group", "root", "fraction") or base.kind == "group"
        if term.text == "%" and before.kind == "number" and len(row[-1].split()) == 1:
            row[-1] = fill(words, "percent", number=row[-1])
        elif term.kind == "sign" and term.text in ("−", "+") and _starts_value(before):
            row.append(_symbol(words, "leading", term.text))
        elif term.kind == "sign":
            is_times = term.text in ("·", "⋅") and "number" in (before.kind, after.kind)
            row.append(_symbol(words, "sign", "×") if is_times else sound)
        elif is_large or (base.kind == "name" and _symbol(words, "large", base.text)):
            row[-1] = fill(words, "operated", operator=row[-1], argument=sound)
        elif base.kind == "name" or is_argument:
            row[-1] = fill(words, "applied", function=row[-1], argument=sound)
        elif has_value and is_factor and term.kind not in ("space", "text"):
            if term.kind == "group" and term.text in ("()", "[]"):
                sound = _as_one(term.parts[0], sound, words)
            row[-1] = fill(words, "product", left=row[-1], right=sound)
        else:
            row.append(sound)
    return " ".join(row)


def _is_function(term: Term, words: Words) -> bool:
    """The activation is one. A letter that a course gives to a quantity is not."""
    letters = words.notation
    quantities = (letters.vector, letters.bias, letters.step, letters.input, letters.label)
    return term.text in (_FUNCTIONS | {letters.activation[0]}) - set(quantities)


def _starts_value(before: Term) -> bool:
    """Whether a minus after this is a number's sign, which some languages say in another way."""
    is_sign = before.kind == "sign" and before.text not in ("!", "%", "∞", "′", "…", "⋯")
    return is_sign or before == NOTHING or before.kind == "space"


def _as_one(term: Term, said: str, words: Words) -> str:
    """A sum that is multiplied or divided by, said so that the ear can hear its brackets."""
    is_sum = term.kind == "row" and any(part.text in ("+", "−") for part in term.parts[1:])
    return fill(words, "quantity", sum=said) if is_sum else said


def _base(term: Term) -> Term:
    return term.parts[0] if term.kind == "scripts" else term


def _scripts(term: Term, said: list[str], words: Words) -> str:
    (base, _, above), (sound, lower, upper) = term.parts, said
    if _symbol(words, "large", base.text):
        if upper:
            return fill(words, "between-limits", operator=sound, lower=lower, upper=upper)
        message = "approaching" if base.text == "lim" else "over-range"
        return fill(words, message, operator=sound, range=lower) if lower else sound
    sound = fill(words, "subscript", base=sound, index=lower) if lower else sound
    if above == NOTHING:
        return sound
    if base.kind == "group" and base.text == "()":
        body, signs = base.parts[0], OPERATORS | RELATIONS | {"/"}
        if body.kind == "fraction" or any(part.text in signs for part in body.parts):
            sound = fill(words, "whole", base=sound)
    named = _symbol(words, "power", above.text, base=sound)
    return named or fill(words, "power", base=sound, exponent=upper)


def _letter(letter: str, words: Words) -> str:
    letter = unicodedata.normalize("NFKC", letter)
    name = unicodedata.name(letter[0], "")
    if name.startswith("GREEK"):
        letter = name.removesuffix(" SYMBOL").split()[-1].lower()
    return _symbol(words, "letter", letter) or letter
