"""The page: a script's prose and figures in the template."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from perceptron_viz.publish.article.figures import Figure
from perceptron_viz.publish.article.images import adopt_images
from perceptron_viz.publish.article.look import Look
from perceptron_viz.publish.article.prose import outline, take_title, to_html
from perceptron_viz.publish.embed.bundles import Bundle
from perceptron_viz.publish.embed.snippet import templates, track_of
from perceptron_viz.scripts import Script
from perceptron_viz.scripts.errors import in_script
from perceptron_viz.scripts.script import scene_fences
from perceptron_viz.scripts.tex.colours import colours_of

_FONTS = Path(__file__).with_name("fonts")


class Page:
    def __init__(self, script: Script, themes: Sequence[str]) -> None:
        self._script, self._themes = script, themes
        with in_script(str(script.path)):
            self.files = adopt_images(script.tokens)
            """All that the page needs but its figures."""
        self.files |= {f"media/fonts/{font.name}": font.read_bytes for font in _FONTS.iterdir()}
        self._look = Look(script.picture)
        self.files |= self._look.files

    def render(self, figures: Sequence[Figure], bundles: Mapping[str, Bundle]) -> str:
        script, load = self._script, templates("article").get_template
        fences = scene_fences(script.tokens)
        for number, (fence, figure) in enumerate(zip(fences, figures, strict=True), 1):
            fence.meta["figure"] = load("figure.html").render(
                say=script.words.say,
                track=track_of(script.words),
                number=number,
                figure=figure,
                clip=bundles[figure.keys[self._themes[0]]].description,
                captions=script.picture.captions,
            )
        letters = colours_of(script.words) if script.picture.course else {}
        title, tokens = take_title(script.tokens, script.titles[0], letters)
        contents = [heading for heading in outline(tokens) if heading.level <= 3]
        return load("page.html").render(
            say=script.words.say,
            script=script,
            title=title,
            subtitle=to_html([script.titles[1]], letters),
            contents=contents,
            body=to_html(tokens, letters),
            look=self._look,
            colours={name: self._look.colours(name) for name in self._themes},
        )
