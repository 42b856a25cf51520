"""Pages made from stored outputs: those of our notebooks, and of such notebooks as a reader writes."""

from base64 import b64encode
from urllib.parse import unquote, urlsplit

import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from sites import SVG, main_of, shown, site_from, site_of

from hivewalk import times
from hivewalk.notebook import sentences, start
from hivewalk.notebook.table_display import table_html
from hivewalk.report import code_cells
from hivewalk.report.notebooks import find_notebooks
from hivewalk.report.run import Result
from hivewalk.words import NotFetchedError


@pytest.mark.parametrize(
    ("source", "fold"),
    [
        ("import os\nshow = start(MASK)\nlists = load_lists(WORDS)", "Set-up"),
        ("import os\nfrom math import comb", "Set-up"),
        ("import os\nos.cpu_count()", ""),
        ("finding(f'The best bee is {top.bee}.')", ""),
        ("%matplotlib inline\n!ls", ""),
        ("not python (", ""),
    ],
)
def test_only_set_up_is_folded(source, fold):
    assert code_cells.fold(new_code_cell(source)) == fold


def test_code_is_shown_as_it_was_typed():
    source = 'def f(x):\n    """<b>\n\n    (two)"""\n    return g([x])  # &amp;'
    assert BeautifulSoup(code_cells.as_html(source), "html.parser").text == source + "\n"


def test_a_readers_notebooks(tmp_path):
    (tmp_path / "beside.svg").write_text(SVG)
    prose = new_markdown_cell(
        "## Notes\n![a](attachment:my%20pic.png) ![b](beside.svg) ![lost](attachment:gone.png) ![far](no.png)\n\n"
        "[next](b%20%232.ipynb#Part) [absent](c.ipynb) [manual](../docs/data.md) [here](#notes) `[0](1)`",
        attachments={"my pic.png": {"image/png": "AAAA"}},
    )
    failing = new_code_cell("1 / 0", outputs=[new_output("error", ename="ZeroDivisionError", evalue="", traceback=[])])
    cells = [shown({"image/svg+xml": SVG}), prose, shown({"text/markdown": "**bold**"}), failing]
    made = site_of(tmp_path, {"a & b.ipynb": cells, "b #2.ipynb": [new_markdown_cell("Two <\n===")], "e.ipynb": []})
    assert [page.title for page in made] == ["a & b", "Two <", "e"]

    main, svg = main_of(tmp_path / "a & b.html"), f"data:image/svg+xml;base64,{b64encode(SVG.encode()).decode()}"
    assert [image["src"] for image in main("img")] == [
        svg,
        *(f"linked/a%20%26%20b/{one}" for one in ("my%20pic.png", "beside.svg")),
    ]
    assert [link["href"] for link in main.select(".prose a")] == ["b%20%232.html", "docs/data.html", "#Notes"]
    assert (main.h1.text, main.strong.text, main.code.text) == ("a & b", "bold", "[0](1)")
    assert all(words in main.text for words in ("lost far", "absent manual", "ZeroDivisionError"))
    assert main_of(tmp_path / "gallery.html").img["src"] == svg


def test_the_site_names_its_lists_and_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    with pytest.raises(NotFetchedError) as error:
        times.load_archive()
    cells = [shown({"text/plain": ""}, lists=["unix", "<b>.txt"], local=True)]
    monkeypatch.setattr(
        sentences, "display", lambda data, raw, metadata: cells.append(shown(data, **metadata["hivewalk"]))
    )
    sentences.say(error.value)
    (page,) = site_of(tmp_path, {"a.ipynb": cells})
    assert page.unfetched == ("times-archive",) and "fetch" not in main_of(tmp_path / "a.html").text
    for name in ("a.html", "index.html"):
        notice = main_of(tmp_path / name).select_one(".notice")
        assert "made without the archive of the Times's puzzles." in notice.text
        assert notice.a["href"] == "docs/data.html#fetched"
    for name in ("a.html", "index.html", "gallery.html"):
        assert "Made with Unix and <b>.txt." in main_of(tmp_path / name).text

    site_of(tmp_path, {"a.ipynb": cells}, missing="times-archive")
    for name in ("a.html", "index.html", "gallery.html"):
        assert "Not run" in (text := main_of(tmp_path / name).text) and "fetch" not in text and "Made with" not in text


def test_what_is_for_this_machine_is_on_no_page(tmp_path, monkeypatch):
    cells = []
    monkeypatch.setattr(
        sentences, "display", lambda data, raw, metadata: cells.append(shown(data, **metadata["hivewalk"]))
    )
    start(export=tmp_path / "private-folder")
    assert "private-folder" in cells[0].outputs[0].data["text/plain"]
    site_of(tmp_path, {"a.ipynb": cells})
    assert not [path.name for path in tmp_path.glob("*.html") if "private-folder" in path.read_text(encoding="utf-8")]


