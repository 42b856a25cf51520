"""Checks on the arguments that the lattice's functions share. Each error names the argument and what it takes."""

from numbers import Real

import networkx as nx

from hivewalk.errors import BadValueError


def kind_of(value: object) -> str:
    """A wrong argument in a few words, since a word list or a table is too long to quote."""
    if value is None or isinstance(value, str | Real):
        return f"{value!r:.40}"
    if type(value).__name__ == "Rules":
        return "a bee's rules" if ".bee" in type(value).__module__ else "a lattice's rules"
    return f"a value of type {type(value).__name__}"


def check_board(board: object) -> None:
    if not isinstance(board, nx.Graph):
        raise BadValueError(
            f"board must be a networkx graph, such as lattice.shortz(), not {kind_of(board)}. "
            "The board is the first argument."
        )


def whole(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Real) or value % 1 != 0 or value < least:
        raise BadValueError(f"{name} must be a whole number, {least} or more, not {kind_of(value)}.")
    return int(value)  # type: ignore[call-overload]


def check_switch(name: str, value: object) -> None:
    if value not in (True, False):
        raise BadValueError(f"{name} must be True or False, not {kind_of(value)}.")
