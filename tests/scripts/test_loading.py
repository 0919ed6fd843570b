import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz import InputError
from perceptron_viz.scripts import load_script
from perceptron_viz.scripts.marks import marks_of
from support.scripts import BIRDS, block, prose

SWEEP = block("sweep")


def paragraph_marks(script):
    return [marks_of(token) for token in script.tokens if token.type == "paragraph_open"]


def test_a_block_is_what_would_follow_render(load):
    script = load(
        "# Title\n\n"
        + block("# why\nsweep --vector -1,2 \\\n  --follow\n  --from turn --to 'apart'")
    )
    (found,) = script.blocks
    assert (script.title, found.line, list(found.captions)) == ("Title", 3, ["turn", "apart"])
    assert (found.settings.params.vector, found.settings.params.follow) == ((-1, 2), True)
    assert found.settings.picture.pixels == (320, 180)


@pytest.mark.parametrize(
    ("front", "flags", "options"),
    [
        ("encoding: cp1250\n", "", {}),
        ("", "--encoding cp1250", {}),
        ("", "", {"encoding": "cp1250"}),
    ],
)
def test_a_script_names_its_datas_encoding(tmp_path, front, flags, options):
    (tmp_path / "birds.csv").write_text(BIRDS.replace("mass", "ciężar"), "cp1250")
    text = f"---\ndata: birds.csv\nlabel: kind\n{front}---\n\n" + block(f"sweep {flags}")
    (tmp_path / "talk.md").write_text(text)
    script = load_script(tmp_path / "talk.md", options)
    assert script.blocks[0].settings.dataset().features == ("ciężar", "span")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_saved_on_windows_reads_the_same(load, encoding):
    text = "---\ntitle: Café\n---\n\n" + block("sweep \\\n--follow") + "<!-- beat: apart -->\n"
    script = load((text + "It’s naïve, but it’s fine.\n").replace("\n", "\r\n"), encoding)
    assert (script.title, prose(script)) == ("Café", ["It’s naïve, but it’s fine."])
    assert script.blocks[0].settings.params.follow
    assert paragraph_marks(script)[0].beat == "apart"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("data —positive “arctic tern”", "arctic tern"),
        ("data –positive=‘arctic tern’", "arctic tern"),
        ("./run render data --positive 'arctic tern'", "arctic tern"),
        ("perceptron-viz render data --positive ‘Ross’s gull’", "Ross’s gull"),
        ("data --positive 'the “odd” —one'", "the “odd” —one"),
    ],
)
def test_a_block_may_come_from_a_word_processor_or_a_shell(load, tmp_path, typed, name):
    table = BIRDS.replace("tern", name)
    (tmp_path / "named.csv").write_text(table, encoding="utf-8")
    (found,) = load(block(f"{typed} --data named.csv")).blocks
    assert found.settings.data.positive == name


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ('Lecture 1: "naïve" birds', 'Lecture 1: "naïve" birds'),
        ("Lecture #1", "Lecture #1"),
        ("'A: B'", "A: B"),
        ("A # a comment", "A"),
    ],
)
def test_a_title_needs_no_quotes(load, typed, title):
    assert load(f"---\r\ntitle: {typed}\r\n---\r\nA.").title == title


def test_data_flags_are_layered(load, tmp_path):
    front = "---\ndata: birds.csv\nfeatures: [span, mass]\nlabel: ringed\npositive: no\n---\n"
    blocks = ["data", "data --label kind", "data --data other.csv", "data --data ./birds.csv"]
    text = front + "".join(map(block, blocks))
    plain, relabelled, other, same = (each.settings.data for each in load(text, scale="raw").blocks)
    assert plain.data == str(tmp_path / "birds.csv")
    assert (plain.features, plain.positive, plain.scale) == (("span", "mass"), "no", "raw")
    assert (relabelled.features, relabelled.positive) == (("span", "mass"), None)
    assert (other.features, other.label, other.positive) == (None, None, None)
    assert same.label == "ringed"

    replaced = load(front + block("data") + block("data --data or"), data="xor").blocks
    assert [each.settings.data.data for each in replaced] == ["xor", "or"]
    assert replaced[0].settings.data.features is None
    assert load(front + block("data"), negative="no").blocks[0].settings.data.positive is None


