"""A reader's own figure, made fit to publish. The work is done on a copy, so theirs stays as it was."""

import copy
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from matplotlib.ticker import LogFormatter, LogFormatterMathtext
from matplotlib.transforms import Bbox, BboxTransform

from hivewalk.charts.core.frame import FRAME, Size, Words, add_frame
from hivewalk.charts.core.origins import ORIGINS, SOURCE_NOTE
from hivewalk.charts.core.scaling import rescale
from hivewalk.charts.core.text import wrap
from hivewalk.words import mask

_SIDES = ("left", "center", "right")


def figure_of(drawing: object) -> Figure | None:
    """The figure of a Figure, an Axes or an array of Axes, and None for anything else."""
    if isinstance(drawing, Figure):
        return drawing
    parts: list[Any] = list(np.ravel(drawing)) if isinstance(drawing, np.ndarray | list | tuple) else [drawing]
    if not parts or not all(isinstance(part, Axes) for part in parts):
        return None
    figures = {part.get_figure(root=True) for part in parts}
    if len(figures) > 1:
        raise ValueError("these axes are on several figures. Give one figure at a time.")
    return figures.pop()


def panels(figure: Figure) -> list[Axes]:
    """One axes for each plot: without colour bars, and with one of each pair of twins."""
    places: dict[tuple[float, ...], Axes] = {}
    for ax in figure.axes:
        if ax.get_visible() and ax.get_label() != "<colorbar>":
            place = tuple(ax.get_position(original=True).bounds)
            if place not in places or not title_of(places[place]):
                places[place] = ax if title_of(ax) else places.get(place, ax)
    return list(places.values())


def title_of(ax: Axes) -> str:
    return " ".join(" ".join(ax.get_title(side) for side in _SIDES).split())  # type: ignore[arg-type]


def words_of(figure: Figure) -> Words:
    """The figure's title or its only plot's; if it has both, the plot's is the subtitle. A chart keeps its own."""
    plots = panels(figure)
    origin = ORIGINS.get(figure) or (ORIGINS.get(plots[0]) if len(plots) == 1 else None)
    known = origin.words if origin else Words()
    titles = [figure.get_suptitle(), title_of(plots[0]) if len(plots) == 1 else ""]
    title, subtitle, *_ = [*filter(None, titles), "", ""]
    return Words(title=title or known.title, subtitle=subtitle or known.subtitle, source=known.source)


def masked_copy(figure: Figure, only: Axes | None = None) -> Figure:
    """A copy that pyplot knows nothing of, with its text masked; perhaps with just one of its plots."""
    manager, figure.canvas.manager = figure.canvas.manager, None  # or the copy would open a window of its own
    try:
        duplicate, plot = copy.deepcopy((figure, only))
    finally:
        figure.canvas.manager = manager
    FigureCanvasAgg(duplicate)
    duplicate.set_dpi(100)
    duplicate.set_layout_engine("none")
    if plot is not None and len(panels(duplicate)) > 1:
        _keep_only(duplicate, plot)
    for ax in duplicate.findobj(Axes):
        for axis in (ax.xaxis, ax.yaxis):
            _write_powers_plainly(axis)
            for minor in (False, True):  # tick labels are written afresh at each drawing
                labels = [label.get_text() for label in axis.get_ticklabels(minor=minor)]
                if labels != (hidden := [mask(label) for label in labels]):
                    limits = ax.axis()
                    axis.set_ticks(axis.get_ticklocs(minor=minor), hidden, minor=minor)
                    ax.axis(limits)
    for text in duplicate.findobj(Text):
        text.set_text(mask(text.get_text()))
    return duplicate


def _write_powers_plainly(axis: Axis) -> None:
    """matplotlib labels a log scale in TeX, which our style would show as it is typed."""
    if isinstance(axis.get_major_formatter(), LogFormatterMathtext):
        axis.set_major_formatter("{x:,.12g}")
    if isinstance(axis.get_minor_formatter(), LogFormatterMathtext):
        axis.set_minor_formatter(LogFormatter())


def _keep_only(figure: Figure, plot: Axes) -> None:
    place, whole = plot.get_position(original=True).bounds, figure.add_gridspec()[0]
    for ax in figure.axes:
        if ax.get_position(original=True).bounds == place:
            ax.set_subplotspec(whole)
        else:
            figure.delaxes(ax)
    for extra in (*figure.texts, *figure.legends):
        extra.set_visible(False)


