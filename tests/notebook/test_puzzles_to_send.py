"""The lattices that notebooks 08 and 10 print."""

import re
from collections import Counter

import pandas as pd
import pytest
from running import Run

from hivewalk import lattice
from hivewalk.words import coarse_words

pytestmark = pytest.mark.slow


def gift(**parameters):
    run = Run("08")
    run.code[2:-3] = []
    run.stopped = run.stop(**{"WORDS": ["unix"]} | parameters)
    return run


def test_a_gift_lists_its_answers_and_is_not_all_one_ending():
    run = gift()
    answers = list(run["sheet"].answers.word)
    offered = [lattice.solve(board, run["pool"], run["rules"]).word for board in run["clean"]]
    endings = [max(Counter(word[-2:] for word in words).values()) for words in offered if len(words) == 37]
    assert len(answers) == 37 and max(Counter(word[-2:] for word in answers).values()) == min(endings) < max(endings)
    assert f"At most {min(endings)} share" in run.text and all(word.upper() in run.text for word in answers)

    again = gift(AVOID="Dredge; redraw")
    assert lattice.solve(again["clean"][0], ["dredge", "redraw"]).empty and "dredge" in answers


@pytest.mark.parametrize(
    ("name", "wanted", "coarse"), [("Jack", "jack", []), ("Dick", "dick", ["dick"]), ("José", "jose", [])]
)
def test_a_gift_for_a_name(name, wanted, coarse):
    answers = gift(REQUIRE=name)["sheet"].answers.word
    assert wanted in set(answers) and list(coarse_words() & answers) == coarse


def idle_circles(run):
    """Those of the printed board that are on no printed answer's walk."""
    board, answers, rules = run["clean"][0], list(run["sheet"].answers.word), run.names.get("rules", lattice.SIX)
    assert run["sheet"].letters.lower() == lattice.letters_of(board)
    walks = lattice.solve(board, answers, rules).walk
    return set(board).difference(*walks)


@pytest.mark.parametrize(
    "parameters",
    [
        {"REQUIRE": "Jack"},
        {"REQUIRE": "Jack", "TARGET": 10},
        {"REQUIRE": "Michael"},
        {"REQUIRE": "José", "SEED": 1},
        {"REQUIRE": "Max", "SEED": 2},
        {"REQUIRE": "Zoe", "WORDS": ["wordnet"]},
    ],
    ids=str,
)
def test_a_gift_uses_every_circle(parameters):
    assert idle_circles(gift(**parameters)) == set()


def test_a_gift_with_too_few_words_to_use_every_circle_is_not_printed():
    run = gift(WORDS=[["garden"]], REQUIRE="garden", RUNS=1)
    assert "a circle that no answer uses" in run.stopped and "sheet" not in run.names


def diamond(**parameters):
    run = Run("10")
    run.code[2:-3] = [cell for cell in run.code if "diamond = nx" in cell or "def search" in cell]
    run.stopped = run.stop(**{"WORDS": ["unix"]} | parameters)
    return run


@pytest.mark.parametrize("parameters", [{}, {"SEED": 1}, {"WORDS": ["wordnet"]}], ids=str)
def test_a_diamond_uses_every_circle(parameters):
    assert idle_circles(diamond(**parameters)) == set()


def test_a_diamond_with_too_few_words_to_use_every_circle_is_not_printed():
    run = diamond(WORDS=[["garden", "ponder"]])
    assert "a circle that no answer uses" in run.stopped and "sheet" not in run.names


def test_the_words_of_the_best_letters_are_saved_whole_and_shown_in_part(tmp_path):
    run = Run("08")
    run.code[2:] = [cell for cell in run.code if re.search("found = |results = |source = f.Each|winning_words", cell)]
    run.all(WORDS=["unix", "wordnet"], EXPORT=tmp_path)
    saved = pd.read_csv(tmp_path / "best-letterings-words.csv").groupby(["name", "letters"]).word.nunique()
    assert list(saved["unix"]) == [243, 243] and saved["wordnet", "aldnitepircsa"] == 196
    assert run.shown[-1].count("<tr") < 15


def test_the_words_of_the_best_lines_are_saved(tmp_path):
    Run("10").all(until="winning_words", WORDS=["unix"], SECONDS=0, EXPORT=tmp_path)
    saved = pd.read_csv(tmp_path / "best-boards-words.csv").groupby("board").word.nunique()
    assert dict(saved) == {"Shortz's letters, relined": 290, "the diamond ADNTSHCRVLPME": 366, "any 36 lines": 538}


def test_a_gift_for_several_names():
    assert {"anne", "marie", "obrien"} <= set(gift(REQUIRE=["Anne-Marie", "O'Brien"])["required"])


def test_a_gift_that_cannot_be_made():
    assert "single letter" in gift(REQUIRE="Sarah J.").stopped and "AVOID" in gift(AVOID="garden").stopped
