import pytest

from hivewalk import times
from hivewalk.locations import fetched


def _load(source, *needs):
    if not all(fetched(name).exists() for name in needs):
        pytest.skip("needs `hivewalk fetch times-like`")
    return times.load_archive(source)


@pytest.fixture(scope="session")
def archive():
    """Edmiston's 793 puzzles alone."""
    return _load(fetched("times-archive"), "times-archive")


@pytest.fixture(scope="session")
def whole():
    """All 3,015."""
    return _load(None, "times-archive", "times-history.txt")


@pytest.fixture
def folder_alone(archive, monkeypatch, tmp_path):
    """As if the history had not been fetched."""
    (tmp_path / "times-archive").symlink_to(fetched("times-archive").resolve())
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
