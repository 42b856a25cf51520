"""Giving another style to a figure that is already drawn: its background, ink, font and cycle of colours."""

from collections.abc import Mapping
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import Collection
from matplotlib.colors import to_hex, to_rgba, to_rgba_array
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text

from hivewalk.charts.core.palette import palette

_NEUTRAL = 0.06  # a colour whose red, green and blue are this close is a grey
_PAINTS = {
    Text: ("color",),
    Line2D: ("markerfacecolor", "markeredgecolor", "color"),
    Patch: ("edgecolor", "facecolor"),
    Collection: ("edgecolor", "facecolor"),
}


def restyle(figure: Figure, before: Mapping[str, Any]) -> None:
    """Change a figure drawn with the settings `before` to those in force. Colours chosen by hand stay."""
    now = matplotlib.rcParams
    old_paper, new_paper = np.array(to_rgba(palette(figure).paper)), np.array(to_rgba(now["figure.facecolor"]))
    old_ink = np.array(to_rgba(palette(figure).ink))
    figure.set_facecolor(now["figure.facecolor"])
    new_ink = np.array(to_rgba(palette(figure).ink))
    old_cycle, new_cycle = (rc["axes.prop_cycle"].by_key().get("color", ["k"]) for rc in (before, now))
    cycle = {to_hex(colour): to_rgba(new_cycle[i % len(new_cycle)]) for i, colour in enumerate(old_cycle)}

    def changed(colour: np.ndarray) -> tuple[float, ...]:
        """A grey stays as far from the paper towards the ink as it was."""
        if (known := cycle.get(to_hex(tuple(colour)))) is not None:
            return (*known[:3], colour[3])
        if np.ptp(colour[:3]) > _NEUTRAL:
            return tuple(colour)
        way = (colour - old_paper)[:3].mean() / (old_ink - old_paper)[:3].mean()
        return (*(new_paper + way * (new_ink - new_paper)).clip(0, 1)[:3], colour[3])

    on_colour = _texts_on_fixed_colours(figure, cycle)
    for artist in set(figure.findobj()) - {figure.patch} - on_colour:
        if isinstance(artist, Collection) and artist.get_array() is not None:  # a colour map paints these
            continue
        paints = next((names for kind, names in _PAINTS.items() if isinstance(artist, kind)), ())
        for paint, colours in {name: to_rgba_array(getattr(artist, f"get_{name}")()) for name in paints}.items():
            if len(colours) and colours[:, 3].any():
                new = [changed(colour) for colour in colours]
                artist.set(**{paint: new if isinstance(artist, Collection) else new[0]})
    for text in figure.findobj(Text):
        text.set_fontfamily(now["font.family"])
    for ax in figure.findobj(Axes):
        ax.set_facecolor(now["axes.facecolor"])
        for axis in (ax.xaxis, ax.yaxis):  # for the ticks that a new size adds
            tick = axis.majorTicks[0]
            inks: dict[str, Any] = {
                "labelcolor": tick.label1.get_color(),
                "color": tick.tick1line.get_markeredgecolor(),
            }
            axis.set_tick_params(labelfontfamily=now["font.family"], grid_color=now["grid.color"], **inks)


def _texts_on_fixed_colours(figure: Figure, cycle: Mapping[str, object]) -> set[Text]:
    """Labels on a heat map or on a patch that keeps its colour. They are readable as they are."""
    found = set()
    for ax in figure.findobj(Axes):
        fills = [(patch, to_rgba(patch.get_facecolor())) for patch in ax.patches]
        fixed = [p for p, fill in fills if fill[3] > 0.5 and np.ptp(fill[:3]) > _NEUTRAL and to_hex(fill) not in cycle]
        maps = [*ax.images, *(c for c in ax.collections if c.get_array() is not None and hasattr(c, "get_coordinates"))]
        for text in ax.texts:
            middle = text.get_window_extent().get_points().mean(axis=0)
            if (maps and ax.bbox.contains(*middle)) or any(patch.contains_point(middle) for patch in fixed):
                found.add(text)
    return found
