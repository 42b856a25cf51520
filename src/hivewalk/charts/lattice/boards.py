"""Charts that show a board: bare, with walks on it, or shaded by use."""

import math
from collections.abc import Sequence

import networkx as nx
import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts.core import marks
from hivewalk.charts.core.chart import Chart, finish, nothing, source_of
from hivewalk.charts.core.contrast import mix
from hivewalk.charts.core.palette import palette
from hivewalk.charts.lattice.drawing import draw_board, draw_walk
from hivewalk.charts.lattice.layout import layout, stage
from hivewalk.lattice import letters_of, usage
from hivewalk.prose import count, series
from hivewalk.words import is_masked, lower, mask, upper

NO_WORDS = "The board spells no word of this list"


def draw_boards(ax: Axes, boards: Sequence[tuple[str, nx.Graph]]) -> None:
    """Letterings of one graph side by side, each under its caption."""
    places, radius = layout(boards[0][1])
    panels, points = stage(ax, places, radius, [caption for caption, _ in boards])
    for panel, (_, one) in zip(panels, boards, strict=True):
        draw_board(ax, one, panel, radius, points)


def board(board: nx.Graph, ax: Axes | None = None) -> Chart:
    """A lettered graph, at its nodes' `pos` if they have one."""
    letters = letters_of(board)
    data = pd.DataFrame({"node": list(board), "letter": list(letters)})
    if not board:
        return nothing("The board has no circles", data, ax)
    title = f"{count(len(board), 'circle')} joined by {count(board.number_of_edges(), 'line')}"
    subtitle = f"The letters are {' '.join(upper(letters))}"
    chart = Chart(
        title=title, subtitle=subtitle, source="", data=data, draw=lambda ax: draw_boards(ax, [("", board)]), height=3.8
    )
    return finish(chart, ax)


def _draw_walks(ax: Axes, board: nx.Graph, answers: pd.DataFrame, captions: list[str]) -> None:
    places, radius = layout(board)
    panels, points = stage(ax, places, radius, captions)
    inks, ink = palette(ax), marks.main_colour(ax, answers)
    tint, faint = mix(inks.paper, ink, 0.3), mix(inks.paper, inks.grey, 0.6)
    for panel, word, path in zip(panels, answers.word, answers.walk, strict=True):
        path = () if is_masked(word) else path
        draw_board(ax, board, panel, radius, points, fills=dict.fromkeys(path, tint), lines=faint)
        draw_walk(ax, path, panel, radius, points, ink)


def walk(board: nx.Graph, answers: pd.DataFrame, word: str | None = None, ax: Axes | None = None) -> Chart:
    """One answer's walk; by default, the one that goes back over its own track the most."""
    if word is not None and lower(word) not in set(answers.word):
        raise ValueError(f"{word!r} is not among the answers. Choose one from their `word` column.")
    if answers.empty:
        return nothing(NO_WORDS, answers, ax)
    if word:
        chosen = answers[answers.word == lower(word)]
    else:
        ordered = answers.sort_values("word")
        returns = ordered.walk.map(lambda path: len(path) - len(set(path)))
        chosen = ordered.iloc[[returns.mask(ordered.word.map(is_masked), -1).argmax()]]
    path = chosen.walk.iloc[0]
    title = f"{upper(chosen.word.iloc[0])} takes {count(len(path) - 1, 'step')} over {count(len(set(path)), 'circle')}"
    subtitle = "The walk starts at the ringed circle and follows the arrows"
    chart = Chart(
        title=title,
        subtitle=subtitle,
        source=source_of(answers),
        data=chosen,
        draw=lambda ax: _draw_walks(ax, board, chosen, [""]),
        height=4.6,
    )
    return finish(chart, ax)


def every_walk(board: nx.Graph, answers: pd.DataFrame, ax: Axes | None = None, most: int = 90) -> Chart:
    """Every answer's walk, each on a small copy of the board; the first `most`, if there are more."""
    if answers.empty:
        return nothing(NO_WORDS, answers, ax)
    shown = answers.sort_values("word").head(most)
    captions = [upper(mask(word)) for word in shown.word]
    again = sum(len(set(path)) < len(path) for path in answers.walk)
    title = f"The walk returns to a circle in {again} of {count(len(answers), 'answer')}"
    which = f"The first {count(most, 'walk')}" if len(answers) > most else "The walks"
    subtitle = f"{which}, each from its ringed circle"
    if len(shown) <= 9:
        columns = 3
    elif len(shown) <= 40:
        columns = 4
    else:
        columns = 5
    height = math.ceil(len(shown) / columns) * 6.5 / columns
    chart = Chart(
        title=title,
        subtitle=subtitle,
        source=source_of(answers),
        data=answers,
        draw=lambda ax: _draw_walks(ax, board, shown, captions),
        height=height,
    )
    return finish(chart, ax)


def board_usage(board: nx.Graph, answers: pd.DataFrame, ax: Axes | None = None) -> Chart:
    """Which circles and lines the answers use."""
    if answers.empty:
        return nothing(NO_WORDS, answers, ax)
    circles, lines = usage(board, answers)
    data = pd.concat([circles.rename(columns={"node": "start", "letter": "letters"}), lines])[list(lines)]
    most = circles.words.max()

    def draw(ax: Axes) -> None:
        places, radius = layout(board)
        (panel,), points = stage(ax, places, radius)
        inks, ink = palette(ax), marks.main_colour(ax, answers)
        fills = {row.node: mix(inks.paper, ink, 0.7 * row.words / most) for row in circles.itertuples()}
        widths = [0.3 + min(7, points / 35) * words / max(lines.words.max(), 1) for words in lines.words]
        under = dict(zip(circles.node, map(str, circles.words), strict=True))
        draw_board(
            ax,
            board,
            panel,
            radius,
            points,
            fills=fills,
            widths=widths,
            lines=mix(inks.grey, inks.muted, 0.35),
            under=under,
        )

    busiest = [upper(letter) for letter in circles.letter[circles.words == most]]
    if len(busiest) == 1:
        who = f"The {busiest[0]} is"
    elif len(busiest) < 4:
        who = f"{series(busiest)} are each"
    else:
        who = "The busiest circles are"
    title = f"{who} in {most} of the {count(len(answers), 'answer')}"
    subtitle = "Stronger colours and thicker lines are in more answers, counting one walk for each word. "
    subtitle += f"Lines that no walk uses: {(lines.words == 0).sum()} of {len(lines)}"
    chart = Chart(title=title, subtitle=subtitle, source=source_of(answers), data=data, draw=draw, height=4.4)
    return finish(chart, ax)
