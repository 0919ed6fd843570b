import gc

import pytest
from hypothesis import settings

from perceptron_viz.messages import forget_notices
from support.browser import browser, open_page, page  # noqa: F401  These are fixtures.
from support.commands import Result
from support.pseudo import maths_sources, pseudo_folder, pseudo_language  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--accept-pictures",
        action="store_true",
        help="rewrite the reference pictures that differ from what the scenes now draw",
    )


def pytest_collection_finish():
    # The libraries are imported by now, and need not be scanned for garbage again and again.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def fresh_notices():
    forget_notices()


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command line in this process, in an empty working folder."""
    from perceptron_viz.cli.main import run

    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return call
