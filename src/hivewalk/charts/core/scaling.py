"""Shrinking or enlarging a figure with all that is on it, since matplotlib keeps type and marks at their size."""

from typing import Any

import numpy as np
from matplotlib.axis import Axis
from matplotlib.collections import Collection, PathCollection
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.offsetbox import PackerBase
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.text import Annotation, Text


def rescale(figure: Figure, scale: float) -> None:
    if scale == 1:
        return
    ticks = {tick for axis in figure.findobj(Axis) for tick in (*axis.majorTicks, *axis.minorTicks)}
    artists = {*figure.findobj(), *(part for tick in ticks for part in tick.findobj())}
    artists |= {note.arrow_patch for note in artists if isinstance(note, Annotation) and note.arrow_patch}
    figure.set_size_inches(tuple(np.round(figure.get_size_inches() * scale, 6)), forward=False)
    for artist in artists:
        _rescale(artist, scale)


def _rescale(artist: object, scale: float) -> None:
    if isinstance(artist, Text):
        artist.set_fontsize(float(artist.get_fontsize()) * scale)
    if isinstance(artist, Annotation) and artist.anncoords == "offset points":
        artist.xyann = (artist.xyann[0] * scale, artist.xyann[1] * scale)
    if isinstance(artist, Line2D | Patch | Collection):
        artist.set_linewidth(np.multiply(artist.get_linewidth(), scale))  # type: ignore[arg-type]
    if isinstance(artist, Line2D):
        artist.set_markersize(artist.get_markersize() * scale)
        artist.set_markeredgewidth(artist.get_markeredgewidth() * scale)
    if isinstance(artist, PathCollection):
        artist.set_sizes(artist.get_sizes() * scale**2)
    if isinstance(artist, FancyArrowPatch):
        artist.set_mutation_scale(artist.get_mutation_scale() * scale)
        artist.shrinkA, artist.shrinkB = artist.shrinkA * scale, artist.shrinkB * scale
    if isinstance(artist, Axis):
        artist.labelpad *= scale
        kinds: dict[Any, Any] = {"major": artist.majorTicks, "minor": artist.minorTicks}
        for which, ticks in kinds.items():
            for tick in ticks[:1]:
                length = tick.get_tick_padding()
                artist.set_tick_params(which=which, pad=(tick.get_pad() + length) * scale - length)
    if isinstance(artist, Legend):
        for box in artist.findobj(PackerBase):
            box.sep, box.pad = (box.sep or 0) * scale, (box.pad or 0) * scale
