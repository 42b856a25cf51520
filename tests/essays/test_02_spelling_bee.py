import re

import pandas as pd
import pytest
import reference
from running import Run, cells, shown, suggestions

from hivewalk import bee
from hivewalk.report.notebooks import find_notebooks
from hivewalk.words import offensive_words, ordinary

JUKEBOX = ["jukebox", "joke", "book", "booboo", "bookbox"]
GREEK = ["κανονισμος", "σεισμος", "κοσμος", "νομος", "μισος"]  # a pangram only if ς is σ
ACCENTED = ["compañía", "campaña", "caña", "cana", "cañada", "maño"]


@pytest.mark.parametrize(
    "figures",
    [
        "a 39 d 28 k 22",
        "44,585 usable words and 7,986 hives",
        "DEP 6 7 7 14",
        "R/AEGINT 3,898 537 50 N/AEGIRT 3,782 512 50 E/AGINRT 3,769 522 50 E/ADINRT 3,672",
        "3,898 537 Four-letter words earn 4 4,036 537 The R is not required 4,688 693",
    ],
)
def test_the_known_figures(figures):
    assert figures in shown("02")


def test_its_finding_leads_the_site():
    (cell,) = [cell for cell in cells("02") if "headline" in cell.metadata.get("tags", ())]
    assert "R/AEGINT, with 3,898 points" in cell.outputs[0].metadata.hivewalk.finding


def test_the_slur_among_the_answers_is_stored_masked():
    stored = find_notebooks(["02"])[0].read_text(encoding="utf-8")
    slurs = set(bee.solve("R/AEGINT", offensive_words()).word)
    assert slurs and "n*****" in shown("02")
    assert not slurs & set(re.findall("[a-z]+", stored.replace("\\n", " ").lower()))


@pytest.mark.parametrize("words", [GREEK, ACCENTED, ["jukebox"]], ids=["Greek", "accented", "one word"])
def test_the_solver_on_the_page_agrees_on_every_bee(words):
    run = Run("02").all(WORDS=[words])
    plain = {row[:2]: row[2] for row in reference.survey(set(map(ordinary, words)), bee.RIDDLER)}
    assert len(plain) >= 7 and run["scores"] == plain
    assert {one: run["score"](*one, run["table"]) for one in plain} == plain


def test_no_list_stands_in_for_one_with_no_pangram():
    run = Run("02")
    assert "no pangram" in run.stop(WORDS=[["joke", "book"], "unix"]) and "Unix" not in run.text


def test_a_bee_with_no_answers_stops():
    assert "has no answers" in Run("02").stop(WORDS=[JUKEBOX], BEE="R/AEGINT")


def test_points_by_length():
    run = Run("02").all(until="points-by-length", WORDS=[JUKEBOX], BEE="o/xukjeb")
    ax = run["ax"]
    heights = {bars.get_label(): list(bars.datavalues) for bars in ax.containers}
    assert heights == run["by_length"].to_dict("list") == {"Other words": [2, 6, 7], "Pangrams": [0, 0, 14]}
    assert [tick.get_text() for tick in ax.get_xticklabels()] == ["4", "6", "7"] and "O/BEJKUX" in run.text


def test_what_it_says_of_the_best_bees_points(known):
    answers = bee.solve("R/AEGINT", known("enable"))
    short = answers[answers.word.str.len() == 4]
    assert len(short) == 46 and round(short.points.sum() / 3898, 2) == 0.01
    assert round(answers.points[answers.word.str.len() >= 7].sum() / 3898, 1) == 0.7
    assert round(answers.points[answers.pangram].sum() / 3898, 1) == 0.2


def test_without_enable_its_figures_are_not_claimed(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    said = Run("02").all().text
    assert "N/AEGIRT, with 1,903 points" in said and "3,898" not in said and "hivewalk fetch enable" in said


def test_things_to_try(monkeypatch, tmp_path):
    rare, common, familiar, with_s, export, save = suggestions("02")
    monkeypatch.chdir(tmp_path)
    run = Run("02").set(familiar)
    scores = [run.set(line).all(until="chosen =")["answers"].points.sum() for line in (rare, common)]
    assert scores[0] < scores[1] and "E/ADGINR, with 1,561 points" in run.text
    assert "S" in run.value(with_s).bee[0]
    run.set(export).all(until="chosen =", WORDS=[JUKEBOX]).cell(save)
    assert pd.read_csv("exports/answer-points.csv").points.tolist() == run["answers"].points.tolist()
