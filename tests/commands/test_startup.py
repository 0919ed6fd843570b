import subprocess
import sys

RENDER = """
import sys
from perceptron_viz.cli.main import main
assert "numpy" not in sys.modules, "OpenBLAS reads its settings as it loads"
sys.argv[1:] = "render sweep --size 64x64 --duration 0.1 -o clip.mp4".split()
try:
    main()
except SystemExit as exit:
    assert exit.code == 0
print(*sys.modules)
import gc, IPython
assert gc.isenabled()
"""


def test_a_plain_render_imports_only_what_it_needs(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", RENDER], cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True
    )
    modules = set(done.stdout.split())
    assert "manim" in modules
    assert not modules & {
        *("IPython", "jinja2", "multiprocessing", "python_calamine", "scipy.optimize", "starlette"),
        *(f"perceptron_viz.{name}" for name in ("output.cache", "publish", "scripts")),
    }


def test_help_names_the_command_that_was_typed(cli, monkeypatch):
    monkeypatch.setenv("PERCEPTRON_VIZ_PROGRAM", "../clone/run")
    assert cli("fit", "--help").out.startswith("Usage: ../clone/run fit")
    monkeypatch.delenv("PERCEPTRON_VIZ_PROGRAM")
    assert cli("--help").out.startswith("Usage: perceptron-viz ")
