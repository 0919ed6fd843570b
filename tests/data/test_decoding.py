import pytest

from perceptron_viz.data.load import load_like
from perceptron_viz.scripts import load_script
from perceptron_viz.story.settings import Settings
from support.awkward import as_csv
from support.tables import FILES, load_data, load_file


def table(header):
    return as_csv(((k + 0.5, 2 * k + 0.25, k % 2) for k in range(30)), header)


def test_western_accents(capsys):
    dataset = load_data(FILES / "windows-1252.csv")
    assert (dataset.columns, dataset.classes) == (("año", "temp °C"), ("niña", "niño"))
    assert "espèce" in (said := capsys.readouterr().err)
    assert "read as Windows-1252 (--encoding" in said


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("año,edad,clase", "cp1252"),
        ("Größe,Länge,Art", "cp1252"),
        ("durée,âge,réussi", "cp1252"),
        ("длина,масса,вид", "cp1251"),
        ("長さ,重さ,種類", "cp932"),
        ("長さ,重さ,種類", "utf-16"),
        ("año,edad,clase", "utf-16-le"),
        ("año,edad,clase", "utf-32"),
    ],
)
def test_a_header_is_evidence_enough(tmp_path, header, encoding):
    dataset = load_file(tmp_path, table(header).encode(encoding))
    assert dataset.columns == tuple(header.split(",")[:2])


@pytest.mark.parametrize(("saved", "named"), [("cp1250", "Windows-1250"), ("utf-8-sig", "utf-8")])
def test_a_named_encoding_also_serves_the_test_file(tmp_path, saved, named):
    dataset = load_file(tmp_path, table("długość,ciężar,płeć").encode(saved), encoding=named)
    assert dataset.columns == ("długość", "ciężar")
    assert len(load_like(dataset, tmp_path / "data.csv").X) == 30


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-8", "is not in the encoding utf-8"), ("klingon", "no encoding"), ("hex", "no encoding")],
)
def test_a_wrong_encoding_is_refused(cli, encoding, cause):
    flags = ("--data", FILES / "windows-1252.csv", "--encoding", encoding)
    assert cause in cli("fit", *flags).refusal()


OWN_SCENE = '''
from perceptron_viz.kit import Beat, Params, Storyboard, option

class CodeParams(Params):
    encoding: str = option("binary", "How classes are coded.")

class Code(Storyboard):
    """Says its encoding."""

    params: CodeParams
    default_data = "gap"

    def build(self):
        return [Beat("say", 1.0, f"{self.params.encoding} {len(self.data.X)}")]

    def pose(self, now):
        pass
'''


def test_a_scenes_own_encoding_parameter_keeps_the_flag(cli, tmp_path):
    (tmp_path / "code.py").write_text(OWN_SCENE)
    scene, data = f"{tmp_path / 'code.py'}:Code", FILES / "windows-1252.csv"
    assert "onehot 30" in cli("list", scene, "--data", data, "--encoding", "onehot").out
    settings = Settings.parse(scene, {"data": data, "encoding": "onehot"}).changed(size="320x180")
    assert (settings.params.encoding, settings.data.encoding) == ("onehot", None)

    blocks = "```scene\ncode.py:Code\n```\n\n```scene\ncode.py:Code --encoding onehot\n```\n"
    (tmp_path / "talk.md").write_text(f"---\ndata: {data}\nencoding: cp1252\n---\n\n{blocks}")
    script = load_script(tmp_path / "talk.md", {}, allow_code=True)
    assert [block.settings.params.encoding for block in script.blocks] == ["binary", "onehot"]
