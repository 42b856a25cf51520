"""Lines that bend round circles. A line is a parabola, and its *bow* is how far to the left its middle lies."""

import math
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

Point = NDArray[np.float64]
Numbers = NDArray[np.float64]

CLEAR = 1.7  # radii, from a line to the centre of any circle that it does not join
_BOWS = np.outer(np.linspace(0.02, 0.5, 25), [1, -1]).ravel()  # as shares of a line's length
_FAN = math.radians(14)  # lines that leave a circle this far apart are easily told apart


def curve(start: Point, end: Point, bow: float, along: Numbers) -> Numbers:
    """The points of a line at these shares of the way."""
    left = np.array([start[1] - end[1], end[0] - start[0]]) / math.dist(start, end)
    return start + np.outer(along, end - start) + np.outer(4 * bow * along * (1 - along), left)


def clearances(points: Numbers, a: int, b: int, bows: Numbers, enough: float) -> Numbers:
    """For each bow, a distance, up to `enough`, that the line from point a to point b keeps from all other points."""
    length = math.dist(points[a], points[b])
    dx, dy = (points[b] - points[a]) / length
    x, y = ((points - points[a]) @ np.array([[dx, -dy], [dy, dx]])).T
    beside = (x > -enough) & (x < length + enough) & (abs(y) < abs(bows).max() + enough)
    beside[[a, b]] = False
    along, bow = x[beside] / length, bows[:, None]
    steepest = 4 * abs(bow) / length * (abs(1 - 2 * along) + 2 * enough / length)  # within `enough` of each point
    return (abs(y[beside] - 4 * bow * along * (1 - along)) / np.hypot(1, steepest)).min(axis=1, initial=enough)


def route(points: Numbers, lines: list[tuple[int, int]], radius: float) -> tuple[list[float], float]:
    """A bow that keeps each line clear; and the radius, made smaller if that spares all bending or opens a way."""
    enough = CLEAR * radius
    straight = [clearances(points, a, b, np.zeros(1), enough)[0] for a, b in lines]
    if (least := min(straight, default=enough)) >= 0.75 * enough:
        return [0.0] * len(lines), least / CLEAR
    options = {}
    for (a, b), gap in zip(lines, straight, strict=True):
        if gap < enough:
            length = math.dist(points[a], points[b])
            bows = np.array([0, *_BOWS * length, *_BOWS * min(length, 12 * radius)])
            options[a, b] = bows, clearances(points, a, b, bows, enough)
    least = min(room.max() for _, room in options.values())

    chosen, headings = dict.fromkeys(lines, 0.0), defaultdict[int, list[float]](list)
    for a, b in sorted(lines, key=lambda line: (line in options, math.dist(*points[list(line)]))):
        bows, room = options.get((a, b), (np.zeros(1), np.array([enough])))
        bows = bows[room >= least]
        leaving = {a: _heading(points[a], points[b], bows), b: _heading(points[b], points[a], -bows)}
        crowding = sum(_crowding(leaving[end], headings[end]) for end in leaving)
        best = np.argmin(abs(bows) / radius + 2 * crowding + 100 * (bows != 0))
        chosen[a, b] = float(bows[best])
        for end in leaving:
            headings[end].append(leaving[end][best])
    return list(chosen.values()), least / CLEAR


def _heading(start: Point, end: Point, bows: Numbers) -> Numbers:
    """The angle at which a line leaves its start, for each bow."""
    return math.atan2(end[1] - start[1], end[0] - start[0]) + np.arctan(4 * bows / math.dist(start, end))


def _crowding(headings: Numbers, taken: list[float]) -> Numbers:
    """For each heading, from 0 to 1, how nearly it runs along a line that is already there."""
    turns = abs((headings[:, None] - taken + math.pi) % math.tau - math.pi)
    return 1 - turns.min(axis=1, initial=_FAN) / _FAN
