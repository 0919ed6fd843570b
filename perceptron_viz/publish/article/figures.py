"""What stands on the page for each `scene` block."""

from collections.abc import Mapping, Sequence
from functools import partial

from pydantic import BaseModel

from perceptron_viz.output.target import STILLS
from perceptron_viz.publish.embed.bundles import Bundle, Recipe, plan
from perceptron_viz.publish.embed.folder import Content
from perceptron_viz.scripts import SceneBlock
from perceptron_viz.story.catalogue import find_scene


class Figure(BaseModel):
    scene: str
    kinds: tuple[str, ...]
    keys: dict[str, str]
    """The cache key of each theme's bundle."""

    def file(self, theme: str, kind: str) -> str:
        """A new picture gets a new name, so that no browser shows an old one."""
        return f"media/{self.scene}-{theme}-{self.keys[theme][:10]}.{kind}"

    @property
    def moves(self) -> bool:
        return self.kinds[0] not in STILLS

    def names(self) -> dict[str, tuple[str, str]]:
        """Its files, each with its bundle's key and its kind."""
        kinds = (*self.kinds, "vtt") if self.moves else self.kinds
        return {
            self.file(theme, kind): (key, kind)
            for theme, key in self.keys.items()
            for kind in kinds
        }

    def contents(self, bundles: Mapping[str, Bundle]) -> dict[str, Content]:
        files = self.names().items()
        return {name: partial(bundles[key].read, kind) for name, (key, kind) in files}


def plan_figure(block: SceneBlock, themes: Sequence[str]) -> tuple[Figure, list[Recipe]]:
    # The page sets the captions as text, which stays readable however small the clip is shown.
    settings = block.settings.changed(captions=False)
    if settings.time.at is not None and settings.picture.format not in STILLS:
        settings = settings.changed(format="png")
    recipes = {theme: plan(settings.changed(theme=theme), block.playback) for theme in themes}
    figure = Figure(
        scene=find_scene(settings.scene).scene_name(),
        kinds=recipes[themes[0]].kinds,
        keys={theme: recipe.key for theme, recipe in recipes.items()},
    )
    return figure, list(recipes.values())
