"""Measuring text, and shortening or wrapping it to fit."""

from functools import lru_cache
from typing import Final

from matplotlib import rcParams
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from hivewalk.prose import label, visible

_GENERIC: Final = ("font.serif", "font.sans-serif", "font.monospace", "font.cursive", "font.fantasy")


def text_width(text: str, size: float, weight: str = "normal") -> float:
    """In inches, in the font of the style in force."""
    families = tuple(rcParams["font.family"])
    meanings = tuple(tuple(rcParams[key]) for key in _GENERIC)
    return _width(visible(text), size, rcParams["font.weight"] if weight == "normal" else weight, families, meanings)


@lru_cache(4096)
def _width(text: str, size: float, weight: str, families: tuple[str, ...], _meanings: object) -> float:
    """`_meanings` keeps the cache apart for styles that mean different fonts by "serif"."""
    font = FontProperties(family=list(families), size=size, weight=weight)
    return float(text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]) / 72


def short(name: str, inches: float = 1.5, size: float = 9.5, weight: str = "normal") -> str:
    """A name on one line, with its middle cut out if it is too wide."""
    shown = name = " ".join(label(name).split())
    keep = min(len(name), 200) // 2
    while keep and text_width(shown, size, weight) > inches:
        keep -= 1
        shown = f"{name[:keep]}…{name[len(name) - keep :]}"
    return shown


def wrap(text: str, inches: float, size: float, weight: str = "normal") -> list[str]:
    """Text as lines no wider than `inches`."""
    lines: list[str] = []
    for word in visible(text).split():
        if lines and text_width(f"{lines[-1]} {word}", size, weight) <= inches:
            lines[-1] += f" {word}"
        else:
            lines.append(word if text_width(word, size, weight) <= inches else short(word, inches, size, weight))
    return lines


def wrap_evenly(text: str, inches: float, size: float, weight: str = "normal") -> list[str]:
    """As `wrap`, but without a word or two left alone on the last line."""
    lines = wrap(text, inches, size, weight)
    while len(lines) > 1 and text_width(lines[-1], size, weight) < 0.25 * inches and " " in lines[-2]:
        lines[-2], moved = lines[-2].rsplit(" ", 1)
        if text_width(longer := f"{moved} {lines[-1]}", size, weight) > inches:
            return wrap(text, inches, size, weight)
        lines[-1] = longer
    return lines
