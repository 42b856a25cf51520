"""Our words round a reader's figure. Nothing in it moves unless a size is asked for, and then matplotlib moves it."""

import warnings
from dataclasses import replace
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.image import BboxImage
from matplotlib.layout_engine import TightLayoutEngine
from matplotlib.patches import Rectangle
from matplotlib.text import Annotation, Text
from matplotlib.ticker import FuncFormatter
from matplotlib.transforms import Affine2D, Bbox, ScaledTranslation, TransformedBbox

from hivewalk.charts.drawing.frame import FRAME, SIZES, Frame, Size, SizeLike, Words, as_size
from hivewalk.charts.saving.own_figures import headings, panels, parts, place_of
from hivewalk.charts.saving.restyling import restyle
from hivewalk.charts.style.palette import Palette, legible, palette_on, paper_of
from hivewalk.charts.style.settings import styled
from hivewalk.words import mask

_FITTINGS = 6  # tries at finding the size of figure that fills a given room
_LEAST_SHARE = 0.3  # of that room, for the plots themselves
_SIDES = 0.2  # the least inches beside a figure that keeps its size


def frame_round(figure: Figure, words: Words, only: Axes | None, size: SizeLike, style: Any) -> tuple[Bbox, int]:
    """Make a borrowed figure ready to save. Returns the page, in inches, and the dots to the inch."""
    with styled(style):
        wanted = None if size == "blog" and (style is None or as_size(size) == SIZES["blog"]) else as_size(size)
    _mask_words(figure)
    _measure_from_the_figure(figure)
    titles = [text for texts in headings(figure, only) for text in texts]
    if wanted is None:
        _settle(figure)
    _strip(figure, only)
    own_paper = None if style is None else restyle(figure, style)

    if wanted is None:
        used = _extent(figure)
        width = max(SIZES["blog"].width if only else figure.get_figwidth(), used.width + _SIDES)
        wanted = Size(width, None, SIZES["blog"].dpi if width >= SIZES["blog"].width else 300)
        frame = _frame(words, wanted, style)
    else:
        frame = _frame(words, wanted, style)
        width = wanted.width - 2 * frame.side
        height = width * figure.get_figheight() / figure.get_figwidth()
        if wanted.height:
            frame.check_room(wanted, wanted.height, height)
            height = wanted.height - frame.above - frame.below
        used = _fit(figure, width, height)
    page = _page_round(used, frame, wanted)

    for legend in figure.legends:  # or it would follow the edges of the larger page
        box = legend.get_bbox_to_anchor().transformed(figure.transFigure.inverted())
        legend.set_bbox_to_anchor(box, figure.transFigure)
    if own_paper is not None:
        card = used.padded(frame.gap).transformed(figure.dpi_scale_trans - figure.transFigure)
        figure.add_artist(Rectangle(tuple(card.p0), *card.size, facecolor=own_paper, linewidth=0, zorder=-np.inf))
    frame.write(figure, page, _inks(figure, titles, style))
    return page, wanted.dpi


def _inks(figure: Figure, titles: list[Text], style: Any) -> Palette:
    """Without a style, a title keeps its colour, which also tells whether a transparent figure is for a dark page."""
    if matplotlib.rcParams["savefig.transparent"]:
        figure.set_facecolor("none")
    drawn = [text.get_color() for text in (*titles, *(ax.title for ax in figure.axes)) if style is None]
    with styled(style):
        with matplotlib.rc_context({"text.color": drawn[0]} if drawn else {}):
            paper = paper_of(figure)
        inks = palette_on(paper)
    return replace(inks, ink=legible(drawn[0], paper, 3)) if titles and drawn else inks


def _frame(words: Words, size: Size, style: Any) -> Frame:
    """In the style's sizes, and the fonts in force."""
    fonts: Any = dict(matplotlib.rcParams.find_all(r"^font\.(?!size)"))
    with styled(style), styled(fonts):
        return Frame(words, size.width, is_small=size.scale <= 0.9, zoom=size.scale)


def _mask_words(figure: Figure) -> None:
    for part in list(parts(figure)):
        if isinstance(part, Axis):  # which writes its labels afresh at each drawing
            for ticker, minor in ((part.major, False), (part.minor, True)):
                write: Any = ticker.formatter
                labels = " ".join(write.format_ticks(part.get_ticklocs(minor=minor)))
                if mask(labels) != labels:
                    ticker.formatter = FuncFormatter(lambda value, place, write=write: mask(write(value, place)))
        elif isinstance(part, Text):
            part.set_text(mask(part.get_text()))


