"""Filling the circles one by one, and backing up as soon as too few words are alive."""

import numpy as np
from numba import uint64

from hivewalk.lattice.proof.bit_blocks import LANES, load, store, sum_of_lanes, zeros
from hivewalk.lattice.proof.spellings import part_tiles, words_alive
from hivewalk.lattice.proof.state import MAX_TILES, PLACING, ROWS_A_STEP, TOPS, Plan, Scratch, must_stop
from hivewalk.lattice.search.bits import ONE, ZERO, below, bit, inlined, inner, lowest, size_of, ulowest
from hivewalk.lattice.search.kernels import scored

_NO_TILE = MAX_TILES  # it has no steps
_NEED_LAST, _NEED_BOTH = 1, 2  # after a step's live spellings: those that need the gaps of `closing`, of `narrowing`


@inner
def place_tiles(plan: Plan, s: Scratch) -> None:
    """Fill the circles from `s.allowed` in every way that keeps enough words alive."""
    steps, tally, circles, width = s.steps, s.tally, len(plan.near), s.tally.width
    is_loose, in_order = plan.one_way or circles > MAX_TILES or 4 * tally.always > tally.at_least, 0
    while s.order[in_order] >= 0:
        in_order += 1
    steps[0].empty, steps[0].unplaced, steps[0].open = below(circles), below(circles), ZERO
    steps[0].symmetries, steps[0].ordered = below(len(plan.images)), ZERO
    depth, is_new = 0, True
    while depth >= 0:
        row = (PLACING + ROWS_A_STEP * depth) * width
        if is_new:
            if must_stop(s):
                return
            circle = s.order[depth] if depth < in_order else _next_circle(plan, s, depth)
            _list_tiles(plan, s, depth, circle, depth < in_order)
            _note_neighbours(plan, s, depth, circle, row)

        circle, to_try, is_new = np.int64(steps[depth].circle), steps[depth].to_try, False
        empty, enough, tried = steps[depth].empty ^ bit(circle), tally.at_least - tally.always, 0
        while to_try and not is_new:
            tile = lowest(to_try)
            to_try &= ~s.alike[tile]
            tried += 1
            if _put(s, depth, row, width, tile) >= enough:
                s.tile_at[circle], unplaced = tile, steps[depth].unplaced ^ bit(tile)
                is_new = _settle(plan, s, depth, row + ROWS_A_STEP * width, tile, empty, unplaced)
                if is_new and (is_loose or not empty):
                    is_new = _passes_scorer(plan, s, empty, unplaced)
        tally.placements += tried
        tally.work += tried * (1 + (width >> 3))
        if is_new:
            steps[depth].to_try, steps[depth + 1].empty, steps[depth + 1].unplaced = to_try, empty, unplaced
            steps[depth + 1].open = steps[depth].open | bit(circle)
            steps[depth + 1].symmetries = steps[depth].symmetries & plan.fixing[circle]
            steps[depth + 1].ordered = steps[depth].ordered | steps[depth].orbit
            depth += 1
        else:
            depth -= 1


@inlined
def _next_circle(plan: Plan, s: Scratch, depth: int) -> int:
    """The last empty neighbour of the busiest tile that has just one; or else the most enclosed circle."""
    empty, rest, best, most = s.steps[depth].empty, s.steps[depth].open, 0, -1
    while rest:
        filled, rest = ulowest(rest), rest & (rest - ONE)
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
    steps, orbit = s.steps, ZERO
    to_try = s.allowed[circle] & steps[depth].unplaced
    if not (is_in_order and size_of(s.allowed[circle]) == 1):  # an anchor's circle already stands for all of its kind
        orbit, rest = plan.twins[circle], steps[depth].symmetries
        while rest:
            orbit, rest = orbit | bit(plan.images[ulowest(rest), circle]), rest & (rest - ONE)
    for earlier in range(depth if steps[depth].ordered & bit(circle) else 0):
        if steps[earlier].orbit & bit(circle):
            to_try &= ~below(lowest(s.alike[s.tile_at[steps[earlier].circle]]))
    steps[depth].circle, steps[depth].to_try, steps[depth].orbit = circle, to_try, orbit


