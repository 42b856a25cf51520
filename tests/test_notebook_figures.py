"""Every picture in our notebooks can be read, and every source line is exact, whatever lists and style are used."""

import legibility
import pytest
from running import Run

import hivewalk.words
from hivewalk import load_words
from hivewalk.publish import caption_of
from hivewalk.report.notebooks import find_notebooks

NAMES = ["$x_1$ $\\bad{$", "a list with a very long name indeed " * 4, "<b>a</b>", "=1+1", "W" * 120, "Żółć", "a", "b"]
SEARCHING = ("08", "10")  # they compile, so they share a worker
NUMBERS = [path.name[:2] for path in find_notebooks()]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize(
        "number", [pytest.param(n, marks=[pytest.mark.xdist_group("exact")] * (n in SEARCHING)) for n in NUMBERS]
    ),
]


def faults(run, size, least_points=0):
    found = {caption_of(one).title: legibility.faults(one, size, least_points) for one in run.figures}
    assert found
    return {title: some for title, some in found.items() if some}


def test_with_its_own_lists_after_another(number, known):
    known("enable"), known("times-like"), load_words("scowl-35", name="an earlier list")
    run = Run(number).all(RUNS=2, SECONDS=0.5)
    assert "no source line" not in run.text
    assert faults(run, "blog", least_points=8) == {} == faults(run, "slide")


def test_with_eight_awkward_names_in_the_dark(number, known, monkeypatch):
    if number in ("06", "12"):
        known("times-like")
    if number == "06":  # it would measure every known dictionary too
        few = hivewalk.words.dictionaries().query("name == 'scowl-35'")
        monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: few)
    common = known("scowl-35")
    lists = [load_words(common[i :: 1 + i % 3], name=name) for i, name in enumerate(NAMES)]
    run = Run(number)
    run.stop(WORDS=lists[:2] if number in SEARCHING else lists, STYLE="dark_background", RUNS=2, SECONDS=0.5)
    assert faults(run, "blog", least_points=8) == {}
