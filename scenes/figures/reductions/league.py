"""The league table: each rule's name, and a bar as long as its mistakes."""

from itertools import pairwise

from perceptron_scenes.figures.reductions.rules import NAMES
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.marks import Layer, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, SMALL, Stage
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.words.numbers import number


class League:
    """A bar of `most` mistakes fills its row."""

    def __init__(self, stage: Stage, box: Box, most: int) -> None:
        self._stage, self._most, say = stage, most, stage.words.say
        self._head, *rows = box.split(*[1] * (len(NAMES) + 1), gap=0, across=False)
        self._rows = dict(zip(NAMES, rows, strict=True))
        self._size = size = BODY if stage.shape == "wide" else SMALL
        self._names = {
            name: Label(stage, say(f"{name}-name"), size=size, width=0.5 * box.width, tag="rule")
            for name in NAMES
        }
        self._start = box.left + max(name.width for name in self._names.values()) + 0.35
        self._longest = box.right - self._start - number_width(stage, number(most), BODY) - 0.25
        self._title = Label(
            stage, say("mistakes-name"), stage.theme.mistake, size, width=box.right - self._start
        )

    def show_names(self, reached: list[float], first_cut: float) -> None:
        """Each is faint until its rule is reached. The last to be reached has a plate."""
        stage = self._stage
        self._title.show((self._start, self._head.at()[1]), LEFT, opacity=clamp(8 * first_cut))
        for name, (own, following) in zip(NAMES, pairwise([*reached, 0]), strict=True):
            row = self._rows[name]
            self._names[name].show(row.trimmed(0.12).at(LEFT), LEFT, opacity=mix(0.35, 1, own))
            plate = Polygons(row.corners, stage.theme.ink, layer=Layer.TINT + 6, tag="lit")
            stage.draw(plate.faded(0.1 * (own - following)))

    def show_count(self, name: str, wrong: int, smoothed: float) -> None:
        """The bar has the `smoothed` length, so that it does not jump with the count."""
        stage, row = self._stage, self._rows[name]
        colour = stage.theme.mistake if wrong else stage.theme.boundary
        length = self._longest * min(1, smoothed / self._most)
        bar = Box.sized(length, 0.45 * row.height, (self._start, row.at()[1]), LEFT)
        stage.draw(Polygons(bar.corners, colour, opacity=0.8, tag=f"{name} bar"))
        at = (bar.right + 0.12 * bool(wrong), row.at()[1])
        text, size, tag = number(wrong), self._size, f"{name} count"
        show_number(stage, text, at, LEFT, colour, size=size, rank=Rank.FIXED, halo=False, tag=tag)
