"""One site, written again and again: what stays, what stops a run, and what the terminal says."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from sites import main_of

from hivewalk.cli import main

pytestmark = pytest.mark.slow
CODE = """import pathlib, warnings
from hivewalk import load_words
from hivewalk.notebook import need
need(NAME != "bad", "NAME is bad.")
load_words(pathlib.Path("few.txt").absolute())
warnings.warn("Not ours.")
pathlib.Path(EXPORT).mkdir(parents=True)
pathlib.Path(EXPORT, f"{NAME}.txt").write_text(NAME)"""


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def listed(page, heading):
    return [link.text for line in main_of(page).select(".download") if heading in line.text for link in line("a")]


def test_a_readers_notebook_run_again(tmp_path, monkeypatch, capsys):
    def report(*flags):
        return main(["report", "--notebooks", ".", "--out", "site", *flags]), capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    (tmp_path / "few.txt").write_text("game\nglam\nit's\n")
    first = new_code_cell('NAME, EXPORT = "jan", None', metadata={"tags": ["parameters"]})
    last = new_code_cell("need(False, 'That is all.')", metadata={"tags": ["optional"]})
    nbformat.write(new_notebook(cells=[first, new_code_cell(CODE), last]), "a.ipynb")
    site = tmp_path / "site"

    status, terminal = report()
    assert status == 0 and "few.txt: kept 2 words" in terminal and "Not ours." in terminal
    assert "Warning: few.txt: kept 2 words" in main_of(site / "a.html").select_one(".notice").text
    assert ["Not ours" in notice.text for notice in main_of(site / "a.html").select(".notice")] == [False, False]

    assert report("-p", "NAME", "feb")[0] == 0
    assert (site / "charts/jan.txt").read_text() == "jan"
    assert listed(site / "a.html", "earlier runs") == ["jan.txt"] and listed(site / "a.html", "Other") == ["feb.txt"]

    before = files(site)
    status, terminal = report("-p", "NAME", "bad")
    assert status == 1 and "a stopped: NAME is bad." in terminal and files(site) == before

    nbformat.write(new_notebook(cells=[new_code_cell("print(42)")]), "b.ipynb")
    assert report("-p", "NAME", "bad")[0] == 1 and "42" in main_of(site / "b.html").text
    assert "'feb'" in main_of(site / "a.html").text and listed(site / "a.html", "Other") == ["feb.txt"]

    (site / "notebooks/a.ipynb").write_text("edited")
    status, terminal = report()
    assert status == 1 and "a.ipynb has been edited" in terminal

    (tmp_path / "a.ipynb").unlink()
    assert report()[0] == 0 and not (site / "a.html").exists()
    assert listed(site / "gallery.html", "pages have gone") == ["a.zip", "feb.txt", "jan.txt", "a.ipynb"]
    assert (site / "notebooks/a.ipynb").read_text() == "edited"
