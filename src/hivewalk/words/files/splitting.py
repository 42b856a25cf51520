"""Text as cells: parted by a separator, one entry a line, a headword and its definition, or parted by spaces."""

import csv
import re
from collections import Counter
from dataclasses import replace
from itertools import groupby
from statistics import median

from hivewalk.words.clean import Entries
from hivewalk.words.errors import COLUMN, WordListError
from hivewalk.words.files.cells import Column, Row, is_number, is_tag, is_word, sample, sampled_columns, share
from hivewalk.words.files.columns import is_in_order, read_table
from hivewalk.words.files.headings import usual_headings
from hivewalk.words.files.lines import case_of, list_lines, starts_with_heading, unquoted
from hivewalk.words.letters import without_middle_dots

TABLE_SEPARATORS = ("\t", ";", "|", ",")
_SEPARATORS = (*TABLE_SEPARATORS, ":", "=>", "->", "→", "=", " - ", " – ", " — ", "·", "•", "/", "\\", "×")
_NAMES = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_LETTERS = re.compile(r"[^\W\d]+")
_SIGN = re.compile(r"((?:[^\w\s]|_)+| {2,})(?=\s*[^\W\d])")
_PUNCTUATION = set(".,;'’\"“”()[]")
_SMALL_WORDS = {"a", "an", "the", "to", "of", "or", "in", "is", "and", "with", "for", "that"}


def read_text(text: str, column: Column, is_sheet: bool) -> Entries:
    """The entries of a text. In a sheet (.csv, .tsv), even a single column may have a heading."""
    lines = (without_middle_dots(text) if "·" in text else text).splitlines()  # or they would pass for separators
    # The usual file is one bare word a line, and is not worth a closer look.
    if column is None and not is_sheet and all(map(str.isalpha, sample(lines))) and not starts_with_heading(lines):
        if not any(sign in text for sign in ' \t,;#/%"'):
            return Entries(lines, ("Read as one word a line.",))
    lines, notes = list_lines(lines)
    return _read_lines(lines, column, is_sheet).after(*notes)


