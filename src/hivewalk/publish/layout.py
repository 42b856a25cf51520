"""Room for a figure's labels, unless its maker has arranged it.

No style turns a layout on, since matplotlib would then refuse `tight_layout` and ignore `subplots_adjust`.
"""

import warnings
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotParams
from matplotlib.layout_engine import TightLayoutEngine

_SIDES = ("left", "right", "bottom", "top", "wspace", "hspace")
_MARGIN = 0.12  # inches, at left and right, so that labels line up with the headline and the source line
_PASSES = 2  # a label that is placed in the data moves with its axes


class UntilArranged(TightLayoutEngine):
    """matplotlib's tight layout, which stands down as soon as anyone else places something on the figure."""

    def __init__(self) -> None:
        super().__init__(pad=0.3, w_pad=1.5, h_pad=1)
        self._margins = {_margins(SubplotParams())}  # those that nobody chose: the style's, and then its own

    def execute(self, fig: Figure) -> None:
        if _margins(fig.subplotpars) not in self._margins or not _has_only_subplots(fig):
            return
        side = _MARGIN / fig.get_figwidth()
        self.set(rect=(side, 0, 1 - side, 1))
        with warnings.catch_warnings(action="ignore"):  # a layout that gives up leaves the plots where they are
            for _ in range(_PASSES):
                super().execute(fig)
        self._margins.add(_margins(fig.subplotpars))


def _margins(parameters: SubplotParams) -> tuple[float, ...]:
    return tuple(getattr(parameters, side) for side in _SIDES)


def _has_only_subplots(figure: Figure) -> bool:
    """Anything else, such as a note, a logo or a figure's legend, was placed to suit the plots as they are."""
    headings = {figure.get_suptitle(), figure.get_supxlabel(), figure.get_supylabel()}
    own: list[Any] = [figure.patch, *(text for text in figure.texts if text.get_text() in headings)]
    parts = [part for part in figure.get_children() if part.get_visible() and part not in own]
    return all(isinstance(part, Axes) and _is_in_its_cell(part) for part in parts)


def _is_in_its_cell(ax: Axes) -> bool:
    cell: Any = ax.get_subplotspec()
    if cell is None or not ax.get_in_layout():
        return False
    grid = cell.get_topmost_subplotspec().get_gridspec()
    return all(getattr(grid, side) is None for side in _SIDES)
