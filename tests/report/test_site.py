"""A report of several notebooks on an awkward list of ten words, opened from disk in a browser."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from bs4 import BeautifulSoup

from hivewalk import load_words
from hivewalk.prose import label
from hivewalk.report.notebooks import find_notebooks
from hivewalk.words import credit, dictionaries, offensive_words

TEN = "abalone game glam megaplex people reader cat null true tangerine"
AWKWARD = "<img src=x> $x_1$ =1+1.txt" if sys.platform != "win32" else "$x_1$ =1+1.txt"
SOME = ["02", "04", "09", "11"]

pytestmark = pytest.mark.xdist_group("site")  # one worker, so that the report is built once


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / AWKWARD).write_text(TEN)
    data = {"HIVEWALK_DATA": str(Path(os.environ["HIVEWALK_DATA"]).resolve())} if "HIVEWALK_DATA" in os.environ else {}
    command = [sys.executable, "-m", "hivewalk", "report", "--words", AWKWARD, "--only", *SOME]
    done = subprocess.run(command, cwd=folder, env=os.environ | data, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return folder / "report"


def test_every_notebook_has_a_page(site):
    pages = {path.name for path in site.glob("*.html")}
    assert pages == {"index.html", "gallery.html", *(f"{path.stem}.html" for path in find_notebooks(SOME))}


def test_the_verdict_offers_its_lists_with_their_credits(site):
    index = BeautifulSoup((site / "index.html").read_text(encoding="utf-8"), "html.parser")
    installed = set(dictionaries(everything=True).query("installed").name)
    for name in installed & {"times-like", "scowl-60", "unix", "scowl-80"}:
        link = index.find("a", href=f"charts/list-{name}-cleaned.txt")
        assert link.text == label(name) and credit(name) in link.find_next(class_="about").text
        assert (site / link["href"]).read_text().split() == list(load_words(name) - offensive_words())
    assert index.find("a", string="ENABLE")["href"].endswith("enable1.txt") and not list(site.glob("charts/*enable*"))
    assert "Copyright" in (site / "charts/list-scowl-60-licence.txt").read_text(encoding="utf-8")


def test_pages_are_sensible(site, raw_values):
    for path in site.glob("*.html"):
        html = path.read_text(encoding="utf-8")
        assert str(site.parent) not in html and "<img src=x>" not in html and "<script src" not in html, path.name
        main = BeautifulSoup(html, "html.parser").main
        assert "hivewalk fetch" not in main.text, path.name
        assert AWKWARD in main.text, path.name
        for code in main.select(".highlight, code"):
            code.extract()
        text = main.get_text(" ")
        assert raw_values(text) == [] and "Traceback" not in text and "`" not in text, path.name


def test_links_and_images_work_at_phone_width(site, browser):
    page, requests = browser.new_page(viewport={"width": 375, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    images = 0
    for path in site.glob("*.html"):
        page.goto(path.as_uri())
        loaded = page.eval_on_selector_all("img:not(.large)", "all => all.map(one => one.naturalWidth > 0 && one.alt)")
        links = page.eval_on_selector_all("a, img.large", "all => all.map(one => one.href || one.src)")
        files = [Path(url2pathname(urlparse(url).path)) for url in links if url.startswith("file:")]
        assert all(loaded) and page.evaluate("document.documentElement.scrollWidth") <= 375, path.name
        assert [file for file in files if not file.is_file()] == []
        assert not [url for url in links if url.startswith("data:")]  # a browser will not follow one
        images += len(loaded)
    assert images > 10 and {urlparse(url).scheme for url in requests} <= {"file", "data"}
