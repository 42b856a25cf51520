"""Which values of a JSON document are the word list."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from hivewalk.words.clean import Entries
from hivewalk.words.errors import COLUMN, WordListError
from hivewalk.words.files.cells import MAX_COLUMNS, Column, as_cell
from hivewalk.words.files.columns import read_table
from hivewalk.words.files.headings import WORD_HEADINGS

_WRAPPERS = WORD_HEADINGS | {"data", "items", "results"}


def read_json(value: Any, column: Column) -> Entries:
    """An array of words, of rows or of records; or an object keyed by word, or wrapped around any of these."""
    if isinstance(value, dict):
        return _from_object({str(key): item for key, item in value.items()}, column)
    items = [item for item in value if item is not None]
    if items and all(isinstance(item, dict) for item in items):
        return _inner_lists(items, column) or _from_records(items, column)
    if items and all(isinstance(item, list | tuple) for item in items):
        return read_table([list(map(as_cell, item)) for item in items], column)
    if any(isinstance(item, list | dict) for item in items):
        raise WordListError("the JSON array mixes words with nested values. Use an array of words.")
    return Entries(list(map(as_cell, items)))


def _from_records(records: list[dict[Any, Any]], column: Column) -> Entries:
    """Records that share their keys are a table. Others, as in [{"dark": 3}, {"mark": 1}], are one object."""
    counts = Counter(key for record in records for key in record)
    if column not in counts and 2 * max(counts.values(), default=0) <= len(records):
        return read_json({key: item for record in records for key, item in record.items()}, column)
    kept = {column, *dict(counts.most_common(MAX_COLUMNS))}
    keys = [key for key in counts if key in kept]
    rows = [[as_cell(record.get(key)) for key in keys] for record in records]
    return read_table(rows, column, headings=list(map(str, keys)))


def _from_object(value: dict[str, Any], column: Column) -> Entries:
    """Words as keys, or words in arrays under keys such as "words", "a" or "5"."""
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if column in nested:
        return read_json(nested[str(column)], None)
    wrappers = [key for key in nested if key.lower() in _WRAPPERS]
    if len(wrappers) == 1 and (len(nested) == 1 or wrappers[0].lower() in ("words", "wordlist")) and len(value) < 20:
        return read_json(nested[wrappers[0]], column).after(f"Took the values under {wrappers[0]!r}.")
    if entries := _inner_lists(list(nested.values()), column):
        return entries

    arrays = [item for item in nested.values() if isinstance(item, list)]
    items = [item for array in arrays for item in array]
    if _are_words(items):
        are_groups = len(nested) == 1 or all(len(key) == 1 or key.isdigit() for key in nested)
        if column == "all" or (are_groups and column is None):
            return Entries(items, ("Took the words of every array.",))
        if column is None:
            raise WordListError(
                f"both the keys ({', '.join(map(repr, list(nested)[:5]))}) and their arrays hold words. Choose with "
                f'{COLUMN}: a key for its array, "all" for every array, or 0 for the keys.'
            )
    if len(nested) == 1 < len(items) and column is None:
        return read_json(arrays[0], column)
    return read_table([[key, as_cell(item)] for key, item in value.items()], column, headings=["key", "value"])


def _inner_lists(values: list[Any], column: Column) -> Entries | None:
    """Records with word lists of their own, as puzzles have, are no list of words until `column` names the key."""
    lists = [
        (str(key), item)
        for record in _records(values)
        if isinstance(column, str) or "word" not in record
        for key, item in record.items()
        if isinstance(item, list) and _are_words(item)
    ]
    if asked := [word for key, words in lists if key == column for word in words]:
        return Entries(asked, (f"Took the words of every array under {column!r}.",))
    if column is None and (key := next((key for key, _ in lists if key.lower() in WORD_HEADINGS), None)):
        raise WordListError(
            f'the JSON holds records that each have a list under {key!r}. {COLUMN:"{key}"} takes all their words. '
            "If these are published puzzles, times.load_archive reads them."
        )
    return None


def _records(value: Any) -> Iterator[dict[Any, Any]]:
    """Every object, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        if isinstance(item, list | dict):
            yield from _records(item)


def _are_words(items: list[Any]) -> bool:
    """Strings, most of them without spaces: not definitions."""
    return all(isinstance(item, str) for item in items) and 2 * sum(" " in item for item in items) < len(items)
