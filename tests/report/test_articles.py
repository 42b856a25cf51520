"""Each page as Markdown: what it holds, and that a real site generator shows users' text as text."""

import codecs
import json
import re
import shutil
import subprocess
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from sites import main_of

from hivewalk.credits import CREDITS
from hivewalk.locations import fetched
from hivewalk.report import build_report
from hivewalk.words import commonness, define

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("articles")]
NAME = '1. {{< x >}} {% y %} <b>*a*_b_ | "$x$" @me `c` [l](m) #1'
SLUR = codecs.decode("avttre", "rot13")
PROSE = """# A {{ title }}: "mine"

See [the next page](b.ipynb), [the manual](../docs/data.md), [below](#More) and [Norvig](https://norvig.com/a_(b)).
It has `{{< code >}}`, $x^{{2}}$, and ![Dot's dot](attachment:dot.png).

## More"""
CODE = f"""import pandas as pd
from hivewalk import bee, charts, load_words
from hivewalk.notebook import finding, say, start
show = start(MASK, EXPORT)
secret_code = bee.survey(load_words("scowl-35", name=NAME))
finding(f"{{NAME}} is first.")
finding("This is second.")
say("{SLUR} is masked.")
show(charts.score_histogram(secret_code), "scores")
show(pd.DataFrame({{"list": [NAME], "n": [1234]}}), "names", title=f"Of {{NAME}}")
pd.DataFrame({{"one": list("aab"), "two": list("xyx"), "n": [1, 2, 3]}}).set_index(["one", "two"])"""
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("articles")
    first = new_code_cell(f"NAME, MASK, EXPORT = {NAME!r}, True, None", metadata={"tags": ["parameters"]})
    prose = new_markdown_cell(PROSE, attachments={"dot.png": {"image/png": DOT}})
    nbformat.write(new_notebook(cells=[prose, first, new_code_cell(CODE)]), folder / "a.ipynb")
    archive = "from hivewalk import times; times.load_archive(); " if fetched("times-archive").exists() else ""
    stopping = new_code_cell(archive + "from hivewalk.notebook import need; need(False, 'That is all.')")
    nbformat.write(new_notebook(cells=[stopping]), folder / "b.ipynb")
    return build_report(folder / "site", notebooks=folder).parent


def markdown(site, name):
    return ZipFile(site / f"articles/{name}.zip").read(f"{name}/index.md").decode()


def test_an_article_has_the_page_and_its_pictures_but_no_code(site):
    assert main_of(site / "a.html").find("a", href="articles/a.zip")
    _, front, body = markdown(site, "a").split("---\n", 2)
    about = {key: json.loads(value) for key, value in (line.split(": ", 1) for line in front.splitlines())}
    assert about == {"title": 'A {{ title }}: "mine"', "description": f"{NAME} is first."}
    assert not re.search(rf"\{{[{{%]|secret_code|{SLUR}|^# ", front + body, re.MULTILINE)
    pictures = dict(re.findall(r"!\[(.+?)(?<!\\)\]\(([\w.-]+)\)", body))
    assert {f"a/{name}" for name in ["index.md", *pictures.values()]} == set(
        ZipFile(site / "articles/a.zip").namelist()
    )
    assert [alt[:5] for alt in pictures] == ["Dot\u2019s", "Half "] and "$x^{ {2}}$" in body


def test_the_credits_are_for_what_was_loaded(site):
    assert markdown(site, "a").endswith(
        "## Credits\n\n- SCOWL-35 is part of SCOWL, by Kevin Atkinson and contributors.\n"
    )
    other = markdown(site, "b")
    assert "That is all." in other and "SCOWL" not in other
    assert ("Edmiston" in other) == fetched("times-archive").exists()


@pytest.mark.parametrize(("column", "maker"), [(commonness, "Atkinson"), (define, "Princeton")])
def test_a_column_from_another_source_is_credited_too(column, maker):
    CREDITS.clear()
    column(["game"])
    assert [maker in sentence for sentence in CREDITS] == [True]


@pytest.mark.skipif(not shutil.which("hugo"), reason="Hugo is not installed")
def test_hugo_builds_it_as_it_is(site, tmp_path):
    (tmp_path / "layouts/_default").mkdir(parents=True)
    (tmp_path / "layouts/_default/single.html").write_text("<main><h1>{{ .Title }}</h1>{{ .Content }}</main>")
    (tmp_path / "config.toml").touch()
    ZipFile(site / "articles/a.zip").extractall(tmp_path / "content/posts")
    subprocess.run(["hugo", "--quiet", "--source", tmp_path], check=True)
    post = tmp_path / "public/posts/a"
    main = BeautifulSoup(re.sub("&[lr]dquo;", '"', (post / "index.html").read_text("utf-8")), "html.parser").main
    assert main.h1.text == 'A {{ title }}: "mine"' and main.code.text.replace("\u2060", "") == "{{< code >}}"
    assert [one.text for one in main("strong")] == [f"{NAME} is first.", "This is second.", f"Of {NAME}"]
    assert [[cell.text for cell in row(["th", "td"])] for row in main("tr")] == [
        *[["list", "n"], [NAME, "1,234"]],
        *[["one", "two", "n"], ["a", "x", "1"], ["a", "y", "2"], ["b", "x", "3"]],
    ]
    assert [link["href"] for link in main("a")] == ["https://norvig.com/a_%28b%29"] and "the next page" in main.text
    assert [(post / image["src"]).is_file() for image in main("img")] == [True, True]
    assert main.img["alt"] == "Dot\u2019s dot"
