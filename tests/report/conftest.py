import os
import shutil

import nbformat
import pytest
from sites import site_from

from hivewalk.report.notebooks import find_notebooks
from hivewalk.report.run import Result


@pytest.fixture(scope="session")
def ours(tmp_path_factory):
    """A site made from our notebooks' stored outputs."""
    folder = tmp_path_factory.mktemp("ours")
    site_from(folder, [Result(path, nbformat.read(path, as_version=4)) for path in find_notebooks()])
    return folder


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, kept from the network's background chatter."""
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    quiet = "gpu quic background-networking component-update sync"
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=chromium,
            args=["--no-first-run", *(f"--disable-{feature}" for feature in quiet.split())],
            chromium_sandbox=hasattr(os, "geteuid") and os.geteuid() != 0,
        )
        yield browser
        browser.close()
