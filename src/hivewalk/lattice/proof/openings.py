"""How a rack's search starts: with its busiest tile, the anchor, and the set of tiles that are beside it."""

import numpy as np

from hivewalk.lattice.proof.bit_blocks import LANES, load, store
from hivewalk.lattice.proof.owners import must_lose, places_of
from hivewalk.lattice.proof.placing import place_tiles
from hivewalk.lattice.proof.spellings import part_tiles
from hivewalk.lattice.proof.state import CHOOSING, MAX_TILES, NO_HUB, PLACING, SPELLINGS, Plan, Scratch
from hivewalk.lattice.search.bits import ZERO, below, bit, inlined, inner, lowest, size_of, ulowest


@inner
def open_rack(plan: Plan, s: Scratch, free: int, single: np.uint64, hubs: np.uint64) -> None:
    """Try each opening of a rack. Either the busiest tile is on an ordinary circle, and is the anchor; or it is on
    the hub, and the anchor is the next busiest. The first `free` tiles are not pinned, the `single` letters have
    one tile each, and the bounds allow the letters `hubs` on the hub."""
    circles, tiles, empty, forced = len(plan.moves), below(free), ZERO, np.int64(0)
    for tile in range(circles):
        s.weight[tile] = s.uses[s.rack[tile]] * (3 if single & bit(s.rack[tile]) else 1)
    for circle in range(circles):
        if plan.pinned[circle] < 0:
            empty |= bit(circle)
            s.allowed[circle] = tiles
        else:
            s.allowed[circle], s.order[forced] = bit(circles - 1 - forced), circle
            s.alike[circles - 1 - forced] = s.allowed[circle]
            forced += 1
    if circles > MAX_TILES:
        s.order[forced] = -1
        place_tiles(plan, s)
        return

    busiest = _busiest(s, tiles)
    tiles ^= bit(busiest)
    _open_with(plan, s, busiest, tiles, empty, forced, single, hubs)
    if plan.hub >= 0 and hubs & bit(s.rack[busiest]):
        s.allowed[plan.hub], s.order[forced] = bit(busiest), plan.hub
        second = _busiest(s, tiles)
        _open_with(plan, s, second, tiles ^ bit(second), empty ^ bit(plan.hub), forced + 1, single, hubs)


@inlined
def _busiest(s: Scratch, tiles: np.uint64) -> int:
    busiest = lowest(tiles)
    for tile in range(len(s.weight)):
        if tiles & bit(tile) and s.weight[tile] > s.weight[busiest]:
            busiest = tile
    return busiest


@inner
def _open_with(
    plan: Plan,
    s: Scratch,
    anchor: int,
    tiles: np.uint64,
    empty: np.uint64,
    forced: int,
    single: np.uint64,
    hubs: np.uint64,
) -> None:
    """Try the anchor on each kind of ordinary circle, beside each viable set of the other `tiles`, with each hub.

    The first `forced` circles of `s.order` have their tiles already, and the `empty` ones do not.
    """
    circles = len(plan.moves)
    for kind in range(len(plan.starts)):
        start, end = plan.starts[kind, 0], forced
        for i in range(circles):
            if plan.starts[kind, i] >= 0 and empty & bit(plan.starts[kind, i]):
                s.order[end], end = plan.starts[kind, i], end + 1
        s.order[end], beside = -1, plan.near[start] & empty
        for i in range(choose_neighbours(s, anchor, tiles, size_of(beside), np.int64(-1))):
            neighbours = s.neighbour_sets[i]
            for circle in range(circles):
                if empty & bit(circle):
                    s.allowed[circle] = neighbours if beside & bit(circle) else tiles ^ neighbours
            s.allowed[start] = bit(anchor)
            if plan.hub < 0:
                _try_opening(plan, s, anchor, tiles ^ neighbours, np.int64(NO_HUB), single)
            rest = s.allowed[plan.hub] if plan.hub >= 0 else ZERO
            while rest:
                on_hub = lowest(rest)
                hub, rest = s.rack[on_hub], rest & ~s.alike[on_hub]
                if hubs & bit(hub):
                    s.allowed[plan.hub] = bit(on_hub)
                    _try_opening(plan, s, anchor, tiles ^ neighbours, s.place[hub], single & ~bit(hub))


@inner
def _try_opening(plan: Plan, s: Scratch, anchor: int, apart: np.uint64, hub: int, single: np.uint64) -> None:
    """Place the tiles, unless the owners' bound says not to. With few words to spare, placing fails sooner than it."""
    row = PLACING * s.tally.width
    alive, enough = part_tiles(s, SPELLINGS * s.tally.width, row, anchor, apart), s.tally.at_least
    owners = places_of(s, single & ~bit(s.rack[anchor]))
    if alive < 1.25 * enough or alive - must_lose(plan, s, hub, owners, row) >= enough:
        place_tiles(plan, s)


@inner
def choose_neighbours(s: Scratch, anchor: int, tiles: np.uint64, size: int, most: int) -> int:
    """Write the sets of `size` tiles that leave enough words alive as the anchor's only neighbours among `tiles`.

    Returns how many, stopping at `most`. Each tile in turn is taken, and then on the way back left out.
    """
    choices, width, enough, written, depth = s.choices, s.tally.width, s.tally.at_least, 0, 0
    choices[0].taken, choices[0].undecided = ZERO, tiles
    is_viable = part_tiles(s, SPELLINGS * width, CHOOSING * width, anchor, ZERO) >= enough
    while True:
        row, taken, undecided = (CHOOSING + depth) * width, choices[depth].taken, choices[depth].undecided
        if is_viable and depth < size <= depth + size_of(undecided):
            tile = undecided & -undecided
            choices[depth + 1].taken, choices[depth + 1].undecided = taken | tile, undecided ^ tile
            for i in range(row, row + width, LANES):
                store(s.rows, i + width, load(s.rows, i))
            depth += 1
            continue
        if is_viable and depth == size and part_tiles(s, row, row, anchor, undecided) >= enough:
            s.neighbour_sets[written] = taken
            written += 1
        if depth == 0 or written == most:
            return written
        depth -= 1
        left_out = s.alike[ulowest(choices[depth].undecided)] & choices[depth].undecided  # later copies go with it
        choices[depth].undecided ^= left_out
        is_viable = part_tiles(s, row - width, row - width, anchor, left_out) >= enough
        s.tally.work += 1 + (width >> 3)
