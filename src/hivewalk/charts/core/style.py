"""The style in force: ours, with the user's laid over it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.style
from matplotlib.rcsetup import cycler

from hivewalk.charts.core.contrast import TEXT, contrast, legible, mix, over
from hivewalk.charts.core.palette import CYCLE, INK, backdrop, cycle_in_force, ink_on, our_cycle, plot_background

_OneStyle = str | PathLike[str] | Mapping[str, Any]
Style = _OneStyle | Sequence[_OneStyle]

_OURS = Path(__file__).with_name("hivewalk.mplstyle")
_THEIRS: list[Any] = []  # the user's styles in force. Like matplotlib's settings, they hold for the whole process

# Settings that follow the user's background, ink and font size, unless the user's style has them too.
_TICKS = ("xtick", "ytick")
_COLOURS = ["figure.facecolor", "axes.facecolor", "text.color", "axes.labelcolor", "axes.edgecolor", "grid.color"]
_COLOURS += [f"{tick}.{part}" for tick in _TICKS for part in ("color", "labelcolor")]
_SIZES = ("axes.titlesize", "legend.fontsize", "xtick.labelsize", "ytick.labelsize")
_UNSET = dict.fromkeys(_COLOURS, "#01020304") | dict.fromkeys(_SIZES, 1.234)  # values that no style has
_NOT_STYLE = re.compile(
    r"backend|interactive|toolbar|timezone|webagg|tk\.|docstring|date\.epoch|savefig\.directory|figure\.(max_|raise_)"
)


@contextmanager
def styled(style: Style | None = None) -> Iterator[None]:
    """hivewalk's style with yours laid over it, for the length of a `with` block.

    `style` is whatever matplotlib's `style.context` takes: a name, a file, a dict of settings or a list of those.
    Inside another such block, it is laid over that block's style.
    """
    with _laid_over((*_THEIRS, *_as_list(style))):
        yield


def use_style(style: Style | None) -> None:
    """From now on, be as if inside `styled(style)`. This replaces any style that it put in force before."""
    with for_print():
        settings: Any = style_settings(style)
    matplotlib.rcParams.update(settings)
    _THEIRS[:] = _as_list(style)


def for_print() -> AbstractContextManager[None]:
    """Our style alone, black on white, whatever style is in force."""
    return _laid_over(())


def style_settings(style: Style | None = None) -> dict[str, Any]:
    """matplotlib's settings as they are inside `styled(style)`, less those that are no part of a style."""
    with styled(style):
        return _in_force()


def _in_force() -> dict[str, Any]:
    return {key: matplotlib.rcParams[key] for key in matplotlib.rcParams if not _NOT_STYLE.match(key)}


@cache
def _our_settings() -> Any:
    """Read once, since showing a chart enters the style many times."""
    with matplotlib.style.context(["default", _OURS]):
        return _in_force()


def scaled(points: float) -> float:
    """A size of text that suits our 10-point style, in proportion to the font size in force."""
    return float(points * matplotlib.rcParams["font.size"] / 10)


def _as_list(style: Style | None) -> list[Any]:
    if style is None:
        return []
    return list(style) if isinstance(style, list | tuple) else [style]


@contextmanager
def _laid_over(styles: tuple[Any, ...]) -> Iterator[None]:
    settings: Any = matplotlib.rcParams
    with matplotlib.rc_context(_our_settings()):
        if styles:
            ours = {key: settings[key] for key in _UNSET}
            settings.update(_UNSET)
            for style in styles:
                _use(style)
            unset = {key: ours[key] for key, value in _UNSET.items() if settings[key] == value}
            settings.update(unset)
            settings.update({key: value for key, value in _implied(unset).items() if key in unset})
            if settings["grid.alpha"] == 1 and contrast(settings["grid.color"], plot_background()) > TEXT:
                settings["grid.alpha"] = 0.25  # or the grid would outshine the data
            if cycle_in_force() == CYCLE:
                settings["axes.prop_cycle"] = cycler(color=our_cycle())
            settings.update({"text.parse_math": False, "text.usetex": False, "axes.formatter.use_mathtext": False})
        outer, _THEIRS[:] = list(_THEIRS), styles
        try:
            yield
        finally:
            _THEIRS[:] = outer


def _use(style: Any) -> None:
    if isinstance(style, Mapping):
        try:
            matplotlib.style.use(dict(style))
        except (KeyError, ValueError, TypeError) as error:
            raise ValueError(f"The style has a setting that matplotlib does not take: {error.args[0]}") from None
        return
    names = ", ".join(name for name in matplotlib.style.available if not name.startswith("seaborn-v0_8-"))
    remedy = f"Give a .mplstyle file, a dict of matplotlib's settings, a list of styles, or one of: {names}."
    if not isinstance(style, str | PathLike) or "://" in str(style):  # matplotlib would fetch a URL
        raise ValueError(f"{style!r} is not a style. {remedy}")
    file = Path(style).expanduser()
    try:
        matplotlib.style.use(file if file.is_file() and style not in matplotlib.style.available else str(style))
    except (OSError, ValueError, TypeError):
        raise ValueError(f"{str(style)!r} is neither a style's name nor a style file. {remedy}") from None


def _implied(unset: Mapping[str, Any]) -> dict[str, Any]:
    """What our settings should be, given those that the user's style has."""
    settings: Any = matplotlib.rcParams
    page, plot = settings["figure.facecolor"], settings["axes.facecolor"]
    if "axes.facecolor" in unset:
        plot = page
    elif "figure.facecolor" in unset and contrast(over(plot, "white"), INK) < TEXT:
        page = plot  # no one ink could be read on both a dark plot and a white page
    implied = {key: scaled(unset[key]) for key in _SIZES if key in unset}
    paper = over(page, backdrop())
    plot_paper = over(plot, paper)
    if paper == plot_paper == "#ffffff" and "text.color" in unset:
        return implied
    ink = ink_on(paper) if "text.color" in unset else over(settings["text.color"], paper)
    label, line = legible(mix(paper, ink, 0.85), paper, TEXT), mix(paper, ink, 0.54)
    colours = {"figure.facecolor": page, "axes.facecolor": plot, "text.color": ink, "axes.labelcolor": label}
    colours |= {"axes.edgecolor": line, "grid.color": mix(plot_paper, ink_on(plot_paper), 0.15)}
    for tick in _TICKS:
        theirs = None if f"{tick}.color" in unset else legible(settings[f"{tick}.color"], paper, TEXT)
        colours |= {f"{tick}.color": line, f"{tick}.labelcolor": theirs or label}
    return implied | colours
