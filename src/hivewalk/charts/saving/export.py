"""Charts and figures as files. The same input gives the same bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from hivewalk.charts.drawing.chart import Chart, chart_on, sentences, source_of
from hivewalk.charts.drawing.frame import FRAME, SizeLike, Words, as_size
from hivewalk.charts.printing.pages import Sheet, pdf_of
from hivewalk.charts.saving import own_figures
from hivewalk.charts.saving.files import PICTURES, claim, file_stem, remove_ours, write_files
from hivewalk.charts.saving.framing import frame_round
from hivewalk.charts.saving.pictures import SCREEN_DPI, picture
from hivewalk.charts.saving.tables import as_csv
from hivewalk.charts.style.settings import style_settings, styled
from hivewalk.errors import BadTypeError, BadValueError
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
    The name defaults to the title, and the source line to that of `data`. If that would replace a NAME.csv or NAME.txt
    that hivewalk did not write, nothing is exported.

    A Sheet's PDF has all its pages, its later pictures are NAME-page-2.png and so on, and its data is the answers.
    """
    if isinstance(chart, Sheet):
        if size != "blog" or source is not None:
            raise BadValueError("size= and source= do not apply to a sheet. Make it with paper= or note= instead.")
        return _export_sheet(chart, folder, file_stem(chart.title if name is None else name), data, alt)
    work = publication(chart, data=data, alt=alt, source=source)
    stem = file_stem(work.words.title if name is None else name)
    return save(work, folder, stem, [size], style)


def _export_sheet(
    sheet: Sheet, folder: str | PathLike[str], stem: str, data: pd.DataFrame | pd.Series | None, alt: str | None
) -> list[Path]:
    texts = _texts(stem, sheet.answers if data is None else pd.DataFrame(data), mask(alt or sheet.alt))
    mark = claim(folder, stem, texts)
    pictures = [file for kind in ("png", "svg") for file in sheet.write(Path(folder) / f"{stem}.{kind}")]
    return pictures + write_files(folder, {f"{stem}.pdf": pdf_of(sheet, mark)} | texts)


def _texts(stem: str, data: pd.DataFrame | None, alt: str) -> dict[str, bytes]:
    table = {} if data is None else {f"{stem}.csv": as_csv(data)}
    return table | {f"{stem}.txt": f"{alt}\n".encode()}


@dataclass(frozen=True, eq=False)
class Publication:
    """What is shown or exported, whether it began as a Chart or as a reader's figure."""

    drawing: Chart | Figure
    words: Words
    data: pd.DataFrame | None
    alt: str
    only: Axes | None = None  # the one plot of the figure that is wanted

    def preview(self) -> bytes:
        with _laid_out(self, "blog", None) as (figure, page, _):
            return picture(figure, "png", SCREEN_DPI, page)


def publication(
    drawing: object, *, data: pd.DataFrame | pd.Series | None = None, alt: str | None = None, source: str | None = None
) -> Publication:
    """A Chart, Figure, Axes or array of Axes, with any data, alt text and source line in place of its own."""
    if data is not None and not isinstance(data, pd.DataFrame | pd.Series):
        raise BadTypeError(f"data must be a pandas DataFrame or Series, not {type(data).__name__}.")
    if not isinstance(drawing, Chart):
        work = _of_figure(own_figures.figure_of(drawing) or drawing, only=None)
    elif drawing.ax is None or drawing.is_empty:
        work = Publication(drawing, drawing.words, drawing.data, alt="")
    else:
        work = _of_figure(drawing.ax.get_figure(root=True), only=drawing.ax)
    if data is not None:
        work = replace(work, data=data.to_frame(data.name or "value") if isinstance(data, pd.Series) else data)
    if source is None:
        source = work.words.source or (source_of(data) if data is not None else "")
    if isinstance(work.drawing, Chart):
        work = replace(work, drawing=replace(work.drawing, source=source))
    alt = alt or sentences(work.words.title, work.words.subtitle, work.alt, source) or "A chart."
    return replace(work, words=replace(work.words, source=mask(source)), alt=mask(alt))


def _of_figure(figure: object, only: Axes | None) -> Publication:
    """Its words are its own titles, and for the rest those of the chart that it holds, if it holds just one."""
    if not isinstance(figure, Figure):
        raise BadTypeError(f"expected a Chart, or a matplotlib Figure or Axes, not {type(figure).__name__}.")
    plots = [only] if only else own_figures.panels(figure)
    is_framed = any(text.get_label() == FRAME for text in figure.texts)
    chart = chart_on(plots[0]) if plots and (len(plots) == 1 or is_framed) else None
    known, headings = chart.words if chart else Words(), own_figures.headings(figure, only)
    title, subtitle, *_ = [*map(_joined, headings), "", ""]
    formulas = bool(headings) and all(text.get_parse_math() for texts in headings for text in texts)
    if formulas and not subtitle:
        known = replace(known, subtitle=known.subtitle.replace("$", r"\$"))
    words = Words(title or known.title, subtitle or known.subtitle, known.source, formulas=formulas)
    if chart:
        return Publication(figure, words, chart.data, alt="", only=only)
    titles = [_joined(own_figures.titles_of(ax)) for ax in plots] if len(plots) > 1 else []
    labels = [label for ax in plots[:1] if ax.axison for label in (ax.get_ylabel(), ax.get_xlabel()) if label]
    return Publication(figure, words, None, alt=sentences(*titles) or sentences(" against ".join(labels)))


def _joined(texts: list[Text]) -> str:
    return mask(" ".join(word for text in texts for word in text.get_text().split()))


def save(
    work: Publication, folder: str | PathLike[str], stem: str, sizes: list[SizeLike], style: Any = None
) -> list[Path]:
    """Write the pictures at each size, and then the data and alt text."""
    texts = _texts(stem, work.data, work.alt)
    mark, pictures = claim(folder, stem, texts), dict[str, bytes]()
    for size in sizes:
        name = f"{stem}-slide" if size == "slide" else stem
        with _laid_out(work, size, style) as (figure, page, dpi):
            pictures |= {f"{name}.{kind}": picture(figure, kind, dpi, page, mark) for kind in PICTURES}
    if isinstance(work.drawing, Chart) and work.drawing.is_empty:
        remove_ours(Path(folder).expanduser(), stem)
    return write_files(folder, pictures | texts)


@contextmanager
def _laid_out(work: Publication, size: SizeLike, style: Any) -> Iterator[tuple[Figure, Bbox | None, int]]:
    """The figure as it is to be saved, the part of it to save if that is not the whole, and the dots to the inch."""
    if isinstance(work.drawing, Chart):
        with styled(style):
            yield work.drawing.figure(size), None, as_size(size).dpi
        return
    settings = style_settings(style)
    taken = ("svg.", "pdf.", "savefig.transparent") + (() if style is None else ("font.",))
    saving: Any = {key: value for key, value in settings.items() if key.startswith(taken) and key != "font.size"}
    if style is None and work.drawing.axes:  # the words are in the figure's font, as are ticks that are yet to be made
        saving["font.family"] = work.drawing.axes[0].title.get_fontfamily()
    with own_figures.borrowed(work.drawing), matplotlib.rc_context(saving):
        yield work.drawing, *frame_round(work.drawing, work.words, work.only, size, style)