def test_own_scenes_need_the_flag_and_find_their_files(load, tmp_path):
    (tmp_path / "own.py").write_text(
        "from pathlib import Path\n"
        "from perceptron_viz.kit import Beat, Params, Storyboard\n"
        "Path(__file__).with_name('ran').touch()\n"
        "class OwnParams(Params):\n    notes: Path | None = None\n"
        "class Own(Storyboard):\n    params: OwnParams\n    default_data = None\n"
        "    def build(self):\n        return [Beat('only', 1, '')]\n"
    )
    text = "---\ndata: xor\n---\n" + block("own.py:Own --notes birds.csv")
    with pytest.raises(InputError, match=r"line 4: .*--allow-code"):
        load(text)
    assert not (tmp_path / "ran").exists()
    settings = load(text, allow_code=True).blocks[0].settings
    assert (settings.params.notes, settings.data.data) == (tmp_path / "birds.csv", None)


@pytest.mark.parametrize(
    "marked",
    [
        "<!-- beat: apart -->\nTwo *words*.",
        "<!--beat:apart-->\n\nTwo *words*.",
        "<!-- Beat: apart --> Two *words*.",
        "Two *words*. <!-- beat: apart -->",
        "Two *words*.\n<!-- beat: apart -->",
        "<!-- a note -->\n<!-- beat: apart --> <!-- pause: 2 s -->\nTwo *words*.",
        "<!-- beat: apart -->\n<!-- a note\n\nwith a gap -->\nTwo *words*.",
    ],
)
def test_a_mark_finds_its_paragraph_and_leaves_it_clean(load, marked):
    script = load(f"{SWEEP}Before.\n\n{marked}\n\nAfter.\n")
    assert prose(script) == ["Before.", "Two words.", "After."]
    assert [marks.beat for marks in paragraph_marks(script)] == [None, "apart", None]


