"""The three levels of a bee in the print magazine."""

from dataclasses import replace

import pandas as pd

from hivewalk.arguments import whole_number
from hivewalk.bee.rules import MAGAZINE, MAX_TOTAL, Rules

# Each is (a, b) in a * points ** b, by least squares on logarithms. docs/data.md credits the ratings behind them.
GOOD = (1.5515, 0.4947)
STEP = (0.5570, 0.7735)


def print_ratings(points: int) -> pd.Series:
    """The points for Good, Excellent and Genius in a bee that has this many under `MAGAZINE` rules.

    The levels are evenly spaced, as the magazine's are, and never above `points`. Under 3 points they coincide.
    They are fitted to 114 published bees, which score 10 to 34 in the `unix` list; outside that, they are a guess.
    Leaving each bee out in turn, they miss by 0.74, 0.94 and 1.35 points on average.
    """
    return levels(whole_number("points", points, 0, MAX_TOTAL), GOOD, STEP)


def levels(points: int, good: tuple[float, float], step: tuple[float, float]) -> pd.Series:
    """The levels on these curves. Good and each step get at most a third of the points, which binds in a small bee."""
    first = min(round(good[0] * points ** good[1]), (points + 2) // 3)
    rise = min(round(step[0] * points ** step[1]), points // 3)
    needed = {"Good": first, "Excellent": first + rise, "Genius": first + 2 * rise}
    return pd.Series(needed, name="points").rename_axis("rank")


def is_print_game(rules: Rules) -> bool:
    """Whether a bee is played and scored as in the magazine, whatever letters are banned."""
    return replace(rules, banned="") == MAGAZINE
