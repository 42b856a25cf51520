"""Giving another style to a figure that is already drawn.

Its fonts always change. Its colours change together or not at all: only if every mark is sure to be seen on the new
background, and to mean what it meant.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis, Tick
from matplotlib.backend_bases import MouseEvent
from matplotlib.collections import Collection
from matplotlib.colors import to_hex, to_rgba, to_rgba_array
from matplotlib.figure import Figure, SubFigure
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.spines import Spine
from matplotlib.table import Table
from matplotlib.text import Text

from hivewalk.charts.saving.own_figures import parts
from hivewalk.charts.style.palette import Palette, contrast, palette_on, paper_of, plot_background
from hivewalk.charts.style.settings import style_settings, styled

_PAINTS: dict[type, tuple[str, ...]] = {
    Text: ("color",),
    Line2D: ("markerfacecolor", "markeredgecolor", "color"),
    Patch: ("edgecolor", "facecolor"),
    Collection: ("edgecolor", "facecolor"),
}
_INKY = 10  # a grey with this much contrast to the paper is ink


def restyle(figure: Figure, style: Any) -> Any:
    """Give a figure a style. Returns the background that its plots must keep, if their colours could not change."""
    own_paper, settings = paper_of(figure), style_settings(style)
    for text in parts(figure):
        if isinstance(text, Text):
            text.set_fontproperties(text.get_fontproperties())  # a copy, so that the reader's stays as it was
            text.set_fontfamily(settings["font.family"])
    with styled(style):
        inks = palette_on(plot_background())
    is_recoloured = _recolour(figure, settings, inks)
    figure.set_facecolor(settings["figure.facecolor"])
    return None if is_recoloured else own_paper


def _recolour(figure: Figure, settings: Mapping[str, Any], inks: Palette) -> bool:
    everything, paper = [part for part in parts(figure) if part.get_visible()], paper_of(figure)
    furniture = dict(pair for part in everything for pair in _furniture(part, settings))
    marks = [part for part in everything if part not in furniture and not _is_blank(part)]
    paints = {(mark, name): colours for mark in marks for name, colours in _paints(mark)}
    fills = {mark: colours for (mark, name), colours in paints.items() if name == "facecolor"}
    fills = {mark: colours for mark, colours in fills.items() if not isinstance(mark, FancyArrowPatch)}
    new = _new_colours(_shown(paints.values()), paper, settings, inks)
    if (
        new is None
        or any(isinstance(part, Table) or _has_colour_map(part) for part in everything)
        or any(contrast(paper_of(ax), paper) > 1.5 for ax in figure.axes)  # the reader chose that background
        or any(
            _is_ink(old, paper) and contrast(old, new[old]) > 2 for old in _shown(fills.values())
        )  # "the black bars"
        or any(isinstance(mark, Text) and _is_on_a_fill(mark, fills) for mark in marks)
    ):
        return False
    for (mark, name), colours in paints.items():
        painted = [to_rgba(new.get(to_hex(colour), colour), colour[3]) for colour in colours]
        mark.set(**{name: painted if isinstance(mark, Collection) else painted[0]})
    for part, properties in furniture.items():
        part.set(**properties)
    return True


def _new_colours(used: set[str], paper: str, settings: Mapping[str, Any], inks: Palette) -> dict[str, str] | None:
    """Ink becomes ink, and the cycle's colours the new cycle's. None if one would fade, or two would merge."""
    coloured = {old: old for old in used if not _is_ink(old, paper)}
    cycle = _cycle(settings)
    for before in (_cycle(matplotlib.rcParams), _cycle(style_settings())):
        coloured |= {old: cycle[i % len(cycle)] for i, old in enumerate(before) if old in coloured}
    for old, colour in coloured.items():
        fades = contrast(colour, inks.paper) < min(contrast(old, paper), 1.5)
        is_turned_grey = _is_grey(colour) and contrast(paper, inks.paper) > 4  # the darker grey would be the fainter
        if fades or is_turned_grey:
            return None
    return dict.fromkeys(used, inks.ink) | coloured if len(set(coloured.values())) == len(coloured) else None


def _shown(paints: Iterable[list[Any]]) -> set[str]:
    return {to_hex(colour) for colour in {colour for colours in paints for colour in colours} if colour[3]}


def _has_colour_map(part: Any) -> bool:
    return hasattr(part, "get_array") and part.get_array() is not None


def _is_blank(part: Artist) -> bool:
    return isinstance(part, Text) and not part.get_text().strip()


def _is_grey(colour: str) -> bool:
    return colour[1:3] == colour[3:5] == colour[5:7]


def _is_ink(colour: str, paper: str) -> bool:
    return _is_grey(colour) and contrast(colour, paper) > _INKY


def _cycle(settings: Any) -> list[str]:
    return [to_hex(colour) for colour in settings["axes.prop_cycle"].by_key().get("color", ["black"])]


def _paints(mark: Artist) -> Iterator[tuple[str, list[Any]]]:
    """Each of a mark's kinds of colour that shows, such as its "facecolor", with the colours."""
    for name in next((names for kind, names in _PAINTS.items() if isinstance(mark, kind)), ()):
        colours = [tuple(row) for row in to_rgba_array(getattr(mark, f"get_{name}")())]
        if any(colour[3] for colour in colours):
            yield name, colours


def _is_on_a_fill(text: Text, fills: Iterable[Any]) -> bool:
    """As a label on a bar or a node is. Its colour was chosen to be read there."""
    x, y = text.get_window_extent().get_points().mean(axis=0) if text.axes else (-1, -1)
    middle = MouseEvent("motion_notify_event", text.figure.canvas, x, y)
    return bool(text.get_bbox_patch()) or any(fill.axes is text.axes and fill.contains(middle)[0] for fill in fills)


def _furniture(part: Artist, settings: Mapping[str, Any]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The pieces of a part whose colour means nothing, each with what it is to become."""
    lettering: list[Text] = []
    if isinstance(part, Figure | SubFigure):
        yield part.patch, {"facecolor": settings["figure.facecolor"], "edgecolor": "none"}
    elif isinstance(part, Axes):
        yield part.patch, {"facecolor": settings["axes.facecolor"]}
    elif isinstance(part, Spine) and _is_grey(to_hex(part.get_edgecolor())):
        yield part, {"edgecolor": settings["axes.edgecolor"]}
    elif isinstance(part, Legend):
        yield part.get_frame(), {"facecolor": settings["axes.facecolor"], "edgecolor": settings["grid.color"]}
    elif isinstance(part, Axis):
        lettering = [part.label, part.offsetText]
    elif isinstance(part, Tick):
        lettering = [part.label1, part.label2]
        yield part.gridline, {"color": settings["grid.color"], "alpha": settings["grid.alpha"]}
        for line in (part.tick1line, part.tick2line):
            yield line, {"markeredgecolor": settings["xtick.color"]}
    for text in lettering:
        if _is_grey(to_hex(text.get_color())):  # a coloured label says which axis goes with which line
            yield text, {"color": settings["axes.labelcolor"]}
