"""Drawing a board."""

import math
from collections.abc import Hashable, Mapping, Sequence
from functools import partial

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PatchCollection, PolyCollection
from matplotlib.patches import Circle
from matplotlib.typing import ColorType

from hivewalk.charts.lattice.curves import Numbers
from hivewalk.charts.lattice.layout import Layout
from hivewalk.charts.marks import ScaledText
from hivewalk.lattice import letters_of
from hivewalk.publish import palette
from hivewalk.words import upper


def letters_on(board: nx.Graph) -> list[str]:
    """Each circle's letter, in node order; "" for one that has none."""
    part = board.subgraph(node for node in board if board.nodes[node].get("letter") is not None)
    letters = dict(zip(part, letters_of(part), strict=True))
    return [letters.get(node, "") for node in board]


def unit_length(ax: Axes, plan: Layout) -> float:
    """In points, when the board fills these axes."""
    return float(min(ax.bbox.size / np.ptp(plan.corners(), axis=0)) * 72 / ax.figure.dpi)


def draw_board(
    ax: Axes,
    board: nx.Graph,
    plan: Layout,
    fills: Mapping[Hashable, ColorType] | None = None,
    widths: Sequence[float] | None = None,
    lines: ColorType | None = None,
    under: Mapping[Hashable, str] | None = None,
) -> None:
    """Fill the axes with a board's lines, circles and letters. `under` is what to write beneath each letter."""
    points, (left, bottom), (right, top) = unit_length(ax, plan), *plan.corners()
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    ax.set_axis_off()
    inks, places, radius = palette(ax), plan.places, plan.radius
    lines = lines or inks.muted
    thin = min(points / 220, 1.3, radius * points / 6)
    edges = list(dict.fromkeys(board.edges()))
    paths = [plan.line(a, b) for a, b in edges]
    ax.add_collection(LineCollection(paths, linewidths=widths or thin, colors=lines, zorder=1), autolim=False)
    if board.is_directed():
        heads = [_arrowhead(plan, a, b) for a, b in edges if a != b]
        ax.add_collection(PolyCollection(heads, facecolors=lines, linewidths=0, zorder=2), autolim=False)
    colours = [(fills or {}).get(node, inks.paper) for node in board]
    discs = [Circle(tuple(places[node]), radius) for node in board]
    circles = PatchCollection(discs, facecolors=colours, edgecolors=lines, linewidths=thin, zorder=3)
    ax.add_collection(circles, autolim=False)
    text_on = {fill: inks.text_on(fill) for fill in set(colours)}
    for node, letter, fill in zip(board, letters_on(board), colours, strict=True):
        write = partial(ScaledText, ha="center", va="center_baseline", color=text_on[fill], zorder=5)
        (x, y), size = places[node], radius
        if under:
            ax.add_artist(write(x, y - 0.58 * radius, under[node], 0.5 * radius))
            y, size = y + 0.22 * radius, 0.7 * radius
        if letter:
            height = np.clip(8 / points, 1.25 * size, 1.75 * size)  # a small circle is filled, to keep to 8 points
            ax.add_artist(write(x, y, upper(letter), height, weight="bold"))


def _arrowhead(plan: Layout, a: Hashable, b: Hashable) -> Numbers:
    """The corners of the triangle with which a one-way line meets circle b."""
    backwards = plan.line(a, b)[::-1]
    away = np.hypot(*(backwards - backwards[0]).T)
    tip, base = np.array([np.interp(plan.radius * np.array([1, 1.6]), away, axis) for axis in backwards.T]).T
    side = np.array([tip[1] - base[1], base[0] - tip[0]]) * 0.22 * plan.radius / math.dist(tip, base)
    return np.array([tip, base + side, base - side])
