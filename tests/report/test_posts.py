"""Notebooks as bloggers write them. The outputs are stored ones, so no kernel runs."""

import codecs
import tomllib
from zipfile import ZipFile

import nbformat
import pandas as pd
import pytest
import yaml
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell as prose, new_notebook, new_output, new_raw_cell
from sites import main_of, shown

from hivewalk.notebook.table_display import table_html
from hivewalk.report import build_report, run
from hivewalk.report.markdown_cells import as_html

SLUR = codecs.decode("avttre", "rot13")


@pytest.fixture
def post(tmp_path, monkeypatch):
    """Reports some cells, which have exported these files. Gives the article's files, and the page."""
    (tmp_path / "posts").mkdir()

    def post(*cells, exported=()):
        def run_all(paths, flags, exports, *_):
            (exports / "a").mkdir(parents=True)
            for name in exported:
                (exports / "a" / name).write_text("exported")
            return [run.Result(path, nbformat.read(path, as_version=4)) for path in paths]

        monkeypatch.setattr(run, "run_all", run_all)
        nbformat.write(new_notebook(cells=list(cells)), tmp_path / "posts/a.ipynb")
        build_report(tmp_path / "site", notebooks=tmp_path / "posts")
        with ZipFile(tmp_path / "site/articles/a.zip") as article:
            files = {name.removeprefix("a/"): article.read(name).decode("latin-1") for name in article.namelist()}
        return files, main_of(tmp_path / "site/a.html")

    return post


def body(files):
    return files["index.md"].split("---\n", 2)[2].strip()


@pytest.mark.parametrize(
    "markdown",
    [
        "Seven letters have 2<sup>7</sup> subsets.\n\n<details><summary>Answer</summary>JUKEBOX</details>",
        "See [my last post](/posts/first/), [another](../second/ 'Two'), [a lost file](no.csv) and [this](#Method).",
        '{{< figure src="/logo.png" >}} {% raw %} {{ x }}',
        "* a_b *c*  \n  $x^{{2}}$, $5\n\n```python\n# [not](a.ipynb)\n```\n\n`[nor](b.ipynb)`",
        "[A notebook elsewhere](https://example.org/a.ipynb), [and on my blog](/files/a.ipynb)",
        "---\n\nBetween two rules: prose.\n\n---",
    ],
)
def test_markdown_goes_in_as_it_was_written(post, markdown):
    files, _ = post(prose(markdown), prose("# Title"))
    assert files == {"index.md": f'---\ntitle: "Title"\n---\n\n{markdown}\n'}


def test_only_links_to_our_own_pages_become_text(post):
    files, page = post(prose("[`One`](02_bee.ipynb#Part), [two](../docs/data.md#fetched), [three](/posts/one/)"))
    assert body(files) == "`One`, two, [three](/posts/one/)"
    assert [link["href"] for link in page.select(".prose a")] == ["docs/data.html#fetched", "/posts/one/"]


@pytest.mark.parametrize("kind", [new_raw_cell, prose])
def test_the_authors_front_matter_is_laid_over_ours(post, kind):
    written = '---\ntitle: "Why: no S"  # for now\ndate: 2027-01-10\ndraft: true\n---'
    files, page = post(kind(written), prose("Plurals."), shown({"text/plain": ""}, finding="It is my_list.txt."))
    assert files["index.md"].startswith('---\ndescription: "It is my_list.txt."\n' + written.removeprefix("---\n"))
    assert [one.text for one in page(["h1", "h2"])] == ["Why: no S"] and "draft" not in page.text


def test_front_matter_in_toml_and_above_a_heading(post):
    files, page = post(new_code_cell("1"), prose('+++\ndraft = true\nDescription = "Mine"\n+++\n# 2<sup>7</sup>\nHi'))
    _, front, text = files["index.md"].split("+++")
    assert tomllib.loads(front) == {"title": "2^7", "draft": True, "Description": "Mine"} and text.strip() == "Hi"
    assert "draft" not in page.text


