"""A formula as Typst maths. Nothing in the formula can become Typst code."""

from perceptron_viz.drawing.typeset import literal
from perceptron_viz.scripts.tex.colours import Colours, spelling
from perceptron_viz.scripts.tex.tree import NOTHING, RELATIONS, Term, is_simple

_STYLES = {
    "bold": "bold(upright({}))",
    "bold-italic": "bold({})",
    "normal": "upright({})",
    "script": "cal({})",
    "double-struck": "bb({})",
    "fraktur": "frak({})",
    "sans-serif": "sans({})",
}
_WITH_LIMITS = ("max", "min", "lim", "sup", "inf", "argmax", "argmin")
_WHOLE = ("table", "lines", "scripts")
"""The kinds that set their own parts."""
_BRACES = {"⏟": "underbrace", "⏞": "overbrace"}


def typeset(term: Term, colours: Colours, flat: bool = False) -> str:
    """With `flat`, fractions are written with a slash, so that the line keeps its height."""
    text = term.text
    parts = [typeset(part, colours, flat) for part in term.parts if term.kind not in _WHOLE]
    match term.kind:
        case "letter":
            letter = _STYLES.get(term.style, "{}").format(text if text.isascii() else _signs(text))
            role = term.style != "double-struck" and colours.get(spelling(text))
            return f"{role}({letter})" if role else letter
        case "number" if "," in text:
            return f"#{literal(text)};"
        case "number":
            return text if text.isascii() and text.replace(".", "", 1).isdigit() else _signs(text)
        case "sign":
            return _signs(text.replace("·", "⋅"))
        case "name":
            return f"op({literal(text)}, limits: #{str(text in _WITH_LIMITS).lower()})"
        case "text":
            return f"#{literal(text.strip())};"
        case "space":
            return "quad" if text else "thin"
        case "group":
            body = term.parts[0]
            inside = (
                _table(body, colours, flat, left=text == "{ ") if body.kind == "table" else parts[0]
            )
            sides = zip(("opening", "closing"), text, strict=True)
            opening, closing = (
                f'class("{side}", {_signs(sign)})' if sign.strip() else "" for side, sign in sides
            )
            return f"lr({opening} {inside} {closing})"
        case "scripts":
            return _scripts(term, colours, flat)
        case "accent":
            return f"{text}({parts[0]})"
        case "fraction" if flat:
            above, below = (
                typed if is_simple(part) else f"({typed})"
                for part, typed in zip(term.parts, parts, strict=True)
            )
            return f"{above} \\/ {below}"
        case "fraction":
            return f"frac({parts[0]}, {parts[1]})"
        case "stack":
            return f"vec(delim: #none, {parts[0]}, {parts[1]})"
        case "root":
            return f"root({parts[1]}, {parts[0]})"
        case "table":
            return _table(term, colours, flat, left=False)
        case "lines":
            rows = (
                " & ".join(typeset(cell, colours, flat) for cell in row.parts) for row in term.parts
            )
            return (" quad " if flat else " \\ ").join(rows) or '""'
        case "row":
            return " ".join(parts) or '""'


def in_lines(term: Term, count: int) -> Term:
    """A long formula broken at its wide spaces and, for a `count` above 1, at its relations."""
    if term.kind != "row":
        return term
    rows: list[list[list[Term]]] = [[[]]]
    for part in term.parts:
        cells = rows[-1]
        if part.kind == "space" and part.text:
            rows.append([[]])
        elif count < 2 or part.kind != "sign" or part.text not in RELATIONS:
            cells[-1].append(part)
        elif len(cells) == 1:
            cells.append([part])
        else:
            rows.append([[], [part]])
    built = (tuple(Term("row", "", tuple(cell)) for cell in row) for row in rows if any(row))
    return Term("lines", "", tuple(Term("row", "", cells) for cells in built))


def _signs(text: str) -> str:
    return " ".join(f"\\u{{{ord(char):x}}}" for char in text)


def _scripts(term: Term, colours: Colours, flat: bool) -> str:
    base, below, above = term.parts
    letter = base.parts[0] if base.kind == "accent" else base
    subscript = below.text or "".join(part.text or "?" for part in below.parts)
    role = colours.get(spelling(letter.text, subscript)) if letter.kind == "letter" else None
    if subscript and role is not None:
        # θ₀ may have a role of its own, which is not that of θ.
        parts = [typeset(base, {spelling(letter.text): role}, flat), typeset(below, {}, flat)]
        parts[1] = f"{role}({parts[1]})" if role else parts[1]
    else:
        parts = [typeset(base, colours, flat), typeset(below, colours, flat)]
    parts.append(typeset(above, colours, flat))
    if brace := _BRACES.get(below.text or above.text):
        return f"{brace}({parts[0]})"
    given = [("b", below, parts[1]), ("t", above, parts[2])]
    scripts = [f"{side}: {typed}" for side, part, typed in given if part != NOTHING]
    if above.text in ("′", "″"):
        scripts[-1] = f"tr: primes(#{1 + (above.text == '″')})"
    if above.text == "∘" and base.kind == "number":
        return f"{parts[0]} degree"
    return f"attach({', '.join([f'limits({parts[0]})' if term.style else parts[0], *scripts])})"


def _table(term: Term, colours: Colours, flat: bool, left: bool) -> str:
    rows = (
        ", ".join(typeset(cell, colours, flat) for cell in row.parts) or '""' for row in term.parts
    )
    align = "left" if left else "center"
    return f"mat(delim: #none, align: #{align}, column-gap: #0.9em, {'; '.join(rows)})"
