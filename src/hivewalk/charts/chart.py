"""TEMPORARY: lets the charts that have not been rewritten yet run. It goes when the last has been."""

from typing import Any

from matplotlib.axes import Axes

from hivewalk.prose import sentences
from hivewalk.publish import described, in_style, new_axes, nothing as nothing, source_line

Chart = Axes


def source_of(table: Any, note: str = "") -> str:
    return sentences(source_line(table), note.capitalize())


def chart_of(
    ax: Any, title: str, subtitle: str, *, data: Any, draw: Any, height: float = 3.2, source: Any = None
) -> Axes:
    with in_style():
        ax = ax or new_axes(height)
        draw(ax)
        return described(ax, title, subtitle, data=data, source=source)
