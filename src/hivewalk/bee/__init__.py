"""Spelling Bee: the rules, one bee, every bee, hints for players, and choosing puzzles to publish."""

from hivewalk.bee.analysis.comparisons import gap, rank_correlation, score_counts, summary, top_ranks
from hivewalk.bee.analysis.statistics import (
    best,
    center_spread,
    labelled,
    letter_values,
    pair_values,
    standing,
)
from hivewalk.bee.playing.hints import Hints, Progress, hints, progress
from hivewalk.bee.playing.ranks import Genius, genius, ranks
from hivewalk.bee.rules import BY_LENGTH, MAGAZINE, RIDDLER, TIMES, Rules
from hivewalk.bee.setting.choosing import choose
from hivewalk.bee.setting.print_levels import print_ratings
from hivewalk.bee.setting.seasons import season
from hivewalk.bee.solving import Bee, solve
from hivewalk.bee.surveying import survey

# isort: split
# For hivewalk's other packages. These are not in `__all__`, and may change.
from hivewalk.bee.rules import check_rules as check_rules
from hivewalk.bee.setting.print_levels import is_print_game as is_print_game
from hivewalk.bee.solving import as_bee as as_bee, playable as playable

__all__ = [
    "BY_LENGTH",
    "MAGAZINE",
    "RIDDLER",
    "TIMES",
    "Bee",
    "Genius",
    "Hints",
    "Progress",
    "Rules",
    "best",
    "center_spread",
    "choose",
    "gap",
    "genius",
    "hints",
    "labelled",
    "letter_values",
    "pair_values",
    "print_ratings",
    "progress",
    "rank_correlation",
    "ranks",
    "score_counts",
    "season",
    "solve",
    "standing",
    "summary",
    "survey",
    "top_ranks",
]
