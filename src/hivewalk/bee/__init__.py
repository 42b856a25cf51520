"""Spelling Bee: the rules, one bee, every bee, hints for players, and choosing puzzles to publish."""

from hivewalk.bee.compare import conclusions, gap, rank_correlation, score_counts, summary, top_ranks
from hivewalk.bee.every import survey
from hivewalk.bee.ladder import Genius, genius, ranks
from hivewalk.bee.one import Bee, solve
from hivewalk.bee.play import Hints, Progress, hints, progress
from hivewalk.bee.rules import BY_LENGTH, MAGAZINE, RIDDLER, TIMES, Rules
from hivewalk.bee.setting import choose
from hivewalk.bee.stats import best, center_spread, group_values, labelled, letter_values, pair_values, standing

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
    "conclusions",
    "gap",
    "genius",
    "group_values",
    "hints",
    "labelled",
    "letter_values",
    "pair_values",
    "progress",
    "rank_correlation",
    "ranks",
    "score_counts",
    "solve",
    "standing",
    "summary",
    "survey",
    "top_ranks",
]
