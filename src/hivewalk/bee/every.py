"""Every valid bee at once."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from hivewalk.bee.rules import RIDDLER, Rules
from hivewalk.bee.subsets import center_totals, split_bits
from hivewalk.tables import credited
from hivewalk.words.wordlist import as_wordlist


def survey(words: Iterable[str], rules: Rules = RIDDLER) -> pd.DataFrame:
    """Every bee that has a pangram, with every center: letters, center, score, words, pangrams.

    The rows are ordered by score descending, then letters, then center.
    """
    words = as_wordlist(words)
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

    scores, counts = center_totals(hives, size, masks, [points, np.ones_like(points)])
    scores = (scores + rules.pangram_bonus * pangrams[:, None]).ravel()
    shortfall = scores.max(initial=0) - scores  # as a narrow type, which numpy sorts by radix
    bees = np.argsort(shortfall.astype(np.min_scalar_type(shortfall.max(initial=0))), kind="stable")
    hive = bees // size
    table = pd.DataFrame(
        {
            "letters": pd.Series(letters.tolist(), dtype=str).array.take(hive),
            "center": pd.Series(alphabet.tolist(), dtype=str).array.take(positions.ravel()[bees]),
            "score": scores[bees],
            "words": counts.ravel()[bees],
            "pangrams": pangrams[hive].astype(np.int64),
        }
    )
    return credited(table, words.name, rules)
