"""`load_words`: from a name, a file or some strings to a clean WordList."""

import inspect
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd

from hivewalk.credits import CREDITS, IN_USE, behind_the_scenes
from hivewalk.prose import count
from hivewalk.words.clean import CAPITALISED, Cleaned, Entries, as_strings, check_options, clean
from hivewalk.words.errors import AS_FLAGS, CAPITALS, COLUMN, ENCODING, PART, WordListError, warn, warnings_to
from hivewalk.words.files import read_file
from hivewalk.words.sources.known import KNOWN
from hivewalk.words.sources.terms import credit
from hivewalk.words.wordlist import WordList

Source = str | os.PathLike[str] | Iterable[str]


def load_words(
    source: Source,
    *,
    capitals: str = "auto",
    alphabet: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
    part: str | None = None,
    name: str | None = None,
) -> WordList:
    """Read and clean a word list: a known name (see `words.dictionaries`), a path, or any strings.

    capitals: "auto" drops capitalised entries as names, unless nearly all are; or "keep", or "drop".
              If "auto" would lose over half of the words, you are asked to choose.
    alphabet: the letters to play with. Others lose their accents; words still outside are dropped.
    encoding: a text file's encoding. Without it, chardet guesses.
    column:   the column of words, by its heading or its number from 0; "all" takes every cell.
    part:     the sheet of a workbook, or the member of a zip file.
    name:     what tables and charts call the list.
    """
    check_options(capitals, alphabet)
    is_known = isinstance(source, str) and source in KNOWN
    is_file = isinstance(source, str | os.PathLike) and not is_known
    if not is_file and (encoding, column, part) != (None, None, None):
        raise WordListError(f"{ENCODING}, {COLUMN} and {PART} apply only to files. Leave them out.")

    if is_known:
        label = str(source).lower()
        words = _known(label, capitals, alphabet, KNOWN[label].version())
        IN_USE.add(name or label)
        CREDITS[credit(label)] = None
        return words.named(name) if name else words
    if isinstance(source, str | os.PathLike):
        label, entries = Path(source).name, read_file(find_file(source), encoding, column, part)
    elif isinstance(source, pd.DataFrame | bytes) or not isinstance(source, Iterable):
        raise WordListError(
            f"cannot read words from a {type(source).__name__}. "
            'Pass a dictionary name, a path, or strings such as table["word"].'
        )
    elif isinstance(source, WordList):
        if alphabet is None:
            return source.named(name) if name else source
        label, entries = source.name, Entries(list(source), source.notes)
    else:
        label, entries = "own words", Entries(as_strings(source))

    cleaned = clean(entries.items, capitals, alphabet, entries.passed_over)
    if capitals == "auto":
        _check_names_are_few(label, entries, cleaned, alphabet)
    losses = [f"Dropped {cleaned.losses()}."] if cleaned.examples else []
    if is_file and not cleaned.words:
        raise WordListError(" ".join([f"{label}: the file has no words.", *losses, *entries.cautions]))
    notes = (*entries.notes, *entries.cautions, *cleaned.notes)
    words = WordList(tuple(cleaned.words), name or label, cleaned.dropped, notes)
    IN_USE.add(words.name)
    if is_file:
        CREDITS[f"The word list {words.name} was read from a file."] = None
    if losses or entries.cautions:
        warn(" ".join([f"{label}: kept {count(len(words), 'word')}.", *losses, *entries.cautions]))
    return words


def check_arguments(arguments: Mapping[str, Any]) -> None:
    """Refuse a dict that does not hold arguments of `load_words`."""
    known = list(inspect.signature(load_words).parameters)
    if "source" not in arguments or not set(arguments) <= set(known):
        raise WordListError(
            f"a dict for a list needs a source, and may have {', '.join(known[1:])}; not {list(arguments)}."
        )


def load_with_flags(source: Source, **options: Any) -> WordList:
    """As `load_words`, for a command: its messages name flags, and its warnings are notes on stderr."""
    before = AS_FLAGS.set(True)
    try:
        with warnings_to(lambda message: print(f"Note: {message}", file=sys.stderr)):
            return load_words(source, **options)
    finally:
        AS_FLAGS.reset(before)


def _check_names_are_few(label: str, entries: Entries, cleaned: Cleaned, alphabet: str | None) -> None:
    """If over half of the words have a capital, they are as likely to have been typed so as to be names."""
    if cleaned.dropped.get(CAPITALISED, 0) <= len(cleaned.words):
        return
    total = len(clean(entries.items, "keep", alphabet).words)
    if (lost := total - len(cleaned.words)) > total / 2:
        raise WordListError(
            f"{label}: {lost:,} of the {total:,} words have a capital, such as {cleaned.examples[CAPITALISED][:30]!r}. "
            f'Pass {CAPITALS:"keep"} if they are words, or {CAPITALS:"drop"} if they are names.'
        )


@lru_cache(maxsize=32)
def _known(name: str, capitals: str, alphabet: str | None, _version: object) -> WordList:
    """A WordList cannot be changed, so a re-run can have the same one, until its files change."""
    with behind_the_scenes():
        cleaned = clean(KNOWN[name].read(), capitals, alphabet)
    return WordList(tuple(cleaned.words), name, cleaned.dropped, (f"This is {KNOWN[name].about}.", *cleaned.notes))


def find_file(source: str | os.PathLike[str]) -> Path:
    """The path of an existing file; else an error that tells a misspelt name from a missing file."""
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path.expanduser raises for unknown users)
    if os.path.exists(path) and str(source):  # noqa: PTH110 (Path.exists raises for over-long names)
        return path
    is_name = isinstance(source, str) and path.name == source and not path.suffix
    close = namesakes(path)
    if is_name and not close:
        close = get_close_matches(path.name.lower(), KNOWN, 1)
    guess = f" Did you mean {' or '.join(map(repr, close))}?" if close else ""
    if is_name:
        raise WordListError(
            f"no dictionary or file is named {path.name[:80]!r}.{guess} The known names are {', '.join(KNOWN)}."
        )
    raise WordListError(
        f"the file {str(path)[:300]!r} does not exist.{guess} Check its name; "
        f"a relative path starts from the folder {Path.cwd().name!r}."
    )


def namesakes(path: Path) -> list[str]:
    """A few files beside a missing one, whose names differ from it only in case or suffixes."""
    stem, files = path.name.lower().partition(".")[0], []
    with suppress(OSError, ValueError):  # the folder may be missing too
        files = [file for file in path.parent.iterdir() if stem and file.name.lower().partition(".")[0] == stem]
    return sorted(str(file) for file in files if file.is_file() and file.suffix not in (".aff", ".ipynb", ".py"))[:3]
