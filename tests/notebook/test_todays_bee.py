"""The notebook for today's bee: it gives nothing away, and runs with any list, with or without the archive."""

import re

import matplotlib.pyplot as plt
import nbformat
import pandas as pd
import pytest

from hivewalk import notebook, times
from hivewalk.report.notebooks import find_notebooks

CELLS = nbformat.read(find_notebooks(["09"])[0], as_version=4).cells
WORDS = ["amalgam", "gleam", "glam", "megaplex"]
ARCHIVE = pd.DataFrame(
    {
        "date": ["2024-01-01", "2024-01-02"],
        "letters": ["aegilmn", "aegilnt"],
        "center": ["g", "g"],
        "answers": ["amalgam gaggle gleam mealing", "gaggle elating"],
    }
)


@pytest.fixture
def run(monkeypatch, tmp_path, capsys):
    """Run the cells here, with no fetched data. Gives their variables, and the text that they show."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))

    def run(archive=None, **parameters):
        if archive is not None:
            loaded = times.load_archive(archive)
            monkeypatch.setattr(times, "load_archive", lambda: loaded)
        defaults, *rest = (cell.source for cell in CELLS if cell.cell_type == "code")
        names = {}
        exec(defaults, names)
        names.update({"WORDS": [WORDS], "BEE": "gaelmpx", "FOUND": "gleam"} | parameters)
        for source in rest:
            exec(source, names)
        return names, capsys.readouterr().out

    yield run
    plt.close("all")


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


@pytest.mark.slow
def test_no_answer_is_shown_or_exported(run, tmp_path):
    names, shown = run(ARCHIVE, EXPORT=tmp_path / "out")
    assert set(names["left"].word) == {"amalgam", "gaggle", "megaplex"}  # calibrated
    files = [path for path in (tmp_path / "out").iterdir() if path.suffix not in (".png", ".pdf")]
    assert {"hints.csv", "hive.csv", "standing.csv", "everyday-words.csv"} <= {path.name for path in files}
    everything = shown + " ".join(path.read_text(encoding="utf-8") for path in files)
    assert words_in(everything) & set(names["answers"].word) == {"gleam"}
    assert "2 held-out puzzles" in shown and "took the first, G, as the center" in shown


@pytest.mark.parametrize(("spoilers", "named"), [(True, set(WORDS)), ("no", {"gleam"})])
def test_spoilers_without_the_archive(run, spoilers, named):
    _, shown = run(SPOILERS=spoilers, BEE="aeGlmpx")
    assert words_in(shown) & set(WORDS) == named
    assert "hivewalk fetch times-archive" in shown and "set apart" not in shown


@pytest.mark.parametrize(
    ("words", "typed", "answers"), [(["καλημερα", "μερα"], "Μ/ΑΕΗΚΛΡ", 2), (["game"], "Z/BCDFHJ", 0)]
)
def test_nothing_to_grade(run, monkeypatch, words, typed, answers):
    monkeypatch.setattr(notebook, "start", lambda *_: lambda *_, **__: None)
    names, shown = run(ARCHIVE, WORDS=[words], BEE=typed, FOUND="")
    assert len(names["answers"]) == answers and "no English answers to grade" in shown
