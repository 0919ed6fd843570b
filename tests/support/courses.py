"""Course files, and a scene whose parameter has the name of a course's flag."""

import shutil

from PIL import Image

from support.commands import ROOT

OWN_NAMES = ("language", "rule", "labels", "ties", "course", "no_bias")
_OWN = """
from perceptron_viz.kit import Beat, Params, Storyboard

class OwnParams(Params):
    {name}: str = "usual"

class Own(Storyboard):
    params: OwnParams
    default_data = None

    def build(self):
        return [Beat("only", 1, self.params.{name})]

    def pose(self, now):
        pass
"""
_COURSE = """
language = "de"
catalogue = "words"
[notation]
vector = "θ"
bias = "θ_0"
[learning]
rule = "error"
[look]
background = "#fbfaf7"
font = "own.otf"
logo = "logo.png"
colours.vector = "#5b2a86"
"""


def own_scene(folder, name):
    (folder / f"own_{name}.py").write_text(_OWN.format(name=name))
    return f"own_{name}.py:Own"


def write_course(folder):
    """One that names a file of every kind."""
    shutil.copy(ROOT / "assets/fonts/NotoSerifSCSubset-Medium.otf", folder / "own.otf")
    write_logo(folder, "red")
    (folder / "words").mkdir()
    (folder / "words/page.ftl").write_text("contents = Gliederung\n")
    (folder / "c.toml").write_text(_COURSE, "utf-8")
    return folder / "c.toml"


def write_logo(folder, colour):
    Image.new("RGB", (40, 40), colour).save(folder / "logo.png")