def test_front_matter_that_cannot_be_read_is_refused_not_dropped(post):
    with pytest.raises(ValueError, match=r"front matter of a\.ipynb"):
        post(new_raw_cell("---\ntitle: Why: no S\ndraft: true\n---"))


def test_a_footnote_or_a_link_may_be_defined_in_another_cell(post, tmp_path):
    (tmp_path / "posts/n.csv").write_text("1")
    files, page = post(prose("One[^a] [b][]"), prose("```\nunclosed"), prose("[^a]: A note.\n\n[b]: n.csv"))
    assert page.find(id=page.sup.a["href"][1:]).text.startswith("A note.") and "[^" not in page.text
    assert (tmp_path / "site" / page.find("a", string="b")["href"]).read_text() == files["n.csv"] == "1"


def test_linked_files_go_with_it(post, tmp_path):
    (tmp_path / "posts/data").mkdir()
    for name in ("posts/data/my scores.csv", "posts/chart.png", "far.pdf"):
        (tmp_path / name).write_text(name)
    text = '[a](<data/my scores.csv>) [![b](./chart.png)](../far.pdf#page=2) <a href="table.csv">c</a>'
    pasted = [
        prose("![d](attachment:image.png)", attachments={"image.png": {"image/png": x}}) for x in ("MQ==", "Mg==")
    ]
    chart = shown({"image/png": "AAAA"}, name="chart")
    files, page = post(prose(text), *pasted, chart, exported=["table.csv", "chart.png"])
    assert body(files).startswith(text.replace("../far", "far") + "\n\n![d](image.png)\n\n![d](image-2.png)")
    assert files | {"index.md": ""} == {
        "index.md": "",
        "data/my scores.csv": "posts/data/my scores.csv",
        "chart.png": "posts/chart.png",
        "far.pdf": "far.pdf",
        "table.csv": "exported",
        "image.png": "1",
        "image-2.png": "2",
        "chart-2.png": "exported",
    }
    assert page.find("a", string="a")["href"] == "linked/a/data/my%20scores.csv"


def test_a_linked_file_is_masked_and_goes_with_its_link(post, tmp_path):
    (tmp_path / "posts/words.txt").write_text(SLUR)
    files, _ = post(new_raw_cell(f"---\ntitle: {SLUR}\n---"), prose(f"[{SLUR}](words.txt)"))
    assert files["words.txt"] == "n*****" and yaml.safe_load(files["index.md"].split("---")[1]) == {"title": "n*****"}
    assert SLUR not in "".join(path.read_text("latin-1") for path in (tmp_path / "site").rglob("*.*")) + body(files)
    post(prose("[Private](words.txt)", metadata={"tags": ["remove-cell"]}))
    assert not list((tmp_path / "site").rglob("words.txt"))


def test_what_is_for_the_notebook_or_folded_is_left_out(post):
    files, page = post(
        prose("Change `WORDS`.", metadata={"tags": ["notebook-only"]}),
        shown({"text/plain": "jukebox"}, tags=["folded"]),
        shown({"image/png": "AAAA"}, is_folded=True),
        prose("Kept."),
    )
    assert body(files) == "Kept." and list(files) == ["index.md"] and "Change WORDS" in page.text


@pytest.mark.parametrize("rows", [5, 100])
def test_a_table_that_is_cut_short_links_to_its_csv(post, rows):
    files, _ = post(shown({"text/html": table_html(pd.DataFrame({"n": range(rows)}))}, name="t"), exported=["t.csv"])
    assert ("(t.csv)" in body(files)) == ("t.csv" in files) == (rows == 100)


