import pytest

from promises.releases import RELEASES, copy_user_files


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def user_files(release, tmp_path, monkeypatch):
    """Puts them into the working folder."""
    copy_user_files(release, tmp_path)
    monkeypatch.chdir(tmp_path)
