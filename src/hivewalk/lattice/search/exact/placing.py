"""Filling the circles one by one, and backing up as soon as too few words are alive."""

import numpy as np
from numba import uint64

from hivewalk.lattice.search.exact.bit_blocks import LANES, load, store, sum_of_lanes, zeros
from hivewalk.lattice.search.exact.spellings import part_tiles, words_alive
from hivewalk.lattice.search.exact.state import (
    ALWAYS,
    AT_LEAST,
    FOUND,
    MAX_TILES,
    PLACEMENTS,
    PLACING,
    TOPS,
    WIDTH,
    WORK,
    Plan,
    Scratch,
    below,
    bit,
    inlined,
    inner,
    lowest,
    must_stop,
    size_of,
)
from hivewalk.lattice.search.kernels import ONE, ZERO, _lowest, _score

_NO_TILE = MAX_TILES  # it has no steps
# Each depth's row of `Scratch.stack`: the empty circles and unplaced tiles, the filled circles that may still have gaps
# (empty neighbours), and the symmetries that keep those in place; then notes by `_list_tiles` and `_note_neighbours`.
_EMPTY, _UNPLACED, _OPEN, _SYMMETRIES, _CIRCLE, _TO_TRY, _ORBIT, _ORDERED, _APART, _UNSETTLED, _TILES = range(11)


@inner
def place_tiles(plan: Plan, s: Scratch) -> None:
    """Fill the circles from `s.allowed` in every way that keeps enough words alive."""
    stack, tally, circles, width = s.stack, s.tally, len(plan.near), s.tally[WIDTH]
    is_loose, in_order = plan.one_way or circles > MAX_TILES or 4 * tally[ALWAYS] > tally[AT_LEAST], 0
    while s.order[in_order] >= 0:
        in_order += 1
    stack[0, _EMPTY], stack[0, _UNPLACED], stack[0, _OPEN] = below(circles), below(circles), ZERO
    stack[0, _SYMMETRIES], stack[0, _ORDERED] = below(len(plan.images)), ZERO
    depth, is_new = 0, True
    while depth >= 0:
        row = (PLACING + 3 * depth) * width
        if is_new:
            if must_stop(s):
                return
            circle = s.order[depth] if depth < in_order else _next_circle(plan, s, depth)
            _list_tiles(plan, s, depth, circle, depth < in_order)
            _note_neighbours(plan, s, depth, circle, row)

        circle, to_try, is_new = np.int64(stack[depth, _CIRCLE]), stack[depth, _TO_TRY], False
        empty, enough, tried = stack[depth, _EMPTY] ^ bit(circle), tally[AT_LEAST] - tally[ALWAYS], 0
        while to_try and not is_new:
            tile = lowest(to_try)
            to_try &= ~s.alike[tile]
            tried += 1
            if _put(s, depth, row, width, tile) >= enough:
                s.tile_at[circle], unplaced = tile, stack[depth, _UNPLACED] ^ bit(tile)
                is_new = _settle(plan, s, depth, row + 3 * width, tile, empty, unplaced)
                if is_new and (is_loose or not empty):
                    is_new = _passes_scorer(plan, s, empty, unplaced)
        tally[PLACEMENTS] += tried
        tally[WORK] += tried * (1 + (width >> 3))
        if is_new:
            stack[depth, _TO_TRY], stack[depth + 1, _EMPTY], stack[depth + 1, _UNPLACED] = to_try, empty, unplaced
            stack[depth + 1, _OPEN] = stack[depth, _OPEN] | bit(circle)
            stack[depth + 1, _SYMMETRIES] = stack[depth, _SYMMETRIES] & plan.fixing[circle]
            stack[depth + 1, _ORDERED] = stack[depth, _ORDERED] | stack[depth, _ORBIT]
            depth += 1
        else:
            depth -= 1


@inlined
def _next_circle(plan: Plan, s: Scratch, depth: int) -> int:
    """The last empty neighbour of the busiest tile that has just one; or else the most enclosed circle."""
    empty, rest, best, most = s.stack[depth, _EMPTY], s.stack[depth, _OPEN], 0, -1
    while rest:
        filled, rest = _lowest(rest), rest & (rest - ONE)
        gaps = plan.near[filled] & empty
        merit = s.weight[s.tile_at[filled]] if size_of(gaps) == 1 else -1
        best, most = (lowest(gaps | bit(63)), merit) if merit > most else (best, most)
    rest = empty if most < 0 else ZERO
    while rest:
        circle, rest = lowest(rest), rest & (rest - ONE)
        merit = 64 * size_of(plan.near[circle] & ~empty) + size_of(plan.near[circle])
        best, most = (circle, merit) if merit > most else (best, most)
    return best


@inlined
def _list_tiles(plan: Plan, s: Scratch, depth: int, circle: int, is_in_order: bool) -> None:
    """Note the tiles to try on a circle. Of those that a symmetry exchanges, the first has the lowest letter."""
    stack, orbit = s.stack, ZERO
    to_try = s.allowed[circle] & stack[depth, _UNPLACED]
    if not (is_in_order and size_of(s.allowed[circle]) == 1):  # an anchor's circle already stands for all of its kind
        orbit, rest = plan.twins[circle], stack[depth, _SYMMETRIES]
        while rest:
            orbit, rest = orbit | bit(plan.images[_lowest(rest), circle]), rest & (rest - ONE)
    for earlier in range(depth if stack[depth, _ORDERED] & bit(circle) else 0):
        if stack[earlier, _ORBIT] & bit(circle):
            to_try &= ~below(lowest(s.alike[s.tile_at[stack[earlier, _CIRCLE]]]))
    stack[depth, _CIRCLE], stack[depth, _TO_TRY], stack[depth, _ORBIT] = circle, to_try, orbit


