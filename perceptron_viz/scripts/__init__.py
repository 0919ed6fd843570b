"""Scripts: Markdown files that are both an article and a lecture. docs/scripts.md is the format."""

from perceptron_viz.scripts.blocks import SceneBlock
from perceptron_viz.scripts.script import Script, load_script
from perceptron_viz.scripts.source import find_script, shipped_scripts

__all__ = ["SceneBlock", "Script", "find_script", "load_script", "shipped_scripts"]
