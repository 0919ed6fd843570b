"""A course's own messages and catalogues."""

import json
from pathlib import Path

from support.scenes import opened, pose


def captions(cli, *flags):
    done = cli("list", "sweep", "--json", *flags)
    return {beat["name"]: beat for beat in json.loads(done.out)["beats"]}, done.err


def test_a_message_is_replaced_and_its_text_stays_text(cli):
    odd = r'{ turn } #text(red)[a] $x$ <b> "q" \\ *[b] {'
    Path("c.toml").write_text(
        f"[messages.sweep]\napart = 'unused'\nall-sorted = '{{ $right }} by {{-vector}} {odd}'\n"
        "gap.action = 'Closer.'"
    )
    usual, own = captions(cli)[0], captions(cli, "--course", "c.toml")[0]
    assert own["apart"]["caption"] == f"28 by v {odd}"
    assert own["apart"]["action"] == usual["apart"]["action"]
    assert (own["gap"]["action"], own["gap"]["caption"]) == ("Closer.", usual["gap"]["caption"])
    (mark,) = pose(opened("sweep", course="c.toml"), "apart").drawn("caption")
    assert mark.text == f"28 by 𝑣 {odd}"


def test_a_catalogue_brings_a_language_and_what_it_lacks_is_english(cli):
    Path("c.toml").write_text('language = "fr"\ncatalogue = "mots"')
    Path("mots").mkdir()
    text = "\ufeffall-sorted = À { $angle }, les { $rows } points sont triés.\r\n"
    Path("mots/sweep.ftl").write_bytes(text.encode())
    own, told = captions(cli, "--course", "c.toml")
    assert own["apart"]["caption"] == "À 54°, les 28 points sont triés."
    assert own["turn"] == captions(cli)[0]["turn"]
    assert told.count("\n") == 1 and "The words for 'fr' lack" in told
    assert captions(cli, "--course", "c.toml", "--language", "en") == captions(cli)


def test_a_copied_catalogue_is_whole(cli):
    assert cli("course", "--words", "en", "-o", "mots").out == "mots\n"
    Path("c.toml").write_text('language = "fr"\ncatalogue = "mots"')
    assert captions(cli, "--course", "c.toml")[1] == ""
    assert opened("sweep", course="c.toml").stage.words.numerals("12,000.5") == "12\u202f000,5"
    assert "already exists" in cli("course", "--words", "en", "-o", "mots").refusal()


def test_a_broken_catalogue_is_told_with_its_line(cli):
    Path("c.toml").write_text('catalogue = "mots"')
    Path("mots").mkdir()
    Path("mots/sweep.ftl").write_text("turn = Fine.\n\ngap: no sign\n")
    assert "sweep.ftl, line 3" in cli("list", "sweep", "--course", "c.toml").refusal()


def test_a_language_without_words_is_english_with_one_notice(cli):
    beats, told = captions(cli, "--language", "fr")
    assert beats == captions(cli)[0]
    assert told.count("\n") == 1 and "no words for the language 'fr'" in told
