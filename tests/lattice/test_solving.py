from itertools import pairwise

import networkx as nx
import pytest
import reference
from hypothesis import given, strategies as st
from strategies import graphs, lattice_rules, word_lists

from hivewalk import lattice

THE_36 = """acacia acidic adored candid candle candor canoed canton cicada cinder colder corded cordon dander
dandle deader decade decant decide decode eroded lorded niacin notice ordain pedant people peptic ponder reader
recant recede record reread rococo tinder"""


def test_the_published_board():
    lines = (
        "0-1 0-2 0-3 0-5 1-2 1-4 1-7 2-3 2-4 3-5 3-8 4-7 4-9 5-8 5-11 7-9 7-12 8-10 8-11 9-10 9-12 10-11 10-12 11-12"
    )
    expected = {frozenset(map(int, line.split("-"))) for line in lines.split()}
    expected |= {frozenset((6, n)) for n in range(13) if n != 6}
    board = lattice.shortz("COEARID LNEOTP")
    assert set(map(frozenset, board.edges)) == expected
    assert list(board) == list(range(13)) and lattice.letters_of(board) == "coearidlneotp"
    assert [board.nodes[n]["pos"] for n in (0, 6, 12)] == [(1, 6), (2, 3), (3, 0)]


def test_the_36_unix_words(known):
    assert list(lattice.solve(lattice.shortz(), known("unix")).word) == THE_36.split()


@pytest.mark.parametrize(
    ("name", "options", "six", "sit"),
    [("enable", {}, 67, 91), ("unix", {}, 36, 44), ("wordnet", {}, 44, 52), ("wordnet", {"capitals": "keep"}, 58, 59),
     ("hunspell", {}, 52, 64), ("scowl-35", {}, 26, 28), ("scowl-60", {}, 41, 51), ("scowl-80", {}, 77, 131)],
)  # fmt: skip
def test_by_dictionary(known, name, options, six, sit):
    words = known(name, **options)
    assert len(lattice.solve(lattice.shortz("coearidlneotp"), words, lattice.SIX)) == six
    assert len(lattice.solve(lattice.shortz("hmscpboidtnle"), words, lattice.SIT)) == sit


@given(graphs(6), st.text("abcñ", min_size=6, max_size=6), word_lists("abcñ", 6), lattice_rules)
def test_matches_the_reference(graph, letters, words, rules):
    board = lattice.lettered(graph, letters[: len(graph)])
    answers = lattice.solve(board, words, rules)
    assert list(answers.word) == reference.solve_lattice(board, words, rules)
    for word, walk in reference.rows(answers):
        assert "".join(board.nodes[node]["letter"] for node in walk) == word
        assert all(reference.may_step(board, a, b, rules) for a, b in pairwise(walk))


def test_astronomically_many_walks_on_a_large_graph():
    board = lattice.lettered(nx.complete_graph(100), "ab" * 50)
    answers = lattice.solve(board, ["ab" * 40, "ab" * 40 + "b"], lattice.Rules(max_length=None))
    assert list(answers.word) == ["ab" * 40]


@pytest.mark.parametrize(
    ("doubles", "found"),
    [("never", ["to"]), ("walked", ["to", "too"]), ("allowed", ["to", "too", "tto"]), ("required", ["too", "tto"])],
)
def test_doubled_letters(doubles, found):
    board = lattice.lettered(nx.path_graph(3), "too")
    assert list(lattice.solve(board, ["to", "too", "tto"], lattice.Rules(2, 3, doubles)).word) == found


def test_an_empty_result_keeps_its_dtypes():
    empty = lattice.solve(nx.Graph(), ["people"])
    assert empty.empty and empty.dtypes.equals(lattice.solve(lattice.shortz(), ["people"]).dtypes)


def test_usage_counts_a_word_once():
    board = lattice.lettered(nx.path_graph(3), "abc")
    circles, lines = lattice.usage(board, lattice.solve(board, ["abab", "abc"], lattice.Rules(3, 4)))
    assert list(circles.words) == [2, 2, 1]
    assert reference.rows(lines) == [(0, 1, "ab", 2), (1, 2, "bc", 1)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: lattice.shortz("abc"), "13 circles"),
        (lambda: lattice.shortz("coearidlneot7"), "exactly one letter"),
        (lambda: lattice.solve(nx.path_graph(2), ["ab"]), "node 0 has no `letter`"),
        (lambda: lattice.Rules(min_length=7), "max_length=None"),
        (lambda: lattice.Rules(doubles="yes"), "doubles must be"),
    ],
)
def test_bad_input(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
