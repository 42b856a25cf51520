import codecs

import pandas as pd
import pytest

from hivewalk import NoPuzzleError, bee
from hivewalk.bee.setting.measures import is_suffixed
from hivewalk.words import commonness, offensive_words

ANYTHING = dict.fromkeys(
    [
        "score",
        "answers",
        "pangrams",
        "pangram_commonness",
        "answer_commonness",
        "max_suffix_share",
        "common_share",
        "required",
        "banned",
    ]
)


def test_a_year_of_puzzles(known):
    year, clean = bee.choose(known("scowl-60"), 365, seed=1), known("scowl-60") - offensive_words()
    assert year.letters.nunique() == 365 and year.score.between(90, 320).all() and year.words.between(24, 64).all()
    for puzzle in year.itertuples():
        answers = bee.solve(puzzle, clean)
        assert (tuple(answers.word), answers.points.sum()) == (puzzle.answers, puzzle.score)
        assert commonness(answers.word[answers.pangram]).min() <= 40


def test_the_choice_is_seeded(known):
    first, again, other = (bee.choose(known("unix"), 5, seed=seed) for seed in (1, 1, 2))
    pd.testing.assert_frame_equal(first, again)
    assert set(first.letters) != set(other.letters)


@pytest.mark.parametrize("bingo", [True, False])
def test_every_constraint_holds(known, bingo):
    words = set(known("unix"))
    options = {"pangrams": 1, "required": "T", "banned": "eu", "answer_commonness": 35, "max_suffix_share": 0.05}
    for puzzle in bee.choose(known("unix"), 8, bingo=bingo, common_share=0.7, **options).itertuples():
        assert "t" in puzzle.letters and not set("eu") & set(puzzle.letters) and puzzle.pangrams == 1
        assert ({word[0] for word in puzzle.answers} == set(puzzle.letters)) == bingo
        assert (commonness(puzzle.answers) <= 35).sum() / puzzle.words >= 0.7
        assert sum(is_suffixed(word, words) for word in puzzle.answers) / puzzle.words <= 0.05


def test_an_offensive_pangram_rules_out_its_letters():
    slur = codecs.decode("jrgonpx", "rot13")
    assert list(bee.choose([slur, slur[::-1], "megaplex"], **ANYTHING).letters) == ["aeglmpx"]
    with pytest.raises(NoPuzzleError, match="offensive"):
        bee.choose([slur, slur[::-1]], **ANYTHING)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"score": (5000, 6000)}, r"^score=\(5000, 6000\) rules out all .* range from"),
     ({"required": "s"}, "^required.*bee.TIMES"),
     ({"pangrams": 30}, "^pangrams=30"), ({"count": 9999}, "longer list")],
)  # fmt: skip
def test_the_constraint_that_emptied_the_set_is_named(known, options, cause):
    with pytest.raises(NoPuzzleError, match=cause):
        bee.choose(known("unix"), **options)


def test_another_language_is_not_held_to_scowl():
    assert len(bee.choose(["pequeños", "pequeño", "señoría"], score=None, answers=None, rules=bee.TIMES)) == 1


def test_suffixed_forms():
    known = {"race", "cry", "cat", "hop", "tie", "box", "the", "glas", "she"}
    forms = "racing raced cried cries cats hopped hopping tying boxes".split()
    assert [word for word in [*forms, "king", "thing", "glass", "shed", "bed"] if is_suffixed(word, known)] == forms


def test_required_and_banned_letters_may_end_in_a_capital_sigma():
    words, free = ["ασβγδεζ", "ηθβγδεζ"], {"score": None, "answers": None}
    assert bee.choose(words, required="ΑΣ", **free).answers.tolist() == [("ασβγδεζ",)]
    with pytest.raises(ValueError, match="banned"):
        bee.choose(words, banned="ΗΣ", **free)


def test_a_shortfall_is_told_in_plain_words():
    with pytest.raises(NoPuzzleError, match=r"^required='x' leaves only 1 of the 2 letter sets .* asked for 2\."):
        bee.choose(["megaplex", "tangerine"], 2, required="x")


def test_defaults_rank_the_centers_of_a_chosen_pangram(known):
    centers = bee.choose(known("unix"), 7, pangram=" Jukebox ")
    assert set(centers.letters) == {"bejkoux"} and centers.center.nunique() == 7
    assert all("jukebox" in answers for answers in centers.answers)
    assert (
        centers.score.is_monotonic_decreasing
        and centers.unmet.str.startswith("a score of 90 to 320; 24 to 64 answers").all()
    )
    assert bee.choose(known("unix"), pangram="valentine").unmet.tolist() == [""]


@pytest.mark.parametrize(
    ("words", "pangram", "rules", "unmet"),
    [
        (["holiday"], "holiday", bee.MAGAZINE, "a score of 16 to 34"),
        (["braille", "bailed", "bridle"], "bridale", bee.RIDDLER, "a common word as a pangram"),
        (["holiday", "dahlia", "hyoidal", "haloid", "hyaloid", "hoyaldi"], "holiday", bee.RIDDLER, "1 to 3 pangrams"),
        (["holiday", "holid", "dohil", "hodil"], "holiday", bee.RIDDLER, "common words as 60% of the answers"),
        (["camp", "camping", "pang", "panging"], "camping", bee.RIDDLER, "-S forms as at most 50% of the answers"),
    ],
)
def test_what_is_unmet_is_in_words(words, pangram, rules, unmet):
    common = ["house", "water", "table", "quick", "brown"]  # so that the list is taken for English
    missed = bee.choose([*words, pangram, *common], 7, pangram=pangram, rules=rules).unmet
    assert missed.str.contains(unmet, regex=False).any() and not missed.str.contains("=|None").any()


