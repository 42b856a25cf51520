"""The file of every puzzle, what is laid over it, and who is credited. The puzzles here are made up."""

import json

import pandas as pd
import pytest

from hivewalk import load_words, times
from hivewalk.words import dictionaries

FIRST = "20230101 aeglmpx g 2 16 1 0 0 0 0 megaplex | game megaplex\n"
SECOND = "20230102 adklmnr k 2 21 1 0 0 0 0 landmark | landmark markka\n"
HISTORY = FIRST + SECOND
NEWER = HISTORY.replace("game", "glam") + FIRST.replace("0101", "0103")
DAY = json.dumps({"date": "2023-01-01", "center": "g", "letters": "aeglmpx", "answers": ["gala", "megaplex"]})


@pytest.fixture
def data(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    return tmp_path


def firsts(source=None):
    return [answers[0] for answers in times.load_archive(source).answers]


def credited(archive):
    return [name for name in ("New York Times", "jonb108", "Edmiston") if name in times.credit(archive)]


def test_the_real_history(whole, archive):
    assert list(whole.date) == list(pd.date_range("2018-05-09", "2026-08-09")) and len(whole) == 3015
    assert whole.letters.nunique() == 1246 and whole.answers.explode().nunique() == 11_142
    assert list(whole.answers[whole.date.isin(archive.date)]) == list(archive.answers)
    assert "hamachi" in whole.set_index("date").answers["2023-12-02"]
    assert list(times.published(whole).score.agg(["min", "max"])) == [47, 537]
    assert credited(whole) == ["New York Times", "jonb108", "Edmiston"]


def test_times_like_is_kept_until_the_archive_changes(data, write):
    write(HISTORY, "times-history.txt")
    before = load_words("times-like")
    assert load_words("times-like") is before and "megaplex" in before
    write(HISTORY.replace("megaplex", "megalpex").replace("MEGAPLEX", "MEGALPEX"), "times-history.txt")
    assert "megalpex" in load_words("times-like") and "megaplex" not in load_words("times-like")


def test_either_alone_is_the_archive_and_the_folder_wins(data, write):
    history = write(HISTORY, "times-history.txt")
    assert firsts() == ["game", "landmark"] and credited(times.load_archive()) == ["New York Times", "jonb108"]
    assert "megaplex" in load_words("times-like") and set(times.load_hives("times-archive").letters) == {
        "aeglmpx",
        "adklmnr",
    }
    assert list(dictionaries(everything=True).query("not installed").name) == ["enable"]
    (data / "times-archive").mkdir()
    write(DAY, "times-archive/2023-01-01.json")
    assert firsts() == firsts(data) == ["gala", "landmark"]
    history.unlink()
    assert firsts() == ["gala"] and credited(times.load_archive()) == ["New York Times", "Edmiston"]


@pytest.mark.parametrize("name", ["times-history.txt", "times-archive/nyt_puzzles_plus.txt", "times-archive/a.csv"])
def test_a_newer_copy_is_noticed_and_wins(data, write, name):
    (data / "times-archive").mkdir()
    write(HISTORY, "times-history.txt")
    assert firsts() == ["game", "landmark"]
    newer = write("\ufeff" + NEWER.replace("\n", " \r\n\r\n"), name)
    assert firsts() == firsts(newer) == ["glam", "landmark", "game"]


def test_a_line_that_is_cut_anywhere_is_named(write):
    for length in range(1, len(SECOND) - 1):
        with pytest.raises(times.ArchiveError, match=r"h\.txt.*line 2 .*damaged"):
            times.load_archive(write(FIRST + SECOND[:length], "h.txt"))
    with pytest.raises(times.ArchiveError, match=r"h\.txt: line 1 \(20230101\)"):
        times.load_archive(write(FIRST[:20] + "\n" + SECOND, "h.txt").parent)


def test_the_credit_stays_with_the_table(write):
    archive = times.load_archive(write(HISTORY, "h.txt"))
    part = times.load_archive(archive[archive.date < "2023-01-02"])
    assert times.credit(part) == times.credit(archive) and "jonb108" in times.credit(part)
    assert "1 published puzzle," in times.published(part).attrs["rules"]


def test_a_reader_s_own_puzzles_are_credited_only_by_name(data, write):
    (data / "mine").mkdir()
    file = write(DAY, "mine/2023-01-01.json")
    for source, name in [(file, file.name), (file.parent, "mine"), (pd.DataFrame([json.loads(DAY)]), "a table")]:
        assert times.credit(own := times.load_archive(source)) == f"The puzzles are from {name}."
        assert "published" not in times.published(own).attrs["rules"]
    assert not credited(pd.concat([times.load_archive(write(HISTORY, "times-history.txt")), own]))
    (data / "times-archive").mkdir()
    write(DAY.replace("2023", "2030"), "times-archive/2030-01-01.json")
    assert credited(mixed := times.load_archive()) == ["New York Times", "jonb108"]
    assert times.credit(mixed).startswith("Some puzzles were added from times-archive.")
