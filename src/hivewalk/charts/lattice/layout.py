"""Where the circles of a board go. Boards are scaled into a unit square, so that many fit one axes."""

import math
from collections.abc import Hashable, Sequence
from itertools import combinations

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from hivewalk.charts.core import marks
from hivewalk.charts.core.palette import palette
from hivewalk.charts.core.text import short, text_width
from hivewalk.lattice import shortz

Point = NDArray[np.float64]
Places = dict[Hashable, Point]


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
        points = _arrange(board)
    points -= (points.max(axis=0) + points.min(axis=0)) / 2
    points /= np.ptp(points, axis=0).max() or 1
    radius = min(0.23 * _closest(points), 0.09)
    return dict(zip(board, points * (1 - 2 * radius), strict=True)), radius * (1 - 2 * radius) * 1.05


def _closest(points: NDArray[np.float64]) -> float:
    return min((math.dist(a, b) for a, b in combinations(points, 2)), default=1)


def _arrange(board: nx.Graph) -> NDArray[np.float64]:
    """Of a few layouts, those that keep circles clear of each other and of lines; of those, the one with least ink."""
    graph: nx.Graph = nx.empty_graph(len(board))
    graph.add_edges_from((a, b) for a, b in nx.convert_node_labels_to_integers(board).edges() if a != b)
    hub = max(graph, key=lambda node: len(graph[node]))
    rim = list(nx.dfs_preorder_nodes(graph.subgraph(set(graph) - {hub})))
    layouts = [nx.shell_layout(graph, [list(nx.dfs_preorder_nodes(graph))]), nx.shell_layout(graph, [[hub], rim])]
    if len(graph) <= 64:
        layouts += [nx.spring_layout(graph, seed=seed, iterations=200) for seed in range(5)]
    options = [np.array([found[i] for i in range(len(graph))], float) for found in layouts]
    options = [points / (np.ptp(points, axis=0).max() or 1) for points in options]

    def clearance(points: NDArray[np.float64]) -> float:
        least = _closest(points)
        for a, b in graph.edges:
            line, others = points[b] - points[a], np.delete(points, [a, b], axis=0) - points[a]
            along = np.clip(others @ line / (line @ line), 0, 1)
            least = min(least, 2.5 * np.hypot(*(others - np.outer(along, line)).T).min(initial=1))
        return least

    clear = [clearance(points) for points in options]
    roomy = [points for points, room in zip(options, clear, strict=True) if room >= 0.6 * max(clear)]
    return min(roomy, key=lambda points: round(sum(math.dist(points[a], points[b]) for a, b in graph.edges), 3))


def stage(ax: Axes, places: Places, radius: float, captions: Sequence[str] = ("",)) -> tuple[list[Places], float]:
    """Set out one panel for each caption, as large as the axes allow. Returns their places, and points a unit."""
    width, height = np.ptp(list(places.values()), axis=0) + 2.2 * radius
    room_x, room_y = marks.inches(ax)
    if any(captions):
        width, height, drop = max(width, 0.8) + 0.1, height + 0.3, 0.1
    else:
        width, height, drop = width + 0.1, height + 0.1, 0

    def scale(columns: int) -> float:
        return float(min(room_x / (columns * width), room_y / (math.ceil(len(captions) / columns) * height)))

    columns = max(range(1, len(captions) + 1), key=lambda n: (scale(n), n))
    rows, points = math.ceil(len(captions) / columns), 72 * scale(columns)
    ax.set(xlim=(-width / 2, (columns - 0.5) * width), ylim=((0.5 - rows) * height, height / 2), aspect="equal")
    ax.set_axis_off()
    panels, ink = [], palette(ax).ink
    for i, caption in enumerate(captions):
        row, column = divmod(i, columns)
        x, y = column * width, -row * height
        fitting = 0.95 * width * points / 72 / max(text_width(caption, 1), 1e-9)  # the size that fills the panel
        size = min(marks.font(ax, 9.5), 0.125 * points, max(marks.font(ax, 6), fitting))
        label = short(caption, 0.97 * width * points / 72, size)
        ax.text(x, y + height / 2 - 0.14, label, ha="center", va="center", size=size, color=ink)
        panels.append({node: place + np.array([x, y - drop]) for node, place in places.items()})
    return panels, points
