"""What the compiled search reads and writes."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivewalk.lattice.proof.bit_blocks import LANES
from hivewalk.lattice.search.bits import Bits, Ints, inlined

MAX_TILES = 16  # a larger board gets no spellings, and no bound but the scorer's
MAX_WIDTH = 1024  # of a row, in lanes

# `Scratch.rows` has: an empty row, the top bit of each word, all spellings, a stack for choosing neighbours, three for
# each depth of placing (the live spellings, and those that need one and two more neighbours), and one for each pair.
_NOTHING, TOPS, SPELLINGS, CHOOSING = range(4)
PLACING = CHOOSING + MAX_TILES + 1
ROWS_A_STEP = 3
PAIRS = PLACING + ROWS_A_STEP * (MAX_TILES + 1)
_ROWS = PAIRS + MAX_TILES * (MAX_TILES + 1) // 2

# A letter's place is its rank in its set. `Scratch.tables` is blocks, each with a number for the owner in every place.
END = NO_HUB = MAX_TILES  # the place of what is beyond either end of a word, and of the hub of a board without one
PLACES = MAX_TILES + 1
GAINS = PLACES * PLACES * MAX_TILES  # after a block for each pair of neighbours: what one more neighbour would save
SAVED = 2 * GAINS  # and then what the neighbours so far save, at each depth

Records = Any  # an array of one of the dtypes below, whose fields numba reads as attributes
TALLY = np.dtype(
    [
        ("racks", np.int64),  # so far, as in the record of a proof
        ("racks_searched", np.int64),
        ("placements", np.int64),
        ("found", np.int64),  # letterings
        ("at_least", np.int64),  # the words that a lettering needs
        ("work", np.int64),
        ("width", np.int64),  # of a row, for the rack in hand
        ("always", np.int64),  # its words that are always alive
        ("words", np.int64),  # of the set in hand
        ("letters", np.int64),
        ("claims", np.int64),
        ("dealt", np.int64),  # a bit for each of its places that has been hub in a deal
    ]
)
WORD = np.dtype(
    [
        ("number", np.int64),  # in the plan
        ("spellings", np.int64),  # how many; 0 if there are too many to follow, and the word is always alive
        ("first_bit", np.int64),  # of those, in a row
        ("first_claim", np.int64),
        ("end_claim", np.int64),  # one past its last
    ]
)
# The columns of a claim: a letter that may own a word, and the two neighbours that it then needs, the lower first. Each
# is a place, or END. (As a record with fields, this one is measurably slower.)
OWNER, LOW, HIGH = range(3)
HOLDING = np.dtype([("words", np.int64), ("most_saved", np.int64)])  # what a deal gave one owner
CHOICE = np.dtype([("taken", np.uint64), ("undecided", np.uint64)])  # tiles, in choosing the anchor's neighbours
# One depth of placing. A gap is an empty neighbour of a filled circle.
STEP = np.dtype(
    [
        ("empty", np.uint64),  # circles
        ("unplaced", np.uint64),  # tiles
        ("open", np.uint64),  # the filled circles that may still have gaps
        ("symmetries", np.uint64),  # those that keep every filled circle in place
        ("circle", np.uint64),  # the one that this step fills
        ("to_try", np.uint64),  # the tiles that are yet to be tried on it
        ("orbit", np.uint64),  # the circles that those symmetries send it to
        ("ordered", np.uint64),  # the orbits of the earlier steps
        ("first_apart", np.uint64),  # a placed tile, with gaps, that is not beside the circle
        ("second_apart", np.uint64),  # another
        ("others_apart", np.uint64),  # the set of any more
        ("closing", np.uint64),  # a placed tile whose last gap is the circle
        ("narrowing", np.uint64),  # one that has the circle and one other gap
        ("unsettled", np.uint64),  # the circles of any more of those two kinds
    ]
)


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
    tally: Any  # one TALLY
    words: Records  # a WORD for each word of the set
    place: Ints  # of each letter in the set
    claims: NDArray[np.uint8]  # a row for each letter of each word
    hands: Ints  # for each hub letter, from the last deal: the claim that has each word
    barred: Ints  # for each letter, `_BARRED` if it is no owner
    owned: Ints  # how many words each owner has been dealt
    pulls: NDArray[np.float64]  # see `_count_claim`
    scales: NDArray[np.float64]  # of each owner's pulls
    tables: NDArray[np.uint32]  # for each pair of neighbours, each owner's words; then sums of those
    dealt: Records  # for each hub letter, from the last deal: each owner's HOLDING
    next_neighbour: Ints  # the place to try next, at each depth of `_save_most`
    uses: Ints  # for each letter, the words of the set that have it
    copies: Ints  # how many tiles each letter has
    tiles_of: Ints  # and which
    rack: Ints  # each tile's letter: the free tiles first, in order, then the pinned ones
    repeats: Ints  # the letter of each tile that the rack has beyond one of each
    alike: Bits  # for each free tile, those with its letter
    weight: Ints  # how much depends on each tile
    choices: Records  # a CHOICE for each depth
    neighbour_sets: Bits  # the sets of tiles that the anchor may have beside it
    allowed: Bits  # for each circle, the tiles that it may hold
    order: Ints  # the circles to fill first, ended by -1
    tile_at: Ints  # for each filled circle
    steps: Records  # a STEP for each depth
    options: Bits  # this and the next two are the scorer's
    queue: Bits
    spare: Bits
    found: NDArray[np.int32]  # each lettering, and then its score
    rising: bool  # each lettering must beat the last, and replaces it
    most_work: float
    stop: Ints


def scratch(plan: Plan, at_least: int, room: int, rising: bool, most_work: float, stop: Ints) -> Scratch:
    circles, memory = len(plan.moves), np.empty(_ROWS * MAX_WIDTH + LANES, np.uint64)
    tally = np.zeros(1, TALLY).view(np.recarray)[0]
    tally.at_least = at_least
    return Scratch(
        rows=memory[-(memory.ctypes.data // 8) % LANES :],  # so that no block straddles two cache lines
        pair_at=np.zeros((65, 65), np.int64),
        tally=tally,
        words=np.zeros(len(plan.word_masks), WORD),
        place=np.empty(64, np.int64),
        claims=np.empty((len(plan.word_letters), 4), np.uint8),
        hands=np.empty((PLACES, len(plan.word_masks)), np.int64),
        barred=np.empty(MAX_TILES, np.int64),
        owned=np.empty(MAX_TILES, np.int64),
        pulls=np.empty(MAX_TILES * PLACES),
        scales=np.empty(MAX_TILES),
        tables=np.empty(SAVED + (MAX_TILES + 1) * MAX_TILES, np.uint32),
        dealt=np.empty((PLACES + 1, MAX_TILES), HOLDING),
        next_neighbour=np.empty(PLACES, np.int64),
        uses=np.empty(64, np.int64),
        copies=np.empty(64, np.int64),
        tiles_of=np.empty((64, MAX_TILES), np.int64),
        rack=np.empty(circles, np.int64),
        repeats=np.empty(circles, np.int64),
        alike=np.empty(circles, np.uint64),
        weight=np.empty(circles, np.int64),
        choices=np.empty(circles + 1, CHOICE),
        neighbour_sets=np.empty(math.comb(MAX_TILES, MAX_TILES // 2), np.uint64),
        allowed=np.empty(circles, np.uint64),
        order=np.empty(circles + 1, np.int64),
        tile_at=np.empty(circles, np.int64),
        steps=np.empty(circles + 1, STEP),
        options=np.empty(circles, np.uint64),
        queue=np.empty((len(plan.trie) + 1, 3), np.uint64),
        spare=np.empty((2, 64), np.uint64),
        found=np.empty((room, circles + 1), np.int32),
        rising=rising,
        most_work=float(most_work),
        stop=stop,
    )


@inlined
def must_stop(s: Scratch) -> bool:
    is_full = s.tally.found == len(s.found) and not s.rising
    return s.stop[0] != 0 or s.tally.work > s.most_work or is_full
