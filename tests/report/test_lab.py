"""A reader opens a notebook in JupyterLab, changes the dictionary and runs it again, or follows a link."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def lab(tmp_path):
    """The address that `make lab` opens, for a copy of the checkout, on the loopback interface."""
    for folder in ("notebooks", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (arguments,) = re.findall(r"/jupyter lab (.*)", (ROOT / "Makefile").read_text())
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")
    environment = (
        os.environ | dict.fromkeys(folders, str(tmp_path / "jupyter")) | {"JUPYTER_TOKEN": secrets.token_hex()}
    )
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--expose-app-in-browser",
    ]
    command += ["--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LabApp.extension_manager=readonly", *arguments.split()]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL) as server:
        try:
            while not (found := list(tmp_path.glob("jupyter/jpserver-*-open.html"))):
                assert server.poll() is None
                time.sleep(0.2)
            time.sleep(1)
            yield re.findall(r'href="(.*?)"', found[0].read_text())[0]
        finally:
            server.terminate()


def opened(browser, lab, notebook):
    """A page on which the reader has chosen this notebook from the files that JupyterLab starts with."""
    page = browser.new_page(viewport={"width": 1200, "height": 3000})
    page.set_default_timeout(120_000)
    page.goto(lab)
    page.locator(".jp-DirListing-item", has_text=notebook).dblclick()
    return page


def test_a_link_opens_the_manual(browser, lab):
    page = opened(browser, lab, "01_dictionaries")
    page.locator(".jp-MarkdownCell a[href*='docs/word-lists.md']").first.click()
    page.wait_for_function("jupyterapp.shell.currentWidget?.context?.path == 'docs/word-lists.md'")
    heading = (ROOT / "docs/word-lists.md").read_text(encoding="utf-8").splitlines()[0].lstrip("# ")
    page.wait_for_function("text => jupyterapp.shell.currentWidget.node.innerText.includes(text)", arg=heading)
    page.close()


def test_a_changed_dictionary_changes_the_result(browser, lab):
    page = opened(browser, lab, "02_spelling_bee")
    page.get_by_text("beats R/AEGINT, with 3,898 points").wait_for()
    page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'")
    page.locator(".jp-CodeCell .cm-line").first.click()
    page.keyboard.press("Home")
    page.keyboard.press("Shift+End")
    page.keyboard.insert_text('WORDS = ["scowl-35"]')
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    last = "jupyterapp.shell.currentWidget.content.model.toString()"
    page.wait_for_function(f"{last}.includes('Of the 18,634')")
    assert "in SCOWL-35, none beats E/ADGINR, with 1,561 points" in page.evaluate(last)
    assert page.locator(".jp-OutputArea-output img").first.get_attribute("alt").endswith(".")
