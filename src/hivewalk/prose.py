"""Counts, lists and labels for sentences."""

import re
from collections.abc import Iterable

_WRITTEN = {"enable": "ENABLE", "unix": "Unix", "wordnet": "WordNet", "hunspell": "Hunspell", "scowl": "SCOWL"}


def label(name: str) -> str:
    """A dictionary as it is written in a sentence: "wordnet" is WordNet. Users' names stay as they are."""
    known = re.fullmatch(r"(enable|unix|wordnet|hunspell|scowl)(-\d\d|-inflected)?( calibrated)?", name)
    return name.replace(known[1], _WRITTEN[known[1]], 1) if known else name


def count(number: float, noun: str) -> str:
    """As in "1 word" and "3,898 points"."""
    return f"{number:,.0f} {noun}{'' if round(number) == 1 else 's'}"


def tied(values: Iterable[float], best: float) -> str:
    """What to add to a claim of first place, if others share it."""
    others = sum(value == best for value in values) - 1
    return f" (tied with {count(others, 'other')})" if others > 0 else ""


def series(items: list[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
