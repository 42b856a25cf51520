import pandas as pd
import pytest
import reference
from hypothesis import given, settings, strategies as st

from hivewalk import bee, load_words, times
from hivewalk.credits import is_as_made

WORDS = load_words(["game", "gleam", "glam", "zebra"], name="mine")
DAYS = times.load_archive(
    pd.DataFrame(
        {
            "date": ["2001-01-01", "2001-01-02", "2001-01-03"],
            "letters": ["aeglmpx", "aeglmpx", "aeglmty"],
            "center": "g",
        }
    ).assign(answers=["game gala megaplex", "game glam megaplex", "game metalgy gate"])
)


@pytest.mark.parametrize(
    ("name", "options", "figures"),
    [("enable", {}, (0.567, 0.960, 0.713)), ("unix", {}, (0.939, 0.809, 0.869)), ("wordnet", {}, (0.714, 0.789, 0.750)),
     ("wordnet", {"capitals": "keep"}, (0.540, 0.796, 0.643)), ("hunspell", {}, (0.687, 0.924, 0.788)),
     ("scowl-35", {}, (0.985, 0.611, 0.754)), ("scowl-60", {}, (0.915, 0.865, 0.889)),
     ("scowl-80", {}, (0.427, 0.969, 0.593))],
)  # fmt: skip
def test_by_dictionary(archive, known, name, options, figures):
    found = times.agreement(known(name, **options), archive)
    assert (found.precision, found.recall, found.f1) == pytest.approx(figures, abs=0.0005)


def test_calibration_on_later_puzzles(archive, known):
    earlier, later = archive[archive.date < "2024-07-01"], archive[archive.date >= "2024-07-01"]
    curve = times.learning_curve(known("scowl-60"), earlier, later, steps=2)
    assert (list(curve.puzzles), len(later), list(curve.f1.round(3))) == ([0, 547], 246, [0.887, 0.984])


def test_agreement_is_pooled():
    assert times.agreement(WORDS, DAYS[:2]) == times.Agreement(both=3, extra=3, missed=3)
    assert times.agreement([], DAYS).f1 == times.agreement(WORDS, DAYS[:0]).f1 == 0


def test_scores_and_disagreements():
    assert reference.rows(times.by_puzzle([WORDS], DAYS))[0][2:] == (7, 17, 7 / 17 - 1)
    assert reference.rows(times.disagreements(WORDS, DAYS))[:3] == [
        ("gleam", "extra", 3),
        ("glam", "extra", 2),
        ("megaplex", "missed", 2),
    ]


def test_the_latest_verdict_wins_in_any_row_order():
    for days in (DAYS[:2], DAYS[:2][::-1]):
        assert times.calibrate(WORDS, days) == {"game", "glam", "megaplex", "zebra"}


def test_words_never_met_are_reported_apart():
    table = times.by_novelty(WORDS, DAYS[:2], DAYS[2:])
    assert reference.rows(table) == [("met", 1, 0.5, 1, 2 / 3), ("never met", 2, 0, 0, 0)]


def test_judging_on_what_was_learnt_is_refused():
    with pytest.raises(ValueError, match="later"):
        times.learning_curve(WORDS, DAYS, DAYS[2:])


def test_preferences():
    table = times.preferences(DAYS, bee.survey(["megaplex"])).set_index(["kind", "letters"])
    assert list(table.loc["center", "g"]) == [1, 1 / 7, 7]
    assert list(table.loc["pair", "px"]) == [2 / 3, 1, 2 / 3]


def test_preferences_are_only_as_sure_of_their_list_as_the_survey_is():
    bees = bee.survey(load_words(["megaplex"], name="mine"))
    table = times.preferences(DAYS, bees)
    assert is_as_made(table) and table.attrs["dictionaries"] == ("mine",)
    assert table.attrs["rules"] == "Riddler rules; Times rules, on 3 puzzles, 2001-01-01 to 2001-01-03"
    assert not is_as_made(times.preferences(DAYS, bees.head(2)))


SPELLINGS = st.sets(st.text("abcdefgh", min_size=3, max_size=6) | st.sampled_from(["abcdefg", "abcdefgh"]), max_size=20)
BEES = st.tuples(st.sampled_from(["abcdefg", "bcdefgh", "abcdefz"]), st.sampled_from("bcd"), SPELLINGS)


@settings(max_examples=50)
@given(SPELLINGS, st.lists(BEES, max_size=6))
def test_hives_that_run_again_give_what_the_plain_way_does(words, bees):
    def solved(pool, letters, center):
        return {word for word in pool if len(word) >= 4 and center in word and set(word) <= set(letters)}

    rows = [
        (pd.Timestamp(2024, 1, day), letters, center, solved(pool | set(sorted(words)[day % 2 :: 2]), letters, center))
        for day, (letters, center, pool) in enumerate(bees, 1)
    ]
    archive = pd.DataFrame(rows[::-1], columns=["date", "letters", "center", "answers"])
    pool = words.union(*archive.answers)
    plain = [(day, word, word in answers) for day, *hive, answers in rows for word in sorted(solved(pool, *hive))]
    assert reference.rows(times.verdicts(words, archive)) == plain
    latest = {word: accepted for _, word, accepted in plain}
    assert times.calibrate(words, archive) == {word for word in pool if latest.get(word, True)}
    kinds = [(word in words, accepted) for _, word, accepted in plain]
    counts = map(kinds.count, [(True, True), (True, False), (False, True)])
    assert times.agreement(words, archive) == times.Agreement(*counts)
