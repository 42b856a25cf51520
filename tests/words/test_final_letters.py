"""A final form is one letter with its ordinary form, in both puzzles, and words keep their spelling."""

import random

import networkx as nx
import pytest
import reference

from hivewalk import bee, lattice, load_words
from hivewalk.words import upper

ORDINARY = str.maketrans("ςךםןףץ", "σכמנפצ")
FINAL = str.maketrans("σכמנפצ", "ςךםןףץ")
DOG, FIVE = ["σκυλος", "σοκος", "κυκλος"], bee.Rules(size=5)


@pytest.fixture(params=["ασκολ", "אכמנפצ"])
def lists(request):
    """Random words without final forms, and as they are spelt."""
    rng = random.Random(0)
    plain = {"".join(rng.choices(request.param, k=rng.randint(2, 6))) for _ in range(150)}
    return plain, load_words([word[:-1] + word[-1].translate(FINAL) for word in plain])


def test_bees_against_the_reference(lists):
    (plain, words), rules = lists, bee.Rules(size=3, min_length=2)
    bees = bee.survey(words, rules)
    assert reference.rows(bees) == reference.survey(plain, rules)
    for letters, center in zip(bees.letters[:10], bees.center, strict=False):
        found = reference.rows(bee.solve(bee.Bee(letters.translate(FINAL), center), words, rules))
        assert all(word in words for word, *_ in found)
        played = sorted((word.translate(ORDINARY), *rest) for word, *rest in found)
        assert played == reference.solve_bee(letters, center, plain, rules)


@pytest.mark.parametrize("doubles", ["never", "walked", "allowed", "required"])
def test_lattices_against_the_reference(lists, doubles):
    (plain, words), rules = lists, lattice.Rules(2, None, doubles)
    board = lattice.lettered(
        nx.wheel_graph(len(words.alphabet) + 1), words.alphabet.translate(FINAL) + words.alphabet[-1]
    )
    found = lattice.solve(board, words, rules).word
    assert len(found) and set(found) <= set(words)
    assert sorted(word.translate(ORDINARY) for word in found) == reference.solve_lattice(board, plain, rules)


def test_the_search_scores_as_the_reference_does(lists):
    (plain, words), rules, graph = lists, lattice.Rules(2, None), nx.complete_graph(4)
    found = lattice.best_lettering(graph, words | plain, rules)
    assert found.score == reference.score_lettering(graph, found.letters, plain, rules) > 0


@pytest.mark.parametrize("typed", ["σ/κυλο", "ς/κυλο", "Σ/ΚΥΛΟ"])
def test_hints_and_progress(typed):
    hints = bee.hints(typed, DOG, FIVE)
    assert (hints.words, hints.pangrams, list(hints.grid.index)) == (3, 2, list("κλοσυ"))
    progress = bee.progress(typed, "σκυλοσ ΣΟΚΟΣ σκυλος λοκος", DOG, FIVE)
    assert list(progress.accepted.word) == ["σκυλος", "σοκος"]
    assert list(progress.refused.reason) == ["already found", "not in the word list"]


def test_chosen_and_banned_letters():
    chosen = bee.choose(DOG, rules=FIVE, required="ς", score=None, answers=3)
    assert list(chosen.answers) == [tuple(sorted(DOG))]
    assert bee.survey(DOG, bee.Rules(size=5, banned="ς")).empty


@pytest.mark.parametrize("alphabet", ["σκυλο", "ςκυλο", "ΚΥΛΟΣ"])
def test_an_alphabet_allows_both_forms(alphabet):
    words = load_words(DOG, alphabet=alphabet)
    assert list(words) == sorted(DOG) and words.alphabet == "κλοσυ"


def test_a_word_in_both_spellings_counts_once():
    words = load_words(["τησ", "της", "ςε", "σε"])
    assert list(words) == ["σε", "της"] and words.dropped == {"repeat": 2}


def test_capitals():
    assert list(load_words(["ΣΚΥΛΟΣ", "ΣΟΚΟΣ"])) == ["σκυλος", "σοκος"]
    assert upper("σκυλος") == "ΣΚΥΛΟΣ"
