"""The exact search against brute force. One that prunes too much still finds the best, so whole lists are compared."""

import random
from collections import Counter
from itertools import permutations, product

import networkx as nx
import numpy as np
import pytest
import reference
from hypothesis import given, settings, strategies as st
from strategies import graphs, lattice_rules, word_lists

from hivewalk import lattice, load_words
from hivewalk.lattice.proof import letter_sets, shares
from hivewalk.lattice.search import kernels
from hivewalk.lattice.search.problem import pose

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("exact")]


def images(graph):
    place = {node: i for i, node in enumerate(graph)}
    lines = {(place[a], place[b]) for a in graph for b in graph[a]}
    return [p for p in permutations(range(len(graph))) if all((p[a], p[b]) in lines for a, b in lines)]


def listed(scores, turns, at_least):
    firsts = {min("".join(s[i] for i in turn) for turn in turns): n for s, n in scores.items() if n >= at_least}
    return sorted(firsts.items(), key=lambda row: (-row[1], row[0]))


def letters_in_play(words, rules):
    anywhere = nx.complete_graph(2 * len(alphabet := "".join(sorted(set("".join(words))))))
    return sorted(set("".join(reference.solve_lattice(lattice.lettered(anywhere, alphabet * 2), words, rules))))


@settings(max_examples=150)
@given(graphs(5), word_lists("abc", 5, 25), lattice_rules, st.floats(0, 1))
def test_every_lettering_matches_the_reference(graph, words, rules, share):
    letterings = map("".join, product(letters_in_play(words, rules), repeat=len(graph)))
    scores = {letters: reference.score_lettering(graph, letters, words, rules) for letters in letterings}
    at_least = round(share * max(scores.values(), default=1))
    plain = graph.copy()
    if rules.may_stay:  # then a line from a circle to itself adds nothing
        plain.remove_edges_from(list(nx.selfloop_edges(plain)))
    found = lattice.every_lettering(graph, words, rules, at_least=at_least, cores=1)
    assert reference.rows(found) == listed(scores, images(plain), at_least)


def hub_and_ring(ring, reach):
    graph = nx.circulant_graph(ring, range(1, reach + 1))
    graph.add_edges_from((ring, circle) for circle in range(ring))
    return graph


BOARDS = {
    "wheel": nx.wheel_graph(7),
    "like Shortz's": hub_and_ring(7, 2),
    "ring": nx.cycle_graph(7),
    "grid": nx.grid_2d_graph(2, 4),
    "star": nx.star_graph(6),
    "two hubs": nx.complete_multipartite_graph(1, 1, 2, 3),
    "unused circles": nx.disjoint_union(nx.wheel_graph(5), nx.empty_graph(2)),
    "one-way": nx.gnm_random_graph(7, 22, seed=1, directed=True),
    **{f"random {seed}": nx.gnm_random_graph(7, 8 + 2 * seed, seed=seed) for seed in range(5)},
}


@pytest.mark.parametrize("doubles", ["never", "walked", "allowed", "required"])
@pytest.mark.parametrize("name", BOARDS)
def test_larger_boards_match_scoring_every_lettering(name, doubles):
    """The scorer here is the annealer's, which has its own test against the reference."""
    graph, rules, dice = BOARDS[name], lattice.Rules(2, 7, doubles), random.Random(name + doubles)
    alphabet = "abcdef"[: 5 if len(graph) > 7 else 6]
    odds = range(len(alphabet) + 1, 1, -1)
    words = load_words(["".join(dice.choices(alphabet, odds, k=dice.randint(2, 7))) for _ in range(700)])
    problem = pose(graph, words, rules, {}, False)
    every = np.indices([len(alphabet)] * len(graph)).reshape(len(graph), -1).T.copy()
    scores = kernels.score_all(problem.trie, problem.moves, every)
    turns = images(graph)
    for rank in (1, 30, 3000):
        at_least = int(np.sort(scores)[-rank])
        good = {problem.decode(every[i]): scores[i] for i in np.flatnonzero(scores >= at_least)}
        found = lattice.every_lettering(graph, words, rules, at_least=at_least)
        assert len(set(found.letters)) == len(found) and found.score.is_monotonic_decreasing
        assert {"".join(s[i] for i in turn): n for s, n in reference.rows(found) for turn in turns} == good
        assert all(s == min("".join(s[i] for i in turn) for turn in turns) for s in found.letters)


