import re
from pathlib import Path

import pandas as pd
import pytest
from pypdf import PdfReader
from running import Run, cells, shown, suggestions

from hivewalk import bee, charts, times
from hivewalk.locations import fetched
from hivewalk.words import coarse_words, offensive_words

FEW = ["holiday", "daily", "dolly", "hilly"]


def chartless():
    """Exporting the chart would be the slowest part of most runs."""
    run = Run("07")
    run.code = [cell for cell in run.code if "plot.barh" not in cell]
    return run


def season(until="save_season(show", **parameters):
    return chartless().all(until=until, **{"WORDS": ["scowl-35"]} | parameters)


@pytest.mark.parametrize(
    "figures",
    ["the Times's 1,246 hives", "U/ACDEIN 191 33", "L/ADHIOY 19 17", "Good 7 yes Excellent 12 no Genius 17 no"],
)
def test_the_known_figures(figures):
    assert figures in shown("07")


def test_the_shortlist_is_what_choose_gives_for_those_wishes():
    run = season("a-week")
    lifted = {"answer_commonness": None, "max_suffix_share": None}
    chosen = bee.choose(run["words"], None, apart="er", exclude=run["terms"].times_hives, **lifted)
    rude = {run["hive"](word) for word in offensive_words()}
    shortlist = run["shortlist"][~run["shortlist"].letters.isin(rude)]
    assert set(bee.labelled(shortlist).bee) == set(bee.labelled(chosen).bee) > set(run["days"].bee)


def test_every_answer_is_folded_away():
    in_view = ""
    for cell in cells("07"):
        if cell.cell_type == "code" and "folded" not in cell.metadata.get("tags", ()):
            outputs = [one for one in cell.outputs if not one.metadata.get("hivewalk", {}).get("is_folded")]
            in_view += " ".join(one.data["text/plain"] for one in outputs)
    secrets = ["audience", "adduce", "hangout", "holiday", "dahlia", "loyal"]
    assert all(word in shown("07") and word not in in_view.lower() for word in secrets)


def test_a_season_is_saved_as_an_archive_and_two_booklets(tmp_path):
    first = season(DAYS=2, START="2027-02-28", EXPORT=tmp_path)
    saved = times.load_archive(file := tmp_path / "season-2027-02-28.csv")
    assert list(saved.date.astype(str)) == ["2027-02-28", "2027-03-01"]
    assert list(saved.answers) == [tuple(bee.solve(row, first["words"]).word) for row in saved.itertuples()]
    puzzles, answers = (PdfReader(tmp_path / f"{file.stem}-{part}.pdf").pages for part in ("puzzles", "answers"))
    for row, puzzle, key in zip(saved.itertuples(), puzzles, answers, strict=True):
        title, longest = f"{row.date.day} {row.date:%B} 2027", max(row.answers, key=len)
        assert title in puzzle.extract_text() and longest not in puzzle.extract_text()
        assert f"{title} ({bee.Bee(row.letters, row.center)})" in key.extract_text() and longest in key.extract_text()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("season-*")}


def test_a_saved_season_stays_whole_whatever_comes_after(tmp_path):
    same = {"DAYS": 1, "EXPORT": tmp_path}
    season(**same)
    saved = contents(tmp_path)
    assert len(saved) == 5
    season(**same, PANGRAM="Michael", EXTRA=["Michael", "gringo"], NOTE="Hi", FOUND="camel", PRINT_WORDS="unix")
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
        return season("terms = ", DAYS=1, **parameters)

    mine = [tmp_path / "seasons", tmp_path / "feb.csv"]
    both = run(EXCLUDE=mine, AVOID="loser", WISHES={"avoid": ["idiot"], "exclude": "K/ADLMNR"})
    asked = both["terms"].arguments
    assert {*asked["exclude"], *asked["taken"]} == published | {"abcdefg", "hijklmn", "K/ADLMNR"}
    assert {*asked["avoid"], *asked["strike"]} == {*offensive_words(), "loser", "idiot"}
    lifted = run(EXCLUDE=mine[0], EXCLUDE_TIMES=False, WISHES={"avoid": None})
    asked = lifted["terms"].arguments
    assert (asked["exclude"], asked["taken"], asked["avoid"]) == ([], ["abcdefg"], None)
    assert "may repeat the Times's" in lifted.text


def test_the_glance_shows_a_near_repeat_within_the_week():
    most_shared = season("def most_shared", WORDS=[FEW], DAYS=0)["most_shared"]
    answers = ["abcd", "e", "f", "abcx", "g", "h", "i", "j", "e"]  # the last is a whole week after its twin
    assert list(most_shared(answers, back=6)) == [None, 0, 0, 75, 0, 0, 0, 0, 0]
    assert list(most_shared(answers, back=1)) == [None, *[0] * 8]


