"""`hivewalk report`: the notebooks, run with chosen word lists and written up as a small site."""

from hivewalk.report.build import build_report
from hivewalk.report.notebooks import copy_notebooks, parameter_cells as parameter_cells

__all__ = ["build_report", "copy_notebooks"]
