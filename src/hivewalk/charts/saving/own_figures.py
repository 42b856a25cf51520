"""A reader's own figure: finding its plots and titles, and borrowing it.

It is not copied, since a copy's parts may still look to the original's. It is borrowed, and then put back as it was.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.quiver import QuiverKey
from matplotlib.table import Cell
from matplotlib.text import Annotation, Text
from matplotlib.transforms import Bbox

from hivewalk.errors import BadValueError


def figure_of(drawing: object) -> Figure | None:
    """The figure of a Figure, an Axes or an array of Axes, and None for anything else."""
    if isinstance(drawing, Figure):
        return drawing
    given: list[Any] = list(np.ravel(drawing)) if isinstance(drawing, np.ndarray | list | tuple) else [drawing]
    if not given or not all(isinstance(one, Axes) for one in given):
        return None
    figures = {one.get_figure(root=True) for one in given}
    if len(figures) > 1:
        raise BadValueError("these axes are on several figures. Give one figure at a time.")
    return figures.pop()


def panels(figure: Figure) -> list[Axes]:
    """One axes for each plot: without colour bars, and of twins the one with a title.

    An inset may claim its parent's place, as a twin does, but has a locator that moves it. Its title is its own.
    """
    places: dict[tuple[float, ...], Axes] = {}
    for ax in sorted(figure.axes, key=lambda ax: not titles_of(ax) or ax.get_axes_locator() is not None):
        if ax.get_visible() and ax.get_label() != "<colorbar>":
            places.setdefault(place_of(ax), ax)
    return [ax for ax in figure.axes if ax in places.values()]


def place_of(ax: Axes) -> tuple[float, ...]:
    return tuple(ax.get_position(original=True).transformed(ax.figure.transSubfigure).bounds)


def titles_of(ax: Axes) -> list[Text]:
    titles = {ax.get_title(side) for side in ("left", "center", "right")} - {""}
    texts = [child for child in ax.get_children() if isinstance(child, Text) and child not in ax.texts]
    return [text for text in texts if text.get_text() in titles and text.get_visible()]


def headings(figure: Figure, only: Axes | None) -> list[list[Text]]:
    """The texts that become the headline and the subtitle: the figure's title, and then that of its only plot."""
    plots = [only] if only else panels(figure)
    whole = [text for text in figure.texts if text.get_text() == figure.get_suptitle() != "" and not only]
    return [texts for texts in (whole[:1], titles_of(plots[0]) if len(plots) == 1 else []) if texts]


def parts(artist: Artist) -> Iterator[Artist]:
    """An artist and all within it, with those that matplotlib does not count as its children."""
    yield artist
    within: list[Any] = artist.get_children()
    if isinstance(artist, Axis):
        within = [artist.label, artist.offsetText, *artist.majorTicks, *artist.minorTicks]
    elif isinstance(artist, Cell):
        within = [artist.get_text()]
    elif isinstance(artist, QuiverKey):
        within = [artist.text]
    elif isinstance(artist, Text):
        within = [artist.get_bbox_patch(), artist.arrow_patch if isinstance(artist, Annotation) else None]
    for part in within:
        if part is not None:
            yield from parts(part)


@contextmanager
def borrowed(figure: Figure) -> Iterator[None]:
    """Whatever is done to the figure in this block is undone: each part gets back its attributes and their contents."""
    owners: list[Any] = [figure.subplotpars, *parts(figure)]
    owners += [ticker for axis in owners if isinstance(axis, Axis) for ticker in (axis.major, axis.minor)]
    held = [value for owner in owners for value in (vars(owner), *vars(owner).values())]
    contents = [(value, copy.copy(value)) for value in held if type(value) in (dict, list)]
    boxes = [(value, value.get_points().copy()) for value in held if isinstance(value, Bbox)]
    try:
        yield
    finally:
        for container, before in contents:
            container.clear()
            (container.update if isinstance(container, dict) else container.extend)(before)
        for box, points in boxes:
            box.set_points(points)
