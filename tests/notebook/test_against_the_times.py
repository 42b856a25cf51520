"""The notebook that judges lists by the Times's puzzles: which it judges, and what it saves."""

import numpy as np
import pandas as pd
import pytest
from running import Run

import hivewalk.words
from hivewalk import bee, load_words, times
from hivewalk.locations import fetched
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
    masked = load_words(tmp_path / "masked/unix-calibrated-cleaned.txt")
    whole = load_words(tmp_path / "whole/unix-calibrated.txt")
    assert whole == run["calibrated"] and masked == whole - offensive_words() != whole
    assert run.text.count(f"less {len(whole) - len(masked)} offensive words") == 1


def test_a_season_is_credited_to_nobody_and_needs_no_split(season, tmp_path):
    season.assign(answers=season.answers.str.join(" ")).to_csv(tmp_path / "mine.csv")
    run = Run("06").all(WORDS=["unix"], ARCHIVE=tmp_path / "mine.csv")
    assert "The puzzles are from mine.csv." in run.text and "Edmiston" not in run.text and "Riddler" not in run.text
    assert "Calibrated on 13 puzzles" in run.text and len(run["eras"]) == 1
    assert run["with_er"] > 0 and run["shunned"] == [{"s"}]


@pytest.mark.slow
def test_the_figures_of_the_793_puzzles(known, monkeypatch):
    known("times-like"), known("enable")
    few = dictionaries().query("name in ['unix', 'hunspell', 'wordnet', 'enable']")
    monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: few)
    run = Run("06").all(ARCHIVE=fetched("times-archive"), SPLIT="2024-07-01")
    figures = ["could not have set 52 of 793 puzzles", "676 different hives", "also refused 68", "Favoured: none"]
    figures += ["0.887 to 0.984 on 246 later ones, and has every answer right in 97", "has 77,695 words"]
    figures += ["147 puzzles whose seven letters are new, F1 is 0.978, and 40 have", "Edmiston"]
    assert [figure for figure in figures if figure not in run.text] == [] and "jonb108" not in run.text
    assert run["scores"].f1["unix"] == pytest.approx(times.agreement(known("unix"), run["archive"]).f1)
    assert list(run["f1"].calibrated.round(3)) == [0.984, 0.983, 0.974, 0.965, 0.956, 0.939]
    assert list(run["weekdays"].loc["the whole archive", :"Sun"]) == [159, 185, 191, 191, 181, 193, 221.5]


@pytest.mark.slow
def test_a_taste_is_found_in_its_era_and_seldom_in_a_blind_editor(known):
    known("times-like")
    run = Run("06").all(until="editor-tastes")
    (early, _), (late, era) = run["eras"].items()
    assert (early, late) == ("May 2018 to July 2020", "July 2020 to August 2026")
    assert run["gaps"][early]["GN"] < -run["band"][early] and "GN" not in run["avoided"] and "IU" in run["avoided"]
    assert [len(ax.patches) for ax in run["axes"].flat] == [13, 13]  # twelve bars and the band

    bees = run["possible"]
    bees = bees[bees.score.between(*era.score.agg(["min", "max"])) & bees.words.between(*era.words.agg(["min", "max"]))]
    drawn = (bees.letters.sample(frac=1, random_state=seed).unique()[: era.letters.nunique()] for seed in range(20))
    gaps = [(100 * run["has_groups"](hives).mean() - run["blind"][late].mean())[run["pairs"]] for hives in drawn]
    assert sum(gap.abs().max() > run["band"][late] for gap in gaps) <= 3

    growing = era.tail(364).assign(score=np.arange(364) // 7 + np.random.default_rng(0).integers(50, 300, 364))
    big_sundays = growing.assign(score=growing.score + 150 * (growing.date.dt.day_of_week == 6))
    assert run["by_weekday"](big_sundays)["by chance, %"] < 5 < run["by_weekday"](growing)["by chance, %"]
