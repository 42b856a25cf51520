"""Drawing a board, and a walk on it."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Circle, FancyArrowPatch
from matplotlib.typing import ColorType

from hivewalk.charts.core.style import INK, MUTED
from hivewalk.charts.lattice.layout import Places
from hivewalk.lattice import letters_of
from hivewalk.words import upper


def draw_board(
    ax: Axes,
    board: nx.Graph,
    places: Places,
    radius: float,
    points: float,
    fills: Mapping[Hashable, ColorType] | None = None,
    widths: Sequence[float] | None = None,
    lines: ColorType = MUTED,
    under: Mapping[Hashable, str] | None = None,
) -> None:
    """The lines, circles and letters of one panel. `points` is the length of a unit; `under` captions circles."""
    thin, area = min(points / 220, 1.3), (2.15 * radius * points) ** 2
    limits = ax.get_xlim(), ax.get_ylim()
    edges = [(a, b) for a, b in dict.fromkeys(board.edges())]
    simple = (nx.DiGraph if board.is_directed() else nx.Graph)(edges)
    nx.draw_networkx_edges(simple, places, edges, widths or thin, lines, ax=ax, node_size=area)
    colours = [(fills or {}).get(node, "white") for node in board]
    discs = [Circle(tuple(places[node]), radius) for node in board]
    ax.add_collection(PatchCollection(discs, facecolors=colours, edgecolors=lines, linewidths=thin, zorder=3))
    centred = {"ha": "center", "va": "center_baseline"}
    for node, letter in zip(board, letters_of(board), strict=True):
        if points > 150 or fills is None or node in fills:  # in a small panel, only the letters of the walk
            (x, y), size = places[node], radius * points
            if under:
                ax.text(x, y - 0.58 * radius, under[node], centred, size=0.5 * size, zorder=5)
                y, size = y + 0.22 * radius, 0.7 * size
            ax.text(x, y, upper(letter), centred, size=1.25 * size, weight="bold", zorder=5)
    ax.set(xlim=limits[0], ylim=limits[1])


def draw_walk(ax: Axes, walk: Sequence[Hashable], places: Places, radius: float, points: float, ink: str) -> None:
    """Arrows along a walk. Where a line is used again, its arrows bow apart into lanes.

    Staying on a circle is a loop. Steps are numbered where there is room, and the first circle is ringed.
    """
    large, seen = points > 150, Counter[tuple[Hashable, Hashable]]()
    centre = np.mean(list(places.values()), axis=0)
    steps = list(pairwise(walk))
    for number, (a, b) in enumerate(steps, 1):
        seen[a, b] += 1
        start, end, shrink = places[a], places[b], radius * points
        if a == b:
            away = start - centre if math.dist(start, centre) > radius else np.array([0.26, 0.97])
            away = away / math.hypot(*away)
            side = np.array([-away[1], away[0]])
            start, end = (start + radius * (0.8 * away + 0.6 * s * side) for s in (1, -1))
            bow, shrink = 1.1 + 0.7 * seen[a, b], 0
        else:
            uses = [step for step in steps if {*step} == {a, b}]
            lane = seen[a, b] + seen[b, a] - (len(uses) + 1) / 2
            bow = (
                (1 if (a, b) == uses[0] else -1) * lane * max(1.7 * radius, large * 32 / points) / math.dist(start, end)
            )
        arrow = FancyArrowPatch(
            tuple(start), tuple(end), connectionstyle=f"arc3,rad={-bow}", arrowstyle="-|>", color=ink
        )
        arrow.set(
            linewidth=min(points / 70, 2.2),
            mutation_scale=min(points / 11, 13),
            zorder=4,
            clip_on=False,
            in_layout=False,
        )
        arrow.shrinkA, arrow.shrinkB = shrink, shrink * 0.9
        ax.add_patch(arrow)
        if large:
            left = np.array([start[1] - end[1], end[0] - start[0]])
            x, y = (start + end) / 2 + left * bow / 2
            ax.text(
                x,
                y,
                str(number),
                ha="center",
                va="center",
                size=8.5,
                weight="bold",
                zorder=6,
                bbox={"boxstyle": "circle,pad=0.12", "facecolor": "white", "edgecolor": ink},
            )
    if walk:
        ax.add_patch(
            Circle(tuple(places[walk[0]]), radius, fill=False, color=INK, linewidth=min(points / 80, 2), zorder=4)
        )
