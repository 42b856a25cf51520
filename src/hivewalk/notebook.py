"""What keeps the notebooks' cells short: loading the lists, showing results, and sentences with figures in them."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
from IPython import get_ipython
from IPython.display import display

from hivewalk.charts import SIZES, Chart, Sheet, export as export_chart, export_table, file_stem
from hivewalk.prose import count, label, series, tied
from hivewalk.tables import as_html, as_text, is_number, with_labels
from hivewalk.words import (
    NotFetchedError,
    WordList,
    WordListError,
    WordListWarning,
    commonness,
    define,
    load_words,
    mask,
    set_masking,
    upper,
)

__all__ = [
    "capitals",
    "count",
    "explained",
    "finding",
    "label",
    "load_lists",
    "pick",
    "say",
    "series",
    "start",
    "tied",
    "usable",
]

MAX_ROWS = 60
_END_ROWS = 5  # a longer table shows this many rows at each end


def start(mask: bool = True, export: str | PathLike[str] | None = None) -> Callable[..., None]:
    """Set up a notebook, and return its `show(chart_or_table, name)`, which also exports if given a folder.

    From here on, every table that the notebook displays is masked, unless `mask` is False.
    """
    set_masking(mask)
    if shell := get_ipython():
        formatters = shell.display_formatter.formatters
        formatters["text/html"].for_type(pd.DataFrame, _table_html)
        for kind in (pd.DataFrame, pd.Series):
            formatters["text/plain"].for_type(kind, lambda table, printer, _: printer.text(_table_text(table)))

    def show(result: Chart | Sheet | pd.DataFrame, name: str) -> None:
        if isinstance(result, Chart) and result.is_empty:
            say(f"{result.title}, so there is no chart here.")
            return
        about = {"name": file_stem(name)}
        if isinstance(result, Chart):
            about["title"] = result.headline
        display(result, metadata={"hivewalk": about})
        if export is None:
            return
        if isinstance(result, Chart):
            for size in SIZES:
                export_chart(result, export, name, size)
        elif isinstance(result, Sheet):
            result.save(Path(export, f"{file_stem(name)}.pdf"))
        elif isinstance(result, pd.DataFrame):
            export_table(result, export, name)

    return show


def load_lists(sources: Any) -> dict[str, WordList]:
    """Word lists by name. A source is what `load_words` takes, or a dict of its arguments.

    A list that has not been fetched is left out, with a notice. Warnings become notices too.
    """
    lists: dict[str, WordList] = {}
    for source in [sources] if isinstance(sources, str | PathLike | Mapping | WordList) else sources:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", WordListWarning)
            try:
                words = load_words(**source) if isinstance(source, Mapping) else load_words(source)
            except NotFetchedError as error:
                say(f"{error} Going on without it.")
                continue
        for warning in caught:
            say(str(warning.message))
        name, copies = words.name, 1
        while name in lists:
            copies += 1
            name = f"{words.name} ({copies})"
        lists[name] = words if name == words.name else words.named(name)
    if not lists:
        raise WordListError('there is no word list to work with. Add one to WORDS, such as "unix".')
    return lists


def usable(lists: Mapping[str, WordList], test: Callable[[WordList], object], lack: str) -> dict[str, WordList]:
    """The lists that pass a test, so that later cells need no guards. If none does, the Unix list stands in.

    Each list that fails gets a notice, in which `lack` says why: "has no pangram".
    """
    kept = {name: words for name, words in lists.items() if test(words)}
    for name in (name for name in lists if name not in kept):
        say(f"{label(name)} {lack}, so it is left out here.")
    if not kept:
        say("That leaves no list to work with, so the Unix list stands in.")
    return kept or {"unix": load_words("unix")}


def pick(lists: Mapping[str, WordList], names: Iterable[str] | None, number: int) -> list[WordList]:
    """The lists with these names; by default the first few, with the last repeated if there are too few."""
    available = list(lists)
    names = list(names) if names else (available + available[-1:] * number)[:number]
    if len(names) != number or not set(names) <= set(lists):
        raise ValueError(f"expected {number} of the names {available}, not {names}.")
    return [lists[name] for name in names]


def say(text: str) -> None:
    """Show a computed sentence as a paragraph. It is plain text, whatever names are in it."""
    _paragraph(text, "{}", {})


def finding(text: str) -> None:
    """As `say`, for a conclusion: it is bold, and the report's front page quotes it."""
    _paragraph(text, "<b>{}</b>", {"hivewalk": {"finding": mask(text)}})


def explained(table: pd.DataFrame) -> pd.DataFrame:
    """A table of words with their commonness and definitions. Both are for English: an empty column is left out."""
    extra = {"commonness": commonness(table.word), "definition": define(table.word).replace("", None)}
    return table.assign(**{name: column for name, column in extra.items() if column.notna().any()})


def capitals(words: Iterable[str], most: int | None = None) -> str:
    """Words for a sentence: "GAME, GLAM and 3 more"."""
    listed = [upper(word) for word in words]
    rest = [f"{len(listed) - most:,} more"] if most is not None and len(listed) > most else []
    return series(listed[:most] + rest) or "none"


def _paragraph(text: str, wrapper: str, metadata: dict[str, Any]) -> None:
    bundle = {"text/html": f"<p>{wrapper.format(as_html(mask(text)))}</p>", "text/plain": mask(text)}
    display(bundle, raw=True, metadata=metadata)


def _ends(table: pd.DataFrame) -> pd.DataFrame:
    return table.iloc[[*range(_END_ROWS), *range(-_END_ROWS, 0)]] if len(table) > MAX_ROWS else table


def _table_text(table: pd.DataFrame | pd.Series) -> str:
    if isinstance(table, pd.Series):
        return repr(mask(table))
    return as_text(mask(with_labels(_ends(table)))).to_string(index=False)


def _table_html(table: pd.DataFrame) -> str:
    """Without row numbers, with text to the left and numbers to the right."""
    if table.empty:
        return "<p>(no rows)</p>"
    shown = mask(with_labels(_ends(table)))
    sides = ["right" if is_number(column) else "left" for _, column in shown.items()]

    def row(tag: str, cells: Iterable[object]) -> str:
        parts = []
        for side, cell in zip(sides, cells, strict=True):
            long = ' class="long"' if len(str(cell)) > 40 else ""
            parts.append(f'<{tag}{long} style="text-align:{side}">{as_html(cell)}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>\n"

    body = [row("td", cells) for cells in as_text(shown).to_numpy()]
    if len(shown) < len(table):
        gap = f"{len(table) - len(shown):,} more rows"
        body.insert(_END_ROWS, f'<tr><td colspan="{len(sides)}" style="text-align:center">{gap}</td></tr>')
    return f"<table>\n<thead>{row('th', shown.columns)}</thead>\n<tbody>\n{''.join(body)}</tbody></table>"
