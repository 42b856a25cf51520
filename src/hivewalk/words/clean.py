"""The one cleaning pipeline, from raw entries to sorted, distinct, lower-case words.

Each step first asks which characters the entries hold at all, and is skipped if it has nothing to do.
"""

import operator
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, filterfalse, islice

from hivewalk.words import alphabets
from hivewalk.words.alphabets import A_TO_Z, LOANWORD_SHARE, count_with, has_any
from hivewalk.words.errors import ALPHABET, CAPITALS, COLUMN, WordListError
from hivewalk.words.letters import FINALS, is_letter, lower, one_spelling_each, unusual_characters, without_middle_dots

MAX_WORD_LENGTH = 100
UNIFORM_CASE_SHARE = 0.9  # with this share of entries capitalised, case carries no information

REPEAT, CAPITALISED, NOT_LETTERS = "repeat", "capitalised", "not only letters"
OUTSIDE, TOO_LONG = "outside the alphabet", "too long"
NOT_FIRST = "after the first word of a line"


@dataclass(frozen=True)
class Entries:
    """Raw entries, with `notes` on how they were read and `cautions` that the user must be warned of."""

    items: list[str]
    notes: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()  # what followed the first word of a line, and is counted as dropped

    def after(self, *notes: str) -> "Entries":
        """The same, with notes on the steps that came before."""
        return replace(self, notes=(*filter(None, notes), *self.notes))


@dataclass(frozen=True)
class Cleaned:
    """The words that were kept, the count and an example of each kind of drop, and what was decided."""

    words: list[str] = field(default_factory=list)
    dropped: dict[str, int] = field(default_factory=dict)
    examples: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def losses(self) -> str:
        """What was lost and how to keep it, in words; empty if only repeats were dropped."""
        remedies = {
            CAPITALISED: f'{CAPITALS:"keep"} keeps them',
            NOT_LETTERS: "take out their apostrophes, hyphens, digits and spaces to keep them",
            OUTSIDE: f"a wider {ALPHABET} keeps them",
            NOT_FIRST: f'{COLUMN:"all"} keeps them',
            TOO_LONG: f"the limit is {MAX_WORD_LENGTH} letters",
        }
        return "; ".join(
            f"{self.dropped[reason]:,} {reason} (such as {example[:30]!r}: {remedies[reason]})"
            for reason, example in self.examples.items()
        )


def clean(
    entries: list[str], capitals: str = "auto", alphabet: str | None = None, passed_over: Sequence[str] = ()
) -> Cleaned:
    """Run the pipeline. Every entry that is not blank is either kept or counted in `dropped`."""
    result = Cleaned()
    allowed = None if alphabet is None else alphabets.named_letters(alphabet)
    entries, odd = _tidy(entries)
    total = len(entries)
    entries = _sorted_distinct(entries)

    if cased := {c for c in odd if lower(c) != c}:
        if capitals == "auto" and _case_is_uniform(entries, has_any(cased)):
            result.notes.append("Nearly every entry is capitalised, so all were lower-cased.")
            capitals = "keep"
        if capitals == "keep":
            turkish = "I" in cased and ("ı" in (allowed or ()) or alphabets.is_turkish(entries, odd))
            if turkish:
                result.notes.append("I was read as the capital of ı, as in Turkish and Azeri.")
            entries = _sorted_distinct(lower("\n".join(entries), turkish).split("\n"))
        else:
            entries = _drop(CAPITALISED, has_any(cased), entries, result)
        odd = unusual_characters("\n".join(entries))

    if signs := set(filterfalse(is_letter, odd)):
        entries = _drop(NOT_LETTERS, has_any(signs), entries, result)

    letters = set(filter(is_letter, odd))
    if allowed is not None:
        entries = _fit_to_alphabet(entries, letters, allowed, result)
    elif letters:
        entries = _fit_to_language(entries, letters, result)
    if not letters.isdisjoint(FINALS):
        entries = one_spelling_each(entries)

    if max(map(len, entries), default=0) > MAX_WORD_LENGTH:
        entries = _drop(TOO_LONG, lambda entry: len(entry) > MAX_WORD_LENGTH, entries, result)
    if repeats := total - len(entries) - sum(result.dropped.values()):
        result.dropped[REPEAT] = repeats
    if passed_over:
        result.dropped[NOT_FIRST], result.examples[NOT_FIRST] = len(passed_over), passed_over[0]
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


