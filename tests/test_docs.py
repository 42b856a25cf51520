"""The manual's examples run, as do those of the released manual, and its links lead somewhere."""

import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell
from PIL import Image
from pypdf import PdfReader

from hivewalk import charts, load_words
from hivewalk.cli import _parser, main
from hivewalk.locations import bundled, fetched
from hivewalk.report.notebooks import copy_notebooks, find_notebooks, read_notebook
from hivewalk.report.parameters import chosen
from hivewalk.words import NotFetchedError

ROOT = bundled("notebooks").parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RELEASED = sorted(ROOT.glob("tests/data/released/*/manual/*.txt"))  # each page's examples
RECIPES = ROOT / "docs/recipes.md"
IVORY, TEAL = (255, 255, 240), (0, 128, 128)  # of the recipes' house style
BROKEN = (".titled(", 'style="dark_background"')  # on purpose


@pytest.mark.parametrize("page", [*PAGES, *sorted(ROOT.glob("notebooks/*.ipynb"))], ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def fenced(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def examples(page):
    blocks = fenced("python", page.read_text(encoding="utf-8"))
    if page in RELEASED:
        blocks = ["\n".join(line for line in one.splitlines() if not any(map(line.count, BROKEN))) for one in blocks]
    return [block for block in blocks if "enchant" not in block]  # optional, and tested on its own


def test_the_changelog_names_what_was_broken():
    assert all(code in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8") for code in BROKEN)


def test_the_commands_have_the_flags_and_parameters_that_are_shown():
    texts = "\n".join(page.read_text(encoding="utf-8") for page in [*PAGES, *RELEASED])
    commands = [shlex.split(line, comments=True) for line in re.findall(r"(?m)^hivewalk (\w+.*)", texts)]
    for args in map(_parser().parse_args, commands):
        if args.command == "report" and args.parameters:
            assert all(chosen(args.parameters, list(map(read_notebook, find_notebooks(args.only)))))
    assert len(commands) > 20


def case(page):
    compiles = any(re.search("_lettering|prove", block) for block in examples(page))
    marks = [pytest.mark.slow, pytest.mark.xdist_group("exact")] if compiles else []
    return pytest.param(page, id=page.name, marks=marks)


@pytest.mark.parametrize("page", [case(page) for page in [*PAGES, *RELEASED] if examples(page) and page != RECIPES])
def test_examples(page, tmp_path, monkeypatch):
    (tmp_path / "pairs.csv").write_text("english,french\ngame,jeu\n")
    monkeypatch.setenv("HIVEWALK_DATA", str(fetched("").resolve()))
    monkeypatch.chdir(tmp_path)
    names, not_run = {}, []
    for number, block in enumerate(examples(page), 1):
        try:
            exec(block, names)
        except NotFetchedError as error:
            not_run.append(f"example {number}: {error}")
    assert "load_words" in names
    if not_run:
        pytest.skip(f"{page.name} ran, except for " + " ".join(not_run))


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    """Gives a recipe's text by its heading, in a folder with the house style and nothing fetched."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "nothing"))
    monkeypatch.chdir(tmp_path)
    text = RECIPES.read_text(encoding="utf-8")
    Path("house.mplstyle").write_text(*fenced("ini", text))
    return lambda heading: text.split(f"\n## {heading}")[1].split("\n## ")[0]


def run_command(recipe):
    (command,) = re.findall(r"(?m)^hivewalk (.*)", recipe)
    assert main(shlex.split(command)) == 0


def colours(file):
    return {colour for _, colour in Image.open(file).convert("RGB").getcolors(2**24)}


def test_the_recipes_for_comparing_and_for_a_chart(recipe, capsys):
    exec("".join(fenced("python", recipe("Compare") + recipe("Change a chart"))), {})
    assert re.search("(?s)unix .* 1903 .*wordnet .* 1911 .*only_in", capsys.readouterr().out)
    assert {path.suffix for path in Path("figures").glob("scores.*")} == {".png", ".svg", ".pdf", ".csv", ".txt"}
    assert {IVORY, TEAL} <= colours("figures/scores.png")
    assert "Most bees are small" in Path("figures/scores.txt").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("hugo"), reason="Hugo is not installed")
def test_the_recipe_for_a_post(recipe):
    text = recipe("Write a post")
    prose, private = map(new_markdown_cell, fenced("markdown", text))
    parameters, code = map(new_code_cell, fenced("python", text))
    parameters.metadata.tags, private.metadata.tags = ["parameters"], ["remove-cell"]
    notebook = new_notebook(cells=[new_raw_cell(*fenced("yaml", text)), prose, private, parameters, code])
    Path("posts").mkdir()
    bare_site, build = fenced("sh", text)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for commands, ending in [(bare_site + build, "Once."), (build, "Twice.")]:
        notebook.cells.append(new_markdown_cell(ending))
        nbformat.write(notebook, re.search(r"posts/\w+\.ipynb", text)[0])
        subprocess.run(["sh", "-ec", commands], env=environment, check=True)
        post = BeautifulSoup(Path("blog/public/posts/pangrams/index.html").read_text(encoding="utf-8"), "html.parser")
        assert ending in post.text and "The median bee with one pangram scores" in post.text
    assert "To do" not in post.text and post.find("a", href="/posts/first-hive/") and post.select(".footnotes li")
    assert {IVORY, TEAL} <= colours(f"blog/public/posts/pangrams/{post.img['src']}")
    assert "2026-12-01" in Path("blog/public/sitemap.xml").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_recipe_for_a_month(recipe, tmp_path, capsys):
    """Then a mistyped date; and February is proofread, with a later season in the folder."""
    february = recipe("Set a month")
    run_command(february)
    season = pd.read_csv("report/charts/season-2027-02-01.csv")
    assert season.letters.nunique() == 28 and season.date.iloc[-1] == "2027-02-28"
    for part in ("puzzles", "answers"):
        assert len(PdfReader(f"report/charts/season-2027-02-01-{part}.pdf").pages) == 28

    def site():
        return {path: path.read_bytes() for path in Path("report").rglob("*") if path.is_file()}

    Path("report/charts/season-2027-03-01.csv").write_text(
        "date,letters,center,answers\n2027-03-01,bejkoux,o,jukebox\n"
    )
    before = site()
    assert main(["report", "--only", "07", "-p", "START", "2027-13-01"]) == 1
    assert "START must be" in capsys.readouterr().err and site() == before

    word = season.answers[9].split()[0]
    again = february.replace("EXCLUDE report/charts", f"EXCLUDE {shlex.quote(str(tmp_path / 'report/charts'))}")
    run_command(again.replace("DAYS 28", f"DAYS 28 -p AVOID {word} -p BOOKLET false"))
    proofread = pd.read_csv("report/charts/season-2027-02-01-2.csv")
    assert list(proofread.answers != season.answers) == [word in answers.split() for answers in season.answers]
    assert all(path.read_bytes() == content for path, content in before.items() if "season-" in path.name)
    assert [path for path, content in site().items() if str(tmp_path).encode() in content] == []
    page = Path("report/07_setting_a_puzzle.html").read_text(encoding="utf-8")
    assert re.search("Changed since [^<]*2027-02-10", page) and "to send: season-2027-02-01-2.csv" in page
    assert (
        "EXCLUDE gives 1 hive" in page
        and "season-2027-02-01.csv (has the answers)" in page.partition("earlier runs")[2]
    )


@pytest.mark.slow
def test_the_recipe_for_mending(recipe):
    run_command(recipe("Mend"))
    review = pd.read_csv("report/charts/words-to-review.csv", keep_default_na=False).head(200)
    mended = set(Path("report/charts/mended-wordnet.txt").read_text(encoding="utf-8").split())
    changed = mended ^ set(load_words("wordnet"))
    assert "anna" in mended and set(review.word) - changed == {"anna"}


@pytest.fixture(scope="module")
def thumbnails():
    return runpy.run_path(str(ROOT / "scripts/draw_thumbnails.py"))


def test_every_chart_function_has_a_small_picture(thumbnails):
    calls = thumbnails["calls"]()
    helpers = re.findall(r"`(\w+)`", thumbnails["PAGE"].read_text(encoding="utf-8").partition("the helpers:")[2])
    drawn = [re.match(r"charts\.(\w+)\(", call)[1] for call in calls.values()]
    assert sorted(drawn + helpers) == sorted(charts.__all__)
    assert not any(
        getattr(charts, name).__module__.startswith("hivewalk.charts.") for name in set(helpers) - {"export", "Sheet"}
    )
    pictures = {f"pictures/{path.name}": path.stat().st_size for path in ROOT.glob("docs/pictures/*")}
    assert list(calls) == [f"pictures/{name}.png" for name in drawn] and set(calls) == set(pictures)
    assert max(pictures.values()) < 25_000


@pytest.mark.slow
@pytest.mark.parametrize("needs_archive", [False, True])
def test_the_calls_beside_the_pictures_draw(needs_archive, thumbnails, known):
    if needs_archive:
        known("times-like")
    names = thumbnails["set_up"]()
    for call in thumbnails["calls"]().values():
        if ("load_archive" in call) == needs_archive:
            chart = eval(call, names)
            figure = chart.pages[0] if isinstance(chart, charts.Sheet) else chart.figure
            assert any(ax.has_data() for ax in figure.axes), call
            plt.close("all")


def test_the_manual_is_copied_with_its_pictures(tmp_path):
    (mine := tmp_path / "docs/pictures/board.png").parent.mkdir(parents=True)
    mine.write_text("mine")
    copy_notebooks(tmp_path)
    pictures = re.findall(r"\]\((\S+\.png)\)", (tmp_path / "docs/charts.md").read_text(encoding="utf-8"))
    assert pictures and all((tmp_path / "docs" / path).exists() for path in pictures) and mine.read_text() == "mine"
