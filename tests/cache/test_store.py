import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.store import CAP_VARIABLE, Cache, cache_folder


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def writing(content):
    return lambda path: path.write_bytes(content)


def never(path):
    raise AssertionError("It was built again.")


def kept(keys):
    with Cache.open() as cache:
        return [key for key in keys if cache.find(key, ".bin")]


def test_an_entry_is_built_once(tmp_path):
    with Cache.open() as cache:
        assert cache.find("a", ".bin") is None
        path = cache.fetch("a", ".bin", writing(b"one"))
    with Cache.open() as cache:
        in_a_worker = pickle.loads(pickle.dumps(cache))
        assert in_a_worker.fetch("a", ".bin", never) == cache.find("a", ".bin") == path
        assert cache.find("a", ".txt") is None
    assert path.read_bytes() == b"one"
    assert path.is_relative_to(tmp_path / "cache" / "perceptron-viz")


@pytest.mark.parametrize("damage", [b"", b"on", b"owe", None])
def test_a_damaged_entry_is_rebuilt(damage):
    with Cache.open() as cache:
        path = cache.fetch("a", ".bin", writing(b"one"))
        path.unlink() if damage is None else path.write_bytes(damage)
        assert cache.find("a", ".bin") is None
        assert cache.fetch("a", ".bin", writing(b"one")).read_bytes() == b"one"


def test_a_failed_build_leaves_nothing():
    def fail(path):
        path.write_bytes(b"half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Cache.open() as cache:
        cache.fetch("a", ".bin", fail)
    assert cache.sizes() == {}


def test_builds_at_once_share_one_entry():
    together, built = threading.Barrier(4), []

    def build(path):
        built.append(path)
        for _ in range(200):
            with path.open("ab") as file:
                file.write(b"x")

    def use(_):
        with Cache.open() as cache:
            together.wait()
            return cache.fetch("a", ".bin", build).read_bytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(use, range(4))) == [b"x" * 200] * 4
    assert len(built) == 1


def test_the_cap_removes_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setenv(CAP_VARIABLE, "2")
    for key in "abac":
        with Cache.open() as cache:
            cache.fetch(key, ".bin", writing(bytes(900_000)))
    assert kept("abc") == ["a", "c"]


def test_what_a_running_build_needs_outlasts_the_cap_until_that_build_dies(monkeypatch):
    monkeypatch.setenv(CAP_VARIABLE, "0")
    code = (
        "from perceptron_viz.output.cache.store import Cache\n"
        "with Cache.open() as cache:\n"
        "    print(cache.fetch('a', '.bin', lambda path: path.write_text('one')), flush=True)\n"
        "    input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as build:
        assert build.stdout.readline().strip().endswith(b".bin")
        with Cache.open() as cache:
            cache.fetch("b", ".bin", writing(b"two"))
        assert kept("ab") == ["a"]
        build.kill()
    assert kept("") == kept("a") == []
    assert list((cache_folder() / "leases").iterdir()) == []


def test_a_cap_or_a_folder_that_cannot_be_used_is_named(monkeypatch, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with pytest.raises(InputError, match="XDG_CACHE_HOME"):
        kept("")
    monkeypatch.setenv(CAP_VARIABLE, "2 GB")
    with pytest.raises(InputError, match="whole number of megabytes"):
        kept("")
