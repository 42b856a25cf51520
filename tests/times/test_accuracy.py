import pandas as pd
import pytest
import reference
from hypothesis import given, settings, strategies as st

from hivewalk import bee, load_words, times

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
    lists = [known(name) for name in ("scowl-60", "unix", "hunspell", "wordnet", "enable")]
    f1 = [round(times.agreement(times.calibrate(words, earlier), later).f1, 3) for words in [*lists, []]]
    assert (len(earlier), len(later), f1) == (547, 246, [0.984, 0.983, 0.974, 0.965, 0.956, 0.939])


def test_agreement_is_pooled():
    assert times.agreement(WORDS, DAYS[:2]) == times.Agreement(both=3, extra=3, missed=3)
    assert times.agreement([], DAYS).f1 == times.agreement(WORDS, DAYS[:0]).f1 == 0


def test_scores_and_disagreements():
    assert reference.rows(times.by_puzzle([WORDS], DAYS))[0][2:] == (7, 17, 7 / 17 - 1, 2, 2)
    assert reference.rows(times.disagreements(WORDS, DAYS))[:3] == [
        ("gleam", "extra", 3),
        ("glam", "extra", 2),
        ("megaplex", "missed", 2),
    ]


def test_the_latest_verdict_wins_in_any_row_order():
    for days in (DAYS[:2], DAYS[:2][::-1]):
        assert times.calibrate(WORDS, days) == {"game", "glam", "megaplex", "zebra"}


def test_no_lists_or_no_puzzles_give_empty_tables():
    tables = [times.by_puzzle([], DAYS), times.by_puzzle([WORDS], DAYS[:0]), times.agreements([], DAYS)]
    tables += [ask(WORDS, DAYS[:0]) for ask in (times.verdicts, times.disagreements, times.held_out)]
    assert [len(table) for table in tables] == [0] * 6


def test_a_final_form_is_played_as_its_ordinary_letter():
    day = {"date": ["2001-01-01"], "letters": "αγελοστ", "center": "σ", "answers": "γελαστος λαος"}
    verdicts = times.verdicts(["λαος", "λογος", "γαλα"], times.load_archive(pd.DataFrame(day)))
    assert dict(zip(verdicts.word, verdicts.accepted, strict=True)) == {"γελαστος": True, "λαος": True, "λογος": False}


def test_only_the_timess_own_puzzles_are_called_so(archive):
    assert (times.editor(archive[:5]), times.editor(DAYS)) == ("the Times", "the editor")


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
    days = times.by_puzzle([load_words(["zzzz"]), load_words([*words, "zzzz"])], archive)[len(archive) :]
    for day, (_, letters, center, answers) in zip(days.itertuples(), rows[::-1], strict=True):
        ours = solved(words, letters, center)
        assert (day.extra, day.missed) == (len(ours - answers), len(answers - ours))
        assert day.score == sum(map(bee.TIMES.score, ours))
