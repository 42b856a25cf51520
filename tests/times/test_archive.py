import gzip
import json
import sqlite3
from contextlib import closing

import pandas as pd
import pytest
import reference

from hivewalk import WordListError, bee, charts, load_words, times

DAY = {"printDate": "2001-02-03", "centerLetter": "g", "validLetters": list("gaelmpx"), "pangrams": ["megaplex"]}
DAY["answers"] = ["megaplex", "game"]
ROW = (pd.Timestamp("2001-02-03"), "aeglmpx", "g", ("game", "megaplex"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("day.json", json.dumps(DAY)),
        ("days.json", json.dumps([DAY | {"answers": ["game"]}])),
        ("dated.json", json.dumps(DAY | {"date": "Saturday"})),
        ("wrapped.json", json.dumps({"date": "2020-01-01", "count": 1, "puzzles": [DAY]})),
        ("page.json", json.dumps({"today": DAY, "pastPuzzles": {"today": DAY, "thisWeek": [DAY]}})),
        ("keyed.json", json.dumps({"2001-02-03": {"center": "g", "letters": "aelmpx", "words": "game megaplex"}})),
        ("lines.jsonl", f"{json.dumps(DAY)}\n" * 2),
        ("day.json.gz", gzip.compress(json.dumps(DAY).encode(), mtime=0)),
        ("snake.csv", "print_date,outer_letters,center_letter,answers,pangrams\n2001-02-03,aelmpx,g,megaplex game,1"),
        ("joined.csv", "date,letters,center,answers\n2001-02-03,gaelmpx,g,megaplex game\n" * 2),
        ("a.csv", "date,letters,center,answers\n2001-02-03,gaelmpx,g,megaplex game\n"),
        ("b.csv", '\ufeffMine;;;\n\nDate;Centre;Letters;Answers\n3 Feb 2001;G;A E L M P X;"GAME, MEGAPLEX"\n;;;\n'),
        ("c.tsv", "date\tletters\tcenter\tword\n2001-02-03\tgaelmpx\tg\tgame\n2001-02-03\tgaelmpx\tg\tmegaplex\n"),
        ("d.csv", "date,letters,center,answers\n2001-02-03,gaelmpx,g,megaplex,game\n"),
    ],
)
def test_forms(write, name, content):
    assert reference.rows(times.load_archive(write(content, name))) == [ROW]


def test_a_loaded_archive_round_trips(write, tmp_path):
    archive = times.load_archive(write(json.dumps(DAY), "day.json").parent)
    archive.to_csv(tmp_path / "a.csv")
    archive.to_excel(tmp_path / "a.xlsx")
    for source in (archive, tmp_path / "a.csv", tmp_path / "a.xlsx"):
        pd.testing.assert_frame_equal(times.load_archive(source), archive)


@pytest.mark.parametrize(
    "content",
    ['{"printDate": ', "", "[]", b"\x00\x01\x02"]
    + [json.dumps(DAY | {"printDate": "2001-02-04"} | fault) for fault in (
        {"answers": []}, {"answers": ["zebra"]}, {"answers": ["meal"]}, {"answers": 7}, {"centerLetter": "z"},
        {"validLetters": list("gaelmp")}, {"printDate": "soon"}, {"printDate": "2001-02-03", "answers": ["glam"]},
    )],
)  # fmt: skip
def test_a_damaged_day_is_named(write, content):
    write(json.dumps(DAY), "a-sound.json")
    with pytest.raises(times.ArchiveError, match=r"removing: b-damaged\.json"):
        times.load_archive(write(content, "b-damaged.json").parent)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("date,letters\n", "headings"), ("date,letters,center,answers\n", "no puzzles"),
     ("date,letters,center,answers\n2/3/2001,gaelmpx,g,game\n", "row 2.*year first")],
)  # fmt: skip
def test_a_bad_table(write, content, cause):
    with pytest.raises(times.ArchiveError, match=cause):
        times.load_archive(write(content, "a.csv"))


def test_without_the_archive_the_command_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    with pytest.raises(WordListError, match="hivewalk fetch times-archive times-history"):
        times.load_archive()


def test_the_real_archive(archive):
    puzzles = times.published(archive)
    assert (len(puzzles), *puzzles.score.agg(["min", "median", "max"])) == (793, 47, 189, 506)
    assert (puzzles.words.min(), puzzles.words.max()) == (16, 79)
    assert not puzzles.letters.str.contains("s|e.*r").any()
    assert str(bee.best(puzzles)) == bee.summary({"published": puzzles}).best[0] == "M/AGINRT"


