"""Every shipped language has the same messages as English, and quotes the same values."""

import re
from importlib.resources import files

import pytest
from fluent.syntax import ast, visitor

from perceptron_viz.drawing import typeset
from perceptron_viz.drawing.marks import Lettering
from perceptron_viz.parts.formula import Formula
from perceptron_viz.story.catalogue import SCENE_NAMES, find_scene
from perceptron_viz.words import sources
from perceptron_viz.words.notation import USUAL
from support.scenes import ASPECTS, faults, moments, opened

LANGUAGES = ["de", "es", "zh"]
every_language = pytest.mark.parametrize("language", LANGUAGES)
every_scene = pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)
LETTERS = {f"-{role}" for role in USUAL.letters}


class _Quoted(visitor.Visitor):
    """The facts and letters that a pattern shows, also through the messages that it quotes."""

    def __init__(self, parts):
        self.parts, self.shown, self.selectors = parts, set(), set()

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ast.VariableReference):
            self.selectors.add("$" + node.selector.id.name.rstrip(sources.UNWRITTEN))
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.shown.add(f"${node.id.name}")

    def visit_TermReference(self, node):
        assert f"-{node.id.name}" in LETTERS | set(self.parts)
        self.shown |= {f"-{node.id.name}"} & LETTERS

    def visit_MessageReference(self, node):
        self.visit(self.parts[".".join(one.name for one in (node.id, node.attribute) if one)])


def quoted(catalogue, language):
    parts, found = sources.shipped("common", language) | sources.shipped(catalogue, language), {}
    for name in sources.shipped(catalogue, language):
        if not name.startswith("-"):
            found[name] = _Quoted(parts)
            found[name].visit(parts[name])
    return found


def test_these_are_the_shipped_languages():
    assert sources.shipped_languages() == sorted(["en", *LANGUAGES])


@every_language
@pytest.mark.parametrize("catalogue", sources.catalogue_names())
def test_a_catalogue_has_the_same_messages_and_values(catalogue, language):
    english, own = quoted(catalogue, "en"), quoted(catalogue, language)
    assert set(own) == set(english)
    for name, theirs in english.items():
        assert own[name].shown == theirs.shown, name
        assert own[name].selectors <= theirs.shown | theirs.selectors, name


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_the_word_for_an_epoch_replaces_every_term_for_a_pass(language):
    terms = {name for name in sources.shipped("common", language) if re.match("-.*pass", name)}
    assert set(sources.shipped("epoch", language)) == terms != set()


def test_the_shipped_fonts_have_every_character(monkeypatch):
    fonts = str(files("perceptron_assets") / "fonts")
    alone = typeset.typst.Compiler(font_paths=[fonts], ignore_system_fonts=True)
    monkeypatch.setattr(typeset, "_compiler", lambda font: alone)
    lines = (line for file in sources.FOLDER.rglob("*.ftl") for line in file.open(encoding="utf-8"))
    text = "".join({char for line in lines if not line.startswith("#") for char in line.strip()})
    (missing,) = typeset.set_words.__wrapped__("\U0010fffd").pieces
    assert all(piece.path is not missing.path for piece in typeset.set_words(text).pieces)


def cut_short_or_crowded(name, shares, **options):
    scene, found = opened(name, **options), []
    for where in moments(scene, shares):
        found += [f"{where}: {fault}" for fault in faults(scene)]
        texts = (mark.text for mark in scene.stage.marks if isinstance(mark, Lettering))
        found += [f"{where}: {text}" for text in texts if re.search(r"\w…", text)]
    return found


@every_scene
def test_german_which_is_the_longest_fits(name):
    assert cut_short_or_crowded(name, [1.0], language="de", course="textbook") == []


@pytest.mark.slow
@every_scene
@pytest.mark.parametrize(("language", "aspect"), [("de", "tall"), ("es", "square"), ("zh", "tall")])
def test_so_does_each_language_in_a_narrow_frame(name, language, aspect):
    data = {"data": "iris"} if find_scene(name).default_data not in (None, "spam") else {}
    assert cut_short_or_crowded(name, [1.0], language=language, size=ASPECTS[aspect], **data) == []


@every_scene
def test_no_comma_parts_numbers_that_have_decimal_commas(name):
    scene, texts = opened(name, language="de"), set()
    for _ in moments(scene, [0.5, 1.0]):
        texts |= {mark.text for mark in scene.stage.marks if isinstance(mark, Lettering)}
    assert {text for text in texts if re.search(r"\d\)?, (\w+\()?−?\d", text)} == set()


@pytest.mark.parametrize("function", ["frac", "vec"])
def test_a_comma_between_a_functions_arguments_stays_one(function):
    english, german = (
        Formula(opened("project", language=language).stage, function + "({a}, {b})", a=1, b=2)
        for language in ("en", "de")
    )
    assert german.height == pytest.approx(english.height)
