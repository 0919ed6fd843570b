"""Scripts that were written for the release."""

import html
import re
from pathlib import Path

import pytest

from promises import surfaces
from promises.releases import out_of_order, recorded
from support.lectures import read_chapters, read_cues

pytestmark = pytest.mark.usefixtures("user_files")
TINY = ("--size", "128x72", "-j", 1)
# Front matter, fenced blocks, marks, maths, images, tables, headings and the targets of links.
NOT_PROSE = (
    r"(?ms)\A---.*?^---|^```.*?^```|<!--.*?-->|\$\$.*?\$\$|(?<!\\)\$.*?\$|^[!|#].*?$|\]\(.*?\)"
)


def letters(text):
    return re.sub("[^A-Za-z]", "", text)


def missing_prose(source, text):
    pieces = re.split(rf"{NOT_PROSE}|\n\n", source)
    found = letters(text)
    return [piece for piece in pieces if letters(piece) not in found]


def test_a_lecture_plans_every_chapter_block_and_card(release, cli):
    for script, old in recorded(release, "outlines").items():
        assert out_of_order(old, surfaces.outline(cli, script)) == [], script


def test_beat_marks_are_read_and_not_passed_over(cli):
    # So the plans above, which were not refused, found every beat that is marked.
    script = Path("marks.md")
    script.write_text(script.read_text().replace("beat: drops", "beat: nowhere"))
    assert "nowhere" in cli("lecture", script, "--dry-run", "-j", 1).refusal()


def test_an_article_has_every_paragraph_and_block(release, cli):
    for script in recorded(release, "outlines"):
        stills = ("--format", "png", "--theme", "dark")
        page = Path(surfaces.printed(cli, "article", script, *TINY, *stills).strip())
        source, markup = Path(script).read_text("utf-8"), page.read_text("utf-8")
        assert missing_prose(source, html.unescape(re.sub("<[^>]*>", "", markup))) == []
        assert markup.count("<figure") >= source.count("```scene")


@pytest.mark.slow
def test_a_lecture_has_every_paragraph_and_chapter(release, cli):
    for script, old in recorded(release, "outlines").items():
        surfaces.printed(cli, "lecture", script, *TINY, "--fps", 1, "-o", "talk.mp4")
        source = re.sub(r"<!-- article-only -->\n(.+\n)+", "", Path(script).read_text("utf-8"))
        assert missing_prose(source, " ".join(text for *_, text in read_cues("talk.vtt"))) == []
        titles = [row.partition(". ")[2] for row in old if row[0].isdigit()]
        assert [title for _, title in read_chapters("talk.mp4")] == titles
