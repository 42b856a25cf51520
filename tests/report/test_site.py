"""Whole reports on awkward lists, opened from disk in a browser."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from hivewalk.report.run import find_notebooks

TEN = "amalgam game glam megaplex people reader cat null true tangerine"
SPANISH = Path("/usr/share/dict/spanish")
AWKWARD = "<img src=x> $x_1$ =1+1.txt" if sys.platform != "win32" else "$x_1$ =1+1.txt"
# The tests of one report go to one worker, so that it is built once.
CASES = [pytest.param(case, marks=pytest.mark.xdist_group(case)) for case in ("spanish", "ten words", "no pangram")]


@pytest.fixture(scope="module", params=CASES)
def site(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / AWKWARD).write_text(TEN if request.param == "ten words" else "cat dog fish")
    if request.param == "spanish" and not SPANISH.exists():
        pytest.skip("Debian's wspanish is not installed")
    words = [SPANISH, AWKWARD] if request.param == "spanish" else [AWKWARD]
    data = {"HIVEWALK_DATA": str(Path(os.environ["HIVEWALK_DATA"]).resolve())} if "HIVEWALK_DATA" in os.environ else {}
    command = [sys.executable, "-m", "hivewalk", "report", "--words", *words]
    done = subprocess.run(command, cwd=folder, env=os.environ | data, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return folder / "report"


def test_pages_are_sensible(site):
    pages = {path.name: path.read_text(encoding="utf-8") for path in site.glob("*.html")}
    assert set(pages) == {"index.html", "gallery.html", *(f"{path.stem}.html" for path in find_notebooks())}
    for name, html in pages.items():
        text = re.sub(r"(?s)<style>.*?</style>|<details>.*?</details>|<code>.*?</code>", "", html)
        assert not re.findall(r"\bnan\b|&lt;NA&gt;|\bNone\b|\binf\b|Traceback|<script", text), name
        assert str(site.parent) not in html and "<img src=x>" not in html


def test_links_and_images_work_at_phone_width(site, browser):
    page, requests = browser.new_page(viewport={"width": 375, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    images = 0
    for path in site.glob("*.html"):
        page.goto(path.as_uri())
        loaded = page.eval_on_selector_all("img", "all => all.map(image => image.naturalWidth > 0 && image.alt != '')")
        links = page.eval_on_selector_all("a", "all => all.map(link => link.href)")
        assert all(loaded) and page.evaluate("document.documentElement.scrollWidth") <= 375, path.name
        assert [
            url for url in links if url.startswith("file:") and not Path(url2pathname(urlparse(url).path)).is_file()
        ] == []
        assert page.locator("details[open]").count() == 0
        images += len(loaded)
    assert images > 10 and {urlparse(url).scheme for url in requests} <= {"file", "data"}
    assert AWKWARD in page.inner_text("main")
