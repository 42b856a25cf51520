"""Notebook 12: the known figures of the whole history, and true sentences on smaller archives."""

import re

import legibility
import pandas as pd
import pytest
from running import Run, cells

from hivewalk import bee, times
from hivewalk.locations import fetched

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("editor")]


@pytest.fixture(scope="module")
def whole():
    if not (fetched("times-history.txt").exists() and fetched("times-archive").exists()):
        pytest.skip("the whole archive has not been fetched")
    return Run("12").all()


def test_the_years(whole):
    years = whole["sizes"].rename(str).join(whole["record"].drop(columns="puzzles"))
    assert years.round(3).to_numpy().tolist() == [
        [237, 36, 146, 0, 18, 0.950, 32],
        [365, 34, 135, 158, 166, 0.986, 70],
        [366, 33, 136, 202, 185, 0.984, 85],
        [365, 41, 179, 159, 176, 0.986, 74],
        [365, 39, 172, 226, 194, 0.989, 81],
        [365, 42, 185, 268, 221, 0.992, 69],
        [366, 42, 191, 293, 236, 0.994, 75],
        [365, 45, 202, 280, 243, 0.994, 63],
        [221, 47, 213, 183, 174, 0.996, 23],
    ]
    assert list(whole["record"].loc["the last 365 days"].round(3)) == [365, 294, 280, 0.996, 39]


@pytest.mark.parametrize(
    "sentence",
    [
        "scores from 47 to 537. The record is I/CENOTV, on 22 January 2021",
        "690 times, on 615 words: 284 came in, 266 went out, and 65 changed more than once",
        "ING: 21 July 2020; with ED: 31 July 2020; with S: 12 March 2025; with ER: never",
        "has used 1,246 hives",
        "to 5 April 2022.",
        "this was a jump",
        "with an S: F/ABLOSU (12 March 2025)",
        "has run is 5 times. Puzzles that repeat a hive with its center too: 53, from",
        "In Times-like, 9,537 publishable bees on 1,708 hives",
        "N/AGIORT, with 1,311 points",
        "G/AIMNTU, with 533 points",
        "NOON, which was in 253 puzzles. The commonest of the 11,142 words",
        "280 of the last 365 puzzles were wholly right, and 21 of the 71",
        "gets 0 of the 365, and 3 of all 3,015",
    ],
)
def test_the_sentences(whole, sentence):
    assert sentence in whole.text


def test_a_followed_word_is_drawn_with_its_verdicts(whole):
    turns = whole["turns"].drop_duplicates("word", keep=False).set_index("word")
    assert {word: f"{turns.change[word]} {turns.by[word]:%F}" for word in ("raita", "annatto", "telnet")} == {
        "raita": "came in 2019-06-19",
        "annatto": "came in 2025-06-08",
        "telnet": "went out 2022-04-21",
    }
    (ax,) = next(one for one in whole.figures if "When each word" in one.axes[0].get_title("left")).axes
    row = [label.get_text() for label in ax.get_yticklabels()].index("RAITA")
    accepted, refused = ([x for x, y in marks.get_offsets() if y == row] for marks in ax.collections)
    (band,) = (bar for bar in ax.patches if bar.get_center()[1] == pytest.approx(row))
    assert (band.get_x(), band.get_x() + band.get_width()) == (max(refused), min(accepted))


def test_the_best_cut_is_that_of_a_plain_search(whole):
    answers = whole["answers"][::30]
    left_over = [answers[:n].var() * n + answers[n:].var() * (len(answers) - n) for n in range(1, len(answers))]
    assert whole["cuts"](answers) == pytest.approx([1 - one / answers.var() / len(answers) for one in left_over])


@pytest.mark.parametrize("kind", ["folder", "year", "season"])
def test_a_smaller_archive(kind, whole, known, tmp_path):
    season = bee.choose(known("scowl-60"), 7).assign(date=pd.date_range("2027-01-04", periods=7))
    season.assign(answers=season.answers.str.join(" ")).to_csv(tmp_path / "season.csv", index=False)
    year = whole["archive"][whole["archive"].date.dt.year == 2019]
    archive = {"folder": fetched("times-archive"), "year": year, "season": tmp_path / "season.csv"}[kind]
    run = Run("12").all(ARCHIVE=archive)
    assert f"We have {len(times.load_archive(archive))} puzzles" in run.text
    assert not re.search(r"\b(nan|NaT|inf|None)\b", run.text)
    assert ("jonb108" in run.text) == (kind == "year")
    assert ("New York Times" in run.text) == (kind != "season")
    assert [found for one in run.figures if (found := legibility.faults(one, least_points=8))] == []
    expected = {"folder": "on 68 words", "year": "with ING: never", "season": "a verdict 0 times"}
    assert expected[kind] in run.text


def test_a_list_that_has_learnt_the_puzzles_does_not_guess_them(whole, known):
    run = Run("12")
    assert "has learnt these puzzles" in run.stop(WORDS=[list(known("times-like"))]) and "day ahead" not in run.text


def test_the_things_to_try(whole):
    follow, control, letter, words, wavering = re.findall("`(.+?)`", cells("12")[-1].source)
    run = Run("12").set(follow).change(control, letter).set(words).all()
    assert set(run["seen"].word) == {"teff", "opah", "llano"} and run["words"].name == "scowl-50"
    assert list(run["rules"].index)[-1] == "Q" and run.value(wavering).iloc[0] == 4
