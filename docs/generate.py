"""Rebuilds what the docs take from the code: the gallery, its pictures, and the list of commands.

.venv/bin/python -m docs.generate [--pages-only]
"""

import tempfile
from pathlib import Path

import click
from PIL import Image

import perceptron_viz
from docs.screenshot import write_screenshot
from perceptron_viz.cli.main import COMMANDS, PROGRAM, program
from perceptron_viz.story.catalogue import PARTS
from perceptron_viz.story.reference import describe_scene

DOCS = Path(__file__).parent
PICTURES = DOCS.parent / "renders" / "gallery"
_NOTE = "<!-- Written by: python -m docs.generate -->"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def gallery_page() -> str:
    lines = [
        *(_NOTE, "# Gallery", ""),
        "Every scene, on its default data. Each also takes the data, picture and time flags of",
        "[`render`](commands.md#render). `./run list SCENE` prints its beats with their captions.",
    ]
    for title, names in PARTS.items():
        lines += ["", f"## {title}"]
        for name in names:
            lines += _entry(name)
    return "\n".join(lines) + "\n"


def _entry(name: str) -> list[str]:
    facts = describe_scene(name)
    data = f" on `{facts['data']}`" if facts["data"] else ""
    beats = ", ".join(f"`{beat['name']}`" for beat in facts["beats"])
    lines = [
        *("", f"### {name}", "", facts["purpose"], ""),
        *(f"![The scene {name}](../renders/gallery/{name}.webp)", ""),
        *(f"    ./run render {name}", ""),
        f"{'A loop of ' * facts['loops']}{facts['seconds']:.0f} s{data}. Beats: {beats}.",
    ]
    if facts["flags"]:
        lines += ["", "| Flag | What |", "|---|---|"]
    for flag in facts["flags"]:
        typed = f"{flag['flag']} {flag['value'] or ''}".strip()
        default = f" [default: {flag['default']}]" if flag["default"] else ""
        lines.append(_row(f"`{typed}`", flag["help"] + default))
    return lines


def commands_page() -> str:
    lines = [
        *(_NOTE, "# Commands", ""),
        "The paths written go to standard output. Progress and notices go to standard error.",
        "Bad input exits with 2, and one line gives the cause.",
    ]
    root = click.Context(program, info_name=PROGRAM, terminal_width=100, **program.context_settings)
    for name in COMMANDS:
        command = program.get_command(root, name)
        assert command is not None
        text = command.get_help(click.Context(command, root, name))
        lines += ["", f"## {name}", "", "```text", text, "```"]
    return "\n".join(lines) + "\n"


PAGES = {"gallery.md": gallery_page, "commands.md": commands_page}


def draw_pictures() -> None:
    # The gallery may weigh 5 MB, and the GIF takes most of that.
    with tempfile.TemporaryDirectory() as folder:
        perceptron_viz.render_all(output=folder, format="png", size="960x540")
        for still in Path(folder).glob("*.png"):
            with Image.open(still) as image:
                image.save(PICTURES / f"{still.stem}.webp", quality=90)
    perceptron_viz.render("sweep", output=PICTURES / "sweep.gif", size="640x360", fps=14)


@click.command()
@click.option("--pages-only", is_flag=True, help="Keep the pictures, which weigh on git.")
def main(pages_only: bool) -> None:
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
    if not pages_only:
        PICTURES.mkdir(parents=True, exist_ok=True)
        draw_pictures()
        write_screenshot()


if __name__ == "__main__":
    main()
