"""The example lecture for the shipped textbook agrees with its pictures, in both its languages."""

import re
from pathlib import Path

import numpy as np
import pytest

from perceptron_viz.data.load import load
from perceptron_viz.drawing.marks import Lettering
from perceptron_viz.options.data import DataOptions
from perceptron_viz.scripts import load_script
from perceptron_viz.story.opening import open_scene
from support.pseudo import drawn_words, is_maths
from support.scenes import moments
from support.scripts import maths

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def by_the_book(X, y):
    weights, is_changing = np.zeros(3), True
    while is_changing:
        is_changing = False
        for row, label in zip(np.c_[X, np.ones(len(X))], y, strict=True):
            error = label - int(row @ weights >= 0)
            weights, is_changing = weights + error * row, is_changing or error != 0
    return weights


def lettering(script):
    for block in script.blocks:
        scene = open_scene(block.settings)
        for _ in moments(scene, [0.4, 1.0]):
            yield from (mark for mark in scene.stage.marks if isinstance(mark, Lettering))


def test_it_has_the_books_letters_labels_and_answer():
    script, irises = (
        load_script(EXAMPLES / "irises.md", {}),
        load(DataOptions(data="iris", scale="raw")),
    )
    expected = by_the_book(irises.X, (irises.y > 0).astype(int))
    said = re.findall(r"-?[\d.]+", " ".join(maths(script)[-2:]))
    assert list(map(float, said)) == pytest.approx(expected)
    for block in script.blocks:
        assert [*block.facts["vector"].value, block.facts["bias"].value] == pytest.approx(expected)
    text = " ".join({mark.text for mark in lettering(script)})
    assert "𝑤" in text and "epoch" in text
    assert not re.search(r"𝑣|𝑠|\bpass(es)?\b|𝑦 ?= ?[−+]1", text)


def test_in_german_it_has_no_english(maths_sources):
    def words(name):
        texts = (
            drawn_words(mark.text, is_maths(mark, maths_sources))
            for mark in lettering(load_script(EXAMPLES / name, {}))
        )
        return set(re.findall("[a-zäöüß]{3,}", " ".join(texts).lower()))

    shared = words("irises.md") & words("irises-de.md")
    assert shared == {"setosa", "bias", "label", "score", "scores"}
