import pandas as pd
import pytest
import reference

from hivewalk import bee, times

DAYS = pd.DataFrame(
    {
        "date": ["2024-01-01", "2024-01-03", "2024-01-04"],
        "letters": ["adklmnr", "adklmnr", "αεηκλμρ"],
        "center": ["k", "l", "μ"],
        "answers": ["dark karma landmark", "land landmark", "καλημερα μερα"],
    }
)
RULES = [bee.TIMES, bee.BY_LENGTH, bee.MAGAZINE, bee.Rules(min_length=9), bee.Rules(scoring=lambda n: n * n)]


@pytest.fixture
def days():
    return times.load_archive(DAYS)


def test_a_row_for_each_answer(days):
    answers = times.answers(days[:1])
    assert list(answers) == ["date", "word", "points", "pangram"] and set(answers.date) == {days.date[0]}
    assert reference.rows(answers.drop(columns="date")) == [
        ("dark", 1, False),
        ("karma", 5, False),
        ("landmark", 15, True),
    ]


@pytest.mark.parametrize("rules", RULES)
def test_every_way_of_scoring_agrees_with_solving(days, rules):
    days = days.iloc[[2, 0, 1]].set_axis([7, 7, 3])
    answers, puzzles = times.answers(days, rules), times.published(days, rules)
    for (_, day), totals in zip(days.iterrows(), puzzles.itertuples(), strict=True):
        solved = bee.solve(day, day.answers, rules)
        assert reference.rows(answers[answers.date == day.date].drop(columns="date")) == reference.rows(solved)
        assert totals[1:] == (day.date, day.letters, day.center, solved.points.sum(), len(solved), solved.pangram.sum())
        assert sum(map(rules.score, day.answers)) == totals.score
    assert puzzles.attrs["rules"].startswith(str(rules)) and answers.attrs["rules"] == puzzles.attrs["rules"]


@pytest.mark.parametrize("table", [times.answers, times.published])
def test_no_puzzles_give_the_same_columns(days, table):
    assert table(days[:0]).empty and table(days[:0]).dtypes.equals(table(days).dtypes)


@pytest.mark.parametrize("table", [times.answers, times.published])
def test_what_cannot_be_scored_is_refused(days, table):
    for wrong in (DAYS, times.published(days), "days.csv"):
        with pytest.raises(ValueError, match="load_archive"):
            table(wrong)
    with pytest.raises(ValueError, match="have 7 letters"):
        table(days, bee.Rules(size=8))
