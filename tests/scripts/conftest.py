import pytest

from perceptron_viz.scripts import load_script
from support.scripts import BIRDS


@pytest.fixture
def load(tmp_path):
    (tmp_path / "birds.csv").write_text(BIRDS)
    (tmp_path / "other.csv").write_text("a,b,c\n1,2,x\n2,1,y\n0,3,x\n")

    def call(text, encoding="utf-8", allow_code=False, **options):
        (tmp_path / "talk.md").write_bytes(text.encode(encoding))
        return load_script(tmp_path / "talk.md", {"size": "320x180", **options}, allow_code)

    return call
