"""Phrases for headlines that must stay true of any table."""

import pandas as pd

from hivewalk.prose import count


def is_whole(bees: pd.DataFrame) -> bool:
    """Whether this is a survey with no row left out."""
    return len(bees) == bees.attrs.get("bees")


def these_bees(bees: pd.DataFrame) -> str:
    """As in "half of all bees", or "half of the 120 bees shown" for part of a survey."""
    return "all bees" if is_whole(bees) else f"the {count(len(bees), 'bee')} shown"


def percent(share: float, decimals: int = 0) -> str:
    """A share that is rounded to 0% only if it is none, and to 100% only if it is all."""
    least = 10.0 ** -(decimals + 2)
    if 0 < share <= least / 2:
        return f"under {least:.{decimals}%}"
    if 1 - least / 2 <= share < 1:
        return f"over {1 - least:.{decimals}%}"
    return f"{share:.{decimals}%}"
