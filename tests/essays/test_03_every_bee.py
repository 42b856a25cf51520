from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from drawn import dots
from running import Run, shown, suggestions

from hivewalk import bee

JUKEBOX = ["jukebox", "joke", "book"]


@pytest.fixture(scope="module")
def enable(known):
    known("enable")
    return Run("03").all()


@pytest.mark.parametrize(
    "figures",
    [
        "Half of all bees score 402 or less",
        "X/CINOPR 14 1 1",
        "40,362 161 1,651 E/ADPRT",
        "109,193 547 8,681 E/AINRST",
        "53,240 952 8,028 E/ADGINRT",
        "2.4 times the worst",
        "ING 2.05, ER 1.86, ED 1.86, AT 1.04, ANT 1.13",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("03")


@pytest.mark.parametrize(
    ("name", "multipliers"),
    [("unix", [2.42, 1.70, 2.15, 1.06, 1.11]), ("wordnet", [1.56, 1.58, 1.38, 0.99, 1.11])],
)
def test_what_an_ending_is_worth_in_other_lists(name, multipliers):
    run = Run("03").all(WORDS=[name])
    assert list(run["groups"].round(2)) == multipliers
    assert [round(bar.get_x() + bar.get_width(), 2) for bar in run["ax"].patches] == multipliers
    assert [text.get_text() for text in run["ax"].texts] == [f"× {times:.2f}" for times in multipliers]


def test_d_and_r_owe_their_riches_to_e(enable):
    scores, has = enable["bees"].score, enable["has"]
    assert round(scores[has("dr")].mean()) == 751 and round(scores[has("dr") & ~has("e")].mean()) == 291
    assert list(enable["jobs"].index[-4:]) == list("ZQXJ")


def test_qu_is_the_best_of_the_other_pairs(enable):
    """A pair's weight is its share of what the fit leaves over, which spares us a whole fit for each."""
    letters, target = enable["letters"], np.log(enable["bees"].score.to_numpy())
    facts = np.column_stack([*map(enable["has"], enable["endings"]), letters, enable["centers"]]).astype(float)
    inverse = np.linalg.pinv(facts.T @ facts, 1e-10)
    left_over = target - facts @ (inverse @ (facts.T @ target))
    multipliers = {}
    for (i, first), (j, second) in combinations(enumerate(enable["words"].alphabet), 2):
        rows = letters[:, i] & letters[:, j]
        shared = facts[rows].sum(axis=0)
        if (new := rows.sum() - shared @ inverse @ shared) > 0.001:
            multipliers[first + second] = np.exp(left_over[rows].sum() / new)
    assert max(multipliers, key=multipliers.get) == "qu" and round(multipliers["qu"], 1) == 1.4
    assert enable["multipliers"]([*enable["endings"], "QU"])["QU"] == pytest.approx(multipliers["qu"])


def test_a_group_that_cannot_be_told_from_its_letters_stops():
    run = Run("03").set('endings = ["ING", "QU"]')
    assert "too few hives" in run.stop(WORDS=["unix"])


def test_no_list_stands_in_for_one_with_no_pangram():
    run = Run("03")
    assert "no pangram" in run.stop(WORDS=[["joke", "book"], "unix"]) and "Unix" not in run.text


def test_a_bee_that_the_rules_ban_is_ranked_among_those_that_they_allow():
    run = Run("03").all(until="two-bees", WORDS=[[*JUKEBOX, "retains", "stainer"]], BEE="e/ainrst", RIVAL="J/BEKOUX")
    assert run["both"].to_numpy().tolist() == [["E/AINRST", 1, 28, 2, 14], ["J/BEKOUX", 3, 15, 2, 7.5]]


def test_each_letter_has_a_dot_for_each_job():
    run = Run("03").all(until="letter-values", WORDS=[JUKEBOX])
    centers = dots(run["ax"], "In the center")
    assert centers == {"K": 16, "O": 16, "B": 15, "E": 15, "J": 15, "U": 14, "X": 14}
    assert dots(run["ax"], "In the outer ring") == pytest.approx({one: (105 - own) / 6 for one, own in centers.items()})


def test_things_to_try():
    own, rival, endings, wordnet, compare = suggestions("03")
    run = Run("03").set(own).set(rival).set(endings).all(WORDS=["unix"])
    assert list(run["both"].bee) == ["O/BEJKUX", "Y/ACILPT"]
    assert run["both"].score[1] == bee.solve("Y/ACILPT", run["words"]).points.sum()
    previous = SimpleNamespace(worth=run["worth"])
    run.set(wordnet).all().names["previous"] = previous
    change = run.value(compare)
    assert list(change.index) == ["ING", "ER", "ED", "ION", "LY"] and change["ED"] < 0.7