def _strip(figure: Figure, only: Axes | None) -> None:
    """Hide what the frame will say instead; and, if `only` one plot is wanted, everything else."""
    hidden: list[Any] = [text for texts in headings(figure, only) for text in texts]
    plots = [only] if only else panels(figure)
    notes = [*figure.texts, *(plots[0].texts if len(plots) == 1 else ())]
    hidden += [text for text in notes if text.get_label() == FRAME]
    if only and len(panels(figure)) > 1:
        hidden += [*figure.texts, *figure.legends, *(ax for ax in figure.axes if place_of(ax) != place_of(only))]
    for artist in hidden:
        artist.set_visible(False)


def _measure_from_the_figure(figure: Any) -> None:
    """What is placed from the figure's corner would follow that of a larger page, onto our words."""
    inches = figure.dpi_scale_trans + ScaledTranslation(0, 0, figure.transFigure)
    pixels, points = (Affine2D().scale(1 / to_the_inch) + inches for to_the_inch in (figure.dpi, 72))
    systems = {"figure fraction": figure.transFigure, "figure pixels": pixels, "figure points": points}

    def fixed(coords: Any) -> Any:
        if isinstance(coords, tuple):  # one for x, and one for y
            return tuple(map(fixed, coords))
        return systems.get(coords, coords) if isinstance(coords, str) else coords

    for note in figure.findobj(Annotation):
        note.xycoords, note.anncoords = fixed(note.xycoords), fixed(note.anncoords)
    for logo in figure.images:
        box = TransformedBbox(Bbox.from_bounds(logo.ox, logo.oy, *logo.get_size()[::-1]), pixels)
        copy = BboxImage(box, cmap=logo.cmap, norm=logo.norm, origin=logo.origin, data=logo.get_array())
        figure.add_artist(copy).set(alpha=logo.get_alpha(), zorder=logo.zorder, visible=logo.get_visible())
        logo.set_visible(False)


def _settle(figure: Figure) -> None:
    """Let the figure's own layout, if it has one, put everything in its place, and keep it there."""
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    with matplotlib.rc_context({"figure.autolayout": False, "figure.constrained_layout.use": False}):
        figure.set_layout_engine(None)


def _fit(figure: Figure, width: float, height: float) -> Bbox:
    """Resize a figure until all that is on it fills so many inches, or comes as near as it can. Returns its extent."""
    room, engine = np.array([width, height]), figure.get_layout_engine()
    if engine is None and len(panels(figure)) > 1 and all(ax.get_subplotspec() for ax in figure.axes):
        engine = TightLayoutEngine(pad=0.4)
    inches, last = room, None
    for _ in range(_FITTINGS):
        figure.set_size_inches(tuple(inches), forward=False)
        if engine:
            with warnings.catch_warnings(action="ignore"):  # a layout that gives up leaves the plots where they are
                engine.execute(figure)
        used = _extent(figure)
        spare = room - used.size
        if spare.min() > -0.02 and (spare.max() < 0.04 or (last and np.allclose(used.size, last.size, atol=0.02))):
            break
        places = [Bbox.from_bounds(*place_of(ax)) for ax in figure.axes if ax.get_visible()]
        share = np.divide(Bbox.union(places or [figure.bbox]).size, figure.bbox.size)
        inches, last = np.maximum(inches + spare / share, _LEAST_SHARE * room / share), used
    figure.set_layout_engine("none")
    _settle(figure)
    return used


def _extent(figure: Figure) -> Bbox:
    """What `savefig(bbox_inches="tight")` would keep, in inches."""
    return Bbox(figure.get_tightbbox().get_points())


def _page_round(used: Bbox, frame: Frame, size: Size) -> Bbox:
    """A page of this size, with what is `used` in the middle of its frame. It is larger if it would cut that off."""
    least_width, least_height = used.width + frame.side, used.height + frame.above + frame.below
    width = size.width if size.width > least_width else least_width + frame.side
    height = size.height if size.height and size.height > least_height - 2 * frame.gap else least_height
    if width > size.width or height > (size.height or height):
        warnings.warn(
            f"The figure needs {width:.1f} by {height:.1f} inches, so it is saved at that size.", stacklevel=2
        )
    left, bottom = used.x0 - (width - used.width) / 2, used.y0 - frame.below - (height - least_height) / 2
    return Bbox.from_bounds(left, bottom, width + 1e-9, height + 1e-9)  # so that no pixel is lost to rounding
