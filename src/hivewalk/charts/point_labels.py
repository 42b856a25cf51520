"""Labels for the points of a scatter plot."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from hivewalk.charts import marks
from hivewalk.publish import mix, palette, text_width


def label_points(
    ax: Axes, labels: list[str], colours: list[str], points: NDArray[np.float64], curve: NDArray[np.float64]
) -> None:
    """Put each label as near its point as it can go without covering a point, the curve or another label.

    The axes' limits must be set. Labels that had to move far get a leader line.
    """
    inks, size = palette(ax), marks.row_font(ax, 0.9 * len(labels), 8.5)
    room = 72 * (
        np.array(marks.inches(ax)) - (marks.font(ax, 1.1), marks.font(ax, 0.75))
    )  # in points, once the axes have shrunk to fit
    places, line = (ax.transLimits.transform(xy.reshape(-1, 2)) * room for xy in (points, curve))
    along = [a + t * (b - a) for a, b in pairwise(line) for t in np.linspace(0, 1, 20)]
    taken = [Bbox([p - 4, p + 4]) for p in places] + [Bbox([p - 1, p + 1]) for p in along]
    offsets = [(dx, dy) for dy in range(-330, 331, 6) for dx in (8, -8, 30, -30, 60, -60)]
    offsets += [(0, 11), (0, -11)]
    offsets.sort(key=lambda offset: np.hypot(*offset))
    for label, colour, point, (x, y) in zip(labels, colours, points, places, strict=True):
        width = 72 * text_width(label, size)
        for dx, dy in offsets:
            box = Bbox.from_bounds(x + dx - width * (1 - np.sign(dx)) / 2, y + dy - 0.7 * size, width, 1.4 * size)
            inside = box.x0 > 2 and box.x1 < room[0] + 40 and box.y0 > 2 and box.y1 < room[1] + 20
            if inside and not box.count_overlaps(taken):
                break
        else:  # no place is free, so the label stays by its point
            dx, dy = offsets[0]
        taken.append(box)
        if np.hypot(dx, dy) > 11:
            leader = {"arrowstyle": "-", "color": inks.grey, "linewidth": 0.7, "shrinkA": 0, "shrinkB": 4}
            ax.annotate("", tuple(point), (dx, dy), textcoords="offset points", arrowprops=leader)
        marks.note(
            ax, label, point[0], point[1], dx=dx, dy=dy, size=size, color=mix(colour, inks.ink, 0.25), va="center"
        )
