"""KEEP, DROP, AVOID and EXTRA mean what was typed."""

from pathlib import Path

import openpyxl
import pytest

from hivewalk import WordListError, load_words
from hivewalk.notebook import given_words, lists, load_lists

LIKE = load_words(["game", "glam"])


@pytest.fixture(autouse=True)
def told(tmp_path, monkeypatch):
    """What was said, and what was given as a caution, in a folder of the test's own."""
    monkeypatch.chdir(tmp_path)
    sentences = {"say": [], "caution": []}
    for kind, kept in sentences.items():
        monkeypatch.setattr(lists, kind, kept.append)
    return sentences


def given(value, name="DROP"):
    return " ".join(given_words(name, value, like=LIKE))


@pytest.mark.parametrize("value", [None, "", [], [""], ()])
def test_nothing_is_no_words_and_no_sentence(told, value):
    assert given(value) == "" and told == {"say": [], "caution": []}


def test_a_list_is_any_mix(write, told):
    write("word\norca\n", "keep.csv")
    write("old,new\nabet,aid\naback,behind\n", "two.csv")
    value = ["idiot Loser", "keep.csv", write("orca\nzebu\n", "b.txt"), {"source": "two.csv", "column": "old"}]
    assert given(value) == "aback abet idiot loser orca zebu"
    assert told["say"][0].startswith("DROP gives 6 words, from keep.csv, b.txt, two.csv and the words typed: ")
    assert given(["keep.csv"], "KEEP") == "orca"


@pytest.mark.parametrize(
    ("value", "cause"),
    [(["orca", "gone.csv"], "'gone.csv'"), ([Path("gone")], "does not exist"), ([{"file": "a"}], "needs a source")],
)
def test_a_bad_item_is_named(value, cause):
    with pytest.raises(WordListError, match=cause):
        given(value)


@pytest.mark.parametrize("file", ["removed.txt", "Removed.CSV", "removed.txt.gz"])
@pytest.mark.parametrize("value", ["removed", ["orca", "REMOVED"], {"source": "removed"}])
def test_a_word_that_could_be_a_file_stops(write, value, file):
    write("abet\n", file)
    with pytest.raises(WordListError, match=rf"(?i)the file '{file}'.*comma after it: 'removed,'"):
        given(value)


def test_such_a_word_can_still_be_given(write):
    write("abet\n", "removed.txt")
    assert given("removed,") == given(load_words(["removed"])) == "removed"
    assert given("orca removed") == "orca removed"


def test_folders_notebooks_and_pictures_are_not_lists(write):
    Path("site").mkdir()
    for name in ("hive.ipynb", "hive.py", "hive.pdf", "hive.png"):
        write("", name)
    assert given(["site", "hive"]) == "hive site"


@pytest.mark.parametrize(
    ("name", "file", "text"),
    [
        ("DROP", "a.txt", "drop\nabet\norca\n"),
        ("DROP", "a.csv", "drop\r\nabet\r\norca\r\n"),
        ("KEEP", "a.csv", '"Keep"\n"abet"\n"orca"\n'),
        ("AVOID", "a.txt", "# mine\n\nAVOID:\n- abet\n- orca\n"),
        ("EXTRA", "a.txt", "Extras\nabet\norca\n"),
        ("DROP", "a.txt", "Removed\nabet\norca\n"),
        ("DROP", "a.csv", "drop,reason\nabet,obscure\norca,rare\n"),
        ("DROP", "a.txt", "drop\treason\nabet\ttoo obscure\norca\ttoo rare\n"),
        ("DROP", "a.csv", "Our rulings;\n;\nKeep;Drop\nzebu;abet\n;orca\n"),
    ],
)
def test_a_heading_is_not_a_word_and_is_mentioned(write, told, name, file, text):
    assert given(write(text, file), name) == "abet orca"
    (caution,) = told["caution"]
    assert "as a heading. If it is one of the words, list it again below." in caution


def test_a_workbook_may_have_such_a_heading():
    book = openpyxl.Workbook()
    for row in (["Keep", "Drop"], ["zebu", "abet"], ["orca"]):
        book.active.append(row)
    book.save("both.xlsx")
    assert given("both.xlsx", "KEEP") == "orca zebu" and given("both.xlsx", "DROP") == "abet"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.txt", "drop\ndrop\nabet\n"),
        ("a.txt", "abet\ndrop\n"),
        ("a.txt", "drop, abet\n"),
        ("a.csv", "word\ndrop\nabet\n"),
        ("a.csv", "drop,3\nabet,5\n"),
        ("a.csv", "word,drop\ndrop,yes\nabet,yes\n"),
        ("a.json", '["drop", "abet"]'),
    ],
)
def test_a_file_may_list_the_word_itself(write, told, file, text):
    assert given(write(text, file)) == "abet drop" and not told["caution"]


def test_another_purpose_is_a_word_unless_it_is_set_apart(write):
    assert given(write("drop\norca\n"), "KEEP") == "drop orca"


def test_what_a_list_loses_is_a_caution(told):
    load_lists([["game", "glam", "x-ray"]])
    assert "'x-ray'" in told["caution"][0] and not told["say"]


def test_accents_follow_the_list():
    assert list(given_words("DROP", "CAFÉ", like=load_words(["café", "cafe", "été"]))) == ["café"]
    assert given("CAFÉ") == "cafe"


def test_a_file_with_two_columns_of_words_needs_an_option(write):
    with pytest.raises(ValueError, match="column="):
        given(write("old,new\nabet,aid\naback,behind\n", "two.csv"))


def test_a_heading_that_is_taken_for_a_word_is_seen_however_long_the_file(write, told):
    words = ["removed", *("ab" + one + other for one in "abcdefghij" for other in "abcdefghij")]
    given_words("DROP", write("\n".join(words), "a.txt"), like=LIKE)
    (sentence,) = told["say"]
    assert "101 words, from a.txt: ABAA, ABAB" in sentence and sentence.endswith("first word in a.txt is REMOVED.")
