import gc
import os
import re
from functools import cache
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest
from hypothesis import HealthCheck, settings

from hivewalk import credits, load_words
from hivewalk.publish import style
from hivewalk.words import NotFetchedError, set_masking

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("EXAMPLES", 100)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
matplotlib.use("agg")
gc.set_threshold(50_000)  # each full collection walks all the word lists that the session keeps

# Every test in these files and folders is slow. Elsewhere, a test says so itself with `@pytest.mark.slow`.
SLOW_FILES = {
    "charts/test_every_chart.py",
    "charts/test_layout.py",
    "essays",
    "lattice/search/test_required.py",
    "lattice/search/test_search.py",
    "notebook/test_todays_bee.py",
    "notebook/test_your_own_list.py",
    "report/test_lab.py",
    "report/test_run.py",
    "report/test_site.py",
}


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(config, items):
    slow = {Path(__file__).parent / name for name in SLOW_FILES}
    skipped = set(config.cache.get("hivewalk/skipped", []) if hasattr(config, "cache") else [])
    for item in items:
        if item.path in slow or item.path.parent in slow:
            item.add_marker(pytest.mark.slow)
        if item.nodeid in skipped:
            item.add_marker(pytest.mark.skipped_before)


def pytest_terminal_summary(terminalreporter, config):
    """CI runs these again, with the fetched data."""
    if not hasattr(config, "cache"):  # under `-p no:cacheprovider`
        return
    reports = terminalreporter.stats.get("skipped", [])
    config.cache.set("hivewalk/skipped", [re.sub(r"@\w+$", "", report.nodeid) for report in reports])  # less its group


@pytest.fixture(scope="session")
def known():
    """Loads a known dictionary once, or skips the test if it has not been fetched."""

    @cache
    def load(name, **options):
        try:
            return load_words(name, **options)
        except NotFetchedError as error:
            pytest.skip(str(error))

    return load


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a new file, and returns its path."""

    def write(content, name="words.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def raw_values():
    """Finds the lines of a text where a missing value has leaked out."""
    return re.compile(r"(?m)^.*(?:\b(?:nan|NaT|inf)\b|<NA>|&lt;NA&gt;).*").findall


def put_back():
    """Undo what `start` and a loaded list leave in force."""
    credits.IN_USE.clear()
    style._LAYERS.clear()
    matplotlib.style.use("default")
    set_masking(True)


@pytest.fixture(autouse=True)
def as_in_a_new_process():
    put_back()  # a fixture for a whole file may have run a notebook
    yield
    put_back()
    plt.close("all")
