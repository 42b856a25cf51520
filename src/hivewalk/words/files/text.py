"""The shape of a text file, decided from its lines as a whole."""

import csv
import re
from collections.abc import Callable
from itertools import groupby

from hivewalk.words.entries import Entries
from hivewalk.words.errors import WordListError
from hivewalk.words.files.cells import NUMBER, Column, Row, is_word, sample, share
from hivewalk.words.files.columns import read_table
from hivewalk.words.files.headings import WORD_HEADINGS

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", ":": "colons", "=": "equals signs"}
_SEPARATORS |= {" - ": "dashes", " – ": "dashes", " — ": "dashes", "·": "dots", "•": "bullets", "/": "slashes"}
_COMMENT = re.compile(r"\s*(#|//|%|sep=.$)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")  # left by `grep --color`
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_MARKER = re.compile(r"\s*(\(?\d+[.)](?!\d)\s*|[-*+–]\s+|[•·◦▪‣]\s*)(\[[ x]\]\s+)?")
_QUOTED = re.compile(r"""(?:["“„«]|(['‘`*]+))(.+?)(?(1)['’`*]+|["”“»])[,;]?""")
_SMALL_WORDS = {"a", "an", "the", "to", "of", "or", "in", "is", "and", "with", "for", "that"}


def read_text(text: str, column: Column, is_sheet: bool) -> Entries:
    """The entries of a text. In a sheet (.csv, .tsv), even a single column may have a heading."""
    lines = (_COLOUR_CODE.sub("", text) if "\x1b" in text else text).splitlines()
    probe = sample(lines)
    # The usual file is one bare word a line, and is not worth a closer look.
    if column is None and not is_sheet and all(map(str.isalpha, probe)) and not _is_heading(lines):
        if not any(sign in text for sign in ' \t,;#/%"'):
            return Entries(lines, ("Read as one word a line.",))

    lines, notes = _body(lines)
    probe = sample([line for line in lines if line.strip()])
    is_table = is_sheet or column not in (None, "all", 0)
    for separator, name in _SEPARATORS.items():
        if share(probe, lambda line: separator in line) >= 0.5:  # noqa: B023
            if _has_word_column(_split(probe, separator), separator) or (separator in "\t;|," and is_table):
                rows = _split(lines, separator)
                return read_table(rows, column, is_sheet=True).after(*notes, f"Split at {name}.")

    lines = [entry for line in lines if (entry := _unquoted(line.strip()).strip())]
    if column is None and share(probe, lambda line: len(line.split()) == 1) > 0.5:
        return _one_a_line(lines, is_sheet).after(*notes)
    return _spaced(lines, column).after(*notes)


