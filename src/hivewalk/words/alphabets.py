"""Which letters belong to a list's language, and how to write those that do not."""

import re
import string
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain

from hivewalk.words.letters import FINALS, MAX_ALPHABET, lower_letters, ordinary

LOANWORD_SHARE = 0.02  # accents or a script in under this share of the entries are not the language's own
RARE_LETTER_SHARE = 0.001  # nor, in a list with too many letters, is a letter in under this share
STRAY_SHARE = 0.1  # the most that a list may lose to come within the limit on letters
TURKISH_SHARE = 0.25  # a Turkish or Azeri list has one of its special letters in well over this share

A_TO_Z = frozenset(string.ascii_lowercase)
_SPELLED_OUT = {"ß": "ss", "œ": "oe", "æ": "ae"}


def has_any(characters: Iterable[str]) -> Callable[[str], object]:
    """A quick test for whether a text has one of these characters."""
    return re.compile(f"[{re.escape(''.join(sorted(characters)))}]").search


def count_with(characters: set[str], entries: list[str]) -> int:
    """How many of the entries have one of these characters."""
    return sum(1 for _ in filter(has_any(characters), entries)) if characters else 0


def named_letters(alphabet: str) -> set[str]:
    """The letters that `alphabet=` allows, with their final forms."""
    letters = set(lower_letters(alphabet))
    return letters | {final for final, letter in FINALS.items() if letter in letters}


def is_turkish(entries: list[str], characters: set[str]) -> bool:
    """Whether I is the capital of ı. One İSTANBUL does not make it so, nor does the ş of Romanian or Kurdish."""
    if characters.isdisjoint("İı"):
        return False
    return count_with(set("İıŞşĞğƏə"), entries) >= max(2, TURKISH_SHARE * len(entries))


def without_accents(letter: str) -> str:
    """Letters such as ß, ø and ł have none to lose."""
    bare = "".join(c for c in unicodedata.normalize("NFD", letter) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", bare)


def respelled(letter: str, allowed: set[str]) -> str:
    """A letter as it is written with only the allowed ones, if it can be: é as e, and ß as ss."""
    if letter in allowed:
        return letter
    bare = without_accents(letter)
    return bare if bare in allowed else _SPELLED_OUT.get(bare, bare)


def stray_scripts(entries: list[str], letters: set[str]) -> set[str]:
    """The letters of scripts that few entries use. `letters` are those that the entries have beyond a to z."""
    scripts: dict[str, set[str]] = defaultdict(set)
    for letter in letters | A_TO_Z:
        script = unicodedata.name(letter, "UNNAMED").split()[0]
        if script != "COMBINING" and unicodedata.category(letter) != "Lm":  # any script may use these
            scripts[script].add(letter)
    if len(scripts) == 1:
        return set()
    counts = {script: count_with(members, entries) for script, members in scripts.items()}
    used = {script: scripts[script] for script, count in counts.items() if count}
    share = STRAY_SHARE if _too_many(chain(*used.values())) else LOANWORD_SHARE
    strays = set().union(*(members for script, members in used.items() if counts[script] < share * len(entries)))
    return strays if count_with(strays, entries) <= STRAY_SHARE * len(entries) else set()


def stray_letters(entries: list[str], letters: set[str]) -> set[str]:
    """The rare letters beyond a to z, if there are too many letters with them and few enough without."""
    if not _too_many(letters | A_TO_Z):
        return set()
    counts = Counter(chain.from_iterable(map(set, entries)))
    rare = {letter for letter, count in counts.items() if count < RARE_LETTER_SHARE * len(entries)}
    rare -= A_TO_Z.union(FINALS)
    if _too_many(counts) and not _too_many(counts.keys() - rare):
        return rare if count_with(rare, entries) <= STRAY_SHARE * len(entries) else set()
    return set()


def _too_many(letters: Iterable[str]) -> bool:
    return len(set(map(ordinary, letters))) > MAX_ALPHABET
