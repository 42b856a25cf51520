from datetime import date

import pandas as pd
import pytest
import reference

from hivewalk import WordListError, bee, times

DAYS = pd.DataFrame(
    {
        "date": ["2024-01-21", "2024-01-22", "2024-01-24"],
        "letters": ["adklmnr", "bejkoux", "adklmnr"],
        "center": ["k", "o", "l"],
        "answers": ["dark landmark", "jukebox", "land llama landmark"],
    }
)


@pytest.fixture
def days():
    return times.load_archive(DAYS)


@pytest.mark.parametrize(
    "typed",
    [" 2024-01-21 ", "2024-1-21", "20240121", "1/21/2024", "21.1.2024", "January 21, 2024", "jan 21 2024",
     date(2024, 1, 21), pd.Timestamp("2024-01-21 09:30")],
)  # fmt: skip
def test_a_day(days, typed):
    found = times.look_up(typed, archive=days)
    assert (str(found.bee), found.date, list(found.answers)) == ("K/ADLMNR", date(2024, 1, 21), ["dark", "landmark"])
    assert "dark" not in repr(found)


def test_only_a_date_needs_the_archive(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert times.look_up("ad[k]lmnr") == times.Puzzle(bee.Bee("adklmnr", "k"))
    with pytest.raises(WordListError, match="hivewalk fetch"):
        times.look_up("2024-01-21")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("2024-01-23", "no puzzle for 2024-01-23. It runs from 2024-01-21 to 2024-01-24, with gaps"),
     ("1/2/2024", "could be 2024-01-02 or 2024-02-01"), ("2024-02-30", "unclear"), (2024 - 11 - 21, "in quotes"),
     ("K/ADLMN0", "'0'")],
)  # fmt: skip
def test_what_cannot_be_looked_up(days, typed, cause):
    with pytest.raises(ValueError, match=cause):
        times.look_up(typed, archive=days)


def test_the_runs_of_a_hive(days):
    runs = times.runs("A/DKLMNR", days)
    assert reference.rows(runs[["date", "center", "score"]]) == [(days.date[0], "k", 16), (days.date[2], "l", 21)]
    assert times.runs("H/ADILOY", days).empty
