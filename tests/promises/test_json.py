"""The keys of JSON output and of manifests, and the types of their values."""

import json
from pathlib import Path

from promises import surfaces
from promises.releases import recorded


def changed(old, value):
    """The paths that are gone, or that hold a type which a reader did not have to expect."""
    new = surfaces.json_types(value)
    return [
        path
        for path, kinds in old.items()
        if path not in new
        or not set(new[path]) <= {*kinds, *(["integer"] if "number" in kinds else [])}
    ]


def test_commands_keep_their_keys(release, cli):
    for line, old in recorded(release, "json").items():
        assert changed(old, surfaces.printed_json(cli, *line.split())) == [], line


def test_manifests_keep_their_keys(release, cli):
    for name, line in recorded(release, "embeds").items():
        surfaces.printed(cli, *line.split())
        old = recorded(release / "clips", name)
        new = json.loads(Path("clips", f"{name}.json").read_bytes())
        assert changed(surfaces.json_types(old), new) == [], name
        assert new["themes"] == old["themes"]