def test_a_folder_is_read_at_any_depth_and_what_is_passed_over_is_named(tmp_path):
    files = {"days/a.json": "2001-02-03", "b.json": "2001-02-04", "2002/01/c.JSON": "2002-01-01", ".git/d.json": "?"}
    contents = {name: json.dumps(DAY | {"printDate": day}) for name, day in files.items()}
    for name, content in (contents | {"2002/more.csv": "date", "package.json": '{"name": "bees"}'}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    with pytest.warns(UserWarning, match=r"Passed over: 2002.more\.csv, package\.json\.$"):
        assert list(times.load_archive(tmp_path).date.astype(str)) == list(files.values())[:3]
    (tmp_path / "2002/01/cut.json").write_text('{"printDate": ')
    with pytest.warns(UserWarning), pytest.raises(times.ArchiveError, match=r"01.cut\.json"):
        times.load_archive(tmp_path)


def test_links_to_folders_are_followed_but_not_round_a_loop(tmp_path):
    (folder := tmp_path / "archive").mkdir()
    (days := tmp_path / "elsewhere").mkdir()
    (days / "a.json").write_text(json.dumps(DAY))
    (days / "notes.txt").touch()
    for link, target in {folder / "days": days, days / "back": folder, days / "here": days}.items():
        link.symlink_to(target)
    with pytest.warns(UserWarning, match=r"Passed over: days.notes\.txt\.$"):
        assert len(times.load_archive(folder)) == 1


HEADINGS = "date,letters,center,answers\n"
OTHER = "2001-02-03,adklmnr,k,landmark dark\n"


def test_a_folder_s_tables_are_read_with_its_json(write, tmp_path, monkeypatch):
    (folder := tmp_path / "2020").mkdir()
    (folder / "a.json").write_text(json.dumps(DAY))
    (folder / "b.csv").write_text(HEADINGS + OTHER.replace("-03", "-04"))
    times.load_archive(folder / "b.csv").assign(date="2001-02-05").to_excel(folder / "c.xlsx")
    (folder / "~$c.xlsx").write_bytes(b"\x00\x01")
    monkeypatch.chdir(tmp_path)
    assert list(times.load_archive(2020).date.dt.day) == [3, 4, 5]


def test_hives_come_from_seasons_that_share_dates_among_other_exports(tmp_path, recwarn):
    first = times.load_archive(pd.DataFrame([DAY]))
    charts.export_table(first, tmp_path, "season")
    charts.export_table(first.assign(letters="adklmnr", center="k", answers="landmark d***"), tmp_path, "season-2")
    charts.export_table(bee.survey(["jukebox"]), tmp_path, "survey")
    charts.export(charts.honeycomb(bee.Bee("bejkoux", "j")), tmp_path, "hive")
    assert sorted(times.load_hives(tmp_path).letters) == ["adklmnr", "aeglmpx"]
    assert list(times.load_hives(first).letters) == ["aeglmpx"]
    assert not [warning for warning in recwarn if "Passed over" in str(warning.message)]


def test_the_fetched_hives_have_a_name(whole):
    assert times.load_hives("times-archive").equals(whole[["letters", "date", "answers"]])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("b.csv", "day,letters,center,answers\n" + OTHER),
        ("b.txt", "date,hive,center,answers\n" + OTHER),
        ("b.csv", HEADINGS + OTHER.replace("adklmnr", "adk")),
        ("b.xlsx", b"PK\x03\x04cut short"),
    ],
)
def test_a_file_that_looks_like_puzzles_is_not_passed_over(write, name, content):
    write(json.dumps(DAY), "a.json")
    with pytest.raises(times.ArchiveError, match=f"removing: {name}"):
        times.load_archive(write(content, name).parent)


def test_a_source_with_no_hives_is_refused(write):
    empty = write(HEADINGS, "a.csv")
    for source in (empty, empty.parent, pd.read_csv(empty)):
        with pytest.raises(times.ArchiveError, match="no puzzles"):
            times.load_hives(source)


@pytest.mark.parametrize("fields", [{"pangrams": []}, {"displayDate": "February 3, 2001"}])
def test_a_day_with_no_pangram_is_damaged(write, fields):
    with pytest.raises(times.ArchiveError, match=r"cut\.json: 2001-02-03 has no pangram"):
        times.load_archive(write(json.dumps(DAY | {"answers": ["game"]} | fields), "cut.json").parent)


@pytest.mark.parametrize("row", [OTHER, "2001-02-03,aeglmpx,g,megaplex\n"])
def test_two_files_that_disagree_are_both_named(write, row):
    write(json.dumps(DAY), "a.json")
    with pytest.raises(times.ArchiveError, match=r"b\.csv, row 2.*2001-02-03 has a different puzzle in a\.json"):
        times.load_archive(write(HEADINGS + row, "b.csv").parent)


