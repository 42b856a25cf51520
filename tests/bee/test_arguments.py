import numpy as np
import pandas as pd
import pytest

from hivewalk import NoPuzzleError, bee, lattice

WORDS = ["megaplex", "game", "gleam", "tangerine", "rain", "grate"]
SMALL = {"score": None, "answers": None, "pangram_commonness": None, "common_share": None}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"score": (200, 100)}, r"backwards.*score=\(100, 200\)"),
        *[({"score": bad}, "^score must") for bad in ("100-200", (1, 2, 3), range(0, 90, 10), np.nan, {1, 2}, ())],
        ({"answers": 2.5}, "^answers must"),
        ({"pangrams": 0}, "at least 1"),
        ({"pangrams": "jukebox"}, "^pangrams must"),
        ({"common_share": 60}, "^common_share.*write 0.6"),
        ({"max_suffix_share": -1}, "^max_suffix_share must"),
        ({"answer_commonness": 0.6}, "^answer_commonness must"),
        ({"pangram_commonness": "common"}, "^pangram_commonness must"),
        *[({"count": bad}, "^count must") for bad in (2.5, -1, "7")],
        *[({"seed": bad}, "^seed must") for bad in (-1, 0.5, "monday")],
        ({"bingo": "no"}, "^bingo must"),
        *[({"required": bad}, "^required must") for bad in (5, "a-e", "e and r", [1])],
        ({"required": "e", "banned": "E"}, "both required and banned"),
        ({"required": "abcdefgh"}, "only 7"),
        *[({"pangram": bad}, "^pangram must") for bad in (1, "", "juke box")],
        ({"rules": lattice.SIX}, "not a lattice's rules"),
        ({"rules": "times"}, "bee.TIMES"),
    ],
)
def test_choose_names_a_mistake(options, message):
    with pytest.raises(ValueError, match=message) as caught:
        bee.choose(WORDS, **options)
    assert not isinstance(caught.value, NoPuzzleError)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ({"score": (20, None)}, {"score": (20, 999)}),
        ({"score": [None, 20]}, {"score": (0, 20)}),
        ({"score": range(10, 16)}, {"score": (10, 15)}),
        ({"score": np.array([10, 15])}, {"score": (10, 15)}),
        ({"required": "E, r"}, {"required": "er"}),
        ({"banned": ["s", "R"]}, {"banned": "rs"}),
        ({"count": 2.0, "seed": 3.0}, {"count": 2, "seed": 3}),
    ],
)
def test_choose_takes_what_people_type(typed, plain):
    pd.testing.assert_frame_equal(bee.choose(WORDS, **SMALL | typed), bee.choose(WORDS, **SMALL | plain))


def test_rules_take_what_people_type():
    assert bee.Rules(banned=None) == bee.Rules(banned=[]) == bee.TIMES
    assert bee.Rules(banned="X, s") == bee.Rules(banned={"s", "x"}) == bee.Rules(banned="sx")
    assert str(bee.Rules(size=8.0)) == str(bee.Rules(size=8))


@pytest.mark.parametrize(
    ("name", "value"),
    [("size", "7"), ("min_length", None), ("banned", 5), ("scoring", {4: 1}), ("pangram_bonus", 2**63 - 1)],
)
def test_rules_name_a_mistake(name, value):
    with pytest.raises(ValueError, match=f"^{name} must"):
        bee.Rules(**{name: value})


@pytest.mark.parametrize("scoring", [lambda n: 2**62, lambda n: 99**n**2, lambda n: None, lambda n: np.inf, len])
def test_a_scoring_function_cannot_overflow_or_fail_obscurely(scoring):
    for task in (bee.survey, lambda *rest: bee.solve("G/AELMPX", *rest)):
        with pytest.raises(ValueError, match=r"^the scoring function"):
            task(WORDS, bee.Rules(scoring=scoring))


def test_a_large_bonus_is_exact_or_refused(known):
    rules = bee.Rules(pangram_bonus=10**15)
    assert bee.survey(["megaplex"], rules).score[0] == 10**15 + 8
    with pytest.raises(ValueError, match=r"^pangram_bonus could"):
        bee.survey(known("unix"), rules)


def test_a_survey_refuses_a_lattice_s_rules():
    with pytest.raises(ValueError, match="not a lattice's rules"):
        bee.survey(WORDS, lattice.SIX)


@pytest.mark.parametrize("total", [-1, 2.5, np.nan, np.inf, "100", None, 10**400, pd.Series([1, 2])])
def test_a_total_must_be_a_whole_number(total):
    for ladder in (bee.ranks, bee.print_ratings):
        with pytest.raises(ValueError, match="must be a whole number"):
            ladder(total)
