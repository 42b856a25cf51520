"""Finding the plots, titles and other parts of any matplotlib figure."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colorbar import Colorbar
from matplotlib.figure import Figure
from matplotlib.quiver import QuiverKey
from matplotlib.table import Cell
from matplotlib.text import Text

from hivewalk.errors import BadValueError


def figure_of(drawing: object) -> Figure | None:
    """The one figure behind whatever a plotting call returned, or None if there is none."""
    figures = set(_figures_in(drawing))
    if len(figures) > 1:
        raise BadValueError(f"these plots are on {len(figures)} figures. Give one figure at a time.")
    return figures.pop() if figures else None


def _figures_in(drawing: Any) -> Iterator[Figure]:
    if isinstance(drawing, pd.DataFrame | pd.Series):  # a groupby gives its plots as a table
        drawing = pd.DataFrame(drawing).select_dtypes(object, exclude=str).to_numpy()
    if isinstance(drawing, np.ndarray):
        drawing = list(drawing.flat) if drawing.dtype == object else []
    if isinstance(drawing, list | tuple | dict):
        for part in drawing.values() if isinstance(drawing, dict) else drawing:
            yield from _figures_in(part)
    elif isinstance(drawing, Artist):
        yield from filter(None, [drawing.get_figure(root=True)])
    elif isinstance(drawing, Colorbar):
        yield from _figures_in(drawing.ax)
    elif isinstance(figure := getattr(drawing, "figure", None), Figure):  # such as one of seaborn's grids
        yield figure


def panels(figure: Figure) -> list[Axes]:
    """One axes for each plot: without colour bars, and of twins the one with a title.

    An inset may claim its parent's place, as a twin does, but has a locator that moves it. Its title is its own.
    """
    places: dict[tuple[float, ...], Axes] = {}
    for ax in sorted(figure.axes, key=lambda ax: not titles_of(ax) or ax.get_axes_locator() is not None):
        if ax.get_visible() and ax.get_label() != "<colorbar>":
            places.setdefault(tuple(ax.get_position(original=True).transformed(ax.figure.transSubfigure).bounds), ax)
    return [ax for ax in figure.axes if ax in places.values()]


def titles_of(ax: Axes) -> list[Text]:
    titles = {ax.get_title(side) for side in ("left", "center", "right")} - {""}
    texts = [child for child in ax.get_children() if isinstance(child, Text) and child.get_text() in titles]
    return [text for text in texts if text not in ax.texts and text.get_visible()]


def headings(figure: Figure) -> list[list[Text]]:
    """The texts that become the headline and the subtitle: the figure's title, and then that of its only plot."""
    plots = panels(figure)
    whole = [text for text in figure.texts if text.get_text() == figure.get_suptitle() != ""]
    return [texts for texts in (whole[:1], titles_of(plots[0]) if len(plots) == 1 else []) if texts]


def texts_of(figure: Figure) -> Iterator[Text]:
    """With those that matplotlib does not count as anything's children."""
    part: Artist
    for part in figure.findobj():
        if isinstance(part, Text):
            yield part
        elif isinstance(part, Cell):
            yield part.get_text()
        elif isinstance(part, QuiverKey):
            yield part.text
