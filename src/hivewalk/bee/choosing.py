"""Choosing bees to publish."""

from collections.abc import Iterable, Iterator
from typing import Literal

import numpy as np
import pandas as pd

from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.solving import Bee, playable
from hivewalk.bee.surveying import tally
from hivewalk.errors import NoPuzzleError
from hivewalk.tables import credited
from hivewalk.words import (
    WordList,
    as_wordlist,
    is_english,
    lower_letters,
    offensive_words,
    ordinary,
    printable,
    word_sizes,
)

Range = tuple[int, int] | int | None
Size = int | Literal["auto"] | None
_PANGRAM_SIZE, _ANSWER_SIZE = 40, 60  # what "auto" means for an English list


def choose(
    words: Iterable[str],
    count: int = 1,
    *,
    seed: int = 0,
    rules: Rules = RIDDLER,
    score: Range = (90, 320),
    answers: Range = (24, 64),
    pangrams: Range = (1, 3),
    bingo: bool | None = None,
    required: str | None = None,
    banned: str | None = None,
    pangram_commonness: Size = "auto",
    answer_commonness: Size = "auto",
    common_share: float | None = 0.6,
    max_suffix_share: float | None = 0.5,
) -> pd.DataFrame:
    """Bees with different letter sets, drawn at random: letters, center, score, words, pangrams, answers.

    Offensive words are left out of answers and totals, and no letter set is that of an offensive word.
    Each default range holds about nine in ten published puzzles. None lifts a constraint.

    score, answers, pangrams: (least, most), or an exact number.
    bingo: whether every letter must (True), or must not (False), start a word.
    required, banned: letters that the hive must, or must not, have.
    pangram_commonness: the SCOWL size of at least one pangram, at most. "auto" is 40 for an English list.
    answer_commonness: the same for a `common_share` of the answers. "auto" is 60 for an English list.
    max_suffix_share: the largest share of answers that are -ING, -ED or -S forms of another word.
    """
    if count < 0:
        raise ValueError(f"count must be 0 or more, not {count}.")
    words, required, banned = as_wordlist(words), lower_letters(required or ""), lower_letters(banned or "")
    clean = printable(words)
    pangram_size, answer_size = _sizes(clean, pangram_commonness, answer_commonness)
    bees = _measured(clean, rules, pangram_size, answer_size, bingo is not None)
    hives = bees.letters.unique().tolist()
    offensive = {"".join(sorted(set(word))) for word in offensive_words()}

    def constraints() -> Iterator[tuple[str, pd.Series]]:
        yield "the ban on offensive pangrams", ~bees.letters.isin(offensive)
        yield f"required={required!r}", bees.letters.isin([h for h in hives if set(required) <= set(h)])
        yield f"banned={banned!r}", bees.letters.isin([h for h in hives if not set(banned) & set(h)])
        ranges = {"score": (score, bees.score), "answers": (answers, bees.words), "pangrams": (pangrams, bees.pangrams)}
        for name, (wanted, values) in ranges.items():
            if wanted is not None:
                yield f"{name}={wanted}", values.between(*np.broadcast_to(wanted, 2))
        if bingo is not None:
            yield f"bingo={bingo}", bees.bingo == bingo
        yield f"pangram_commonness={pangram_size}", bees.common_pangrams > 0
        yield (
            f"answer_commonness={answer_size} with common_share={common_share}",
            bees.common / bees.words >= (common_share or 0),
        )
        yield (
            f"max_suffix_share={max_suffix_share}",
            bees.suffixed / bees.words <= (1 if max_suffix_share is None else max_suffix_share),
        )

    fitting, left = pd.Series(True, bees.index), len(hives)
    if left < count:
        raise NoPuzzleError(
            f"{words.name} has too few letter sets with a pangram: {left:,}, for {count:,} wanted. Use a longer list."
        )
    for name, passes in constraints():
        fitting &= passes
        before, left = left, bees.letters[fitting].nunique()
        if left < count:
            is_banned = name.startswith("required") and not set(rules.banned).isdisjoint(required)
            clash = " (The rules ban it: try rules=bee.TIMES.)" if is_banned else ""
            raise NoPuzzleError(
                f"{name} cuts the letter sets from {before:,} to {left:,}, for {count:,} wanted. Relax it.{clash}"
            )

    shuffled = bees[fitting].iloc[np.random.default_rng(seed).permutation(fitting.sum())]
    chosen = shuffled.drop_duplicates("letters").head(count).loc[:, :"pangrams"].reset_index(drop=True)
    rows = [playable(Bee(*pair), clean, rules).tolist() for pair in zip(chosen.letters, chosen.center, strict=True)]
    chosen["answers"] = pd.Series([tuple(clean[i] for i in row) for row in rows], dtype=object)
    return credited(chosen, words.name, rules)


def _sizes(words: WordList, pangram: Size, answer: Size) -> tuple[int | None, int | None]:
    english = "auto" in (pangram, answer) and is_english(words)
    if pangram == "auto":
        pangram = _PANGRAM_SIZE if english else None
    if answer == "auto":
        answer = _ANSWER_SIZE if english else None
    return pangram, answer


def _measured(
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
