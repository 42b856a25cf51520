"""SCOWL, whose lists come in sizes from 10 (the commonest words) up: our measure of commonness."""

from collections.abc import Iterable
from functools import cache
from zipfile import ZipFile

import pandas as pd

from hivewalk.credits import CREDITS
from hivewalk.locations import bundled
from hivewalk.words.clean import clean
from hivewalk.words.errors import WordListError
from hivewalk.words.list_tables import for_each_word
from hivewalk.words.wordlist import WordList, as_wordlist

SCOWL_SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
DIAL = SCOWL_SIZES[2:]  # the sizes that are large enough to play with
AMERICAN, BRITISH = ("english", "american"), ("english", "british", "british_variant_1")  # SCOWL's files for each


def _level(size: int, spellings: Iterable[str] = AMERICAN) -> list[str]:
    with ZipFile(bundled("data") / "scowl.zip") as archive:
        files = [archive.read(f"{spelling}-words.{size}") for spelling in spellings]
    return b"\n".join(files).decode().split()


def entries(size: int, spellings: Iterable[str] = AMERICAN) -> list[str]:
    """Every entry up to a size."""
    return [entry for level in SCOWL_SIZES if level <= size for entry in _level(level, spellings)]


@cache
def regional_words() -> WordList:
    """The spellings that SCOWL has as British or as American, and not as the usual one in both."""
    american, british, variants = (set(entries(80, [name])) for name in ("american", *BRITISH[1:]))
    return WordList(tuple(clean(list((american ^ british) | (variants - american)), "drop").words), "regional")


@cache
def word_sizes() -> dict[str, int]:
    """Each word's smallest size."""
    return {word: size for size in reversed(SCOWL_SIZES) for word in clean(_level(size), "drop").words}


def is_english(words: Iterable[str]) -> bool:
    """Whether a list is English enough for SCOWL to grade: it has a quarter of the words, or more."""
    words, sizes = as_wordlist(words), word_sizes()
    sample = words[:: len(words) // 2000 + 1]
    return 4 * sum(word in sizes for word in sample) >= len(sample)


def commonness(words: Iterable[str]) -> pd.Series:
    """Each word's SCOWL size: 10 is the commonest, 80 the rarest, and missing if SCOWL lacks the word.

    It lines up with a table's column or Index, so that `answers.assign(commonness=commonness(answers.word))` works.
    """
    CREDITS["The commonness of words is from SCOWL, by Kevin Atkinson and contributors."] = None
    return for_each_word(words, word_sizes().get, "Int64", "commonness")


def common_words(words: Iterable[str], size: int) -> WordList:
    """The words of a list that are at least as common as a SCOWL size."""
    if not SCOWL_SIZES[0] <= size <= SCOWL_SIZES[-1]:
        raise WordListError(
            f"SCOWL sizes run from {SCOWL_SIZES[0]} to {SCOWL_SIZES[-1]}, and {size} is not one of them."
        )
    words, sizes = as_wordlist(words), word_sizes()
    return WordList(tuple(w for w in words if sizes.get(w, size + 1) <= size), f"{words.name} to size {size}")
