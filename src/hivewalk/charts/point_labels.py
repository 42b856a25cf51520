"""Labels for the points of a scatter plot."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.transforms import Affine2D, Bbox

from hivewalk.charts import marks
from hivewalk.publish import mix, palette, text_width

_OFFSETS = [(dx, dy) for dy in range(-330, 331, 6) for dx in (8, -8, 30, -30, 60, -60)] + [(0, 11), (0, -11)]
_OFFSETS.sort(key=lambda offset: np.hypot(*offset))


def label_points(ax: Axes, dots: Sequence[Line2D], curve: Line2D) -> None:
    """Write each dot's label as near it as it can go without covering a dot, the curve or another label.

    The axes' limits must be set. Labels that had to move far get a leader line.
    """
    inks, size = palette(ax), marks.row_font(ax, 0.9 * len(dots), 8.5)
    room = 0.9 * 72 * np.array(marks.inches(ax))  # in points, since the layout may shrink the axes
    to_points = ax.transLimits + Affine2D().scale(*room)
    points = np.concatenate([dot.get_xydata() for dot in dots])
    line, places = to_points.transform_path(curve.get_path()), to_points.transform(points)
    taken = [Bbox([place - 4, place + 4]) for place in places]
    for dot, point, (x, y) in zip(dots, points, places, strict=True):
        label = str(dot.get_label())
        width = 72 * text_width(label, size)
        for dx, dy in _OFFSETS:
            box = Bbox.from_bounds(x + dx - width * (1 - np.sign(dx)) / 2, y + dy - 0.7 * size, width, 1.4 * size)
            inside = box.x0 > 2 and box.x1 < room[0] + 40 and box.y0 > 2 and box.y1 < room[1] + 4
            if inside and not box.count_overlaps(taken) and not line.intersects_bbox(box.padded(1), filled=False):
                break
        else:  # no place is free, so the label stays by its point
            dx, dy = _OFFSETS[0]
        taken.append(box)
        if np.hypot(dx, dy) > 11:
            leader = {"arrowstyle": "-", "color": inks.grey, "linewidth": 0.7, "shrinkA": 0, "shrinkB": 4}
            ax.annotate("", tuple(point), (dx, dy), textcoords="offset points", arrowprops=leader)
        colour = mix(dot.get_color(), inks.ink, 0.25)
        marks.note(ax, label, point[0], point[1], dx=dx, dy=dy, size=size, color=colour, va="center")
