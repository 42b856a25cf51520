"""What makes a figure hard to read, as it is exported: text that is cut off, overlaps, is small or is faint.

Each check takes any Figure or Axes and a `size` of export, and returns its faults. `size=None` is a bare `savefig`.
"""

import io
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import combinations
from unittest.mock import patch

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.container import BarContainer
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image

from hivewalk.publish import caption_of, contrast, figure_of, palette, picture
from hivewalk.publish.frame import framed

DPI = 100


@dataclass(frozen=True)
class Written:
    """A text that reached the page. Its box is in pixels from the page's bottom left corner."""

    text: str
    box: Bbox
    points: float
    colour: object
    family: str
    is_slanted: bool


def exported(drawing, size="blog", letters=True):
    """The page's pixels, from 0 to 1, and the texts on it. Without `letters`, the pixels are what is behind them."""
    figure, texts, draw = figure_of(drawing), {}, Text.draw

    def record(text, renderer):
        draw(text, renderer)
        box = Text.get_window_extent(text, renderer)
        is_hidden = text.get_clip_on() and text.get_clip_box() and not text.get_clip_box().overlaps(box)
        if text.get_visible() and text.get_text().strip() and not is_hidden:
            look = text.get_fontsize(), text.get_color(), text.get_fontfamily()[0], text.get_rotation() % 90 != 0
            texts[text] = Written(text.get_text(), box.frozen(), *look)

    frame = framed(figure, caption_of(figure), size) if size else nullcontext((None, DPI))
    blank = nullcontext() if letters else patch.object(RendererAgg, "draw_text", lambda *_, **__: None)
    with frame as (page, _), blank:
        if not size:
            figure.draw_without_rendering()  # or the trial in which `savefig` lays it out would leave its own ticks
        with patch.object(Text, "draw", record):
            png = picture(figure, "png", DPI, page)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) / 255, list(texts.values())


def layout_faults(drawing, size="blog", least_points=0):
    """The texts that are cut off, those smaller than `least_points`, and the pairs that overlap."""
    return _misplaced(*exported(drawing, size, letters=False), least_points)


def faint(drawing, size="blog"):
    """The texts that fade into what is drawn behind them, and the lines and bars that fade into their axes."""
    return _faint_texts(*exported(drawing, size, letters=False)) + _faint_marks(drawing)


def faults(drawing, size="blog", least_points=0):
    """Both kinds, for the price of one drawing."""
    pixels, texts = exported(drawing, size, letters=False)
    return _misplaced(pixels, texts, least_points) + _faint_texts(pixels, texts) + _faint_marks(drawing)


def _misplaced(pixels, texts, least_points):
    page = Bbox.from_bounds(0, 0, pixels.shape[1], pixels.shape[0]).padded(1)
    found = [("cut off", one.text) for one in texts if not (page.contains(*one.box.p0) and page.contains(*one.box.p1))]
    found += [("small", one.text, one.points) for one in texts if one.points < least_points]
    upright = [(one.text, one.box.padded(-1.5)) for one in texts if not one.is_slanted]
    return found + [("overlap", a, b) for (a, x), (b, y) in combinations(upright, 2) if x.overlaps(y)]


def _faint_texts(pixels, texts):
    found = []
    for one in texts:
        left, bottom, right, top = np.maximum(one.box.extents, 0).astype(int)
        behind = pixels[::-1][bottom : top + 1, left : right + 1].reshape(-1, 3)
        if len(behind) and contrast(one.colour, tuple(np.median(behind, axis=0))) < 4:
            found.append(("faint", one.text))
    return found


def _faint_marks(drawing):
    found = []
    for ax in figure_of(drawing).axes:
        paper = palette(ax).paper
        found += [("faint", line) for line in ax.lines if contrast(line.get_color(), paper) < 1.9]
        bars = [bars[0].get_facecolor() for bars in ax.containers if isinstance(bars, BarContainer) and len(bars)]
        if bars and max(contrast(bar, paper) for bar in bars) < 2:
            found.append(("faint", "the bars"))
    return found
