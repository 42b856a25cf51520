"""Measuring text, and shortening or wrapping it to fit."""

import re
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
    """A list's name, or any text of a user's, for a label or a title: no wider than `inches`, and never a formula."""
    return shortened(name, inches, size, weight).replace("$", r"\$")


def unescaped(text: str) -> str:
    """What matplotlib would show of a text."""
    return text.replace(r"\$", "$")


def shortened(name: str, inches: float = 1.5, size: float = 9.5, weight: str = "normal") -> str:
    """A name on one line, with its middle cut out if it is too wide."""
    shown = name = " ".join(label(name).split())
    keep = min(len(name), 200) // 2
    while keep and text_width(shown, size, weight) > inches:
        keep -= 1
        shown = f"{name[:keep]}…{name[len(name) - keep :]}"
    return shown


def wrap(
    text: str, inches: float, size: float, weight: str = "normal", formulas: bool = False, least: float = 0.2
) -> list[str]:
    """Text as lines no wider than `inches`. With `formulas`, what is between dollar signs is kept whole.

    A last line narrower than the share `least` takes words from the one above.
    """
    lines: list[list[str]] = []

    def fits(words: list[str], share: float = 1) -> bool:
        return text_width(" ".join(words), size, weight) <= share * inches

    for word in re.findall(r"(?:\\.|\$[^$]*\$|\S)+" if formulas else r"\S+", visible(text)):
        if lines and fits([*lines[-1], word]):
            lines[-1].append(word)
        else:
            lines.append(
                [word if fits([word]) or (formulas and "$" in word) else shortened(word, inches, size, weight)]
            )
    while len(lines) > 1 and len(lines[-2]) > 2 and fits(lines[-1], least) and fits([lines[-2][-1], *lines[-1]]):
        lines[-1].insert(0, lines[-2].pop())  # so that a word or two is not left alone on the last line
    return [" ".join(line) for line in lines]
