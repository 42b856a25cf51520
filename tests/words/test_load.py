import re

import pytest

from hivewalk import load_words
from hivewalk.prose import label
from hivewalk.words import KNOWN, WordListError


def test_names_are_known_as_charts_spell_them(known):
    assert all(label(name) in KNOWN for name in KNOWN)
    words = load_words("SCOWL-35")
    assert words.name == "scowl-35" and words == known("scowl-35")


def test_a_file_with_such_a_name_is_still_read(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("game\nglam\n", "Unix")
    (tmp_path / "WordNet").mkdir()
    assert list(load_words("Unix")) == ["game", "glam"]
    assert "Unix" not in KNOWN and "unix" in KNOWN and "WordNet" in KNOWN


@pytest.mark.parametrize("typed", ["mine", "Mine", "mine.csv", "./mine"])
def test_a_file_of_nearly_that_name_is_suggested(write, tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    write("game\n", "mine.txt")
    with pytest.raises(WordListError, match=re.escape("Did you mean 'mine.txt'?")):
        load_words(typed)


def test_a_list_describes_its_letters():
    assert "2 words, using the letters aeglm." in repr(load_words(["game", "glam"]))


def test_a_bundled_list_is_read_once_for_each_way_of_cleaning():
    words = load_words("scowl-35")
    assert load_words("SCOWL-35") is words and load_words("scowl-35", alphabet="aeglm") < words
    assert load_words("scowl-35", name="mine").name == "mine" and words.name == "scowl-35"


def test_a_fetched_list_is_kept_until_its_file_changes(write, tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    for word in ("game", "glam"):
        write(word, "enable1.txt")
        assert list(load_words("enable")) == [word]
        assert load_words("enable") is load_words("enable")
