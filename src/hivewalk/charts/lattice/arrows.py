"""The arrows of a walk: clear of the circles that they pass, and of one another."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyArrowPatch

from hivewalk.charts.lattice.curves import Numbers, Point, clearances, curve
from hivewalk.charts.lattice.drawing import unit_length
from hivewalk.charts.lattice.layout import Layout
from hivewalk.charts.marks import ScaledText
from hivewalk.publish import palette

Step = tuple[Hashable, Hashable]
# In radii:
_CLEAR = 1.5  # from an arrow to the centre of a circle that it passes
_LANE = 1.0  # between arrows on one line
_APART = np.array([[0.5, 0.6], [0.6, 0.9]])  # at one circle: between two tails, a tail and a head, and two heads


def draw_walk(ax: Axes, walk: Sequence[Hashable], plan: Layout, ink: str) -> None:
    """Arrows along a walk. Where a line is used again, its arrows bow apart into lanes.

    Staying on a circle is a loop. Steps are numbered where there is room, and the first circle is ringed.
    """
    inks, size, steps = palette(ax), plan.radius * unit_length(ax, plan), list(pairwise(walk))
    bows, badges = _bows(steps, plan), list[Point]()
    discs = {node: Circle(tuple(plan.places[node]), plan.radius, transform=ax.transData) for node in walk}
    for i, (a, b) in enumerate(steps):
        if a == b:
            start, end = plan.loop_ends(a)
            bow = plan.radius * (1.5 if (a, a) in steps[:i] else 1.05)
        else:
            start, end, bow = plan.places[a], plan.places[b], bows[i]
        bend = f"arc3,rad={-2 * bow / math.dist(start, end)}"
        arrow = FancyArrowPatch(tuple(start), tuple(end), connectionstyle=bend, arrowstyle="-|>", shrinkA=0, shrinkB=0)
        arrow.set(mutation_scale=min(1.2 * size, 13), linewidth=min(size / 5, 2.2), color=ink, zorder=4)
        if a != b:
            arrow.set(patchA=discs[a], patchB=discs[b])
        ax.add_patch(arrow)
        if size > 5:
            height = min(0.75 * plan.radius, 0.031)  # 8.5 points, in a blog column
            spots = curve(start, end, bow, np.array([0.5, 0.4, 0.6]))
            room = [min([1.7 * height, *(math.dist(spot, other) for other in badges)]) for spot in spots]
            badges.append(spots[np.argmax(room)])
            style = {"ha": "center", "va": "center", "color": inks.ink, "weight": "bold", "zorder": 6}
            badge = {"boxstyle": "circle,pad=0.12", "facecolor": inks.paper, "edgecolor": ink}
            ax.add_artist(ScaledText(badges[-1][0], badges[-1][1], str(i + 1), height, bbox=badge, **style))
    if walk:
        ax.add_patch(discs[walk[0]]).set(fill=False, color=inks.ink, linewidth=min(size / 5.5, 2), zorder=4)


def _bows(steps: Sequence[Step], plan: Layout) -> dict[int, float]:
    """A bow for each step that moves. Each starts in its lane, and they take turns to make room for the others."""
    moving = [i for i, (a, b) in enumerate(steps) if a != b]
    frame = plan.corners()
    choices = {i: _choices(steps, i, plan, frame) for i in moving}
    marks = {i: _landmarks(steps[i], choices[i], plan) for i in moving}
    chosen = dict.fromkeys(moving, 0)
    for i in moving * 8:
        cost = 0.03 * ((choices[i] - choices[i][0]) / plan.radius) ** 2
        for j in moving:
            if j != i and set(steps[i]) & set(steps[j]):
                gaps = np.linalg.norm(marks[i][:, :, None] - marks[j][chosen[j]], axis=-1) / plan.radius
                cost += 20 * (np.maximum(_APART - gaps[:, ::2, ::2], 0) ** 2).sum(axis=(1, 2))
                if set(steps[i]) == set(steps[j]):
                    cost += np.maximum(_LANE - gaps[:, 1, 1], 0) ** 2
                    way = 1 if steps[i] == steps[j] else -1
                    side = _lane(steps, i) - way * _lane(steps, j)
                    cost += 20 * (side * (choices[i] - way * choices[j][chosen[j]]) <= 0)  # lanes keep their order
                else:
                    cost += 8 * _cross_over(steps[i], marks[i], steps[j], marks[j][chosen[j]], plan)
        chosen[i] = int(cost.argmin())
    return {i: float(choices[i][chosen[i]]) for i in moving}


def _cross_over(step: Step, marks: Numbers, other: Step, other_marks: Numbers, plan: Layout) -> Numbers:
    """For each bow of a step, 1 if it leaves the circle that it shares with another on the wrong side of that one."""
    (shared,) = set(step) & set(other)
    centre, end, other_end = plan.places[shared], step.index(shared), other.index(shared)
    near, other_near = marks[:, 2 * end] - centre, other_marks[2 * other_end] - centre
    far, other_far = plan.places[step[1 - end]] - centre, plan.places[other[1 - other_end]] - centre
    turn = np.array([[0, 1], [-1, 0]])
    return ((near @ turn @ other_near) * (far @ turn @ other_far) < -1e-12) & (near @ other_near > 0)


def _choices(steps: Sequence[Step], i: int, plan: Layout, frame: Numbers) -> Numbers:
    """The bows that keep a step clear of other circles and within the frame, from the nearest to its lane."""
    nodes, line = list(plan.places), plan.bows.get(steps[i], 0.0)
    a, b = map(nodes.index, steps[i])
    bows, enough = line + plan.radius * np.arange(-30, 31) / 10, _CLEAR * plan.radius
    is_clear = clearances(np.array(list(plan.places.values())), a, b, bows, enough) >= enough
    start, end = plan.places[steps[i][0]], plan.places[steps[i][1]]
    middles = np.array([curve(start, end, bow, np.array([0.5]))[0] for bow in bows])
    in_frame = ((middles > frame[0] + 0.025) & (middles < frame[1] - 0.025)).all(axis=1)
    bows = np.append(bows[is_clear & in_frame], line)
    return bows[np.argsort(abs(bows - line - _lane(steps, i) * _LANE * plan.radius), kind="stable")]


def _landmarks(step: Step, bows: Numbers, plan: Layout) -> Numbers:
    """For each bow, the arrow's tail, middle and head. The ends are taken just outside their circles."""
    start, end = plan.places[step[0]], plan.places[step[1]]
    length, reach = math.dist(start, end), 1.25 * plan.radius
    rough = reach / np.hypot(length, 4 * bows)
    along = reach / np.hypot(length, 4 * bows * (1 - rough))
    return np.array([curve(start, end, bow, np.array([t, 0.5, 1 - t])) for bow, t in zip(bows, along, strict=True)])


def _lane(steps: Sequence[Step], i: int) -> float:
    """How many lanes to its left a step runs. The uses of a line are centred on it."""
    uses = [n for n, other in enumerate(steps) if set(other) == set(steps[i])]
    lane = uses.index(i) - (len(uses) - 1) / 2
    return lane if steps[i] == steps[uses[0]] else -lane
