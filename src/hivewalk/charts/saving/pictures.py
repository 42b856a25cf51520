"""A figure as the bytes of a picture, for a file or a notebook. The same figure gives the same bytes."""

import atexit
import io
from base64 import b64encode
from functools import cache
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib
import numpy as np
from fontTools import subset  # type: ignore[import-untyped, unused-ignore]
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image

from hivewalk.charts.saving.files import MARK

Bundle = tuple[dict[str, str], dict[str, Any]]
SCREEN_DPI = 150
_USUAL = frozenset(map(chr, range(32, 127))) | frozenset("\n×÷·−–—‘’“”…•")
_UNNEEDED = frozenset({"FFTM", "MATH", "GSUB", "GPOS", "GDEF"})  # slow to read; the "kern" table has the spacing too


def metadata(kind: str, mark: str = MARK) -> dict[str, Any]:
    """What a picture says of itself: our mark, and no date."""
    fields = {"png": ("Comment", "Software"), "svg": ("Identifier", "Date"), "pdf": ("Keywords", "CreationDate")}
    return dict(zip(fields[kind], (mark, None), strict=True))


def picture(figure: Figure, kind: str, dpi: float, page: Bbox | None = None, mark: str = MARK) -> bytes:
    """The whole figure, or the `page` in inches; on its own background, whatever the style says of saving."""
    content = io.BytesIO()
    options: dict[str, Any] = {"pil_kwargs": {"compress_level": 3}} if kind == "png" else {}
    options |= {"dpi": dpi, "bbox_inches": page, "facecolor": "auto"}
    with matplotlib.rc_context({"savefig.bbox": "standard"}):
        figure.savefig(content, format=kind, metadata=metadata(kind, mark), **options)
    return content.getvalue()


def figure_bundle(figure: Figure, alt: str) -> Bundle:
    return png_bundle(picture(figure, "png", SCREEN_DPI), alt)


def png_bundle(png: bytes, alt: str) -> Bundle:
    """It is shown at 100 pixels to the inch."""
    image = Image.open(io.BytesIO(png))
    return picture_bundle(image, alt, width=round(100 * image.width / image.info["dpi"][0]))


def picture_bundle(image: Image.Image, alt: str, width: int = 640) -> Bundle:
    """A picture for a notebook. A palette cuts its size to a third, which keeps notebooks fit for GitHub.

    JupyterLab and nbconvert ignore a PNG's alt text, so they get the picture as HTML too.
    """
    png = io.BytesIO()
    _with_palette(image).save(png, "png")
    encoded = b64encode(png.getvalue()).decode()
    words = escape(alt).replace("$", "&#36;")
    html = f'<img src="data:image/png;base64,{encoded}" alt="{words}" width="{width}" style="max-width:100%">'
    bundle = {"image/png": encoded, "text/html": html, "text/plain": f"<Picture: {alt}>"}
    return bundle, {"image/png": {"width": width, "alt": alt}}


def _with_palette(image: Image.Image) -> Image.Image:
    """In at most 256 colours. A chart is mostly runs of one colour, so only the first pixel of each is looked up."""
    pixels = np.frombuffer(image.convert("RGBA").tobytes(), np.uint32)
    starts = np.flatnonzero(np.append(True, pixels[1:] != pixels[:-1]))
    firsts = Image.frombytes("RGB", (len(starts), 1), pixels[starts].tobytes(), "raw", "RGBX")
    firsts = firsts.quantize(method=Image.Quantize.MAXCOVERAGE)
    lengths = np.diff(starts, append=len(pixels))
    reduced = Image.frombytes("P", image.size, np.asarray(firsts).repeat(lengths).tobytes())
    reduced.putpalette(firsts.getpalette() or [])
    return reduced


def use_small_fonts(figure: Figure) -> None:
    """Give a small copy of its font to each text that needs no more. The figure's words must not change afterwards.

    To embed a font in a PDF, matplotlib reads all its thousands of glyphs every time.
    """
    for ax in figure.axes:
        for axis in (ax.xaxis, ax.yaxis):
            axis.get_ticklabels(which="both")  # this writes them
    for text in figure.findobj(Text):
        words, font = text.get_text(), text.get_fontproperties()
        is_plain = _USUAL.issuperset(words) and not (text.get_parse_math() and "$" in words)
        if words and is_plain and font.get_family() == ["DejaVu Sans"] and font.get_file() is None:
            small = font.copy()  # matplotlib's cache of fonts has the original as a key
            small.set_file(_small_copy(str(findfont(font))))
            text.set_fontproperties(small)


@cache
def _folder() -> TemporaryDirectory[str]:
    """One for all the copies, since a PDF holds its fonts in the order of their paths."""
    folder = TemporaryDirectory(prefix="hivewalk-fonts-")
    atexit.register(folder.cleanup)
    return folder


def _small_copy(file: str) -> Path:
    """It keeps the font's name, shapes and kerning."""
    small = Path(_folder().name, Path(file).name)
    if small.exists():
        return small
    small.parent.mkdir(0o700, exist_ok=True)  # a notebook can outlast the system's temporary files
    options = subset.Options(notdef_outline=True, recommended_glyphs=True, legacy_kern=True)
    with subset.load_font(file, options, dontLoadGlyphNames=True) as font:
        for table in _UNNEEDED.intersection(font.keys()):
            del font[table]
        subsetter = subset.Subsetter(options)
        subsetter.populate(text="".join(_USUAL))
        subsetter.subset(font)
        subset.save_font(font, small, options)
    return small
