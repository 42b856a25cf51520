"""Any figure as files, or as a picture for the screen. The same figure gives the same bytes."""

from os import PathLike
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure
from PIL import Image

from hivewalk.errors import BadTypeError
from hivewalk.publish.captions import Caption, caption_of
from hivewalk.publish.figures import figure_of
from hivewalk.publish.files import file_stem, write_export
from hivewalk.publish.frame import SizeLike, framed
from hivewalk.publish.pictures import PICTURES, SCREEN_DPI, picture, pixels_of
from hivewalk.publish.records import digest, read_record
from hivewalk.publish.sources import Source
from hivewalk.publish.tables import as_csv
from hivewalk.publish.text import unescaped


def export(
    drawing: object,
    folder: str | PathLike[str],
    name: str | None = None,
    size: SizeLike = "blog",
    *,
    data: pd.DataFrame | pd.Series | None = None,
    alt: str | None = None,
    source: Source | None = None,
    subtitle: str | None = None,
) -> list[Path]:
    """`charts.export`, for all but a sheet."""
    if (figure := figure_of(drawing)) is None:
        raise BadTypeError(f"expected a matplotlib Figure or Axes, not {type(drawing).__name__}.")
    caption = caption_of(figure, data=data, alt=alt, source=source, subtitle=subtitle)
    stem = file_stem(unescaped(caption.title) if name is None else name)
    return save(figure, caption, Path(folder).expanduser(), stem, [size])


def preview(figure: Figure, caption: Caption) -> Image.Image:
    with framed(figure, caption, "blog") as (page, _):
        return pixels_of(figure, SCREEN_DPI, page)


def save(figure: Figure, caption: Caption, folder: Path, stem: str, sizes: list[SizeLike]) -> list[Path]:
    """Write the pictures at each size, and then the data and alt text.

    No picture is left out of date. A slide that is there is drawn again. So is the main picture, if only a slide is
    asked for, unless its data is the same: then it stays, with its alt text.
    """
    texts = {} if caption.data is None else {".csv": as_csv(caption.data)}
    before = read_record(folder, stem)["picture"]

    def is_there(variant: str) -> bool:
        endings = before.keys() & {f"{variant}.{kind}" for kind in PICTURES}
        return any((folder / (stem + ending)).exists() for ending in endings)

    wanted = {"-slide" if size == "slide" else "": size for size in sizes}
    if is_there("-slide"):
        wanted.setdefault("-slide", "slide")
    if is_there("") and texts and before.get(".csv") != digest(texts[".csv"]):
        wanted.setdefault("", "blog")
    main_stays = is_there("") and "" not in wanted
    if not main_stays:
        texts[".txt"] = f"{caption.alt}\n".encode()

    pictures: dict[str, bytes] = {}
    for variant, size in wanted.items():
        with framed(figure, caption, size) as (page, dpi):
            pictures |= {f"{variant}.{kind}": picture(figure, kind, dpi, page) for kind in PICTURES}
    return write_export(folder, stem, "picture", pictures | texts, is_addition=main_stays)
