"""The style in force: ours, with the user's laid over it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
import matplotlib.style
from matplotlib.rcsetup import cycler

from hivewalk.errors import BadValueError
from hivewalk.publish import colours
from hivewalk.publish.colours import CYCLE, INK, TEXT, contrast, legible, mix, over

_OneStyle = str | PathLike[str] | Mapping[str, Any]
Style = _OneStyle | Sequence[_OneStyle]

_OURS = Path(__file__).with_name("hivewalk.mplstyle")
BLOG = (6.4, 4)  # inches, as in that file
# The styles in force, ours first; or none. Like matplotlib's settings, they hold for the process.
_LAYERS: list[Any] = []
_LEFT: Any = ("savefig.transparent",)  # settings that our style leaves as the reader has them
_READERS: list[Any] = []  # their values from before the last `use_style`, if it changed them

_TICKS = ("xtick", "ytick")
_SIZES = ("axes.titlesize", "legend.fontsize", "xtick.labelsize", "ytick.labelsize")
_NOT_STYLE = re.compile(
    r"backend|interactive|toolbar|timezone|webagg|tk\.|docstring|date\.epoch|savefig\.directory|figure\.(max_|raise_)"
)


@contextmanager
def styled(style: Style | None = None) -> Iterator[None]:
    """hivewalk's style with yours laid over it, for the length of a `with` block.

    `style` is whatever matplotlib's `style.context` takes: a name, a file, a dict of settings or a list of those.
    Inside another such block, it is laid over that block's style.
    """
    plt.get_backend()  # the backend sets itself up at first use, which the end of this block would undo
    with _laid_over((*_LAYERS[1:], *_as_list(style))):
        yield


@contextmanager
def in_style() -> Iterator[None]:
    """For a chart function. With no style in force, it draws in ours, but its title is where `set_title` looks."""
    with nullcontext() if _LAYERS else styled({"axes.titlelocation": matplotlib.rcParams["axes.titlelocation"]}):
        yield


def use_style(style: Style | None) -> None:
    """From now on, be as if inside `styled(style)`. The last such style goes, with the colours it gave to lists."""
    matplotlib.rcParams.update(_READERS)
    with _laid_over(()):
        settings: Any = style_settings(style)
    _READERS[:] = [(key, matplotlib.rcParams[key]) for key in _LEFT if settings[key] != matplotlib.rcParams[key]]
    matplotlib.rcParams.update(settings)
    _LAYERS[:] = [_OURS, *_as_list(style)]
    colours.PLACES.clear()


def colour(name: str) -> str:
    """The colour that charts give a dictionary, in the style in force."""
    with in_style():
        return colours.palette_on(colours.plot_background()).dictionaries([name])[name]


@contextmanager
def for_print() -> Iterator[None]:
    """Our style alone, black on white, whatever style is in force."""
    with _laid_over(()), matplotlib.rc_context({"savefig.transparent": False}):
        yield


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
        return {key: value for key, value in _in_force().items() if key not in _LEFT}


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
            theirs = {key for style in styles for key in _use(style)}
            settings.update({key: value for key, value in _implied(theirs).items() if key not in theirs})
            if settings["grid.alpha"] == 1 and contrast(settings["grid.color"], colours.plot_background()) > TEXT:
                settings["grid.alpha"] = 0.25  # or the grid would outshine the data
            if colours.cycle_in_force() == CYCLE:
                settings["axes.prop_cycle"] = cycler(color=colours.our_cycle())
            settings["text.usetex"] = False  # TeX would run a list's name
        outer, _LAYERS[:] = list(_LAYERS), [_OURS, *styles]
        try:
            yield
        finally:
            _LAYERS[:] = outer


def _use(style: Any) -> Iterable[str]:
    """Put one style in force, and return the names of its settings."""
    if isinstance(style, Mapping):
        try:
            matplotlib.style.use(dict(style))
        except (KeyError, ValueError, TypeError) as error:
            raise BadValueError(f"The style has a setting that matplotlib does not take: {error.args[0]}") from None
        return style
    names = ", ".join(name for name in matplotlib.style.available if not name.startswith("seaborn-v0_8-"))
    remedy = f"Give a .mplstyle file, a dict of matplotlib's settings, a list of styles, or one of: {names}."
    if not isinstance(style, str | PathLike) or "://" in str(style):  # matplotlib would fetch a URL
        raise BadValueError(f"{style!r} is not a style. {remedy}")
    file, before = Path(style).expanduser(), _in_force()
    try:
        if style in matplotlib.style.library:
            return _use(matplotlib.style.library[str(style)])
        if file.is_file():
            matplotlib.style.use(file)
            return matplotlib.rc_params_from_file(file, use_default_template=False)
        matplotlib.style.use(str(style))  # "default", or a package's style
        return [key for key, value in _in_force().items() if value != before[key]]
    except (OSError, ValueError, TypeError):
        raise BadValueError(f"{str(style)!r} is neither a style's name nor a style file. {remedy}") from None


def _implied(theirs: set[str]) -> dict[str, Any]:
    """The settings that go with the background, ink and font size of a style that has those named `theirs`."""
    settings: Any = matplotlib.rcParams
    page, plot = settings["figure.facecolor"], settings["axes.facecolor"]
    if "axes.facecolor" not in theirs:
        plot = page
    elif "figure.facecolor" not in theirs and contrast(over(plot, "white"), INK) < TEXT:
        page = plot  # no one ink could be read on both a dark plot and a white page
    implied = {key: scaled(_our_settings()[key]) for key in _SIZES}
    paper = over(page, colours.backdrop())
    plot_paper = over(plot, paper)
    if paper == plot_paper == "#ffffff" and "text.color" not in theirs:
        return implied
    ink = colours.ink_on(paper) if "text.color" not in theirs else over(settings["text.color"], paper)
    label, line = legible(mix(paper, ink, 0.85), paper, TEXT), mix(paper, ink, 0.54)
    inks = {"figure.facecolor": page, "axes.facecolor": plot, "text.color": ink, "axes.labelcolor": label}
    inks |= {"axes.edgecolor": line, "grid.color": mix(plot_paper, colours.ink_on(plot_paper), 0.15)}
    for tick in _TICKS:
        own = legible(settings[f"{tick}.color"], paper, TEXT) if f"{tick}.color" in theirs else label
        inks |= {f"{tick}.color": line, f"{tick}.labelcolor": own}
    return implied | inks
