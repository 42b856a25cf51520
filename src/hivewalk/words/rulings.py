"""Words to add to a list or take out of it, from any mix of typed words and files."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from hivewalk.prose import series
from hivewalk.words.clean import clean
from hivewalk.words.errors import WordListError, warn
from hivewalk.words.files import read_file
from hivewalk.words.letters import upper
from hivewalk.words.load import check_arguments, find_file, namesakes
from hivewalk.words.wordlist import WordList

_LIST_SUFFIXES = frozenset(".txt .text .lst .csv .tsv .json .jsonl .xlsx .dic .gz .bz2 .xz .zst .zip".split())


def load_rulings(value: Any, like: WordList, name: str) -> WordList:
    """The words of the parameter `name`, spelt by the rule for accents of the list `like`. There may be none.

    `value` is typed words, a file, a dict of a file as `source` and how to read it, or a list of any of these.
    The result is named after its files, if it has any, and its notes give the first word of each.
    """
    alphabet = like.alphabet + ascii_lowercase
    words, files, typed, notes = list[str](), list[str](), list[str](), list[str]()
    for source, options in _sources(value, {}):
        if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_file(source)):
            read, first = _from_file(find_file(source), options, alphabet, name)
            words += read
            notes += [f"The first word in {Path(source).name} is {upper(first)}."] if first in read else []
            files.append(Path(source).name)
        else:
            typed.append(source if isinstance(source, str) else f"<{source}>")
    _check_no_file_is_meant(typed, name)
    typed_words = _from_typing(typed, alphabet, name)
    origins = [*files, "the words typed"] if typed_words else files
    cleaned = tuple(clean(words + typed_words, "keep", alphabet).words)
    return WordList(cleaned, series(origins) if files else name, notes=tuple(notes))


def _sources(value: Any, options: Mapping[str, Any]) -> Iterator[tuple[Any, Mapping[str, Any]]]:
    """Each text or file in a value, with the options for reading it."""
    if isinstance(value, Mapping):
        check_arguments(value)
        yield from _sources(value["source"], value)
    elif isinstance(value, WordList):
        yield ",".join(value) + ",", options  # words, whatever files there are
    elif isinstance(value, Iterable) and not isinstance(value, str):
        for item in value:
            yield from _sources(item, options)
    elif value is not None:
        yield value, options


def _is_file(text: str) -> bool:
    return os.path.isfile(os.path.expanduser(text))  # noqa: PTH111, PTH113 (Path raises for some texts)


def _from_file(path: Path, options: Mapping[str, Any], alphabet: str, name: str) -> tuple[list[str], str]:
    """Its words; and its first entry, if that is one of them."""
    entries = read_file(path, options.get("encoding"), options.get("column"), options.get("part"), name.lower())
    cleaned = clean(entries.items, "keep", alphabet, entries.passed_over)
    losses = [f"Left out {cleaned.losses()}."] if cleaned.examples else []
    if entries.cautions or losses:
        warn(" ".join([f"{name}, in {path.name}:", *entries.cautions, *losses]))
    return cleaned.words, "".join(clean(entries.items[:1], "keep", alphabet).words)


def _check_no_file_is_meant(typed: list[str], name: str) -> None:
    """A lone word that is a list's file name without its suffix could be either."""
    stems = {entry.name.lower().partition(".")[0] for entry in Path().glob("*.*")}
    for word in (text.strip() for text in typed if text.strip().lower() in stems):
        if files := [file for file in namesakes(Path(word)) if Path(file).suffix.lower() in _LIST_SUFFIXES]:
            raise WordListError(
                f"{name} has {word!r}, which could be a word or the file {' or '.join(map(repr, files))}. "
                f"For a file, give its whole name. For the word, put a comma after it: {word + ','!r}."
            )


def _from_typing(texts: list[str], alphabet: str, name: str) -> list[str]:
    typed = [word for text in texts for word in re.split(r"[\s,;]+", text)]
    if (cleaned := clean(typed, "keep", alphabet)).examples:
        stray = next(one for one in typed if clean([one], "keep", alphabet).examples)
        raise WordListError(
            f"each value of {name} is words of letters only, or else the path of one file that exists, "
            f"and it has {stray!r}. A relative path starts from the folder {Path.cwd().name!r}."
        )
    return cleaned.words
