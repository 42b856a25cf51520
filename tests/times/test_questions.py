"""A columnist's questions of the whole archive. Each is answered in at most five lines, before the asserts."""

import re
from pathlib import Path

import pytest

from hivewalk import bee, load_words, times


@pytest.fixture(scope="module")
def answers(whole):
    return times.answers(whole)


def test_the_totals(answers):
    assert (len(answers), answers.points.sum(), answers.pangram.sum()) == (123_612, 551_038, 4_169)


def test_the_puzzle_of_a_day(whole):
    day = times.look_up("2021-01-22", archive=whole)
    runs = times.runs(day.bee, whole)
    longest = times.published(whole).nlargest(1, "words")

    assert str(day.bee) == "I/CENOTV" and (runs.words[0], runs.score[0]) == (75, 537)
    assert list(runs.date.astype(str) + runs.center) == ["2021-01-22i", "2024-12-28v"]
    assert (f"{longest.date.item():%F}", longest.words.item()) == ("2019-06-08", 81)


def test_genius_without_a_pangram_or_a_four_letter_word(answers):
    genius = answers.groupby("date").points.sum().map(lambda score: bee.ranks(score)["Genius"])
    no_pangram = answers.points.where(~answers.pangram, 0).groupby(answers.date).sum()
    no_fours = answers.points.where(answers.word.str.len() > 4, 0).groupby(answers.date).sum()

    assert ((no_pangram >= genius).sum(), (no_fours >= genius).sum()) == (2_982, 3_007)


def test_bingos_and_perfect_pangrams(answers):
    bingo = answers.word.str[0].groupby(answers.date).nunique() == 7
    perfect = answers[answers.pangram & (answers.word.str.len() == 7)]

    assert (bingo.sum(), perfect.date.nunique()) == (1_372, 973)


def test_the_median_by_other_rules(whole):
    medians = [times.published(whole, rules).score.median() for rules in (bee.BY_LENGTH, bee.TIMES)]

    assert medians == [220, 172]


def test_the_words_worth_learning_and_how_far_they_go(answers):
    rare = answers[~answers.word.isin(load_words("scowl-35"))]
    worth_learning = rare[rare.date < "2025-08-10"].groupby("word").size().nlargest(1000)
    later = rare[rare.date >= "2025-08-10"]
    shares = [later.word.isin(worth_learning.index[:n]).mean() for n in (100, 250, 500, 1000)]

    assert worth_learning.head().to_dict() == {"naan": 180, "nana": 180, "nene": 141, "acacia": 135, "acai": 135}
    assert (len(later), (answers.date >= "2025-08-10").sum()) == (6_431, 16_463)
    assert [round(100 * share, 1) for share in shares] == [17.9, 32.5, 46.9, 64.0]


def test_reruns_with_and_without_a_familiar_pangram(whole, answers):
    familiar = answers[answers.pangram & answers.word.isin(load_words("scowl-35"))]
    days = whole.assign(rerun=whole.letters.duplicated(), familiar=whole.date.isin(familiar.date))
    reruns = days[days.date >= "2025"].groupby("familiar").rerun.agg(["sum", "size"])

    assert reruns.T.to_dict("list") == {True: [284, 361], False: [179, 225]}


def test_the_recipe(whole, capsys):
    recipes = (Path(__file__).parents[2] / "docs/recipes.md").read_text(encoding="utf-8")
    recipe = recipes.split("## Ask the archive")[1].split("\n## ")[0]
    exec("".join(re.findall(r"(?s)```python\n(.*?)```", recipe)), {})
    assert re.search(r"(?s)2021-01-22 .* 537 +75 .*2024-12-28 .*\n1372\n.*naan +180.*47%", capsys.readouterr().out)
