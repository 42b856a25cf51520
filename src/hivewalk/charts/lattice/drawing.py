"""Drawing a board, and a walk on it."""

import math
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Circle, FancyArrowPatch
from matplotlib.typing import ColorType

from hivewalk.charts.core.palette import palette
from hivewalk.charts.lattice.layout import Places, Point
from hivewalk.lattice import letters_of
from hivewalk.words import upper

_LARGE = 150  # points a unit, above which a panel has room for every letter and for the steps' numbers


def draw_board(
    ax: Axes,
    board: nx.Graph,
    places: Places,
    radius: float,
    points: float,
    fills: Mapping[Hashable, ColorType] | None = None,
    widths: Sequence[float] | None = None,
    lines: ColorType | None = None,
    under: Mapping[Hashable, str] | None = None,
) -> None:
    """The lines, circles and letters of one panel. `points` is the length of a unit; `under` captions circles."""
    inks = palette(ax)
    lines = lines or inks.muted
    thin = min(points / 220, 1.3)
    area = (2.15 * radius * points) ** 2
    limits = ax.get_xlim(), ax.get_ylim()
    edges = list(dict.fromkeys(board.edges()))
    simple = nx.DiGraph(edges) if board.is_directed() else nx.Graph(edges)
    nx.draw_networkx_edges(
        simple, places, edgelist=edges, width=widths or thin, edge_color=lines, ax=ax, node_size=area
    )
    colours = [(fills or {}).get(node, inks.paper) for node in board]
    discs = [Circle(tuple(places[node]), radius) for node in board]
    ax.add_collection(PatchCollection(discs, facecolors=colours, edgecolors=lines, linewidths=thin, zorder=3))
    text_on = {fill: inks.text_on(fill) for fill in set(colours)}
    for node, letter, fill in zip(board, letters_of(board), colours, strict=True):
        centred = {"ha": "center", "va": "center_baseline", "color": text_on[fill]}
        if points > _LARGE or fills is None or node in fills:  # in a small panel, only the letters of the walk
            x, y = places[node]
            size = radius * points
            if under:
                ax.text(x, y - 0.58 * radius, under[node], centred, size=0.5 * size, zorder=5)
                y, size = y + 0.22 * radius, 0.7 * size
            ax.text(x, y, upper(letter), centred, size=1.25 * size, weight="bold", zorder=5)
    ax.set(xlim=limits[0], ylim=limits[1])


def draw_walk(ax: Axes, walk: Sequence[Hashable], places: Places, radius: float, points: float, ink: str) -> None:
    """Arrows along a walk. Where a line is used again, its arrows bow apart into lanes.

    Staying on a circle is a loop. Steps are numbered where there is room, and the first circle is ringed.
    """
    inks = palette(ax)
    large = points > _LARGE
    least_gap = max(1.7 * radius, 32 / points) if large else 1.7 * radius  # between lanes
    centre = np.mean(list(places.values()), axis=0)
    steps = list(pairwise(walk))
    for number, (a, b) in enumerate(steps, 1):
        if a == b:
            start, end = _loop_ends(places[a], centre, radius)
            bow = 1.1 + 0.7 * steps[:number].count((a, a))
            shrink = 0.0
        else:
            start, end = places[a], places[b]
            bow = _lane(steps, number) * least_gap / math.dist(start, end)
            shrink = radius * points
        arrow = FancyArrowPatch(
            tuple(start),
            tuple(end),
            connectionstyle=f"arc3,rad={-bow}",
            arrowstyle="-|>",
            shrinkA=shrink,
            shrinkB=0.9 * shrink,
            mutation_scale=min(points / 11, 13),
            linewidth=min(points / 70, 2.2),
            color=ink,
            zorder=4,
            clip_on=False,
            in_layout=False,
        )
        ax.add_patch(arrow)
        if large:
            left = np.array([start[1] - end[1], end[0] - start[0]])
            x, y = (start + end) / 2 + left * bow / 2
            badge = {"boxstyle": "circle,pad=0.12", "facecolor": inks.paper, "edgecolor": ink}
            ax.text(
                x,
                y,
                str(number),
                ha="center",
                va="center",
                size=8.5,
                color=inks.ink,
                weight="bold",
                zorder=6,
                bbox=badge,
            )
    if walk:
        ring = Circle(
            tuple(places[walk[0]]), radius, fill=False, color=inks.ink, linewidth=min(points / 80, 2), zorder=4
        )
        ax.add_patch(ring)


def _lane(steps: Sequence[tuple[Hashable, Hashable]], number: int) -> float:
    """How many lanes to its left a step runs, counting steps from 1. The uses of a line are centred on it."""
    step = steps[number - 1]
    uses = [n for n, other in enumerate(steps, 1) if set(other) == set(step)]
    lane = uses.index(number) - (len(uses) - 1) / 2
    same_way_as_first = step == steps[uses[0] - 1]
    return lane if same_way_as_first else -lane


def _loop_ends(place: Point, centre: Point, radius: float) -> tuple[Point, Point]:
    """Where a loop leaves a circle and comes back, on the side away from the board's centre."""
    away = place - centre if math.dist(place, centre) > radius else np.array([0.26, 0.97])
    away = away / math.hypot(*away)
    side = np.array([-away[1], away[0]])
    return place + radius * (0.8 * away + 0.6 * side), place + radius * (0.8 * away - 0.6 * side)
