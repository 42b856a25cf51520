"""Charts fit to publish.

Each function takes a table that hivewalk computed, draws on `ax` or on a new Axes, and returns it. Change it with
matplotlib, and give it to `export`, as you would a plot of your own. matplotlib's own settings are left alone.
"""

from hivewalk.charts.bee.across_dictionaries import rank_changes, rank_correlation, score_distributions, score_ranges
from hivewalk.charts.bee.all_bees import (
    center_spread,
    cumulative,
    letter_values,
    pair_values,
    score_histogram,
    words_against_points,
)
from hivewalk.charts.bee.one_bee import gap, honeycomb, points_by_length
from hivewalk.charts.exporting import export
from hivewalk.charts.lattice.answers import acceptance, answer_counts, commonness_dial
from hivewalk.charts.lattice.boards import board, board_usage, every_walk, walk
from hivewalk.charts.lattice.letterings import best_letterings, random_letterings, run_agreement
from hivewalk.charts.printing.pages import Sheet
from hivewalk.charts.printing.sheets import bee_sheet, lattice_sheet
from hivewalk.charts.times import (
    editor_letters,
    editor_pairs,
    learning_curve,
    precision_recall,
    published_scores,
    score_errors,
)
from hivewalk.charts.words import list_sizes, overlap, word_lengths
from hivewalk.publish import colour, export_table, palette, short, styled

# isort: split
# For hivewalk's other packages. These are not in `__all__`, and may change.
from hivewalk.charts.printing.pages import pdf_of as pdf_of

__all__ = [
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
    "palette",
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
    "short",
    "styled",
    "walk",
    "word_lengths",
    "words_against_points",
]