def _is_heading(lines: list[str]) -> bool:
    """ "Words" is a heading if it is set apart by a gap or by its case. Otherwise it is a word."""
    if len(lines) < 3 or lines[0].strip().rstrip(":").lower() not in WORD_HEADINGS:
        return False
    set_apart = not is_word(lines[1].strip()) and is_word(lines[2].strip()) and all(map(str.strip, lines[3:4]))
    return set_apart or all(_case(lines[0]) != _case(line) for line in lines[1:20])


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _body(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines without comments, rules, a preamble or list markers; and notes of what was set aside."""
    notes = []
    start = int(_is_heading(lines))
    for i, line in enumerate(lines[:100]):
        above = [text.strip() for text in lines[:i] if text.strip()]
        is_break = _RULE.fullmatch(line) or (not line.strip() and len(above) <= 5)
        if is_break and above and share(above, _is_prose) > (0.5 if line.strip() else 0.99):
            below = sample([text.strip() for text in lines[i + 1 : i + 500] if text.strip()])
            if below and share(below, _is_prose) < 0.5:
                start = i + 1
    if start:
        notes.append(f"Skipped the title {next(filter(str.strip, lines)).strip()[:40]!r}.")
    body = [line for line in lines[start:] if not _COMMENT.match(line) and not _RULE.fullmatch(line)]
    if skipped := len(lines) - start - len(body):
        notes.append(f"Skipped {skipped:,} comment line{'s' * (skipped > 1)}.")
    body = [re.split(r"\s(?:#|//)(?:\s|$)", line)[0] if "#" in line or "//" in line else line for line in body]
    if share(sample(list(filter(str.strip, body))), _MARKER.match) >= 0.5:
        body = [line[found.end() :] if (found := _MARKER.match(line)) else line for line in body]
        notes.append("Took off bullets or numbering.")
    return body, notes


def _is_prose(line: str) -> bool:
    """Several words that start as a sentence or a title does, not as a row of a list."""
    first, *rest = line.split()
    is_row = "\t" in line or first.endswith((",", ";")) or (len(rest) == 1 and not rest[0].isalpha())
    return bool(rest) and not is_row and (first.istitle() or line.isupper() or line.endswith(":"))


def _split(lines: list[str], separator: str) -> list[Row]:
    if len(separator) == 1:
        try:
            return list(csv.reader((f"{x}\n" for x in lines), delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            pass  # a stray quotation mark must not swallow the lines after it
    return [[_unquoted(cell.strip()) for cell in line.split(separator)] for line in lines]


def _unquoted(text: str) -> str:
    return found[2] if not text[:1].isalpha() and (found := _QUOTED.fullmatch(text)) else text


def _has_word_column(rows: list[Row], separator: str) -> bool:
    """Whether splitting has left a column in which most cells are one word."""

    def column(i: int) -> Callable[[Row], bool]:
        return lambda row: i < len(row) and is_word(_unquoted(row[i].strip()))

    rows = [row for row in rows if any(row)]
    if len(rows) == 1:
        return share(rows[0], lambda cell: is_word(_unquoted(cell.strip()))) >= 0.5
    if share(rows, lambda row: len(row) == 2 and row[0][-1:].isalpha() and NUMBER.fullmatch(row[1].strip())) > 0.8:
        return True  # scored entries, even if most are phrases
    firsts = [row[0].split() for row in rows]  # commas inside a definition: "GAME to play, gamble"
    defined = share(firsts, lambda first: len(first) > 1 and _has_definition(first)) > 0.5
    return any(share(rows, column(i)) >= 0.5 for i in range(1 if defined and separator != "\t" else 20))


def _one_a_line(lines: list[str], is_sheet: bool) -> Entries:
    """Mostly one entry a line. A typed list may add a remark in brackets, or put a few words on a line."""
    if is_sheet:
        return read_table([[line] for line in lines], None, is_sheet=True)
    if lines and lines[0].isdecimal() and int(lines[0][:12]) == len(lines) - 1:
        lines = lines[1:]  # the count that starts a .dic file
    if share(sample(lines), lambda line: line.endswith(".")) > 0.5:
        lines = [line.removesuffix(".") for line in lines]
    entries: list[str] = []
    for line in lines:
        parts = [line] if line.isalpha() else re.split(r"\s*[,;]\s*", re.sub(r"\s+[(\[].*[)\]]$", "", line))
        entries += parts if all(is_word(part) or not part for part in parts) else [line]
    return Entries(entries, ("Read as one word a line.",))


def _spaced(lines: list[str], column: Column) -> Entries:
    """Lines of several things apart by spaces: a word and its definition, a table, or just words."""
    rows = [line.split() for line in lines]
    if column is None and len(rows) > 1:
        probe = sample(rows)
        numbered = share(probe, lambda row: not any(map(str.isalpha, row[0]))) > 0.5
        heads = [row[numbered:] for row in probe if row[numbered:]]
        if share(heads, _has_definition) >= 0.5:
            firsts = [row[0] for row in heads]
            ends_sentences = share(heads, lambda row: any(t.endswith(".") and len(t) > 5 for t in row[1:-1]))
            if share(firsts, lambda word: word.lower() in _SMALL_WORDS) > 0.15 or (
                ends_sentences > 0.3 and len(set(map(_case, firsts))) > 1
            ):
                raise WordListError('this looks like running text, not a list. column="all" takes every word.')
            if [cell.lower() for cell in rows[0][:1]] == ["word"] and len(rows[0]) == 2:
                rows = rows[1:]
            words = [row[numbered].rstrip(":,.") if row[numbered:] else row[0] for row in rows]
            titled = rows[0][0].istitle() and len(rows[0]) > 1 and share(words, str.istitle) < 0.5
            note = f"Skipped the title {lines[0][:40]!r}." * titled
            return Entries(words[titled:], ("Read as a word and its definition on each line.",)).after(note)
    if column == "all" or len(rows) == 1:
        rows = [[token.strip('.,;:!?"“”()') for token in row] for row in rows]
    return read_table(_phrases_rejoined(rows), column).after("Split at spaces.")


def _phrases_rejoined(rows: list[Row]) -> list[Row]:
    """Where lines are one word and its numbers, "ice cream 60" is one entry, and not the word "ice"."""

    def texts(row: Row) -> int:
        return sum(not NUMBER.fullmatch(token) for token in row)

    if share(sample(rows), lambda row: texts(row) == 1 < len(row)) <= 0.5:
        return rows
    runs = (groupby(row, lambda token: bool(NUMBER.fullmatch(token))) for row in rows)
    joined = [[cell for numeric, run in groups for cell in (run if numeric else [" ".join(run)])] for groups in runs]
    return [row if texts(row) == len(row) else new for row, new in zip(rows, joined, strict=True)]


def _has_definition(row: Row) -> bool:
    word, *rest = row
    set_apart = word.isupper() and any(map(str.islower, rest))
    prose = any(t in _SMALL_WORDS or (not is_word(t) and any(map(str.isalpha, t))) for t in rest)
    return set_apart or (prose and (len(rest) > 1 or not rest[0][0].isalnum()))
