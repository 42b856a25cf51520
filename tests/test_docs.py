"""The manual's examples run, as do those of the released manual, and its links lead somewhere."""

import re
import shlex

import pytest

from hivewalk.cli import _parser
from hivewalk.locations import bundled, fetched
from hivewalk.report.notebooks import find_notebooks, read_notebook
from hivewalk.report.parameters import chosen
from hivewalk.words import NotFetchedError

ROOT = bundled("notebooks").parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RELEASED = sorted(ROOT.glob("tests/data/released/*/manual/*.txt"))  # each page's examples
BROKEN = (".titled(", 'style="dark_background"')  # on purpose


@pytest.mark.parametrize("page", [*PAGES, *sorted(ROOT.glob("notebooks/*.ipynb"))], ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def examples(page):
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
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


@pytest.mark.parametrize("page", [case(page) for page in [*PAGES, *RELEASED] if examples(page)])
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
