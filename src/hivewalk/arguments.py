"""Arguments as people type them: each becomes a plain value, or an error that names it and what it takes."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from hivewalk.errors import BadValueError


def kind_of(value: object) -> str:
    """A wrong argument in a few words, since a word list or a table is too long to quote."""
    if type(value).__name__ == "Rules":
        return "a bee's rules" if ".bee" in type(value).__module__ else "a lattice's rules"
    if value is None or isinstance(value, str | Real):
        return f"{value!r:.40}"
    is_short = isinstance(value, list | tuple | range | set | dict | bytes) and len(repr(value)) <= 60
    return repr(value) if is_short else f"a value of type {type(value).__name__}"


def is_number(value: Any) -> bool:
    """NaN is not one."""
    return isinstance(value, Real) and value == value


def is_whole(value: Any) -> bool:
    return is_number(value) and abs(value) != math.inf and value == int(value)


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    if not is_whole(value) or value < least or (most is not None and value > most):
        allowed = f" from {least:,} to the limit of {most:,}" if most is not None else f", {least} or more"
        raise BadValueError(f"{name} must be a whole number{allowed}, not {kind_of(value)}.")
    return int(value)


def check_switch(name: str, value: object) -> None:
    if value not in (True, False):
        raise BadValueError(f"{name} must be True or False, not {kind_of(value)}.")


def bounds(name: str, value: Any, lowest: float = -math.inf) -> tuple[float, float]:
    """The least and the most, from a pair, a range, one number or None. No bee has under `lowest`."""
    if isinstance(value, range) and value and (value.step == 1 or len(value) <= 2):
        ends = [value[0], value[-1]]
    elif isinstance(value, Sequence | pd.Series | np.ndarray) and not isinstance(value, str | bytes | range):
        ends = list(value) if np.iterable(value) else [value.item()]
    else:
        ends = [value]
    is_valid = all(end is None or (is_number(end) and not isinstance(end, bool)) for end in ends)
    if not is_valid or len(ends) not in (1, 2) or (len(ends) == 1 and not (ends[0] is None or is_whole(ends[0]))):
        raise BadValueError(
            f"{name} must be a whole number or (least, most), with None for no limit, not {kind_of(value)}."
        )
    least = -math.inf if ends[0] is None else ends[0]
    most = math.inf if ends[-1] is None else ends[-1]
    if least > most:
        raise BadValueError(f"{name}={value} is backwards. Put the least first: {name}=({most}, {least}).")
    if most < lowest:
        raise BadValueError(f"{name}={value} cannot be met: every bee has at least {lowest}. None lifts the limit.")
    return least, most


def share(name: str, value: Any) -> float | None:
    if value is None or (is_number(value) and 0 <= value <= 1):
        return value
    percent = f" For {value}%, write {value / 100:g}." if is_number(value) and 1 < value <= 100 else ""
    raise BadValueError(f"{name} must be a share from 0 to 1, or None, not {kind_of(value)}.{percent}")
