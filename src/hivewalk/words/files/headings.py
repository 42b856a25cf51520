"""Where the data of a table starts: below any title, and below its headings."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import takewhile

from hivewalk.words.files.cells import Row, filled, is_number, is_tag, is_word, sample, sampled_columns, share

TOP = 30  # headings are among this many rows
WORD_HEADINGS = frozenset(
    "word words wordlist term terms entry entries headword lemma token answer answers spelling vocabulary "
    "palabra palabras mot mots wort wörter słowo słowa parola palavra woord".split()
) | {"word list"}
_USUAL_HEADINGS = WORD_HEADINGS.union(
    "definition meaning gloss description note notes comment comments clue example pos type category tag "
    "reason why source language translation rank count frequency freq score points length id name english "
    "french german spanish polish italian portuguese dutch form forms".split(),
    ["part of speech"],
)
_MISSING = frozenset("n/a na nan null none unknown missing".split())


def labels(row: Row) -> Row:
    """Cells as headings are compared: case and outer spaces do not count."""
    return [cell.strip().lower() for cell in row]


def asked_headings(rows: list[Row], is_wanted: Callable[[Row], bool]) -> int | None:
    """The number of the first row whose `labels` are the ones that the caller is looking for."""
    return next((number for number, row in enumerate(rows[:TOP]) if is_wanted(labels(row))), None)


def find_start(rows: list[Row]) -> tuple[int, Row]:
    """The number of the first row of data, and the headings above it, if any."""
    width = Counter(map(filled, reversed(sample(rows)))).most_common(1)[0][0]  # of most rows
    if (number := _row_of_headings(rows, width)) is not None:
        return number + 1, rows[number]
    titles = len(list(takewhile(lambda row: is_title(row, width), rows[:TOP])))
    return titles if titles < len(rows) else 0, []


def _row_of_headings(rows: list[Row], width: int) -> int | None:
    """Go down from the top, past any titles and remarks, until a row is either headings or data."""
    if len(rows) == 1:
        only_headings = width < 6 and usual_headings(rows[0]) > max(width / 2, 1)
        return 0 if only_headings else None
    if rows[0] in (["", "0"], ["0"]):  # as pandas heads a Series without a name
        return 0

    numeric = [i for i, cells in enumerate(sampled_columns(rows[1:])) if share(cells, is_number) > 0.5]
    for number, row in enumerate(rows[:-1][:TOP]):
        below, over_numbers = rows[number + 1 : number + TOP], _cells_at(row, numeric)
        if _is_word_beside_figures(row, below) or _is_headings(row, over_numbers, below, width):
            if not _starts_with_headings(below, numeric):  # of two rows of headings, the lower counts
                return number
        elif _is_data(row, over_numbers, width):
            break
    return None


def _is_data(row: Row, over_numbers: Row, width: int) -> bool:
    """A full row with a word, and not a remark such as "Author, Ann" above a column of numbers."""
    is_remark = over_numbers and not any(map(is_number, over_numbers))
    return filled(row) >= width and any(map(is_word, row)) and not is_remark


def _starts_with_headings(rows: list[Row], numeric: list[int]) -> bool:
    """Whether the first row has "word" or the like, and a word above the numbers of the others."""
    first = rows[0]
    return len(rows) > 1 and _names_words(first) and any(map(is_word, _cells_at(first, numeric)))


def _names_words(row: Row) -> bool:
    return not WORD_HEADINGS.isdisjoint(labels(row))


def _is_headings(row: Row, over_numbers: Row, below: list[Row], width: int) -> bool:
    """Headings are text above a column of numbers, or the usual names for columns."""
    names = [label for label in labels(row) if label]
    if filled(row) < min(width, 2) or any(map(is_number, over_numbers)):
        return False
    if len(names) == 1:
        return names[0] in WORD_HEADINGS
    if over_numbers and all(any(map(str.isalpha, cell)) for cell in over_numbers):
        return usual_headings(row) > 0 or _MISSING.isdisjoint(labels(over_numbers))
    is_grid = len(names) < 6 and all(len(other) == len(row) for other in below)
    # "word" beside another name, unless the two could be an entry: "word, noun".
    beside_word = {"word", "words"} & set(names) and all(is_word(name) and not is_tag(name) for name in names)
    return usual_headings(row) == len(names) or (is_grid and bool(usual_headings(row) > 1 or beside_word))


def _is_word_beside_figures(row: Row, below: list[Row]) -> bool:
    """Whether a row has "word" or the like, and lacks a number, date or link where most rows below have one."""
    is_figure = re.compile(r"\d|://|www\.").search
    return _names_words(row) and any(
        not is_figure(cell) and 2 * sum(bool(is_figure("".join(other[i : i + 1]))) for other in below) > len(below)
        for i, cell in enumerate(row)
    )


def is_title(row: Row, width: int) -> bool:
    """A phrase in a row that is not full; or, above a single column, one that starts with a capital."""
    first = next(filter(None, row))
    is_phrase = " " in "".join(row) and not any(map(is_word, row)) and not first.isdigit()
    return is_phrase and (first[0].isupper() if width == 1 else filled(row) < width)


def usual_headings(row: Row) -> int:
    """How many cells are names that columns usually have."""
    return sum(label in _USUAL_HEADINGS for label in labels(row))


def _cells_at(row: Row, columns: list[int]) -> Row:
    return [row[i] for i in columns if i < len(row) and row[i]]
