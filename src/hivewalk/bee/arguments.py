"""Arguments as people type them: each becomes a plain value, or an error that names it and what it takes."""

import math
import re
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from hivewalk.errors import BadValueError
from hivewalk.words import is_letter, lower_letters


def is_number(value: Any) -> bool:
    """NaN is not one."""
    return isinstance(value, Real) and value == value


def is_whole(value: Any) -> bool:
    return is_number(value) and abs(value) != math.inf and value == int(value)


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    if not is_whole(value) or value < least or (most is not None and value > most):
        allowed = f" from {least:,} to the limit of {most:,}" if most is not None else f", {least} or more"
        raise BadValueError(f"{name} must be a whole number{allowed}, not {_shown(value)}.")
    return int(value)


def letter_set(name: str, value: Any) -> str:
    """Distinct letters, sorted, from "er", "E, R", ["e", "r"] or None."""
    items = list(value) if isinstance(value, Iterable) else [value or ""]
    if all(isinstance(item, str) for item in items):
        groups = re.split(r"[\s,;/]+", lower_letters("".join(items)).strip())
        is_phrase = not {"and", "or"}.isdisjoint(groups[1:-1])
        if all(map(is_letter, letters := "".join(groups))) and not is_phrase:
            return "".join(sorted(set(letters)))
    raise BadValueError(f'{name} must be letters only, as in "er" or "e, r", not {_shown(value)}.')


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
            f"{name} must be a whole number or (least, most), with None for no limit, not {_shown(value)}."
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
    raise BadValueError(f"{name} must be a share from 0 to 1, or None, not {_shown(value)}.{percent}")


def _shown(value: object) -> str:
    text = " ".join(repr(value).split())
    return text if len(text) <= 60 else f"this {type(value).__name__}"
