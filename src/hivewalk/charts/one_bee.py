"""Charts of one bee."""

import math
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import RegularPolygon

from hivewalk.bee import Bee, as_bee
from hivewalk.charts import marks
from hivewalk.prose import count
from hivewalk.publish import described, in_style, mix, new_axes, nothing, palette, short, wrap
from hivewalk.words import mask, upper


def draw_hive(ax: Axes, bee: Bee) -> None:
    """The center, ringed by the other letters. With seven in all, that is a honeycomb."""
    ax.set_axis_off()
    inks = palette(ax)
    distance = 1.86 if len(bee.outer) <= 6 else 1.04 / math.sin(math.pi / len(bee.outer))
    turns = [math.tau * i / len(bee.outer) for i in range(len(bee.outer))]
    cells = [(0.0, 0.0), *((distance * math.sin(turn), distance * math.cos(turn)) for turn in turns)]
    for letter, place in zip(bee.center + bee.outer, cells, strict=True):
        fill = inks.honey if letter == bee.center else inks.pale
        ax.add_patch(RegularPolygon(place, 6, radius=1, orientation=math.pi / 6, facecolor=fill))
        text = marks.ScaledText(*place, upper(letter), 0.75, ha="center", va="center_baseline", weight="bold")
        ax.add_artist(text).set(color=inks.text_on(fill))
    reach = distance + 1
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")


@in_style()
def honeycomb(bee: Bee | str, answers: pd.DataFrame | None = None, ax: Axes | None = None) -> Axes:
    """A bee as players see it. Given its answers, the title has its score."""
    hive = as_bee(bee)
    ax = ax or new_axes(2.7)
    draw_hive(ax, hive)
    subtitle = f"The hive has {upper(hive.center)} in the center, and around it {', '.join(upper(hive.outer))}"
    if answers is None:
        data = pd.DataFrame({"letters": [hive.letters], "center": [hive.center]})
        return described(ax, str(hive), subtitle, data=data, source="")
    title = f"{hive} scores {count(answers.points.sum(), 'point')} from {count(len(answers), 'word')}"
    return described(ax, title, subtitle, data=answers)


@in_style()
def gap(words: pd.DataFrame, ax: Axes | None = None, top: int = 8) -> Axes:
    """The words that explain why two lists score a bee differently, from `bee.gap`."""
    if words.empty:
        return nothing("The two lists give this bee the same words", words, ax)
    ordered = words.sort_values(["points", "word"], ascending=[False, True])
    sides = [ordered[ordered.difference > 0], ordered[ordered.difference <= 0]]
    names = [next(iter(side.only_in), "the other list") for side in sides]
    if len(words.attrs.get("dictionaries", ())) == 2:
        names = list(words.attrs["dictionaries"])

    ax = ax or new_axes(2.7)
    inks, width = marks.prepare(ax), marks.inches(ax)[0]
    colours, size = inks.dictionaries(names), marks.row_font(ax, 9, 9)
    at_left: dict[str, Any] = {"xycoords": ax.get_yaxis_transform(), "ha": "left"}
    for y, (name, side) in enumerate(zip(names, sides, strict=True)):
        named, ink = side.points.head(top), colours[name]
        ax.barh(y, named, 0.24, left=named.cumsum() - named, color=ink, edgecolor=inks.paper, linewidth=0.6)
        ax.barh(y, side.points.iloc[top:].sum(), 0.24, left=named.sum(), color=mix(inks.paper, ink, 0.55))
        heading = f"Only in {short(name, 0.3 * width, size, 'bold')}: "
        heading += f"{count(len(side), 'word')}, {count(side.points.sum(), 'point')}"
        marks.note(ax, heading, 0, y - 0.12, dx=0, dy=2, size=size, weight="bold", **at_left)
        listed = _listed(side, top, width, 0.92 * size)
        marks.note(ax, listed, 0, y + 0.12, dx=0, dy=-3, size=0.92 * size, color=inks.muted, **at_left)
    ax.set(xlim=(0, max(*(side.points.sum() for side in sides), 1) * 1.02), ylim=(1.78, -0.36), yticks=[])
    marks.numbers(ax.xaxis, "Points", grid=False)

    lead = words.difference.sum()
    leader = names[0] if lead > 0 else names[1]
    title = f"{short(leader, 2)} leads by {count(abs(lead), 'point')}" if lead else "The scores are level"
    title += f" on {words.attrs.get('bee', 'this bee')}; the lists differ on {count(len(words), 'word')}"
    subtitle = "The points from answers that only one list has. "
    subtitle += "The dark blocks are the words named beneath"
    return described(ax, title, subtitle, data=words)


def _listed(words: pd.DataFrame, top: int, inches: float, size: float) -> str:
    """The first words with their points, as many as fit in three lines, and a count of the rest."""
    items = [f"{upper(mask(row.word))} ({row.points})" for row in words.head(top).itertuples()]
    for shown in range(len(items), -1, -1):
        rest = [f"and {len(words) - shown:,} more"] if 0 < shown < len(words) else []
        text = ", ".join(item.replace(" ", "_") for item in items[:shown] + rest)  # no line ends inside an item
        if len(lines := wrap(text, inches, size)) <= 3:
            break
    return "\n".join(lines).replace("_", " ")
