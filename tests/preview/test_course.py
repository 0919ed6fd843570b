"""A course in the preview."""

import io
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from perceptron_viz.output.stills import image_at
from perceptron_viz.preview.frames import FrameDrawer
from perceptron_viz.preview.protocol import FrameRequest
from perceptron_viz.scripts import load_script
from perceptron_viz.story.opening import open_scene
from support.courses import OWN_NAMES, own_scene, write_course, write_logo
from support.preview import SMALL, Preview, pixels_of, save_by_rename

SIZE = {"size": "320x180"}


@pytest.fixture
def start(cli, monkeypatch):
    """Runs the command as far as serving, and returns its library and a way to draw."""
    served = []
    monkeypatch.setattr("perceptron_viz.preview.server.serve", lambda *given: served.extend(given))

    def started(*words):
        assert (result := cli("preview", *words, "--port", 0)).status == 0, result.err
        library = served[-3]
        drawer, first = FrameDrawer(library), library.contents()["start"]

        def draw(**options):
            options = SIZE | first["options"] | options
            return drawer.frame(FrameRequest(scene=first["scene"], options=options))

        return library, draw

    return started


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("--course c.toml threshold", {"rule": "agreement", "theme": "dark", "symbol": "v"}),
        ("threshold --course textbook --labels -1,1", {"language": "es", "no_bias": "true"}),
    ],
)
def test_what_is_copied_gives_the_same_picture(start, cli, words, options):
    write_course(Path())
    facts, image = start(*words.split())[1](format="png", **options)
    shown, copied = pixels_of(io.BytesIO(image)), facts["snippets"]
    assert "assets" not in copied["command"] + copied["python"]
    still = Path(cli(*shlex.split(copied["command"])[1:]).out.strip())
    assert (pixels_of(still) == shown).all()
    still.unlink()
    exec(copied["python"], {})
    assert (pixels_of(still) == shown).all()
    Path("a.md").write_text(copied["block"])
    whole = {name: options.get(name) for name in ("theme", "symbol", "language")}
    course = words.partition("--course ")[2].split()[0]
    (block,) = load_script("a.md", SIZE | whole | {"course": course}).blocks
    drawn = image_at(open_scene(block.settings), block.still)
    assert drawn.convert("RGB").tobytes() == shown.tobytes()


def test_the_readout_has_the_courses_letters_and_ties(start):
    draw = start("threshold", "--course", "theta", "--data", "and", "--rule", "error")[1]
    for ties, right in (("positive", "4 of 4"), ("negative", "3 of 4")):
        rows = dict(draw(vector="1,1", bias="-2", ties=ties).facts["line"]["rows"])
        assert (rows["θ"], rows["θ₀"], rows["right"]) == ("(1, 1)", "−2", right)


def test_a_run_with_no_bias_has_no_boundary_to_drag(start):
    line = start("learn", "--no-bias", "--start", "1,1", "--max-passes", 3)[1]().facts["line"]
    assert [knob["sets"] for knob in line["map"]["knobs"]] == [{"start": "{},0"}]


@pytest.mark.parametrize(
    "text", ['look.logo = "{}/logo.png"', 'look.font = "{}/own.otf"', 'catalogue = "{}/words"']
)
def test_an_uploaded_course_names_no_file(start, tmp_path, text):
    write_course(tmp_path)
    library, draw = start("data")
    for folder in (tmp_path, tmp_path / "missing"):
        handle = library.files.keep("c.toml", text.format(folder.as_posix()).encode())
        error = draw(course=handle).facts["error"]
        assert error["option"] == "course" and "cannot name other files" in error["message"]
    assert "error" not in draw(course=library.files.keep("c.toml", b'language = "es"')).facts


def test_a_page_reaches_neither_another_course_nor_a_courses_files(start):
    write_course(Path())
    Path("other.toml").touch()
    Path("theta").write_text('notation.vector = "q"')
    draw = start("threshold", "--course", "c.toml")[1]
    for asked in (
        {"course": "other.toml"},
        {"course": "file:other.toml"},
        {"data": "file:logo.png"},
    ):
        assert "This preview has no file" in draw(**asked).facts["error"]["message"]
    assert draw(course="theta").facts["line"]["rows"][0][0] == "θ"