def split_at(lines: list[str], separator: str) -> list[Row]:
    """Lines as rows, minding quotation marks as CSV does. A stray one does not swallow the lines after it."""
    if len(separator) == 1:
        try:
            return list(csv.reader((f"{x}\n" for x in lines), delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return [[unquoted(cell.strip()) for cell in line.split(separator)] for line in lines]


def _read_lines(lines: list[str], column: Column, is_sheet: bool) -> Entries:
    probe = sample([line for line in lines if line.strip()])
    if is_sheet and len(probe) == 1 and re.match(r'(?i)"?words?"? *([,;\t]|$)', probe[0]):  # nothing but headings
        return Entries([])
    is_table = is_sheet or column not in (None, "all", 0)
    for separator in _separators(probe, is_table):
        rows = [row for row in split_at(probe, separator) if any(row)]
        if column is None and len(rows) > 1 and share(rows, _starts_with_headword) > 0.5:
            return _headwords([row[0] for row in split_at(lines, separator) if row and row[0].strip()])
        if _has_word_column(rows, separator) or (is_table and separator in TABLE_SEPARATORS):
            entries = read_table(split_at(lines, separator), column, is_sheet=True)
            return entries.after(f"Split at {_NAMES.get(separator, repr(separator))}.")
        if column is None and _are_cards(rows, separator):
            fronts = [row[0] for row in split_at(lines, separator) if row]
            return Entries(fronts, (f"Took what comes before {separator!r} on each line.",))

    lines = [entry for line in lines if (entry := unquoted(line.strip()).strip())]
    if column is None and share(probe, lambda line: len(line.split()) == 1) > 0.5:
        return _one_a_line(lines, is_sheet)
    if column is None and (sign := _own_separator(sample(lines))):
        raise WordListError(
            f"the lines look like flashcards, with {sign!r} after a word or phrase. "
            f"Replace that with a tab; or pass {COLUMN:0} to take the first word of each line."
        )
    if column is None and len(lines) > 1 and share(sample(_unnumbered(lines)), _has_definition) >= 0.5:
        return _headwords(_unnumbered(lines))
    return _spaced(lines, column)


def _separators(lines: list[str], is_table: bool) -> list[str]:
    """Those that half the lines have, the earliest on a line first: in "amble: ambled, ambling" it is the colon."""

    def words_before(separator: str) -> float:
        if separator == "\t" or (is_table and separator in TABLE_SEPARATORS):
            return 0  # a program wrote it, so any other sign is inside a cell
        return max(median(len(_LETTERS.findall(line.partition(separator)[0])) for line in lines), 1)

    common = [separator for separator in _SEPARATORS if 2 * sum(separator in line for line in lines) >= len(lines) > 0]
    return sorted(common, key=words_before)


def _starts_with_headword(row: Row) -> bool:
    """A first cell such as "amble V"; or "amble slowly", if the next cell holds a form of "amble"."""
    word, *rest = row[0].split() or [""]
    if not rest or not is_word(word) or word.lower() in _SMALL_WORDS:
        return False
    is_tagged = all(is_tag(token.strip("()[]<>{}.?:/")) for token in rest)
    return is_tagged or (len(row) > 1 and len(word) > 2 and row[1].strip().startswith(word[:3]))


def _has_word_column(rows: list[Row], separator: str) -> bool:
    """Whether splitting has left a column in which most cells are one word."""
    rows = [[unquoted(cell.strip()) for cell in row] for row in rows]
    if len(rows) == 1:
        return share(rows[0], is_word) >= 0.5
    if share(rows, lambda row: len(row) == 2 and row[0][-1:].isalpha() and is_number(row[1])) > 0.8:
        return True  # scored entries, even if most are phrases
    inside_definitions = separator != "\t" and share(rows, lambda row: _has_definition(row[0])) > 0.5
    columns = sampled_columns(rows)[: 1 if inside_definitions else 20]
    return any(2 * sum(map(is_word, cells)) >= len(rows) for cells in columns)


def _are_cards(rows: list[Row], separator: str) -> bool:
    """Whether every line is a phrase, and then a separator. A comma is one only if it also follows some lone words."""
    fronts = [row[0].split() for row in rows]
    is_plain = separator not in ",;" or any(len(front) == 1 for front in fronts)
    are_parted = len(rows) > 1 and share(rows, lambda row: len(row) > 1) > 0.9
    return is_plain and are_parted and share(fronts, lambda front: all(map(is_word, front))) > 0.8


def _own_separator(lines: list[str]) -> str | None:
    """A sign that is inside nearly every line, that prose would not have, and that follows a phrase at least once."""
    signs = Counter(sign for line in lines for sign in dict.fromkeys(_SIGN.findall(line)) if sign not in _PUNCTUATION)
    for sign in (sign for sign, times in signs.items() if times > max(0.8 * len(lines), 1)):
        fronts = [line.partition(sign)[0].split() for line in lines if sign in line]
        if any(all(map(is_word, front)) and not all(map(is_tag, front[1:])) for front in fronts):
            return sign
    return None


def _one_a_line(lines: list[str], is_sheet: bool) -> Entries:
    """Mostly one entry a line. What follows a comma may be only an ending, as in "actor, triz", so is passed over."""
    if not is_sheet:
        if lines and lines[0] == str(len(lines) - 1):
            lines = lines[1:]  # the count that starts a .dic file
        lines = _without_full_stops(lines)
    rows = list(map(_words_on, lines))
    if is_sheet:
        entries = read_table([row[:1] for row in rows], None, is_sheet=True)
    else:
        entries = Entries([row[0] for row in rows if row], ("Read as one word a line.",))
    return replace(entries, passed_over=tuple(word for row in rows for word in row[1:]))


def _words_on(line: str) -> Row:
    """The words between a line's commas, without a remark in brackets; or the whole line, if it has anything else."""
    parts = [line] if line.isalpha() else re.split(r"\s*[,;]\s*", re.sub(r"\s+[(\[].*[)\]]$", "", line))
    return list(filter(None, parts)) if all(is_word(part) or not part for part in parts) else [line]


def _took_every_word(line: str) -> str:
    return (
        f"Took every word of lines such as {line[:40]!r}. "
        f'If only the first is meant, pass {COLUMN:0}; {COLUMN:"all"} says that all are.'
    )


def _without_full_stops(entries: list[str]) -> list[str]:
    """If most entries end in a full stop, it is punctuation. If few do, they are abbreviations."""
    if share(sample(entries), lambda entry: entry.endswith(".")) > 0.5:
        return [entry.removesuffix(".") for entry in entries]
    return entries


def _unnumbered(lines: list[str]) -> list[str]:
    """The lines without their first token, if in most of them it has no letters."""
    if share(sample(lines), lambda line: not any(map(str.isalpha, line.split()[0]))) > 0.5:
        return [line.split(maxsplit=1)[-1] for line in lines]
    return lines


def _has_definition(line: str) -> bool:
    """A word and then prose, or a word that its capitals set apart from what follows."""
    word, *rest = line.split() or [""]
    is_set_apart = word.isupper() and any(map(str.islower, rest))
    is_prose = any(token in _SMALL_WORDS or (not is_word(token) and any(map(str.isalpha, token))) for token in rest)
    return is_set_apart or (is_prose and (len(rest) > 1 or not rest[0][0].isalnum()))


def _headwords(lines: list[str]) -> Entries:
    """The first word of each line, where the rest says something about it."""
    if _is_running_text([line.split() for line in sample(lines)]):
        raise WordListError(f'this looks like running text, not a list. {COLUMN:"all"} takes every word.')
    words = _without_full_stops([line.split(maxsplit=1)[0].rstrip(":,") for line in lines])
    notes = ["Read as a word and its definition on each line."]
    first, *rest = lines[0].split()
    are_names = (len(rest) == 1 and not is_tag(rest[0])) or usual_headings(rest) == len(rest) > 0
    is_headings = first.lower() == "word" and are_names
    if is_headings or (rest and first.istitle() and share(words, str.istitle) < 0.5):
        words, notes = words[1:], [f"Skipped the title {lines[0][:40]!r}.", *notes]
    return Entries(words, tuple(notes))


def _is_running_text(rows: list[Row]) -> bool:
    """Its lines start anywhere in a sentence: on small words, and in either case."""
    firsts = [row[0] for row in rows]
    ends_sentences = share(rows, lambda row: any(token.endswith(".") and len(token) > 5 for token in row[1:-1]))
    starts_small = share(firsts, lambda word: word.lower() in _SMALL_WORDS)
    return starts_small > 0.15 or (ends_sentences > 0.3 and len(set(map(case_of, firsts))) > 1)


def _spaced(lines: list[str], column: Column) -> Entries:
    """A table, or just words, parted by spaces."""
    rows = [(re.sub(r"(?<=[^\W\d])[,;]", " ", line) if column in (0, "all") else line).split() for line in lines]
    if column == "all" or len(rows) == 1:
        punctuation = ',;:!?"“”()' + ("." if column == "all" else "")
        rows = [[token.strip(punctuation) for token in row] for row in rows]
    entries = read_table(_phrases_rejoined(rows), column).after("Split at spaces.")
    if column is None and 3 < len(rows) < len(entries.items) and not is_in_order(rows):
        return replace(entries, cautions=(_took_every_word(lines[0]),))
    return entries


def _phrases_rejoined(rows: list[Row]) -> list[Row]:
    """Where lines are one word and its numbers, "ice cream 60" is one entry, and not the word "ice"."""

    def texts(row: Row) -> int:
        return sum(not is_number(token) for token in row)

    def rejoined(row: Row) -> Row:
        cells: Row = []
        for are_numbers, run in groupby(row, lambda token: bool(is_number(token))):
            tokens = list(run)
            cells += tokens if are_numbers else [" ".join(tokens)]
        return cells

    if share(sample(rows), lambda row: texts(row) == 1 < len(row)) <= 0.5:
        return rows
    return [row if texts(row) == len(row) else rejoined(row) for row in rows]
