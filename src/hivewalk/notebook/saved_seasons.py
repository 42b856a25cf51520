"""Seasons on disk: the other puzzles that count against a season, and how it differs from its own last version.

A season is known by its first date, which starts the name of each of its files. Every version of any other season
counts, since one that has been superseded may have been sent.
"""

import re
from collections.abc import Callable, Mapping
from os import PathLike
from os.path import expanduser
from pathlib import Path
from typing import Any

import pandas as pd

from hivewalk import charts, times
from hivewalk.notebook.keeping import saved_places
from hivewalk.notebook.sentences import say
from hivewalk.notebook.showing import Show
from hivewalk.prose import count, series
from hivewalk.publish import Source


def season_name(first: pd.Timestamp) -> str:
    return f"season-{first:%Y-%m-%d}"


def other_puzzles(source: Mapping[str, Any], first: pd.Timestamp, folder: Path | None) -> pd.DataFrame | None:
    """The puzzles of one entry in EXCLUDE, less the versions of the season that starts on `first`.

    The `folder` that seasons are saved in may have none yet, or not exist. Any other source without puzzles is refused.
    """
    is_ours = False
    if isinstance(source["source"], str | PathLike):
        path = Path(expanduser(source["source"])).resolve()  # noqa: PTH111 (Path.expanduser raises for unknown users)
        is_ours = any(place.resolve().is_relative_to(path) for place in saved_places(folder))
        if is_ours and not path.exists():
            return None
    puzzles = times.hives_as_found(**source, may_be_empty=is_ours)
    return puzzles[~puzzles.place.str.contains(rf"(?:^|[/\\]){season_name(first)}")]


def save_season(
    show: Show, season: pd.DataFrame, day_sheet: Callable[[Any], charts.Sheet] | None, *, source: Source
) -> None:
    """As `show.keep`, under the season's name. It says which days differ from the last version, and what to send.

    `day_sheet` makes the sheet for a row. The sheets are bound into two booklets, if there is a folder to save them in.
    """
    if season.empty:
        say("The season has no days, so none is saved.")
        return
    booklets: dict[str, charts.Sheet | None] = {"-puzzles": None, "-answers": None}
    if show.folder and day_sheet:
        sheets = [day_sheet(day).pages for day in season.itertuples()]
        booklets["-puzzles"] = charts.Sheet("The season's puzzles", tuple(pages[0] for pages in sheets))
        booklets["-answers"] = charts.Sheet("The season's answers", sum((pages[1:] for pages in sheets), ()))
    name = season_name(season.date.iloc[0])
    last = _last_version(name, show.folder)
    saved_as = show.keep(season, name, booklets, title="The season, with every answer", source=source)
    if last:
        say(_changes(season, last))
    if show.folder:
        files = [f"{saved_as}{ending}.pdf" for ending, sheet in booklets.items() if sheet]
        say(f"The files to send: {series([*files, f'{saved_as}.csv'])}.")


def _last_version(name: str, folder: Path | None) -> Path | None:
    versions = {}
    for place in saved_places(folder):
        for file in place.glob(f"{name}*.csv"):
            if found := re.fullmatch(rf"{name}(?:-(\d+))?", file.stem):
                versions[int(found[1] or 1)] = file
    return versions[max(versions)] if versions else None


def _changes(season: pd.DataFrame, file: Path) -> str:
    last = f"the last saved version, {file.name}"
    try:
        saved = times.load_hives(file)
    except times.ArchiveError:
        return f"Any day may differ from {last}, which cannot be read."
    old, new = ({(row.date, row.letters, *sorted(row.answers)) for row in one.itertuples()} for one in (saved, season))
    dates = sorted({date for date, *_ in old ^ new}, key=str)
    if not dates:
        return f"No day differs from {last}."
    if old.isdisjoint(new):
        return f"Every day differs from {last}."
    return f"Changed since {last}: {count(len(dates), 'day')}, {series([str(date.date()) for date in dates])}."
