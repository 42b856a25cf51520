"""The colours that suit a background, under the style in force."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb, to_rgba
from matplotlib.figure import Figure, SubFigure
from matplotlib.typing import ColorType

TEXT, MARK = 4.5, 2.0  # the least contrast for text (as in WCAG), and for a mark, which is also labelled
INK, MUTED, GREY = "#222222", "#666666", "#b8b8b8"  # on white paper; charts take theirs from `palette`
HONEY = "#f7d038"

# From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol. Marks are also always labelled.
BLUE, RED = "#0072b2", "#d55e00"
CYCLE = (BLUE, RED, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#882255")
_USUAL = {"enable": "#e69f00", "unix": BLUE, "wordnet": "#009e73", "hunspell": "#cc79a7", "times-like": "#7f6a00"}
_USUAL["scowl-60-british"] = "#b02a3c"
_SCOWL = {10: "#9db4e8", 20: "#8f93e0", 35: "#a578e8", 40: "#7a5cc8", 50: "#a02c8c", 55: "#5a44b4", 60: "#332288"}
_USUAL |= {f"scowl-{size}": one for size, one in (_SCOWL | {70: "#5c1660", 80: "#1c1444"}).items()}
_SPARE = (RED, "#56b4e9", "#882255", "#999933", "#117733", "#aa4499", "#44aa99", "#994f00")

# For each cycle of colours, the place in it that each list has been given, and keeps from chart to chart.
PLACES: dict[tuple[str, ...], dict[str, int]] = {}


def mix(start: ColorType, end: ColorType, share: float) -> str:
    """The colour that is `share` of the way from one to the other."""
    red, green, blue = (a + share * (b - a) for a, b in zip(to_rgb(start), to_rgb(end), strict=True))
    return to_hex((red, green, blue))


def over(top: ColorType, bottom: ColorType) -> str:
    """A colour, which may be transparent, as it looks on an opaque one."""
    return mix(bottom, top, to_rgba(top)[3])


def _luminance(colour: ColorType) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in to_rgb(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: ColorType, other: ColorType) -> float:
    """WCAG's ratio: from 1 for the same lightness, to 21 for black and white."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colour: ColorType, paper: ColorType, least: float) -> str:
    """The colour, made just light or dark enough to have this contrast with the paper."""
    end = max("black", "white", key=lambda end: contrast(end, paper))
    steps = (mix(colour, end, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, paper) >= least), to_hex(end))


def backdrop() -> str:
    """What a transparent figure is taken to lie on: light text implies a dark page."""
    return "#ffffff" if contrast(matplotlib.rcParams["text.color"], "white") >= 3 else "#000000"


def ink_on(paper: str) -> str:
    """The style's own ink if it can be read on this paper; otherwise near black or near white."""
    own = over(matplotlib.rcParams["text.color"], paper)
    if contrast(own, paper) >= TEXT:
        return own
    return legible(max(INK, "#f2f2f2", key=lambda ink: contrast(ink, paper)), paper, TEXT)


def cycle_in_force() -> tuple[str, ...]:
    return tuple(to_hex(one) for one in matplotlib.rcParams["axes.prop_cycle"].by_key().get("color", CYCLE))


def plot_background() -> str:
    return over(matplotlib.rcParams["axes.facecolor"], over(matplotlib.rcParams["figure.facecolor"], backdrop()))


def our_cycle() -> tuple[str, ...]:
    paper = plot_background()
    return tuple(_as_mark(one, paper) for one in CYCLE)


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
        """A different colour for each name: the one that it has had before, or else one that no list has had."""
        pure = self.cycle or _SPARE
        shades = [(share, end) for share in (0.45, 0.7, 0.25, 0.85) for end in (self.ink, self.paper, self.grey)]
        choices = [*pure, *(mix(one, end, share) for share, end in shades for one in pure)]
        choices = [_as_mark(one, self.paper) for one in choices]
        places, found = PLACES.setdefault(self.cycle, {}), dict[str, str]()
        for name in sorted(set(names), key=lambda name: (name not in places, name)):
            if not self.cycle and name in _USUAL:
                found[name] = _as_mark(_USUAL[name], self.paper)
                continue
            if name not in places or choices[places[name]] in found.values():
                first = 0 if self.cycle else zlib.crc32(name.encode(errors="replace")) % len(pure)
                places[name] = min(
                    [first, *range(len(choices))], key=lambda i: (choices[i] in found.values(), i in places.values())
                )
            found[name] = choices[places[name]]
        return found

    def text_on(self, fill: ColorType) -> str:
        """The ink or the paper, whichever is easier to read on a fill."""
        return legible(max(self.ink, self.paper, key=lambda one: contrast(one, fill)), fill, TEXT)


def palette(where: Axes | Figure | SubFigure) -> Palette:
    """The colours of the style in force, fitted to what is really behind this figure or these axes."""
    return palette_on(paper_of(where))


def palette_on(paper: str) -> Palette:
    cycle = cycle_in_force()
    return _palette(paper, ink_on(paper), CYCLE if cycle == our_cycle() else cycle)


@lru_cache(64)
def _palette(paper: str, ink: str, cycle: tuple[str, ...]) -> Palette:
    is_ours = cycle == CYCLE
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


def paper_of(where: Axes | Figure | SubFigure) -> str:
    if isinstance(where, Axes):
        behind, is_drawn = paper_of(where.figure), where.axison and where.get_frame_on()
    elif isinstance(where, SubFigure):
        behind, is_drawn = paper_of(where.get_figure(root=True) or where), True
    else:
        behind, is_drawn = backdrop(), True
    return over(to_rgba(where.patch.get_facecolor()), behind) if is_drawn and where.patch.get_visible() else behind
