"""What a script may quote of a scene: its own facts, its captions, and those of its data."""

import re
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from perceptron_core.margins import separable
from perceptron_core.rule import Rule
from perceptron_viz.words.catalogue import Words, as_data, catalogues_of
from perceptron_viz.words.sources import catalogue_file

if TYPE_CHECKING:
    from perceptron_viz.story.storyboard import Storyboard

CAPTION, REFUSED = "caption", "refused"
_EXPLAINED = re.compile(r"^#+ \$(\w+): (.+)$", re.MULTILINE)


class Fact(NamedTuple):
    value: Any
    """Text, a number, a list of numbers or a truth. None if this data does not give it."""
    written: str
    """As the scene writes it."""
    meaning: str


def facts_of(scene: "Storyboard") -> dict[str, Fact]:
    """A beat's own facts are named `beat.fact`, and its caption `beat.caption`."""
    words, meanings = scene.stage.words, _meanings(type(scene))
    known = (_data_values(scene) if scene.default_data else {}) | words.known
    known |= {f"{beat.name}.{CAPTION}": beat.caption for beat in scene.playback.beats}
    absent = {name: Fact(None, "", meaning) for name, meaning in meanings.items()}
    return absent | _described(_rule_values(scene.stage.rule) | known, words, meanings)


def course_facts(words: Words, rule: Rule) -> dict[str, Fact]:
    """Those that need no scene: the rule's, and the letters and terms, such as `-vector`."""
    terms = {name: Fact(text, text, "") for name, text in words.terms().items()}
    return _described(_rule_values(rule), words, {}) | terms


def _described(values: dict[str, Any], words: Words, meanings: dict[str, str]) -> dict[str, Fact]:
    return {
        name: Fact(as_data(value), words.write(value), meanings.get(name.rpartition(".")[2], ""))
        for name, value in values.items()
    }


def _rule_values(rule: Rule) -> dict[str, Any]:
    return {
        "error_rule": rule.name == "error",
        "signed_labels": rule.label(-1) < 0,
        "negative_label": rule.label(-1),
        "ties_positive": rule.ties == "positive",
        "no_bias": rule.no_bias,
    }


def _data_values(scene: "Storyboard") -> dict[str, Any]:
    data, whole, words = scene.data, scene.full_data, scene.stage.words
    values: dict[str, Any] = {
        "default_data": scene.on_default_data,
        "feature_count": whole.X.shape[1],
        "many_features": whole.X.shape[1] > 2,
    }
    if data.y is not None:
        no_bias = scene.settings.picture.no_bias
        values |= {
            "positive_rows": int(np.sum(data.y > 0)),
            "negative_rows": int(np.sum(data.y < 0)),
            "separable": separable(data.X, data.y, no_bias),
        }
    names = (words.feature_name(name, with_unit=False) for name in whole.features)
    return values | dict(zip(("first_feature", "second_feature"), names, strict=False))


def _meanings(scene: type) -> dict[str, str]:
    """From the comments of its English catalogues."""
    files = map(catalogue_file, ["common", *catalogues_of(scene)])
    return dict(_EXPLAINED.findall("".join(file.read_text(encoding="utf-8") for file in files)))
