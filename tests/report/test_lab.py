"""A reader opens a notebook in JupyterLab, changes the dictionary and runs it again."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import pytest

from hivewalk.report.run import find_notebooks


@pytest.fixture
def lab(tmp_path):
    """The address of a notebook in a JupyterLab of our own, on the loopback interface."""
    (notebook,) = find_notebooks(["02"])
    shutil.copy(notebook, tmp_path)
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
    command += ["--LabApp.extension_manager=readonly"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL) as server:
        try:
            while not (found := list(tmp_path.glob("jupyter/jpserver-*-open.html"))):
                assert server.poll() is None
                time.sleep(0.2)
            time.sleep(1)
            info = json.loads(next(found[0].parent.glob("jpserver-*.json")).read_text())
            yield f"{info['url']}lab/tree/{notebook.name}?token={info['token']}"
        finally:
            server.terminate()


def test_a_changed_dictionary_changes_the_result(browser, lab):
    page = browser.new_page(viewport={"width": 1200, "height": 3000})
    page.set_default_timeout(120_000)
    page.goto(lab)
    page.get_by_text("is R/AEGINT, with 3,898 points").wait_for()
    page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'")
    page.locator(".jp-CodeCell .cm-line").first.click()
    page.keyboard.press("Home")
    page.keyboard.press("Shift+End")
    page.keyboard.insert_text('WORDS = ["scowl-35"]')
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    last = "jupyterapp.shell.currentWidget.content.model.toString()"
    page.wait_for_function(f"{last}.includes('The best of the 18,634')")
    assert "18,634 valid bees in SCOWL-35 is E/ADGINR, with 1,561 points" in page.evaluate(last)
    assert page.locator(".jp-OutputArea-output img").first.get_attribute("alt").endswith(".")
