"""Boards: networkx graphs whose nodes are circles, each with a `letter` and perhaps a `pos`."""

import re
from collections.abc import Iterable

import networkx as nx

from hivewalk.arguments import kind_of
from hivewalk.errors import BadValueError
from hivewalk.words import is_letter, lower, lower_letters, upper

SIX_LETTERS = "coearidlneotp"  # Six for a Spell, 2016-12-18
SIT_LETTERS = "hmscpboidtnle"  # Sit for a Spell, 2021-12-12; that it has the same shape is an inference

_XS = (1, 3, 2, 1, 3, 0, 2, 4, 1, 3, 2, 1, 3)
_YS = (6, 6, 5, 4, 4, 3, 3, 3, 2, 2, 1, 0, 0)
_HUB = 6
_OUTER, _INNER = (0, 1, 7, 12, 11, 5), (2, 4, 9, 10, 8, 3)  # clockwise; inner i lies between outer i and i + 1


def shortz(letters: str = SIX_LETTERS) -> nx.Graph:
    """Will Shortz's 13 circles and 36 lines, lettered row by row from the top left."""
    board: nx.Graph = nx.Graph()
    board.add_nodes_from((node, {"pos": pos}) for node, pos in enumerate(zip(_XS, _YS, strict=True)))
    board.add_edges_from((_HUB, node) for node in _OUTER + _INNER)
    nx.add_cycle(board, _OUTER)
    nx.add_cycle(board, _INNER)
    nx.add_cycle(board, [node for pair in zip(_OUTER, _INNER, strict=True) for node in pair])
    return lettered(board, letters)


def lettered(graph: nx.Graph, letters: str) -> nx.Graph:
    """A copy of any graph with these letters on its nodes, in node order. Spaces, commas and slashes are ignored."""
    check_board(graph)
    letters = typed_letters(letters)
    if len(letters) != len(graph):
        raise BadValueError(
            f"the board has {len(graph)} circles, but {letters!r} has {len(letters)} letters. Give one each."
        )
    board = graph.copy()
    for node, letter in zip(board, letters, strict=True):
        board.nodes[node]["letter"] = as_letter(letter, node)
    return board


def typed_letters(letters: str) -> str:
    typed = list(letters) if isinstance(letters, Iterable) else [letters]
    if not all(isinstance(letter, str) for letter in typed):
        raise BadValueError(f"letters must be text, with one letter for each circle, not {kind_of(letters)}.")
    return lower_letters(re.sub(r"[\s,;/|-]", "", "".join(typed)))


def letters_of(board: nx.Graph) -> str:
    """A board's letters, in node order."""
    check_board(board)
    return "".join(as_letter(board.nodes[node].get("letter"), node) for node in board)


def name_of(board: nx.Graph) -> str:
    """What a headline calls a lettered board: it is Shortz's only if both its lines and its letters are his."""
    letters = letters_of(board)
    if letters == SIX_LETTERS and moves(board, False) == moves(shortz(), False):
        return "Shortz's board"
    return f"the board {upper(letters)}" if len(letters) <= 16 else f"a board of {len(letters):,} circles"


def as_letter(letter: object, node: object) -> str:
    if letter is None:
        raise BadValueError(f"node {node!r} has no `letter`. Give every node one, as lattice.lettered does.")
    if not (isinstance(letter, str) and len(lower(letter)) == 1 and is_letter(lower(letter))):
        raise BadValueError(f"node {node!r} holds {letter!r}. Each circle must hold exactly one letter.")
    return lower_letters(letter)


def moves(board: nx.Graph, may_stay: bool) -> list[int]:
    """For each circle, the circles that can come next, as bits in node order. Arrows are one-way."""
    check_board(board)
    bit = {node: 1 << i for i, node in enumerate(board)}
    return [sum(bit[other] for other in board[node]) | (bit[node] if may_stay else 0) for node in board]


def members(circles: int) -> list[int]:
    """The circles of a set that is held as bits, in order."""
    found = []
    while circles:
        found.append(circles.bit_length() - 1)
        circles ^= 1 << found[-1]
    return found[::-1]


def check_board(board: object) -> None:
    if not isinstance(board, nx.Graph):
        raise BadValueError(
            f"board must be a networkx graph, such as lattice.shortz(), not {kind_of(board)}. "
            "The board is the first argument."
        )
