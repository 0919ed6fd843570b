"""Reading a course file: what it sets, what overrides it, and how a fault is told."""

import json
import shutil
from pathlib import Path

import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.drawing.theme import ROLES
from perceptron_viz.options.colours import COLOUR_ROLES
from perceptron_viz.options.course import shipped_courses
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.output.cache.keys import clip_key
from perceptron_viz.story.settings import Settings
from perceptron_viz.words.notation import Notation, read_letter

WHOLE = """\
version = 1
language = "de"  # Größen

[notation]
vector = "θ"
bias = "θ_0"

[learning]
rule = "error"
labels = "-1,1"
ties = "negative"

[look]
background = "#fbfaf7"

[look.colours]
ink = "#222"
positive = "a6192e"
"""
LOGO = shipped_courses()["campus"].with_suffix(".svg")


@pytest.fixture
def picked(tmp_path):
    def pick(text, **flags):
        file = tmp_path / "course.toml"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return PictureOptions.pick({"course": file, **flags})

    return pick


@pytest.mark.parametrize(
    "saved", [WHOLE, f"\ufeff{WHOLE}", WHOLE.replace("\n", "\r\n")], ids=["plain", "bom", "crlf"]
)
def test_a_file_sets_the_rule_letters_language_and_look(picked, saved):
    options = picked(saved)
    assert (options.language, options.theme, options.notation.bias) == ("de", "light", "θ_0")
    assert (options.learning_rule.factor, options.ties) == (2, "negative")
    assert options.colours == {"ink": "#222", "positive": "#a6192e", "background": "#fbfaf7"}


def test_an_empty_file_changes_nothing(picked):
    assert dict(picked("")) | {"course": None} == dict(PictureOptions())
    assert picked("").notation == Notation()


def test_flags_override_it_and_take_along_what_belongs_to_them(picked):
    options = picked(WHOLE, rule="agreement", theme="dark", symbol="v", language="en")
    assert (options.learning_rule, options.language) == (PictureOptions().learning_rule, "en")
    assert (options.notation.vector, options.colours) == ("v", {"positive": "#a6192e"})
    assert PictureOptions.pick(options.given()) == options


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('langauge = "de"', "has no key 'langauge'. Did you mean language?"),
        ('[look]\nlanguage = "de"', "'look.language'. Put it above every [table]."),
        ('rule = "error"', "Put it under [learning]."),
        ("[look.colors]", "'look.colors'. Did you mean colours?"),
        ('[look.colours]\npositiv = "red"', "'look.colours.positiv'. Did you mean positive"),
        ('[look.colours]\npositive = "reddish"', "look.colours.positive: give a CSS colour"),
        ('look = "light"', "look: write it as [look]"),
        ('[look]\ntheme = "white"', "look.theme: write dark or light, not 'white'."),
        ('[look]\nfont = "No Such Sans"', "look.font: no font of that name is installed."),
        ('[look]\nfont = "gone.ttf"', "look.font: there is no file"),
        ('[look]\nfont = "empty.ttf"', "look.font: that file holds no"),
        ('[look]\nlogo = "gone.svg"', "look.logo: there is no file"),
        ('[look]\nlogo = "crest.pdf"', "look.logo: give a file that ends in"),
        ('[look]\nlogo = "empty.png"', "look.logo: empty.png is no image."),
        ('[notation]\nvector = "vec"', "notation.vector: give one Latin or Greek letter"),
        ("[notation]\nvector = 3", "notation.vector: give text, in quotes."),
        ('[notation]\nvector = "z"\nscore = "z"', "notation.score: z is the vector already."),
        ('[notation]\npass = "round"', "notation.pass: write pass or epoch"),
        ('[learning]\nlabels = "0,1"', "learning.labels: the agreement rule multiplies"),
        ('[learning]\nties = "negative"', "learning.ties: the agreement rule counts"),
        ('[learning]\nrule = "error"\nlabels = "1,2"', "learning.labels: the labels are"),
        ('[learning]\nbias = "no"', "learning.bias: write true or false"),
        ('language = "Deutsch"', "language: give a language's tag"),
        ("version = 2", "version: only version 1"),
        ("language = “de”", "is not valid TOML: Invalid value (at line 1"),
        ('catalogue = "gone"', "catalogue: there is no folder"),
        ('[messages.swep]\nturn = "a"', "messages.swep: there is no such catalogue. Did you mean"),
        ('[messages.sweep]\ntrun = "a"', "messages.sweep: there is no message 'trun'. Did you"),
        ("[messages.sweep]\nturn = 1", "messages.sweep.turn: give text"),
        ('[messages.sweep]\nturn = "{ $nothing }"', "messages.sweep: the message 'turn' cannot"),
        pytest.param("# Größen".encode("cp1252"), "Save it as UTF-8.", id="cp1252"),
        pytest.param("#" * 1_000_001, "is over 1 MB", id="huge"),
    ],
)
def test_a_fault_gets_one_line_with_the_file_and_the_key(cli, text, words):
    Path("course.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    for name in ("empty.ttf", "empty.png"):
        Path(name).touch()
    refusal = cli("render", "sweep", "--course", "course.toml", "-o", "a.png").refusal()
    assert refusal.startswith("Error: course.toml") and words in refusal
    assert not Path("a.png").exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--labels 0,1", "a 0 would never learn. Add --rule error."),
        ("--ties negative", "every score of 0 as a mistake. Add --rule error."),
        ("--rule error --delta 1", "--delta has no meaning under the error rule"),
        ("--no-bias --start 1,1,1", "with no bias it stays at 0"),
        ("--rule error --method lda", "--rule is only for --method perceptron"),
        ("--course textbook --symbol z", "it is the score in"),
        ("--course texbook", "Did you mean textbook?"),
        ("--symbol 7", "one Latin or Greek letter"),
    ],
)
def test_a_combination_with_no_meaning_is_refused_with_the_reason(cli, flags, words):
    assert words in cli("fit", "--data", "and", *flags.split()).refusal()


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        ("--course textbook", [2, 1, -3]),
        ("--course textbook --labels=-1,1", [4, 2, -6]),
        ("--rule error --labels -1,+1", [4, 2, -6]),
        ("--rule error --ties negative", [2, 1, -2]),
        ("--course textbook --rule agreement", [3, 2, -4]),
    ],
)
def test_fit_gives_the_textbooks_answer_and_a_function_that_agrees(cli, flags, line):
    command = ("fit", "--data", "and", *flags.split())
    record, names = json.loads(cli(*command, "--json").out), {}
    assert ([*record["vector"], record["bias"]], record["accuracy"]) == (line, 1)
    exec("def" + cli(*command).out.partition("def")[2], names)
    assert [names["classify"](x) for x in ((0, 0), (0, 1), (1, 0), (1, 1))] == [0, 0, 0, 1]


