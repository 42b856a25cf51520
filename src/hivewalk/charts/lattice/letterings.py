"""Charts of the search for a best lettering."""

import math
from collections.abc import Mapping

import networkx as nx
import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts import marks
from hivewalk.charts.chart import Chart, chart_of, nothing, source_of
from hivewalk.charts.lattice.boards import draw_boards
from hivewalk.charts.reading import percent
from hivewalk.credits import derived
from hivewalk.errors import BadValueError
from hivewalk.lattice import Lettering, Proof, lettered, shortz
from hivewalk.prose import count
from hivewalk.publish import short
from hivewalk.tables import typed_table

NO_WORDS = "No lettering spells any word"
_STOPPED = "stopped early"
_MOST_TIES = 4


def random_letterings(sample: pd.DataFrame, mark: tuple[str, int] | None = None, ax: Axes | None = None) -> Chart:
    """How many random letterings reach each score, from `lattice.random_letterings`. `mark` is a name and a score."""
    if not sample.score.any():
        return nothing("No random lettering spells any word", sample, ax)
    scores = np.arange(max(sample.score.max(), mark[1] if mark else 0) + 2)
    kinds = sorted(set(sample.kind), key=lambda kind: (kind == "by frequency", kind))  # the headline is of the last
    groups = {str(kind): sample.score[sample.kind == kind].to_numpy() for kind in kinds}
    data = pd.DataFrame({"score": scores})
    for kind, group in groups.items():
        data[kind] = [(group >= score).mean() for score in scores]
    last = list(groups)[-1]

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        for kind in groups:
            ink = marks.main_colour(ax, sample) if kind == last else inks.grey
            ax.step(
                scores, data[kind], where="pre", color=ink, label=f"Letters drawn: {short(str(kind), 3)}", clip_on=False
            )
        if mark:
            name, score = mark
            ax.axvline(score, color=inks.ink, linewidth=0.9)
            marks.note(ax, f"{name}: {score:,}", score, 0.9, dx=5 if score < scores[-1] / 2 else -5)
        ax.set(xlim=(0, scores[-1]), ylim=(0, 1))
        marks.axis_label(ax.yaxis, "Share that spell at least so many", "Share")
        marks.percents(ax.yaxis)
        ax.grid(axis="y")
        marks.numbers(ax.xaxis, "Words", grid=False)
        marks.key(ax)

    median = np.quantile(groups[last], 0.5, method="lower")
    title = f"With letters drawn {last}, the median board spells {count(median, 'word')}"
    if mark:
        title = f"{percent(data[last][mark[1]], 1).capitalize()} of boards lettered {last} "
        title += f"spell at least as many words as {mark[0]}"
    subtitle = f"{count(len(groups[last]), 'random lettering')} of each kind"
    if len({len(group) for group in groups.values()}) > 1:
        subtitle = f"{count(len(sample), 'random lettering')} in all"
    return chart_of(ax, title, subtitle, data=data, draw=draw, source=source_of(sample))


def best_letterings(board: nx.Graph, found: Mapping[str, Lettering | Proof], ax: Axes | None = None) -> Chart:
    """The results of `lattice.best_lettering` on one board, each under its name, and marked with how sure it is.

    A finished Proof may stand for a result. If it is the only one, the letterings that tie in it are drawn too.
    """
    tables = {name: _winners(one, 1 if len(found) > 1 else _MOST_TIES) for name, one in found.items()}
    rows = [(name, *row) for name, table in tables.items() for row in table.itertuples(index=False)]
    data = typed_table(rows, name="str", letters="str", score="int64", proven="bool", status="str")
    data = derived(data, *tables.values())
    if not data.score.any():
        return nothing(NO_WORDS, data, ax)
    boards = [
        (f"{short(row.name, 1)}: {row.score:,}, {row.status}", lettered(board, row.letters))
        for row in data.itertuples()
    ]
    is_shortzs = nx.utils.edges_equal(board.edges, shortz().edges) and not board.is_directed()
    where = "Shortz's lines" if is_shortzs else count(len(board), "circle")
    low, high = data.score.min(), data.score.max()
    status = "best possible" if data.proven.all() else "best known"
    title = f"On {where}, the {status} lettering spells {count(high, 'word')}"
    if low < high:
        title = f"On {where}, each list's {status} score is between {low:,} and {high:,} words"
    subtitle = "Best known: no better lettering was found"
    if data.proven.any():
        subtitle = "Proven by exhaustive search" + ("" if data.proven.all() else " where marked")
    if (data.status == _STOPPED).any():
        title = f"A search on {where} was stopped early"
        subtitle = "A lettering marked so is only the best so far, and a full search may do far better"
    height = 3.6 if len(boards) == 1 else min(3.1 * math.ceil(len(boards) / 2), 12.4)
    return chart_of(ax, title, subtitle, data=data, draw=lambda ax: draw_boards(ax, boards), height=height)


def _winners(result: Lettering | Proof, most: int) -> pd.DataFrame:
    """The best letterings of a search or a proof: letters, score, proven, status."""
    if isinstance(result, Proof):
        if result.best is None:
            raise BadValueError(f"this search has proven no best lettering to draw. {result.summary()}")
        return result.letterings.query(f"score == {result.best}").head(most).assign(proven=True, status="proven")
    status = "proven" if result.proven else "best known"
    row = (
        result.letters,
        result.score,
        result.proven,
        _STOPPED if result.interrupted and not result.proven else status,
    )
    return derived(pd.DataFrame([row], columns=["letters", "score", "proven", "status"]), result.runs)


def run_agreement(found: Mapping[str, Lettering], ax: Axes | None = None) -> Chart:
    """How far each independent run of `lattice.best_lettering` fell short of the best."""
    rows = [(name, one.score - score) for name, one in found.items() for score in one.runs.score]
    runs = derived(typed_table(rows, name="str", shortfall="int64"), *(one.runs for one in found.values()))
    if not any(one.score for one in found.values()):
        return nothing(NO_WORDS, runs, ax)
    data = runs.groupby(["name", "shortfall"], sort=False).size().reset_index(name="runs")

    def draw(ax: Axes) -> None:
        inks = marks.prepare(ax)
        colours, size = inks.dictionaries(found), marks.row_font(ax, len(found), 9)
        right = max(data.shortfall.max(), 4)
        height = (marks.inches(ax)[1] - 0.5) / len(found) * 72
        for y, name in enumerate(found):
            mine = data[data.name == name]
            areas = min(0.8 * height, marks.font(ax, 26)) ** 2 * mine.runs / data.runs.max()
            ax.scatter(
                mine.shortfall,
                [y] * len(mine),
                areas,
                color=colours[name],
                edgecolors=inks.paper,
                linewidths=0.5,
                clip_on=False,
            )
            hits = mine.runs[mine.shortfall == 0].sum()
            marks.note(ax, f"{hits} of {mine.runs.sum()} reached {found[name].score:,}", 1.06 * right, y, size=size)
        ax.set_xlim(-0.06 * right, 1.06 * right)
        marks.rows(ax, found)
        marks.numbers(ax.xaxis, "")
        marks.axis_label(ax.xaxis, "Words short of the best found", "Words short")

    reached = (runs.shortfall == 0).sum()
    title = f"{reached} of {count(len(runs), 'independent run')} reached the best score found for their list"
    if any(one.interrupted for one in found.values()):
        title = f"The search was stopped early, after {count(len(runs), 'run')}, some of them cut short"
    subtitle = "The area of a dot is the number of runs that ended there"
    return chart_of(ax, title, subtitle, data=data, draw=draw, height=0.9 + 0.45 * len(found), source=source_of(runs))