def test_mathematics_is_typeset_and_prices_are_not(tmp_path):
    prose = "Half is $\\frac{1}{2}$, and\n\n$$x^2 < y$$\n\nbut `$a$` is code."
    site_of(
        tmp_path,
        {
            "a.ipynb": [
                new_markdown_cell(prose),
                new_markdown_cell("It costs $5."),
                new_markdown_cell("$\\frac{<script>$"),
            ]
        },
    )
    main = main_of(tmp_path / "a.html")
    assert main.select_one("math mfrac") and main.select_one("math[display=block] msup")
    assert "$a$" in main.text and "It costs $5." in main.text and not main("script")


def test_a_notebook_chooses_its_picture_for_the_index(tmp_path):
    first, second = (shown({"image/png": code}, title=code) for code in ("AAAA", "BBBB"))
    site_of(tmp_path, {"a.ipynb": [first, second]})
    assert main_of(tmp_path / "index.html").img["src"].endswith("AAAA")
    second.metadata.tags = ["cover"]
    site_of(tmp_path, {"a.ipynb": [first, second]})
    assert main_of(tmp_path / "index.html").img["src"].endswith("BBBB")


def test_tables_have_titles_in_the_gallery(tmp_path):
    (tmp_path / "charts").mkdir()
    for name in ("refused", "levels", "t"):
        (tmp_path / f"charts/{name}.csv").touch()
    table = {"text/html": table_html(pd.DataFrame({"word": ["cat"], "reason": ["too short"]}))}
    tables = [shown(table, name="refused"), shown(table, name="levels"), shown(table, name="t", title="My own")]
    site_of(tmp_path, {"a.ipynb": [new_markdown_cell("# A\n## Three levels"), *tables]})
    gallery = main_of(tmp_path / "gallery.html")
    assert [title.text for title in gallery.select(".entry > details > summary")] == [
        "Three levels: refused",
        "Three levels",
        "My own",
    ]


@pytest.mark.parametrize("without_data", [False, True])
def test_every_link_in_the_pages_and_the_manual_leads_somewhere(ours, tmp_path, without_data):
    if without_data:
        results = [Result(path, nbformat.read(path, as_version=4)) for path in find_notebooks()]
        results[5] = Result(results[5].path, results[5].notebook, "times-archive")
        del results[10].notebook.cells[9:]
        site_from(ours := tmp_path, results)
    soups = {path: BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser") for path in ours.rglob("*.html")}
    links = [(path, urlsplit(link["href"])) for path, soup in soups.items() for link in soup("a", href=True)]
    inside = [
        ((path.parent / unquote(to.path)).resolve() if to.path else path, to.fragment)
        for path, to in links
        if not to.scheme
    ]
    assert (ours / "docs/word-lists.html", "cleaning") in inside
    assert {to for to in inside if not to[0].exists() or (to[1] and not soups[to[0]].find(id=unquote(to[1])))} == set()


def test_the_gallery_has_contents_and_a_section_for_each_page(ours):
    gallery = main_of(ours / "gallery.html")
    links = gallery.select(".contents a")
    assert [gallery.select_one(link["href"]).h2.text for link in links] == [link.text for link in links]
    assert len(links) == len(find_notebooks())


def test_answers_are_folded_under_a_name_and_every_link_to_them_says_so(tmp_path):
    (tmp_path / "charts").mkdir()
    files = ["puzzles.pdf", "key.pdf", "both.pdf", "season.csv"]
    for name in files:
        (tmp_path / "charts" / name).touch()
    cells = [
        new_markdown_cell("# A season"),
        shown({"text/plain": "To send"}, files=files, title="To send"),
        shown({"image/png": "AAAA"}, name="puzzles", title="The puzzles"),
        shown({"image/png": "BBBB"}, name="key", title="The key", is_folded=True),
        shown({"image/png": "CCCC"}, name="both", title="A sheet", has_answers=True),
        shown({"text/html": "<p>jukebox</p>"}, name="season", title="Every answer", is_folded=True),
        shown({"text/plain": "jukebox"}, tags=["folded"]),
    ]
    site_of(tmp_path, {"a.ipynb": cells})
    for page in (main_of(tmp_path / "a.html"), main_of(tmp_path / "gallery.html")):
        warned = {(link["href"], "has the answers" in link.text) for link in page("a", download=True)}
        assert warned == {(f"charts/{name}", name != "puzzles.pdf") for name in files}
        for fold in page.select("details.fold"):
            assert fold.summary.contents[0].strip()
            fold.decompose()
        assert [image["src"][-4:] for image in page("img")] == ["AAAA", "CCCC"] and "jukebox" not in page.text


def test_each_page_has_its_contents_and_one_line_of_notes(ours):
    for path in ours.glob("[01]*.html"):
        main = main_of(path)
        targets = [main.find(id=unquote(link["href"][1:])) for link in main.select("aside.contents a")]
        assert targets == main("h2") != [] and len(main.select(".about")) == 1
