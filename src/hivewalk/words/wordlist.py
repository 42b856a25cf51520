"""The WordList: what every solver takes."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Set
from copy import copy
from dataclasses import dataclass, field
from itertools import filterfalse
from os import PathLike
from typing import Any, NoReturn, overload

from hivewalk.errors import BadTypeError
from hivewalk.prose import visible
from hivewalk.tables import as_html
from hivewalk.words.clean import as_strings, clean
from hivewalk.words.errors import WordListError, warn
from hivewalk.words.letters import LetterIndex, index_letters


class _Counts(dict[str, int]):
    """A dict that cannot be changed, and unlike a mapping proxy can be pickled."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise BadTypeError("a WordList cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _Counts, (dict(self),)


@dataclass(frozen=True, eq=False, repr=False)
class WordList(Set[str]):
    """An immutable, sorted collection of distinct lower-case words. Make one with `load_words`.

    `dropped` counts what cleaning left out, by reason, and `notes` says how the source was read.
    Lists compare as sets do, and combine with `|`, `&` and `-`.
    """

    words: tuple[str, ...]
    name: str
    dropped: Mapping[str, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    letter_index: LetterIndex = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", visible(str(self.name)))
        object.__setattr__(self, "notes", tuple(map(visible, self.notes)))
        object.__setattr__(self, "dropped", _Counts(self.dropped))
        object.__setattr__(self, "letter_index", index_letters(self.words))

    @property
    def alphabet(self) -> str:
        """The letters that the words use, sorted. A final form, such as ς, counts as its ordinary letter."""
        return self.letter_index.alphabet

    def named(self, name: str) -> "WordList":
        """The same list under another name, for tables and charts."""
        renamed = copy(self)  # shares the letter index, which is slow to build for a long list
        object.__setattr__(renamed, "name", visible(str(name)))
        return renamed

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> tuple[str, ...]: ...
    def __getitem__(self, position: int | slice) -> str | tuple[str, ...]:
        return self.words[position]

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        position = bisect_left(self.words, word)
        return self.words[position : position + 1] == (word,)

    def __hash__(self) -> int:
        return hash(frozenset(self.words))

    @classmethod
    def _from_iterable(cls, words: Iterable[Any]) -> Any:
        return as_wordlist(words)

    def __or__(self, other: Iterable[Any]) -> "WordList":
        other = as_wordlist(other)
        return self._combined("|", other, sorted(self.words + other._without(self)))

    def __and__(self, other: Iterable[Any]) -> "WordList":
        other = as_wordlist(other)
        return self._combined("&", other, filter(set(other.words).__contains__, self.words))

    def __sub__(self, other: Iterable[Any]) -> "WordList":
        other = as_wordlist(other)
        return self._combined("-", other, self._without(other))

    def _without(self, other: "WordList") -> tuple[str, ...]:
        return tuple(filterfalse(set(other.words).__contains__, self.words))

    def _combined(self, sign: str, other: "WordList", words: Iterable[str]) -> "WordList":
        names = [f"({n})" if any(f" {s} " in n for s in "|&-") else n for n in (self.name, other.name)]
        return WordList(tuple(words), f" {sign} ".join(names))

    def _description(self) -> list[str]:
        drops = ", ".join(f"{count:,} {reason}" for reason, count in self.dropped.items())
        noun = "word" if len(self) == 1 else "words"
        alphabet = f", using the letters {self.alphabet}" if self.alphabet else ""
        size = f"{len(self):,} {noun}{alphabet}."
        return [size, *self.notes, f"Dropped: {drops or 'nothing'}."]

    def __repr__(self) -> str:
        return f"<WordList {self.name!r}: {' '.join(self._description())}>"

    def _repr_html_(self) -> str:
        name, *lines = map(as_html, (self.name, *self._description()))
        return f"<p><b>{name}</b>: {'<br>'.join(lines)}</p>"


def as_wordlist(words: Iterable[str]) -> WordList:
    """A WordList as it is, or words typed in code as a WordList. Their case does not matter."""
    if isinstance(words, WordList):
        return words
    if isinstance(words, str | bytes | PathLike):
        raise WordListError(f"expected words, not {words!r}. To use a list by name or path, call load_words.")
    cleaned = clean(as_strings(words), capitals="keep")
    if losses := cleaned.losses():
        warn(f"Dropped from the words given: {losses}.")
    return WordList(tuple(cleaned.words), "own words", cleaned.dropped)