def test_html_money_and_code_stay_text(load):
    script = load("<script>go()</script>\n\nFrom $5 to $10, `<!-- beat: no -->` and $x$.\n")
    assert prose(script)[0] == "<script>go()</script>"
    kinds = [token.type for token in script.tokens[4].children]
    assert kinds == ["text", "code_inline", "text", "math_inline", "text"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n" + block("swep"), 2, "Did you mean sweep"),
        (block("sweep --folow"), 1, "Did you mean --follow"),
        (block("sweep --theme light"), 1, "command line"),
        (block("sweep -o a.mp4"), 1, "command line"),
        (block("sweep\npca"), 1, "one scene"),
        (block("sweep --vector 'pca"), 1, "quote"),
        (block(""), 1, "empty"),
        ("```scene\nsweep\n\nProse.\n", 1, "not closed"),
        (block("sweep --from nowhere"), 1, "no beat 'nowhere'"),
        (block("sweep --at 99"), 1, "--at"),
        (SWEEP + block("sweep --data gone.csv"), 5, "no file"),
        (block("sweep --data birds.csv --features mass,wings"), 1, "wings"),
        ("---\ndata: birds.csv\nfeatures: wings\n---\n" + SWEEP, 5, "wings.*front matter"),
        ("```scheme\n1\n```\n\n```sceen\nsweep\n```\n", 5, "Write ```scene"),
        ("```Scene\nsweep\n```\n", 1, "Write ```scene"),
        (SWEEP + "`<!— code —>`\n\n<!— beat: apart —>\nA.", 7, "long dash"),
        (block("sweep --data -"), 1, "standard input"),
        (SWEEP + "Words\nand <!-- beat: aprat -->.", 6, "Did you mean apart"),
        (SWEEP + "<!-- beat: mixed -->\nA.\n\n<!-- beat: turn -->\nB.", 8, "plays before"),
        (block("learn --data or") + "<!-- beat: test-9 -->\nA.", 5, "depend on the data"),
        (block("sweep --to apart") + "<!-- beat: round -->\nA.", 5, "leaves out"),
        (SWEEP + "# Next\n\n<!-- beat: turn -->\nA.", 7, "no scene"),
        (SWEEP + "<!-- beat: turn -->\n$$x$$\n", 5, "on a paragraph"),
        (SWEEP + "<!-- baet: turn -->\nA.", 5, "beat: NAME"),
        (SWEEP + "<!-- beat turn -->\nA.", 5, "beat: NAME"),
        ("<!-- say: a -->\n<!-- say: b -->\nA.", 2, "second"),
        ("A.\n\n<!-- pause: 1 -->\n", 3, "no paragraph"),
        ("<!-- pause: 900 -->\nA.", 1, "60 seconds"),
        ("<!-- audio: gone.wav -->\nA.", 1, "no file"),
        ("<!-- lead-in -->\nA.\n\n# Next\n\n" + SWEEP, 1, "No scene block follows"),
        ("A.\n\n<!-- never closed\n\nB.", 3, "never ends"),
        ("A\nB $\\gama$.", 2, "gama"),
        ("A.\n\n$$\n\\frac{1}{\n$$\n", 3, "braces"),
        ("A.\n\n![](gone.png)", 3, "no file"),
        ("![](https://example.org/a.png)", 1, "Nothing is downloaded"),
        ("---\ntitle: A\nfeature: a\n---\nA.", 3, "Did you mean features"),
        ("---\ntitle: B\nlabel: A: B\n---\nA.", 3, "quotes"),
        ("---\ndata: gone.csv\n---\nA.", 2, "no file"),
        ("---\nscale: big\n---\nA.", 2, "--scale big"),
        ("title: A\ndata: xor\n---\nA.", 1, "line of ---"),
        ("---\ntitle: A\ndata: xor\n\nA.", 2, "line of ---"),
        ("—\ntitle: A\n—\nA.", 2, "line of ---"),
        ("\n\n---\ntitle: A\nfeature: a\n---\nA.", 5, "Did you mean features"),
        ("---\nvoice: anna\n---\nA.", 2, "--voice on the command line"),
        ("---\nversion: 3\n---\nA.", 2, "version 1 or 2"),
    ],
)
def test_an_error_names_its_line(load, text, line, cause):
    with pytest.raises(InputError, match=rf"talk\.md, line {line}: .*{cause}"):
        load(text)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_blank_lines_may_stand_above_the_front_matter(load, newline):
    script = load(f"\n \n---\ntitle: A\ndata: xor\n---\n{SWEEP}".replace("\n", newline))
    assert (script.title, script.blocks[0].settings.data.data) == ("A", "xor")
    assert script.blocks[0].line == 7


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ("The score $v \\cdot x is big.", "\\cdot is outside maths"),
        ("\\begin{aligned} x \\end{aligned}", "\\begin is outside maths"),
        ("As shown.[^1]", "no footnotes"),
        ("##Birds", "space after the #"),
        ("'''scene\nsweep\n'''", "backticks"),
        ("```\nsweep --follow\n```", "To play sweep"),
    ],
)
def test_a_likely_slip_gets_one_notice_with_its_line(load, capsys, slip, told):
    load(f"Fine: $a \\cdot b$, `\\cdot`, C:\\data\\birds and\n\n{slip}\n\n#1 is fine.\n\n{slip}\n")
    (said,) = capsys.readouterr().err.splitlines()
    assert "talk.md, line 3: " in said and told in said


def test_a_file_that_is_no_script_is_refused(load, tmp_path):
    with pytest.raises(InputError, match="empty"):
        load("\n")
    with pytest.raises(InputError, match="larger"):
        load("word " * 300_000)
    with pytest.raises(InputError, match="no script 'lesson'"):
        load_script("lesson", {})
    with pytest.raises(InputError, match="folder"):
        load_script(tmp_path, {})
    with pytest.raises(InputError, match="--data"):
        load_script(tmp_path / "birds.csv", {})


FRAGMENTS = [
    "<!--",
    "-->",
    "say:",
    "pause: 1",
    "\n",
    "\n\n",
    "$",
    "$$",
    "x",
    "- ",
    "> ",
    "# ",
    "---",
]


@given(st.lists(st.sampled_from([*FRAGMENTS, "{", "|", "`", " "]), max_size=25))
def test_any_text_is_read_or_refused_cleanly(tmp_path_factory, fragments):
    path = tmp_path_factory.mktemp("script") / "talk.md"
    path.write_text("".join(fragments))
    try:
        tokens = load_script(path, {}).tokens
    except InputError as error:
        assert "talk.md" in str(error)
    else:
        parts = [part for token in tokens for part in (token, *(token.children or ()))]
        assert not {"comment", "html_block", "html_inline"} & {part.type for part in parts}
