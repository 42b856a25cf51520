"""A file of words to keep or drop may be headed by its purpose, as in "Keep" or "drop,reason"."""

from dataclasses import replace

from hivewalk.words.clean import Entries
from hivewalk.words.files.cells import Column, Row, filled, is_number
from hivewalk.words.files.columns import read_table
from hivewalk.words.files.headings import WORD_HEADINGS, is_title, labels, usual_headings
from hivewalk.words.files.lines import case_of
from hivewalk.words.files.splitting import TABLE_SEPARATORS, read_text, split_at

_PURPOSES = frozenset("keep kept add added extra extras drop dropped remove removed avoid exclude excluded".split())


def ruling_in_text(text: str, purpose: str, column: Column, is_sheet: bool) -> Entries | None:
    """The entries below such a heading, whichever sign parts the cells; or None if there is no such heading."""
    lines = text.splitlines()
    for separator in TABLE_SEPARATORS:
        if entries := ruling_in_rows(split_at(lines, separator), purpose, column, is_sheet, lines):
            return entries
    return None


def ruling_in_rows(
    rows: list[Row], purpose: str, column: Column, is_sheet: bool = True, lines: list[str] | None = None
) -> Entries | None:
    """The same for rows, and the `lines` that they were, if any. The heading could be a word, so it has a caution."""
    start = next((number for number, row in enumerate(rows) if not _is_remark(row)), None)
    if start is None:
        return None
    top, below = rows[start], [row for row in rows[start + 1 :] if any(row)]
    if filled(top) > 1 and not _may_be_headings(top, below, is_sheet):
        return None
    if (found := _headed_column(top, below, purpose)) is None:
        return None
    if len(top) == 1 and lines:
        entries = read_text("\n".join(lines[start + 1 :]), column, is_sheet=False)
    else:
        entries = read_table(below, found if column is None else column, headings=top, is_sheet=True)
    caution = f"Took {top[found].strip()!r} as a heading. If it is one of the words, list it again below."
    is_listed = top[found].strip().lower() in labels(entries.items)
    return entries if is_listed else replace(entries, cautions=(caution, *entries.cautions))


def _is_remark(row: Row) -> bool:
    """A blank row, a comment, the fence of pasted Markdown, or a title."""
    text = "".join(row).strip()
    return (
        not text or text.startswith(("#", "//", "sep=", "```")) or (is_title(row, 1) and not set(text) & set("\t;|,"))
    )


def _may_be_headings(top: Row, below: list[Row], is_sheet: bool) -> bool:
    """Not an entry with its score, a line of words, or a table whose words are under "word"."""
    is_table = usual_headings(top) > 0 or (is_sheet and bool(below))
    return is_table and not any(map(is_number, top)) and WORD_HEADINGS.isdisjoint(labels(top))


def _headed_column(top: Row, below: list[Row], purpose: str) -> int | None:
    """The purpose itself is always a heading. A word like it is one if it is set apart from what follows."""
    names = [name.rstrip(":") for name in labels(top)]
    if purpose in names:
        return names.index(purpose)
    for i, name in enumerate(names):
        others = [row[i] for row in below[:20] if i < len(row) and row[i]]
        has_own_case = bool(others) and all(case_of(other) != case_of(top[i]) for other in others)
        if name in _PURPOSES and (has_own_case or top[i].endswith(":") or usual_headings(top)):
            return i
    return None
