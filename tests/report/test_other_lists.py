"""Our notebooks on lists unlike English. Without a kernel, so that charts are built but not drawn."""

from pathlib import Path

import nbformat
import pytest
from running import Run

import hivewalk.words
from hivewalk.locations import fetched
from hivewalk.report.notebooks import find_notebooks

SPANISH = Path("/usr/share/dict/spanish")

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("path", find_notebooks(), ids=lambda path: path.stem)]


@pytest.fixture
def run(path, monkeypatch, raw_values):
    """Runs the notebook on some lists. Returns all that it shows, and the sentence that it stops with."""
    notebook = nbformat.read(path, as_version=4)
    if (needs := notebook.metadata.get("hivewalk", {}).get("needs")) and not fetched(needs).exists():
        pytest.skip(f"{needs} has not been fetched")
    if path.stem.startswith("06"):  # it would measure every known dictionary too
        known = hivewalk.words.dictionaries()
        monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: known[known.name == "scowl-35"])

    def run(words):
        run = Run(path.name[:2])
        stop = run.stop(WORDS=words, RUNS=2, SECONDS=1)
        assert raw_values(run.text + stop) == []
        return run.text, stop

    return run


@pytest.mark.skipif(not SPANISH.exists(), reason="Debian's wspanish is not installed")
def test_spanish(run, path, write):
    some = write("\n".join(SPANISH.read_text(encoding="utf-8").split()[::10]), "some.txt")
    text, stop = run([SPANISH, some])
    assert "spanish" in text + stop and bool(stop) == (path.stem[:2] in ("07", "09", "11"))  # which want English


def test_a_list_with_no_pangram(run, write):
    text, stop = run([write("cat dog fish", "tiny.txt")])
    assert "tiny.txt" in text + stop or "wish" in stop
