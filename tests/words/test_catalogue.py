import json
import re

import numpy as np
import pytest
from fluent.syntax import ast, parse

from perceptron_viz.story.catalogue import SCENE_NAMES, find_scene
from perceptron_viz.words.catalogue import Words, catalogues_of
from perceptron_viz.words.language import Language
from perceptron_viz.words.notation import Notation, plain
from perceptron_viz.words.numbers import Numerals, degrees, number
from perceptron_viz.words.sources import FOLDER, catalogue_file
from support.scenes import opened


@pytest.fixture
def words_of(tmp_path, monkeypatch):
    def make(text, language="en", **options):
        (tmp_path / language).mkdir()
        (tmp_path / language / "common.ftl").write_text("")
        (tmp_path / language / f"{tmp_path.name}.ftl").write_text(text, encoding="utf-8")
        monkeypatch.setattr("perceptron_viz.words.sources.FOLDER", tmp_path)
        return Words(tmp_path.name, language=Language(language), **options)

    return make


@pytest.mark.parametrize("file", sorted(FOLDER.rglob("*.ftl")), ids=lambda file: file.name)
def test_a_catalogue_is_well_formed(file):
    entries = parse(file.read_text(encoding="utf-8")).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    names = [entry.id.name for entry in entries if isinstance(entry, ast.Message | ast.Term)]
    assert len(names) == len(set(names)) > 0


@pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)
def test_every_fact_has_a_meaning_and_is_plain_data(name):
    facts = opened(name).stage.words.facts
    files = map(catalogue_file, ["common", *catalogues_of(find_scene(name))])
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    explained = set(re.findall(r"^#+ \$(\w+): .+\.$", text, re.MULTILINE))
    assert {fact.rpartition(".")[2] for fact in facts} - explained == set()
    assert json.loads(json.dumps(facts, allow_nan=False)) == facts


def test_list_gives_the_facts(cli):
    facts = json.loads(cli("list", "threshold", "--json").out)["facts"]
    assert (
        facts.items()
        >= {
            "separable": True,
            "positive_rows": 14,
            "rows": 28,
            "negative": "class 0",
            "positive": "class 1",
            "vector": [0.56, 0.83],
            "bias": -2.4,
            "cut": 2.4,
            "right": 27,
            "wrong": 1,
        }.items()
    )
    assert re.search(r"right = 27 +How many", cli("list", "threshold").out)


def test_plural_rules_see_the_number_and_the_text_shows_it_written(words_of):
    words = words_of("made = { $n ->\n [0] none\n [one] { $n } pass\n *[other] { $n } passes\n}")
    said = [words.say("made", n=n) for n in (0, np.int64(1), -2, 12_000)]
    assert said == ["none", "1 pass", "−2 passes", "12,000 passes"]


def test_facts_keep_their_values_and_their_precision(words_of):
    words = words_of("all = { $share } at { $angle } along { $vector }")
    words.know(share=number(19 / 28, 3), angle=degrees(np.pi), vector=np.array([0.5, -1.0]))
    assert words.say("all") == "0.679 at 180° along (0.5, −1)"
    assert words.facts == {"share": 19 / 28, "angle": 180, "vector": [0.5, -1.0]}


def test_a_users_text_stays_as_it_is(words_of):
    words = words_of("hello = { $name }: { $value }", "de")
    assert words.say("hello", name="1.5 { $value }", value=1.5) == "1.5 { $value }: 1,5"


def test_a_missing_value_is_an_error(words_of):
    with pytest.raises(LookupError, match="count"):
        words_of("hello = { $count }").say("hello")


def test_letters_come_from_the_notation(words_of):
    words = words_of(
        "rule = { -step }{ -vector }{ -matrix }{ -hidden }",
        notation=Notation.choosing({"vector": "θ"}),
    )
    assert words.say("rule") == "𝜂𝜃𝛩ℎ"
    assert plain(words.say("rule")) == "ηθΘh"


def test_a_decimal_comma_brings_another_separator():
    assert Numerals("de")("(12,000.5, −0.25)") == "(12.000,5; −0,25)"
