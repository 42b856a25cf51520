"""Reading a setter's parameters: those of a season, and those of a bee for an occasion."""

from collections.abc import Mapping
from dataclasses import dataclass
from inspect import signature
from numbers import Number
from pathlib import Path
from typing import Any

import pandas as pd

from hivewalk import bee, times
from hivewalk.notebook.lists import given_words, load_list
from hivewalk.notebook.saved_seasons import other_puzzles
from hivewalk.notebook.sentences import capitals, caution, say
from hivewalk.notebook.stopping import need
from hivewalk.prose import count, label, series
from hivewalk.words import ARCHIVE_FOLDER, KNOWN, WordList, coarse_words, offensive_words, warnings_to

_DAY = pd.Timedelta(days=1)


@dataclass(frozen=True)
class SeasonTerms:
    """What a season's parameters come to."""

    dates: pd.DatetimeIndex
    avoid: WordList  # the words in AVOID
    rules: bee.Rules
    archive: pd.DataFrame | None  # the Times's puzzles, if they have been fetched
    times_hives: list[str]  # those of its hives that are not to be used
    arguments: dict[str, Any]  # for `bee.season`


def read_season(
    listed: WordList,
    *,
    days: Any,
    start: Any,
    wishes: Any = None,
    avoid: Any = (),
    exclude: Any = (),
    exclude_times: bool = True,
    folder: Path | None = None,
) -> SeasonTerms:
    """Check the parameters of these names, read their files, and say what is excluded. `folder` is the export's."""
    need(isinstance(days, int) and days >= 0, "DAYS must be a whole number, such as 7.")
    first = _first_date(start)
    dates = pd.date_range(first, periods=days)
    wishes = _checked_wishes(wishes)
    sources = _sources(exclude)
    avoided = given_words("AVOID", avoid, like=listed)

    archive = times.load_archive() if KNOWN["times-like"].is_installed else None
    files = [one for one in sources if not _is_times(one)]
    theirs = _times_hives(archive, is_wanted=exclude_times or len(files) < len(sources))
    with warnings_to(caution):
        yours = [puzzles for one in files if (puzzles := other_puzzles(one, first, folder)) is not None]
    taken = {hive for puzzles in yours for hive in puzzles.letters}
    if files:
        say(f"EXCLUDE gives {count(len(taken), 'hive')}, from {series([_name(one['source']) for one in files])}.")
    if booked := {date for puzzles in yours for date in puzzles.date[puzzles.date.isin(dates)]}:
        caution(
            f"EXCLUDE has other puzzles for {len(booked):,} of these dates, the first on {min(booked):%Y-%m-%d}. "
            "Their hives are not used. If they are a draft of this season, take their file out."
        )

    also = wishes.get("exclude")
    arguments = wishes | {
        "start": first,
        "avoid": None if wishes.get("avoid", []) is None else offensive_words(),
        "strike": avoided | given_words("The wish to avoid", wishes.get("avoid"), like=listed),
        "exclude": theirs,
        "taken": [*sorted(taken), *_as_list(getattr(also, "letters", also))],  # a table of bees has a column of them
        "after": [answers for puzzles in yours for answers in _eves(puzzles, first)],
        "before": [answers for puzzles in yours for answers in puzzles.answers[puzzles.date == first + days * _DAY]],
    }
    return SeasonTerms(dates, avoided, wishes.get("rules", bee.RIDDLER), archive, theirs, arguments)


def say_unmatched(avoid: WordList, season: pd.DataFrame) -> None:
    """Name the words in AVOID that no bee for a season had as an answer, since a misspelt one may leave its word in."""
    if len(season) and (idle := [word for word in avoid if word not in season.attrs["struck"]]):
        caution(f"In AVOID, but matching no answer in this season: {capitals(idle, most=50)}. Check the spelling.")


def read_occasion(listed: WordList, avoid: WordList, *, pangram: Any, extra: Any, print_words: Any) -> WordList:
    """The list for an occasion's bee: with the words in EXTRA, and no coarse word that was not asked for."""
    extras = given_words("EXTRA", extra, like=listed)
    asked = {*extras, str(pangram).lower()}
    need(avoid.isdisjoint(asked), f"AVOID has {capitals(asked & set(avoid))}, which you also ask for. Choose one.")

    advised = "unix" if listed.name in ("times-like", "scowl-60") else listed
    base = load_list(print_words or advised)
    if idle := extras & base:
        say(f"{label(base.name)} has these already: {capitals(idle, most=50)}.")
    unwanted = {*offensive_words(), *avoid, *(set(coarse_words()) - asked)}
    return ((base | extras) - unwanted).named(f"{label(base.name)} and extras" if extras else base.name)


def need_pangram(pangram: Any, words: WordList) -> None:
    """Stop if the list lacks a word that would do. Its other faults are for `bee.choose` to name."""
    word = str(pangram).lower()
    would_do = word.isascii() and word.isalpha() and len(set(word)) == 7 and word not in offensive_words()
    lack = f"{word.upper()} is not in {label(words.name)}. Check its spelling, or put it in EXTRA."
    need(word in words or not would_do, lack)


def _first_date(start: Any) -> pd.Timestamp:
    need(
        not isinstance(start, Number),
        f'START must be in quotes, as in "2027-11-15". Without them a date is a subtraction: this one is {start}.',
    )
    first = pd.to_datetime(str(start), format="ISO8601", errors="coerce")
    need(pd.notna(first), f'START must be a date with its year first, such as "2027-01-04", and not {start!r}.')
    return pd.Timestamp(first.date())


def _checked_wishes(wishes: Any) -> dict[str, Any]:
    wishes = wishes or {}
    known = {*signature(bee.choose).parameters, "overlap"} - {"words", "count", "seed", "pangram"}
    need(
        isinstance(wishes, dict), 'WISHES must be a dict, such as {"bingo": True}, or {} for none. True has a capital.'
    )
    need(set(wishes) <= known, f"WISHES may have {series(sorted(known))}; not {list(wishes)}.")
    return wishes


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, dict | pd.DataFrame):
        return [value] if len(value) else []
    if pd.api.types.is_list_like(value):
        return list(value)
    return [value] if value else []


def _sources(exclude: Any) -> list[dict[str, Any]]:
    """The arguments for reading each entry in EXCLUDE."""
    sources = [one if isinstance(one, dict) else {"source": one} for one in _as_list(exclude)]
    need(
        all("source" in one and set(one) <= {"source", "column", "encoding", "part"} for one in sources),
        'a dict in EXCLUDE needs a source, and may have column, encoding and part: {"source": "old.json", …}.',
    )
    return sources


def _is_times(source: Mapping[str, Any]) -> bool:
    return isinstance(source["source"], str) and source["source"] == ARCHIVE_FOLDER


def _name(source: Any) -> str:
    return "a table" if isinstance(source, pd.DataFrame) else Path(str(source)).absolute().name


def _times_hives(archive: pd.DataFrame | None, is_wanted: bool) -> list[str]:
    if archive is None or not is_wanted:
        why = "The Times's puzzles have not been downloaded" if archive is None else "EXCLUDE_TIMES is off"
        say(f"{why}, so these hives may repeat the Times's.")
        return []
    hives = sorted(set(archive.letters))
    say(f"None of the Times's {count(len(hives), 'hive')} will be used.")
    return hives


def _eves(puzzles: pd.DataFrame, first: pd.Timestamp) -> list[tuple[str, ...]]:
    """The answers of each puzzle that may be the day before `first`. Of those with no date, that is the last."""
    return [*puzzles.answers[puzzles.date == first - _DAY], *puzzles.answers[puzzles.date.isna()].tail(1)]
