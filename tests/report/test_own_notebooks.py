"""A reader's notebooks in the report, and a report of some notebooks that keeps the pages of the rest."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from hivewalk.cli import main
from hivewalk.report import build_report
from hivewalk.report.manifest import MANIFEST
from hivewalk.report.notebooks import find_notebooks

RELEASED = Path(__file__).parents[1] / "data/released"
CODE = """import pandas as pd
from hivewalk.notebook import finding, load_lists, start
show = start(MASK, EXPORT)
(words,) = load_lists(WORDS).values()
finding(f"TITLE has {len(words)} words.")
show(pd.DataFrame({"word": list(words)}), "words")"""


def save(path, *cells, kernel="python3", language="python"):
    path.parent.mkdir(exist_ok=True)
    kernelspec = {"name": kernel, "language": language, "display_name": kernel}
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernelspec}), path)


def save_counting(path, title):
    parameters = new_code_cell(
        'WORDS, MASK, EXPORT = ["enable", "beside.txt"], True, None', metadata={"tags": ["parameters"]}
    )
    save(path, new_markdown_cell(f"# {title}"), parameters, new_code_cell(CODE.replace("TITLE", title)), kernel="gone")
    (path.parent / "beside.txt").write_text("game\nglam\n")


def text(path):
    return " ".join(BeautifulSoup(path.read_text("utf-8"), "html.parser").main.get_text(" ").split())


def dead_links(site):
    tags = [
        tag
        for page in site.glob("*.html")
        for tag in BeautifulSoup(page.read_text("utf-8"), "html.parser")(["a", "img"])
    ]
    targets = {unquote((tag.get("href") or tag.get("src") or "").partition("#")[0]) for tag in tags}
    return [target for target in targets if target and ":" not in target and not (site / target).is_file()]


@pytest.mark.slow
def test_only_keeps_the_other_pages(tmp_path, write, capsys, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "none"))
    folder, out = tmp_path / "mine", tmp_path / "out"
    save_counting(folder / "01_first.ipynb", "First")
    save_counting(folder / "my idea.ipynb", "Second")
    save(folder / "plain.ipynb", new_code_cell("print(6 * 7)"), kernel="conda-env-py")
    build_report(out, notebooks=folder)
    assert capsys.readouterr().err.count("hivewalk fetch enable") == 1 and "42" in text(out / "plain.html")

    build_report(out, [write("cat\ndog\nowl\n", "pets.txt")], only=["1"], notebooks=folder)
    index = text(out / "index.html")
    assert "First has 3 words." in index and "Second has 2 words." in index
    assert "pets.txt" in text(out / "01_first.html") and "pets.txt" not in text(out / "my idea.html")
    assert "beside.txt" in index and "beside.txt" in text(out / "gallery.html")
    assert (out / "charts/words.csv").read_text().split() == ["word", "cat", "dog", "owl"]
    assert (out / "charts/my idea/words.csv").read_text().split() == ["word", "game", "glam"]
    assert dead_links(out) == [] and (out / "plain.html").exists()
    written = {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()}
    assert written == {MANIFEST, *json.loads((out / MANIFEST).read_text())["files"]}


@pytest.mark.slow
def test_the_pages_of_a_format_1_report_are_kept(tmp_path):
    shutil.copytree(RELEASED / "4d06403/site", out := tmp_path / "out")
    exports = [name for name in json.loads((out / MANIFEST).read_text())["files"] if name.startswith("charts/")]
    (out / "charts").mkdir()
    for name in exports:
        (out / name).write_text("old")
    old = BeautifulSoup((out / "02_spelling_bee.html").read_text("utf-8"), "html.parser").main
    save(tmp_path / "mine/10_new.ipynb", new_markdown_cell("# New"))
    for _ in range(2):  # from format 1, and then from what that became
        build_report(out, only=["10"], notebooks=tmp_path / "mine")
        page, index = text(out / "02_spelling_bee.html"), text(out / "index.html")
        for tag in old.select("div.wide, p.finding"):
            assert " ".join(tag.get_text(" ").split()) in page
        assert old.select_one("p.finding").text in index and "ten.txt" in index and "New" in index
        assert all((out / name).read_text() == "old" for name in exports) and dead_links(out) == []
        assert "honeycomb.pdf" in (out / "gallery.html").read_text("utf-8")
        assert (out / "06_against_the_times.html").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("release", "version"), [("1022a42", 2), ("209a26e", 3), ("a3e9374", 4), ("6952581", 5), ("5f445e1", 6)]
)
def test_the_pages_of_a_later_released_report_are_kept(tmp_path, release, version):
    shutil.copytree(old := RELEASED / release / "site", out := tmp_path / "out")
    assert json.loads((out / MANIFEST).read_text())["format"] == version
    save(tmp_path / "mine/10_new.ipynb", new_markdown_cell("# New"))
    build_report(out, only=["10"], notebooks=tmp_path / "mine")
    before, after = (BeautifulSoup((site / "02_jukebox.html").read_text("utf-8"), "html.parser") for site in (old, out))
    for part in ("td", ".finding", ".highlight", "figure img"):
        assert after.select(part) == before.select(part) != []
    assert {link["href"] for link in after("a", download=True)} == {link["href"] for link in before("a", download=True)}
    assert before.select_one(".finding").text in text(out / "index.html") and dead_links(out) == []
    assert all((out / "charts" / path.name).read_bytes() == path.read_bytes() for path in old.glob("charts/*"))


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda folder: None, "no notebooks in"),
        (lambda folder: save(folder / "r.ipynb", kernel="ir", language="R"), "written in R"),
        (lambda folder: save(folder / "Index.ipynb"), "Rename Index.ipynb"),
        (lambda folder: (folder / "cut.ipynb").write_text('{"cells": ['), "cut.ipynb is damaged"),
    ],
)
def test_what_cannot_be_run_is_refused_at_once(tmp_path, prepare, cause):
    prepare(tmp_path)
    with pytest.raises(ValueError, match=cause):
        build_report(tmp_path / "out", notebooks=tmp_path)
    assert not (tmp_path / "out").exists()


def test_copying_the_notebooks_overwrites_nothing(tmp_path, capsys):
    (mine := tmp_path / "03_every_bee.ipynb").write_text("mine")
    assert main(["notebooks", str(tmp_path)]) == 0
    assert mine.read_text() == "mine" and "Left as they were: 03_every_bee.ipynb." in capsys.readouterr().out
    copies = find_notebooks(folder=tmp_path)
    assert [path.name for path in copies] == [path.name for path in find_notebooks()]
    links = {link for path in copies for link in re.findall(r"\]\(([\w./-]+\.\w+)[#)]", path.read_text("utf-8"))}
    assert "docs/proofs.md" in links and all((tmp_path / link).exists() for link in links)


@pytest.mark.slow
def test_a_report_finishes_on_a_windows_code_page(tmp_path):
    save(tmp_path / "żółć/слово.ipynb", new_markdown_cell("# Слово"))
    command = [sys.executable, "-m", "hivewalk", "report", "--notebooks", "żółć", "--out", "сайт"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert done.returncode == 0 and b"The report is at" in done.stdout
    assert "Слово" in text(tmp_path / "сайт/index.html")


@pytest.mark.slow
def test_the_history_alone_is_the_archive_and_the_advice_names_both(tmp_path, write, capsys, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    save(path := tmp_path / "mine/a.ipynb", new_code_cell("print(6 * 7)"))
    notebook = nbformat.read(path, 4)
    notebook.metadata["hivewalk"] = {"needs": "times-archive"}
    nbformat.write(notebook, path)
    build_report(tmp_path / "out", notebooks=path.parent)
    assert "`hivewalk fetch times-archive times-history`" in capsys.readouterr().err
    write("", "times-history.txt")
    build_report(tmp_path / "out", notebooks=path.parent)
    assert "42" in text(tmp_path / "out/a.html") and "fetch" not in capsys.readouterr().err
