"""The manual's examples run, and its links lead somewhere."""

import re

import pytest

from hivewalk.locations import bundled, fetched
from hivewalk.words import NotFetchedError

ROOT = bundled("notebooks").parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [*PAGES, *sorted(ROOT.glob("notebooks/*.ipynb"))], ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def examples(page):
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return [block for block in blocks if "enchant" not in block]  # optional, and tested on its own


def case(page):
    compiles = any(re.search("_lettering|prove", block) for block in examples(page))
    marks = [pytest.mark.slow, pytest.mark.xdist_group("exact")] if compiles else []
    return pytest.param(page, id=page.name, marks=marks)


@pytest.mark.parametrize("page", [case(page) for page in PAGES if examples(page)])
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
