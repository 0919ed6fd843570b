import json

import pytest

from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.store import Cache
from perceptron_viz.output.inputs import Inputs
from perceptron_viz.publish.embed.folder import Folder
from perceptron_viz.publish.ledger import LEDGER
from support.pages import contents


def write(path, build="one", **files):
    with Cache.open() as cache:
        Folder(path, build, Inputs()).write(
            {name: text.encode for name, text in files.items()}, cache
        )


def texts(path):
    return {name: data.decode() for name, data in contents(path).items() if name != LEDGER}


def test_a_build_replaces_and_removes_only_what_it_wrote_and_nobody_changed(tmp_path):
    (tmp_path / "mine").write_text("mine")
    write(tmp_path, "two", theirs="theirs")
    write(tmp_path, page="old", stale="old", edited="old")
    (tmp_path / "edited").write_text("edited")
    write(tmp_path, page="new")
    after = {"mine": "mine", "theirs": "theirs", "edited": "edited", "page": "new"}
    assert texts(tmp_path) == after
    for name in ("mine", "theirs", "edited"):
        with pytest.raises(InputError, match=name):
            write(tmp_path, page="newer", **{name: "new"})
    assert texts(tmp_path) == after


def test_a_file_that_was_deleted_comes_back(tmp_path):
    write(tmp_path, page="same")
    (tmp_path / "page").unlink()
    write(tmp_path, page="same")
    assert texts(tmp_path) == {"page": "same"}


def test_an_interrupted_build_is_cleared_up_by_the_next(tmp_path):
    write(tmp_path, first="old", last="old")
    reads = iter([b"new"])
    files = {"first": "new".encode, "added": "new".encode, "last": lambda: next(reads)}
    with pytest.raises(StopIteration), Cache.open() as cache:
        Folder(tmp_path, "one", Inputs()).write(files, cache)
    assert texts(tmp_path) == {"first": "new", "added": "new", "last": "old"}
    write(tmp_path, first="newer", last="newer")
    assert texts(tmp_path) == {"first": "newer", "last": "newer"}


def test_a_ledger_reaches_nothing_outside_its_folder_and_a_broken_one_stops_the_build(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    outside.write_text("text")
    write(site, page="text")
    ledger = json.loads((site / LEDGER).read_text())
    files = ledger["builds"]["one"]
    files["../outside"] = files[str(outside)] = files["page"]
    (site / LEDGER).write_text(json.dumps(ledger))
    write(site, page="new")
    assert outside.exists()
    (site / LEDGER).write_text("{")
    with pytest.raises(InputError, match="Cannot read"):
        write(site, page="newer")
