"""Spelling Bee: the rules, one bee, every bee, and what the bees of a survey have in common."""

from hivewalk.bee.compare import conclusions, gap, rank_correlation, score_counts, summary, top_ranks
from hivewalk.bee.every import survey
from hivewalk.bee.one import Bee, solve
from hivewalk.bee.rules import BY_LENGTH, MAGAZINE, RIDDLER, TIMES, Rules
from hivewalk.bee.stats import best, center_spread, group_values, labelled, letter_values, pair_values, standing

__all__ = [
    "BY_LENGTH",
    "MAGAZINE",
    "RIDDLER",
    "TIMES",
    "Bee",
    "Rules",
    "best",
    "center_spread",
    "conclusions",
    "gap",
    "group_values",
    "labelled",
    "letter_values",
    "pair_values",
    "rank_correlation",
    "score_counts",
    "solve",
    "standing",
    "summary",
    "survey",
    "top_ranks",
]
