"""Recognising a board that is a grid."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import product
from numbers import Integral

import networkx as nx

Cell = tuple[int, int]
_MOST_TO_MATCH = 150  # circles, for a grid whose names give no hint of its rows


def grid_cells(board: nx.Graph) -> list[Cell] | None:
    """Each node's row and column, if the nodes are such pairs, or if the lines are a full grid's, diagonals or not."""
    if all(isinstance(n, tuple) and len(n) == 2 and all(isinstance(i, Integral) for i in n) for n in board):
        return list(board)
    graph = nx.Graph((a, b) for a, b in board.edges() if a != b)
    if len(graph) < len(board):
        return None
    shapes = [(rows, len(board) // rows) for rows in range(2, len(board) // 2 + 1) if len(board) % rows == 0]
    for order, (rows, columns) in product(_orders(board), shapes):
        cells = dict(zip(order, product(range(rows), range(columns)), strict=True))
        steps = [(abs(cells[a][0] - cells[b][0]), abs(cells[a][1] - cells[b][1])) for a, b in graph.edges]
        if max(map(max, steps)) == 1 and list(map(sum, steps)).count(1) == 2 * len(board) - rows - columns:
            return [cells[node] for node in board]
    if len(board) <= _MOST_TO_MATCH:
        for rows, columns in shapes:
            king: nx.Graph = nx.strong_product(nx.path_graph(rows), nx.path_graph(columns))
            for grid in (nx.grid_2d_graph(rows, columns), king):
                if match := nx.vf2pp_isomorphism(graph, grid):
                    return [match[node] for node in board]
    return None


def _orders(board: nx.Graph) -> Iterator[list[Hashable]]:
    """The orders in which the nodes may run, row by row."""
    with suppress(TypeError):  # names of mixed kinds have no order
        yield sorted(board)
    yield list(board)
