"""The best lines: against trying every board, and on the best known figures."""

import random
from itertools import combinations, pairwise
from pathlib import Path

import networkx as nx
import pytest
import reference

from hivewalk import lattice, load_words
from hivewalk.lattice.search.workers import Workers

pytestmark = pytest.mark.slow


def most_by_trying_all(words, lines, letter_sets, rules):
    def boards(letters):
        pairs = list(combinations(letters, 2))
        for chosen in combinations(pairs, min(lines, len(pairs))):
            board = nx.empty_graph(letters)
            board.add_edges_from(chosen)
            yield lattice.lettered(board, "".join(letters))

    return max(len(reference.solve_lattice(board, words, rules)) for one in letter_sets for board in boards(one))


@pytest.mark.parametrize("seed", range(12))
def test_against_trying_every_board(seed):
    dice = random.Random(seed)
    words = {"".join(dice.choices("abcdeñ", k=dice.randint(1, 4))) for _ in range(40)}
    rules = lattice.Rules(dice.randint(1, 3), 4, dice.choice(["never", "allowed", "required"]))
    lines, circles = dice.randint(0, 7), dice.randint(1, 4)
    for wish, letter_sets in [
        ({"circles": circles}, combinations("abcdeñ", circles)),
        ({"letters": "ÑaBbcz"}, ["ñabcz"]),
    ]:
        board = lattice.best_lines(words, lines, rules, seed=seed, runs=2, **wish)
        assert len(reference.solve_lattice(board, words, rules)) == most_by_trying_all(words, lines, letter_sets, rules)
        assert (
            board.size() <= lines
            and len(board) <= wish.get("circles", 5)
            and "".join(board) == lattice.letters_of(board)
        )


@pytest.mark.parametrize(("lines", "most"), [(10, 38), (20, 157), (60, 1242), (78, 1406)])
def test_the_best_known_for_unix(known, lines, most):
    assert len(lattice.solve(lattice.best_lines(known("unix"), lines), known("unix"))) == most


@pytest.mark.skipif(not Path("/usr/share/dict/spanish").exists(), reason="wspanish is not installed")
def test_with_every_line_no_change_of_a_letter_helps():
    words = load_words("/usr/share/dict/spanish")
    letters = set(board := lattice.best_lines(words, 78, runs=2))
    others = [letters - {old} | {new} for old in letters for new in words.alphabet]
    assert len(lattice.solve(board, words)) == max(len(lattice.SIX.candidates(words, one)) for one in others) == 2222


def test_a_list_with_no_playable_word_gives_an_empty_board():
    assert len(lattice.best_lines(["cat"], runs=1)) == 0


def test_an_interrupt_is_no_result(monkeypatch):
    monkeypatch.setattr(Workers, "interrupted", True)
    with pytest.raises(KeyboardInterrupt):
        lattice.best_lines(["garden"])


@pytest.mark.parametrize("wish", [{"lines": -1}, {"lines": 2.5}, {"circles": 65}, {"letters": "a1"}, {"letters": ""}])
def test_a_bad_wish_is_refused(wish):
    with pytest.raises(ValueError, match=r"lines|circles|one letter"):
        lattice.best_lines(["garden"], **wish)


def test_one_word_that_fits_is_found():
    assert list(lattice.solve(lattice.best_lines(["garden"], 5), ["garden"]).word) == ["garden"]
    assert len(lattice.best_lines(["garden"], 4)) == len(lattice.best_lines(["garden"], 5, circles=5)) == 0
    assert lattice.best_lines(["garden", "ponder"], 5, letters="pondergx").size() == 5


@pytest.mark.parametrize("seed", range(3))
def test_a_short_list_against_trying_every_choice_of_words(known, seed):
    words = random.Random(seed).sample(lattice.SIX.candidates(known("unix"), "adeginorstlp"), 20)
    needs = [set(map(frozenset, pairwise(word))) for word in words]
    sizes = [min(len(set().union(*some)) for some in combinations(needs, number)) for number in range(1, 7)]
    for lines in range(3, sizes[-1]):
        board = lattice.best_lines(words, lines, runs=1)
        assert board.size() <= lines and len(lattice.solve(board, words)) == sum(size <= lines for size in sizes)


def test_circles_is_a_most(known):
    assert len(lattice.solve(lattice.best_lines(known("unix"), 20, circles=30), known("unix"))) == 157