def test_a_cells_printing_is_one_block_that_it_cannot_close(post):
    outputs = [new_output("stream", name="stdout", text=text) for text in ("One\n``", "`\n{{< two >}}\n")]
    outputs.append(new_output("execute_result", {"text/plain": "3"}))
    files, _ = post(new_code_cell("x", outputs=outputs))
    assert body(files).encode("latin-1").decode() == "````\nOne\n```\n{\u2060{< two >}}\n3\n````"


@pytest.mark.parametrize("value", ["<Axes: >", "[<matplotlib.lines.Line2D at 0x7f>]", "Text(0.5, 1.0, 'Mine')"])
def test_what_a_plotting_call_returns_is_not_printed(post, value):
    outputs = [new_output("execute_result", {"text/plain": value}), new_output("display_data", {"image/png": "AAAA"})]
    files, page = post(new_code_cell("x", outputs=outputs))
    assert body(files).startswith("![") and not page.select(".printed")


@pytest.mark.parametrize(
    ("data", "where"),
    [
        ({"text/html": "<script>play()</script><button>Loop</button>"}, "the article"),
        ({"application/vnd.jupyter.widget-view+json": {}, "text/plain": "Slider()"}, "the page and the article"),
    ],
)
def test_an_output_that_needs_a_script_is_named_and_leaves_nothing(post, capsys, data, where):
    cell = shown(data)
    cell.source = "film = make()\nfilm"
    files, page = post(prose("Watch."), new_code_cell("1"), cell)
    warning = capsys.readouterr().err
    assert "code cell 2, which ends `film`" in warning and f"left out of {where}." in warning
    assert body(files) == "Watch." and "Slider" not in page.text


def test_front_matter_in_a_later_raw_cell_still_counts(post):
    files, _ = post(prose("# Late"), new_raw_cell("---\ndraft: true\n---"))
    assert files["index.md"] == '---\ntitle: "Late"\ndraft: true\n---\n'


def test_pictures_in_the_front_matter_or_a_shortcode_go_with_it(post, tmp_path):
    for name in ("cover.png", "hive.png", "private.txt"):
        (tmp_path / "posts" / name).write_text(name)
    front = new_raw_cell("---\nimages: [cover.png]\ntitle: private.txt\n---")
    files, _ = post(front, prose('{{< figure src="hive.png" >}} <!-- [old](private.txt) -->'))
    assert list(files) == ["index.md", "cover.png", "hive.png"]


@pytest.mark.parametrize("second", ["    A B C", "1. Again"])
@pytest.mark.parametrize("first", ["1. One", "x[^1]\n\n[^1]: A note."])
def test_one_cell_does_not_run_on_into_the_next(post, first, second):
    files, _ = post(prose(first), prose(second))
    together = BeautifulSoup(as_html(body(files)), "html.parser")
    assert not together.select("li pre") and all(len(one("li")) == 1 for one in together("ol"))
    assert "A B C" not in "".join(one.text for one in together("li")) and "//" not in together.text


@pytest.mark.parametrize(
    ("cells", "warning"),
    [
        ([new_raw_cell("draft: true")], "raw cell that starts `draft: true`"),
        ([prose("a[^1]\n\n[^1]: One"), prose("b[^1]\n\n[^1]: Two")], "2 footnotes are called [^1]"),
        ([prose("[gone](gone.csv)")], "links to gone.csv"),
        ([prose("[other][b]\n\n[b]: b.ipynb")], "links to b.ipynb"),
        ([prose("[a](/a.csv) [b](../b/) [c](https://example.org/c.csv) [d](d.ipynb)"), new_raw_cell("")], ""),
    ],
)
def test_what_is_lost_brings_a_warning(post, capsys, cells, warning):
    post(*cells)
    terminal = capsys.readouterr().err
    assert warning in terminal and terminal.count("Warning") == bool(warning)


def test_a_tag_that_removes_may_be_in_any_case(post):
    files, page = post(prose("Private", metadata={"tags": ["Remove-Cell"]}))
    assert "Private" not in files["index.md"] + page.text
