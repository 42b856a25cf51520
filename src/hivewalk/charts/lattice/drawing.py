"""Drawing a board."""

import math
from collections.abc import Hashable, Mapping, Sequence

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PatchCollection, PolyCollection
from matplotlib.patches import Circle
from matplotlib.typing import ColorType

from hivewalk.charts.lattice.curves import Numbers
from hivewalk.charts.lattice.layout import Layout
from hivewalk.lattice import letters_of
from hivewalk.publish import palette
from hivewalk.words import upper

LARGE = 150  # points a unit, above which a panel has room for every letter and for the steps' numbers


def letters_on(board: nx.Graph) -> list[str]:
    """Each circle's letter, in node order; "" for one that has none."""
    part = board.subgraph(node for node in board if board.nodes[node].get("letter") is not None)
    letters = dict(zip(part, letters_of(part), strict=True))
    return [letters.get(node, "") for node in board]


def draw_board(
    ax: Axes,
    board: nx.Graph,
    panel: Layout,
    points: float,
    fills: Mapping[Hashable, ColorType] | None = None,
    widths: Sequence[float] | None = None,
    lines: ColorType | None = None,
    under: Mapping[Hashable, str] | None = None,
) -> None:
    """The lines, circles and letters of one panel. `points` is the length of a unit; `under` captions circles."""
    inks, places, radius = palette(ax), panel.places, panel.radius
    lines = lines or inks.muted
    thin = min(points / 220, 1.3, radius * points / 6)
    edges = list(dict.fromkeys(board.edges()))
    paths = [panel.line(a, b) for a, b in edges]
    ax.add_collection(LineCollection(paths, linewidths=widths or thin, colors=lines, zorder=1), autolim=False)
    if board.is_directed():
        heads = [_arrowhead(panel, a, b) for a, b in edges if a != b]
        ax.add_collection(PolyCollection(heads, facecolors=lines, linewidths=0, zorder=2), autolim=False)
    colours = [(fills or {}).get(node, inks.paper) for node in board]
    discs = [Circle(tuple(places[node]), radius) for node in board]
    circles = PatchCollection(discs, facecolors=colours, edgecolors=lines, linewidths=thin, zorder=3)
    ax.add_collection(circles, autolim=False)
    text_on = {fill: inks.text_on(fill) for fill in set(colours)}
    for node, letter, fill in zip(board, letters_on(board), colours, strict=True):
        centred = {"ha": "center", "va": "center_baseline", "color": text_on[fill], "in_layout": False}
        if letter and (points > LARGE or fills is None or node in fills):  # in a small panel, only the walk's letters
            x, y = places[node]
            size = radius * points
            if under:
                ax.text(x, y - 0.58 * radius, under[node], centred, size=0.5 * size, zorder=5)
                y, size = y + 0.22 * radius, 0.7 * size
            ax.text(x, y, upper(letter), centred, size=max(1.25 * size, min(8, 1.75 * size)), weight="bold", zorder=5)


def _arrowhead(panel: Layout, a: Hashable, b: Hashable) -> Numbers:
    """The corners of the triangle with which a one-way line meets circle b."""
    backwards = panel.line(a, b)[::-1]
    away = np.hypot(*(backwards - backwards[0]).T)
    tip, base = np.array([np.interp(panel.radius * np.array([1, 1.6]), away, axis) for axis in backwards.T]).T
    side = np.array([tip[1] - base[1], base[0] - tip[0]]) * 0.22 * panel.radius / math.dist(tip, base)
    return np.array([tip, base + side, base - side])
