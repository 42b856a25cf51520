"""A reader's data and text files are never replaced or removed. Ours are, whichever release wrote them."""

import os
import shutil
from pathlib import Path

import pandas as pd
import pytest
from matplotlib.figure import Figure

from hivewalk import charts
from hivewalk.notebook import start

TABLE, OTHER = pd.DataFrame({"n": [1, 2]}), pd.DataFrame({"n": [3]})
RELEASED = Path(__file__).parents[2] / "data/released"
EXPORTS = {
    "plot": lambda folder, table: charts.export(Figure().subplots(), folder, "x"),
    "plot with data": lambda folder, table: charts.export(Figure().subplots(), folder, "x", data=table, alt=str(table)),
    "shown": lambda folder, table: start(True, folder)(Figure().subplots(), "x", data=table),
    "table": lambda folder, table: charts.export_table(table, folder, "x"),
    "sheet": lambda folder, table: charts.export(charts.bee_sheet("O/BEJKUX", ["book"]), folder, "x", data=table),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("kind", EXPORTS)
def test_a_readers_file_is_named_and_left_alone_but_ours_are_replaced(kind, tmp_path):
    theirs = tmp_path / "x.csv"
    theirs.write_text("mine\n")
    with pytest.raises(ValueError, match=r"x\.csv"):
        EXPORTS[kind](tmp_path, TABLE)
    assert contents(tmp_path) == {"x.csv": b"mine\n"}
    theirs.unlink()
    EXPORTS[kind](tmp_path, TABLE)
    EXPORTS[kind](tmp_path, OTHER)
    assert not theirs.exists() if kind == "plot" else theirs.read_text() == "n\n3\n"


@pytest.mark.parametrize(
    ("kind", "name"), [("plot", "x.txt"), ("plot", "x.csv"), ("table", "x.md"), ("table", "x.tex")]
)
def test_a_file_that_was_edited_or_added_is_the_readers(kind, name, tmp_path):
    EXPORTS[kind](tmp_path, TABLE)
    with (tmp_path / name).open("a") as file:
        file.write("my note\n")
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=name):
        EXPORTS[kind](tmp_path, OTHER)
    assert contents(tmp_path) == before
    start(True, tmp_path)(None, "x")
    assert contents(tmp_path) == {name: before[name]}


def test_our_data_goes_when_a_picture_no_longer_has_any(tmp_path):
    EXPORTS["plot with data"](tmp_path, TABLE)
    EXPORTS["plot"](tmp_path, None)
    assert not (tmp_path / "x.csv").exists()


@pytest.mark.parametrize(("witness", "kind"), [("*.txt", "plot with data"), ("*.tex", "table")])
def test_an_earlier_release_s_files_are_ours_until_they_are_changed(witness, kind, tmp_path):
    old = min((RELEASED / "1022a42/site/charts").glob(witness))
    for folder, edited in [(tmp_path / "kept", 0), (tmp_path / "edited", 60)]:
        folder.mkdir()
        for file in old.parent.glob(f"{old.stem}.*"):
            os.utime(shutil.copy(file, folder / f"x{file.suffix}"), (1e9, 1e9 + edited * (file.suffix == ".csv")))
    EXPORTS[kind](tmp_path / "kept", OTHER)
    assert (tmp_path / "kept/x.csv").read_text() == "n\n3\n"
    with pytest.raises(ValueError, match=r"x\.csv"):
        EXPORTS[kind](tmp_path / "edited", OTHER)
