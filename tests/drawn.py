"""Reading a chart back, as its reader would: marks by their place, and the labels that stand beside them."""

import numpy as np
from matplotlib.text import Annotation

from hivewalk.publish import caption_of, figure_of


def plot(chart):
    """The first axes of what a chart function returned, laid out."""
    figure = figure_of(chart)
    figure.draw_without_rendering()
    return figure.axes[0]


def caption(chart):
    """Its title, subtitle, source, data and alt text."""
    return caption_of(figure_of(chart))


def rows(table):
    return table.to_numpy().tolist()


def ticks(axis):
    """Each tick's label, by its place."""
    return {place: label.get_text() for place, label in zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=True)}


def row_names(ax):
    """The labels of the rows, from the top of the page down."""
    labels = ticks(ax.yaxis)
    return [labels[y] for y in sorted(labels, reverse=not ax.yaxis_inverted())]


def bar_lengths(ax, group=0):
    """Horizontal bars, by the label of their row."""
    labels = ticks(ax.yaxis)
    assert all(bar.get_x() == 0 for bar in ax.containers[group])
    return {labels[round(bar.get_center()[1], 6)]: bar.get_width() for bar in ax.containers[group]}


def notes(ax):
    """The place in the data that each note belongs to, by its text."""
    return {text.get_text(): tuple(text.xy) for text in ax.texts if isinstance(text, Annotation) and text.get_text()}


def row_notes(ax):
    """Notes, by the label of their row."""
    labels = ticks(ax.yaxis)
    return {labels[text.xy[1]]: text.get_text() for text in ax.texts if text.xy[1] in labels}


def points(line):
    return [tuple(point) for point in line.get_xydata().tolist()]


def in_key(ax, label):
    """The mark that the legend calls `label`."""
    handles, labels = ax.get_legend_handles_labels()
    assert label in [text.get_text() for text in ax.get_legend().get_texts()]
    return handles[labels.index(label)]


def dots(ax, label):
    """The heights of a series of dots, by the label beneath each."""
    labels = ticks(ax.xaxis)
    return {labels[x]: y for x, y in points(in_key(ax, label))}


def spread_bars(ax):
    """By row: the line's start, the bar's start, the tick, the bar's end and the line's end."""
    found = {}
    for y, label in ticks(ax.yaxis).items():
        line, bar, tick, *_ = (list(line.get_xdata()) for line in ax.lines if set(line.get_ydata()) == {y})
        found[label] = [line[0], bar[0], *tick, bar[1], line[1]]
    return found


def shades(ax):
    """The values that colour a grid, by the labels of their row and column."""
    mesh, across, down = ax.collections[0], ticks(ax.xaxis), ticks(ax.yaxis)
    corners = np.asarray(mesh.get_coordinates())
    centres = (corners[:-1, :-1] + corners[1:, 1:]) / 2
    return {
        (down[centres[cell][1]], across[centres[cell][0]]): value for cell, value in np.ma.ndenumerate(mesh.get_array())
    }


def cell_texts(ax):
    """What is written in a grid, by the labels of its row and column."""
    across, down = ticks(ax.xaxis), ticks(ax.yaxis)
    return {(down[text.get_position()[1]], across[text.get_position()[0]]): text.get_text() for text in ax.texts}


def text_near(ax, place, wanted=str.isalpha):
    """The nearest text of a kind: by default, letters."""
    texts = [text for text in ax.texts if wanted(text.get_text())]
    return min(texts, key=lambda text: np.hypot(*np.subtract(text.get_position(), place))).get_text()
