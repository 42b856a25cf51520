import pandas as pd
import pytest
from running import Run, shown, suggestions

import hivewalk.words
from hivewalk import bee, load_words, times
from hivewalk.locations import fetched
from hivewalk.publish import caption_of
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


@pytest.mark.parametrize(
    "figures",
    [
        "SCOWL-60 91.6% 86.1% 0.888",
        "SCOWL-35 98.8% 60.6%",
        "SCOWL-80 42.7% 97.0%",
        "SCOWL-60 0.887 0 365 Past answers alone 0.987 234 365 SCOWL-60 calibrated 0.995 266 365",
        "Past answers alone 0.948 0 71 SCOWL-60 calibrated 0.984 20 71",
        "77,950 words",
        "N/AEGIRT, with 2,149 points. Of that bee's 296 words, 114",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("06")


def test_scowl_60_is_first_in_every_year_and_nearest_in_score(known):
    known("times-like")
    lists, archive = [known(name) for name in dictionaries().name], times.load_archive()
    days = times.by_puzzle(lists, archive).merge(times.published(archive)[["date", "words"]])
    years = days.groupby([days.date.dt.year, "dictionary"])[["words", "extra", "missed"]].sum()
    f1 = 2 * (years.words - years.missed) / (2 * years.words - years.missed + years.extra)
    assert list(f1.unstack().idxmax(axis="columns")) == ["scowl-60"] * 9
    errors = days.groupby("dictionary").error.median()
    assert errors.abs().idxmin() == "scowl-60" and errors["scowl-60"] < 0 and round(errors["enable"], 2) == 0.70


def test_the_unjudged_words_of_the_richest_bee_mostly_need_e_and_r(known):
    words = bee.solve("N/AEGIRT", known("times-like")).word
    unjudged = words[~words.isin(times.verdicts(known("scowl-60"), times.load_archive()).word)]
    assert words.isin(times.answers(times.load_archive()).word).sum() == 114  # as notebook 11 says
    assert len(unjudged) == 296 - 114 and unjudged.map(set("er").issubset).mean() > 0.8


def test_the_figures_of_the_793_puzzles(known):
    known("times-like")
    run = Run("06").all(ARCHIVE=fetched("times-archive"), SPLIT="2024-07-01")
    assert run.value("grade(later).round(3)").loc["SCOWL-60 calibrated"].tolist() == [0.984, 97, 246]
    assert run.value("grade(new).round(3)").loc["SCOWL-60 calibrated"].tolist() == [0.978, 40, 147]
    assert len(run["taught"]) == 77_695 and "Edmiston" in run.text and "jonb108" not in run.text


def test_a_list_that_has_learnt_the_answers_is_not_graded(known, write):
    copy = write("\n".join(known("times-like") - offensive_words()), "copy.txt")
    run = Run("06").all(until="precision-recall", WORDS=[copy, "times-like"], ARCHIVE=times.load_archive()[::20])
    assert "copy.txt has learnt" in run.text and "Times-like has learnt" in run.text
    assert run["words"].name == "scowl-60" and set(run["grades"].dictionary) == {"scowl-60", "scowl-35", "unix"}


def test_a_season_is_judged_with_its_own_dictionary_and_is_not_the_timess(season):
    run = Run("06").all(WORDS=["unix"], ARCHIVE=season)
    assert run["best"].dictionary == "unix" and run["best"].f1 > 0.97 and len(run["earlier"]) == 13
    labels = [ax.get_xlabel() + ax.get_ylabel() + caption_of(one).title for one in run.figures for ax in one.axes]
    assert "the Times" not in run.text + "".join(labels) and "Edmiston" not in run.text


@pytest.mark.parametrize("split", ["2024-06-20", "2024-07-10", "soon"])
def test_a_split_must_leave_puzzles_on_each_side(season, split):
    assert "within 2024-06-20 to 2024-07-09" in Run("06").stop(ARCHIVE=season, SPLIT=split)


def test_the_saved_list_has_no_slur_unless_masking_is_off(season, tmp_path):
    run = Run("06").all(WORDS=["unix"], ARCHIVE=season)
    (saving,) = [cell for cell in run.code if "save_lists" in cell]
    try:
        for name, mask in {"masked": True, "whole": False}.items():
            run.cell(f"MASK = {mask}\nshow = start(MASK, {str(tmp_path / name)!r})\n{saving}")
    finally:
        set_masking(True)
    masked = load_words(tmp_path / "masked/unix-calibrated-cleaned.txt")
    whole = load_words(tmp_path / "whole/unix-calibrated.txt")
    assert whole == run["taught"] and masked == whole - offensive_words() != whole


def test_things_to_try(known):
    known("times-like")
    _, bigger, split, missed = suggestions("06")
    run = Run("06").set(bigger).set(split).all()
    assert run["calibrated"].name == "scowl-80 calibrated" and len(run["earlier"]) == 92
    assert set(run.value(missed).dictionary) == {"scowl-35"}
