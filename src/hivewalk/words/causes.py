"""Why one word list has a word that another lacks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import pandas as pd

from hivewalk.words.list_tables import for_each_word
from hivewalk.words.offensive import offensive_words
from hivewalk.words.sources.scowl import is_english, regional_words, word_sizes
from hivewalk.words.sources.wordnet import wordnet_reader
from hivewalk.words.wordlist import WordList

_ROMAN = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")  # thousands, hundreds, tens and ones
_UP_TO_SIZE = {"everyday word": 35, "less common word": 60, "rare word": 80}
CAUSES = (
    "offensive",
    "Roman numeral",
    "another spelling",
    "inflection of a word of yours",
    *_UP_TO_SIZE,
    "not in American SCOWL",
    "some other cause",
)


def likely_causes(words: Iterable[str], mine: WordList, reference: WordList) -> pd.Series:
    """For each word, the first of `CAUSES` that fits it.

    A word is another spelling if it is only British or only American, or if the other list has it with other accents.
    Outside English, an inflection is guessed by taking off up to three letters, and rarity is not known.
    """
    english, have, offensive = is_english(mine), set(mine), set(offensive_words())
    respelt = _with_other_accents(mine, reference).union(regional_words() if english else ())
    bases = _english_bases if english else _shortenings

    def cause(word: str) -> str:
        if word in offensive:
            return "offensive"
        if _ROMAN.fullmatch(word):
            return "Roman numeral"
        if word in respelt:
            return "another spelling"
        if not have.isdisjoint(bases(word)):
            return "inflection of a word of yours"
        return _rarity(word) if english else "some other cause"

    return for_each_word(words, cause, "str", "cause")


def _with_other_accents(mine: WordList, reference: WordList) -> set[str]:
    """The words of just one list that differ only in their accents from a word of just the other."""
    if (mine.alphabet + reference.alphabet).isascii():
        return set()
    extra = set(mine) - set(reference)
    missing = set(reference) - set(mine)
    shared = set(map(_unaccented, extra)) & set(map(_unaccented, missing))
    return {word for word in extra | missing if _unaccented(word) in shared}


def _unaccented(word: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFD", word))


def _english_bases(word: str) -> Iterator[str]:
    for part in "vna":  # as a verb, a noun and an adjective
        if (base := wordnet_reader().morphy(word, part)) not in (word, None):
            yield base
    if word.endswith(("ed", "ing")) and (stem := _stemmer().stem(word)) != word:
        yield stem  # to WordNet, DEED is no verb


@cache
def _stemmer() -> Any:
    import nltk  # it is slow to import

    return nltk.SnowballStemmer("english")


def _shortenings(word: str) -> set[str]:
    return {word[:-1], word[:-2], word[:-3]}


def _rarity(word: str) -> str:
    size = word_sizes().get(word, float("inf"))
    return next((name for name, most in _UP_TO_SIZE.items() if size <= most), "not in American SCOWL")