def reframe(figure: Figure, words: Words, size: Size, plot_height: float) -> None:
    """Put the words round a figure, in place of its own title, and fit the rest of it between them."""
    plots = panels(figure)
    for text in figure.texts:
        if text.get_label() == FRAME or text.get_text() == figure.get_suptitle():
            text.set(text="", visible=False, in_layout=False)
    if len(plots) == 1:
        for side in _SIDES:
            plots[0].set_title("", loc=side)  # type: ignore[arg-type]
        for note in [text for text in plots[0].texts if text.get_label() == SOURCE_NOTE]:
            note.set(text="", visible=False)  # `remove` on a copy acts on the list of the original
    shown = replace(words, title=mask(words.title), subtitle=mask(words.subtitle), source=mask(words.source))
    room = _inside_figure_labels(figure, add_frame(figure, shown, size, plot_height))
    _wrap_labels(figure, plots, room)
    _fit(figure, room)
    rescale(figure, size.scale)


def _inside_figure_labels(figure: Figure, room: Bbox) -> Bbox:
    """Move the figure's own legends and axis labels to the edge of the room, and return what is left of it."""
    left, bottom, right, top = room.extents
    gap = 0.06 / figure.get_size_inches()
    for legend in (legend for legend in figure.legends if legend.get_visible()):
        legend.set_bbox_to_anchor(Bbox.from_extents(left, bottom, right, top), figure.transFigure)
        legend.set_in_layout(False)
        box = legend.get_window_extent().transformed(figure.transFigure.inverted())
        side = getattr(legend, "_outside_loc", None)
        left = box.x1 + gap[0] if side == "left" else left
        right = box.x0 - gap[0] if side == "right" else right
        bottom = box.y1 + gap[1] if side == "lower" else bottom
        top = box.y0 - gap[1] if side == "upper" else top
    for text in (text for text in figure.texts if text.get_text() and text.get_visible()):
        width, height = np.array(text.get_window_extent().size) / figure.bbox.size + gap
        if text.get_text() == figure.get_supxlabel():
            text.set(y=bottom, in_layout=False)
            bottom += height
        elif text.get_text() == figure.get_supylabel():
            text.set(x=left, in_layout=False)
            left += width
    return Bbox.from_extents(left, bottom, right, top)


def _wrap_labels(figure: Figure, plots: list[Axes], room: Bbox) -> None:
    """Break the titles and axis labels that are longer than their plot will be."""
    if not plots:
        return
    every = Bbox.union([ax.get_position(original=True) for ax in plots])
    for ax in plots:
        across, down = np.divide(ax.get_position(original=True).size, every.size) * room.size * figure.get_size_inches()
        titles = [text for text in ax.findobj(Text) if text.get_text() in map(ax.get_title, _SIDES)]  # type: ignore[arg-type]
        notes = [text for text in ax.texts if text.get_label() == SOURCE_NOTE]
        lengths = dict.fromkeys([*titles, *notes, ax.xaxis.label], 0.85 * across) | {ax.yaxis.label: 0.9 * down}
        for text, inches in lengths.items():
            if text.get_text() and max(text.get_window_extent().size) > inches * figure.dpi:
                font = (float(text.get_fontsize()), str(text.get_fontweight()))
                text.set_text("\n".join(wrap(text.get_text(), max(inches, 1), *font)))


def _fit(figure: Figure, room: Bbox) -> None:
    """Lay out a grid of axes. What then sticks out, such as axes placed by hand, is squeezed in."""
    shown = [ax for ax in figure.axes if ax.get_visible()]
    if any(ax.get_subplotspec() and ax.get_label() == "<colorbar>" for ax in shown) or not any(
        ax.get_subplotspec() for ax in shown
    ):  # constrained layout cannot arrange these, so they keep their places among themselves
        _move(shown, room)
    else:
        for ax in shown:
            ax.set_in_layout(True)
        ConstrainedLayoutEngine(rect=room.bounds, w_pad=0.02, h_pad=0.02, hspace=0.06, wspace=0.05).execute(figure)
    for _ in range(4 if shown else 0):
        used = Bbox.union([box for ax in shown if (box := ax.get_tightbbox())])
        over = np.subtract(used.transformed(figure.transFigure.inverted()).extents, room.extents) * (-1, -1, 1, 1)
        now = Bbox.union([ax.get_position(original=True) for ax in shown])
        wanted = Bbox.from_extents(*now.extents + over.clip(0) * (1, 1, -1, -1))
        if over.max() < 0.004 or min(wanted.size) < 0.1:
            break
        _move(shown, wanted)


def _move(axes: list[Axes], target: Bbox) -> None:
    places = [ax.get_position(original=True) for ax in axes]
    for ax, place in zip(axes, places, strict=True):
        ax.set_position(place.transformed(BboxTransform(Bbox.union(places), target)))
