"""What all compiled code shares: the ways to compile it, and sets that are held as the bits of one number."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numba import boolean, njit, uint64
from numba.extending import intrinsic
from numpy.typing import NDArray

Bits = NDArray[np.uint64]
Ints = NDArray[np.int64]
ZERO, ONE, ALL = np.uint64(0), np.uint64(1), ~np.uint64(0)
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))))


def compiled(function: Any) -> Any:
    """numba compiles it at its first call, and keeps the result on disk if there is a folder that it may write in.

    numba would miss a change to a file that the function calls into. So the name under which it is kept has a
    checksum of all the lattice's source, and a stale search never makes a proof.
    """
    function.__qualname__ += f"_{_SOURCES:08x}"
    options = {"nogil": True, "error_model": "numpy"}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:  # "no locator available": the install and the home folder are both read-only
        return njit(**options)(function)


# For functions that only compiled code calls. They allocate nothing, so numba need count no references to arrays.
inner = njit(no_cpython_wrapper=True, error_model="numpy", _nrt=False)
inlined = njit(no_cpython_wrapper=True, error_model="numpy", _nrt=False, forceinline=True)


@intrinsic
def usize_of(_: Any, bits: Any) -> Any:
    return uint64(uint64), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def ulowest(_: Any, bits: Any) -> Any:
    """The lowest member of a set that has one. It is unsigned, so as an index it needs no test for being negative."""
    return uint64(uint64), lambda context, builder, _, args: builder.cttz(args[0], context.get_constant(boolean, True))


@inlined
def bit(i: int) -> np.uint64:
    return ONE << uint64(i)


@inlined
def lowest(bits: np.uint64) -> int:
    return np.int64(ulowest(bits))  # type: ignore[return-value]


@inlined
def size_of(bits: np.uint64) -> int:
    return np.int64(usize_of(bits))  # type: ignore[return-value]


@inlined
def below(size: int) -> np.uint64:
    return ALL >> uint64(64 - size) if size else ZERO
