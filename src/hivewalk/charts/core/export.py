"""Charts as files. The same input gives the same bytes."""

import io
from os import PathLike
from pathlib import Path

from matplotlib.figure import Figure

from hivewalk.charts.core.chart import Chart
from hivewalk.charts.core.files import file_stem, write_files
from hivewalk.charts.core.frame import SIZES
from hivewalk.charts.core.style import styled
from hivewalk.charts.core.table_export import as_csv

UNDATED = {"png": {"Software": None}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


def export(chart: Chart, folder: str | PathLike[str], name: str | None = None, size: str = "blog") -> list[Path]:
    """Write NAME.png, .svg and .pdf, the data as NAME.csv and the alt text as NAME.txt. Returns the paths.

    `size` is "blog" or "slide"; a slide's pictures are NAME-slide.png and so on. The name defaults to the title.
    """
    figure = chart.figure(size)
    stem = file_stem(chart.title if name is None else name)
    picture = stem if size == "blog" else f"{stem}-{size}"
    files = {f"{picture}.{kind}": _picture(figure, kind, SIZES[size].dpi) for kind in UNDATED}
    files[f"{stem}.csv"] = as_csv(chart.data)
    files[f"{stem}.txt"] = f"{chart.alt}\n".encode()
    return write_files(folder, files)


def _picture(figure: Figure, kind: str, dpi: int) -> bytes:
    picture = io.BytesIO()
    with styled():
        figure.savefig(picture, format=kind, dpi=dpi, metadata=UNDATED[kind])
    return picture.getvalue()
