"""Where the circles of a board go, within a unit square."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import networkx as nx
import numpy as np

from hivewalk.charts.lattice.curves import Numbers, Point, clearances, curve, route
from hivewalk.charts.lattice.grids import grid_cells
from hivewalk.errors import BadValueError
from hivewalk.lattice import shortz

MAX_CIRCLES, MAX_LINES = 1000, 5000
MAX_TO_ARRANGE = 300  # circles that have no `pos` and make no grid


@dataclass(frozen=True, eq=False)
class Layout:
    """Where a board's circles are, their radius, and the bow of each line that is not straight, from either end."""

    places: dict[Hashable, Point]
    radius: float
    bows: dict[tuple[Hashable, Hashable], float]
    loops: tuple[Hashable, ...]  # the circles that are joined to themselves
    margin: float = 1.1  # the room kept round each circle's centre, in radii

    def line(self, a: Hashable, b: Hashable) -> Numbers:
        """The points of the line from a to b."""
        if a == b:
            return curve(*self.loop_ends(a), 0.8 * self.radius, np.linspace(0, 1, 21))
        if (a, b) in self.bows:
            return curve(self.places[a], self.places[b], self.bows[a, b], np.linspace(0, 1, 61))
        return np.array([self.places[a], self.places[b]])

    def loop_ends(self, node: Hashable) -> tuple[Point, Point]:
        """Where a loop leaves a circle and comes back, on the side away from the board's centre."""
        place, centre = self.places[node], np.mean(list(self.places.values()), axis=0)
        away = place - centre if math.dist(place, centre) > self.radius else np.array([0.26, 0.97])
        away = away / math.hypot(*away)
        side = np.array([-away[1], away[0]])
        return place + self.radius * (0.8 * away + 0.6 * side), place + self.radius * (0.8 * away - 0.6 * side)

    def corners(self) -> Numbers:
        """The lower left and upper right of a frame round all that is drawn."""
        centres, margin = np.array(list(self.places.values())), self.margin * self.radius
        lines = [self.line(a, b) for a, b in [*self.bows, *zip(self.loops, self.loops, strict=True)]]
        drawn = np.vstack([centres - margin, centres + margin, *lines])
        return np.array([drawn.min(axis=0) - 0.05, drawn.max(axis=0) + 0.05])


def layout(board: nx.Graph) -> Layout:
    """The board with its circles within half a unit of the origin, and no line near a circle that it does not join.

    Nodes keep their `pos` if all have different ones, and a grid is drawn as one, unless that leaves the lines so
    little room that the circles would be specks. A line with a `bow` bends to its left by that share of its length.
    """
    if len(board) > MAX_CIRCLES or board.number_of_edges() > MAX_LINES:
        raise BadValueError(
            f"the board has {len(board):,} circles and {board.number_of_edges():,} lines, and the limit for a drawing "
            f"is {MAX_CIRCLES:,} circles and {MAX_LINES:,} lines. Draw a part of it: board.subgraph(nodes)."
        )
    points = _own_places(board)
    if points is None:
        if len(board) > MAX_TO_ARRANGE:
            raise BadValueError(
                f"the board has {len(board):,} circles, and the limit for arranging one that is not a grid is "
                f"{MAX_TO_ARRANGE}. Give each node a `pos`, as (x, y)."
            )
        return _routed(board, _arrange(board))
    own = _routed(board, points)
    if own.radius < 0.07 * _closest(np.array(list(own.places.values()))) and len(board) <= MAX_TO_ARRANGE:
        return max(own, _routed(board, _arrange(board)), key=lambda one: one.radius)
    return own


def _own_places(board: nx.Graph) -> Numbers | None:
    """The places that the board gives or implies. Shortz's own grid is stretched to a regular star."""
    given = [tuple(np.ravel(board.nodes[node].get("pos", ()))) for node in board]
    if all(len(pos) == 2 for pos in given) and len(set(given)) == len(given):
        points = np.array(given, float)
        if not np.isfinite(points).all():
            raise BadValueError("each node's `pos` must be two finite numbers, (x, y).")
        if points.tolist() == [list(pos) for pos in nx.get_node_attributes(shortz(), "pos").values()]:
            points[:, 0] *= math.sqrt(3)
        return points
    cells = grid_cells(board)
    return None if cells is None else np.array([(column, -row) for row, column in cells], float)


def _routed(board: nx.Graph, points: Numbers) -> Layout:
    points = points - (points.max(axis=0) + points.min(axis=0)) / 2
    points /= np.ptp(points, axis=0).max() or 1
    radius = np.clip(0.035, 0.23 * _closest(points), 0.33 * _closest(points)).clip(max=0.09)  # small ones fill more
    points, radius = points * (1 - 2 * radius), radius * (1 - 2 * radius) * 1.05
    nodes, number = list(board), {node: i for i, node in enumerate(board)}
    asked = {(number[a], number[b]): line.get("bow") for a, b, line in board.edges(data=True) if a != b}
    lines = sorted({(min(ends), max(ends)) for ends, share in asked.items() if not share})
    routes, radius = route(points, lines, radius)
    bows = {(nodes[a], nodes[b]): bow for (a, b), bow in zip(lines, routes, strict=True) if bow}
    bows |= {(nodes[a], nodes[b]): share * math.dist(points[a], points[b]) for (a, b), share in asked.items() if share}
    bows |= {(b, a): -bow for (a, b), bow in bows.items()}
    return Layout(dict(zip(nodes, points, strict=True)), radius, bows, tuple(nx.nodes_with_selfloops(board)))


def _closest(points: Numbers) -> float:
    gaps = np.linalg.norm(points[:, None] - points, axis=-1)
    return float(gaps[np.triu_indices(len(points), 1)].min()) if len(points) > 1 else 1


def _arrange(board: nx.Graph) -> Numbers:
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

    def clearance(points: Numbers) -> float:
        least = _closest(points)
        for a, b in graph.edges:
            least = min(least, 2.5 * clearances(points, a, b, np.zeros(1), least / 2.5)[0])
        return least

    clear = [clearance(points) for points in options]
    roomy = [points for points, room in zip(options, clear, strict=True) if room >= 0.6 * max(clear)]
    return min(roomy, key=lambda points: round(sum(math.dist(points[a], points[b]) for a, b in graph.edges), 3))
