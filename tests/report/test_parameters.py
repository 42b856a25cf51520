"""Parameters from the command: how they are read, where they go, and what the site then says."""

import json
from datetime import date
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from sites import main_of

from hivewalk.cli import main
from hivewalk.locations import fetched
from hivewalk.report import build_report, run
from hivewalk.report.notebooks import find_notebooks, read_notebook
from hivewalk.report.parameters import chosen, rewritten
from hivewalk.report.paths import published

CELL = """\
%matplotlib inline
NOTE = "é"; size: int = 1  # how many
WISHES = {
    "a": 1,
}  # wishes
WORDS, SPOILERS, EXPORT = ["unix"], False, None
A = B = None
TWICE = 2 * size"""


def notebook(source, *code):
    first = new_code_cell(source, metadata={"tags": ["parameters"]})
    return new_notebook(cells=[new_markdown_cell("# Mine"), first, *map(new_code_cell, code)])


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("NOTE", "2027", "2027"), ("NOTE", "'a'\n\\", "'a'\n\\"), ("size", "-2", -2), ("size", "1 + 1", "1 + 1"),
        ("WISHES", '{"score": (100, 200)}', {"score": (100, 200)}), ("WISHES", {"a": (1,)}, {"a": (1,)}),
        ("SPOILERS", "TRUE", True), ("SPOILERS", "false", False), ("A", "L/AEINTV", "L/AEINTV"), ("A", "None", None),
        ("B", "print('run')", "print('run')"), ("B", "2027-10-14", "2027-10-14"), ("B", "{[]: 1}", "{[]: 1}"),
        ("B", Path("a.txt"), "a.txt"), ("B", date(2027, 1, 4), "2027-01-04"), ("B", "", ""),
    ],
)  # fmt: skip
def test_a_value_reaches_the_cell_as_it_was_meant(name, given, value):
    values, others = chosen([(name.swapcase(), given)], [notebook(CELL), notebook("OTHER = 1")])
    source, before, after = rewritten(CELL, values), {}, {}
    exec(CELL.partition("\n")[2], before)
    exec(source.partition("\n")[2], after)
    before, after = ({key: one for key, one in names.items() if key[0] != "_"} for names in (before, after))
    assert after == before | {name: value, "TWICE": 2 * after["size"]} and type(after[name]) is type(value)
    assert others == {} and "# how many" in source and "# wishes" in source


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-p", "REVEIW", "1"], "They have: ALLOW_S, DROP, KEEP, LEAVE, REFERENCE, REVIEW, SPLIT."),
        (["-p", "BEE", "L/AEINTV"], "no notebook being run has a parameter 'BEE'"),
        (["-p", "words", "unix"], "--words"),
        (["-p", "MASK", "false"], "--no-mask"),
        (["-p", "EXPORT", "here"], "--out"),
        (["-p", "ALLOW_S", "yes"], "true or false"),
        (["-p", "REVIEW", "1", "-p", "review", "2"], "REVIEW takes one value, and was given 2."),
    ],
)
def test_what_is_refused_before_anything_runs(arguments, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(run, "run_all")
    assert main(["report", "--out", "site", "--only", "11", *arguments]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("number", "name"), [("07", "EXCLUDE"), ("07", "AVOID"), ("07", "EXTRA"), ("08", "AVOID"),
                                              ("10", "AVOID"), ("11", "KEEP"), ("11", "DROP")])  # fmt: skip
def test_every_value_counts_for_a_parameter_that_takes_many(number, name):
    given = ["jan.csv", '["idiot", "loser"]', '{"source": "a.csv", "column": "old"}']
    (values,) = chosen([(name, one) for one in given], [read_notebook(*find_notebooks([number]))])
    assert values == {name: ["jan.csv", "idiot", "loser", {"source": "a.csv", "column": "old"}]}


@pytest.mark.parametrize("folder", ["2020", "2025_26", "1e3"])
def test_a_folder_named_as_a_number_is_a_folder(folder, tmp_path):
    (tmp_path / folder).mkdir()
    (values,) = chosen([("A", folder), ("size", folder)], [notebook(CELL)], tmp_path)
    assert values == {"A": folder, "size": float(folder)}


@pytest.mark.parametrize("first", ["WORDS = ['unix']", "A = WORDS = ['unix']  # é", "WORDS, A = [['unix']] * 2"])
def test_later_lines_of_the_cell_see_the_new_value(first):
    exec(rewritten(f"{first}\nMAIN = WORDS[0]", {"WORDS": ["wordnet"]}), names := {})
    assert names["MAIN"] == "wordnet"


def test_only_absolute_paths_are_cut_short(tmp_path):
    given = [str(tmp_path / "new.csv"), {"source": f"{tmp_path}/"}, "~/a.txt", "lists/a.txt", "/ and/or", "L/AEINTV", 7]
    assert published(given) == ["new.csv", {"source": tmp_path.name}, "a.txt", *given[3:]]


def test_the_parameters_are_listed(capsys, monkeypatch):
    monkeypatch.delattr(run, "run_all")
    assert main(["report", "--list-parameters", "--only", "8", "11"]) == 0
    listed = capsys.readouterr().out
    assert (
        "REVIEW = 1000  # how many words to settle" in listed and "08_best_lattice" in listed and "DAYS" not in listed
    )


@pytest.mark.slow
def test_a_readers_notebook(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (mine := tmp_path / "mine").mkdir()
    (mine / "a.txt").write_text("beside")
    (tmp_path / "list.txt").write_text("game")
    code = """import pathlib
print(WISHES, open(A).read(), TWICE, B, WORDS, EXPORT)
(folder := pathlib.Path(EXPORT, "deep")).mkdir(parents=True), (folder / "a #1.dat").touch()"""
    nbformat.write(notebook(CELL, code), mine / "01.ipynb")
    nbformat.write(notebook("OTHER = 1"), mine / "02.ipynb")
    flags = "-p wishes (1,2) -p A a.txt -p SIZE 4 -p note <b>secret --title A<i> --notebooks mine --out site".split()
    assert main(["report", *flags, "--words", str(tmp_path / "list.txt"), "-p", "B", str(mine / "a.txt")]) == 0
    assert main(["report", "--notebooks", "mine", "--out", "site", "--only", "02"]) == 0
    assert f"The new page is at {Path('site/02.html')}" in capsys.readouterr().out

    page, index, gallery = (main_of(tmp_path / f"site/{name}.html") for name in ("01", "index", "gallery"))
    cell = nbformat.read(tmp_path / "site/notebooks/01.ipynb", 4).cells[1].source
    assert "(1, 2) beside 8 a.txt ['list.txt']" in page.text and page.select_one(".highlight").text.strip() == cell
    assert "NOTE = '<b>secret'; size: int = 4  # how many" in cell and "= ['list.txt'], False, None" in cell
    assert "Parameters changed: NOTE, size, WISHES, A, B and WORDS." in page.text
    assert index.h1.text == "A<i>" and "secret" not in str(index) and not page("b")
    assert all(one.find("a", href="charts/deep/a%20%231.dat") for one in (page, gallery))
    files = [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    assert [path for path in files if str(tmp_path).encode() in path.read_bytes()] == []


@pytest.mark.slow
def test_our_notebooks_read_paths_from_the_shell_and_need_no_fetch_with_an_archive(tmp_path, monkeypatch):
    if not fetched("times-archive").exists():
        pytest.skip("the archive has not been fetched")
    days = [json.loads(path.read_text()) for path in sorted(fetched("times-archive").glob("*.json"))[::20]]
    (tmp_path / "days.json").write_text(json.dumps(days))
    (tmp_path / "nltk.py").write_text("1 / 0")
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "none"))
    monkeypatch.chdir(tmp_path)
    page = main_of(
        build_report("site", only=["06"], parameters={"ARCHIVE": "days.json"}).with_name("06_against_the_times.html")
    )
    assert "40 puzzles" in page.text and page.select(".finding")
    assert (
        page.find("a", href="charts/scowl-60-calibrated-cleaned.txt")
        and "made without ENABLE" in page.select_one(".notice").text
    )
