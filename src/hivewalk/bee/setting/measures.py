"""What a setter asks about each bee, beyond its score: how common its words are, and how many are mere suffixes."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from hivewalk.bee.rules import Rules
from hivewalk.bee.surveying import tally
from hivewalk.words import WordList, as_wordlist, ordinary, word_sizes


def measured(
    words: WordList, rules: Rules, pangram_size: int | None, answer_size: int | None, bingo: bool
) -> pd.DataFrame:
    """The survey, with counts of each bee's common answers, common pangrams and suffixed forms; and bingo if asked."""
    letters = np.bitwise_count(words.letter_index.masks)
    rows = np.flatnonzero(letters <= rules.size)
    listed, known = [words[row] for row in rows.tolist()], set(words)

    def flags(values: Iterable[bool]) -> np.ndarray:
        spread = np.zeros(len(words), np.int64)
        spread[rows] = list(values)
        return spread

    def common(size: int | None) -> np.ndarray:
        sizes = word_sizes() if size is not None else {}
        return flags(size is None or sizes.get(word, size + 1) <= size for word in listed)

    counted = {
        "common": common(answer_size),
        "common_pangrams": common(pangram_size) * (letters == rules.size),
        "suffixed": flags(is_suffixed(word, known) for word in listed),
    }
    firsts = np.array(list(ordinary("".join(word[0] for word in listed))), "U1")
    starts = {f"starts {letter}": flags(firsts == letter) for letter in words.alphabet if bingo}
    bees = tally(words, rules, counted | starts)
    return bees.assign(bingo=(bees[list(starts)] > 0).sum(axis=1) == rules.size)


def spells(bees: pd.DataFrame, words: Iterable[str] | None, rules: Rules) -> pd.Series:
    """Whether any of these words could be played in each bee."""
    words = as_wordlist(() if words is None else words)
    index, centers = words.letter_index, dict[str, str]()
    for hive in bees.letters.unique() if words else ():
        rows = np.flatnonzero(index.within(hive) & (index.lengths >= rules.min_length))
        centers[hive] = ordinary("".join(words[row] for row in rows.tolist()))
    pairs = zip(bees.letters.tolist(), bees.center.tolist(), strict=True)
    return pd.Series([center in centers.get(hive, "") for hive, center in pairs], bees.index, dtype=bool)


def _bases(stem: str) -> list[str]:
    """The words that could have left this stem before a suffix: RAC(E), STOP(P), CRI for CRY, and DY for DIE."""
    bases = [stem, stem + "e"]
    if stem[-2:-1] == stem[-1:]:
        bases.append(stem[:-1])
    if stem.endswith("i"):
        bases.append(stem[:-1] + "y")
    if stem.endswith("y"):
        bases.append(stem[:-1] + "ie")
    return bases


def is_suffixed(word: str, known: set[str]) -> bool:
    """Whether a word is a known one with -ING, -ED or -S added: RACING, CRIED and CATS, but not KING or GLASS."""
    for suffix in ("ing", "ed", "es", "s"):
        if word.endswith(suffix) and not word.endswith("ss"):
            stem = word.removesuffix(suffix)
            bases = [stem] if suffix == "s" else _bases(stem)
            if any(base in known and len(base) > 2 for base in bases) and not set(stem).isdisjoint("aeiouy"):
                return True
    return False
