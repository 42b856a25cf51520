import codecs
import re
from pathlib import Path

import pandas as pd
import pytest

from hivewalk import bee, load_words
from hivewalk.words import coarse_words, mask, offensive_words, set_masking

SLUR = codecs.decode("avttre", "rot13")


@pytest.mark.parametrize(
    "word", [SLUR, SLUR + "s", SLUR + "ing", *codecs.decode("jrgonpxf qnexvrf shpxvat", "rot13").split()]
)
def test_inflections_are_masked(word):
    assert mask(f"{word.upper()}, then") == word[0].upper() + "*" * (len(word) - 1) + ", then"


def test_ordinary_words_are_not():
    text = (
        "niggle snigger spice spicy raccoon cocoon dickens assassin shiitake japes retardant queen spade tit cocktail"
    )
    assert mask(text) == text


def test_tables_are_masked_and_totals_are_not_changed():
    answers = bee.solve("R/AEGINT", load_words(Path(__file__).parents[1] / "data/aeginrt-r.txt"))
    shown = mask(answers)
    assert SLUR in set(answers.word) and SLUR not in shown.to_csv() and "n*****" in set(shown.word)
    assert shown.points.sum() == 3898 and shown.dtypes.equals(answers.dtypes)


def test_labels_nested_words_and_walks_are_masked():
    table = pd.DataFrame({"word": [SLUR], "walk": [(1, 2)], SLUR: [(SLUR, "game")]}, index=[SLUR])
    assert SLUR not in mask(table).to_csv() and mask(table).walk.iloc[0] == ()


def test_masking_can_be_switched_off():
    set_masking(False)
    assert mask(SLUR) == SLUR


def test_the_list_can_be_subtracted():
    assert list(load_words([SLUR, "game"]) - offensive_words()) == ["game"]


@pytest.mark.parametrize("word", codecs.decode("obyybpxvatf nefvat orjuberq jnaxvrfg juvgvrf", "rot13").split())
def test_rarer_inflections_are_masked(word):
    assert mask(word) == word[0].ljust(len(word), "*")


def test_the_second_tier_is_apart_and_not_masked():
    coarse = coarse_words()
    assert {"cock", "tit", "orgy", "gringo", "fagging", "dick"} <= coarse and not coarse & offensive_words()
    assert list(coarse) == sorted(set(coarse)) and not coarse & ["are", "black"]
    assert mask(" ".join(coarse)) == " ".join(coarse)


# These look like inflections of listed words, and are other words or have only an everyday sense.
INNOCENT = """
    assess assessed assesses assessing cocked cocking crapes craping crappies dicker japed japes japing pouffes
    pricked pricker pricking rapier shatter sheenier sheeniest spiced spices spicing spiked spikes spiking titter
""".split()


def inflections(word):
    """Every spelling that a regular ending could give. Most are not words."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {word + "s"} | {stem + ending for stem in stems for ending in ("es", "ed", "ing", "er", "est")}


@pytest.mark.parametrize("name", ["scowl-60", "times-like"])
def test_every_inflection_of_a_listed_word_is_listed_or_innocent(known, name):
    listed = offensive_words() | coarse_words()
    forms = {form for word in listed for form in inflections(word)}
    assert " ".join((known(name) & forms) - listed - INNOCENT) == ""


def test_coarse_words_are_listed_and_their_innocent_neighbours_are_not():
    assert {"douched", "cumming", "lynching", "frigging", "pommy", "bimbo", "mammy"} <= coarse_words()
    everyday = ["butt", "cocky", "cumin", "niggle", "poop", "prickly", "screw", "shaggy", "tittle"]
    assert (offensive_words() | coarse_words()).isdisjoint(INNOCENT + everyday)


def test_a_masked_word_has_no_definition():
    table = pd.DataFrame({"word": [SLUR, "game"], "definition": ["a slur", "a contest"]})
    assert list(mask(table).definition) == ["", "a contest"]
    set_masking(False)
    assert mask(table).equals(table)


def test_two_tables_side_by_side_keep_their_definitions():
    table = pd.DataFrame({"word": [SLUR, "game"], "definition": ["a slur", "a contest"]})
    assert mask(pd.concat([table, table], axis=1)).to_numpy().tolist() == [
        ["n*****", ""] * 2,
        ["game", "a contest"] * 2,
    ]
