"""What the compiled search reads and writes, and the small helpers that all its stages use."""

import math
from typing import NamedTuple

import numpy as np
from numba import njit, uint64
from numpy.typing import NDArray

from hivewalk.lattice.search.exact.bit_blocks import (
    LANES,
)
from hivewalk.lattice.search.kernels import ONE, ZERO, Bits, Ints, _count, _lowest

MAX_TILES = 16  # a larger board gets no spellings, and no bound but the scorer's
MAX_WIDTH = 1024  # of a row, in lanes

# `Scratch.rows` has: an empty row, the top bit of each word, all spellings, a stack for choosing neighbours, three for
# each depth of placing (the live spellings, and those that need one and two more neighbours), and one for each pair.
_NOTHING, TOPS, SPELLINGS, CHOOSING = range(4)
PLACING = CHOOSING + MAX_TILES + 1
PAIRS = PLACING + 3 * (MAX_TILES + 1)
_ROWS = PAIRS + MAX_TILES * (MAX_TILES + 1) // 2

# A letter's place is its rank in its set. `Scratch.tables` is blocks, each with a number for the owner in every place.
END = NO_HUB = MAX_TILES  # the place of what is beyond either end of a word, and of the hub of a board without one
PLACES = MAX_TILES + 1
GAINS = PLACES * PLACES * MAX_TILES
SAVED = 2 * GAINS

# `Scratch.tally` has the counts of the search; then the width of a row, and how many words are always alive; and
# the words, letters and claims of the set in hand.
RACKS, SEARCHED, PLACEMENTS, FOUND, AT_LEAST, WORK, WIDTH, ALWAYS, WORDS, LETTERS, CLAIMS = range(11)

# The search allocates nothing, so it can do without numba's counting of references to arrays.
inner = njit(no_cpython_wrapper=True, error_model="numpy", _nrt=False)
inlined = njit(no_cpython_wrapper=True, error_model="numpy", _nrt=False, forceinline=True)


class Plan(NamedTuple):
    """What the search needs to know of the words and the board."""

    word_masks: Bits
    word_starts: Ints  # word i is word_letters[word_starts[i] : word_starts[i + 1]]
    word_letters: NDArray[np.uint8]
    trie: Bits
    moves: Bits
    pinned: Ints
    near: Bits  # each circle's neighbours, whichever way the lines run
    one_way: bool
    may_stay: bool
    hub: int  # or -1
    degree: int  # the most neighbours that a free circle has, the hub apart
    starts: Ints  # a row for each kind of circle but the hub: one such, its free neighbours, and then -1
    twins: Bits  # for each circle, those that it can change places with, all others staying
    images: Ints  # up to 64 other symmetries
    fixing: Bits  # for each circle, which of those leave it in place
    copy_patterns: Bits  # see `copy_patterns`


class Scratch(NamedTuple):
    """One thread's working memory, and its orders. Make one with `scratch`."""

    rows: Bits
    pair_at: Ints  # where the row of each pair of tiles starts
    tally: Ints
    words: Ints  # for each word of the set: its number, how many spellings, its first bit, and its range of claims
    place: Ints  # of each letter in the set
    claims: NDArray[np.uint8]  # for each letter of each word: its place, and those of the neighbours that it needs
    hands: Ints  # for each hub letter, from the last deal: the claim that has each word
    barred: Ints  # for each letter, `_BARRED` if it is no owner
    owned: Ints
    pulls: NDArray[np.float64]  # see `_count_claim`
    scales: NDArray[np.float64]
    tables: NDArray[np.uint32]  # for each pair of neighbours, each owner's words; then sums of those
    dealt: Ints  # for each hub letter, from the last deal: each owner's words and the most that it can save
    uses: Ints  # for each letter, the words of the set that have it
    copies: Ints  # for each letter: how many tiles it has, and which
    rack: Ints  # each tile's letter: the free tiles first, in order, then the pinned ones
    repeats: Ints
    alike: Bits  # for each free tile, those with its letter
    weight: Ints  # how much depends on each tile
    neighbour_sets: Bits
    allowed: Bits  # for each circle, the tiles that it may hold
    order: Ints  # the circles to fill first, ended by -1
    tile_at: Ints
    stack: Bits
    options: Bits
    queue: Bits
    spare: Bits
    found: NDArray[np.int32]  # each lettering, and then its score
    rising: bool  # each lettering must beat the last, and replaces it
    most_work: float
    stop: Ints


def scratch(plan: Plan, at_least: int, room: int, rising: bool, most_work: float, stop: Ints) -> Scratch:
    circles, memory, tally = len(plan.moves), np.empty(_ROWS * MAX_WIDTH + LANES, np.uint64), np.zeros(11, np.int64)
    tally[AT_LEAST] = at_least
    return Scratch(
        rows=memory[-(memory.ctypes.data // 8) % LANES :],  # so that no block straddles two cache lines
        pair_at=np.zeros((65, 65), np.int64),
        tally=tally,
        words=np.zeros((len(plan.word_masks), 5), np.int64),
        place=np.empty(64, np.int64),
        claims=np.empty((len(plan.word_letters), 4), np.uint8),
        hands=np.empty((PLACES, len(plan.word_masks)), np.int64),
        barred=np.empty(MAX_TILES, np.int64),
        owned=np.empty(MAX_TILES, np.int64),
        pulls=np.empty(MAX_TILES * PLACES),
        scales=np.empty(MAX_TILES),
        tables=np.empty(SAVED + (MAX_TILES + 1) * MAX_TILES, np.uint32),
        dealt=np.empty((MAX_TILES + 2, 2, MAX_TILES), np.int64),
        uses=np.empty(64, np.int64),
        copies=np.empty((64, MAX_TILES + 1), np.int64),
        rack=np.empty(circles, np.int64),
        repeats=np.empty(circles, np.int64),
        alike=np.empty(circles, np.uint64),
        weight=np.empty(circles, np.int64),
        neighbour_sets=np.empty(math.comb(MAX_TILES, MAX_TILES // 2), np.uint64),
        allowed=np.empty(circles, np.uint64),
        order=np.empty(circles + 1, np.int64),
        tile_at=np.empty(circles, np.int64),
        stack=np.empty((circles + 1, 16), np.uint64),
        options=np.empty(circles, np.uint64),
        queue=np.empty((len(plan.trie) + 1, 3), np.uint64),
        spare=np.empty((2, 64), np.uint64),
        found=np.empty((room, circles + 1), np.int32),
        rising=rising,
        most_work=float(most_work),
        stop=stop,
    )


@inlined
def bit(i: int) -> np.uint64:
    return ONE << uint64(i)


@inlined
def lowest(bits: np.uint64) -> int:
    return np.int64(_lowest(bits))  # type: ignore[return-value]


@inlined
def size_of(bits: np.uint64) -> int:
    return np.int64(_count(bits))  # type: ignore[return-value]


@inlined
def below(size: int) -> np.uint64:
    return ~ZERO >> uint64(64 - size) if size else ZERO


@inlined
def must_stop(s: Scratch) -> bool:
    is_full = s.tally[FOUND] == len(s.found) and not s.rising
    return s.stop[0] != 0 or s.tally[WORK] > s.most_work or is_full
