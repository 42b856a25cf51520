"""The manual's examples run, and its links lead somewhere."""

import re
from contextlib import suppress

import pytest

from hivewalk.locations import bundled, fetched
from hivewalk.words import NotFetchedError

ROOT = bundled("notebooks").parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [*PAGES, *sorted(ROOT.glob("notebooks/*.ipynb"))], ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in page.read_text("utf-8")], ids=lambda p: p.name
)
def test_examples(page, tmp_path, monkeypatch):
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "pairs.csv").write_text("english,french\ngame,jeu\n")
    monkeypatch.setenv("HIVEWALK_DATA", str(fetched("").resolve()))
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks:
        if "enchant" not in block:  # optional, and tested on its own
            with suppress(NotFetchedError):
                exec(block, names)
    assert "load_words" in names
