import os

import nbformat
import pandas as pd
import pytest
from matplotlib.figure import Figure
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook
from sites import site_from

from hivewalk import charts
from hivewalk.cli import main
from hivewalk.notebook import showing, start
from hivewalk.publish import nothing
from hivewalk.report.run import run_all
from hivewalk.words import offensive_words

TABLE = pd.DataFrame({"n": [1]})


@pytest.mark.parametrize(("export", "folders"), [(True, ["figures"]), (False, []), ("~/out", ["home/out"])])
def test_where_files_go(tmp_path, monkeypatch, capsys, export, folders):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    start(True, export)(TABLE, "t")
    assert [path.parent for path in tmp_path.rglob("t.csv")] == [tmp_path / folder for folder in folders]
    assert (str(tmp_path) in capsys.readouterr().out) == bool(folders)


def test_an_emptied_chart_takes_its_old_files_away(tmp_path):
    show = start(True, tmp_path)
    show(charts.honeycomb("R/AEGINT"), "x")
    assert len(list(tmp_path.glob("[!.]*"))) == 8
    show(nothing("None", TABLE, None), "x")
    assert list(tmp_path.iterdir()) == []


def sheet(inches):
    return charts.Sheet("A sheet", (Figure((inches, inches)),))


def names(folder):
    return {path.name for path in folder.glob("[!.]*")}


def test_an_old_sheet_never_joins_a_new_table(tmp_path):
    show = start(True, tmp_path)
    show.keep(TABLE, "s", {"-key": None})
    show.keep(TABLE, "s", {"-key": sheet(1)})
    assert names(tmp_path) == {"s.csv", "s.md", "s.tex", "s-key.pdf"}
    for kind in ("csv", "md", "tex"):
        (tmp_path / f"s.{kind}").unlink()
    show.keep(TABLE + 1, "s", {"-key": None})
    assert names(tmp_path) == {"s-key.pdf", "s-2.csv", "s-2.md", "s-2.tex"}

    (tmp_path / "s-key.pdf").unlink()
    show.keep(TABLE + 1, "s", {"-key": None})  # it keeps its number, though a lower one is now free
    assert names(tmp_path) == {"s-2.csv", "s-2.md", "s-2.tex"}


@pytest.mark.parametrize(("inches", "word", "number"), [(1, "old", ""), (2, "new", "-2")])
def test_a_name_is_taken_by_other_content_in_a_published_folder(tmp_path, monkeypatch, inches, word, number):
    site, fresh, linked = tmp_path / "site", tmp_path / "fresh", []
    start(True, site).keep(TABLE, "s", {"-key": sheet(1)})
    start(True, site).save_lists({"list": ["old"]})
    before = {path: path.read_bytes() for path in site.iterdir()}
    monkeypatch.setenv("HIVEWALK_PUBLISHED", os.pathsep.join([str(tmp_path / "missing"), str(site)]))
    monkeypatch.setattr(showing, "display", lambda _, metadata, **__: linked.append(metadata["hivewalk"]["name"]))
    start(True, fresh).keep(TABLE, "s", {"-key": sheet(inches)})
    start(True, fresh).save_lists({"list": [word]})
    assert names(fresh) == {
        name.format(number) for name in ("s{}.csv", "s{}.md", "s{}.tex", "s{}-key.pdf", "list{}.txt")
    }
    assert linked == [f"s{number}", f"s{number}-key"]
    assert before == {path: path.read_bytes() for path in site.iterdir()}


@pytest.mark.parametrize(("mask", "whole", "kept"), [(True, False, 1), (True, True, 2), (False, False, 2)])
def test_a_saved_list_has_no_masked_word(tmp_path, mask, whole, kept):
    words = ["game", offensive_words()[0]]
    start(mask, tmp_path).save_lists({"list": words}, whole=whole)
    assert (tmp_path / "list.txt").read_text().split() == words[:kept]


def test_a_title_is_not_for_a_picture():
    with pytest.raises(ValueError, match="set_title"):
        start()(charts.honeycomb("R/AEGINT"), "x", title="Mine")


def test_a_bad_style_stops_the_report_before_it_starts(tmp_path, capsys):
    assert main(["report", "--style", "no-such", "--out", str(tmp_path / "site")]) == 1
    assert "no-such" in capsys.readouterr().err and not (tmp_path / "site").exists()


@pytest.mark.slow
def test_a_readers_notebook_in_a_kernel(tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "none"))
    cells = [
        "import pandas as pd; from hivewalk.notebook import start; show = start(True, EXPORT, STYLE)",
        "ax = pd.Series([1, 2]).plot(); show(ax, 'mine', alt='A <line>', source=''); print(ax.figure.get_facecolor())",
        "show = start(True, False)",
        "print(pd.Series([1, 2]).plot().figure.get_facecolor())",
        "from hivewalk.notebook import load_lists; lists = load_lists(['enable', 'scowl-35'])",
        "show(pd.DataFrame({'n': [1]}), 't', title='One number', source='')",
    ]
    first = [nbformat.v4.new_markdown_cell("# T"), new_code_cell("EXPORT = None", metadata={"tags": ["parameters"]})]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    path = tmp_path / "01.ipynb"
    nbformat.write(new_notebook(cells=[*first, *map(new_code_cell, cells)], metadata={"kernelspec": kernel}), path)
    (result,) = run_all([path], {"EXPORT": str(tmp_path / "charts"), "STYLE": ["dark_background"]})
    _, (_, dark), _, (light, unshown), (advice, _), _ = (cell.outputs for cell in result.notebook.cells[2:])
    assert (dark.text, light.text) == ("(0.0, 0.0, 0.0, 1.0)\n", "(1.0, 1.0, 1.0, 1.0)\n")
    assert "image/png" in unshown.data
    assert 'alt="A &lt;line&gt;"' in HTMLExporter().from_notebook_node(result.notebook)[0]
    (page,) = site_from(tmp_path, [result])
    assert (page.lists, page.unfetched, page.blocks[-1].name) == (("scowl-35",), ("enable",), "One number")
    assert "hivewalk fetch enable" in advice.data["text/plain"]
    html = (tmp_path / "01.html").read_text(encoding="utf-8")
    assert "hivewalk fetch" not in html and "This page was made without ENABLE. Other word lists are used" in html
    assert "charts/mine-slide.pdf" in (tmp_path / "gallery.html").read_text(encoding="utf-8")
    assert str(tmp_path) not in (tmp_path / "01.html").read_text(encoding="utf-8")
