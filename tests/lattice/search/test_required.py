from itertools import product

import networkx as nx
import pytest
import reference
from hypothesis import given, settings, strategies as st
from strategies import graphs, lattice_rules, word_lists

from hivewalk import NoPuzzleError, lattice
from hivewalk.lattice.proof import improving
from hivewalk.lattice.search import required

BOARD, WORDS = lattice.shortz(), ["garden", "wedges"]


def check_every_lettering(found, graph, words, require, rules=lattice.SIX):
    for letters, score in [(found.letters, found.score), *found.runs.to_numpy(), *found.alternatives.to_numpy()]:
        answers = set(lattice.solve(lattice.lettered(graph, letters), words, rules).word)
        assert set(require) <= answers and score == len(answers)


@settings(max_examples=120)
@given(
    graphs(4),
    word_lists("abcd", 4, 16),
    st.lists(st.text("abcd", min_size=2, max_size=3), min_size=1, max_size=2),
    lattice_rules,
    st.booleans(),
    st.sampled_from([None, "a"]),
)
def test_matches_brute_force(graph, words, require, rules, repeats, pin):
    words, pins = [*words, "abcd"], {list(graph)[-1]: pin} if pin else {}
    scores = [
        reference.score_lettering(graph, letters, words + require, rules)
        for letters in product("abcd", repeat=len(graph))
        if (repeats or len(set(letters)) == len(letters)) and pin in (None, letters[-1])
        if reference.score_lettering(graph, letters, require, rules) == len(set(require))
    ]
    options = {"require": require, "pins": pins, "repeats": repeats, "runs": 1, "effort": 1e-9, "alternatives": 2}
    if not scores:
        with pytest.raises(NoPuzzleError) as error:
            lattice.best_lettering(graph, words, rules, **options)
        assert "gave up" not in str(error.value)
        return
    found = lattice.best_lettering(graph, words, rules, **options)
    assert found.proven and found.score == max(scores)
    assert (repeats or len(set(found.letters)) == len(graph)) and pin in (None, found.letters[-1])
    check_every_lettering(found, graph, words + require, require, rules)


@pytest.mark.parametrize("graph", [nx.wheel_graph(6), nx.cycle_graph(6), nx.star_graph(5)])
def test_symmetric_boards_match_brute_force(graph, known):
    words, rules = [word for word in known("scowl-35") if set(word) <= set("aet")] + ["tate"], lattice.Rules(3, 5)
    found = lattice.best_lettering(graph, words, rules, require="tate", runs=1, effort=1e-9, alternatives=1)
    assert found.proven and found.score == reference.best_score(
        graph, "aet", words, rules, lambda letters: reference.score_lettering(graph, letters, ["tate"], rules)
    )


def test_skipping_symmetric_placements_loses_nothing(known, monkeypatch):
    def best():
        words = [word for word in known("scowl-35") if set(word) <= set("aetsrn")]
        options = {"require": "tan set", "runs": 1, "effort": 1e-9, "alternatives": 1, "prove": True}
        return lattice.best_lettering(nx.cycle_graph(6), words, lattice.Rules(3, 5), **options).score

    with_all = best()
    monkeypatch.setattr(required, "_QUICK", 0)
    assert best() == with_all


def test_the_search_places_the_words(known):
    found = lattice.best_lettering(BOARD, known("unix"), require="Garden, WEDGES", runs=4)
    assert found.score > 150 and not found.proven
    check_every_lettering(found, BOARD, known("unix") | WORDS, WORDS)


def test_with_a_setters_other_wishes_on_any_number_of_cores(known):
    words, require = known("scowl-35"), ["garden", "zendar"]
    options = {"require": require, "target": 30, "pins": {0: "o"}, "repeats": False, "runs": 4, "effort": 0.2}
    one, three = (lattice.best_lettering(BOARD, words, cores=n, **options) for n in (1, 3))
    assert one == three and one.runs.equals(three.runs) and one.alternatives.equals(three.alternatives)
    assert (one.score, one.letters[0], len(set(one.letters))) == (30, "o", 13)
    check_every_lettering(one, BOARD, words | require, require)


def test_a_proof_that_is_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(improving, "MOST_PLACEMENTS", 1)
    options = {"require": "garden", "runs": 1}
    assert not lattice.best_lettering(nx.wheel_graph(7), ["danger"], **options).proven
    assert lattice.best_lettering(nx.wheel_graph(7), ["danger"], prove=True, **options).proven


def test_giving_up_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(required, "MOST_STEPS", 3)
    check_every_lettering(lattice.best_lettering(BOARD, [], require=WORDS, runs=2, effort=1e-9), BOARD, WORDS, WORDS)
    with pytest.raises(NoPuzzleError, match=r"gave up .* GARDEN, though there may be"):
        lattice.best_lettering(nx.star_graph(5), [], require="garden")


@pytest.mark.parametrize(
    ("graph", "require", "options", "cause"),
    [
        (BOARD, "garden gardens", {}, "^GARDENS has 7 letters, but the rules ask for words of 6"),
        (BOARD, "little", {}, "LITTLE has a doubled letter, TT"),
        (BOARD, "garden", {"rules": lattice.SIT}, "GARDEN has no doubled letter"),
        (BOARD, "little", {"rules": lattice.Rules(doubles="walked"), "repeats": False}, "TT, needs two circles"),
        (BOARD, "garden jumbos whisky", {}, "have 17 different letters, and the board has only 13"),
        (nx.path_graph(6), "garden", {"pins": {0: "x"}}, "the pins leave only 5 circles"),
        (nx.path_graph(9), "garden", {"pins": {0: "y", 4: "x"}}, "GARDEN cannot .* with X at node 4. Move"),
        (nx.path_graph(9), "wedges", {"repeats": False}, "WEDGES cannot .* Pass repeats=True"),
        (nx.path_graph(7), "garden danger ardent", {}, "^DANGER and GARDEN cannot be placed together"),
        (nx.star_graph(9), "garden", {}, "GARDEN cannot be placed on this board: every way"),
    ],
)
def test_words_that_do_not_fit(graph, require, options, cause):
    with pytest.raises(NoPuzzleError, match=cause):
        lattice.best_lettering(graph, ["people"], require=require, **options)
