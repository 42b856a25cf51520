"""Totals over the subsets of many letter sets at once.

A word plays in a bee if its letters are a subset of the hive that includes the center. So a bee's total is
the total over all subsets of the hive, less the total over all subsets of the hive without its center.

Summing 128 subsets for each hive would repeat most of the work, since hives share subsets. Instead the
distinct subsets are listed once, size by size, and summed from the smallest up. Let T(S, j) be the total
over the subsets of S that lack only letters among its first j. Each of them either has the j-th letter or not:

    T(S, j) = T(S, j - 1) + T(S without its j-th letter, j - 1)

The cost follows the number of distinct subsets, whatever the size of the alphabet.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.errors import BadValueError

Masks = NDArray[np.uint64]
MAX_SUBSETS = 60_000_000  # links from a set to its subsets; each takes about 25 bytes at the peak


def split_bits(sets: Masks, size: int) -> Masks:
    """For sets of `size` letters, row j holds the bit of each set's j-th letter."""
    bits, rest = np.empty((size, len(sets)), np.uint64), sets.copy()
    for row in bits:
        np.bitwise_and(rest, -rest, out=row)
        rest ^= row
    return bits


def center_totals(hives: Masks, size: int, masks: Masks, values: list[NDArray[np.int64]]) -> list[NDArray[np.int64]]:
    """For each array of per-word values, a matrix whose [h, j] sums the words of hive h with j-th letter central."""
    sizes = np.bitwise_count(masks)
    levels, sets, links = [], hives, 0
    for k in range(size, -1, -1):
        rows = np.flatnonzero(sizes == k)
        places = pd.Index(sets).get_indexer(masks[rows])
        if (links := links + k * len(sets)) > MAX_SUBSETS:
            raise BadValueError(
                f"hives of {size} letters have too many subsets in this list: the limit is {MAX_SUBSETS:,}. "
                "Use a smaller size or a shorter list."
            )
        children, smaller = pd.factorize((sets ^ split_bits(sets, k)).ravel())
        levels.append((children.astype(np.int32).reshape(k, len(sets)), rows[places >= 0], places[places >= 0]))
        sets = smaller

    results = []
    for value in values:
        totals = np.empty((0, 0), np.int64)
        for children, rows, places in reversed(levels):
            below, totals = totals, np.zeros((len(children) + 1, children.shape[1]), np.int64)
            np.add.at(totals[0], places, value[rows])
            for j, child in enumerate(children):
                np.add(totals[j], below[j].take(child), out=totals[j + 1])
        results.append((totals[-1] - below[-1].take(children)).T)
    return results
