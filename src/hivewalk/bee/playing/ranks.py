"""The ten ranks, and what it takes to reach Genius."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from hivewalk.arguments import whole_number
from hivewalk.bee.rules import MAX_TOTAL

PERCENTS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}


def ranks(maximum: int) -> pd.Series:
    """The points needed for each rank.

    This is the game's own arithmetic, in double precision: 70% of 85 comes to just under 59.5, and so gives 59.
    Neither Python's `round` nor exact fractions match the published thresholds.
    """
    maximum = whole_number("the maximum score", maximum, 0, MAX_TOTAL)
    needed = {rank: math.floor(maximum * (percent / 100) + 0.5) for rank, percent in PERCENTS.items()}
    return pd.Series(needed, name="points").rename_axis("rank")


@dataclass(frozen=True)
class Genius:
    """The `points` for Genius; the `fewest` and the `most` words that a player can have on first reaching it;
    and whether it can be reached `without_four_letter_words`."""

    points: int
    fewest: int
    most: int
    without_four_letter_words: bool


def genius(answers: pd.DataFrame) -> Genius:
    """From a bee's answers. The fewest words are the dearest ones, and the most are the cheapest."""
    needed = int(ranks(answers.points.sum())["Genius"])
    rising = np.sort(answers.points.to_numpy())
    fewest, most = (int((np.cumsum([0, *order]) < needed).sum()) for order in (rising[::-1], rising))
    return Genius(needed, fewest, most, bool(answers.points[answers.word.str.len() != 4].sum() >= needed))
