"""Scripts, links and --at name beats. Others may come between them, and lengths may change."""

from promises import surfaces
from promises.releases import out_of_order, recorded


def test_every_scene_keeps_its_beats_in_order(release, cli):
    for line, old in recorded(release, "beats").items():
        new = surfaces.beat_names(surfaces.printed_json(cli, "list", *line.split()))
        assert out_of_order(old, new) == [], line
