"""A user's program. Each `use_` function reads what the docs say that a call returns."""

import math
import os
from pathlib import Path

import numpy as np

import perceptron_core as core
import perceptron_scenes
import perceptron_viz

X, Y = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]
XOR = [-1, 1, 1, -1]
TINY = {"size": "128x72", "fps": 2}


def use_lines():
    assert core.scores(X, [1, 2], -1).tolist() == [-1, 1, 0, 2]
    assert core.predict(X, [1, 2], b=-1).tolist() == [-1, 1, 1, 1]
    assert core.accuracy(X, Y, [1, 2]) == 0.25
    assert np.allclose(core.lda(X, Y), math.sqrt(0.5))
    vector, bias = line = core.logistic_regression(X, Y, C=1)
    assert isinstance(line, core.Line)
    assert (line.vector is vector, line.bias) == (True, bias)
    spread = core.pca([[0, 1], [4, 1]])
    assert np.allclose(spread.components[0], [1, 0])
    assert np.allclose([spread.variances, spread.mean], [[4, 0], [2, 1]])
    assert spread.unique


def use_margins():
    widest = core.widest_margin(X, Y)
    assert np.allclose([*widest.vector, widest.bias, widest.margin], [2, 2, -3, math.sqrt(1 / 8)])
    assert sorted(widest.support) == [1, 2, 3]
    sure = core.guarantee(X, Y, step=1, delta=0)
    assert sure.separable
    assert np.allclose([sure.radius**2, sure.gamma**-2, sure.bound], [3, 17, 51])
    assert np.allclose(sure.direction, np.array([2, 2, -3]) / math.sqrt(17))
    unsure = core.guarantee(X, XOR)
    assert (unsure.separable, unsure.gamma, unsure.direction, unsure.bound) == (False, *[None] * 3)
    try:
        core.widest_margin(X, XOR)
    except core.Undefined as error:
        assert isinstance(error, ValueError)
    else:
        raise AssertionError("XOR has no margin.")


def use_a_run():
    run = core.train_perceptron(X, Y)
    assert (run.vector.tolist(), run.bias, run.updates, run.passes) == ([3, 2], -4, 18, 9)
    assert (run.converged, run.stopped) == (True, "converged")
    assert (run.rows[0], run.update_passes[0], run.weights.shape) == (0, 1, (19, 3))
    assert list(run.order_in(pass_number=1)) == [0, 1, 2, 3]
    best = run.best
    assert (best.vector.tolist(), best.bias, best.update, best.correct) == ([3, 2], -4, 18, 4)
    assert best.exhaustive
    assert core.train_perceptron(X, Y, strict=True, order="file").stopped == "stuck"
    assert core.train_perceptron(X, XOR, max_passes=3).stopped == "max_passes"
    assert core.train_perceptron(X, XOR, max_work=100).stopped == "max_work"
    for start in (core.Line(vector=[1, 0], bias=0), [1, 0, 0]):
        options = {"step": 0.5, "delta": 1, "order": "shuffle", "seed": 1, "max_work": math.inf}
        assert core.train_perceptron(X, Y, start=start, progress=id, **options).converged


def use_a_clip():
    clip = perceptron_viz.render(
        "learn",
        data=(X, ["no", "no", "no", "yes"]),
        output="learn.mp4",
        **{"max_passes": 50, "from_": "run", "to": "result", "duration": 2, "captions": False},
        **TINY,
    )
    assert isinstance(clip, perceptron_viz.Clip)
    assert clip.path.samefile(os.fspath(clip))
    assert (clip.format, clip.size, clip.seconds, clip.loops) == ("mp4", (128, 72), 2, False)
    first, last = clip.beats[0], clip.beats[-1]
    assert (first.name, first.start, last.name, last.end) == ("run", 0, "result", 2)
    assert isinstance(first.caption, str)
    assert "<video" in clip._repr_html_()


def use_a_class():
    still = perceptron_viz.render(perceptron_scenes.ByHand, vector=(1, 2), at="guess", **TINY)
    assert (still.format, still.seconds, still.path.is_file()) == ("png", 0, True)


def use_a_refusal():
    try:
        perceptron_viz.render("no-such-scene")
    except perceptron_viz.InputError as error:
        assert isinstance(error, ValueError)
    else:
        raise AssertionError("There is no such scene.")


def use_an_embed():
    options = {"name": "mine", "both_themes": True, "markdown": False, "base_url": "../up"}
    snippet = perceptron_viz.embed("data", output="clips", at="points", **options, **TINY)
    assert "../up/mine-dark.png" in snippet
    assert "pv-light" in snippet and "pv-dark" in snippet


def use_a_script():
    Path("short.md").write_text("# One\n\n```scene\ndata --at points\n```\n\nPoints.\n")
    page = perceptron_viz.article("short.md", output="site", theme="dark", **TINY)
    assert page.samefile("site/index.html")
    clip = perceptron_viz.lecture(
        "short.md", output="short.mp4", burn_subtitles=True, chapter=1, allow_code=False, **TINY
    )
    assert [chapter.name for chapter in clip.beats] == ["One"]
