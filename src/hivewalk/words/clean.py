"""The one cleaning pipeline, from raw entries to sorted, distinct, lower-case words.

Each step first asks which characters the entries hold at all, and is skipped if it has nothing to do.
"""

import operator
import re
import string
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import compress, filterfalse, islice

from hivewalk.words.errors import WordListError
from hivewalk.words.letters import is_letter, lower, unusual_characters

MAX_WORD_LENGTH = 100
UNIFORM_CASE_SHARE = 0.9  # with this share of entries capitalised, case carries no information
LOANWORD_SHARE = 0.02  # with under this share of entries accented, they are loanwords

REPEAT, CAPITALISED, NOT_LETTERS = "repeat", "capitalised", "not only letters"
OUTSIDE, TOO_LONG = "outside the alphabet", "too long"
REMEDIES = {
    CAPITALISED: 'capitals="keep" keeps them',
    NOT_LETTERS: "take out their apostrophes, hyphens, digits and spaces to keep them",
    OUTSIDE: "a wider alphabet= keeps them",
    TOO_LONG: f"the limit is {MAX_WORD_LENGTH} letters",
}


@dataclass(frozen=True)
class Cleaned:
    """The words that were kept, the count and an example of each kind of drop, and what was decided."""

    words: list[str] = field(default_factory=list)
    dropped: dict[str, int] = field(default_factory=dict)
    examples: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def losses(self) -> str:
        """What was lost and how to keep it, in words; empty if only repeats were dropped."""
        return "; ".join(
            f"{self.dropped[reason]:,} {reason} (such as {example[:30]!r}: {REMEDIES[reason]})"
            for reason, example in self.examples.items()
        )


def clean(entries: list[str], capitals: str = "auto", alphabet: str | None = None) -> Cleaned:
    """Run the pipeline. Every entry that is not blank is either kept or counted in `dropped`."""
    result = Cleaned()

    def drop(reason: str, is_bad: Callable[[str], object], entries: list[str]) -> list[str]:
        kept = list(filterfalse(is_bad, entries))
        if len(kept) < len(entries):
            result.dropped[reason] = len(entries) - len(kept)
            result.examples[reason] = max(islice(filter(is_bad, entries), 20), key=lambda e: min(len(e), 5))
        return kept

    entries, odd = _tidy(entries)
    total = len(entries)
    entries = _sorted_distinct(entries)

    if cased := {c for c in odd if lower(c) != c}:
        has_capital = _has_any(cased)
        if capitals == "auto" and _case_is_uniform(entries, has_capital):
            result.notes.append("Nearly every entry is capitalised, so all were lower-cased.")
            capitals = "keep"
        if capitals == "keep":
            entries = _sorted_distinct(lower("\n".join(entries)).split("\n"))
        else:
            entries = drop(CAPITALISED, has_capital, entries)
        odd = unusual_characters("\n".join(entries))

    if signs := set(filterfalse(is_letter, odd)):
        entries = drop(NOT_LETTERS, _has_any(signs), entries)

    letters = set(filter(is_letter, odd))
    accented = {c for c in letters if _fold(c) != c}
    if alphabet is None and letters and sum(map(str.isascii, entries)) > (1 - LOANWORD_SHARE) * len(entries):
        alphabet = string.ascii_lowercase  # a stray ø does not make a 27th letter
    if alphabet is not None:
        accented -= set(lower(alphabet))
    if count := _count(accented, entries):
        if alphabet is not None or count < LOANWORD_SHARE * len(entries):
            result.notes.append(f"Accents were taken off {count:,} of the entries.")
            has_accent, table = _has_any(accented), {ord(c): _fold(c) for c in accented}
            entries = _sorted_distinct([e.translate(table) or e if has_accent(e) else e for e in entries])
            letters.update(*table.values())
        else:
            result.notes.append("Accented letters count as letters of their own.")
    if alphabet is not None and (outside := letters.union(string.ascii_lowercase) - set(lower(alphabet))):
        entries = drop(OUTSIDE, _has_any(outside), entries)

    if max(map(len, entries), default=0) > MAX_WORD_LENGTH:
        entries = drop(TOO_LONG, lambda entry: len(entry) > MAX_WORD_LENGTH, entries)
    if repeats := total - len(entries) - sum(result.dropped.values()):
        result.dropped[REPEAT] = repeats
    result.words.extend(entries)
    return result


def check_options(capitals: str, alphabet: str | None) -> None:
    if capitals not in ("auto", "keep", "drop"):
        raise WordListError(f'capitals must be "auto", "keep" or "drop", not {capitals!r}.')
    if alphabet is not None and not (isinstance(alphabet, str) and alphabet and all(map(is_letter, alphabet))):
        raise WordListError(f'alphabet must spell out its letters, as in "abcdefgñ", not {alphabet!r}.')


def as_strings(source: Iterable[object]) -> list[str]:
    """The items of an iterable, which must all be text."""
    entries = list(source)
    for position, entry in enumerate(entries):
        if not isinstance(entry, str):
            raise WordListError(
                f"item {position} is {entry!r}, which is not text. Pass strings only. (If pandas turned "
                '"nan" or "null" into a missing value, give load_words the file itself.)'
            )
    return entries  # type: ignore[return-value]


def _tidy(entries: list[str]) -> tuple[list[str], set[str]]:
    """Entries in NFC, without blanks, outer spaces or invisible characters; and their unusual characters."""
    odd = unusual_characters(text := "\n".join(entries))
    if text.count("\n") >= len(entries) > 0:  # a line break inside an entry is a space like any other
        odd = unusual_characters(text := "\n".join(entries := [e.replace("\n", " ") for e in entries]))
    invisible = {c for c in odd if _is_invisible(c)}
    if invisible or not unicodedata.is_normalized("NFC", text):
        text = unicodedata.normalize("NFC", text.translate(dict.fromkeys(map(ord, invisible))))
        entries, odd = text.split("\n"), unusual_characters(text)
    stripped = map(str.strip, entries) if any(map(str.isspace, odd)) else entries
    return list(filter(None, stripped)), odd


def _is_invisible(c: str) -> bool:
    return (unicodedata.category(c) in ("Cc", "Cf") and not c.isspace()) or "\ufe00" <= c <= "\ufe0f"


def _sorted_distinct(entries: list[str]) -> list[str]:
    if all(map(operator.lt, entries, islice(entries, 1, None))):
        return entries
    ordered = sorted(entries)
    return [*compress(ordered, map(operator.ne, ordered, islice(ordered, 1, None))), ordered[-1]]


def _case_is_uniform(entries: list[str], has_capital: Callable[[str], object]) -> bool:
    capitalised = sum(1 for _ in filter(has_capital, entries))
    return capitalised >= UNIFORM_CASE_SHARE * (capitalised + sum(map(str.islower, entries)))


def _count(characters: set[str], entries: list[str]) -> int:
    return sum(1 for _ in filter(_has_any(characters), entries)) if characters else 0


def _has_any(characters: set[str]) -> Callable[[str], object]:
    return re.compile(f"[{re.escape(''.join(sorted(characters)))}]").search


def _fold(letter: str) -> str:
    """A letter without its accents. Letters such as ß, ø and ł have none to lose."""
    bare = "".join(c for c in unicodedata.normalize("NFD", letter) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", bare)
