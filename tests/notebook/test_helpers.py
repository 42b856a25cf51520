"""The small functions that cells call."""

import re

import pandas as pd
import pytest

from hivewalk import WordListError
from hivewalk.notebook import capitals, load_lists, pick
from hivewalk.notebook.table_display import table_html
from hivewalk.words import offensive_words


def test_a_missing_list_is_a_notice(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert list(load_lists(["enable", ["game"], ["glam"], {"source": ["nan"], "name": "c"}])) == [
        "own words",
        "own words (2)",
        "c",
    ]
    assert "hivewalk fetch enable" in capsys.readouterr().out
    with pytest.raises(WordListError, match="no word list"):
        load_lists("enable")


def test_no_more_lists_are_read_than_are_wanted(monkeypatch, tmp_path):
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    assert list(load_lists(["enable", ["game"], "no-such-file.txt"], most=1)) == ["own words"]


def test_picking_lists():
    assert pick({"a": 1}, None, 2) == [1, 1] and pick({"a": 1, "b": 2}, ["b", "a"], 2) == [2, 1]
    with pytest.raises(ValueError, match="'a'"):
        pick({"a": 1}, ["a", "z"], 2)


def test_words_in_a_sentence():
    assert [capitals(["a", "b", "ß"], most) for most in (None, 1)] + [capitals([])] == [
        "A, B and ẞ",
        "A and 2 more",
        "none",
    ]


def test_a_tables_cells_are_masked_text_aligned_by_kind():
    rude = max(offensive_words(), key=len)
    html = table_html(pd.DataFrame({"<i>": ["<b>$x$", rude], "score": [3898, 1], "share": [0.5, None]}))
    assert re.findall(r'<t[hd] style="text-align:(\w+)">(.*?)</t[hd]>', html) == [
        ("left", "&lt;i&gt;"), ("right", "score"), ("right", "share"),
        ("left", "&lt;b&gt;<span>$</span>x<span>$</span>"), ("right", "3,898"), ("right", "0.500"),
        ("left", rude[0] + "*" * (len(rude) - 1)), ("right", "1"), ("right", ""),
    ]  # fmt: skip


def test_a_long_table_shows_its_ends():
    cells = re.findall(r"<td.*?>(.*?)</td>", table_html(pd.DataFrame({"n": range(100)})))
    assert cells == [*"01234", "90 more rows", "95", "96", "97", "98", "99"]
