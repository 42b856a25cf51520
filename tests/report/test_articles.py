"""A notebook that is run and becomes an article, and real site generators, which must show users' text as text."""

import codecs
import os
import re
import shutil
import subprocess
import unicodedata
from urllib.parse import unquote
from zipfile import ZipFile

import nbformat
import pytest
import yaml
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
PROSE = """---
layout: post
permalink: /posts/a/
---
# A {{ title }}: "mine"

See [the next page](b.ipynb), [the manual](../docs/data.md), [below](#more) and [Norvig](https://norvig.com/a_(b)).
It has 2<sup>7</sup> notes,[^1] and ![A dot](attachment:dot.png).

[^1]: Or fewer.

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
show(pd.DataFrame({{"list": [NAME, "c--e...d"], "n": [1234, 1]}}), "names", title=f"Of {{NAME}}")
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
    about = yaml.safe_load(front)
    assert about["title"] == 'A {{ title }}: "mine"' and as_typed(about["description"]) == f"{NAME} is first."
    assert not re.search(rf"\{{[{{%]|secret_code|{SLUR}|^# ", front + body, re.MULTILINE)
    assert ZipFile(site / "articles/a.zip").namelist() == ["a/index.md", "a/dot.png", "a/scores.png"]


def as_typed(text):
    """Without a generator's curly quotes, or our full-width signs."""
    plain = re.sub("[\uff01-\uff5e]", lambda sign: unicodedata.normalize("NFKC", sign[0]), text)
    return re.sub("[“”]", '"', plain).replace("\u2060", "").strip()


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


def hugo(article, blog):
    (blog / "layouts/_default").mkdir(parents=True)
    (blog / "layouts/_default/single.html").write_text("<main><h1>{{ .Title }}</h1>{{ .Content }}</main>")
    (blog / "hugo.toml").write_text("markup.goldmark.renderer.unsafe = true")
    article.extractall(blog / "content/posts")
    subprocess.run(["hugo", "--quiet"], cwd=blog, check=True)
    return blog / "public/posts/a"


def quarto(article, blog):
    (blog / "_quarto.yml").write_text("project: {type: website}")
    article.extractall(blog / "posts")
    subprocess.run(["quarto", "render", "--quiet"], cwd=blog, check=True)
    return blog / "_site/posts/a"


def jekyll(article, blog):
    for folder in ("_layouts", "_posts"):
        (blog / folder).mkdir()
    (blog / "_layouts/post.html").write_text("<main><h1>{{ page.title }}</h1>{{ content }}</main>")
    article.extractall(blog / "posts")
    (blog / "posts/a/index.md").rename(blog / "_posts/2020-01-02-a.md")
    subprocess.run(["jekyll", "build", "--quiet"], cwd=blog, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)
    return blog / "_site/posts/a"


@pytest.mark.parametrize("generator", [hugo, quarto, jekyll])
def test_a_generator_builds_it_by_the_manuals_steps(generator, site, tmp_path):
    if not shutil.which(generator.__name__):
        pytest.skip(f"{generator.__name__} is not installed")
    post = generator(ZipFile(site / "articles/a.zip"), tmp_path)
    main = BeautifulSoup((post / "index.html").read_text("utf-8"), "html.parser").main
    assert as_typed(main.h1.text) == 'A {{ title }}: "mine"' and main.sup.text == "7"
    assert [as_typed(one.text) for one in main("strong")] == [f"{NAME} is first.", "This is second.", f"Of {NAME}"]
    assert [[as_typed(cell.text) for cell in row(["th", "td"])] for row in main("tr")] == [
        *[["list", "n"], [NAME, "1,234"], ["c--e...d", "1"]],
        *[["one", "two", "n"], ["a", "x", "1"], ["a", "y", "2"], ["b", "x", "3"]],
    ]
    assert not main("b") and not main("em") and "Or fewer." in main.select_one(".footnotes").text
    assert all(as_typed(one.text) == f"{NAME} is first." for one in main.select(".description"))
    links = [unquote(link["href"]) for link in main("a") if not link["href"].startswith("#fn")]
    assert links == ["#more", "https://norvig.com/a_(b)"] and main.find(id="more") and "the next page" in main.text
    assert [(post / image["src"]).is_file() for image in main("img")] == [True, True]
    assert [image["alt"][:5] for image in main("img")] == ["A dot", "Half "] and not main("figcaption")
    assert all(end in as_typed(main("img")[1]["alt"]) for end in (NAME[:13], NAME[-14:]))  # a chart shortens it
