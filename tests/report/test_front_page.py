"""The index. It quotes only what its own pages have."""

from nbformat.v4 import new_markdown_cell, new_notebook
from sites import main_of, shown, site_from

from hivewalk.report.notebooks import find_notebooks
from hivewalk.report.run import Result


def index_of(folder, *results):
    site_from(folder, results)
    return main_of(folder / "index.html")


def notebook(folder, name, *cells, missing=None, **about):
    return Result(folder / f"{name}.ipynb", new_notebook(cells=list(cells), metadata={"hivewalk": about}), missing)


def test_ours_has_two_puzzles_a_few_findings_the_verdict_and_a_card_for_each_notebook(ours):
    index = main_of(ours / "index.html")
    bee, board = index.select(".puzzles article")
    assert bee.svg.text.strip() == "RAEGINT" and "3,898" in bee.select_one(".result").text
    assert (board.svg.text.strip(), len(board("line")), len(board.select(".marked"))) == ("COEARIDLNEOTP", 36, 6)
    assert "36 in Unix" in board.select_one(".result").text
    assert 3 <= len(index.select(".headlines li")) <= 6 and len(index.select(".verdict li")) == 6
    cards = index.select(".cards article")
    assert len(cards) == len(find_notebooks())
    assert all(card.img and card.h3.text.endswith("?") and len(card.select("p:not(.about)")) == 1 for card in cards)
    assert [word for word in ("F1", "Zipf", "alibrat") if word in index.text] == []


def test_with_other_lists_and_no_archive(tmp_path):
    finding = shown({"text/plain": ""}, tags=["headline"], finding="In <b>.txt, the best is A/BCDEFG.")
    claim = new_markdown_cell("The Times has grown.", metadata={"tags": ["headline"]})
    index = index_of(
        tmp_path,
        notebook(tmp_path, "a", finding, group="The bee"),
        notebook(tmp_path, "b", new_markdown_cell("# Grown?"), claim, missing="times-archive"),
    )
    assert [one.text for one in index.select(".result")] == ["In <b>.txt, the best is A/BCDEFG."]
    assert "has grown" not in index.text and not any(map(str.isdigit, index.text))
    assert "Not run" in index.select(".cards article")[1].text


def test_a_list_in_the_verdict_is_its_own_download_if_the_site_has_it(tmp_path):
    (tmp_path / "charts").mkdir()
    (tmp_path / "charts/a.txt").touch()
    blank = dict.fromkeys(["file", "licence", "credit", "url"], "")
    verdict = [
        blank | {"use": "play", "list": "Mine", "file": "a.txt", "credit": "By me."},
        blank | {"use": "check", "list": "Theirs", "url": "https://example.org/b.txt"},
        blank | {"use": "guess", "list": "Absent", "file": "c.txt"},
    ]
    index = index_of(tmp_path, notebook(tmp_path, "a", shown({"text/plain": ""}, verdict=verdict, files=["a.txt"])))
    for page in (index, main_of(tmp_path / "a.html")):
        links = {link.text: link["href"] for link in page.select(".verdict a")}
        assert links == {"Mine": "charts/a.txt", "Theirs": "https://example.org/b.txt"}
        assert "Absent" in page.text and "By me." in page.text


def test_a_folded_picture_or_finding_is_not_on_a_card(tmp_path):
    cells = [shown({"image/png": "AAAA"}, tags=["folded"]), shown({"text/plain": ""}, ["folded"], finding="JUKEBOX")]
    index = index_of(tmp_path, notebook(tmp_path, "a", *cells))
    assert not index("img") and "JUKEBOX" not in index.text
