import string
import warnings
from itertools import product

import pytest
from hypothesis import given, strategies as st

from hivewalk import WordListError, WordListWarning, load_words
from hivewalk.words.clean import clean

PLAIN = ["".join(letters) for letters in product("bdfgh", repeat=3)]


def test_invisible_characters_and_repeats():
    words = load_words(["\ufeffgame", " game\xa0", "ga\xadme", "gl\u200bam", "", "an\u0303o", "año"])
    assert list(words) == ["año", "game", "glam"]
    assert words.dropped == {"repeat": 3}


@pytest.mark.parametrize(
    ("entries", "capitals", "expected"),
    [
        (["Brick", "brick", "NASA", "iPod"], "auto", ["brick"]),
        (["Brick", "brick", "NASA"], "keep", ["brick", "nasa"]),
        (["GAME", "Glam", "123"], "auto", ["game", "glam"]),
        ([*map(str.upper, PLAIN), "true"], "auto", [*PLAIN, "true"]),
        (["GAME", "GLAM"], "drop", []),
        (["İZ", "STRAẞE"], "auto", ["iz", "straße"]),
    ],
)
def test_capitals(entries, capitals, expected):
    assert clean(entries, capitals).words == expected


def test_a_list_that_is_mostly_capitalised_is_ambiguous(write):
    typed = [*map(str.title, PLAIN[:7]), "game"]
    for source in (typed, write("\n".join(typed))):
        with pytest.raises(WordListError, match=r'7 of the 8 words have a capital.*capitals="keep".*capitals="drop"'):
            load_words(source)
        assert len(load_words(source, capitals="keep")) == 8
        with pytest.warns(WordListWarning):
            assert list(load_words(source, capitals="drop")) == ["game"]


@pytest.mark.parametrize("others", [["Paris", "Rome"], ["Game", "GAME", "Glam"], ["Rome", "Rome's", "New York"]])
def test_capitals_that_cost_no_more_than_half_of_the_words_are_names(others):
    with pytest.warns(WordListWarning, match="capitalised"):
        assert list(load_words(["game", "glam", *others])) == ["game", "glam"]


def test_rare_accents_are_folded_and_common_ones_kept():
    assert set(clean([*PLAIN, "café", "smørbrød"]).words) - set(PLAIN) == {"cafe"}
    assert set(clean([*PLAIN, "café", "año", "über"]).words) - set(PLAIN) == {"café", "año", "über"}


def test_another_script_keeps_its_letters():
    greek = [word.translate(str.maketrans("bdfgh", "βδφγη")) for word in PLAIN]
    assert clean([*greek, "ήδηη"]).words == sorted([*greek, "ηδηη"])


def test_alphabet():
    cleaned = clean(["canción", "año", "straße", "kiwi", "café"], alphabet="ACINOÑSTR" + "f")
    assert cleaned.words == ["año", "cancion"]
    assert cleaned.dropped == {"outside the alphabet": 3}


def test_one_warning_gives_counts_an_example_and_the_option():
    with pytest.warns(WordListWarning) as caught:
        words = load_words(["game", "glam", "Paris", "Rome", "x-ray", "a" * 101, "two\nlines"])
    (warning,) = caught
    assert "2 capitalised (such as 'Paris': capitals=\"keep\"" in str(warning.message)
    assert warning.filename == __file__
    assert words.dropped == {"capitalised": 2, "not only letters": 2, "too long": 1}


def test_the_alphabet_limit():
    words = [chr(0x4E00 + i) for i in range(65)]
    assert len(load_words(words[:64]).alphabet) == 64
    with pytest.raises(WordListError, match=r"65 different letters.*alphabet="):
        load_words(words)


@pytest.mark.parametrize("source", [["game", float("nan")], 7, b"game", None])
def test_what_is_not_text_is_refused(source):
    with pytest.raises(WordListError):
        load_words(source)


@pytest.mark.parametrize("option", [{"capitals": "yes"}, {"alphabet": "a-z"}, {"column": 1}])
def test_bad_options_are_named(option):
    with pytest.raises(WordListError, match=next(iter(option))):
        load_words(["game"], **option)


@given(
    st.lists(st.text(max_size=4) | st.text("abAéÉß' \u0301", max_size=4), max_size=12),
    st.sampled_from(["auto", "keep", "drop"]),
    st.sampled_from([None, string.ascii_lowercase]),
)
def test_any_strings_give_clean_words(entries, capitals, alphabet):
    with warnings.catch_warnings(action="ignore"):
        try:
            words = load_words(entries, capitals=capitals, alphabet=alphabet)
        except WordListError as error:
            assert capitals == "auto" and "have a capital" in str(error)
            words = load_words(entries, capitals="drop", alphabet=alphabet)
    assert list(words) == sorted(set(words))
    assert all(word and word == word.lower() == "".join(word.split()) for word in words)
    assert min(words.dropped.values(), default=1) > 0
    assert len(words) + sum(words.dropped.values()) <= len(entries)
    assert set(words.alphabet) == set("".join(words)) <= set(alphabet or words.alphabet)
