"""The chart of the search for a best lettering."""

import math
from collections.abc import Mapping
from typing import cast

import matplotlib.pyplot as plt
import networkx as nx
from matplotlib.figure import Figure

from hivewalk.charts.lattice.drawing import draw_board
from hivewalk.charts.lattice.layout import layout
from hivewalk.credits import derived
from hivewalk.lattice import Lettering, Proof, lettered, shortz
from hivewalk.prose import count
from hivewalk.publish import described, in_style, new_figure, nothing, scaled, short, wrap
from hivewalk.tables import typed_table

_MOST_TIES = 4


@in_style()
def best_letterings(board: nx.Graph, found: Mapping[str, Lettering | Proof]) -> Figure:
    """The results of `lattice.best_lettering` on one board, a panel for each, named and marked with how sure it is.

    A finished Proof may stand for a result. If it is the only one, the letterings that tie in it are drawn too.
    """
    results = {name: one.winner if isinstance(one, Proof) else one for name, one in found.items()}
    rows = []
    for name, one in results.items():
        has_ties = len(found) == 1 and isinstance(found[name], Proof)
        drawn = one.alternatives.letters[:_MOST_TIES] if has_ties else [one.letters]
        rows += [(name, letters, one.score, one.proven, one.status) for letters in drawn]
    data = typed_table(rows, name="str", letters="str", score="int64", proven="bool", status="str")
    data = derived(data, *(one.runs for one in results.values()))
    if not data.score.any():
        return cast(Figure, nothing("No lettering spells any word", data, None).figure)

    plan, columns = layout(board), math.ceil(math.sqrt(len(data)))
    down, width = math.ceil(len(data) / columns), plt.rcParams["figure.figsize"][0]
    figure = new_figure(width, width * min(down / columns, 0.56 * down))
    for number, row in enumerate(data.itertuples(), 1):
        ax = figure.add_subplot(down, columns, number)
        draw_board(ax, lettered(board, row.letters), plan)
        caption = wrap(f"{short(row.name, 1)}: {row.score:,}, {row.status}", 0.85 * width / columns, scaled(9.5))
        spaced = "\n".join(["", *caption])  # from what is above it
        ax.annotate(spaced, (0.5, 1), xycoords="axes fraction", ha="center", va="bottom", size=scaled(9.5))

    is_shortzs = nx.utils.edges_equal(board.edges, shortz().edges) and not board.is_directed()
    where = "Shortz's lines" if is_shortzs else count(len(board), "circle")
    low, high = data.score.min(), data.score.max()
    status = "best possible" if data.proven.all() else "best known"
    title = f"On {where}, the {status} lettering spells {count(high, 'word')}"
    if low < high:
        title = f"On {where}, each list's {status} score is between {low:,} and {high:,} words"
    subtitle = "Best known: no better lettering was found"
    if data.proven.any():
        subtitle = "Proven by exhaustive search" + ("" if data.proven.all() else " where marked")
    if any(one.interrupted and not one.proven for one in results.values()):
        title = f"A search on {where} was stopped early"
        subtitle = "A lettering marked so is only the best so far, and a full search may do far better"
    return described(figure, title, subtitle, data=data)
