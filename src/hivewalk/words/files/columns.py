"""Which cells of a table are the word list."""

import re

from hivewalk.words.clean import Entries
from hivewalk.words.errors import COLUMN, WordListError
from hivewalk.words.files.cells import (
    UNCALCULATED,
    Column,
    Row,
    filled,
    is_tag,
    is_word,
    sample,
    sampled_columns,
    share,
)
from hivewalk.words.files.headings import WORD_HEADINGS, asked_headings, find_start, labels
from hivewalk.words.files.lines import unquoted


class SeveralColumnsError(WordListError):
    """More than one column holds words."""


def read_table(rows: list[Row], column: Column, headings: Row | None = None, is_sheet: bool = False) -> Entries:
    """The words of a table. Without `headings`, they are looked for. A sheet may have been through a spreadsheet."""
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    notes: list[str] = []
    if rows and headings is None:
        rows, headings, notes = _below_headings(rows, column)
    if not rows:
        return Entries([])

    headings = headings or []
    chosen = _choose(rows, headings) if column is None else _find(rows, headings, column)
    if chosen is None:
        return _every_cell(rows).after(*notes)
    if _ends_in_totals(rows, chosen):
        notes.append("Skipped a last row of totals.")
        rows = rows[:-1]
    # A row of one cell is a word without its score, unless the first column has words of its own.
    lone_words = 0 not in _columns_of_words(sampled_columns([row for row in sample(rows) if len(row) > 1]))
    words = [row[min(chosen, len(row) - 1)] for row in rows if chosen < len(row) or (len(row) == 1 and lone_words)]
    words = list(map(unquoted, words))
    if is_sheet:
        words = _restore_booleans(words)
    return Entries(words, (*notes, f"Took column {_describe(chosen, rows, headings)}."))


def _below_headings(rows: list[Row], column: Column) -> tuple[list[Row], Row, list[str]]:
    """The rows of data, their headings, and notes of what was set aside."""
    asked = None
    if isinstance(column, str) and column != "all":
        asked = asked_headings(rows, lambda names: column.lower() in names)
    start, headings = find_start(rows) if asked is None else (asked + 1, rows[asked])
    notes = []
    if start > (1 if headings else 0):
        notes.append(f"Skipped the title {next(filter(None, rows[0]))[:40]!r}.")
    if headings:
        notes.append(f"Took the row {', '.join(filter(None, headings))[:60]!r} as headings.")
    repeated = headings if filled(headings) > 1 else None  # as when files are joined
    return [row for row in rows[start:] if row != repeated], headings, notes


def _find(rows: list[Row], headings: Row, column: str | int) -> int | None:
    """The column that the user asked for, or None for every cell."""
    width = max(map(len, [headings, *rows]))
    if column == "all":
        return None
    if isinstance(column, str) and labels(headings).count(column.lower()) == 1:
        return labels(headings).index(column.lower())
    if type(column) is int and 0 <= column < width:
        return column
    choices = ", ".join(_describe(i, rows, headings) for i in range(min(width, 10)))
    raise WordListError(f"no one column is {column!r}. Give {COLUMN} a heading or a number from: {choices}.")


def _choose(rows: list[Row], headings: Row) -> int | None:
    """The column headed "word"; or None if the rows are one list that runs on; or the only column of words."""
    columns = sampled_columns(rows)
    wordy = _columns_of_words(columns)
    if (headed := _headed_as_words(columns, headings, wordy)) is not None:
        return headed
    if not headings and _runs_on(rows, columns, wordy):
        return None
    if not wordy:
        raise WordListError(f"no column holds words. Check that this is the right file, or choose with {COLUMN}.")

    first, *others = [i for i in wordy if not _is_labels(columns[i]) or _has_forms_after(i, rows)] or wordy
    are_definitions = not headings and all(share(columns[i], str.isalpha) < 0.8 for i in others)
    if not others or are_definitions:
        return first
    *some, last = (_describe(i, rows, headings) for i in [first, *others][:6])
    raise SeveralColumnsError(
        f"the columns {', '.join(some)} and {last} {'both' if len(some) == 1 else 'all'} hold words. "
        f'Choose one with {COLUMN}, by its heading or number, or take both and any more with {COLUMN:"all"}.'
    )


def _columns_of_words(columns: list[Row]) -> list[int]:
    """Half the cells must be words; or a fifth, if no other column has any, as in a crossword list full of phrases."""
    known = [[cell for cell in cells if cell != UNCALCULATED] for cells in columns]
    shares = [share(cells, lambda cell: is_word(_bare(unquoted(cell)).rstrip("."))) for cells in known]
    enough = 0.2 if sum(words > 0 for words in shares) == 1 else 0.5
    return [i for i, words in enumerate(shares) if words >= enough]


