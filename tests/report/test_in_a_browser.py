"""Pages made from stored outputs, on a phone and on a desktop."""

import pandas as pd
import pytest
from sites import SVG, shown, site_of

from hivewalk.notebook.table_display import table_html

PHONE, DESKTOP = {"width": 390, "height": 800}, {"width": 1280, "height": 800}
OVERFLOWING = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.textContent)"

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pages")]


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_table_or_code_is_cut(ours, browser, screen):
    page = browser.new_page(viewport=screen)
    for path in sorted(ours.glob("[01]*.html")):
        page.goto(path.as_uri())
        assert page.locator(".highlight:visible").count() > page.locator(".highlight:not(:visible)").count() > 0
        page.eval_on_selector_all("details", "all => all.forEach(one => one.open = true)")
        assert page.eval_on_selector_all("html, .scrolls, .output, pre", OVERFLOWING) == [], path.name
        assert "hivewalk fetch" not in page.inner_text("main")


def test_the_contents_have_titles_that_a_finger_can_hit(ours, browser):
    page = browser.new_page(viewport=PHONE)
    page.goto((ours / "index.html").as_uri())
    page.click("nav summary")
    boxes = [link.bounding_box() for link in page.locator("nav a, nav summary").all()]
    assert all(min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= 390 for box in boxes)
    page.click("nav a[href^='05']")
    assert page.inner_text("h1") == "Does the dictionary matter?"


@pytest.mark.parametrize("name", ["exported", "embedded"])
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


def test_a_grid_too_wide_for_the_screen_says_that_it_scrolls(tmp_path, browser):
    grids = [shown({"text/html": table_html(pd.DataFrame([range(width)]))}) for width in (5, 30)]
    site_of(tmp_path, {"a.ipynb": grids})
    page = browser.new_page(viewport=PHONE)
    page.goto((tmp_path / "a.html").as_uri())
    page.screenshot()  # the sign comes with the first frame
    signs = page.eval_on_selector_all(".scrolls", "all => all.map(one => getComputedStyle(one, '::before').content)")
    assert ["scrolls sideways" in sign for sign in signs] == [False, True]


def test_the_switch_hides_the_code_from_page_to_page(ours, browser):
    first, second = (path.as_uri() for path in sorted(ours.glob("0[25]*.html")))
    page = browser.new_page()
    page.goto(first)
    assert page.locator(".highlight:visible").count() > 0
    page.click("text=Hide code")
    page.goto(second)
    assert page.locator(".highlight:visible").count() == 0 < page.locator("img:visible").count()
    assert "Things to try" not in page.inner_text("main")
    page.click("text=Hide code")
    page.goto(first)
    assert page.locator(".highlight:visible").count() > 0


def test_with_no_script_the_code_is_shown_and_the_switch_is_not(ours, browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(next(ours.glob("05*.html")).as_uri())
    assert page.locator(".highlight:visible").count() > 0 == page.locator(".switch:visible").count()


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_first_screen_has_both_puzzles_and_a_result_for_each(ours, browser, screen):
    page = browser.new_page(viewport=screen)
    page.goto((ours / "index.html").as_uri())
    boxes = [one.bounding_box() for one in page.locator(".puzzles svg, .result").all()]
    assert len(boxes) == 4 and max(box["y"] + box["height"] for box in boxes) <= screen["height"]
