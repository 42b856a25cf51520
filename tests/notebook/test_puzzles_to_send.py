"""A season from notebook 07, and the lattices of 08 and 10."""

import re
from collections import Counter

import pandas as pd
import pytest
from pypdf import PdfReader
from running import Run, cells

from hivewalk import bee, charts, lattice, times
from hivewalk.words import coarse_words, offensive_words

pytestmark = pytest.mark.slow


def season(until="save_season(show", **parameters):
    return Run("07").all(until=until, **{"WORDS": ["scowl-60"]} | parameters)


def test_a_season_is_an_archive_and_the_next_repeats_none_of_it(tmp_path):
    first = season(DAYS=3, START="2027-02-27", EXPORT=tmp_path)
    saved = times.load_archive(file := tmp_path / "season-2027-02-27.csv")
    assert list(saved.date.astype(str)) == ["2027-02-27", "2027-02-28", "2027-03-01"]
    assert list(saved.answers) == [tuple(bee.solve(row, first["words"]).word) for row in saved.itertuples()]
    puzzles, answers = (PdfReader(tmp_path / f"{file.stem}-{part}.pdf").pages for part in ("puzzles", "answers"))
    for row, puzzle, key in zip(saved.itertuples(), puzzles, answers, strict=True):
        title, longest = f"{row.date.day} {row.date:%B} 2027", max(row.answers, key=len)
        assert title in puzzle.extract_text() and longest not in puzzle.extract_text()
        assert f"{title} ({bee.Bee(row.letters, row.center)})" in key.extract_text() and longest in key.extract_text()

    assert set(season(EXCLUDE=str(file), START="2027-02-26")["week"].letters).isdisjoint(saved.letters)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("season-*")}


def test_a_saved_season_stays_whole_whatever_comes_after(tmp_path):
    same = {"WORDS": ["scowl-35"], "DAYS": 1, "EXPORT": tmp_path}
    season(**same)
    saved = contents(tmp_path)
    assert len(saved) == 5
    season(**same, PANGRAM="Michael", EXTRA=["Michael", "gringo"], NOTE="Hi", FOUND="camel", PRINT_WORDS="unix")
    season(**same, BOOKLET=False)
    season(**same | {"DAYS": 0}, START="2030-01-01")
    assert contents(tmp_path) == saved

    other = season(**same, BOOKLET=False, SEED=1)
    assert saved.items() < contents(tmp_path).items() and "left as they were" in other.text
    assert set(contents(tmp_path)) - set(saved) == {f"season-2027-01-04-2.{kind}" for kind in ("csv", "md", "tex")}


def test_what_is_excluded_or_avoided_adds_up(known, tmp_path):
    known("times-like")
    published = set(times.load_archive().letters)
    (tmp_path / "seasons").mkdir()
    for name, hive in (("seasons/jan.csv", "abcdefg"), ("feb.csv", "hijklmn")):
        (tmp_path / name).write_text(f"date,letters,center,answers\n2027-01-04,{hive},{hive[0]},{hive}\n")

    def run(**parameters):
        return season("a-week", WORDS=["scowl-35"], DAYS=1, **parameters)

    mine = [tmp_path / "seasons", tmp_path / "feb.csv"]
    both = run(EXCLUDE=mine, AVOID="loser", WISHES={"avoid": ["idiot"], "exclude": "K/ADLMNR"})
    asked = both["terms"].arguments
    assert {*asked["exclude"], *asked["taken"]} == published | {"abcdefg", "hijklmn", "K/ADLMNR"}
    assert {*asked["avoid"], *asked["strike"]} == {*offensive_words(), "loser", "idiot"}
    lifted = run(EXCLUDE=mine[0], EXCLUDE_TIMES=False, WISHES={"avoid": None})
    asked = lifted["terms"].arguments
    assert (asked["exclude"], asked["taken"], asked["avoid"]) == ([], ["abcdefg"], None)
    assert "may repeat the Times's" in lifted.text


