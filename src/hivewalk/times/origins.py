"""Whose puzzles an archive holds. `load_archive` notes its collectors and other files in `attrs["origins"]`."""

import pandas as pd

from hivewalk.bee import TIMES, Rules
from hivewalk.prose import count, series, visible

# Each has a slash, so no file's name can be taken for it.
JONB108 = "jonb108 (github.com/jonb108/nytbee)"
EDMISTON = "Taylor D. Edmiston (github.com/tedmiston/spelling-bee-answers)"
EDMISTON_DAYS = set(pd.date_range("2023-01-01", "2025-03-05").strftime("%Y-%m-%d")) - {"2024-07-30", "2024-12-16"}
UNKNOWN = ("a table",)  # the origins of one that has no such note


def credit(archive: pd.DataFrame) -> str:
    """Whose puzzles were loaded, and who collected them, in plain text. Of other files, only the name is known."""
    origins = archive.attrs.get("origins", UNKNOWN)
    collectors = series([name for name in (JONB108, EDMISTON) if name in origins])
    files = series([visible(name) for name in origins if name not in (JONB108, EDMISTON)])
    subject = f"Some puzzles were added from {files}. The others" if files else "The puzzles"
    theirs = f"{subject} are The New York Times's, edited by Sam Ezersky and collected by {collectors}."
    return theirs if collectors else f"The puzzles are from {files}."


def editor(archive: pd.DataFrame) -> str:
    """What a title calls whoever set the puzzles: "the Times" if they are all its own, or else "the editor"."""
    return "the Times" if _is_published(archive) else "the editor"


def _is_published(archive: pd.DataFrame) -> bool:
    return set(archive.attrs.get("origins", UNKNOWN)) <= {JONB108, EDMISTON}


def about(archive: pd.DataFrame, rules: Rules = TIMES) -> str:
    """The archive, for a source line."""
    span = f", {archive.date.min():%Y-%m-%d} to {archive.date.max():%Y-%m-%d}" if len(archive) else ""
    kind = "published puzzle" if _is_published(archive) else "puzzle"
    return f"{rules}, on {count(len(archive), kind)}{span}"
