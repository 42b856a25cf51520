"""A reader's files are never replaced or removed. Ours are replaced, while they match their record."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader

from hivewalk import charts, times
from hivewalk.notebook import start

TABLE, OTHER = pd.DataFrame({"n": [1, 2]}), pd.DataFrame({"n": [3]})
RELEASED = Path(__file__).parents[1] / "data/released"
EXPORTS = {
    "plot": lambda folder, table: charts.export(Figure().subplots(), folder, "x"),
    "plot with data": lambda folder, table: charts.export(Figure().subplots(), folder, "x", data=table, alt=str(table)),
    "shown": lambda folder, table: start(True, folder)(Figure().subplots(), "x", data=table),
    "table": lambda folder, table: charts.export_table(table, folder, "x"),
    "shown sheet": lambda folder, _: start(True, folder)(charts.bee_sheet("O/BEJKUX", ["book"]), "x"),
    "sheet": lambda folder, table: charts.export(charts.bee_sheet("O/BEJKUX", ["book"]), folder, "x", data=table),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


@pytest.mark.parametrize("kind", [kind for kind in EXPORTS if kind not in ("plot", "shown sheet")])
def test_a_readers_file_is_named_and_left_alone_but_ours_are_replaced(kind, tmp_path):
    theirs = tmp_path / "x.csv"
    theirs.write_text("mine\n")
    with pytest.raises(ValueError, match=r"x\.csv"):
        EXPORTS[kind](tmp_path, TABLE)
    assert contents(tmp_path) == {"x.csv": b"mine\n"}
    theirs.unlink()
    EXPORTS[kind](tmp_path, TABLE)
    EXPORTS[kind](tmp_path, OTHER)
    assert theirs.read_text() == "n\n3\n"


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        *(("plot with data", f"x.{kind}") for kind in ("png", "svg", "pdf", "csv", "txt")),
        ("table", "x.md"),
        ("table", "x.tex"),
    ],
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


@pytest.mark.parametrize(
    ("kind", "name"), [("plot", "x.png"), ("shown", "x-slide.svg"), ("sheet", "x-page-2.png"), ("shown sheet", "x.pdf")]
)
def test_a_readers_picture_is_named_and_left_alone(kind, name, tmp_path):
    Figure((1, 1)).savefig(tmp_path / name)
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=name):
        EXPORTS[kind](tmp_path, TABLE)
    assert contents(tmp_path) == before


def titled(title):
    return Figure((3, 2)).add_subplot(title=title)


def titles(folder):
    return [PdfReader(folder / name).pages[0].extract_text().split()[-1] for name in ("x.pdf", "x-slide.pdf")]


def test_a_new_picture_has_no_old_data_or_slide_beside_it(tmp_path):
    start(True, tmp_path)(titled("Old"), "x", data=TABLE)
    charts.export(titled("New"), tmp_path, "x")
    assert titles(tmp_path) == ["New", "New"] and not (tmp_path / "x.csv").exists()


@pytest.mark.parametrize(("data", "main"), [(TABLE, "Old"), (OTHER, "New")])
def test_a_slide_leaves_the_main_picture_if_that_has_the_same_data(tmp_path, data, main):
    charts.export(titled("Old"), tmp_path, "x", data=TABLE)
    charts.export(titled("New"), tmp_path, "x", "slide", data=data)
    assert titles(tmp_path) == [main, "New"] and (tmp_path / "x.txt").read_text() == f"{main}.\n"
    charts.export(titled("Last"), tmp_path, "x", data=OTHER + 1)  # all the files are still known for ours


@pytest.mark.parametrize("order", [("plot with data", "table"), ("table", "plot with data")])
def test_a_picture_and_a_table_of_one_name_are_both_whole(tmp_path, order):
    data = {"plot with data": TABLE, "table": OTHER}
    for kind in order:
        EXPORTS[kind](tmp_path / kind, data[kind])
    table = contents(tmp_path / "table")
    table["x.table.csv"] = table.pop("x.csv")
    for kind in order * 2:
        EXPORTS[kind](tmp_path / "both", data[kind])
    assert contents(tmp_path / "both") == contents(tmp_path / "plot with data") | table
    start(True, tmp_path / "both")(None, "x")
    assert not any((tmp_path / "both").iterdir())


@pytest.mark.parametrize("order", [("plot with data", "table"), ("table", "plot with data")])
def test_a_picture_and_a_table_of_the_same_data_share_a_csv(tmp_path, order):
    for kind in order:
        EXPORTS[kind](tmp_path, TABLE)
    assert [path.name for path in tmp_path.glob("*.csv")] == ["x.csv"]
    for kind in order:
        EXPORTS[kind](tmp_path, OTHER)
    assert {path.read_text() for path in tmp_path.glob("*.csv")} == {"n\n3\n"}
    EXPORTS["plot"](tmp_path, None)
    assert {path.read_text() for path in tmp_path.glob("*.csv")} == {"n\n3\n"}


def test_a_shown_sheet_leaves_a_table_of_its_name(tmp_path):
    EXPORTS["table"](tmp_path, TABLE)
    EXPORTS["shown sheet"](tmp_path, None)
    assert set(contents(tmp_path)) == {"x.csv", "x.md", "x.tex", "x.pdf"}


def test_a_table_does_not_take_the_place_of_a_pictures_deleted_data(tmp_path):
    EXPORTS["plot with data"](tmp_path, TABLE)
    (tmp_path / "x.csv").unlink()
    EXPORTS["table"](tmp_path, OTHER)
    assert [path.name for path in tmp_path.glob("*.csv")] == ["x.table.csv"]


@pytest.mark.parametrize(
    ("kind", "deleted"), [("table", "tex"), ("table", "tex md"), ("plot with data", "png svg pdf")]
)
def test_deleting_some_of_a_set_does_no_harm(tmp_path, kind, deleted):
    names = {path.name for path in EXPORTS[kind](tmp_path, TABLE)}
    for ending in deleted.split():
        (tmp_path / f"x.{ending}").unlink()
    EXPORTS[kind](tmp_path, OTHER)
    assert set(contents(tmp_path)) == names and (tmp_path / "x.csv").read_text() == "n\n3\n"


def test_a_folder_is_still_ours_when_moved_and_given_other_line_ends(tmp_path):
    EXPORTS["table"](tmp_path / "a", TABLE)
    for path in (tmp_path / "a").rename(tmp_path / "b").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    EXPORTS["table"](tmp_path / "b", OTHER)
    assert (tmp_path / "b/x.csv").read_text() == "n\n3\n"


@pytest.mark.parametrize("record", [None, "<<<<<<< HEAD", "[]", json.dumps({"format": 2})])
def test_without_a_usable_record_only_the_same_export_is_let_in(tmp_path, record):
    EXPORTS["plot with data"](tmp_path, TABLE)
    file, before = tmp_path / ".x.hivewalk", contents(tmp_path)
    written = file.read_bytes()
    file.write_text(record) if record else file.unlink()
    with pytest.raises(ValueError, match=r"x\.pdf is in the way"):
        charts.export(titled("New"), tmp_path, "x")
    EXPORTS["plot with data"](tmp_path, TABLE)
    assert contents(tmp_path) == before and file.read_bytes() == written


def test_exports_to_one_folder_at_once_are_all_remembered(tmp_path):
    for data in (TABLE, OTHER):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(charts.export_table, [data] * 8, [tmp_path] * 8, "abcdefgh"))
    assert [path.read_text() for path in tmp_path.glob("*.csv")] == ["n\n3\n"] * 8


def test_a_released_picture_outlives_a_table_and_is_then_known_by_its_digests(tmp_path):
    for file in (RELEASED / "209a26e/site/charts").glob("honeycomb*"):
        shutil.copy(file, tmp_path)
    before = contents(tmp_path)
    charts.export_table(OTHER, tmp_path, "honeycomb")
    assert before.items() < contents(tmp_path).items()
    (tmp_path / "honeycomb.svg").write_bytes(before["honeycomb.svg"] + b"<!-- mine -->")
    for _ in range(2):
        start(True, tmp_path)(None, "honeycomb")
    assert set(contents(tmp_path)) == {"honeycomb.svg"}


def test_a_set_that_was_kept_with_the_old_mark_keeps_its_number(tmp_path):
    sheets = {"": charts.bee_sheet("O/BEJKUX", ["book"])}
    start(True, tmp_path).keep(TABLE, "x", sheets)
    pdf, tex = tmp_path / "x.pdf", tmp_path / "x.tex"
    pdf.write_bytes(pdf.read_bytes().replace(b"hivewalk-export-2", b"hivewalk-export-1"))
    tex.write_bytes(tex.read_bytes() + b"% hivewalk-export-1 778d228a5f6896ad\n")
    before = contents(tmp_path)
    start(True, tmp_path).keep(TABLE, "x", sheets)
    assert contents(tmp_path) == before


def test_a_shorter_sheet_leaves_no_old_page(tmp_path):
    for pages in (3, 2):
        charts.export(charts.Sheet("x", tuple(Figure((1, 1)) for _ in range(pages))), tmp_path)
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["x-page-2.png", "x.png"]


def test_files_that_pandas_and_matplotlib_saved_together_are_the_readers(tmp_path):
    TABLE.to_csv(tmp_path / "x.csv")
    TABLE.to_latex(tmp_path / "x.tex")
    Figure().savefig(tmp_path / "x.pdf", metadata={"CreationDate": None})
    before = contents(tmp_path)
    start(True, tmp_path)(None, "x")
    assert contents(tmp_path) == before
    (tmp_path / "x.pdf").unlink()
    EXPORTS["plot"](tmp_path, None)
    assert all(contents(tmp_path)[name] == before[name] for name in ("x.csv", "x.tex"))


@pytest.mark.parametrize(("name", "kind"), [("honeycomb", "plot with data"), ("answers", "table")])
def test_a_released_export_is_ours_if_it_has_the_mark(name, kind, tmp_path):
    for release in ("1022a42", "209a26e"):
        (tmp_path / release).mkdir()
        for file in (RELEASED / release / "site/charts").glob(f"{name}.*"):
            shutil.copy(file, tmp_path / release / f"x{file.suffix}")
    EXPORTS[kind](tmp_path / "209a26e", OTHER)
    assert (tmp_path / "209a26e/x.csv").read_text() == "n\n3\n"
    before = contents(tmp_path / "1022a42")
    with pytest.raises(ValueError, match=r"x\.csv"):
        EXPORTS[kind](tmp_path / "1022a42", OTHER)
    assert contents(tmp_path / "1022a42") == before


def test_removing_a_sheet_removes_all_its_pages(tmp_path):
    EXPORTS["sheet"](tmp_path, TABLE)
    assert (tmp_path / "x-page-2.svg").exists()
    (tmp_path / "x-page-3.png").write_bytes(b"mine")
    start(True, tmp_path)(None, "x")
    assert contents(tmp_path) == {"x-page-3.png": b"mine"}


def test_neither_a_record_nor_a_tables_own_csv_is_read_as_hives(tmp_path, recwarn):
    EXPORTS["plot with data"](tmp_path, TABLE)
    EXPORTS["table"](tmp_path, pd.DataFrame({"letters": ["adklmnr"]}))
    (tmp_path / "hives.txt").write_text("G/AELMPX\n")
    assert list(times.load_hives(tmp_path).letters) == ["aeglmpx"]
    assert not [one for one in recwarn if "Passed over" in str(one.message)]
