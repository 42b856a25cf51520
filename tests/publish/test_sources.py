"""A source line names every list that its data may have come from."""

import pandas as pd
import pytest

from hivewalk import bee, charts, load_words
from hivewalk.publish import caption_of, source_line

WORDS = ["game", "gleam", "megaplex", "apple"]
EITHER = "Dictionaries in use: old and new. Riddler rules."


@pytest.fixture
def old():
    return bee.survey(load_words(WORDS, name="old"))


@pytest.fixture
def new(old):
    return bee.survey(load_words(WORDS[1:], name="new"))


def test_with_one_list_every_table_names_it(old):
    assert {source_line(one) for one in (old, old.head(2), old.score * 2)} == {"Dictionary: old. Riddler rules."}


def test_a_table_as_it_was_made_names_its_own(old, new):
    assert source_line(old) == source_line(bee.letter_values(old)) == "Dictionary: old. Riddler rules."
    assert source_line(new) == "Dictionary: new. Riddler rules."


def test_a_table_from_two_lists_names_both(old, new):
    mixed = new.assign(score=new.score - old.score)
    assert {source_line(one) for one in (new.score - old.score, mixed, bee.letter_values(mixed))} == {EITHER}
    new["before"] = old.score
    old.loc[0, "score"] = new.score[0] - 1
    assert source_line(new) == source_line(old) == EITHER


def test_a_list_that_was_only_loaded_counts(old):
    answers = bee.solve("G/AELMPX", load_words(WORDS, name="old"))
    answers["in_unix"] = answers.word.isin(load_words("unix").words)
    assert source_line(answers).startswith("Dictionaries in use: old and Unix.")


def test_rules_are_not_guessed_either(old):
    printed = bee.survey(load_words(WORDS, name="old"), bee.MAGAZINE)
    assert source_line(old.score - printed.score) == "Dictionary: old."


def test_a_table_of_ones_own_has_no_line(old, new):
    assert source_line(pd.DataFrame({"n": [1]})) == ""


def test_marks_added_to_a_chart_may_be_from_any_list(old, new):
    ax = charts.score_histogram(new)
    ax.annotate("A note is no data", (1, 1))
    assert caption_of(ax.figure).source == "Dictionary: new. Riddler rules."
    ax.hist(old.score)
    assert caption_of(ax.figure).source == "Dictionaries in use: old and new."
    assert caption_of(ax.figure, source=old).source == "Dictionary: old. Riddler rules."
