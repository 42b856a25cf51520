from pathlib import Path

import pytest
import reference
from hypothesis import given, strategies as st
from strategies import word_lists

from hivewalk import WordListError, bee, lattice, load_words

PUBLISHED = load_words(Path(__file__).parents[1] / "data/aeginrt-r.txt")


@pytest.mark.parametrize(("rules", "score"), [(bee.RIDDLER, 3898), (bee.BY_LENGTH, 4036)])
def test_published_scores(rules, score):
    answers = bee.solve("R/AEGINT", PUBLISHED, rules)
    assert (answers.points.sum(), len(answers), answers.pangram.sum()) == (score, 537, 50)


def test_the_693_words_ignore_the_center(known):
    assert list(bee.solve("R/AEGINT", known("enable")).word) == list(PUBLISHED)
    everything = {w for c in "aeginrt" for w in bee.solve(bee.Bee("aeginrt", c), known("enable")).word}
    assert len(everything) == 693


def test_jukebox_by_center(known):
    scores = [bee.solve(bee.Bee("jukebox", c), known("enable")).points.sum() for c in "jukebox"]
    assert scores == [26, 32, 26, 37, 49, 39, 15]


@given(word_lists("abcdeñ"), st.permutations("abcdeñz"), st.integers(1, 6), st.integers(1, 5))
def test_matches_the_reference(words, letters, size, shortest):
    rules, letters = bee.Rules(size=size, min_length=shortest, banned="a"), "".join(letters[:size])
    expected = reference.solve_bee(letters, letters[0], words, rules)
    assert reference.rows(bee.solve(bee.Bee(letters, letters[0]), words, rules)) == expected


def test_an_empty_result_keeps_its_dtypes():
    empty = bee.solve("Q/XZJKVW", PUBLISHED)
    assert empty.empty and empty.dtypes.equals(bee.solve("R/AEGINT", PUBLISHED).dtypes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("R/AEGIN", "6 letters"), ("R/AEGINN", "N is repeated"), ("R/AEGINR", "R is repeated"),
     ("R/AEGIN7", "'7'"), ("", "not a bee"), ("RA/EGINT", "one center"), (None, "not a bee")],
)  # fmt: skip
def test_malformed_bees(text, cause):
    with pytest.raises(ValueError, match=cause):
        bee.solve(text, PUBLISHED)


def test_center_outside_the_hive():
    with pytest.raises(ValueError, match="center must be one of"):
        bee.Bee("aeginrt", "z")


@pytest.mark.parametrize("text", ["R/AEGINT", "ẞ/AEGRTÖ", "Ñ/ACEIOS"])
def test_written_form_round_trips(text):
    assert str(bee.Bee.parse(text.lower())) == str(bee.Bee.parse(text)) == text


def test_a_last_sigma_is_not_a_final_one():
    assert bee.Bee.parse("Α/ΒΓΔΕΟΣ").letters == "αβγδεοσ"


def test_a_name_is_not_mistaken_for_words():
    with pytest.raises(WordListError, match="load_words"):
        bee.solve("R/AEGINT", "unix")


@pytest.mark.parametrize(
    "options", [{"size": 0}, {"size": 13}, {"size": 7.5}, {"min_length": 0}, {"scoring": "x"}, {"banned": "s1"}]
)
def test_bad_rules_name_the_option(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        bee.Rules(**options)


@pytest.mark.parametrize("function", [bee.solve, bee.hints])
def test_the_rules_of_the_other_puzzle_are_named(function):
    with pytest.raises(ValueError, match="not a lattice's rules"):
        function("G/AELMPX", ["game"], lattice.SIX)
