"""Charts that show a board: bare, with a walk on it, or shaded by use."""

import math
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pandas as pd
from matplotlib.axes import Axes

from hivewalk.charts.lattice.arrows import draw_walk
from hivewalk.charts.lattice.drawing import draw_board, letters_on, unit_length
from hivewalk.charts.lattice.layout import layout
from hivewalk.charts.marks import main_colour
from hivewalk.errors import BadValueError
from hivewalk.lattice import check_board, name_of, usage
from hivewalk.prose import count, series
from hivewalk.publish import described, in_style, mix, new_axes, nothing, palette
from hivewalk.words import is_masked, lower, upper

NO_WORDS = "The board spells no word of this list"


def _check_answers(board: nx.Graph, answers: pd.DataFrame) -> None:
    check_board(board)
    if not {"word", "walk"} <= set(getattr(answers, "columns", ())):
        raise BadValueError("answers must be the table that lattice.solve returns, with its `word` and `walk` columns.")
    if not all(node in board for path in answers.walk for node in path):
        raise BadValueError("the answers walk on circles that this board lacks. Pass the board that was solved.")


def _height(board: nx.Graph, usual: float) -> float:
    """A board of many circles is drawn larger, up to the width of the column."""
    return min(max(usual, 0.55 * math.sqrt(len(board))), 6.2)


@in_style()
def board(board: nx.Graph, ax: Axes | None = None, *, numbered: bool = False) -> Axes:
    """A graph of up to 1,000 circles, lettered or not, at its nodes' `pos` if they have one.

    If `numbered`, each circle shows its node too.
    The data has each node, its letter, and the nodes that its lines lead to.
    """
    check_board(board)
    letters = letters_on(board)
    data = pd.DataFrame({"node": list(board), "letter": letters, "joined_to": [tuple(board[n]) for n in board]})
    if not board:
        return nothing("The board has no circles", data, ax)
    plan = layout(board)
    ax = ax or new_axes(_height(board, 4.4 if numbered else 3.8))
    draw_board(ax, board, plan, under={node: str(node) for node in board} if numbered else None)

    title = f"{count(len(board), 'circle')} joined by {count(board.number_of_edges(), 'line')}"
    if all(letters) and len(letters) <= 16:
        name = name_of(board)
        title = f"{name[0].upper()}{name[1:]}: {title}"
    if not any(letters):
        subtitle = "The circles have no letters yet"
    elif all(letters) and len(letters) <= 64:
        subtitle = f"The letters are {upper(' '.join(letters))}"
    else:
        subtitle = f"Circles with a letter: {len(letters) - letters.count(''):,}"
    return described(ax, title, subtitle, data=data, source="")


@in_style()
def walk(board: nx.Graph, answers: pd.DataFrame, word: str | None = None, ax: Axes | None = None) -> Axes:
    """One answer's walk; by default, the one that goes back over its own track the most."""
    _check_answers(board, answers)
    if word is not None and lower(str(word)) not in set(answers.word):
        raise BadValueError(f"{word!r} is not among the answers. Choose one from their `word` column.")
    if answers.empty:
        return nothing(NO_WORDS, answers, ax)
    if word:
        chosen = answers[answers.word == lower(word)]
    else:
        ordered = answers.sort_values("word")
        returns = ordered.walk.map(lambda path: len(path) - len(set(path)))
        chosen = ordered.iloc[[returns.mask(ordered.word.map(is_masked), -1).argmax()]]
    path, plan = chosen.walk.iloc[0], layout(board)
    lines = list(map(frozenset, pairwise(path)))
    if len(set(lines)) < len(lines) or any(len(line) == 1 for line in lines):
        plan = replace(plan, margin=1.9)  # room for lanes and loops

    ax = ax or new_axes(_height(board, 4.6))
    inks, ink = palette(ax), main_colour(ax, answers)
    shown = () if is_masked(chosen.word.iloc[0]) else path
    fills = dict.fromkeys(shown, mix(inks.paper, ink, 0.3))
    draw_board(ax, board, plan, fills, lines=mix(inks.paper, inks.grey, 0.6))
    draw_walk(ax, shown, plan, ink)

    title = f"On {name_of(board)}, {upper(chosen.word.iloc[0])} takes {count(len(path) - 1, 'step')} "
    title += f"over {count(len(set(path)), 'circle')}"
    subtitle = "The walk starts at the ringed circle and follows the arrows"
    return described(ax, title, subtitle, data=chosen, source=answers)


@in_style()
def board_usage(board: nx.Graph, answers: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Which circles and lines the answers use."""
    _check_answers(board, answers)
    if answers.empty:
        return nothing(NO_WORDS, answers, ax)
    plan = layout(board)
    circles, lines = usage(board, answers)
    data = pd.concat([circles.rename(columns={"node": "start", "letter": "letters"}), lines])[list(lines)]
    most = circles.words.max()

    ax = ax or new_axes(_height(board, 4.4))
    inks, ink = palette(ax), main_colour(ax, answers)
    fills = {row.node: mix(inks.paper, ink, 0.7 * row.words / most) for row in circles.itertuples()}
    widest = min(7.3, 0.44 * plan.radius * unit_length(ax, plan))
    widths = list(widest * (0.04 + 0.96 * lines.words / max(lines.words.max(), 1)))
    under = dict(zip(circles.node, map(str, circles.words), strict=True))
    draw_board(ax, board, plan, fills, widths, mix(inks.grey, inks.muted, 0.35), under)

    busiest = [upper(letter) for letter in circles.letter[circles.words == most]]
    if len(busiest) == 1:
        who = f"the {busiest[0]} is"
    elif len(busiest) < 4:
        who = f"{series(busiest)} are each"
    else:
        who = "the busiest circles are"
    title = f"On {name_of(board)}, {who} in {most} of the {count(len(answers), 'answer')}"
    subtitle = "The number in a circle is how many answers use it, counting one walk for each word. "
    subtitle += "Stronger colours and thicker lines are in more answers. "
    subtitle += f"Lines that none of those walks uses: {(lines.words == 0).sum()} of {len(lines)}"
    return described(ax, title, subtitle, data=data, source=answers)
