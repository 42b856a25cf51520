"""Drawing a board and the walks on it. Boards are scaled into a unit square, so that many fit one axes."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import combinations, pairwise

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Circle, FancyArrowPatch
from matplotlib.typing import ColorType
from numpy.typing import NDArray

from hivewalk.charts import marks
from hivewalk.charts.style import INK, MUTED, short
from hivewalk.lattice.boards import letters_of, shortz
from hivewalk.words.letters import upper

Places = dict[Hashable, NDArray[np.float64]]


def layout(board: nx.Graph) -> tuple[Places, float]:
    """Where the circles go, within half a unit of the origin, and their radius.

    Nodes keep their `pos` if all have different ones. Shortz's own grid is stretched to a regular star.
    """
    given = [tuple(board.nodes[node].get("pos", ())) for node in board]
    if all(len(pos) == 2 for pos in given) and len(set(given)) == len(given):
        points = np.array(given, float).reshape(len(board), 2)
        if points.tolist() == [list(pos) for pos in nx.get_node_attributes(shortz(), "pos").values()]:
            points[:, 0] *= math.sqrt(3)
    else:
        simple: nx.Graph = nx.Graph(nx.convert_node_labels_to_integers(board).edges())
        simple.add_nodes_from(range(len(board)))
        layouts = [nx.circular_layout(simple)]
        if len(board) < 500 and nx.is_connected(simple):  # larger graphs would need scipy
            layouts.insert(0, nx.spring_layout(simple, seed=0, iterations=200))
        options = [np.array([found[i] for i in range(len(board))]) for found in layouts]
        points = next(option for option in options if _closest(option) >= 0.7 * _closest(options[-1]))
    points -= (points.max(axis=0) + points.min(axis=0)) / 2
    points /= np.ptp(points, axis=0).max() or 1
    radius = min(0.23 * _closest(points), 0.09)
    return dict(zip(board, points * (1 - 2 * radius), strict=True)), radius * (1 - 2 * radius) * 1.05


def _closest(points: NDArray[np.float64]) -> float:
    return min((math.dist(a, b) for a, b in combinations(points, 2)), default=1)


def stage(ax: Axes, places: Places, radius: float, captions: Sequence[str] = ("",)) -> tuple[list[Places], float]:
    """Set out one panel for each caption, as large as the axes allow. Returns their places, and points a unit."""
    width, height = np.ptp(list(places.values()), axis=0) + 2.2 * radius
    many, (room_x, room_y) = any(captions), marks.inches(ax)
    width, height = (max(width, 0.8) + 0.1, height + 0.27) if many else (width + 0.1, height + 0.1)

    def scale(columns: int) -> float:
        return float(min(room_x / (columns * width), room_y / (math.ceil(len(captions) / columns) * height)))

    columns = max(range(1, len(captions) + 1), key=lambda n: (scale(n), n))
    rows, points = math.ceil(len(captions) / columns), 72 * scale(columns)
    ax.set(xlim=(-width / 2, (columns - 0.5) * width), ylim=((0.5 - rows) * height, height / 2), aspect="equal")
    ax.set_axis_off()
    panels = []
    for i, caption in enumerate(captions):
        x, y, size = i % columns * width, -(i // columns) * height, min(9.5, 0.125 * points)
        label = short(caption, 0.97 * width * points / 72, size)
        ax.text(x, y + height / 2 - 0.11, label, ha="center", va="center", size=size)
        panels.append({node: place + np.array([x, y - 0.08 * many]) for node, place in places.items()})
    return panels, points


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
        if points > 110 or fills is None or node in fills:  # in a small panel, only the letters of the walk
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
    large, seen = points > 110, Counter[tuple[Hashable, Hashable]]()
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
                (1 if (a, b) == uses[0] else -1) * lane * max(1.7 * radius, large * 28 / points) / math.dist(start, end)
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
                size=7,
                weight="bold",
                zorder=6,
                bbox={"boxstyle": "circle,pad=0.12", "facecolor": "white", "edgecolor": ink},
            )
    if walk:
        ax.add_patch(
            Circle(tuple(places[walk[0]]), radius, fill=False, color=INK, linewidth=min(points / 80, 2), zorder=4)
        )