@inlined
def _note_neighbours(plan: Plan, s: Scratch, depth: int, circle: int, row: int) -> None:
    """Sort the placed tiles that still have gaps by what filling this circle does to them, for `_put` and `_settle`.

    `_put` is the hot loop, and deals with four: two that are apart from the circle, one that has no other gap, and one
    that has one other. The next two rows get the spellings that need all the gaps of those last two.
    """
    stack, rows, width = s.stack, s.rows, s.tally[WIDTH]
    empty, rest, apart, closing, narrowing = stack[depth, _EMPTY], stack[depth, _OPEN], ZERO, _NO_TILE, _NO_TILE
    unsettled = bit(circle) if size_of(plan.near[circle] & empty) < 2 else ZERO
    while rest:
        filled, rest = lowest(rest), rest & (rest - ONE)
        gaps, tile = plan.near[filled] & empty, s.tile_at[filled]
        if not gaps:
            stack[depth, _OPEN] ^= bit(filled)
        elif not gaps & bit(circle):
            apart |= bit(tile)
        elif size_of(gaps) == 1 and closing == _NO_TILE:
            closing = tile
        elif size_of(gaps) == 2 and narrowing == _NO_TILE:
            narrowing = tile
        elif size_of(gaps) <= 2:
            unsettled |= bit(filled)
    for i in range(2):
        stack[depth, _TILES + i] = _lowest(apart | bit(_NO_TILE))
        apart &= apart - ONE
    stack[depth, _TILES + 2], stack[depth, _TILES + 3] = closing, narrowing
    stack[depth, _APART], stack[depth, _UNSETTLED] = apart, unsettled

    for i in range(0, width, LANES):
        last, one, two = zeros(), zeros(), zeros()
        rest = stack[depth, _UNPLACED] if min(closing, narrowing) != _NO_TILE else ZERO
        while rest:
            tile, rest = _lowest(rest), rest & (rest - ONE)
            steps = load(rows, s.pair_at[uint64(narrowing), tile] + i)
            last, one, two = last | load(rows, s.pair_at[uint64(closing), tile] + i), one | steps, two | (one & steps)
        store(rows, row + width + i, last)
        store(rows, row + 2 * width + i, two)


@inlined
def _put(s: Scratch, depth: int, row: int, width: int, tile: int) -> int:
    """Write the next depth's spellings, with this tile on the circle. Returns how many words have a live one."""
    rows, stack, total = s.rows, s.stack, zeros()
    far_a, far_b = s.pair_at[stack[depth, _TILES], uint64(tile)], s.pair_at[stack[depth, _TILES + 1], uint64(tile)]
    near_a, near_b = (
        s.pair_at[stack[depth, _TILES + 2], uint64(tile)],
        s.pair_at[stack[depth, _TILES + 3], uint64(tile)],
    )
    for i in range(0, width, LANES):
        dead = load(rows, far_a + i) | load(rows, far_b + i)
        dead = dead | (load(rows, row + width + i) & ~load(rows, near_a + i))
        dead = dead | (load(rows, row + 2 * width + i) & ~load(rows, near_b + i))
        spellings = load(rows, row + i) & ~dead
        store(rows, row + 3 * width + i, spellings)
        total = total + words_alive(spellings, load(rows, TOPS * width + i))
    return sum_of_lanes(total)


@inlined
def _settle(plan: Plan, s: Scratch, depth: int, row: int, tile: int, empty: np.uint64, unplaced: np.uint64) -> bool:
    """Clear the spellings that `_put` had no room for. Returns whether enough words are still alive."""
    rows, width, unsettled, apart = s.rows, s.tally[WIDTH], s.stack[depth, _UNSETTLED], s.stack[depth, _APART]
    if not (unsettled or apart):
        return True
    while unsettled:
        circle, unsettled = _lowest(unsettled), unsettled & (unsettled - ONE)
        for i in range(0, width, LANES):
            one, two, rest = zeros(), zeros(), unplaced
            while rest:
                steps, rest = load(rows, s.pair_at[s.tile_at[circle], _lowest(rest)] + i), rest & (rest - ONE)
                one, two = one | steps, two | (one & steps)
            store(rows, row + i, load(rows, row + i) & ~(two if plan.near[circle] & empty else one))
    return part_tiles(s, row, row, tile, apart) >= s.tally[AT_LEAST]


@inner
def _passes_scorer(plan: Plan, s: Scratch, empty: np.uint64, unplaced: np.uint64) -> bool:
    """Whether to go on from here, if each empty circle held every letter that it may. A full board is recorded."""
    for circle in range(len(s.options)):
        s.options[circle], rest = (
            ZERO,
            s.allowed[circle] & unplaced if empty & bit(circle) else bit(s.tile_at[circle]),
        )
        while rest:
            s.options[circle] |= bit(s.rack[_lowest(rest)])
            rest &= rest - ONE
    score, work = _score(plan.trie, plan.moves, s.options, s.queue, s.spare)
    s.tally[WORK] += work // 4
    if empty or score < s.tally[AT_LEAST]:
        return score >= s.tally[AT_LEAST]
    if s.rising:
        s.tally[FOUND], s.tally[AT_LEAST] = 0, score + 1
    if s.tally[FOUND] < len(s.found):
        for circle in range(len(s.options)):
            s.found[s.tally[FOUND], circle] = s.rack[s.tile_at[circle]]
        s.found[s.tally[FOUND], -1] = score
        s.tally[FOUND] += 1
    return False
