"""Each notebook's suggestions, carried out as they are written and one after another, have the effect promised."""

import re
from types import SimpleNamespace

import pandas as pd
import pytest
from running import Run, cells

import hivewalk.words
from hivewalk import bee, lattice
from hivewalk.locations import fetched

pytestmark = pytest.mark.slow


@pytest.fixture
def trying(known):
    """Gives a notebook, and the pieces of code in its last section. A test must unpack them all."""
    known("enable"), known("times-like")

    def trying(number):
        suggestions = cells(number)[-1].source.partition("## Things to try")[2]
        return Run(number), re.findall("`(.+?)`", suggestions)

    return trying


def test_01(trying):
    run, (sizes, hive, spell, endings) = trying("01")
    run.set(sizes).change(hive, spell).all()
    assert list(run["lists"]) == ["scowl-35", "scowl-60", "scowl-80"] and "incantation" in run.text
    assert run.value(endings).index[0] in ("ers", "ing")


def test_02(trying, tmp_path):
    run, (rare, other, with_s, export, _) = trying("02")
    scores = [run.set(line).all(until="chosen =")["answers"].points.sum() for line in (rare, f"BEE = {other}")]
    assert scores == [bee.solve(one, run["words"]).points.sum() for one in ("X/BEJKOU", "B/EJKOUX")]
    assert scores[0] != scores[1] and run.value(with_s).bee[0] == "E/AINRST"
    run.cell(f"show = start(MASK, {str(tmp_path)!r})\n{export}")
    assert pd.read_csv(tmp_path / "answer-points.csv").points.sum() == scores[1]


def test_03(trying):
    run, (rival, groups, other_groups, wordnet, ratio) = trying("03")
    run.set(rival).change(groups, other_groups).set(wordnet).all()
    assert list(run["both"].bee) == ["P/ACILTY", "Y/ACILPT"] and run["both"].score.is_unique
    assert list(run["worth"].index) == ["ER", "ED", "ING", "ION", "QU"] and run["words"].name == "wordnet"
    run.names["previous"] = SimpleNamespace(worth=run["worth"] / 2)
    assert list(run.value(ratio)) == [2] * 5


def test_04(trying):
    run, (letters, wheel, complete, without_hub) = trying("04")
    run.set(letters).change(wheel, complete).all(WORDS=["unix"])
    assert "Answers for the letters COEARIPLNEOTD" in run.text and len(run["answers"]) != 36
    assert run["wheel"].size() == 21 and "trades" in set(run["found"].word)
    assert 0 < run.value(without_hub) < len(run["answers"])


def test_05(trying):
    run, (chosen, leads, sizes, editor) = trying("05")
    run.set(chosen).set(sizes).all()
    assert run["gap"].attrs["bee"] == "T/ACEINR" and list(run["results"]) == ["scowl-35", "scowl-60", "scowl-80"]
    assert run.value(leads).ratio.iloc[0] == run["both"].ratio.max() > 1
    assert "SCOWL-60 and Times-like differ" in run.set(editor).all(until="bee-by-bee").text


def test_06(trying, monkeypatch):
    few = hivewalk.words.dictionaries().query("name == 'scowl-60'")
    monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: few)
    run, (bigger, split, closest, another, one_word) = trying("06")
    run.set(bigger).set(split).change(closest, another).all()
    assert "Calibrated on 92 puzzles, SCOWL-80" in run.text
    assert run["closest"].name == "scowl-80" != run["best"]
    assert set(run.value(one_word).word) == {"teff"}


def test_07(trying, tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(fetched("").resolve()))
    monkeypatch.chdir(tmp_path)
    run, suggestions = trying("07")
    bingo, small, year, no_wishes, _, no_pdf, month, start, exclude, *occasions = suggestions
    diploma, name, extra, levels, own_levels = occasions
    week = run.set(bingo).all(until="a-week")["week"]
    assert len(week) == 7 and all(
        "k" in row.letters and bee.hints(row, run["words"]).bingo for row in week.itertuples()
    )
    assert run.set(small).all(until="a-week")["week"].score.between(40, 80).all()
    run.set(year).set(no_wishes).set(no_pdf).all(until="save_season(show", EXPORT="exports")
    first = set(pd.read_csv("exports/season-2027-01-04.csv").letters)
    assert len(first) == 365 and first.isdisjoint(run.set(month).set(start).set(exclude).all()["week"].letters)
    assert "diploma" in set(run.set(diploma).all()["answers"].word)
    run.set(name).set(extra).change(levels, own_levels).all()
    assert "michael" in set(run["sheet"].answers.word)
    run["sheet"].save(tmp_path / "sheet.svg")
    assert re.search(r"Genius\D+15", (tmp_path / "sheet.svg").read_text(encoding="utf-8"))


@pytest.mark.xdist_group("exact")
def test_08(trying):
    run, (name, seed, wheel) = trying("08")
    run.code[2:-3] = []  # the friend's cells need only the first two
    first = run.set(name).all(WORDS=["unix"])["clean"][0]
    assert "michael" in set(run["sheet"].answers.word) and len(run["sheet"].answers) == 37
    assert lattice.letters_of(run.set(seed).all(WORDS=["unix"])["clean"][0]) != lattice.letters_of(first)
    assert run.value(wheel).best == 42


def test_09(trying):
    run, (hints, nudge, center) = trying("09")
    run.all(until="left =")
    assert run.value(hints).words == len(run["answers"]) > len(run["left"])
    run.cell(nudge)
    start = run.shown[-1].lower()
    assert len(start) == 3 and run["left"].word.str.startswith(start).any()
    before, after = run["puzzle"], run.set(center).all(until="score =")["puzzle"]
    assert before.letters == after.letters and before.center != after.center


def test_10(trying):
    run, (lines, letters, _, words, target, easier) = trying("10")
    run.set(lines).set(letters).change(target, easier).all(WORDS=["unix"], SECONDS=0.5)
    assert run["winner"].size() == 20 and set(run["results"].letters) == {"your", "the best"}
    assert "With any 20 lines, crossing or not, the best known is 157" in run.text
    assert len(run["sheet"].answers) == 20 and run["sheet"].answers.attrs["offensive"] == []
    assert all(word.upper() in run.text for word in run["sheet"].answers.word)
    run.cell(words)
    assert run.shown[-1].count(",") + 2 == 366


def test_11(trying):
    run, (unix, keep, drop, short, with_s) = trying("11")
    run.set(unix).set(keep).set(drop).set(short).all(until="words-to-review")
    odd = run["sheet"].query("cause in ['Roman numeral', 'not in American SCOWL']").word.head(10)
    assert {"dded", "clii"} <= set(odd) and len((run["mended"] ^ run["mine"]) - run["offensive"]) == 103
    assert {"anna", "titi", "deeded"} & set(run["mended"]) == {"anna", "titi"}
    assert run.set(with_s).all(until="ranked =")["ranked"].word.str.contains("s").any()