def _headed_as_words(columns: list[Row], headings: Row, wordy: list[int]) -> int | None:
    names = dict(enumerate(labels(headings)[: len(columns)]))
    for i, name in names.items():
        if name == "word" and set(columns[i]) <= {UNCALCULATED}:
            raise WordListError(f"the column headed 'word' is empty. Check the file, or choose another with {COLUMN}.")
    for wanted in ({"word", "words"}, WORD_HEADINGS):
        if len(headed := [i for i in wordy if names.get(i) in wanted]) == 1:
            return headed[0]
    return None


def _is_labels(cells: Row) -> bool:
    """A column of parts of speech, or of any few values that repeat."""
    return all(map(is_tag, cells)) or (len(cells) >= 4 and len(set(cells)) <= len(cells) / 2)


def _has_forms_after(column: int, rows: list[Row]) -> bool:
    """Whether a column repeats because it holds lemmas: each starts as a later cell does, as "walk" and "walked" do."""
    cells = [row[column:] for row in sample(rows) if len(row) > column]
    return share(cells, lambda row: len(row[0]) > 2 and any(cell[:3] == row[0][:3] for cell in row[1:])) > 0.5


def _runs_on(rows: list[Row], columns: list[Row], wordy: list[int]) -> bool:
    """Whether rows of words are one list that runs on from line to line, rather than records."""
    if len(rows) == 1:
        return sum(map(is_word, rows[0])) > 1
    if len(wordy) < max(2, sum(map(bool, columns)) - 1) or any(map(_is_labels, columns[:2])):
        return False
    if is_in_order(rows):
        return True
    widths = [filled(row) for row in sample(rows)]
    if len(rows) >= 5 and _is_sorted(columns[0]) and max(widths) < 8:
        return False  # headwords in order, each followed by something else
    lines_end_in_separators = all(row[-1] == "" for row in rows[:-1]) and rows[-1][-1] != ""
    is_ragged = max(widths) >= 3 and len(set(widths)) > 1
    return lines_end_in_separators or is_ragged or min(widths) >= 6


def is_in_order(rows: list[Row]) -> bool:
    """Whether the cells, six at least, are in alphabetical order across the rows or down the columns."""
    across = [cell for row in sample(rows) for cell in row if cell]
    down = [cell for cells in sampled_columns(rows) for cell in cells]
    return len(across) >= 6 and (_is_sorted(across) or _is_sorted(down))


def _is_sorted(cells: Row) -> bool:
    return sorted(cells, key=str.lower) == cells


def _every_cell(rows: list[Row]) -> Entries:
    """Only the full stop that ends a line comes off: any other marks an abbreviation."""
    cells = [cell for *others, last in rows for cell in (*others, _bare(last).rstrip("."))]
    words = [word for cell in cells for word in re.split(" (?:and|or) ", _bare(cell))]
    return Entries(words, ("Took every cell as a word.",))


def _bare(cell: str) -> str:
    """A word without what a sentence puts around it: "and 'mark'" is "mark"."""
    return cell if cell.isalpha() else re.sub(r"""^(and |or |['‘"“\[(])+|['’"”\])]+$""", "", cell)


def _ends_in_totals(rows: list[Row], chosen: int) -> bool:
    """The word "total" is like any other, unless its row is last and holds a column's sum."""
    if len(rows) < 3 or {"total", "totals", "sum", "grand total"}.isdisjoint(labels(rows[-1][: chosen + 1])):
        return False
    for i, cell in enumerate(rows[-1]):
        numbers = [re.sub(r"[,\s]", "", row[i]) for row in rows if i < len(row)]
        if cell and all(n.isdecimal() and len(n) < 20 for n in numbers):
            if 2 * int(numbers[-1]) == sum(map(int, numbers)):
                return True
    return False


def _restore_booleans(words: Row) -> Row:
    """Spreadsheets turn the words true and false into TRUE and FALSE. Give them the case of the rest."""
    others = [word for word in sample(words) if word.lower() not in ("true", "false", "")]
    recase = str.lower if share(others, str.islower) > 0.1 else str.upper
    return [recase(word) if word in ("TRUE", "FALSE", "true", "false") else word for word in words]


def _describe(i: int, rows: list[Row], headings: Row) -> str:
    if i < len(headings) and headings[i]:
        return f"{i} ({headings[i][:30]!r})"
    return f"{i} (which starts {next((row[i] for row in rows if i < len(row) and row[i]), '')[:30]!r})"
