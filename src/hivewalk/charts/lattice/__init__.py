"""Charts of boards and their answers."""

from hivewalk.charts.lattice.answers import acceptance
from hivewalk.charts.lattice.boards import board, board_usage, walk
from hivewalk.charts.lattice.letterings import best_letterings

__all__ = ["acceptance", "best_letterings", "board", "board_usage", "walk"]
