"""A headline above any figure and a source line below it, on a page for a blog column, a slide or a space in print.

The page is a box round the figure, which `savefig` takes as its `bbox_inches`. So nothing in the figure need move.
"""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from numbers import Real
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from hivewalk.errors import BadValueError, HivewalkWarning
from hivewalk.publish.captions import Caption
from hivewalk.publish.colours import legible, palette_on, paper_of
from hivewalk.publish.figures import headings
from hivewalk.publish.pictures import SAVING
from hivewalk.publish.style import BLOG, scaled
from hivewalk.publish.text import wrap
from hivewalk.publish.touches import anchor_legends, anchor_to_figure, change, keep_layout, mask_words
from hivewalk.words import warn

SizeLike = str | tuple[float, float | None]
_MARGIN, _GAP, _LEAST_PLOT = 0.16, 0.06, 0.5  # in inches
_LEADING = 1.3
_ROOMY = 5.2  # inches: a narrower page has smaller type, until the source line is 6 points
_FITTINGS = 6  # tries at a size of figure whose labels and legends fit too


@dataclass(frozen=True)
class _Paragraph:
    text: str
    font: dict[str, Any]
    height: float  # in inches, with the space beneath


@contextmanager
def framed(figure: Figure, caption: Caption, size: SizeLike) -> Iterator[tuple[Bbox, int]]:
    """For the length of the block, the figure is masked and has its words. Gives the page, and its dots to the inch."""
    width, height, dpi = _inches(size, figure)
    titles = [text for texts in headings(figure) for text in texts]
    model = next(iter([*titles, *(ax.title for ax in figure.axes)]), None)  # the words are in its font and ink
    look: Any = {"font.family": model.get_fontfamily(), "text.color": model.get_color()} if model else {}
    with ExitStack() as undo, matplotlib.rc_context(SAVING | look):
        for title in titles:
            change(undo, title, visible=False, text="")  # matplotlib spends time placing even a hidden title
        mask_words(undo, figure)
        anchor_to_figure(undo, figure)
        engine = keep_layout(undo, figure)
        paragraphs = _paragraphs(caption, width)
        words = 2 * _MARGIN + _GAP + sum(one.height for one in paragraphs)
        if height and height - words < _LEAST_PLOT:
            raise BadValueError(
                f"the title and source line leave no room for the plot in {width:g} by {height:g} inches. "
                f"Shorten them, or give size=({width:g}, None) for the height that it needs."
            )
        if size == "blog":
            used = _laid_out(figure, engine)
        else:
            used = _fitted(figure, engine, width, height and height - words)
        page = _page_round(used, width, height, words, below=_MARGIN + paragraphs[-1].height)
        if size != "blog" and (page.width > width + 0.01 or page.height > (height or np.inf) + 0.01):
            needs = f"{page.width:.1f} by {page.height:.1f} inches"
            warn(
                f"The figure needs {needs}, so it is saved at that size. Draw it at the size you want.", HivewalkWarning
            )
        anchor_legends(undo, figure)
        _write(undo, figure, page, paragraphs)
        yield page, dpi


def _inches(size: SizeLike, figure: Figure) -> tuple[float, float | None, int]:
    """The page's width and height, and its dots to the inch."""
    match size:
        case "blog":
            return figure.get_figwidth(), None, 200 if figure.get_figwidth() >= BLOG[0] else 300
        case "slide":
            return 10, 5.625, 192
        case (Real(), Real() | None) if all(1 <= side <= 40 for side in size if side is not None):  # type: ignore[operator]
            return size[0], size[1], 300
    raise BadValueError(f'size must be "blog", "slide" or (width, height), each from 1 to 40 inches, not {size!r}.')


def _paragraphs(caption: Caption, width: float) -> list[_Paragraph]:
    """The headline, the subtitle and the source line."""
    zoom = min(1, max(6 / scaled(8), width / _ROOMY))

    def paragraph(text: str, points: float, weight: str, formulas: bool) -> _Paragraph:
        size = scaled(points) * zoom
        lines = wrap(text, 0.98 * (width - 2 * _MARGIN), size, weight, formulas)
        font = {"size": size, "weight": weight, "parse_math": formulas, "usetex": False, "linespacing": _LEADING}
        return _Paragraph("\n".join(lines), font, height=len(lines) * size * _LEADING / 72 + _GAP * zoom)

    return [
        paragraph(caption.title, 13 if zoom > 0.9 else 11.5, "bold", formulas=True),
        paragraph(caption.subtitle, 9.5, "normal", formulas=True),
        paragraph(caption.source or "", 8, "normal", formulas=False),
    ]


def _laid_out(figure: Figure, engine: Any) -> Bbox:
    """Run the layout. Gives what `bbox_inches="tight"` would keep, in inches."""
    with warnings.catch_warnings(action="ignore"):  # a layout that gives up leaves the plots where they are
        engine.execute(figure)
    return Bbox(figure.get_tightbbox().get_points())


def _fitted(figure: Figure, engine: Any, width: float, height: float | None) -> Bbox:
    """Resize a figure to this room, or to less if something sticks out of it. Without a height, it keeps its own."""
    room = np.array([width - _MARGIN, height or np.inf])
    inches = np.array([width, height or figure.get_figheight()], float)
    for _ in range(_FITTINGS):
        figure.set_size_inches(tuple(inches), forward=False)
        used = _laid_out(figure, engine)
        if (used.size <= room).all():
            break
        inches = np.maximum(inches - np.where(used.size > room, 1.2 * (used.size - room) + 0.02, 0), 0.7 * inches)
    return used


def _page_round(used: Bbox, width: float, height: float | None, words: float, below: float) -> Bbox:
    """With what is `used` in the middle of the room that the words leave. It is larger if it would cut that off."""
    width = width if used.width + _MARGIN <= width else used.width + 2 * _MARGIN
    height = max(height or 0, used.height + words)
    left, bottom = used.x0 - (width - used.width) / 2, used.y0 - below - (height - words - used.height) / 2
    return Bbox.from_bounds(left, bottom, width + 1e-9, height + 1e-9)  # so that no pixel is lost to rounding


def _write(undo: ExitStack, figure: Figure, page: Bbox, paragraphs: list[_Paragraph]) -> None:
    """The headline keeps the title's colour, which also tells whether a transparent figure is for a dark page."""
    if matplotlib.rcParams["savefig.transparent"]:
        change(undo, figure, facecolor="none")
    paper = paper_of(figure)
    ink = legible(matplotlib.rcParams["text.color"], paper, 3)
    with matplotlib.rc_context({"text.color": paper}):  # so that the lesser words take no tint from the title
        muted = palette_on(paper).muted
    headline, _, source = paragraphs
    tops = [page.y1 - _MARGIN, page.y1 - _MARGIN - headline.height, page.y0 + _MARGIN + source.height - 2 * _GAP]
    for paragraph, top, colour in zip(paragraphs, tops, (ink, muted, muted), strict=True):
        across, up = (page.x0 + _MARGIN, top) / figure.get_size_inches()
        undo.callback(figure.text(across, up, paragraph.text, color=colour, va="top", **paragraph.font).remove)
