"""Charts of one bee."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import RegularPolygon

from hivewalk.bee import Bee, as_bee
from hivewalk.charts.core import marks
from hivewalk.charts.core.chart import Chart, finish, nothing, source_of
from hivewalk.charts.core.style import GREY, HONEY, PALE, colour
from hivewalk.charts.core.text import short
from hivewalk.prose import count
from hivewalk.words import mask, upper


def draw_hive(ax: Axes, bee: Bee) -> None:
    """The center, ringed by the other letters. With seven in all, that is a honeycomb."""
    ring = max(len(bee.outer), 6)
    distance = 1.86 if ring == 6 else 1.04 / math.sin(math.pi / ring)
    turns = [math.tau * i / len(bee.outer) for i in range(len(bee.outer))]
    cells = [(0.0, 0.0), *((distance * math.sin(turn), distance * math.cos(turn)) for turn in turns)]
    reach = distance + 1
    size = 0.75 * 72 * min(marks.inches(ax)) / (2 * reach)
    for letter, place in zip(bee.center + bee.outer, cells, strict=True):
        fill = HONEY if letter == bee.center else PALE
        ax.add_patch(RegularPolygon(place, 6, radius=1, orientation=math.pi / 6, facecolor=fill))
        ax.text(*place, upper(letter), ha="center", va="center_baseline", size=size, weight="bold")
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
    ax.set_axis_off()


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
    chart = Chart(
        title=title, subtitle=subtitle, source=source, data=data, draw=lambda ax: draw_hive(ax, hive), height=2.7
    )
    return finish(chart, ax)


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
        ax.bar(data.length, data.from_pangrams, color=marks.main_colour(answers), label="Pangrams")
        from_others = data.points - data.from_pangrams
        ax.bar(data.length, from_others, bottom=data.from_pangrams, color=GREY, label="Other words")
        for row in data.itertuples():
            marks.note(ax, f"{row.points:,}", row.length, row.points, dx=0, dy=2)
        ax.set_xticks(data.length, [f"{row.length}\n({row.words:,})" for row in data.itertuples()], size=8.5)
        ax.set(xlabel="Letters in the word (and how many words)", ylim=(0, data.points.max() * 1.12))
        marks.numbers(ax.yaxis, "Points")
        marks.key(ax)

    share = data.from_pangrams.sum() / data.points.sum()
    title = f"Pangrams are {answers.pangram.mean():.0%} of the words, and bring {share:.0%} of the points"
    subtitle = "The bee's points, by length of word"
    chart = Chart(title=title, subtitle=subtitle, source=source_of(answers), data=data, draw=draw)
    return finish(chart, ax)


def gap(words: pd.DataFrame, ax: Axes | None = None, top: int = 8) -> Chart:
    """The words that explain why two lists score a bee differently, from `bee.gap`."""
    if words.empty:
        return nothing("The two lists give this bee the same words", words, ax)
    names = [*words.attrs.get("dictionaries", words.only_in.unique()), "the other list"][:2]
    sides = [words[words.difference > 0], words[words.difference <= 0]]
    shown = pd.concat([side.head(top) for side in sides])

    def draw(ax: Axes) -> None:
        start = 0
        for name, side in zip(names, sides, strict=True):
            label = f"Only in {short(name, 1.2)}: {count(len(side), 'word')}, {count(side.points.sum(), 'point')}"
            points = side.points.head(top)
            ax.barh(range(start, start + len(points)), points, 0.7, color=colour(name))
            ax.plot([], [], "s", color=colour(name), label=label)
            start += len(points)
        marks.rows(ax, [upper(mask(word)) for word in shown.word])
        marks.numbers(ax.xaxis, "Points")
        marks.key(ax, stacked=True)

    lead = words.difference.sum()
    leader = names[0] if lead > 0 else names[1]
    title = f"{short(leader, 2)} leads by {count(abs(lead), 'point')}" if lead else "The scores are level"
    title += f" on {words.attrs.get('bee', 'this bee')}; the lists differ on {count(len(words), 'word')}"
    subtitle = f"The most valuable answers that only one list has, up to {top} from each"
    chart = Chart(
        title=title, subtitle=subtitle, source=source_of(words), data=words, draw=draw, height=1.2 + 0.21 * len(shown)
    )
    return finish(chart, ax)
