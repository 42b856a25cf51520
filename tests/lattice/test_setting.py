from collections import Counter

import pytest
import reference

from hivewalk import lattice, load_words
from hivewalk.lattice.search.workers import Workers

ENGLISH = load_words(["garden"])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["Anne-Marie", "O'Brien"], {"anne", "marie", "obrien"}),
        ("Tom & José; D’Arcy.", {"tom", "jose", "darcy"}),
        (None, set()),
        ("", set()),
    ],
)
def test_names_as_they_are_typed(typed, names):
    assert set(lattice.read_names(typed, like=ENGLISH)) == names


def test_a_name_keeps_an_accent_that_the_list_has():
    assert list(lattice.read_names("José", like=load_words(["josé", "café", "sé"]))) == ["josé"]


@pytest.mark.parametrize(("typed", "cause"), [("Sarah J.", "single letter"), (5, "letters only")])
def test_what_is_no_name_is_refused(typed, cause):
    with pytest.raises(ValueError, match=cause):
        lattice.read_names(typed, like=ENGLISH)


def test_rules_are_stretched_no_more_than_they_must_be():
    assert lattice.rules_for([]) == lattice.rules_for(["garden"]) == lattice.SIX
    assert lattice.rules_for(["sarah", "alexandra"]) == lattice.Rules(5, 9)
    assert lattice.rules_for(["anna"]) == lattice.Rules(4, 6, "allowed")


def test_printable_boards_are_fit_and_the_least_dull_is_first(known):
    words = known("scowl-35")
    boards = lattice.printable_boards(lattice.shortz(), words, target=30, require="garden", avoid=["danger"])
    marks = []
    for board in boards:
        answers = lattice.solve(board, words)
        assert "garden" in set(answers.word) and not reference.solve_lattice(board, ["danger"], lattice.SIX)
        assert set().union(*answers.walk) == set(board)
        marks.append((abs(len(answers) - 30), max(Counter(word[-2:] for word in answers.word).values())))
    assert marks == sorted(marks) and marks[0][0] == 0 and len(set(marks)) > 1


def test_with_too_few_words_to_use_every_circle_none_is_printable():
    assert lattice.printable_boards(lattice.shortz(), ["garden"], target=1, runs=1) == []


def test_a_stopped_search_gives_no_boards(monkeypatch):
    monkeypatch.setattr(Workers, "interrupted", True)
    with pytest.raises(KeyboardInterrupt) as stop:
        lattice.printable_boards(lattice.shortz(), ["garden"], target=1, runs=1)
    (sentence,) = stop.value._render_traceback_()
    assert "Run this cell again" in sentence
