"""A made-up language and notation, in which anything that bypasses the catalogue stands out.

Its words are in Cyrillic letters, every role has an unusual Greek one, and it has a decimal comma.
"""

import dataclasses
import re
import string

import pytest
from fluent.syntax import parse, serialize, visitor

from perceptron_viz.options.teaching import TeachingOptions
from perceptron_viz.parts import formula
from perceptron_viz.words import catalogue, sources
from perceptron_viz.words.language import Language
from perceptron_viz.words.notation import Notation

_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_GREEK = "αβεζικλμνξοπρστυφχψωΓΔΛΞΠΣΦΨΩ"
NOTATION = Notation(*_GREEK[: len(dataclasses.fields(Notation))])
_BYPASSING = re.compile(r"[A-Za-z𝐴-𝑧ℎγηδθ𝛾𝜂𝛿𝜃]+|(?<![\d.])0\.\d|\d\.(?:\d\d?|\d{4,})(?!\d)")
_STRING = r'"(?:[^"\\]|\\.)*"'
_TYPST_NAME = re.compile(
    r'class\("(?:normal|binary)",|'
    rf"({_STRING})|#\w+\([^()]*\)|#[\d.]+em"
    r"|(?!gamma|eta|delta|theta)\b[A-Za-z][A-Za-z.]+|\b[eT]\b"
)
"""Functions, signs, code and lengths, with Euler's number and the transpose: alike anywhere."""


class _Translator(visitor.Visitor):
    def visit_TextElement(self, node):
        node.value = re.sub(r"(?<=\d)\.(?=\d)", ",", node.value).translate(_LETTERS)


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    (folder / "de").mkdir()
    (folder / "en").symlink_to(sources.FOLDER / "en")
    for file in (folder / "en").glob("*.ftl"):
        resource = parse(file.read_text(encoding="utf-8"))
        _Translator().visit(resource)
        (folder / "de" / file.name).write_text(serialize(resource), encoding="utf-8")
    return folder


@pytest.fixture
def pseudo_language(pseudo_folder, monkeypatch):
    """Scenes that are opened in this test speak it."""
    monkeypatch.setattr(sources, "FOLDER", pseudo_folder)
    monkeypatch.setattr(TeachingOptions, "words", lambda _, *names: pseudo_words(*names))


def pseudo_words(*catalogues):
    return catalogue.Words(*catalogues, notation=NOTATION, language=Language("de"))


@pytest.fixture
def maths_sources(monkeypatch):
    """It fills with the source of each formula that is set."""
    found, set_maths = set(), formula.set_maths
    monkeypatch.setattr(
        formula, "set_maths", lambda source, face: found.add(source) or set_maths(source, face)
    )
    return found


def is_maths(mark, maths_sources):
    return any(run.outline.source in maths_sources for run in mark.runs)


def drawn_words(text, is_maths):
    """A mark's text, without the names in a formula's source that are not drawn as words."""
    if not is_maths:
        return text
    return _TYPST_NAME.sub(lambda match: match[1] or "", text.replace("_", " "))


def bypassing(text, names=(), is_maths=False):
    """The words, letters and numbers that were not translated. The user's `names` are theirs."""
    for name in sorted(names, key=len, reverse=True):
        cut_short = (f"{name[:end].rstrip()}…" for end in range(len(name), 0, -1))
        for written in (name, *cut_short):
            text = re.sub(rf"(?<![A-Za-z\d]){re.escape(written)}(?![A-Za-z\d])", "", text)
    return _BYPASSING.findall(re.sub(r"(?<=\d)e(?=−?\d)", "", drawn_words(text, is_maths)))
