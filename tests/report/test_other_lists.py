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
    """Runs the notebook on some lists, until it shows the text `until`. Returns its sentences, tables and alt text."""
    notebook = nbformat.read(path, as_version=4)
    if (needs := notebook.metadata.get("hivewalk", {}).get("needs")) and not fetched(needs).exists():
        pytest.skip(f"{needs} has not been fetched")
    if path.stem.startswith("06"):  # it would measure every known dictionary too
        known = hivewalk.words.dictionaries()
        monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: known[known.name == "scowl-35"])

    def run(words, until=None):
        text = Run(path.name[:2]).all(until, WORDS=words, RUNS=2, SECONDS=1).text
        assert raw_values(text) == []
        return text

    return run


@pytest.mark.skipif(not SPANISH.exists(), reason="Debian's wspanish is not installed")
def test_spanish(run, write):
    assert "spanish" in run([SPANISH, write("cat dog fish")])


def test_a_list_with_no_pangram(run, write):
    """Once the Unix list stands in, the rest is an ordinary run. A notebook that needs no stand-in runs to its end."""
    assert "tiny.txt" in run([write("cat dog fish", "tiny.txt")], until="the Unix list stands in")
