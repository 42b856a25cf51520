"""Every valid bee at once."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.bee.rules import RIDDLER, Rules, check_rules
from hivewalk.bee.subsets import center_totals, split_bits
from hivewalk.credits import credited
from hivewalk.words import WordList, as_wordlist


def survey(words: Iterable[str], rules: Rules = RIDDLER) -> pd.DataFrame:
    """Every bee that has a pangram, with every center: letters, center, score, words, pangrams.

    The rows are ordered by score descending, then letters, then center.
    """
    check_rules(rules)
    words = as_wordlist(words)
    bees = tally(words, rules, {})
    return credited(bees, words.name, rules, bees=len(bees), banned=rules.banned)  # a chart tells what is left out


def tally(words: WordList, rules: Rules, extras: Mapping[str, NDArray[np.int64]]) -> pd.DataFrame:
    """The survey, with one more column for each array of per-word values: its sum over the bee's answers."""
    index, size = words.letter_index, rules.size
    playable = np.flatnonzero(
        (np.bitwise_count(index.masks) <= size)
        & (index.lengths >= rules.min_length)
        & ((index.masks & index.mask(rules.banned)) == 0)
    )
    masks, points = index.masks[playable], rules.points(index.lengths[playable])
    hives, pangrams = np.unique(masks[np.bitwise_count(masks) == size], return_counts=True)

    alphabet = np.array(list(index.alphabet), "U1")
    positions = np.bitwise_count(split_bits(hives, size).T - np.uint64(1))
    letters = np.ascontiguousarray(alphabet[positions]).view(f"U{size}").ravel()
    order = np.argsort(letters)
    hives, pangrams, positions, letters = hives[order], pangrams[order], positions[order], letters[order]

    values = [points, np.ones_like(points), *(extra[playable] for extra in extras.values())]
    scores, counts, *sums = center_totals(hives, size, masks, values)
    scores = (scores + rules.pangram_bonus * pangrams[:, None]).ravel()
    shortfall = scores.max(initial=0) - scores  # as a narrow type, which numpy sorts by radix
    bees = np.argsort(shortfall.astype(np.min_scalar_type(shortfall.max(initial=0))), kind="stable")
    hive = bees // size
    return pd.DataFrame(
        {
            "letters": pd.Series(letters.tolist(), dtype=str).array.take(hive),
            "center": pd.Series(alphabet.tolist(), dtype=str).array.take(positions.ravel()[bees]),
            "score": scores[bees],
            "words": counts.ravel()[bees],
            "pangrams": pangrams[hive].astype(np.int64),
        }
        | {name: total.ravel()[bees] for name, total in zip(extras, sums, strict=True)}
    )