@pytest.mark.parametrize("name", BOARDS)
def test_a_proof_with_pins_finds_the_best(name):
    graph, rules, dice = BOARDS[name], lattice.Rules(3, 6, "walked"), random.Random(name)
    words = load_words(["".join(dice.choices("abcdefgh", range(9, 1, -1), k=dice.randint(3, 6))) for _ in range(900)])
    problem = pose(graph, words, rules, {}, False)
    for repeats in (True, False):
        pins = dict(zip(dice.sample(range(len(graph)), len(graph) - 5), dice.sample("abcdefgh", 3), strict=False))
        choices = [[problem.alphabet.index(pins[i])] if i in pins else range(8) for i in range(len(graph))]
        every = np.array([row for row in product(*choices) if repeats or len(set(row)) == len(row)])
        nodes = {list(graph)[i]: letter for i, letter in pins.items()}
        found = lattice.best_lettering(
            graph, words, rules, pins=nodes, repeats=repeats, prove=True, runs=1, effort=1e-9, alternatives=1
        )
        assert found.proven and found.score == kernels.score_all(problem.trie, problem.moves, every).max()


def test_a_pinned_letter_with_a_free_copy_is_not_single():
    feeble = {"runs": 1, "effort": 1e-9, "alternatives": 1}
    words, rules = "ab ac ad ae".split(), lattice.Rules(2, 2)
    found = lattice.best_lettering(nx.path_graph(6), words, rules, pins={1: "a"}, prove=True, **feeble)
    assert found.proven and found.score == 4


def test_words_with_too_many_spellings_are_still_counted():
    words, rules, graph = ["ab" * 5, "ba" * 4, "abcabcabca", "acab", "cb"], lattice.Rules(2, None), nx.path_graph(6)
    scores = {"".join(s): reference.score_lettering(graph, s, words, rules) for s in product("abc", repeat=6)}
    for at_least in (3, 4, 5):
        found = lattice.every_lettering(graph, words, rules, at_least=at_least)
        assert reference.rows(found) == listed(scores, images(graph), at_least)


def test_a_board_too_large_for_spellings():
    words, rules, graph = ["ab", "aab", "abbba", "bbb", "baaab"], lattice.Rules(2, 5, "walked"), nx.path_graph(17)
    problem = pose(graph, load_words(words), rules, {}, False)
    every = np.indices([2] * 17).reshape(17, -1).T.copy()
    scores = dict(
        zip(map(problem.decode, every.tolist()), kernels.score_all(problem.trie, problem.moves, every), strict=True)
    )
    found = lattice.every_lettering(graph, words, rules, at_least=5)
    assert reference.rows(found) == listed(scores, [range(17), range(16, -1, -1)], 5)


def test_the_published_counts_for_eleven_letters(known):
    words = [word for word in known("unix") if set(word) <= set("adeilnprstv")]
    proof = lattice.prove(lattice.shortz(), words, at_least=230)
    assert (proof.counts["sets"], proof.counts["racks"], proof.best) == (24, 8976, 243)
    scores = {230: 15, 231: 4, 232: 7, 233: 6, 234: 3, 235: 2, 236: 1, 237: 1, 238: 2, 239: 1, 240: 1, 242: 1, 243: 1}
    assert Counter(proof.letterings.score) == scores


def test_nothing_to_find():
    for words, at_least in ([], 0), (["cat"], 1), (["people"], 2):
        found = lattice.every_lettering(nx.wheel_graph(5), words, at_least=at_least)
        assert found.empty and list(found) == ["letters", "score"]


def test_a_complete_graph_is_not_searched_in_every_order():
    assert reference.rows(
        lattice.every_lettering(nx.complete_graph(12), ["abcdefghijkl"], lattice.Rules(12, 12), at_least=1)
    ) == [("abcdefghijkl", 1)]


@pytest.mark.parametrize(
    ("graph", "options", "cause"),
    [
        (nx.path_graph(3), {"at_least": 2.5}, "at_least must be a whole number"),
        (nx.path_graph(3), {"at_least": None}, "at_least must be a whole number"),
        (nx.path_graph(3), {"at_least": 1, "cores": 0}, "cores"),
        (nx.path_graph(65), {"at_least": 1}, "limit of 64"),
        (nx.Graph([(i, i + 7) for i in range(7)]), {"at_least": 1}, "symmetries"),
    ],
)
def test_what_is_refused(graph, options, cause):
    with pytest.raises(ValueError, match=cause):
        lattice.every_lettering(graph, ["people"], **options)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [(shares, "MAX_LETTERINGS", "Raise at_least"), (letter_sets, "MAX_SETS", "sets of letters")],
)
def test_too_low_a_threshold_is_refused(monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 3)
    with pytest.raises(ValueError, match=cause):
        lattice.every_lettering(nx.path_graph(5), ["people"], at_least=0)
