"""Arithmetic on colours: mixing them, and keeping one visible against another."""

import math

from matplotlib.colors import to_hex, to_rgb, to_rgba
from matplotlib.typing import ColorType

TEXT, MARK = 4.5, 2.0  # the least contrast for text (as in WCAG), and for a mark, which is also labelled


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


def distance(one: ColorType, other: ColorType) -> float:
    """From 0 for the same colour, to 1 for black and white."""
    return math.dist(to_rgb(one), to_rgb(other)) / math.sqrt(3)


def legible(colour: ColorType, paper: ColorType, least: float) -> str:
    """The colour, made just light or dark enough to have this contrast with the paper."""
    end = max("black", "white", key=lambda end: contrast(end, paper))
    steps = (mix(colour, end, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, paper) >= least), to_hex(end))
