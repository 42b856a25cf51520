"""Charts and figures as files. The same input gives the same bytes."""

from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hivewalk.charts.core.chart import Chart
from hivewalk.charts.core.files import file_stem, write_files
from hivewalk.charts.core.fonts import use_small_fonts
from hivewalk.charts.core.frame import SizeLike
from hivewalk.charts.core.pictures import UNDATED as UNDATED, picture
from hivewalk.charts.core.publication import Publication, publication
from hivewalk.charts.core.style import styled
from hivewalk.charts.core.table_export import as_csv
from hivewalk.charts.printing.pages import Sheet
from hivewalk.words import mask


def export(
    chart: Chart | Sheet | Figure | Axes,
    folder: str | PathLike[str],
    name: str | None = None,
    size: SizeLike = "blog",
    *,
    style: Any = None,
    data: pd.DataFrame | pd.Series | None = None,
    alt: str | None = None,
    source: str | None = None,
) -> list[Path]:
    """Write NAME.png, .svg and .pdf, the data as NAME.csv and the alt text as NAME.txt. Returns the paths.

    `chart` is a Chart, or your own Figure, Axes or array of Axes, which is left as it was. `size` is "blog" (for your
    own figure, the size it has), "slide" or (width, height) in inches. A slide's pictures are NAME-slide.png and so on.
    The name defaults to the title, and the source line to that of `data`.

    A Sheet's PDF has all its pages, its later pictures are NAME-page-2.png and so on, and its data is the answers.
    """
    if isinstance(chart, Sheet):
        if size != "blog" or source is not None:
            raise ValueError("size= and source= do not apply to a sheet. Make it with paper= or note= instead.")
        return _export_sheet(chart, folder, file_stem(chart.title if name is None else name), data, alt)
    work = publication(chart, data=data, alt=alt, source=source)
    stem = file_stem(work.words.title if name is None else name)
    return save(work, folder, stem, picture_files(work, stem, size, style))


def _export_sheet(
    sheet: Sheet, folder: str | PathLike[str], stem: str, data: pd.DataFrame | pd.Series | None, alt: str | None
) -> list[Path]:
    table = sheet.answers if data is None else pd.DataFrame(data)
    texts = {} if table is None else {f"{stem}.csv": as_csv(table)}
    texts[f"{stem}.txt"] = f"{mask(alt or sheet.alt)}\n".encode()
    pictures = [file for kind in UNDATED for file in sheet.write(Path(folder) / f"{stem}.{kind}")]
    return pictures + write_files(folder, texts)


def picture_files(work: Publication, stem: str, size: SizeLike, style: Any = None) -> dict[str, bytes]:
    figure, dpi = work.laid_out(size, style)
    name = f"{stem}-slide" if size == "slide" else stem
    with styled(style):
        png = picture(figure, "png", dpi)
        _pin_axis_labels(figure, dpi)
        svg = picture(figure, "svg", dpi)
        use_small_fonts(figure)
        return {f"{name}.png": png, f"{name}.svg": svg, f"{name}.pdf": picture(figure, "pdf", dpi)}


def _pin_axis_labels(figure: Figure, dpi: float) -> None:
    """Keep them where they were last drawn, at this resolution. Placing them means measuring every tick label."""
    figure.set_dpi(dpi)
    for axis in (axis for ax in figure.axes if ax.name == "rectilinear" for axis in (ax.xaxis, ax.yaxis)):
        x, y = (axis.label.get_transform() - figure.transFigure).transform(axis.label.get_position())
        axis.set_label_coords(x, y, figure.transFigure)


def save(work: Publication, folder: str | PathLike[str], stem: str, pictures: dict[str, bytes]) -> list[Path]:
    """Write the pictures, with the data and alt text. Files of the same name that they outdate are removed."""
    data = {} if work.data is None else {f"{stem}.csv": as_csv(work.data)}
    outdated = exported_names(stem) if work.is_empty else [f"{stem}.csv"]
    return write_files(folder, pictures | data | {f"{stem}.txt": f"{work.alt}\n".encode()}, outdated)


def exported_names(stem: str) -> list[str]:
    """Every file that exporting a chart under this name may have written."""
    return [f"{stem}{size}.{kind}" for size in ("", "-slide") for kind in UNDATED] + [f"{stem}.csv", f"{stem}.txt"]
