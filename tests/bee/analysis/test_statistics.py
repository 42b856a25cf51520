import pandas as pd
import pytest
import reference

from hivewalk import bee, load_words

RULES = bee.Rules(size=2, min_length=2, scoring="length", pangram_bonus=0)
FIRST, SECOND = load_words(["ab", "aaa", "ac", "cccc"], name="first"), load_words(["ab", "bbbbb"], name="second")
BEES = bee.survey(FIRST, RULES)  # C/A 6, A/B 5, A/C 5, B/A 2
SURVEYS = {"first": BEES, "second": bee.survey(SECOND, RULES), "none": bee.survey([], RULES)}


def test_labels_and_standing():
    assert list(bee.labelled(BEES).bee) == ["C/A", "A/B", "A/C", "B/A"]
    assert (str(bee.best(BEES)), bee.best(SURVEYS["none"])) == ("C/A", None)
    assert bee.standing(5, BEES) == (2, 0.25)


@pytest.mark.parametrize("dtype", ["str", "object", "category"])
@pytest.mark.parametrize(
    "rows",
    [
        [("abc", "a"), ("abc", "c"), ("bcd", "c")],
        [("aßñ", "ß"), ("aiı", "ı"), ("ασω", "σ")],
        [("abǰ", "a"), ("abc", "b")],  # the capital of ǰ is two characters
        [("abc", "a"), ("a", "a"), ("abcde", "e")],
        [("cab", "a")],
        [("ABC", "A")],
        [("αςω", "ς")],
        [("a", "a")],
    ],
)
def test_a_table_is_labelled_as_each_of_its_bees_is(rows, dtype):
    table = pd.DataFrame(rows, columns=["letters", "center"], dtype=dtype)
    assert list(bee.labelled(table).bee) == [str(bee.Bee(*row)) for row in rows]


@pytest.mark.parametrize(
    ("letters", "center", "cause"),
    [("abc", "d", "the center"), ("abc", "abc", "the center"), ("aab", "b", "repeated"), ("1ab", "a", "not one")],
)
def test_what_is_no_bee_gets_no_label(letters, center, cause):
    with pytest.raises(ValueError, match=cause):
        bee.labelled(pd.DataFrame({"letters": [letters], "center": [center]}))


def test_letters_pairs_and_centers():
    assert reference.rows(bee.letter_values(BEES)) == [("c", 2, 6, 5), ("a", 4, 5, 4), ("b", 2, 2, 5)]
    assert reference.rows(bee.pair_values(BEES)) == [("ac", 2, 5.5), ("ab", 2, 3.5)]
    assert reference.rows(bee.center_spread(BEES)) == [("ab", 2, 5, 2.5), ("ac", 5, 6, 1.2)]


@pytest.mark.parametrize("question", [bee.letter_values, bee.pair_values, bee.center_spread, bee.labelled])
def test_an_empty_survey_keeps_the_dtypes(question):
    assert question(SURVEYS["none"]).dtypes.equals(question(BEES).dtypes)


def test_summary():
    table = bee.summary(SURVEYS)
    assert reference.rows(table)[0] == ("first", 4, 2, 2, 5, 5, 5, 6, "C/A")
    assert table.bees[2] == 0 and table.highest.isna().tolist() == [False, False, True]


def test_ranks_across_lists():
    ranks = bee.top_ranks(SURVEYS, top=1).fillna(0).pivot(index="bee", columns="name", values="rank")
    assert ranks.to_dict("index") == {
        "B/A": {"first": 4, "second": 1, "none": 0},
        "C/A": {"first": 1, "second": 0, "none": 0},
    }
    assert reference.rows(bee.rank_correlation(SURVEYS))[1] == ("first", "second", 2, pytest.approx(-1))


def test_the_gap_is_explained_word_by_word(known):
    assert reference.rows(bee.gap("A/B", FIRST, SECOND, RULES)) == [("aaa", 3, False, "first", 3)]
    scores = [bee.solve("R/AEGINT", known(name)).points.sum() for name in ("unix", "wordnet")]
    assert bee.gap("R/AEGINT", known("unix"), known("wordnet")).difference.sum() == scores[0] - scores[1] != 0
