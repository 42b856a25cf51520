"""Which cells of a table are the word list."""

import re

from hivewalk.words.entries import Entries
from hivewalk.words.errors import WordListError
from hivewalk.words.files.cells import TAGS, Column, Row, filled, is_word, sample, sampled_columns, share
from hivewalk.words.files.headings import WORD_HEADINGS, find_start


def read_table(rows: list[Row], column: Column, headings: Row | None = None, is_sheet: bool = False) -> Entries:
    """The chosen column, or the only one that holds words, or every cell if the rows are just wrapped lines."""
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    if not rows:
        return Entries([])
    notes = []
    if headings is None:
        start, headings = find_start(rows, column)
        if start > bool(headings):
            notes.append(f"Skipped the title {next(filter(None, rows[0]))[:40]!r}.")
        if headings:
            notes.append(f"Took the row {', '.join(filter(None, headings))[:60]!r} as headings.")
        repeated = headings if sum(map(bool, headings)) > 1 else None  # as when files are joined
        rows = [row for row in rows[start:] if row != repeated]

    if not rows:
        return Entries([])
    chosen = None if column == "all" else _choose(rows, headings) if column is None else _find(rows, headings, column)
    if chosen is None:
        cells = [word for row in rows for cell in row for word in re.split(" (?:and|or) ", _typed(cell))]
        return Entries(cells, (*notes, "Took every cell as a word."))
    if len(rows) > 2 and _is_total(rows, chosen):
        notes.append("Skipped a last row of totals.")
        rows = rows[:-1]
    words = [row[chosen] if chosen < len(row) else row[0] * (len(row) == 1) for row in rows]
    if is_sheet:
        words = _restore_booleans(words)
    return Entries(words, (*notes, f"Took column {_label(chosen, rows, headings)}."))


def _find(rows: list[Row], headings: Row, column: str | int) -> int:
    width = max(map(len, [headings, *rows]))
    names = [heading.lower() for heading in headings]
    if isinstance(column, str) and names.count(column.lower()) == 1:
        return names.index(column.lower())
    if type(column) is int and 0 <= column < width:
        return column
    choices = ", ".join(_label(i, rows, headings) for i in range(min(width, 10)))
    raise WordListError(f"no one column is {column!r}. Give column= a heading or a number from: {choices}.")


def _choose(rows: list[Row], headings: Row) -> int | None:
    """The column of words, or None for every cell."""
    columns = sampled_columns(rows)
    if len(rows) == 1 and not headings and sum(map(is_word, rows[0])) > 1:
        return None
    named = [i for i, h in enumerate(headings[: len(columns)]) if h.lower() in WORD_HEADINGS]
    shares = [share(cells, lambda cell: is_word(_typed(cell))) for cells in columns]
    wordy = [i for i, words in enumerate(shares) if words >= 0.5]
    if len(texts := [i for i, words in enumerate(shares) if words > 0]) == 1 and shares[texts[0]] >= 0.2:
        wordy = texts  # mostly phrases, as in a crossword list
    if any(headings[i].lower() == "word" and not columns[i] for i in named):
        raise WordListError("the column headed 'word' is empty. Check the file, or choose another with column=.")
    named = [i for i in named if i in wordy]
    named = [i for i in named if headings[i].lower() in ("word", "words")] or named
    if len(named) == 1:
        return named[0]
    if not wordy:
        raise WordListError("no column holds words. Check that this is the right file, or choose with column=.")
    if len(wordy) > 1 and not headings and _is_wrapped(rows, columns, wordy):
        return None
    candidates = [i for i in wordy if not _is_labels(columns[i])] or wordy
    if len(candidates) > 1 and not headings and all(share(columns[i], str.isalpha) < 0.8 for i in candidates[1:]):
        return candidates[0]
    if len(candidates) > 1:
        *others, last = (_label(i, rows, headings) for i in candidates[:6])
        raise WordListError(
            f"the columns {', '.join(others)} and {last} {'both' if len(others) == 1 else 'all'} hold words. "
            'Choose one with column=, by its heading or number, or take both and any more with column="all".'
        )
    return candidates[0]


def _is_labels(cells: Row) -> bool:
    """A column of parts of speech, or of any few values that repeat."""
    return {cell.lower() for cell in cells} <= TAGS or (len(cells) >= 4 and len(set(cells)) <= len(cells) / 2)


def _is_wrapped(rows: list[Row], columns: list[Row], wordy: list[int]) -> bool:
    """Whether rows of words are one list that runs on from line to line, rather than records."""
    if len(wordy) < sum(map(bool, columns)) - 1 or any(map(_is_labels, columns[:2])):
        return False
    across, down = [cell for row in sample(rows) for cell in row if cell], [c for cells in columns for c in cells]
    if len(across) >= 6 and (_is_sorted(across) or _is_sorted(down)):
        return True
    widths = [filled(row) for row in sample(rows)]
    if len(rows) >= 5 and _is_sorted(columns[0]) and max(widths) < 8:
        return False  # headwords in order, each followed by something else
    runs_on = all(row[-1] == "" for row in rows[:-1]) and rows[-1][-1] != ""
    return runs_on or (max(widths) >= 3 and len(set(widths)) > 1) or min(widths) >= 6


def _is_sorted(cells: Row) -> bool:
    return sorted(cells, key=str.lower) == cells


def _is_total(rows: list[Row], chosen: int) -> bool:
    """ "Total" is a word like any other, unless its row is last and holds a column's sum."""
    if not any(cell.lower() in ("total", "totals", "sum", "grand total") for cell in rows[-1][: chosen + 1]):
        return False
    for i, cell in enumerate(rows[-1]):
        numbers = [re.sub(r"[,\s]", "", row[i]) for row in rows if i < len(row)]
        if cell and all(n.isdecimal() and len(n) < 20 for n in numbers):
            if 2 * int(numbers[-1]) == sum(map(int, numbers)):
                return True
    return False


def _typed(cell: str) -> str:
    """A word without what a sentence puts around it: "and glam." is "glam"."""
    return cell if cell.isalpha() else re.sub(r"""^(and |or |['‘"“\[(])+|['’"”\]).]+$""", "", cell)


def _restore_booleans(words: Row) -> Row:
    """Spreadsheets turn the words true and false into TRUE and FALSE. Give them the case of the rest."""
    others = [word for word in sample(words) if word.lower() not in ("true", "false", "")]
    recase = str.lower if share(others, str.islower) > 0.1 else str.upper
    return [recase(word) if word in ("TRUE", "FALSE", "true", "false") else word for word in words]


def _label(i: int, rows: list[Row], headings: Row) -> str:
    if i < len(headings) and headings[i]:
        return f"{i} ({headings[i][:30]!r})"
    return f"{i} (which starts {next((row[i] for row in rows if i < len(row) and row[i]), '')[:30]!r})"
