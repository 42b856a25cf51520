"""The compiled loops of a search whose letterings must hold given words."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from hivewalk.lattice.search import kernels
from hivewalk.lattice.search.kernels import (
    ALL,
    COLD,
    HOT,
    ONE,
    ZERO,
    Bits,
    Ints,
    _as_options,
    _has,
    _lowest,
    _score,
    _workspace,
    compiled,
)

END = -1  # follows each required word, in the array of their letters
ROAMING = 0.85  # the share of a run in which the required words may be broken
PRICE_STEP = 1.002


@compiled
def breaks(moves: Bits, letters: Ints, required: Ints, holders: Bits) -> int:
    """How far a lettering is from holding the words: one for each jump that their walks need, two for a lost letter."""
    holders[:] = 0
    for circle in range(len(letters)):
        holders[letters[circle]] |= ONE << uint64(circle)
    found, reachable = 0, ALL
    for letter in required:
        if letter == END:
            reachable = ALL
        elif not holders[letter]:
            found, reachable = found + 2, ALL
        else:
            reached = reachable & holders[letter]
            if not reached:
                found, reached = found + 1, holders[letter]
            reachable = ZERO
            while reached:
                reachable |= moves[_lowest(reached)]
                reached &= reached - ONE
    return found


def _compile(sources: int) -> Callable[..., int]:
    """numba's cache misses changes to the file that is called into, so the loop closes over a checksum of it."""

    def anneal(
        trie: Bits,
        moves: Bits,
        letters: Ints,
        free: Ints,
        distinct: bool,
        target: int,
        dice: NDArray[np.float64],
        proposals: Ints,
        most_work: float,
        stop: Ints,
        required: Ints,
        best: Ints,
    ) -> int:
        """As `kernels.anneal`, but `best` is improved in place, and only by letterings that hold the required words.
        Returns its score, or -1 if it does not hold them.

        A word can move only by coming apart, so breaks are allowed, at a price. The price rises while the words are
        broken and falls while they are whole. The run ends by going back to its best and polishing it, words whole.
        """
        _ = sources
        queue, scratch = _workspace(trie)
        trial, options, holders = letters.copy(), np.empty(len(moves), np.uint64), np.empty(64, np.uint64)
        best_score = -1
        if not breaks(moves, best, required, holders):
            best_score = _score(trie, moves, _as_options(best, options), queue, scratch)[0]
        score, work = _score(trie, moves, _as_options(letters, options), queue, scratch)
        broken, price, roaming = breaks(moves, letters, required, holders), 1.0, True
        for step in range(len(dice) if len(free) else 0):
            spent = max(step / len(dice), work / most_work)
            if stop[0] or spent >= 1 or 0 <= best_score == target:
                break
            if roaming and spent > ROAMING and best_score >= 0:
                letters[:], score, broken, roaming = best, best_score, 0, False
            price = min(price * PRICE_STEP, 6 + 40 * spent) if broken else max(price / PRICE_STEP, 0.5)
            trial[:] = letters
            circle, other = free[int(dice[step, 0] * len(free))], free[int(dice[step, 1] * len(free))]
            if dice[step, 2] < 0.5:
                trial[circle], trial[other] = letters[other], letters[circle]
            elif not (distinct and _has(letters, proposals[step])):
                trial[circle] = proposals[step]
            if trial[circle] == letters[circle]:
                continue
            now_broken = breaks(moves, trial, required, holders)
            if now_broken and not roaming:
                continue
            new, cost = _score(trie, moves, _as_options(trial, options), queue, scratch)
            work += cost
            is_better = new > best_score if target < 0 else abs(new - target) < abs(best_score - target)
            if not now_broken and (is_better or best_score < 0):
                best[:], best_score = trial, new
            gain = new - score if target < 0 else abs(score - target) - abs(new - target)
            temperature = HOT * (COLD / HOT) ** spent * (score + 5)
            if gain / temperature + price * (broken - now_broken) >= np.log(dice[step, 3]):
                letters[:], score, broken = trial, new, now_broken
        return best_score

    return compiled(anneal)


anneal = _compile(zlib.crc32(Path(kernels.__file__).read_bytes()))
