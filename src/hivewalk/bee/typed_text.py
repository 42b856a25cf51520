"""Reading what a player types: a bee, with its center set apart in any of the usual ways, and words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from itertools import pairwise

from hivewalk.credits import behind_the_scenes
from hivewalk.errors import BadValueError
from hivewalk.prose import series
from hivewalk.words import WordList, is_letter, load_words, lower, ordinary, upper, warnings_to

_ENCLOSED = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|\{[^{}]*\}|<[^<>]*>|【[^【】]*】|\*+[^*]+\*+")
_COUNT = re.compile(r"(?i)(you(['’]ve|\s+have)?\s+)?found\s+\d+\s+words?[.:!]?")  # copied with the words
_ADVICE = "Set one center letter apart, as in K/ADLMNR or ad[k]lmnr."


def tidy(text: str) -> str:
    """Text in NFC, at its ordinary width, and without invisible characters."""
    visible = (c for c in text if unicodedata.category(c) != "Cf")
    narrow = (unicodedata.normalize("NFKC", c) if unicodedata.east_asian_width(c) == "F" else c for c in visible)
    return unicodedata.normalize("NFC", "".join(narrow))


def read_bee(typed: str) -> tuple[str, str | None]:
    """The letters in the order typed, and the one that is set apart, if any is."""
    text = tidy(typed) if isinstance(typed, str) else ""
    places = [i for i, c in enumerate(text) if not _is_separator(c)]
    if not places:
        raise BadValueError(f"{typed!r} is not a bee. Give its letters as text, center first, as in K/ADLMNR.")
    letters = "".join(text[i] for i in places)
    if re.fullmatch(r"\s*\w\s*/[\w\s]*", text):  # the written form, in which case means nothing
        return letters, letters[0]

    enclosed = _enclosed(text, places)
    apart = enclosed | _in_the_other_case(text, places) | _standing_alone(text, places, enclosed)
    if len(apart) > 1:
        named = series([upper(text[i]) for i in sorted(apart)])
        raise BadValueError(f"{typed!r} sets apart {named}, but a bee has one center. {_ADVICE}")
    if not apart and ("*" in text.strip().strip("*") or text.count("/") == 1):
        raise BadValueError(f"{typed!r} does not make it clear which letter is the center. {_ADVICE}")
    return letters, text[apart.pop()] if apart else None


def _is_separator(c: str) -> bool:
    return c.isspace() or unicodedata.category(c)[0] == "P" or c in "|+=<>`"


def _enclosed(text: str, places: list[int]) -> set[int]:
    """The letters in brackets or between stars, or the one that a lone star touches."""
    if text.count("*") == 1:
        touched = {i for i in places if abs(i - text.index("*")) == 1}
        if len(touched) == 1:
            return touched
    groups = [{i for i in places if match.start() < i < match.end()} for match in _ENCLOSED.finditer(text)]
    # Brackets round all the letters, or round all but the center, only group them.
    return {i for group in groups if len(group) == 1 or len(group) < len(places) - 1 for i in group}


def _in_the_other_case(text: str, places: list[int]) -> set[int]:
    """Capitals among small letters, or the reverse. People write ß among capitals, so it is neither."""
    capitals = {i for i in places if lower(text[i]) != text[i]}
    small = {i for i in places if upper(text[i]) != text[i] and text[i] != "ß"}
    return min(capitals, small, key=len)


def _standing_alone(text: str, places: list[int], enclosed: set[int]) -> set[int]:
    """The letters that are cut off from the rest by something other than what parts most of them."""

    def gap(left: int, right: int) -> str:
        between = text[left + 1 : right]
        if enclosed:
            between = re.sub(r"[][(){}<>【】*]", "", between)
        return "".join(between.split()) or (" " if between else "")

    gaps = [gap(*pair) for pair in pairwise(places)]
    counts = Counter(gaps)
    usual = max(sorted(counts), key=counts.__getitem__, default="")
    groups = [[places[0]]]
    for place, before in zip(places[1:], gaps, strict=True):
        if before not in ("", usual):
            groups.append([])
        groups[-1].append(place)
    if len(groups) == 2 and len(pair := min(groups, key=len)) == 2 and not enclosed:
        return set(pair)
    return {group[0] for group in groups if len(group) == 1}


def typed_words(text: str) -> list[str]:
    """The words of typed or pasted text, without the quotes, bullets and full stops around them."""
    text = _COUNT.sub(" ", tidy(text))
    return [word for entry in re.split(r"[\s,;、]+", text) if (word := entry.strip("\"'‘’“”[]().•*-"))]


def as_listed(text: str, words: WordList) -> str:
    """Lower-case text with the letters that a list lacks respelled as its own entries were: é as e, and ß as ss."""
    lacking = {c for c in text if not c.isascii() and is_letter(c) and ordinary(c) not in words.alphabet}
    if not lacking or not words.alphabet:
        return text
    with behind_the_scenes(), warnings_to(lambda _: None):  # a letter that cannot be respelled stays as it is
        spellings = {c: "".join(load_words([c], alphabet=words.alphabet)) or c for c in lacking}
    return "".join(spellings.get(c, c) for c in text)


def as_meant(typed: str, words: WordList, known: Container[str], turkish: bool = False) -> str:
    """A typed word in the list's letters. I stands for i, or if `turkish` for ı, unless only the other is `known`."""
    spellings = [as_listed(lower(typed, turkish=way), words) for way in (turkish, not turkish)]
    return next((word for word in spellings if ordinary(word) in known), spellings[0])