def test_answers_may_be_records(write):
    records = [{"word": "GAME", "pangram": False}, {"Answer": "megaplex"}, {"word": "glam", "accepted": False}]
    assert reference.rows(times.load_archive(write(json.dumps(DAY | {"answers": records}), "a.json"))) == [ROW]
    with pytest.raises(times.ArchiveError, match='has no "word"'):
        times.load_archive(write(json.dumps(DAY | {"answers": [{"points": 1}]}), "a.json"))


def dated(write, dates):
    return times.load_archive(write(HEADINGS + "".join(f"{day},aeglmpx,g,megaplex\n" for day in dates), "a.csv"))


@pytest.mark.parametrize(
    "dates",
    [("1/4/2027", "1/15/2027"), ("04/01/2027", "15/01/2027"), ("1/4/27", "1/15/27"), ("04/01/27", "15/01/27"),
     ("1/4/2027 0:00", "1/15/2027 0:00"), ("04-01-2027", "15-01-2027"), ("4-Jan-27", "15-Jan-27"),
     ("4.1.2027", "2027-01-15"), ("4.1.27", "15.1.27"), ("1.4.2027", "1.15.2027")],
)  # fmt: skip
def test_dates_as_a_spreadsheet_saves_them(write, dates):
    assert list(dated(write, dates).date.astype(str)) == ["2027-01-04", "2027-01-15"]


@pytest.mark.parametrize(
    ("dates", "cause"),
    [(["1/4/2027", "1/5/2027"], "could be 2027-01-04 or 2027-04-01"), (["1/15/2027", "16/1/2027"], "no one order"),
     (["27/01/04", "27/01/15"], "could be 2004-01-27 or 2027-01-04"), (["27.01.04"], "could be"),
     (["1/15/2027", "1/32/2027"], r"removing: a\.csv, row 3[^;]*$")],
)  # fmt: skip
def test_dates_that_fit_two_orders_or_none_are_refused(write, dates, cause):
    with pytest.raises(times.ArchiveError, match=cause):
        dated(write, dates)


@pytest.mark.parametrize("load", [times.load_archive, load_words])
def test_a_database_is_told_to_export_a_csv(tmp_path, load):
    with closing(sqlite3.connect(tmp_path / "puzzles.db")) as database:
        database.execute("create table puzzles (word text)")
    with pytest.raises(WordListError, match=r"database\. Export .* CSV") as error:
        load(tmp_path / "puzzles.db")
    assert "encoding" not in str(error.value)


OTHER_GAMES = [
    {"print_date": "2001-02-03", "solution": "crane"},
    {"print_date": "2001-02-03", "words": ["crane", "heron"], "answers": ["egret"]},
    {"date": "2001-02-03", "categories": [{"title": "Birds", "words": ["crane"]}]},
]


@pytest.mark.parametrize("load", [times.load_archive, times.load_hives])
@pytest.mark.parametrize("game", OTHER_GAMES)
def test_other_games_are_passed_over(write, tmp_path, load, game):
    assert list(load(write(json.dumps([game, DAY]), "both.json")).letters) == ["aeglmpx"]
    with pytest.raises(times.ArchiveError, match=r"no puzzles|not a record of hives"):
        load(write(json.dumps(game), "other.json"))
    with pytest.warns(UserWarning, match=r"Passed over: other\.json\.$"):
        assert list(load(tmp_path).letters) == ["aeglmpx"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps({"date": "2001-02-03", "center": "g", "pangram": "MEGAPLEX", "answers": ["game"]})),
        ("a.json", json.dumps({"date": "2001-02-03", "center": "g", "pangrams": ["megaplex"], "words": ["game"]})),
        ("a.json", json.dumps({"date": "2001-02-03", "center": "g", "answers": ["game", "megaplex"]})),
        ("a.csv", "date,pangram,center,answers\n2001-02-03,megaplex,g,game\n"),
    ],
)
def test_a_pangram_gives_the_letters(write, name, content):
    assert reference.rows(times.load_archive(write(content, name))) == [ROW]
    assert reference.rows(times.load_hives(write(content, name))) == [(ROW[1], ROW[0], ROW[3])]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"pangram": "megaplex"}, "no center"), ({"center": "g"}, "no letters"), ({"letters": "aeglmpx"}, "no center"),
     ({"center": "z", "pangram": "megaplex"}, "center must be"),
     ({"center": "g", "pangrams": ["megaplex", "glamour"]}, "'glamour' cannot be played")],
)  # fmt: skip
def test_a_record_with_any_sign_of_a_bee_is_not_passed_over(write, fields, cause):
    record = {"date": "2001-02-04", "answers": ["game"]} | fields
    with pytest.raises(times.ArchiveError, match=cause):
        times.load_archive(write(json.dumps([DAY, record]), "a.json"))
