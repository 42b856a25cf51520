import numpy as np
import pandas as pd
import pytest
from running import Run, shown, suggestions

from hivewalk import bee, load_words, times
from hivewalk.locations import fetched
from hivewalk.publish import caption_of

pytestmark = pytest.mark.xdist_group("editor")


@pytest.fixture(scope="module")
def whole():
    if not (fetched("times-history.txt").exists() and fetched("times-archive").exists()):
        pytest.skip("the whole archive has not been fetched")
    return Run("12").all()


def season(every):
    """Thirty puzzles that were set from the Unix list."""
    bees = bee.choose(load_words("unix"), 30, seed=0)[["letters", "center", "answers"]]
    return bees.assign(date=pd.date_range("2026-12-20", periods=30, freq=every))


@pytest.mark.parametrize(
    "figures",
    [
        "2018 36 35 2019 34 34 2020 33 34 2021 41 41 2022 39 39 2023 42 42 2024 42 43 2025 45 45 2026 47 47",
        "ING 306 2020-07-21 ED 382 2020-07-31 S 3 2025-03-12 ER 0",
        "U 24% 30% 35%",
        "615 words: 284 came in, 266 went out, and 65 changed more than once",
        "2020 33 32.5 2021 41 41",
        "1,246 hives, and the blind editor has 1,719 more",
        "raita came in 2019-05-15 2019-06-19 telnet went out 2021-11-10 2022-04-21",
        "lemme 76 maria 47 calk 43",
        "last 365 puzzles, 280",
        "21 of the 71",
        "100 17.9% 250 32.5% 500 46.9% 1000 64.0%",
        "naan 180 nana 180 nene 141 acacia 135 acai 135",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("12")


def test_the_years(whole):
    years = whole["puzzles"].groupby("year")
    assert list(years.rerun.sum()) == [0, 158, 202, 159, 226, 268, 293, 280, 183]
    assert list(years.right.sum()) == [18, 166, 185, 176, 194, 221, 236, 243, 174]
    assert len(whole["to_come"]) == 6431


def test_half_of_the_unused_hives_have_a_familiar_pangram(whole):
    familiar = bee.survey(load_words("scowl-35")).letters
    assert round(len(whole["unused"].intersection(familiar)) / len(whole["unused"]), 1) == 0.5


def test_the_hives_left_in_times_like(whole, known):
    bees = whole["usual"](bee.survey(known("times-like"), bee.TIMES))
    left = bees[~bees.letters.isin(whole["puzzles"].letters)]
    assert (len(left), left.letters.nunique(), str(bee.best(left))) == (9537, 1708, "G/AIMNTU")


def test_a_guess_is_what_yesterdays_list_gives(whole):
    verdicts, day = whole["verdicts"], whole["archive"].iloc[-1]
    yesterdays = times.calibrate(whole["words"], whole["archive"][:-1])
    guessed = verdicts.word[whole["guess"].astype(bool) & (verdicts.date == day.date)]
    assert set(guessed) == set(bee.solve(bee.Bee(day.letters, day.center), yesterdays, bee.TIMES).word)


def test_an_editor_with_no_taste_is_seldom_outside_the_range(whole):
    pool, tastes = whole["usual"](bee.survey(whole["words"], bee.TIMES)).letters, whole["tastes"]
    drawn = [pool.sample(frac=1, random_state=seed).unique()[: len(whole["chosen"])] for seed in range(40)]
    inside = [
        whole["vowels"](hives).mean().between(tastes["by chance, at least"], tastes["at most"]) for hives in drawn
    ]
    assert 0.88 < np.mean(inside) < 1


def test_u_is_rare_against_enable_too(whole, known):
    known("enable")
    tastes = Run("12").all(until="editor-tastes", WORDS=["enable"])["tastes"]
    assert tastes.loc["U", "by chance, at least"] - tastes.loc["U", "the editor"] > 0.1


def test_a_list_that_has_learnt_the_puzzles_does_not_guess_them(whole, known):
    run = Run("12").all(until="load_fair_lists(", WORDS=[list(known("times-like"))])
    assert "has learnt" in run.text and run["words"].name == "scowl-60"


def test_a_year_or_less_is_too_little_to_compare():
    run = Run("12")
    assert "over a year" in run.stop(ARCHIVE=season(every="D")) and not run.text


def test_a_readers_own_puzzles_are_not_the_timess(raw_values):
    run = Run("12").all(WORDS=["unix"], ARCHIVE=season(every="20D"))
    assert "the Times" not in run.text + "".join(caption_of(one).title for one in run.figures)
    assert run["recent"].right.mean() > 0.8 and raw_values(run.text) == []


def test_things_to_try(whole):
    follow, groups, words, wavering = suggestions("12")
    run = Run("12").set(follow).set(groups).set(words).all()
    assert set(run["followed"].word) == {"teff", "opah", "llano"} and run["words"].name == "scowl-50"
    assert "Q" in run["rules"].index and run.value(wavering).iloc[0] == 4
