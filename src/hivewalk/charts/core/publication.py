"""What is shown or exported, whether it began as a Chart or as a reader's figure: words, data and a picture."""

from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hivewalk.charts.core.chart import Chart, sentences, source_of
from hivewalk.charts.core.frame import SIZES, Size, SizeLike, Words, as_size
from hivewalk.charts.core.origins import ORIGINS
from hivewalk.charts.core.own_figures import figure_of, masked_copy, panels, reframe, title_of, words_of
from hivewalk.charts.core.restyling import restyle
from hivewalk.charts.core.scaling import rescale
from hivewalk.charts.core.style import style_settings, styled
from hivewalk.words import mask

_FRAME_HEIGHT = 0.9  # about what the words take, in inches


@dataclass(frozen=True, eq=False)
class Publication:
    drawing: Chart | Figure
    words: Words
    data: pd.DataFrame | None
    alt: str
    only: Axes | None = None  # the one plot of the figure that is wanted

    @property
    def is_empty(self) -> bool:
        return isinstance(self.drawing, Chart) and self.drawing.is_empty

    @property
    def is_whole(self) -> bool:
        """Whether the picture has all the plots of the figure that it comes from."""
        return isinstance(self.drawing, Chart) or self.only is None or len(panels(self.drawing)) == 1

    def laid_out(self, size: SizeLike = "blog", style: Any = None) -> tuple[Figure, int]:
        """A new figure, with the dots per inch that it is saved at."""
        before = style_settings(None)
        with styled(style):
            wanted = as_size(size)
            if isinstance(self.drawing, Chart):
                return self.drawing.figure(size), wanted.dpi
            origin = ORIGINS.get(self.only or self.drawing)
            figure = masked_copy(self.drawing, self.only)
            if style is not None:
                restyle(figure, before)
            width, height = figure.get_size_inches()
            if wanted == SIZES["blog"] and self.only is None:
                wanted = Size(width, height, wanted.dpi if width >= wanted.width else 300)
            if origin and origin.size:
                wanted = replace(origin.size, height=height) if wanted.width == width and size == "blog" else wanted
                if (wanted.width, wanted.height, self.words, style) == (width, height, origin.words, None):
                    return figure, wanted.dpi  # it has its frame already
                rescale(figure, 1 / origin.scale)
            plot_height = (
                origin.height if origin else max(height / width * wanted.width / wanted.scale - _FRAME_HEIGHT, 2)
            )
            reframe(figure, self.words, wanted, plot_height)
        return figure, wanted.dpi


def publication(
    drawing: object, *, data: pd.DataFrame | pd.Series | None = None, alt: str | None = None, source: str | None = None
) -> Publication:
    """A Chart, Figure, Axes or array of Axes, with any data, alt text and source line in place of its own."""
    if data is not None and not isinstance(data, pd.DataFrame | pd.Series):
        raise TypeError(f"data must be a pandas DataFrame or Series, not {type(data).__name__}.")
    work = _of_chart(drawing) if isinstance(drawing, Chart) else _of_figure(drawing)
    if data is not None:
        work = replace(work, data=data.to_frame(data.name or "value") if isinstance(data, pd.Series) else data)
    if source is None:
        source = work.words.source or (source_of(data) if data is not None else "")
    words = replace(work.words, source=source)
    if isinstance(work.drawing, Chart):
        work = replace(work, drawing=replace(work.drawing, source=source))
    alt = alt or sentences(words.title, words.subtitle, work.alt, source) or "A chart."
    return replace(work, words=words, alt=mask(alt))


def _of_chart(chart: Chart) -> Publication:
    if chart.ax is None or chart.is_empty:
        return Publication(chart, chart.words, chart.data, alt="")
    words = replace(chart.words, title=title_of(chart.ax) or chart.title)
    return Publication(chart.ax.get_figure(root=True), words, chart.data, alt="", only=chart.ax)  # type: ignore[arg-type]


def _of_figure(drawing: object) -> Publication:
    if (figure := figure_of(drawing)) is None:
        raise TypeError(f"expected a Chart, or a matplotlib Figure or Axes, not {type(drawing).__name__}.")
    plots = panels(figure)
    if origin := ORIGINS.get(figure) or (ORIGINS.get(plots[0]) if len(plots) == 1 else None):
        return Publication(figure, words_of(figure), origin.data, alt="")
    titles = [title_of(ax) for ax in plots] if len(plots) > 1 else []
    labels = [label for ax in plots[:1] if ax.axison for label in (ax.get_ylabel(), ax.get_xlabel()) if label]
    return Publication(figure, words_of(figure), None, alt=sentences(*titles) or sentences(" against ".join(labels)))
