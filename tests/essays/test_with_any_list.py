"""Every notebook is legible with its own lists. With odd ones it must only run, or stop with a sentence."""

from pathlib import Path

import legibility
import pytest
from running import NUMBERS, Run

from hivewalk import load_words
from hivewalk.publish import caption_of

SPANISH = Path("/usr/share/dict/spanish")
SEARCHING = ("08", "10")  # they compile, so they share a worker
BRIEFLY = {"RUNS": 2, "SECONDS": 0.5}

pytestmark = pytest.mark.parametrize(
    "number", [pytest.param(n, marks=[pytest.mark.xdist_group("exact")] * (n in SEARCHING)) for n in NUMBERS]
)


def test_with_its_own_lists_every_picture_is_legible_and_has_a_source(number, known):
    known("enable"), known("times-like"), load_words("scowl-35", name="an earlier list")
    run = Run(number).all(**BRIEFLY)
    assert run.figures and "no source line" not in run.text
    faults = {caption_of(one).title: legibility.faults(one, least_points=8) for one in run.figures}
    assert {title: some for title, some in faults.items() if some} == {}


@pytest.mark.parametrize("odd", ["Spanish", "tiny"])
def test_with_an_odd_list(number, odd, known, write, raw_values):
    if number in ("06", "12"):
        known("times-like")
    if odd == "tiny":
        words = ["cat", "dog", "fish"]
    elif SPANISH.exists():
        words = SPANISH.read_text(encoding="utf-8").split()
    else:
        pytest.skip("Debian's wspanish is not installed")
    run = Run(number)
    stop = run.stop(WORDS=[write("\n".join(words[::step]), f"{odd}{step}.txt") for step in (2, 9)], **BRIEFLY)
    assert (run.text or stop) and raw_values(run.text + stop) == []
