"""The notebook that judges lists by the Times's puzzles: which it judges, and what it saves."""

import pandas as pd
import pytest
from running import Run

import hivewalk.words
from hivewalk import bee, load_words, times
from hivewalk.words import dictionaries, offensive_words, set_masking


@pytest.fixture(autouse=True)
def few_dictionaries(monkeypatch):
    few = dictionaries().query("name in ['scowl-35', 'unix']")
    monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: few)


@pytest.fixture(scope="module")
def season():
    """Puzzles that were set from the Unix list."""
    bees = bee.choose(load_words("unix"), 20, seed=0)
    return bees[["letters", "center", "answers"]].assign(date=pd.date_range("2024-06-20", periods=20))


def test_a_saved_times_like_is_left_out(known, write):
    copy = write("\n".join(known("times-like") - offensive_words()), "copy.txt")
    run = Run("06").all(until="precision-recall", WORDS=[copy], ARCHIVE=times.load_archive()[::20])
    assert "copy.txt has learnt" in run.text and run["words"].name == "scowl-60"
    assert set(run["scores"].index) == {"scowl-60", "scowl-35", "unix"}


def test_a_dictionary_that_the_puzzles_were_set_from_is_judged(season):
    run = Run("06").all(until="precision-recall", WORDS=["unix"], ARCHIVE=season)
    assert "has learnt" not in run.text and run["words"].name == "unix" and run["scores"].f1["unix"] > 0.97


def test_the_saved_list_has_no_slur_unless_masking_is_off(season, tmp_path):
    run = Run("06").all(until="precision-recall", WORDS=["unix"], ARCHIVE=season)
    (saving,) = [cell for cell in run.code if "save_lists" in cell]
    try:
        for name, mask in {"masked": True, "whole": False}.items():
            run.cell(f"MASK = {mask}\nshow = start(MASK, {str(tmp_path / name)!r})\n{saving}")
    finally:
        set_masking(True)
    masked, whole = (load_words(tmp_path / name / "unix-calibrated.txt") for name in ("masked", "whole"))
    assert whole == run["calibrated"] and masked == whole - offensive_words() != whole
    assert run.text.count(f"leaves out {len(whole) - len(masked)} words") == 1
