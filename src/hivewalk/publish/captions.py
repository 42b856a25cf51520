"""What a picture says of itself. A chart function leaves that on its axes, and `caption_of` reads it off any figure."""

from dataclasses import dataclass, replace
from typing import TypeVar

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from hivewalk.errors import BadTypeError
from hivewalk.prose import sentences
from hivewalk.publish.colours import palette
from hivewalk.publish.figures import headings, panels, titles_of
from hivewalk.publish.layout import UntilArranged
from hivewalk.publish.sources import Source, source_line
from hivewalk.publish.style import BLOG, scaled
from hivewalk.publish.text import unescaped, wrap
from hivewalk.words import mask

_Chart = TypeVar("_Chart", Axes, Figure)


@dataclass(frozen=True, eq=False)
class Caption:
    """The title and subtitle are as matplotlib reads them, with formulas between dollar signs. The rest is plain."""

    title: str = ""  # the finding
    subtitle: str = ""  # what is drawn
    source: str | None = None  # if it is not known
    data: pd.DataFrame | None = None
    alt: str = ""
    is_empty: bool = False


class _Label(Artist):
    """It holds a chart's caption, and draws nothing. As an artist, it goes when its axes are cleared."""

    def __init__(self, caption: Caption, plots: int) -> None:
        super().__init__()
        self.caption, self.plots = caption, plots
        self.set(visible=False, in_layout=False)


def new_axes(height: float = 3.2) -> Axes:
    """On a new figure. `height` is in inches, in a blog column; a style with its own `figure.figsize` scales it."""
    width, usual = plt.rcParams["figure.figsize"]
    return new_figure(width, height * usual / BLOG[1]).add_subplot()


def new_figure(width: float, height: float) -> Figure:
    return plt.figure(figsize=(width, height), layout=UntilArranged())


def described(
    chart: _Chart,
    title: str,
    subtitle: str,
    *,
    data: pd.DataFrame,
    source: Source | None = None,
    is_empty: bool = False,
) -> _Chart:
    """Give a finished chart its title, and what `show` and `export` will want. By default `source` is the data."""
    inches = 0.95 * chart.bbox.width / chart.figure.dpi
    size = min(scaled(11), 3 * inches + 2)
    lines = wrap(mask(title), inches, size, "bold", formulas=True)
    if isinstance(chart, Figure):
        chart.suptitle("\n".join(lines), size=size, weight="bold", color=palette(chart).ink)
    else:
        chart.set_title("\n".join(lines), size=size, weight="bold", color=palette(chart.figure).ink, pad=14)
    caption = Caption(" ".join(lines), subtitle, source_line(data if source is None else source), data, "", is_empty)
    chart.add_artist(_Label(caption, len(chart.axes) if isinstance(chart, Figure) else 1))
    return chart


def nothing(title: str, table: pd.DataFrame, ax: Axes | None) -> Axes:
    """The chart of an empty result: it says so, and takes little room."""
    ax = ax or new_axes(0.8)
    ax.set_axis_off()
    return described(ax, title, "There is nothing to draw.", data=table, is_empty=True)


def caption_of(
    figure: Figure,
    *,
    data: pd.DataFrame | pd.Series | None = None,
    alt: str | None = None,
    source: Source | None = None,
    subtitle: str | None = None,
) -> Caption:
    """Masked. It has what is given here; or else what is written on the figure; or else what its chart brought."""
    if data is not None and not isinstance(data, pd.DataFrame | pd.Series):
        raise BadTypeError(f"data must be a pandas DataFrame or Series, not {type(data).__name__}.")
    plots, labels = panels(figure), _labels(figure)
    own = labels[0].caption if len(labels) == 1 and labels[0].plots == len(plots) else Caption()
    written = [_joined(texts, labels) for texts in headings(figure)]
    title = written[0] if written else ""
    if subtitle is None:
        subtitle = written[1] if len(written) > 1 else own.subtitle
    if data is not None:
        own = replace(own, data=data.to_frame(data.name or "value") if isinstance(data, pd.Series) else data)
    line = _line_of_figure(labels, data) if source is None else source_line(source)
    alt = alt or sentences(unescaped(title), unescaped(subtitle or _contents(plots, labels)), line or "")
    return replace(
        own, title=mask(title), subtitle=mask(subtitle), source=line and mask(line), alt=mask(alt or "A chart.")
    )


def _labels(figure: Figure) -> list[_Label]:
    charts: list[Figure | Axes] = [figure, *figure.axes]
    return [one for chart in charts for one in chart.artists if isinstance(one, _Label)]


def _line_of_figure(labels: list[_Label], data: pd.DataFrame | pd.Series | None) -> str | None:
    """That of our charts on it, whatever has been drawn on them since; or else that of its data."""
    lines = [one.caption.source for one in labels]
    if lines and None not in lines:
        return " ".join(dict.fromkeys(filter(None, lines)))
    return source_line(data)


def _joined(titles: list[Text], labels: list[_Label]) -> str:
    """A chart's own title gives way to one that has been set beside it."""
    texts = [text.get_text() if text.get_parse_math() else text.get_text().replace("$", r"\$") for text in titles]
    texts = [" ".join(text.split()) for text in texts]
    return " ".join([text for text in texts if text not in [one.caption.title for one in labels]] or texts)


def _contents(plots: list[Axes], labels: list[_Label]) -> str:
    """For alt text: the titles of several plots, or the axis labels of the first."""
    titles = [_joined(titles_of(ax), labels) for ax in plots] if len(plots) > 1 else []
    axes = [label for ax in plots[:1] if ax.axison for label in (ax.get_ylabel(), ax.get_xlabel()) if label]
    return sentences(*titles) or " against ".join(axes)
