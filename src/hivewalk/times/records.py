"""One published puzzle from a record of it: the Times's own JSON, or a row of a user's table."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any
from unicodedata import normalize

import pandas as pd

from hivewalk.bee import TIMES, Bee
from hivewalk.errors import BadValueError
from hivewalk.words import is_letter, lower, lower_letters, ordinary

Record = tuple[str, Mapping[str, Any]]  # where a puzzle came from, and its fields
# Each field's names, best first. Case, spaces and underscores do not count.
FIELDS = {
    "date": ("printdate", "date"),
    "letters": ("letters", "validletters", "outerletters", "outer"),
    "center": ("center", "centre", "centerletter", "centreletter"),
    "answers": ("answers", "answer", "words", "word", "accepted", "acceptedwords"),
}
_PANGRAMS = ("pangram", "pangrams")
HIVE_NAMES = (*FIELDS["letters"], "bee", "bees", "hive", "hives", *_PANGRAMS)
_DATE_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%d-%b-%y")
_IN_FIGURES = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)( \d\d?:\d\d.*)?")  # a spreadsheet may add a time
_SERIAL = re.compile(r"([45]\d{4})([.,]\d+)?")  # a spreadsheet's count of days, for the years 2009 to 2064
_SERIAL_ZERO = date(1899, 12, 30)
_WORD = re.compile(r"""[^\s,;|/'"\[\]()]+""")
_ORDERS = {"dmy", "mdy", "ymd"}
_FIRST_YEAR = 18  # of the online game, so a date that starts with a smaller number does not start with its year


@lru_cache(256)
def field_name(name: object) -> str:
    return re.sub(r"[\s_-]", "", str(name).lower())


def has_every_field(names: list[str]) -> bool:
    """A pangram will do for the letters."""
    spellings = FIELDS | {"letters": FIELDS["letters"] + _PANGRAMS}
    return all(set(map(field_name, names)).intersection(one) for one in spellings.values())


def looks_like_puzzles(names: list[str]) -> bool:
    """Headings for a bee, with its date or answers. A survey's are not: its `words` are a count."""
    found = set(map(field_name, names))
    return bool(found & {*FIELDS["letters"], *FIELDS["center"]} and found & {*FIELDS["date"], "answers", "answer"})


def json_records(value: object, where: str, key: object = None, also: tuple[str, ...] = ()) -> Iterator[Record]:
    """The puzzles at any depth of a JSON value, each with its place. One with no date may have it as its key."""
    if isinstance(value, dict) and (_is_meant_as_puzzle(value) or _is_text(_named(value, also))):
        is_dated_by_key = not _field(value, "date") and re.search(r"\d\D+\d|\d{5}", str(key))
        yield where, {**value, "date": key} if is_dated_by_key else value
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from json_records(item, f"{where}, {name}", name, also)
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from json_records(item, f"{where}, item {number}", None, also)


def bee_of(record: Mapping[str, Any]) -> Bee:
    """A record's bee. Raises a ValueError that says what is wrong with it."""
    letters, center = ("".join(_words(_field(record, name))) for name in ("letters", "center"))
    letters = letters or _letters_of_pangram(record)
    _need(letters=letters, center=center)
    if len(letters) == TIMES.size - 1 and center not in letters:  # only the outer letters were given
        letters += center
    bee = Bee(letters, center)
    if len(bee.letters) != TIMES.size:
        raise BadValueError(f"{bee} does not have {TIMES.size} letters")
    return bee


def _letters_of_pangram(record: Mapping[str, Any]) -> str:
    """Those of the first pangram that it names, or else of the first among its answers."""
    words = _pangrams(record) or filter(TIMES.is_pangram, _words(_field(record, "answers")))
    return "".join(dict.fromkeys(ordinary(next(iter(words), ""))))


def _pangrams(record: Mapping[str, Any]) -> list[str]:
    """Those that it names. Under the same heading, a table may have a count, or a yes or no."""
    value = _named(record, _PANGRAMS)
    if isinstance(value, list):
        return _words(value)
    return [word for word in _words(value) if TIMES.is_pangram(word) and all(map(is_letter, word))]


def puzzle(record: Mapping[str, Any], orders: set[str]) -> tuple[date, Bee, set[str]]:
    """A record's date, bee and answers, given its file's `date_orders`. A ValueError says what is wrong with it."""
    bee, day, answers = bee_of(record), _field(record, "date"), _words(_field(record, "answers"))
    _need(date=day, answers=answers)
    if "displayDate" not in record:  # as published, the answers include the pangrams, unless some have been lost
        answers += _pangrams(record)
    letters, center = bee.letters, bee.center
    for word in map(ordinary, answers):
        if len(word) < TIMES.min_length or center not in word or word.strip(letters):
            raise BadValueError(f"its answer {word!r} cannot be played in {bee}")
    return read_date(day, orders), bee, set(answers)


def hive_of(record: Mapping[str, Any], names: tuple[str, ...]) -> tuple[str, str]:
    """What a record has under the first of the `names` and as its center; and the different letters of that, sorted."""
    center = _words(_field(record, "center"))
    letters = _words(_named(record, names)) or _words(_letters_of_pangram(record) if center else "")
    typed = " ".join(letters + center)
    return typed, "".join(sorted(set(filter(is_letter, lower_letters(normalize("NFKC", typed))))))


def known_of(
    where: str, record: Mapping[str, Any], orders: set[str], doubts: list[str]
) -> tuple[str, date | None, list[str]]:
    """A record's date as written and as read, and its answers, as far as they are clear.

    Why a date cannot be read is added to `doubts`.
    """
    written = str(_field(record, "date") or "").strip()
    day, answers = None, []
    try:
        day = read_date(written, orders) if written else None
    except BadValueError as error:
        doubts.append(f"{where}: {error}")
    with suppress(ValueError):
        answers = _words(_field(record, "answers"))
        answers += _pangrams(record) if answers and answers[0].isalpha() else []
    return written, day, [word for word in answers if word.isalpha()]


def _need(**fields: object) -> None:
    if lacking := [name for name, value in fields.items() if not value]:
        raise BadValueError(f"it has no {' or '.join(lacking)}")


def _is_meant_as_puzzle(record: Mapping[str, Any]) -> bool:
    """It has a center, letters or a pangram, as other games' records do not. It may yet prove damaged."""
    return bool(_field(record, "center") or _field(record, "letters") or _pangrams(record))


def _field(record: Mapping[str, Any], field: str) -> object:
    return _named(record, FIELDS[field])


def _is_text(value: object) -> bool:
    """A string, or a list of single letters."""
    return isinstance(value, str) or (isinstance(value, list) and all(len(str(item)) == 1 for item in value))


def _named(record: Mapping[str, Any], names: tuple[str, ...]) -> object:
    for key in _keys_for(tuple(record), names):
        value = record[key]
        if isinstance(value, str) or pd.api.types.is_list_like(value) or pd.notna(value):
            return value
    return None


@lru_cache(256)  # the records of a file have the same keys
def _keys_for(keys: tuple[str, ...], names: tuple[str, ...]) -> list[str]:
    named = {field_name(key): key for key in keys}
    return [named[name] for name in names if name in named]


def _words(value: object) -> list[str]:
    """The words of a list, or of text in which spaces or punctuation part them."""
    text = " ".join(map(_word, value)) if pd.api.types.is_list_like(value) else value  # type: ignore[call-overload]
    return _WORD.findall(lower(text)) if isinstance(text, str) else []


def _word(item: object) -> str:
    """An answer may be a record, such as {"word": "dark", "pangram": false}."""
    if not isinstance(item, dict):
        return str(item)
    if not isinstance(word := _field(item, "answers"), str):
        raise BadValueError(f'its answer {item} has no "word"')
    return word if item.get("accepted", True) else ""


def date_orders(records: Iterable[Mapping[str, Any]]) -> set[str]:
    """The orders of day, month and year that fit all of a file's dates in figures, such as 1/15/2027."""
    texts = {str(_field(record, "date")).strip() for record in records}
    orders = _ORDERS.intersection(*filter(None, map(_readings, texts)))
    has_dots = any(
        re.match(r"\d\d?\.", text) for text in texts
    )  # those who write 4.1.2027 put the day before the month
    return orders - {"mdy"} if has_dots and "dmy" in orders else orders


def _readings(text: str) -> dict[str, date]:
    """What a date in figures would be, in each order that it can be read in."""
    readings = {}
    if found := _IN_FIGURES.fullmatch(text):
        for order in _ORDERS if int(found[1]) >= _FIRST_YEAR else _ORDERS - {"ymd"}:
            year, month, day = (int(found[order.index(part) + 1]) for part in "ymd")
            with suppress(ValueError):
                readings[order] = date(year + 2000 if year < 100 else year, month, day)
    return readings


def read_date(value: object, orders: set[str]) -> date:
    """A date as people write it, given its file's `date_orders`. One that is unclear raises a BadValueError."""
    text, remedy = str(value).strip(), "write it year first, as in 2024-07-01"
    if readings := _readings(text):
        if len(days := {readings[order] for order in orders}) == 1:
            return days.pop()
        cause = f"it could be {' or '.join(map(str, sorted(days)))}" if days else "no one order fits all the dates"
        raise BadValueError(f"the date {text!r} is unclear, since {cause}: {remedy}")
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(days=int(serial[1]))
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    for form in _DATE_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text.replace(",", " "), form).date()
    raise BadValueError(f"the date {text!r} is unclear: {remedy}")
