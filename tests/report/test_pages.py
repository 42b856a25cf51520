"""Pages made from stored outputs: those of our notebooks, and of such notebooks as a reader writes."""

from base64 import b64encode
from urllib.parse import unquote, urlsplit

import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from sites import main_of

from hivewalk import times
from hivewalk.notebook import sentences, start
from hivewalk.notebook.table_display import table_html
from hivewalk.report import code_cells, pages
from hivewalk.report.notebooks import find_notebooks
from hivewalk.report.run import Result
from hivewalk.words import NotFetchedError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="300"><circle r="99"/></svg>'
PHONE, DESKTOP = {"width": 390, "height": 800}, {"width": 1280, "height": 800}
OVERFLOWING = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.textContent)"


def shown(data, **about):
    return new_code_cell("x", outputs=[new_output("display_data", data, metadata={"hivewalk": about})])


def site_of(folder, notebooks, missing=None):
    results = [Result(folder / name, new_notebook(cells=cells), missing) for name, cells in notebooks.items()]
    made = [pages.make_page(result, folder, "charts") for result in results]
    pages.write_site(folder, made)
    return made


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
        "[next](b%20%232.ipynb#Part) [absent](c.ipynb) [manual](../docs/x.md) [here](#Notes) `[0](1)`",
        attachments={"my pic.png": {"image/png": "AAAA"}},
    )
    failing = new_code_cell("1 / 0", outputs=[new_output("error", ename="ZeroDivisionError", evalue="", traceback=[])])
    cells = [shown({"image/svg+xml": SVG}), prose, shown({"text/markdown": "**bold**"}), failing]
    made = site_of(tmp_path, {"a & b.ipynb": cells, "b #2.ipynb": [new_markdown_cell("Two <\n===")], "e.ipynb": []})
    assert [page.title for page in made] == ["a & b", "Two <", "e"]

    main, svg = main_of(tmp_path / "a & b.html"), f"data:image/svg+xml;base64,{b64encode(SVG.encode()).decode()}"
    assert [image["src"] for image in main("img")] == [svg, "data:image/png;base64,AAAA", svg]
    assert [link["href"] for link in main("a")] == ["b%20%232.html", "#Notes", "b%20%232.html"]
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
        notice = main_of(tmp_path / name).select_one("p")
        assert "made without the archive of the Times's puzzles." in notice.text
        assert notice.a["href"] == "docs/data.html#fetched"
    for name in ("a.html", "index.html", "gallery.html"):
        assert "Word lists loaded: Unix and <b>.txt." in main_of(tmp_path / name).text

    site_of(tmp_path, {"a.ipynb": cells}, missing="times-archive")
    for name in ("a.html", "index.html", "gallery.html"):
        assert "Not run" in (text := main_of(tmp_path / name).text) and "fetch" not in text and "loaded" not in text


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
    assert [title.text for title in gallery("h3")] == ["Three levels: refused", "Three levels", "My own"]
    assert gallery.summary.text == "Table: word · reason"


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ours")
    (folder / "charts").mkdir()
    (folder / "charts/bee-sheet.pdf").touch()
    results = [Result(path, nbformat.read(path, as_version=4)) for path in find_notebooks()]
    pages.write_site(folder, [pages.make_page(result, folder, "charts") for result in results])
    return folder


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.xdist_group("pages")
@pytest.mark.slow
def test_no_table_or_code_is_cut(ours, browser, screen):
    page = browser.new_page(viewport=screen)
    for path in sorted(ours.glob("[01]*.html")):
        page.goto(path.as_uri())
        assert page.locator(".highlight:visible").count() > page.locator(".highlight:not(:visible)").count() > 0
        page.eval_on_selector_all("details", "all => all.forEach(one => one.open = true)")
        assert page.eval_on_selector_all("html, .scrolls, .output, pre", OVERFLOWING) == [], path.name
        assert "hivewalk fetch" not in page.inner_text("main")


@pytest.mark.xdist_group("pages")
@pytest.mark.slow
def test_the_contents_have_titles_that_a_finger_can_hit(ours, browser):
    page = browser.new_page(viewport=PHONE)
    page.goto((ours / "index.html").as_uri())
    page.click("nav summary")
    boxes = [link.bounding_box() for link in page.locator("nav a, nav summary").all()]
    assert all(min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= 390 for box in boxes)
    page.click("nav >> text=2. The best Spelling Bee")
    assert page.inner_text("h1") == "The best Spelling Bee"


