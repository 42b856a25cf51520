"""A figure as the bytes of a picture, for a file or a notebook. The same figure gives the same bytes."""

import io
from base64 import b64encode
from html import escape
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

Bundle = tuple[dict[str, str], dict[str, Any]]
PICTURES = ("png", "svg", "pdf")
MARK = "hivewalk-export-2"  # as long as the first, so that a PDF saved with that differs in nothing else
SCREEN_DPI = 150
# In any style, the bytes do not vary, a PDF's text can be edited, and text is as wide as it was measured to be.
SAVING: Any = {"svg.hashsalt": "hivewalk", "pdf.fonttype": 42, "text.hinting": "no_hinting"}
SAVING |= {"figure.autolayout": False, "figure.constrained_layout.use": False}  # or savefig would attach a layout


def metadata(kind: str) -> dict[str, Any]:
    """What a picture says of itself: our mark, and no date."""
    fields = {"png": ("Comment", "Software"), "svg": ("Identifier", "Date"), "pdf": ("Keywords", "CreationDate")}
    return dict(zip(fields[kind], (MARK, None), strict=True))


def picture(figure: Figure, kind: str, dpi: float, page: Bbox | None = None) -> bytes:
    """The whole figure, or the `page` in inches; on its own background, unless `savefig.transparent` is set."""
    options: dict[str, Any] = {"pil_kwargs": {"compress_level": 3}} if kind == "png" else {}
    return _saved(figure, format=kind, dpi=dpi, bbox_inches=page, metadata=metadata(kind), **options).getvalue()


def pixels_of(figure: Figure, dpi: float, page: Bbox | None = None) -> Image.Image:
    """As `picture`, for the screen. It goes by way of TIFF, which spends no time on compression."""
    return Image.open(_saved(figure, format="tiff", dpi=dpi, bbox_inches=page))


def _saved(figure: Figure, **options: Any) -> io.BytesIO:
    content = io.BytesIO()
    with matplotlib.rc_context({"savefig.bbox": "standard", "savefig.facecolor": "auto"}):
        figure.savefig(content, **options)
    return content


def chart_bundle(image: Image.Image, alt: str) -> Bundle:
    """It is shown at 100 pixels to the inch."""
    return picture_bundle(image, alt, width=round(100 * image.width / image.info["dpi"][0]))


def picture_bundle(image: Image.Image, alt: str, width: int = 640) -> Bundle:
    """A picture for a notebook. A palette cuts its size to a third, which keeps notebooks fit for GitHub.

    JupyterLab and nbconvert ignore a PNG's alt text, so they get the picture as HTML too.
    """
    png = io.BytesIO()
    is_see_through = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    (image if is_see_through else _with_palette(image)).save(png, "png")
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