@inlined
def _note_neighbours(plan: Plan, s: Scratch, depth: int, circle: int, row: int) -> None:
    """Sort the placed tiles that still have gaps by what filling this circle does to them, for `_put` and `_settle`.

    `_put` is the hot loop, and deals with four: two that are apart from the circle, one that has no other gap, and one
    that has one other. The next two rows get the spellings that need all the gaps of those last two.
    """
    steps, rows, width = s.steps, s.rows, s.tally.width
    empty, rest, apart, closing, narrowing = steps[depth].empty, steps[depth].open, ZERO, _NO_TILE, _NO_TILE
    unsettled = bit(circle) if size_of(plan.near[circle] & empty) < 2 else ZERO
    while rest:
        filled, rest = lowest(rest), rest & (rest - ONE)
        gaps, tile = plan.near[filled] & empty, s.tile_at[filled]
        if not gaps:
            steps[depth].open ^= bit(filled)
        elif not gaps & bit(circle):
            apart |= bit(tile)
        elif size_of(gaps) == 1 and closing == _NO_TILE:
            closing = tile
        elif size_of(gaps) == 2 and narrowing == _NO_TILE:
            narrowing = tile
        elif size_of(gaps) <= 2:
            unsettled |= bit(filled)
    steps[depth].first_apart, apart = ulowest(apart | bit(_NO_TILE)), apart & (apart - ONE)
    steps[depth].second_apart, apart = ulowest(apart | bit(_NO_TILE)), apart & (apart - ONE)
    steps[depth].closing, steps[depth].narrowing = closing, narrowing
    steps[depth].others_apart, steps[depth].unsettled = apart, unsettled

    for i in range(0, width, LANES):
        last, one, two = zeros(), zeros(), zeros()
        rest = steps[depth].unplaced if min(closing, narrowing) != _NO_TILE else ZERO
        while rest:
            tile, rest = ulowest(rest), rest & (rest - ONE)
            moves = load(rows, s.pair_at[uint64(narrowing), tile] + i)
            last, one, two = last | load(rows, s.pair_at[uint64(closing), tile] + i), one | moves, two | (one & moves)
        store(rows, row + _NEED_LAST * width + i, last)
        store(rows, row + _NEED_BOTH * width + i, two)


@inlined
def _put(s: Scratch, depth: int, row: int, width: int, tile: int) -> int:
    """Write the next depth's spellings, with this tile on the circle. Returns how many words have a live one."""
    rows, step, total = s.rows, s.steps[depth], zeros()
    far_a, far_b = s.pair_at[step.first_apart, uint64(tile)], s.pair_at[step.second_apart, uint64(tile)]
    to_closing, to_narrowing = s.pair_at[step.closing, uint64(tile)], s.pair_at[step.narrowing, uint64(tile)]
    for i in range(0, width, LANES):
        dead = load(rows, far_a + i) | load(rows, far_b + i)
        dead = dead | (load(rows, row + _NEED_LAST * width + i) & ~load(rows, to_closing + i))
        dead = dead | (load(rows, row + _NEED_BOTH * width + i) & ~load(rows, to_narrowing + i))
        spellings = load(rows, row + i) & ~dead
        store(rows, row + ROWS_A_STEP * width + i, spellings)
        total = total + words_alive(spellings, load(rows, TOPS * width + i))
    return sum_of_lanes(total)


@inlined
def _settle(plan: Plan, s: Scratch, depth: int, row: int, tile: int, empty: np.uint64, unplaced: np.uint64) -> bool:
    """Clear the spellings that `_put` had no room for. Returns whether enough words are still alive."""
    rows, width, unsettled, apart = s.rows, s.tally.width, s.steps[depth].unsettled, s.steps[depth].others_apart
    if not (unsettled or apart):
        return True
    while unsettled:
        circle, unsettled = ulowest(unsettled), unsettled & (unsettled - ONE)
        for i in range(0, width, LANES):
            one, two, rest = zeros(), zeros(), unplaced
            while rest:
                moves, rest = load(rows, s.pair_at[s.tile_at[circle], ulowest(rest)] + i), rest & (rest - ONE)
                one, two = one | moves, two | (one & moves)
            store(rows, row + i, load(rows, row + i) & ~(two if plan.near[circle] & empty else one))
    return part_tiles(s, row, row, tile, apart) >= s.tally.at_least


@inner
def _passes_scorer(plan: Plan, s: Scratch, empty: np.uint64, unplaced: np.uint64) -> bool:
    """Whether to go on from here, if each empty circle held every letter that it may. A full board is recorded."""
    for circle in range(len(s.options)):
        s.options[circle] = ZERO
        rest = s.allowed[circle] & unplaced if empty & bit(circle) else bit(s.tile_at[circle])
        while rest:
            s.options[circle] |= bit(s.rack[ulowest(rest)])
            rest &= rest - ONE
    score, work = scored(plan.trie, plan.moves, s.options, s.queue, s.spare)
    s.tally.work += work // 4
    if empty or score < s.tally.at_least:
        return score >= s.tally.at_least
    if s.rising:
        s.tally.found, s.tally.at_least = 0, score + 1
    if s.tally.found < len(s.found):
        for circle in range(len(s.options)):
            s.found[s.tally.found, circle] = s.rack[s.tile_at[circle]]
        s.found[s.tally.found, -1] = score
        s.tally.found += 1
    return False