@pytest.mark.parametrize("without_data", [False, True])
def test_every_link_in_the_pages_and_the_manual_leads_somewhere(ours, tmp_path, without_data):
    if without_data:
        results = [Result(path, nbformat.read(path, as_version=4)) for path in find_notebooks()]
        results[5] = Result(results[5].path, results[5].notebook, "times-archive")
        del results[10].notebook.cells[9:]
        pages.write_site(ours := tmp_path, [pages.make_page(result, tmp_path, "charts") for result in results])
    soups = {path: BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser") for path in ours.rglob("*.html")}
    links = [(path, urlsplit(link["href"])) for path, soup in soups.items() for link in soup("a", href=True)]
    inside = [
        ((path.parent / unquote(to.path)).resolve() if to.path else path, to.fragment)
        for path, to in links
        if not to.scheme
    ]
    assert (ours / "docs/word-lists.html", "cleaning") in inside
    assert {to for to in inside if not to[0].exists() or (to[1] and not soups[to[0]].find(id=unquote(to[1])))} == set()


def test_the_index_leads_with_a_few_results_and_the_verdict(ours):
    index = BeautifulSoup((ours / "index.html").read_text(encoding="utf-8"), "html.parser")
    groups = ["The bee", "The dictionaries", "The lattice", "Tools for setters and players"]
    assert [heading.text for heading in index("h2")] == ["The main results", "The verdict on word lists", *groups]
    assert 3 <= len(index.select(".headlines li")) <= 4 and len(index("h3")) == len(find_notebooks())
    tomorrow = "12_the_editor_over_time.html#Could-tomorrow%27s-answers-be-known-today?"
    assert index.select_one("table a")["href"] == tomorrow
    assert [word for word in ("F1", "Zipf", "alibrat") if word in index.main.text] == []
    assert "docs/word-lists.html" in [link["href"] for link in index.nav("a")]


def test_the_gallery_has_contents_and_a_section_for_each_page(ours):
    gallery = main_of(ours / "gallery.html")
    links = gallery.select(".contents a")
    assert [gallery.select_one(link["href"]).h2.text for link in links] == [link.text for link in links]
    assert len(links) == len(find_notebooks())


def test_a_booklet_is_named_and_its_answers_are_folded(tmp_path):
    (tmp_path / "charts").mkdir()
    for name in ("puzzles.pdf", "key.pdf", "season.csv"):
        (tmp_path / "charts" / name).touch()
    cells = [
        shown({"image/png": "AAAA"}, name="puzzles", title="The puzzles"),
        shown({"image/png": "BBBB"}, name="key", title="The key", is_folded=True),
        shown({"text/html": "<p>jukebox</p>"}, name="season", title="Every answer", is_folded=True),
    ]
    site_of(tmp_path, {"a.ipynb": cells})
    for page in (main_of(tmp_path / "a.html"), main_of(tmp_path / "gallery.html")):
        assert all(f"“{title}”: PDF" in page.text for title in ("The puzzles", "The key"))
        for fold in page("details"):
            fold.decompose()
        assert [image["src"][-4:] for image in page("img")] == ["AAAA"] and "jukebox" not in page.text
        assert page.find("a", href="charts/season.csv") and page.find("a", href="charts/key.pdf")


def test_a_sheet_leads_to_its_pdf(ours):
    assert main_of(ours / "07_setting_a_puzzle.html").select_one("a:has(img)")["href"] == "charts/bee-sheet.pdf"


@pytest.mark.parametrize("name", ["exported", "embedded"])
@pytest.mark.xdist_group("pages")
@pytest.mark.slow
def test_a_tap_enlarges_a_picture(tmp_path, browser, name):
    (tmp_path / "charts").mkdir()
    (tmp_path / "charts/exported.svg").write_text(SVG)
    site_of(tmp_path, {"a.ipynb": [shown({"image/svg+xml": SVG}, name=name)]})
    page = browser.new_page(viewport=PHONE, has_touch=True)
    page.goto((tmp_path / "a.html").as_uri())
    picture = page.locator("img:visible")
    small = picture.bounding_box()["width"]
    page.tap(".picture")
    page.wait_for_function("[...document.images].every(one => one.naturalWidth)")
    assert picture.bounding_box()["width"] > 1.9 * small > 700
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.eval_on_selector(".pans", "one => { one.scrollLeft = 999; return one.scrollLeft }") > 350
    page.tap(".picture")
    assert picture.bounding_box()["width"] == small


@pytest.mark.xdist_group("pages")
@pytest.mark.slow
def test_a_grid_too_wide_for_the_screen_says_that_it_scrolls(tmp_path, browser):
    grids = [shown({"text/html": table_html(pd.DataFrame([range(width)]))}) for width in (5, 30)]
    site_of(tmp_path, {"a.ipynb": grids})
    page = browser.new_page(viewport=PHONE)
    page.goto((tmp_path / "a.html").as_uri())
    page.screenshot()  # the sign comes with the first frame
    signs = page.eval_on_selector_all(".scrolls", "all => all.map(one => getComputedStyle(one, '::before').content)")
    assert ["scrolls sideways" in sign for sign in signs] == [False, True]
