"""A course and the rule's flags in a script, and what a user's own scene keeps of their names."""

from pathlib import Path

import pytest

from perceptron_core.rule import Rule
from perceptron_viz import InputError
from perceptron_viz.scripts import load_script
from support.courses import OWN_NAMES, own_scene

SMALL = {"size": "160x90"}
COURSE = 'language = "de"\n[learning]\nrule = "error"\nties = "negative"\n[look]\ntheme = "light"'


@pytest.fixture
def load(tmp_path):
    (tmp_path / "c.toml").write_text(COURSE)

    def loaded(front, *blocks, **options):
        fences = "".join(f"```scene\n{block}\n```\n\n" for block in blocks)
        (tmp_path / "a.md").write_text(f"---\n{front}\n---\n\n{fences}Words.", "utf-8")
        return load_script(tmp_path / "a.md", SMALL | options, allow_code=True)

    return loaded


def test_the_command_line_lies_over_the_front_matter_and_that_over_the_course(load):
    assert load("course: c.toml").words.say("contents") == "Inhalt"
    assert load("course: c.toml\nlanguage: es").words.say("contents") == "Índice"
    script = load("course: c.toml\nlanguage: es", language="zh", course="theta")
    assert (script.language, script.words.notation.bias) == ("zh", "θ_0")
    assert load("course: textbook", "data").blocks[0].settings.picture.notation.score == "z"


def test_a_block_sets_its_rule_beside_the_courses(load):
    flags = ("", "--rule agreement", "--rule error --labels=-1,1", "--ties positive --no-bias")
    script = load("course: c.toml", *(f"data {one}" for one in flags))
    assert [block.settings.picture.learning_rule for block in script.blocks] == [
        Rule.of("error", ties="negative"),
        Rule(),
        Rule.of("error", (-1, 1), "negative"),
        Rule.of("error", no_bias=True),
    ]


def test_the_command_lines_ties_last_as_long_as_its_rule(load):
    blocks = ("data --rule error", "data --rule agreement")
    script = load("title: A", *blocks, rule="error", ties="negative")
    assert [block.settings.picture.ties for block in script.blocks] == ["negative", "positive"]


@pytest.mark.parametrize(
    ("front", "block", "reason"),
    [
        ("course: none.toml", "data", "line 2: There is no course file"),
        ("rule: error", "data", "line 2: .* or use a course"),
        ("title: A", "data --labels 0,1", "line 5: Cannot use --labels 0,1"),
        ("title: A", "data --language de", "line 5: --language is for the whole script"),
    ],
)
def test_a_slip_names_its_line(load, front, block, reason):
    with pytest.raises(InputError, match=reason):
        load(front, block)


@pytest.mark.parametrize(
    ("typed", "contents"),
    [
        *(
            (typed, "Contents")
            for typed in ("English", "fr", "no", "und", "x-own", "en, de", "中文")
        ),
        *((typed, "Inhalt") for typed in ("DE", "de_CH", "de-CH-1996", "de-x-formal")),
    ],
)
def test_any_language_builds(load, typed, contents):
    script = load(f"language: {typed}", "data")
    assert (script.language, script.words.say("contents")) == (typed, contents)


@pytest.mark.parametrize("name", OWN_NAMES)
def test_a_scene_keeps_a_name_of_its_own(load, cli, name):
    scene, flag = own_scene(Path(), name), "--" + name.replace("_", "-")
    script = load("course: c.toml", scene, f"{scene} {flag} mine", rule="error", labels="-1,1")
    assert [block.captions["only"] for block in script.blocks] == ["usual", "mine"]
    assert script.blocks[0].settings.picture.theme == "light"
    cli("embed", scene, flag, "mine", "--size", "160x90", "--format", "png", "-j1", "-o", "out")
    assert '"caption": "mine"' in Path("out/own.json").read_text()
