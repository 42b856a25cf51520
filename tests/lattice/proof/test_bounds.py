"""The two bounds that rule out racks: in plain Python against true scores, and then in the search against those."""

import math
import random
from collections import Counter
from itertools import product

import networkx as nx
import numpy as np
import pytest
import reference
from numba import njit

from hivewalk import lattice, load_words
from hivewalk.lattice.proof import racks, shares, state
from hivewalk.lattice.search.problem import pose

RULES, ALPHABET = lattice.Rules(3, 6, "walked"), "abcdef"
# Each with the most neighbours that a circle has, the hub apart. A hub is node 0.
BOARDS = {
    "ring": (nx.cycle_graph(6), 2, False),
    "path": (nx.path_graph(6), 2, False),
    "wheel": (nx.wheel_graph(6), 3, True),
}


def some_words(dice):
    return sorted({"".join(dice.choices(ALPHABET, range(8, 2, -1), k=dice.randint(3, 6))) for _ in range(150)})


@pytest.mark.parametrize("name", BOARDS)
def test_neither_bound_is_below_a_true_score(name):
    (graph, degree, has_hub), dice = BOARDS[name], random.Random(name)
    words, slack = some_words(dice), []
    for _ in range(120):
        letters = "".join(dice.choices(ALPHABET, k=6) if dice.random() < 0.7 else dice.sample(ALPHABET, 6))
        hub, score = letters[0] if has_hub else None, reference.score_lettering(graph, letters, words, RULES)
        by_rack = reference.rack_bound(words, letters, degree, hub)
        by_owners = reference.owners_bound(words, letters, degree, hub, lambda word: dice.randrange(len(word)))
        assert score <= by_rack and score <= by_owners
        made = sum(set(word) <= set(letters) for word in words)
        slack.append((made - by_rack, made - by_owners))
    assert np.max(slack, axis=0).min() > 10  # both do better than counting the words that the letters make


def test_the_bounds_on_a_case_that_can_be_done_by_eye():
    words = ["ab", "ac", "ad", "bc"]  # on a ring, A can have two of its three partners
    assert reference.rack_bound(words, "abcd", 2) == 3
    assert reference.rack_bound(words, "aabcd", 2) == 4
    assert reference.owners_bound(words, "abcd", 2, None, lambda word: 0) == 3
    assert reference.owners_bound(words, "abcd", 2, None, lambda word: 1) == 4


@njit
def hopeful_hubs(plan, s, letters, repeats):
    """The search's own steps for one rack: the letters that it would try on the hub."""
    racks._gather_words(plan, s, letters)
    needy = racks._needy_letters(plan, s, letters)
    for i in range(len(repeats)):
        s.repeats[i] = repeats[i]
    single = racks._fill_rack(s, letters, np.uint64(0), len(repeats))
    return racks._hopeful_hubs(plan, s, letters, needy & single, single)


def last_deal(s, problem, place):
    """Where in each word the search's last deal, for the hub in this place, put its owner."""
    words = s.words[: s.tally.words]
    return {problem.words[word["number"]]: s.hands[place, i] - word["first_claim"] for i, word in enumerate(words)}


@pytest.mark.slow
@pytest.mark.xdist_group("exact")
@pytest.mark.parametrize("name", BOARDS)
def test_the_search_drops_only_what_a_plain_bound_rules_out(name):
    (graph, degree, has_hub), words = BOARDS[name], some_words(random.Random(name))
    problem, stop = pose(graph, load_words(words), RULES, {}, False), np.zeros(1, np.int64)
    letterings = list(map("".join, product(ALPHABET, repeat=6)))
    best = {}
    for letters, score in zip(letterings, problem.scores(letterings), strict=True):
        key = "".join(sorted(letters)), letters[0] if has_hub else None
        best[key] = max(best.get(key, 0), score)

    plan, dropped = shares.prepare(problem, ALPHABET, 1, stop).plan, Counter()
    for (rack, hub), score in best.items():
        present = sorted(map(problem.alphabet.index, set(rack)))
        repeats = np.array([n for n in present for _ in range(rack.count(problem.alphabet[n]) - 1)], np.int64)
        number = problem.alphabet.index(hub or rack[0])
        place = present.index(number) if has_hub else state.NO_HUB
        by_rack = reference.rack_bound(words, rack, degree, hub)
        for at_least in {score, by_rack, by_rack + 1}:  # the true best, and either side of the first bound
            s = state.scratch(plan, at_least, 1, False, math.inf, stop)
            if hopeful_hubs(plan, s, np.uint64(sum(1 << n for n in present)), repeats) >> number & 1:
                continue
            assert score < at_least
            if by_rack >= at_least:
                assert s.tally.dealt >> place & 1
                assert reference.owners_bound(words, rack, degree, hub, last_deal(s, problem, place).get) < at_least
            dropped["by the rack" if by_rack < at_least else "by the owners"] += 1
    assert len(dropped) == 2, dropped
