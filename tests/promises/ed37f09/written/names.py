"""A user's scenes whose own members have names that a later base class might also want."""

from perceptron_viz.kit import Beat, Label, LineParams, Projection, Storyboard

NAMES = (
    *("words", "facts", "say", "handles", "notation", "name", "title", "text", "label"),
    *("labels", "legend", "figure", "beats", "knobs", "symbol", "symbols", "language", "script"),
)


class Plain(Storyboard):
    """The picture that the others must draw too."""

    params: LineParams

    def own_words(self):
        return "mine"

    def build(self):
        self.my_label = Label(self.stage, self.own_words(), self.theme.ink)
        box = self.stage.lay_out(self.my_label)
        self.my_figure = Projection(self.stage, box, self.data, self.line[0])
        self.plane = self.my_figure.plane
        return [Beat("only", 1, "A line.")]

    def pose(self, now):
        assert self.own_words() == "mine"
        self.my_label.show()
        self.my_figure.show_data()
        self.my_figure.arrow.show(self.line[0])
        self.my_figure.boundary.show(*self.line)


class Attributes(Plain):
    """It sets them in build."""

    def build(self):
        for name in NAMES:
            setattr(self, name, "mine")
        return super().build()

    def own_words(self):
        (words,) = {getattr(self, name) for name in NAMES}
        return words


class Methods(Plain):
    """It defines them in the class."""

    def own_words(self):
        (words,) = {getattr(self, name)("mine") for name in NAMES}
        return words


for name in NAMES:
    setattr(Methods, name, lambda self, words: words)
