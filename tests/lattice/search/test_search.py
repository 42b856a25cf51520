import _thread
import signal
import threading
from itertools import combinations

import networkx as nx
import pytest
import reference
from hypothesis import given, settings, strategies as st
from strategies import graphs, lattice_rules, word_lists

from hivewalk import NoPuzzleError, lattice, load_words
from hivewalk.lattice.proof import improving
from hivewalk.lattice.search import best, kernels
from hivewalk.lattice.search.problem import pose
from hivewalk.words import as_wordlist

FEEBLE = {"runs": 1, "effort": 1e-9, "alternatives": 1}  # so that the exact search has to do the work


def score(graph, letters, words, rules=lattice.SIX):
    return len(lattice.solve(lattice.lettered(graph, letters), words, rules))


@given(graphs(7), word_lists("abcñ", 6), lattice_rules, st.randoms(use_true_random=True))
def test_the_kernel_scores_as_the_reference_does(graph, words, rules, dice):
    problem = pose(graph, as_wordlist(words), rules, {}, False)
    drawn = ["".join(dice.choices(problem.alphabet, k=len(graph))) for _ in range(4)]
    assert problem.scores(drawn) == [reference.score_lettering(graph, letters, words, rules) for letters in drawn]


def test_64_circles_and_64_letters():
    alphabet = [chr(0x4E00 + i) for i in range(64)]
    words, rules, graph = [a + b for a in alphabet for b in alphabet[::3]], lattice.Rules(2, 2), nx.cycle_graph(64)
    found = lattice.best_lettering(graph, words, rules, runs=2, effort=0.05, repeats=False)
    assert found.score == reference.score_lettering(graph, found.letters, words, rules) > 0
    assert len(set(found.letters)) == 64 and not found.proven


@settings(max_examples=150)
@given(graphs(4), word_lists("abcd", 5, 30), lattice_rules, st.booleans(), st.sampled_from([None, "a", "d"]))
def test_a_proof_matches_brute_force(graph, words, rules, repeats, pin):
    words, pins = [*words, "abcd"], {list(graph)[-1]: pin} if pin else {}

    def is_allowed(letters):
        return (repeats or len(set(letters)) == len(letters)) and pin in (None, letters[-1])

    found = lattice.best_lettering(graph, words, rules, pins=pins, repeats=repeats, **FEEBLE)
    assert found.proven and is_allowed(found.letters)
    assert found.score == score(graph, found.letters, words, rules)
    assert found.score == reference.best_score(graph, "abcd", words, rules, is_allowed)


@pytest.mark.parametrize(
    "graph", [nx.wheel_graph(6), nx.cycle_graph(6), nx.star_graph(5), nx.complete_bipartite_graph(3, 3)]
)
def test_symmetric_boards_match_brute_force(graph, known):
    words, rules = [word for word in known("scowl-60") if set(word) <= set("aets")], lattice.Rules(3, 5)
    assert lattice.best_lettering(graph, words, rules, **FEEBLE).score == reference.best_score(
        graph, "aets", words, rules
    )


def test_the_wheel_is_proved_by_default(known):
    found = lattice.best_lettering(nx.wheel_graph(7), known("unix"))
    assert (found.score, found.proven) == (42, True)


@pytest.mark.parametrize(
    ("name", "published", "letters"), [("unix", 243, "valisdepnrtsa"), ("enable", 444, "vridsaealtign")]
)
def test_the_best_known_values(known, name, published, letters):
    found = lattice.best_lettering(lattice.shortz(), known(name), seed=0)
    assert found.score == score(lattice.shortz(), found.letters, known(name)) == published and not found.proven
    assert score(lattice.shortz(), letters, known(name)) == published


def test_a_seed_gives_the_same_result_on_any_number_of_cores(known):
    for board in (lattice.shortz(), nx.wheel_graph(5)):
        one, three = (lattice.best_lettering(board, known("scowl-35"), effort=0.01, runs=6, cores=n) for n in (1, 3))
        assert one == three and one.runs.equals(three.runs) and one.alternatives.equals(three.alternatives)


def test_a_proof_that_runs_out_of_work_proves_nothing(known, monkeypatch):
    monkeypatch.setattr(best, "WORK_FOR_A_PROOF", 1000)
    assert not lattice.best_lettering(nx.wheel_graph(7), known("unix"), runs=1).proven


@pytest.mark.parametrize("kernel", ["anneal", "search_sets"])
def test_an_interrupt_keeps_the_best_so_far(known, monkeypatch, handle, kernel):
    """The proof takes many minutes, so this test is quick only if the interrupt is obeyed."""
    lattice.prove(nx.path_graph(2), ["ab"], lattice.Rules(2, 2))  # compile
    handle(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores interrupts
    module = kernels if kernel == "anneal" else improving
    real, alarm, once = getattr(module, kernel), threading.Timer(0.3, _thread.interrupt_main), threading.Lock()

    def with_alarm(*args):
        if once.acquire(blocking=False):
            alarm.start()
        return real(*args)

    monkeypatch.setattr(module, kernel, with_alarm)
    found = lattice.best_lettering(lattice.shortz(), known("unix"), runs=2000 if kernel == "anneal" else 1, prove=True)
    assert found.interrupted and not found.proven
    assert found.score == score(lattice.shortz(), found.letters, known("unix")) > 36


def test_a_setters_wishes(known):
    found = lattice.best_lettering(lattice.shortz(), known("scowl-35"), target=37, pins={6: "E", 0: "q"}, repeats=False)
    assert len(found.alternatives) == 5 and not found.proven
    for letters, claimed in reference.rows(found.alternatives):
        assert (letters[0], letters[6], len(set(letters))) == ("q", "e", 13)
        assert claimed == score(lattice.shortz(), letters, known("scowl-35")) == 37


def test_alternatives_differ_by_more_than_a_symmetry(known):
    wheel = nx.wheel_graph(5)
    found = lattice.best_lettering(wheel, known("scowl-35"), alternatives=12)
    images = list(nx.isomorphism.GraphMatcher(wheel, wheel).isomorphisms_iter())
    assert len(found.alternatives) == 12 and found.alternatives.letters[0] == found.letters
    for a, b in combinations(found.alternatives.letters, 2):
        assert all("".join(a[image[node]] for node in wheel) != b for image in images)


def test_a_list_that_spells_nothing():
    for words in (load_words([]), ["cat"]):
        found = lattice.best_lettering(nx.wheel_graph(5), words, repeats=False)
        assert (found.score, found.proven, len(set(found.letters))) == (0, True, 5)


@pytest.mark.parametrize(
    ("graph", "options", "error", "cause"),
    [
        (nx.path_graph(65), {}, ValueError, "limit of 64"),
        (nx.path_graph(3), {"pins": {7: "a"}}, ValueError, "no node 7"),
        (nx.path_graph(3), {"pins": {0: "ab"}}, ValueError, "one letter"),
        (nx.path_graph(3), {"pins": {0: "a", 1: "a"}, "repeats": False}, NoPuzzleError, "pinned to two"),
        (nx.path_graph(30), {"repeats": False}, NoPuzzleError, "Allow repeats"),
        (nx.path_graph(3), {"target": 5, "prove": True}, ValueError, "prove"),
        (nx.path_graph(3), {"runs": 0}, ValueError, "runs"),
    ],
)
def test_bad_input(graph, options, error, cause):
    with pytest.raises(error, match=cause):
        lattice.best_lettering(graph, ["people"], **options)
