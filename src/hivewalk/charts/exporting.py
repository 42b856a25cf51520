"""`export`: any figure, ours or a reader's, or a sheet, as files."""

from os import PathLike
from pathlib import Path

import pandas as pd

from hivewalk import publish
from hivewalk.charts.printing.pages import Sheet, pdf_of, pictures_of
from hivewalk.errors import BadValueError
from hivewalk.words import mask


def export(
    chart: object,
    folder: str | PathLike[str],
    name: str | None = None,
    size: publish.SizeLike = "blog",
    *,
    data: pd.DataFrame | pd.Series | None = None,
    alt: str | None = None,
    source: publish.Source | None = None,
    subtitle: str | None = None,
) -> list[Path]:
    """Write NAME.png, .svg and .pdf, the data as NAME.csv and the alt text as NAME.txt. Returns the paths.

    `chart` is any Figure, Axes or array of Axes. The whole figure is saved, and is left as it was. `size` is "blog"
    (as it is), "slide" (NAME-slide.png and so on) or (width, height) in inches. The name defaults to the title.
    `source` is the source line, or the table or word list whose line it is; by default the chart's own, or the data's.
    If a file that hivewalk did not write, or one that has been edited, is in the way, nothing is exported.

    A Sheet's PDF has all its pages, its later pictures are NAME-page-2.png and so on, and its data is the answers.
    """
    if not isinstance(chart, Sheet):
        return publish.export(chart, folder, name, size, data=data, alt=alt, source=source, subtitle=subtitle)
    if size != "blog" or source is not None or subtitle is not None:
        raise BadValueError("size=, source= and subtitle= are not for a sheet. Make it with paper= or note= instead.")
    stem, table = publish.file_stem(chart.title if name is None else name), chart.answers if data is None else data
    texts = {} if table is None else {".csv": publish.as_csv(pd.DataFrame(table))}
    texts[".txt"] = f"{mask(alt or chart.alt)}\n".encode()
    pictures = pictures_of(chart, "", ".png") | pictures_of(chart, "", ".svg")
    return publish.write_export(folder, stem, "picture", pictures | {".pdf": pdf_of(chart)} | texts)
