"""Every scene looks as it did when its pictures were last accepted."""

from pathlib import Path

import pytest

from perceptron_viz.story.catalogue import SCENE_NAMES
from support.references import ACCEPT, References
from support.sheets import draw_sheet

HERE = Path(__file__).parent
REFERENCES = References(HERE / "references", HERE.parents[1] / "renders" / "differences")


@pytest.mark.parametrize("name", SCENE_NAMES, ids="scene_{}".format)
def test_it_looks_like_its_reference(name, pytestconfig):
    sheet = draw_sheet(name)
    if pytestconfig.getoption("accept_pictures"):
        REFERENCES.accept(name, sheet)
    elif complaint := REFERENCES.complaint(name, sheet):
        pytest.fail(complaint, pytrace=False)


def test_no_reference_is_left_over(pytestconfig):
    if pytestconfig.getoption("accept_pictures"):
        for file in REFERENCES.strays(SCENE_NAMES):
            file.unlink()
    assert not REFERENCES.strays(SCENE_NAMES), f"These have no scene. To remove them, run: {ACCEPT}"
