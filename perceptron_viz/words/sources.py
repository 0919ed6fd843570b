"""Where messages come from: the Fluent files in assets/words/, and those that a course brings."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser, ast, visitor

from perceptron_viz.messages import InputError, suggest
from perceptron_viz.wording import shorten

FOLDER = Path(str(files("perceptron_assets"))) / "words"
ENGLISH = "en"
UNWRITTEN = "#"
"""Ends the name under which a selector finds a value as it is. No name in a file can have it."""
_PLACEHOLDER = re.compile(r"(\{ *[$-][A-Za-z][\w-]* *\})|([{}])", re.ASCII)

Parts = dict[str, ast.Pattern]
"""What a catalogue says, by name: `apart`, its attribute `apart.action`, or a term `-pass`."""


class Source(NamedTuple):
    """Fluent text that a course lays over the catalogue of this name."""

    catalogue: str
    text: str
    origin: str
    """What to blame for a fault in it."""


def catalogue_file(name: str, language: str = ENGLISH) -> Path:
    return FOLDER / language / f"{name}.ftl"


def catalogue_names() -> list[str]:
    return sorted(file.stem for file in (FOLDER / ENGLISH).glob("*.ftl"))


def shipped_languages() -> list[str]:
    return sorted(folder.name for folder in FOLDER.iterdir() if folder.is_dir())


def shipped(name: str, language: str = ENGLISH) -> Parts:
    """Nothing, if that language has no such catalogue."""
    return _read(catalogue_file(name, language))


@cache
def _read(file: Path) -> Parts:
    return parts_of(file.read_text(encoding="utf-8"), file.name) if file.is_file() else {}


@cache
def parts_of(text: str, origin: str) -> Parts:
    resource = FluentParser().parse(text)
    _Selectors().visit(resource)
    parts: Parts = {}
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            fault = entry.annotations[0]
            line = 1 + text.count("\n", 0, fault.span.start if fault.span else 0)
            raise InputError(f"{origin}, line {line}: this is not Fluent. {fault.message}.")
        if isinstance(entry, ast.Message | ast.Term):
            name = "-" * isinstance(entry, ast.Term) + entry.id.name
            parts |= {name: entry.value} if entry.value else {}
            parts |= {f"{name}.{each.id.name}": each.value for each in entry.attributes}
    return parts


def entries(parts: Parts) -> Iterator[ast.Message | ast.Term]:
    """The parts, put back together as Fluent's messages and terms."""
    attributes: dict[str, list[ast.Attribute]] = {}
    for key, pattern in parts.items():
        name, _, attribute = key.partition(".")
        own = attributes.setdefault(name, [])
        own += [ast.Attribute(ast.Identifier(attribute), pattern)] * bool(attribute)
    for name, own in attributes.items():
        if name.startswith("-"):
            yield ast.Term(ast.Identifier(name[1:]), parts[name], own)
        else:
            yield ast.Message(ast.Identifier(name), parts.get(name), own)


def checked(source: Source) -> Source:
    """Refuses a catalogue or a message that the product does not have."""
    if source.catalogue not in catalogue_names():
        advice = suggest(source.catalogue, catalogue_names())
        raise InputError(f"{source.origin}: there is no such catalogue. {advice}")
    known = shipped("common") | shipped(source.catalogue)
    for name in parts_of(source.text, source.origin):
        if name not in known and not name.startswith("-"):
            advice = suggest(name, known)
            raise InputError(f"{source.origin}: there is no message '{name}'. {advice}")
    return source


def as_fluent(sentences: Mapping[str, str], origin: str) -> str:
    """Messages from plain sentences, in which only `{ $fact }` and `{ -role }` are filled in."""
    lines = []
    for name, sentence in sentences.items():
        if not re.fullmatch(r"[a-z][a-z\d-]*(\.[a-z][a-z\d-]*)?", name):
            raise InputError(f"{origin}: there is no message '{shorten(name)}'.")
        one_line = " ".join(sentence.split())
        text = _PLACEHOLDER.sub(lambda found: found[1] or f'{{"{found[2]}"}}', one_line) or '{""}'
        lines.append(f"{name.replace('.', ' =' + chr(10) + '    .')} = {text}")
    return "\n".join(lines)


class _Selectors(visitor.Visitor):
    """Fluent is given numbers already written, but plural rules need them as they are."""

    def visit_Term(self, node: ast.Term) -> None:
        """A term's variables are its own arguments."""

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            node.selector.id.name += UNWRITTEN
        self.generic_visit(node)
