"""A source line is stated, and never guessed."""

import pandas as pd
import pytest

from hivewalk import bee, charts, load_words, times
from hivewalk.notebook import start
from hivewalk.publish import caption_of, source_line

WORDS = ["game", "gleam", "megaplex", "apple"]


@pytest.fixture
def old():
    return bee.survey(load_words(WORDS, name="old"))


@pytest.fixture
def new(old):
    return bee.survey(load_words(WORDS[1:], name="new"))


def test_a_source_may_be_several_lists_and_tables(old, new):
    words = load_words(WORDS, name="third")
    assert source_line([old, new]) == "Dictionaries: old and new. Riddler rules."
    assert source_line({"a": words, "b": old}) == "Dictionaries: third and old. Riddler rules."
    assert source_line((words, "My own count")) == "Dictionary: third. My own count."


def test_a_source_of_another_kind_is_refused():
    with pytest.raises(TypeError, match="source must be"):
        source_line([3])


def test_a_table_as_it_was_made_names_its_own(old, new):
    assert source_line(old) == source_line(bee.letter_values(old)) == "Dictionary: old. Riddler rules."
    assert source_line(new) == "Dictionary: new. Riddler rules."


def test_a_chart_keeps_its_line_whatever_is_drawn_on_it(old, new):
    ax = charts.score_histogram(new)
    ax.axvline(10)
    assert caption_of(ax.figure).source == "Dictionary: new. Riddler rules."
    assert caption_of(ax.figure, source=old).source == "Dictionary: old. Riddler rules."


def test_with_one_list_everything_names_it(old):
    tables = [old.head(2), old.score * 2, pd.concat([old, bee.letter_values(old)]), old.merge(pd.DataFrame(old.center))]
    assert {source_line(one) for one in tables} == {"Dictionary: old."}
    assert caption_of(old.score.plot().figure).source == "Dictionary: old."


def test_the_lists_that_a_known_one_is_made_from_do_not_count(known):
    known("times-like")
    load_words("times-like")
    assert source_line(None) == "Dictionary: Times-like."


def test_a_chart_of_no_list_needs_no_line(old):
    assert caption_of(charts.honeycomb("G/AELMPX").figure).source == ""


def test_with_two_lists_a_changed_table_has_no_line(old, new):
    mixed = new.assign(score=new.score - old.score)
    assert {source_line(one) for one in (new.score - old.score, mixed, bee.letter_values(mixed))} == {None}
    old.loc[0, "score"] += 1
    assert source_line(old) is None


def test_a_list_that_was_only_loaded_counts(old):
    load_words("unix")
    assert source_line(old.head(2)) is None


def test_an_archive_is_not_credited_to_the_one_list(old):
    day = {"date": ["2027-01-04"], "letters": ["aeglmpx"], "center": ["g"], "answers": ["megaplex game"]}
    archive = times.load_archive(pd.DataFrame(day))
    assert source_line(archive.answers.map(len)) is None
    assert source_line([archive, old]).startswith("Dictionary: old. Times rules, on 1 puzzle")


@pytest.mark.parametrize("make", [lambda bees: bees.head(2), lambda bees: bees.score.plot()])
def test_show_asks_for_a_line_that_it_lacks(old, new, make, capsys):
    show = start()
    show(make(old), "x", source=old)
    assert "source=" not in capsys.readouterr().out
    show(make(old), "x")
    assert "source=" in capsys.readouterr().out