def test_a_given_wish_binds_a_chosen_pangram_even_at_its_default_value():
    with pytest.raises(NoPuzzleError, match=r"^score=\(90, 320\) rules out all of the 7 centers.* 14 to 15"):
        bee.choose(["jukebox", "joke"], pangram="jukebox", score=(90, 320))
    assert set(bee.choose(["jukebox", "joke"], 3, pangram="jukebox", answers=1).center) == set("bux")


@pytest.mark.parametrize("wish", ["score", "answers", "pangrams", "common_share", "max_suffix_share"])
def test_auto_is_the_default(wish):
    centers = bee.choose(["jukebox", "joke"], 7, pangram="jukebox", **{wish: "auto"})
    assert centers.equals(bee.choose(["jukebox", "joke"], 7, pangram="jukebox"))


@pytest.mark.parametrize(
    ("pangram", "reason"),
    [
        ("holiday", r"not in own words.*words \| \['holiday'\]"),
        ("birthday", "8 different letters"),
        ("strange", "has S.*bee.TIMES"),
        (codecs.decode("jrgonpx", "rot13"), "^that pangram is on the list of offensive"),
        (codecs.decode("onpxjrg", "rot13"), "make an offensive pangram"),
    ],
)
def test_a_refused_pangram_has_a_reason(pangram, reason):
    with pytest.raises(NoPuzzleError, match=reason):
        bee.choose(["birthday", "strange", "jukebox"], pangram=pangram)


@pytest.mark.parametrize(
    ("typed", "listed"),
    [("canapéd", "canaped"), ("PEQUEÑOS", "pequeños"), ("ασβγδεζσ", "ασβγδεζς"), ("KIRLANG", "kırlang")],
)
def test_a_pangram_is_found_as_the_list_spells_it(typed, listed):
    rules = bee.Rules(size=len(set(listed.replace("ς", "σ"))), banned="")
    assert bee.choose([listed], pangram=typed, rules=rules).answers[0] == (listed,)


def test_print_bees_have_defaults_of_their_own(known):
    assert bee.choose(known("unix"), 52, rules=bee.MAGAZINE).score.between(16, 34).all()


def test_a_pangram_is_respelled_as_a_typed_answer_is():
    assert set(bee.choose(["grossten", "sorgen"], pangram="großten", rules=bee.Rules(banned="")).letters) == {"egnorst"}


def test_all_that_fit_and_what_is_excluded(known):
    words = known("scowl-35")
    every, week = bee.choose(words, None), bee.choose(words, 7)
    hives = every.drop_duplicates("letters", ignore_index=True)
    assert hives.head(7).equals(week) and len(bee.choose(words, len(hives))) == len(hives) < len(every)
    for too_many in (len(hives) + 1, 99_999):
        with pytest.raises(NoPuzzleError, match=f"you asked for.* a count of {len(hives):,} would"):
            bee.choose(words, too_many)
    assert len(bee.choose(["jukebox", "joke"], None, **ANYTHING)) == 7
    bees = [bee.Bee(row.letters, row.center) for row in week.itertuples()]
    for exclude in (week, week.letters, bees, map(str, bees), [set(hive.upper()) for hive in week.letters]):
        assert set(bee.choose(words, None, exclude=exclude).letters) == set(every.letters) - set(week.letters)
    for exclude in (bees[0], str(bees[0]), week.iloc[0]):
        assert set(every.letters) - set(bee.choose(words, None, exclude=exclude).letters) == {bees[0].letters}
    with pytest.raises(NoPuzzleError, match="exclude rules out"):
        bee.choose(words, exclude=every)


@pytest.mark.parametrize("exclude", ["earlier.csv", ["abc"], 5, pd.DataFrame({"bee": ["K/ADLMNR"]})])
def test_what_cannot_be_excluded_is_refused(exclude):
    with pytest.raises(ValueError, match="exclude"):
        bee.choose(["jukebox"], None, exclude=exclude)


def test_hives_that_spell_nothing_to_avoid(known):
    words, avoid = known("scowl-35"), offensive_words() | ["tide", "ant"]
    fitting = bee.choose(words, None, pangram="mediate", **ANYTHING, rules=bee.Rules(size=6))
    clean = bee.choose(words, None, pangram="mediate", **ANYTHING, rules=bee.Rules(size=6), avoid=["tide", "tam"])
    assert set(fitting.center) == set("mediat") and set(clean.center) == set("ma")

    rude = [set(word) for word in avoid if len(word) >= 4]
    every, clean = bee.choose(words, None), bee.choose(words, None, avoid=avoid)

    def passing(bees):
        return {
            row.letters for row in bees.itertuples() if not any({row.center} <= w <= set(row.letters) for w in rude)
        }

    assert passing(every) <= passing(clean) == set(clean.letters) < set(every.letters)


def test_a_seed_gives_what_it_gave_when_released(known):
    week = bee.labelled(bee.choose(known("scowl-60"), 3)).bee
    assert list(week) == ["O/BEGINY", "A/BCIKLM", "U/ABCDET"]
