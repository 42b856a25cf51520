"""Season after season, with one folder in EXCLUDE."""

import re
import shutil
from itertools import pairwise, permutations
from pathlib import Path

import pandas as pd
import pytest
from running import Run

from hivewalk import bee, times
from hivewalk.bee.setting import seasons

pytestmark = pytest.mark.slow
MONTHS = {"2027-02-01": 28, "2027-03-01": 31, "2027-04-01": 30}
RELEASED = Path(__file__).parents[1] / "data/released/5f445e1/seasons"


@pytest.fixture(autouse=True)
def quickly(monkeypatch, tmp_path):
    """The bees that fit are found once for each seed, and nothing is fetched."""
    found = {}

    def choose(words, count, **wishes):
        if wishes["seed"] not in found:
            found[wishes["seed"]] = bee.choose(words, None, **wishes)
        return found[wishes["seed"]]

    monkeypatch.setattr(seasons, "choose", choose)
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "nothing"))
    monkeypatch.chdir(tmp_path)


def parameters(start, **changes):
    usual = {"WORDS": ["scowl-35"], "EXPORT": "exports", "EXCLUDE": ["exports"], "BOOKLET": False}
    return usual | {"START": start, "DAYS": MONTHS.get(start, 3)} | changes


def month(start, **changes):
    """Only the cells that choose and save the season are run."""
    run = Run("07")
    run.code[2:] = [cell for cell in run.code if re.search(r"bee\.survey|bee\.season|save_season\(", cell)]
    return run.all(**parameters(start, **changes))


def saved():
    return {path.name: path.read_bytes() for path in Path("exports").glob("season-*")}


def assert_no_version_shares_a_hive_with_another_season():
    files = Path("exports").glob("season-*.csv")
    hives = pd.concat(pd.read_csv(file).assign(season=file.name[:17]) for file in files)
    assert hives.groupby("letters").season.nunique().max() == 1


@pytest.mark.parametrize(("order", "seeds"), [(5, (0, 0, 0)), (3, (1, 2, 3))])
def test_three_months_are_run_again_and_proofread_in_any_order(order, seeds):
    """With a seed each, the months want some of the same hives."""
    starts, seed = list(permutations(MONTHS))[order], dict(zip(MONTHS, seeds, strict=True))
    latest = {start: month(start, SEED=seed[start])["season"] for start in starts}
    avoid = {}
    for start, day in zip([*starts[1:], starts[0]], (0, -1, 9), strict=True):
        before = latest[start]
        avoid[start] = before.answers.iloc[day][0]
        run = month(start, SEED=seed[start], AVOID=avoid[start])
        latest[start] = run["season"]
        has_it = before.answers.map(lambda answers: avoid[start] in answers)  # noqa: B023
        assert list(latest[start].answers != before.answers) == list(has_it)
        (changes,) = [text for text in run.shown if text.startswith("Changed since")]
        assert [f"{date:%Y-%m-%d}" in changes.partition(":")[2] for date in before.date] == list(has_it)
        assert f"The files to send: season-{start}-2.csv." in run.text and "matching no answer" not in run.text

    files = saved()
    for start in reversed(starts):
        again = month(start, SEED=seed[start], AVOID=avoid[start])
        assert f"No day differs from the last saved version, season-{start}-2.csv." in again.text
    assert saved() == files
    assert_no_version_shares_a_hive_with_another_season()
    days = pd.concat(latest.values()).sort_values("date")
    assert days.letters.nunique() == 89
    assert all(4 * len(a & b) <= min(len(a), len(b)) for a, b in pairwise(map(set, days.answers)))


def test_a_superseded_draft_counts_against_other_seasons_but_not_its_own():
    first = month("2027-01-04")["season"]
    assert "Every day differs" in month("2027-01-04", SEED=1).text
    assert "The files to send: season-2027-01-04.csv." in month("2027-01-04").text
    moved = month("2027-01-05")
    assert set(moved["season"].letters).isdisjoint(first.letters) and "other puzzles for 2 of these" in moved.text


def test_a_released_season_counts_and_is_compared():
    shutil.copytree(RELEASED, "exports")
    files, old = saved(), times.load_hives("exports")
    assert set(month("2027-01-04", EXPORT=None, EXCLUDE=[])["season"].letters) == set(old.letters)
    assert set(month("2027-01-04")["season"].letters).isdisjoint(old.letters)
    assert "the last saved version, season-2027-02-01.csv" in month("2027-02-01").text
    assert files.items() < saved().items()


def test_the_last_version_has_the_highest_number_though_an_earlier_one_is_deleted():
    month("2027-01-04")
    month("2027-01-04", SEED=1)
    for file in Path("exports").glob("season-2027-01-04.*"):
        file.unlink()
    assert "The files to send: season-2027-01-04-3.csv." in month("2027-01-04", SEED=2).text


def test_only_the_folder_of_exports_may_be_missing_or_have_no_season():
    assert "does not exist" in Run("07").stop(**parameters("2027-01-04", EXCLUDE="export"))
    Path("empty").mkdir()
    assert "no puzzles" in Run("07").stop(**parameters("2027-01-04", EXCLUDE="empty"))
    month("2027-01-04", DAYS=0)
    assert not saved() and "EXCLUDE gives 0 hives" in month("2027-01-04").text


def test_a_word_to_avoid_that_matches_nothing_is_named():
    """A word in a day's replacement has matched too. A misspelt one has not, though its letters could be played."""
    first = month("2027-01-04")["season"].answers[1][0]
    second = month("2027-01-04", AVOID=first)["season"].answers[1][0]
    typo = first + first[-1] * 2
    assert f"no answer in this season: {typo.upper()}. " in month("2027-01-04", AVOID=[first, second, typo]).text


def test_a_date_without_quotes_stops():
    assert "START must be in quotes" in Run("07").stop(**parameters(2027 - 11 - 15))
    assert not saved()


def test_the_times_archive_may_be_named_when_nothing_is_fetched():
    assert "so these hives may repeat the Times's" in month("2027-01-04", EXCLUDE=["times-archive"]).text


def test_a_season_follows_on_from_the_last(tmp_path):
    """The day before is made as like the first day as it can be: the same answers, under other letters."""
    alone = month("2027-02-01", DAYS=2)["week"]
    for older, day in [("2026-12-01", "2027-01-31"), ("1/1/2027", "1/2/2027")]:
        rows = f"{older},bejkoux,jukebox\n{day},abcdefg,{' '.join(alone.answers[0])}\n"
        (file := tmp_path / "old.csv").write_text(f"date,letters,answers\n{rows}")
        run = month("2027-02-01", DAYS=2, EXCLUDE=file)
        first = set(run["week"].answers[0])
        assert ("is unclear" in run.text) == ("/" in day)
        assert 4 * len(first & set(alone.answers[0])) <= min(len(first), len(alone.answers[0]))
