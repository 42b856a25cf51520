"""The style in force: ours, with the user's laid over it, and the colours that suit a background."""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgba
from matplotlib.figure import Figure, SubFigure
from matplotlib.rcsetup import cycler
from matplotlib.typing import ColorType

from hivewalk.charts.core.contrast import MARK, TEXT, contrast, distance, legible, mix, over

_OneStyle = str | PathLike[str] | Mapping[str, Any]
Style = _OneStyle | Sequence[_OneStyle]

INK, MUTED, GREY = "#222222", "#666666", "#b8b8b8"  # on white paper; charts take theirs from `palette`
HONEY = "#f7d038"

# From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol. Marks are also always labelled.
BLUE, RED = "#0072b2", "#d55e00"
_CYCLE = (BLUE, RED, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#882255")
_KNOWN = {"enable": "#e69f00", "unix": BLUE, "wordnet": "#009e73", "hunspell": "#cc79a7", "scowl": "#332288"}
_SCOWL = {10: "#9db4e8", 20: "#8f93e0", 35: "#a578e8", 40: "#7a5cc8", 50: "#a02c8c", 55: "#5a44b4", 60: "#332288"}
_SCOWL |= {70: "#5c1660", 80: "#1c1444"}
_SPARE = (RED, "#56b4e9", "#882255", "#999933", "#117733", "#aa4499", "#44aa99", "#994f00")

_OURS = Path(__file__).with_name("hivewalk.mplstyle")
_THEIRS: ContextVar[tuple[Any, ...]] = ContextVar("styles", default=())  # those of the enclosing `styled` blocks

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
    with _laid_over((*_THEIRS.get(), *_as_list(style))):
        yield


def for_print() -> AbstractContextManager[None]:
    """Our style alone, black on white, whatever style is in force."""
    return _laid_over(())


def style_settings(style: Style | None = None) -> dict[str, Any]:
    """matplotlib's settings as they are inside `styled(style)`, less those that are no part of a style."""
    with styled(style):
        return {key: matplotlib.rcParams[key] for key in matplotlib.rcParams if not _NOT_STYLE.match(key)}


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
    with matplotlib.style.context(["default", _OURS]):
        if styles:
            ours = {key: settings[key] for key in _UNSET}
            settings.update(_UNSET)
            for style in styles:
                _use(style)
            unset = {key: ours[key] for key, value in _UNSET.items() if settings[key] == value}
            settings.update(unset)
            settings.update({key: value for key, value in _implied(unset).items() if key in unset})
            if settings["grid.alpha"] == 1 and contrast(settings["grid.color"], _plot_paper()) > TEXT:
                settings["grid.alpha"] = 0.25  # or the grid would outshine the data
            if _cycle() == _CYCLE:
                settings["axes.prop_cycle"] = cycler(color=_our_cycle())
            settings.update({"text.parse_math": False, "text.usetex": False, "axes.formatter.use_mathtext": False})
        token = _THEIRS.set(styles)
        try:
            yield
        finally:
            _THEIRS.reset(token)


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
    paper = over(page, _behind())
    plot_paper = over(plot, paper)
    if paper == plot_paper == "#ffffff" and "text.color" in unset:
        return implied
    ink = _ink_on(paper) if "text.color" in unset else over(settings["text.color"], paper)
    label, line = legible(mix(paper, ink, 0.85), paper, TEXT), mix(paper, ink, 0.54)
    colours = {"figure.facecolor": page, "axes.facecolor": plot, "text.color": ink, "axes.labelcolor": label}
    colours |= {"axes.edgecolor": line, "grid.color": mix(plot_paper, _ink_on(plot_paper), 0.15)}
    for tick in _TICKS:
        theirs = None if f"{tick}.color" in unset else legible(settings[f"{tick}.color"], paper, TEXT)
        colours |= {f"{tick}.color": line, f"{tick}.labelcolor": theirs or label}
    return implied | colours


def _behind() -> str:
    """What a transparent figure is taken to lie on: light text implies a dark page."""
    return "#ffffff" if contrast(matplotlib.rcParams["text.color"], "white") >= 3 else "#000000"


def _ink_on(paper: str) -> str:
    """The style's own ink if it can be read on this paper; otherwise near black or near white."""
    own = over(matplotlib.rcParams["text.color"], paper)
    if contrast(own, paper) >= TEXT:
        return own
    return legible(max(INK, "#f2f2f2", key=lambda ink: contrast(ink, paper)), paper, TEXT)


def _cycle() -> tuple[str, ...]:
    return tuple(to_hex(one) for one in matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", _CYCLE))


def _plot_paper() -> str:
    return over(matplotlib.rcParams["axes.facecolor"], over(matplotlib.rcParams["figure.facecolor"], _behind()))


def _our_cycle() -> tuple[str, ...]:
    paper = _plot_paper()
    return tuple(_as_mark(one, paper) for one in _CYCLE)


@lru_cache(1024)
def _as_mark(one: str, paper: str) -> str:
    """Dark backgrounds swallow a colour sooner than light ones do."""
    is_dark = contrast(paper, "white") > contrast(paper, "black")
    return legible(one, paper, 2 * MARK if is_dark else MARK)


@dataclass(frozen=True)
class Palette:
    """The colours for one background."""

    ink: str  # text and lines
    muted: str  # lesser text
    grey: str  # lesser marks
    pale: str  # fills that text is written on
    paper: str  # the background
    honey: str  # a hive's center
    accent: str  # the first colour for data
    contrast: str  # the second
    cycle: tuple[str, ...] = ()  # the colours of the user's style, if it has its own

    def dictionaries(self, names: Iterable[str]) -> dict[str, str]:
        """A different colour for each name, whatever their order. Each keeps its usual one where it can."""
        ordered = sorted(set(names), key=lambda name: (name.lower() not in _KNOWN, name.endswith(" calibrated"), name))
        choices = list(self.cycle) or [_as_mark(one, self.paper) for one in (*_SPARE, *_KNOWN.values())]
        shades = [(share, end) for share in (0.45, 0.7, 0.25, 0.85) for end in (self.ink, self.paper, self.grey)]
        choices += [mix(one, end, share) for share, end in shades for one in choices]  # for when they run out
        choices = [_as_mark(one, self.paper) for one in choices]
        found: dict[str, str] = {}

        def room(one: str) -> float:
            return min((distance(one, used) for used in found.values()), default=1)

        for name in ordered:
            usual = [] if self.cycle else [_as_mark(colour(name), self.paper)]
            free = (one for one in usual + choices if room(one) > 0.09)
            found[name] = next(free, None) or max(choices, key=room)
        return found

    def text_on(self, fill: ColorType) -> str:
        """The ink or the paper, whichever is easier to read on a fill."""
        return legible(max(self.ink, self.paper, key=lambda one: contrast(one, fill)), fill, TEXT)


def palette(where: Axes | Figure | SubFigure) -> Palette:
    """The colours of the style in force, fitted to what is really behind this figure or these axes."""
    paper, cycle = _paper(where), _cycle()
    return _palette(paper, _ink_on(paper), _CYCLE if cycle == _our_cycle() else cycle)


@lru_cache(64)
def _palette(paper: str, ink: str, cycle: tuple[str, ...]) -> Palette:
    is_ours = cycle == _CYCLE
    cycle = tuple(dict.fromkeys(_as_mark(one, paper) for one in cycle))
    is_dark = contrast(paper, "white") > contrast(paper, "black")
    grey = legible(mix(paper, ink, 0.42 if is_dark else 0.32), paper, 1.9)
    return Palette(
        ink=ink,
        muted=legible(mix(paper, ink, 0.692), paper, TEXT),
        grey=grey,
        pale=mix(paper, ink, 0.18 if is_dark else 0.086),
        paper=paper,
        honey=HONEY if is_ours else cycle[0],
        accent=cycle[0],
        contrast=(*cycle, ink)[1],
        cycle=() if is_ours else cycle,
    )


def _paper(where: Axes | Figure | SubFigure) -> str:
    if isinstance(where, Axes):
        behind, is_drawn = _paper(where.figure), where.axison and where.get_frame_on()
    elif isinstance(where, SubFigure):
        behind, is_drawn = _paper(where.get_figure(root=True) or where), True
    else:
        behind, is_drawn = _behind(), True
    return over(to_rgba(where.patch.get_facecolor()), behind) if is_drawn and where.patch.get_visible() else behind


def colour(name: str) -> str:
    """A dictionary's usual colour, on white. Each size of SCOWL has its own, from pale blue to deep purple."""
    family = name.lower().removesuffix(" calibrated")
    if size := re.fullmatch(r"scowl-(\d\d)", family):
        return _SCOWL.get(int(size[1]), _KNOWN["scowl"])
    return _KNOWN.get(family) or _SPARE[zlib.crc32(name.encode(errors="replace")) % len(_SPARE)]
