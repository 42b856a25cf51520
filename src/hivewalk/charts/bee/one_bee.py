"""Charts of one bee."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import RegularPolygon

from hivewalk.bee import Bee, as_bee
from hivewalk.charts import marks
from hivewalk.charts.chart import Chart, chart_of, nothing, source_of
from hivewalk.charts.reading import percent, ranked
from hivewalk.prose import count
from hivewalk.publish import mix, palette, short, wrap
from hivewalk.words import mask, upper


def draw_hive(ax: Axes, bee: Bee) -> None:
    """The center, ringed by the other letters. With seven in all, that is a honeycomb."""
    ax.set_axis_off()
    inks = palette(ax)
    ring = max(len(bee.outer), 6)
    distance = 1.86 if ring == 6 else 1.04 / math.sin(math.pi / ring)
    turns = [math.tau * i / len(bee.outer) for i in range(len(bee.outer))]
    cells = [(0.0, 0.0), *((distance * math.sin(turn), distance * math.cos(turn)) for turn in turns)]
    reach = distance + 1
    size = 0.75 * 72 * min(marks.inches(ax)) / (2 * reach)
    for letter, place in zip(bee.center + bee.outer, cells, strict=True):
        fill = inks.honey if letter == bee.center else inks.pale
        ax.add_patch(RegularPolygon(place, 6, radius=1, orientation=math.pi / 6, facecolor=fill))
        ax.text(
            *place, upper(letter), ha="center", va="center_baseline", size=size, weight="bold", color=inks.text_on(fill)
        )
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")


def honeycomb(bee: Bee | str, answers: pd.DataFrame | None = None, ax: Axes | None = None) -> Chart:
    """A bee as players see it. Given its answers, the title has its score."""
    hive = as_bee(bee)
    subtitle = f"The hive has {upper(hive.center)} in the center, and around it {', '.join(upper(hive.outer))}"
    if answers is None:
        title, source = str(hive), ""
        data = pd.DataFrame({"letters": [hive.letters], "center": [hive.center]})
    else:
        title = f"{hive} scores {count(answers.points.sum(), 'point')} from {count(len(answers), 'word')}"
        source, data = source_of(answers), answers
    return chart_of(ax, title, subtitle, data=data, draw=lambda ax: draw_hive(ax, hive), height=2.7, source=source)


def points_by_length(answers: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Where a bee's points come from, given its answers."""
    if answers.points.sum() <= 0:
        return nothing("This bee has no points", answers, ax)
    length = answers.word.str.len().rename("length")
    parts = pd.DataFrame(
        {"words": 1, "points": answers.points, "from_pangrams": answers.points.where(answers.pangram, 0)}
    )
    data = parts.groupby(length).sum().reset_index()

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        ax.bar(data.length, data.from_pangrams, color=marks.main_colour(ax, answers), label="Pangrams")
        from_others = data.points - data.from_pangrams
        ax.bar(data.length, from_others, bottom=data.from_pangrams, color=inks.grey, label="Other words")
        for row in data.itertuples():
            marks.note(ax, f"{row.points:,}", row.length, row.points, dx=0, dy=2)
        ax.set_xticks(
            data.length, [f"{row.length}\n({row.words:,})" for row in data.itertuples()], size=marks.font(ax, 8.5)
        )
        ax.set_ylim(0, data.points.max() * (1 + 0.4 / marks.inches(ax)[1]))
        marks.axis_label(ax.xaxis, "Letters in the word (and how many words)", "Letters (and words)")
        marks.numbers(ax.yaxis, "Points")
        marks.key(ax)

    share = data.from_pangrams.sum() / data.points.sum()
    title = f"In {answers.attrs.get('bee', 'this bee')}, pangrams are {percent(answers.pangram.mean())} of the words, "
    title += f"and bring {percent(share)} of the points"
    subtitle = "The bee's points, by length of word"
    return chart_of(ax, title, subtitle, data=data, draw=draw, source=source_of(answers))


def _listed(words: pd.DataFrame, top: int, inches: float, size: float, most_lines: int) -> list[str]:
    """The first words with their points, as many as fit, and a count of the rest."""
    items = [f"{upper(mask(row.word))} ({row.points})" for row in words.head(top).itertuples()]
    for shown in range(len(items), -1, -1):
        rest = [f"and {len(words) - shown:,} more"] if 0 < shown < len(words) else []
        text = ", ".join(item.replace(" ", "_") for item in items[:shown] + rest)  # no line ends inside an item
        if len(lines := wrap(text, inches, size)) <= most_lines:
            break
    return [line.replace("_", " ") for line in lines]


def gap(words: pd.DataFrame, ax: Axes | None = None, top: int = 8) -> Chart:
    """The words that explain why two lists score a bee differently, from `bee.gap`."""
    if words.empty:
        return nothing("The two lists give this bee the same words", words, ax)
    ordered = ranked(words, "points", "word")
    sides = [ordered[ordered.difference > 0], ordered[ordered.difference <= 0]]
    names = [next(iter(side.only_in), "the other list") for side in sides]
    if len(words.attrs.get("dictionaries", ())) == 2:
        names = list(words.attrs["dictionaries"])
    totals = [side.points.sum() for side in sides]

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        colours, width = inks.dictionaries(names), marks.inches(ax)[0] - 0.3
        size = marks.row_font(ax, 9, 9)
        most_lines = 2 if marks.inches(ax)[1] < 2 else 3
        for y, (name, side) in enumerate(zip(names, sides, strict=True)):
            named, ink = side.head(top), colours[name]
            starts = named.points.cumsum() - named.points
            ax.barh(y, named.points, 0.24, starts, color=ink, edgecolor=inks.paper, linewidth=0.6)
            ax.barh(y, side.points.iloc[top:].sum(), 0.24, named.points.sum(), color=mix(inks.paper, ink, 0.55))
            heading = f"Only in {short(name, 0.3 * width, size, 'bold')}: "
            heading += f"{count(len(side), 'word')}, {count(totals[y], 'point')}"
            marks.note(ax, heading, 0, y - 0.12, dx=0, dy=2, ha="left", size=size, weight="bold")
            listed = "\n".join(_listed(side, top, width, 0.92 * size, most_lines))
            marks.note(ax, listed, 0, y + 0.12, dx=0, dy=-3, ha="left", size=0.92 * size, color=inks.muted)
        ax.set(xlim=(0, max(*totals, 1) * 1.02), ylim=(1.68, -0.36), yticks=[])
        marks.numbers(ax.xaxis, "Points", grid=False)

    lead = words.difference.sum()
    leader = names[0] if lead > 0 else names[1]
    title = f"{short(leader, 2)} leads by {count(abs(lead), 'point')}" if lead else "The scores are level"
    title += f" on {words.attrs.get('bee', 'this bee')}; the lists differ on {count(len(words), 'word')}"
    subtitle = (
        "The points from answers that only one list has. The most valuable words are named, and have a block each"
    )
    return chart_of(ax, title, subtitle, data=words, draw=draw, height=2.7)