def _drop(reason: str, is_bad: Callable[[str], object], entries: list[str], result: Cleaned) -> list[str]:
    """The entries that are not bad. The others are counted in `result`."""
    kept = list(filterfalse(is_bad, entries))
    if len(kept) < len(entries):
        result.dropped[reason] = result.dropped.get(reason, 0) + len(entries) - len(kept)
        result.examples[reason] = max(islice(filter(is_bad, entries), 20), key=lambda e: min(len(e), 5))
    return kept


def _fit_to_alphabet(entries: list[str], letters: set[str], allowed: set[str], result: Cleaned) -> list[str]:
    """Respell the entries with the allowed letters, and drop those that cannot be. `letters` are beyond a to z."""
    spellings = {letter: alphabets.respelled(letter, allowed) for letter in letters}
    entries = _respell(entries, spellings, result)
    if outside := A_TO_Z.union(letters, *spellings.values()) - allowed:
        entries = _drop(OUTSIDE, has_any(outside), entries, result)
    return entries


def _fit_to_language(entries: list[str], letters: set[str], result: Cleaned) -> list[str]:
    """With no alphabet given, the entries themselves show which letters are the language's own."""
    if strays := alphabets.stray_scripts(entries, letters):
        entries = _drop(OUTSIDE, has_any(strays), entries, result)
        letters = unusual_characters("\n".join(entries))
    if sum(map(str.isascii, entries)) > (1 - LOANWORD_SHARE) * len(entries):
        return _fit_to_alphabet(entries, letters, set(A_TO_Z), result)  # a stray ø does not make a 27th letter

    bare = {letter: alphabets.without_accents(letter) for letter in letters}
    if accented := count_with({letter for letter in letters if bare[letter] != letter}, entries):
        if accented < LOANWORD_SHARE * len(entries):
            entries = _respell(entries, bare, result)
        else:
            result.notes.append("Accented letters count as letters of their own.")
    if strays := alphabets.stray_letters(entries, letters):
        entries = _drop(OUTSIDE, has_any(strays), entries, result)
    return entries


def _respell(entries: list[str], spellings: dict[str, str], result: Cleaned) -> list[str]:
    changes = {old: new for old, new in spellings.items() if old != new}
    if not changes:
        return entries
    accented = {old for old, new in changes.items() if alphabets.without_accents(old) != old}
    if count := count_with(accented, entries):
        result.notes.append(f"Accents were taken off {count:,} of the entries.")
    if count := count_with(changes.keys() - accented, entries):
        result.notes.append(f"ß, œ or æ was spelled out in {count:,} of the entries.")
    needs_change, table = has_any(changes), str.maketrans(changes)
    return _sorted_distinct([(entry.translate(table) or entry) if needs_change(entry) else entry for entry in entries])


def _tidy(entries: list[str]) -> tuple[list[str], set[str]]:
    """Entries in NFC, without blanks, outer spaces, invisibles or Catalan's dots; and their unusual characters."""
    odd = unusual_characters(text := "\n".join(entries))
    if text.count("\n") >= len(entries) > 0:  # a line break inside an entry is a space like any other
        entries = [entry.replace("\n", " ") for entry in entries]
        odd = unusual_characters(text := "\n".join(entries))
    invisible = {c for c in odd if _is_invisible(c)}
    if invisible or not unicodedata.is_normalized("NFC", text):
        text = unicodedata.normalize("NFC", text.translate(dict.fromkeys(map(ord, invisible))))
        entries, odd = text.split("\n"), unusual_characters(text)
    if not odd.isdisjoint("·ŀĿ"):
        text = without_middle_dots(text)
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
    lower_case = sum(map(str.islower, entries))
    if len(entries) - lower_case < UNIFORM_CASE_SHARE * len(entries):  # even if all the others are capitalised
        return False
    capitalised = sum(1 for _ in filter(has_capital, entries))
    return capitalised >= UNIFORM_CASE_SHARE * (capitalised + lower_case)
