"""Charts fit to publish.

Each function takes a table that hivewalk computed, draws on `ax` or on a new Axes, and returns it. Change it with
matplotlib, and give it to `export`, as you would a plot of your own. matplotlib's own settings are left alone.
"""

from hivewalk.charts.across_surveys import score_distributions, score_ranges
from hivewalk.charts.all_bees import pair_values, score_histogram
from hivewalk.charts.exporting import export
from hivewalk.charts.lattice import acceptance, best_letterings, board, board_usage, walk
from hivewalk.charts.one_bee import gap, honeycomb
from hivewalk.charts.printing.pages import Sheet
from hivewalk.charts.printing.sheets import bee_sheet, lattice_sheet
from hivewalk.charts.timeline import word_timeline
from hivewalk.charts.times import precision_recall, published_scores
from hivewalk.publish import colour, export_table, palette, short, styled

# isort: split
# For hivewalk's other packages. These are not in `__all__`, and may change.
from hivewalk.charts.printing.pages import pdf_of as pdf_of

__all__ = [
    "Sheet",
    "acceptance",
    "bee_sheet",
    "best_letterings",
    "board",
    "board_usage",
    "colour",
    "export",
    "export_table",
    "gap",
    "honeycomb",
    "lattice_sheet",
    "pair_values",
    "palette",
    "precision_recall",
    "published_scores",
    "score_distributions",
    "score_histogram",
    "score_ranges",
    "short",
    "styled",
    "walk",
    "word_timeline",
]