def test_a_season_follows_on_from_the_last(known, tmp_path):
    """The day before is made as like the first day as it can be: the same answers, under other letters."""
    same = {"WORDS": ["scowl-35"], "DAYS": 2, "START": "2027-02-01"}
    alone = season("a-week", **same)["week"]
    for older, day in [("2026-12-01", "2027-01-31"), ("1/1/2027", "1/2/2027")]:
        rows = f"{older},bejkoux,jukebox\n{day},abcdefg,{' '.join(alone.answers[0])}\n"
        (file := tmp_path / "old.csv").write_text(f"date,letters,answers\n{rows}")
        first = set(season("a-week", EXCLUDE=file, **same)["week"].answers[0])
        assert 4 * len(first & set(alone.answers[0])) <= min(len(first), len(alone.answers[0]))


def test_proofreading_changes_only_the_days_that_have_the_word():
    before = season("at-a-glance", DAYS=28)
    word = before["week"].answers[9][3]
    after = season("at-a-glance", DAYS=28, AVOID=[word])["week"]
    assert list(after.answers != before["week"].answers) == [word in answers for answers in before["week"].answers]
    scores = before["week"].score
    assert f"{scores.median():.0f} ({scores.min()} to {scores.max()})" in before.text


def test_the_times_archive_may_be_named_when_nothing_is_fetched(tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert (
        "have not been downloaded, so these hives may repeat the Times's"
        in season(WORDS=["scowl-35"], DAYS=1, EXCLUDE=["times-archive"]).text
    )


@pytest.mark.parametrize(("pangram", "is_optional"), [("holiday", True), ("holidya", False)])
def test_only_our_own_pangram_may_end_the_page_without_failing(pangram, is_optional, write):
    run = Run("07")
    stop = run.stop(WORDS=["scowl-35"], DAYS=1, PRINT_WORDS=str(write("jukebox\n")), PANGRAM=pangram)
    (optional,) = [cell.source for cell in cells("07") if "optional" in cell.metadata.get("tags", ())]
    assert f"{pangram.upper()} is not in" in stop and (stop.partition(",")[0] in optional) == is_optional


def test_a_year_is_clean_and_new_and_prints_nothing_unasked(known, tmp_path, monkeypatch):
    known("times-like")
    monkeypatch.delattr(charts, "bee_sheet")
    season()
    year = season(DAYS=365, AVOID="tide", EXPORT=tmp_path, BOOKLET=False)["week"]
    assert set(year.letters).isdisjoint(times.load_archive().letters) and year.letters.nunique() == 365
    rude = [set(word) for word in [*offensive_words(), "tide"] if len(word) >= 4]
    assert not any({row.center} <= word <= set(row.letters) for row in year.itertuples() for word in rude)
    assert coarse_words().isdisjoint(set().union(*year.answers))


@pytest.mark.parametrize(
    ("parameters", "sentence"),
    [({"START": "01/04/2027"}, "year first"), ({"AVOID": "Holiday"}, "also ask for"), ({"EXCLUDE": "no.csv"}, "exist")],
)
def test_a_mistake_in_a_season(parameters, sentence):
    assert sentence in Run("07").stop(WORDS=["scowl-35"], DAYS=1, **parameters)


def test_the_printed_bee_has_only_the_coarse_words_that_are_asked_for(write):
    wishes = {"DAYS": 0, "PANGRAM": "borrowing", "PRINT_WORDS": "scowl-60"}
    plain, asked = season(None, AVOID=write("Goring\n"), **wishes), season(None, EXTRA="Gringo", **wishes)
    assert {"gringo", "goring"} & set(plain["for_print"]) == set() and {"gringo", "goring"} <= asked["for_print"]
    assert "borrowing" in set(plain["sheet"].answers.word)


def gift(**parameters):
    run = Run("08")
    run.code[2:-3] = []
    run.stopped = run.stop(**{"WORDS": ["unix"]} | parameters)
    return run


def test_a_gift_lists_its_answers_and_is_not_all_one_ending():
    run = gift()
    answers = list(run["sheet"].answers.word)
    offered = [lattice.solve(board, run["pool"], run["rules"]).word for board in run["clean"]]
    endings = [max(Counter(word[-2:] for word in words).values()) for words in offered if len(words) == 37]
    assert len(answers) == 37 and max(Counter(word[-2:] for word in answers).values()) == min(endings) < max(endings)
    assert f"At most {min(endings)} share" in run.text and all(word.upper() in run.text for word in answers)

    again = gift(AVOID="Dredge; redraw")
    assert lattice.solve(again["clean"][0], ["dredge", "redraw"]).empty and "dredge" in answers


@pytest.mark.parametrize(
    ("name", "wanted", "coarse"), [("Jack", "jack", []), ("Dick", "dick", ["dick"]), ("José", "jose", [])]
)
def test_a_gift_for_a_name(name, wanted, coarse):
    answers = gift(REQUIRE=name)["sheet"].answers.word
    assert wanted in set(answers) and list(coarse_words() & answers) == coarse


def idle_circles(run):
    """Those of the printed board that are on no printed answer's walk."""
    board, answers, rules = run["clean"][0], list(run["sheet"].answers.word), run.names.get("rules", lattice.SIX)
    assert run["sheet"].letters.lower() == lattice.letters_of(board)
    walks = lattice.solve(board, answers, rules).walk
    return set(board).difference(*walks)


@pytest.mark.parametrize(
    "parameters",
    [
        {"REQUIRE": "Jack"},
        {"REQUIRE": "Jack", "TARGET": 10},
        {"REQUIRE": "Michael"},
        {"REQUIRE": "José", "SEED": 1},
        {"REQUIRE": "Max", "SEED": 2},
        {"REQUIRE": "Zoe", "WORDS": ["wordnet"]},
    ],
    ids=str,
)
def test_a_gift_uses_every_circle(parameters):
    assert idle_circles(gift(**parameters)) == set()


def test_a_gift_with_too_few_words_to_use_every_circle_is_not_printed():
    run = gift(WORDS=[["garden"]], REQUIRE="garden", RUNS=1)
    assert "a circle that no answer uses" in run.stopped and "sheet" not in run.names


def diamond(**parameters):
    run = Run("10")
    run.code[2:-3] = [cell for cell in run.code if "diamond = nx" in cell or "def search" in cell]
    run.stopped = run.stop(**{"WORDS": ["unix"]} | parameters)
    return run


@pytest.mark.parametrize("parameters", [{}, {"SEED": 1}, {"WORDS": ["wordnet"]}], ids=str)
def test_a_diamond_uses_every_circle(parameters):
    assert idle_circles(diamond(**parameters)) == set()


def test_a_diamond_with_too_few_words_to_use_every_circle_is_not_printed():
    run = diamond(WORDS=[["garden", "ponder"]])
    assert "a circle that no answer uses" in run.stopped and "sheet" not in run.names


def test_the_words_of_the_best_letters_are_saved_whole_and_shown_in_part(tmp_path):
    run = Run("08")
    run.code[2:] = [cell for cell in run.code if re.search("found = |results = |source = f.Each|winning_words", cell)]
    run.all(WORDS=["unix", "wordnet"], EXPORT=tmp_path)
    saved = pd.read_csv(tmp_path / "best-letterings-words.csv").groupby(["name", "letters"]).word.nunique()
    assert list(saved["unix"]) == [243, 243] and saved["wordnet", "aldnitepircsa"] == 196
    assert run.shown[-1].count("<tr") < 15


def test_the_words_of_the_best_lines_are_saved(tmp_path):
    Run("10").all(until="winning_words", WORDS=["unix"], SECONDS=0, EXPORT=tmp_path)
    saved = pd.read_csv(tmp_path / "best-boards-words.csv").groupby("board").word.nunique()
    assert dict(saved) == {"Shortz's letters, relined": 290, "the diamond ADNTSHCRVLPME": 366, "any 36 lines": 538}


def test_a_gift_for_several_names():
    assert {"anne", "marie", "obrien"} <= set(gift(REQUIRE=["Anne-Marie", "O'Brien"])["required"])


def test_a_gift_that_cannot_be_made():
    assert "single letter" in gift(REQUIRE="Sarah J.").stopped and "AVOID" in gift(AVOID="garden").stopped


def test_a_center_that_spells_nothing_to_avoid_comes_first():
    run = season(None, DAYS=0, PANGRAM="Michael", EXTRA="Michael", AVOID="leech, chime")
    assert run["puzzle"].center == "a" and "michael" in set(run["sheet"].answers.word)


def test_the_glance_shows_a_near_repeat_within_the_week():
    profile = season("at-a-glance")["profile"]
    answers = ["abcd", "e", "f", "abcx", "g", "h", "i", "j", "e"]  # the last is a whole week after its twin
    glance = profile(pd.DataFrame({"score": [1], "words": [1], "pangrams": [1]}), answers)
    assert list(glance.values())[-2:] == ["0 (0 to 0)", "0 (0 to 75)"]
