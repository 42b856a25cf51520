import random

import pytest
import reference
from hypothesis import given, strategies as st
from strategies import word_lists

from hivewalk import bee
from hivewalk.bee import subsets
from hivewalk.bee.solving import as_bee


def best(bees):
    return len(bees), str(as_bee(bees.iloc[0])), bees.score[0]


@pytest.mark.parametrize(
    ("rules", "figures", "words", "pangrams", "total"),
    [
        (bee.RIDDLER, (55_902, "R/AEGINT", 3898), 537, 50, 27_972_532),
        (bee.BY_LENGTH, (55_902, "R/AEGINT", 4036), 537, 50, 32_414_467),
        (bee.TIMES, (109_193, "E/AINRST", 8681), 1179, 86, 80_418_471),
        (bee.MAGAZINE, (109_193, "E/AINRST", 1269), 1097, 86, 12_255_679),
    ],
)
def test_published_figures(known, rules, figures, words, pangrams, total):
    bees = bee.survey(known("enable"), rules)
    assert (best(bees), bees.words[0], bees.pangrams[0], bees.score.sum()) == (figures, words, pangrams, total)


def test_runners_up_and_the_worst(known):
    bees = bee.survey(known("enable"))
    found = [(str(as_bee(row)), row.score) for row in bees.iloc[[1, 2, 3, -1]].itertuples()]
    assert found == [("N/AEGIRT", 3782), ("E/AGINRT", 3769), ("E/ADINRT", 3672), ("X/CINOPR", 14)]
    hives = bees.drop_duplicates("letters")
    assert (len(hives), hives.pangrams.sum()) == (7986, 14_741)


@pytest.mark.parametrize(("size", "figures"), [(6, (40_362, "E/ADPRT", 1651)), (8, (53_240, "E/ADGINRT", 8028))])
def test_other_sizes(known, size, figures):
    assert best(bee.survey(known("enable"), bee.Rules(size=size))) == figures


@pytest.mark.parametrize(
    ("name", "options", "words", "figures"),
    [
        ("enable", {}, 172_820, (55_902, "R/AEGINT", 3898)),
        ("unix", {}, 63_993, (27_356, "N/AEGIRT", 1903)),
        ("wordnet", {}, 63_712, (35_371, "T/ACEINR", 1911)),
        ("wordnet", {"capitals": "keep"}, 77_503, (40_572, "T/ACEINR", 2255)),
        ("hunspell", {}, 112_818, (44_520, "R/AEGINT", 2804)),
        ("scowl-35", {}, 39_134, (18_634, "E/ADGINR", 1561)),
        ("scowl-60", {}, 77_249, (32_291, "N/AEGIRT", 2157)),
        ("scowl-80", {}, 243_532, (71_393, "R/AEGINT", 4919)),
    ],
)
def test_by_dictionary(known, name, options, words, figures):
    assert len(known(name, **options)) == words
    assert best(bee.survey(known(name, **options))) == figures


rules = st.builds(
    bee.Rules,
    size=st.integers(1, 6),
    min_length=st.integers(1, 6),
    banned=st.sampled_from(["", "a", "ñz"]),
    scoring=st.sampled_from(["standard", "length", "flat", lambda n: 5**n - 30]),
    pangram_bonus=st.integers(0, 9),
)


@given(word_lists("abcdefñż"), rules)
def test_matches_the_reference(words, rules):
    assert reference.rows(bee.survey(words, rules)) == reference.survey(words, rules)


def test_an_alphabet_of_64_letters():
    alphabet = [chr(c) for c in (*range(0x3B1, 0x3B7), *range(0x430, 0x450), *range(97, 123))]
    rng = random.Random(0)
    words = alphabet + ["".join(rng.choices(alphabet[32:38] + alphabet[-2:], k=6)) for _ in range(200)]
    rules = bee.Rules(size=4, banned="")
    assert len(set("".join(words))) == 64
    assert reference.rows(bee.survey(words, rules)) == reference.survey(words, rules) != []


@pytest.mark.parametrize("words", [[], ["cat"]])
def test_an_empty_survey_keeps_its_dtypes(words):
    assert bee.survey(words).empty
    assert bee.survey(words).dtypes.equals(bee.survey(["megaplex"]).dtypes)


def test_too_many_subsets_are_refused(monkeypatch):
    monkeypatch.setattr(subsets, "MAX_SUBSETS", 100)
    with pytest.raises(ValueError, match="smaller size"):
        bee.survey(["megaplex"])
