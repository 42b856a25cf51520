"""Charts fit to publish.

Each function takes a table that hivewalk computed, and returns a `Chart`, which shows itself in a notebook
and which `export` saves. Given an `ax`, it draws there instead. matplotlib's own settings are left alone.
"""

from hivewalk.charts.answers import acceptance, answer_counts, commonness_dial
from hivewalk.charts.chart import Chart
from hivewalk.charts.editor import (
    editor_letters,
    editor_pairs,
    learning_curve,
    precision_recall,
    published_scores,
    score_errors,
)
from hivewalk.charts.files import export, export_table
from hivewalk.charts.hive import gap, honeycomb, points_by_length
from hivewalk.charts.letterings import best_letterings, random_letterings, run_agreement
from hivewalk.charts.lists import list_sizes, overlap, word_lengths
from hivewalk.charts.paper import Sheet
from hivewalk.charts.sheets import bee_sheet, lattice_sheet
from hivewalk.charts.style import colour
from hivewalk.charts.survey import (
    center_spread,
    cumulative,
    letter_values,
    pair_values,
    score_histogram,
    words_against_points,
)
from hivewalk.charts.surveys import rank_changes, rank_correlation, score_distributions, score_ranges
from hivewalk.charts.walks import board, board_usage, every_walk, walk

__all__ = [
    "Chart",
    "Sheet",
    "acceptance",
    "answer_counts",
    "bee_sheet",
    "best_letterings",
    "board",
    "board_usage",
    "center_spread",
    "colour",
    "commonness_dial",
    "cumulative",
    "editor_letters",
    "editor_pairs",
    "every_walk",
    "export",
    "export_table",
    "gap",
    "honeycomb",
    "lattice_sheet",
    "learning_curve",
    "letter_values",
    "list_sizes",
    "overlap",
    "pair_values",
    "points_by_length",
    "precision_recall",
    "published_scores",
    "random_letterings",
    "rank_changes",
    "rank_correlation",
    "run_agreement",
    "score_distributions",
    "score_errors",
    "score_histogram",
    "score_ranges",
    "walk",
    "word_lengths",
    "words_against_points",
]