@pytest.mark.parametrize("typed", ["θ_0", "θ₀", "theta_0", r"\theta_{0}", "$𝜃_0$", " θ0 "])
def test_a_letter_is_read_as_people_type_it(typed):
    assert read_letter(typed) == "θ_0"


ANY_LETTER = st.sampled_from("abcdefghijklmnopqrstuvwxyzAMRVWαβγδηθλςωΘΩ")


@given(st.lists(ANY_LETTER, min_size=7, max_size=7, unique=True), st.integers(1, 7))
def test_no_two_roles_share_a_letter(letters, count):
    roles = ("vector", "bias", "score", "step", "activation", "input", "label")[:count]
    notation = Notation.choosing(dict(zip(roles, letters, strict=False)))
    assert [notation.letters[role] for role in roles] == letters[:count]
    assert len(set(notation.italics.values())) == len(notation.letters)


def test_every_colour_of_a_theme_can_be_set():
    assert {*COLOUR_ROLES, "background"} == set(ROLES)


def test_the_cache_key_follows_what_the_files_hold_and_not_where_they_are(tmp_path):
    def key(folder):
        return clip_key(Settings.parse("sweep", {"course": tmp_path / folder / "c.toml"}))

    font = next(each.path for each in typst.Fonts(False, False, [LOGO.parents[1]]).fonts())
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "c.toml").write_text('[look]\nlogo = "l.svg"\nfont = "f.otf"')
        shutil.copy(LOGO, tmp_path / folder / "l.svg")
        shutil.copy(font, tmp_path / folder / "f.otf")
    assert key("a") == key("b") != clip_key(Settings.parse("sweep", {}))
    (tmp_path / "b" / "l.svg").write_text(LOGO.read_text().replace("#5b2a86", "#000"))
    assert key("a") != key("b")


@pytest.mark.parametrize("name", shipped_courses())
def test_an_example_is_copied_out_whole_and_draws_without_a_notice(cli, name):
    assert name in cli("course").out
    assert cli("course", name, "-o", "mine/course.toml").status == 0
    done = cli("render", "data", "--course", "mine/course.toml", "--size", "160x90", "-o", "a.png")
    assert (done.status, done.err) == (0, "")
    Path("mine/course.toml").write_text("# Mine.")
    assert "already exists" in cli("course", name, "-o", "mine/course.toml").refusal()


def test_a_course_is_never_written_over(cli):
    cli("course", "campus")
    assert (
        "reads it" in cli("render", "data", "--course", "campus.toml", "-o", "campus.svg").refusal()
    )