def test_a_scripts_course_is_watched_with_its_files(start):
    write_course(Path())
    Path("a.md").write_text("---\ncourse: c.toml\n---\n\n```scene\ndata\n```\n")
    draw = start("a.md", "--ties", "negative")[1]
    images = [draw().image]
    write_logo(Path(), "blue")
    images.append(draw().image)
    Path("words/common.ftl").write_text("numbered-class = Art { $name }\n")
    images.append(draw().image)
    Path("words/common.ftl").write_text("numbered-class = Sorte { $name }\n")
    assert len({*images, draw().image, b""}) == 5


@pytest.mark.parametrize("name", OWN_NAMES)
def test_a_scene_keeps_a_name_of_its_own(start, name):
    scene, flag = own_scene(Path(), name), "--" + name.replace("_", "-")
    library, draw = start(scene, flag, "mine")
    facts = draw().facts
    assert facts["caption"] == "mine" and draw(**{name: "false"}).facts["caption"] == "false"
    assert name not in [control["name"] for control in facts["form"]["course"]]
    assert facts["snippets"]["block"] == f"```scene\n{scene} {flag} mine\n```"
    assert library.contents()["ownNames"] == {scene: [name]}


def test_a_scene_keeps_its_switches_too(start):
    scene, file = own_scene(Path(), "rule"), Path("own_rule.py")
    fields = "    labels: bool = False\n    bias: bool = True\n    rule:"
    file.write_text(file.read_text().replace("    rule:", fields))
    facts = start(scene, "--labels", "--no-bias", "--course", "textbook")[1]().facts
    assert facts["snippets"]["block"] == f"```scene\n{scene} --labels --no-bias\n```"
    assert "--course textbook" in facts["snippets"]["command"]
    assert "no_bias" not in [control["name"] for control in facts["form"]["course"]]


@pytest.mark.slow
def test_the_page_shows_and_changes_the_course(visit, tmp_path):
    course = write_course(tmp_path)
    with Preview(tmp_path, "--course", "c.toml") as server:
        tab = visit(f"#1/threshold?{SMALL}&course=file:c.toml", server)
        page = tab.page

        def pressed(within):
            return page.locator(f"{within} [aria-pressed=true]").all_text_contents()

        assert pressed("#look") == ["Light"]
        assert pressed("#course-controls") == ["error", "0,1", "positive"]
        assert page.get_attribute("html", "data-theme") == "light" and "θ₀" in tab.readout
        page.click("#look >> text=Dark")
        assert tuple(tab.settled().pixels[-1, 0]) == (13, 17, 22) and pressed("#look") == ["Dark"]
        page.click("#look >> text=Light")
        assert tuple(tab.settled().pixels[-1, 0]) == (251, 250, 247)
        page.click("#option-rule >> text=agreement")
        tab.settled().type_in("language", "es").type_in("symbol", "w")
        assert pressed("#course-controls") == ["agreement", "-1,1", "positive"]
        assert "--language es --symbol w --rule agreement" in tab.text("#command")

        save_by_rename(course, 'notation.bias = "c"')
        expect(page.locator("#readout dt.bias")).to_have_text("c", timeout=60_000)
        assert pressed("#look") == ["Dark"]
        assert "θ₀" in tab.choose("#option-course", "theta").readout
        page.click("#shelves a:has(b:text-is('bias'))")
        expect(page.locator("#command")).to_contain_text("render bias")
        assert (tab.options["course"], tab.options["rule"]) == ("theta", "agreement")
        assert tab.drop("mine.toml", 'notation.bias = "d"').options["course"].startswith("upload:")
        assert "d" in tab.readout


@pytest.mark.slow
def test_a_block_keeps_its_rule_from_the_one_before(visit, tmp_path):
    (tmp_path / "a.md").write_text("```scene\ndata --rule error\n```\n\n```scene\nbias\n```\n")
    with Preview(tmp_path, "a.md") as server:
        tab = visit("", server).type_in("language", "es")
        tab.page.click("#shelves a:has(b:text-is('2. bias'))")
        expect(tab.page.locator("#command")).to_contain_text("render bias")
        assert tab.options == {"language": "es"}
