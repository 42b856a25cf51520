"""The way in to the compiled search."""

import zlib
from collections.abc import Callable
from pathlib import Path

from hivewalk.lattice.search.exact.racks import search_set
from hivewalk.lattice.search.exact.state import Plan, Scratch, must_stop
from hivewalk.lattice.search.kernels import Bits, compiled


def _compile(sources: int) -> Callable[[Plan, Scratch, Bits], bool]:
    """numba's cache notices a change to this file or to a closure's values, but not to the files that are called into.
    So the search closes over a checksum of those, and a stale search never makes a proof."""

    def search(plan: Plan, s: Scratch, sets: Bits) -> bool:
        """Write the letterings of these letter sets that are good enough, some of them twins. False if cut short."""
        _ = sources
        for letter_set in sets:
            search_set(plan, s, letter_set)
            if must_stop(s):
                return False
        return True

    return compiled(search)


_STAGES = "../kernels bit_blocks state spellings owners placing openings racks".split()
search = _compile(zlib.crc32(b"".join((Path(__file__).parent / f"{name}.py").read_bytes() for name in _STAGES)))