@pytest.mark.parametrize(
    ("parameters", "sentence"),
    [
        ({"WISHES": {"bongo": True}}, "WISHES may have"),
        ({"WISHES": {"seed": 1}}, "WISHES may have"),
        ({"WISHES": "bingo"}, "WISHES must be a dict"),
        ({"DAYS": "seven"}, "DAYS must be"),
        ({"DAYS": 1}, "a season can have 0 days"),
        ({"START": "01/04/2027"}, "year first"),
        ({"EXCLUDE": "no.csv"}, "exist"),
        ({"AVOID": "Holiday"}, "also ask for"),
        ({"PANGRAM": "Michael"}, "put it in EXTRA"),
        ({"WORDS": [["joke", "book"], ["cat"]]}, "HOLIDAY is not in own words"),
    ],
)
def test_a_setter_is_told_what_to_change(parameters, sentence):
    assert sentence in Run("07").stop(**{"WORDS": [FEW], "DAYS": 0} | parameters)


@pytest.mark.parametrize(("pangram", "is_optional"), [("holiday", True), ("holidya", False)])
def test_only_our_own_pangram_may_end_the_page_without_failing(pangram, is_optional):
    stop = Run("07").stop(WORDS=["scowl-35"], DAYS=1, PRINT_WORDS=[["jukebox"]], PANGRAM=pangram)
    (optional,) = [cell.source for cell in cells("07") if "optional" in cell.metadata.get("tags", ())]
    assert stop and (stop in optional) == is_optional


def test_the_printed_bee_has_only_the_coarse_words_that_are_asked_for(write):
    wishes = {"WORDS": [FEW], "DAYS": 0, "PANGRAM": "borrowing", "PRINT_WORDS": "scowl-60"}
    plain, asked = season(None, AVOID=write("Goring\n"), **wishes), season(None, EXTRA="Gringo", **wishes)
    assert {"gringo", "goring"} & set(plain["for_print"]) == set() and {"gringo", "goring"} <= asked["for_print"]
    assert "borrowing" in set(plain["sheet"].answers.word)


def test_a_center_that_spells_nothing_to_avoid_comes_first():
    run = season(
        None, WORDS=[FEW], PRINT_WORDS="unix", DAYS=0, PANGRAM="Michael", EXTRA="Michael", AVOID="leech, chime"
    )
    assert run["puzzle"].center == "a" and "michael" in set(run["sheet"].answers.word)


def test_a_test_solver_is_told_what_was_refused():
    run = season("refused", WORDS=[FEW], DAYS=0, FOUND="holiday ally")
    assert list(run["refused"].word) == ["ally"] and run["trial"].score == 3


def test_things_to_try_with_a_season(tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(fetched("").resolve()))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(charts, "bee_sheet")  # nothing is printed unasked
    bingo, small, year, export, no_booklet, month, start, exclude = suggestions("07")[:8]
    run = Run("07").set(bingo).all(until="a-week")
    assert all("k" in day.letters and bee.hints(day, run["words"]).bingo for day in run["week"].itertuples())
    assert run.set(small).all(until="a-week")["week"].score.between(40, 80).sum() == 7

    run = chartless().set(year).set(export).set(no_booklet).all(until="save_season(show")
    days = run["week"]
    assert set(pd.read_csv("exports/season-2027-01-04.csv").letters) == set(days.letters)
    assert days.letters.nunique() == 365 and set(days.letters).isdisjoint(run["terms"].times_hives)
    rude = [set(word) for word in offensive_words() if len(word) >= 4]
    assert not any({day.center} <= word <= set(day.letters) for day in days.itertuples() for word in rude)
    assert coarse_words().isdisjoint(set().union(*days.answers))
    run.set(month).set(start).set(exclude).all(until="a-week")
    assert len(set(run["week"].letters) - set(days.letters)) == 28


def test_things_to_try_for_an_occasion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    diploma, name, extra, levels, own_levels, save = suggestions("07")[8:]
    run = Run("07").set(diploma).all(WORDS=["unix"], DAYS=0)
    assert "diploma" in set(run["answers"].word)
    run.set(name).set(extra).change(levels, own_levels).all(WORDS=["unix"], DAYS=0).cell(save)
    assert "michael" in set(run["sheet"].answers.word)
    assert re.search(r"Genius\D+15", Path("puzzle.svg").read_text(encoding="utf-8"))
