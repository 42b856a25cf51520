"""The notebooks never mark the calibrated list on what it has learnt."""

import pytest
from running import Run

import hivewalk.words
from hivewalk.locations import fetched
from hivewalk.words import dictionaries, offensive_words


@pytest.mark.slow
def test_06_leaves_it_out_and_saves_it(known, monkeypatch, tmp_path):
    few = dictionaries().query("name == 'scowl-35'")
    monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: few)
    second = Run("06").all(until="precision-recall", WORDS=["unix", known("times-like").named("Mine")])
    assert "Mine has learnt" in second.text and set(second["scores"].index) == {"unix", "scowl-60", "scowl-35"}
    first = Run("06").all(WORDS=["times-like", "unix"])
    assert first["scores"].f1.max() < 0.9 and "Times-like has" in first.text
    assert first["f1"].max().round(3).to_dict() == {"as it is": 0.887, "calibrated": 0.995}
    first.cell(f"show = start(True, {str(tmp_path)!r})\n{first.code[-2]}")
    assert (tmp_path / "times-like-cleaned.txt").read_text().split() == list(known("times-like") - offensive_words())


@pytest.mark.slow
def test_09_holds_puzzles_out_or_stops(known, monkeypatch, tmp_path):
    known("times-like")
    (tmp_path / "times-archive").symlink_to(fetched("times-archive").resolve())  # the 793 puzzles alone
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    run = Run("09").all(until='"held-out"', WORDS=["times-like", "unix"])
    assert list(run["accuracy"].loc["all", "exact, %"].round(1)) == [64.1, 29.0]
    assert run["accuracy"].puzzles["the last 365"].sum() == 365
    assert "has learnt these puzzles" in run.stop(WORDS=[list(run["words"])]) and "accuracy" not in run.names
