import json
import sqlite3
from contextlib import closing

import pandas as pd
import pytest

from hivewalk import bee, charts, times

HIVES = ["adklmnr", "bejkoux", "adhiloy"]
TYPED = ["K/ADLMNR", "o bejkux", "ad[h]iloy"]
GAME = json.dumps([{"round": 1, "tiles": hive, "hub": hive[0], "solutions": ["word"]} for hive in HIVES])
SEASON = "date,letters,center,answers\n{},adklmnr,k,landmark dark\n{},bejkoux,o,jukebox\n"


def letters(source, **options):
    return list(times.load_hives(source, **options).letters)


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.xlsx"])
@pytest.mark.parametrize("heading", [[], ["Hive"], ["My hives"], ["Pangrams"]])
@pytest.mark.parametrize("entries", [TYPED, ["Landmark", "JUKEBOX", "holiday"]])
def test_a_list(tmp_path, name, heading, entries):
    save = pd.DataFrame.to_excel if name == "a.xlsx" else pd.DataFrame.to_csv
    save(pd.DataFrame(heading + entries), tmp_path / name, header=False, index=False)
    hives = times.load_hives(tmp_path / name)
    assert list(hives.letters) == HIVES and hives.date.isna().all() and set(hives.answers) == {()}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# used\n1. k,a,d,l,m,n,r\n\n2. bejkOux\n3. H: A D I L O Y\n"),
        ("a.txt", "landmark, jukebox, holiday\n"),
        ("a.json", json.dumps(TYPED)),
        ("a.json", json.dumps({"hives": TYPED})),
        ("a.csv", "bee,score,words,pangrams\nK/ADLMNR,9,2,landmark\nO/BEJKUX,9,2,jukebox\nH/ADILOY,9,2,holiday\n"),
        ("a.csv", "week;letters\n1;adklmnr\n2;bejkoux\n3;adhiloy\n"),
        ("a.csv", "center,outer\nk,adlmnr\no,bejkux\nh,adiloy\n"),
    ],
)
def test_other_forms(write, name, content):
    hives = times.load_hives(write(content, name))
    assert list(hives.letters) == HIVES and set(hives.answers) == {()}


@pytest.mark.parametrize("load", [times.load_hives, times.load_archive])
@pytest.mark.parametrize("dates", [("1/4/2027", "1/15/2027"), (46391, 46402), ("46391.0", "46402.75")])
def test_a_spreadsheet_s_dates(write, tmp_path, load, dates):
    file = write(SEASON.format(*dates), "a.csv")
    pd.read_csv(file).to_excel(tmp_path / "a.xlsx", index=False)
    for source in (file, tmp_path / "a.xlsx", pd.read_csv(file)):
        assert list(load(source).date.astype(str)) == ["2027-01-04", "2027-01-15"]


@pytest.mark.parametrize("dates", [("1/4/2027", "1/5/2027"), ("soon", "later"), (1, 2)])
def test_an_unclear_date_is_named_and_its_hive_kept(write, dates):
    with pytest.warns(UserWarning, match=f"a.csv, row 2.*'{dates[0]}' is unclear.*year first"):
        hives = times.load_hives(write(SEASON.format(*dates), "a.csv"))
    assert hives.date.isna().all() and list(hives.answers) == [("dark", "landmark"), ("jukebox",)]


def test_a_missing_date_is_no_cause_for_a_warning(write, recwarn):
    assert letters(write(SEASON.format("", "2027-01-04"), "a.csv")) == HIVES[:2]
    assert letters(write(json.dumps({"week 1": {"letters": HIVES[0]}}), "a.json")) == HIVES[:1]
    assert not recwarn


def test_rows_of_one_puzzle_add_up(write):
    rows = "date,letters,word\n1/4/2027,adklmnr,landmark\n1/4/2027,adklmnr,dark\n1/15/2027,adklmnr,mark\n"
    assert list(times.load_hives(write(rows, "a.csv")).answers) == [("dark", "landmark"), ("mark",)]


@pytest.mark.parametrize(
    ("name", "content"), [("a.json", GAME), ("a.csv", "round,tiles\n1,adklmnr\n2,bejkoux\n3,adhiloy\n")]
)
def test_another_game_needs_its_column(write, name, content):
    assert letters(write(content, name), column="tiles") == HIVES
    for column in (None, "tyles"):
        with pytest.raises(times.ArchiveError, match=r'round, ?tiles.*\{"source": …, "column": "tiles"\}'):
            letters(write(content, name), column=column)


@pytest.mark.parametrize("lines", [["K/ADLMN", *TYPED], [*TYPED, "K/ADLMN"], ["hive", *TYPED, "K/ADLMN"]])
def test_a_bad_entry_is_named(write, lines):
    file = write("\n".join(lines))
    for source in (file, file.parent):
        with pytest.raises(times.ArchiveError, match=r"(?i)k.adlmn' does not have seven"):
            letters(source)


def test_a_second_heading_does_not_hide_the_entries_above_it(write):
    with pytest.raises(times.ArchiveError, match="'hives' does not have seven"):
        letters(write("K/ADLMNR\nHives\nO/BEJKUX\n"))


def test_a_dataframe_may_need_its_column():
    table = pd.DataFrame({"tiles": TYPED})
    assert letters(table, column="tiles") == HIVES
    with pytest.raises(times.ArchiveError, match="columns are tiles"):
        letters(table)


def test_a_word_list_is_refused(write):
    with pytest.raises(times.ArchiveError, match="ordinary word list"):
        letters(write("dark\nholiday\nlark\nmark\n"))


def test_a_database_is_told_to_export_a_csv(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.sqlite")) as database:
        database.execute("create table puzzles (letters text)")
    with pytest.raises(times.ArchiveError, match=r"Export .* CSV"):
        letters(tmp_path / "a.sqlite")


def test_a_folder_gives_its_seasons_and_lists_but_not_its_surveys(write, tmp_path):
    charts.export_table(pd.read_csv(write(SEASON.format("2027-01-04", "2027-01-05"), ".csv")), tmp_path, "season")
    charts.export_table(bee.labelled(bee.survey(["megaplex"])), tmp_path, "top-five")
    write("dark\nlark\nmegaplex\n", "mended.txt")
    write(b"\x89PNG", "hive.png")
    write("H/ADILOY\n", "hives.txt")
    with pytest.warns(UserWarning, match=r"Passed over: mended\.txt\.$"):
        assert sorted(letters(tmp_path)) == sorted(HIVES)


@pytest.mark.parametrize("load", [times.load_archive, times.load_hives])
def test_a_mistyped_path(load, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(times.ArchiveError, match=f"starts from the folder '{tmp_path.name}'") as error:
        load("seasn.csv")
    assert "fetch" not in str(error.value)
