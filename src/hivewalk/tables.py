"""Result tables: their fixed dtypes, and the cells that every written form of a table is made from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape, unescape
from typing import TYPE_CHECKING, Any, TypeAlias

import pandas as pd

from hivewalk.prose import label

if TYPE_CHECKING:  # it is slow to import, and the solvers do not need it
    from pandas.io.formats.style import Styler

Table: TypeAlias = "pd.DataFrame | pd.Series | Styler"
_NAME_LISTS = ("dictionary", "name", "other", "only_in")  # the columns that hold lists' names, not words


def typed_table(rows: Iterable[tuple], **dtypes: str) -> pd.DataFrame:
    """A table with these columns and dtypes, even if it has no rows."""
    return pd.DataFrame(list(rows), columns=list(dtypes), dtype=object).astype(dtypes)


def as_html(text: object) -> str:
    """Text that stays text in a notebook. A dollar sign or backslash alone in its element cannot start a formula."""
    return escape(str(text)).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def with_labels(table: pd.DataFrame) -> pd.DataFrame:
    """An index that says something becomes a column; mere row numbers go. Headings of several levels are joined."""
    table = pd.DataFrame(table)
    if table.columns.nlevels > 1:
        table.columns = [", ".join(filter(None, map(str, levels))) for levels in table.columns]
    return table.reset_index(drop=table.index.dtype.kind == "i" and table.index.name is None, allow_duplicates=True)


@dataclass(frozen=True)
class Cells:
    """A table as plain text, and which of its columns hold numbers."""

    headings: list[str]
    rows: list[tuple[str, ...]]
    numeric: list[bool]


def cells_of(table: Table, mask: Callable[[Any], Any]) -> Cells:
    """A table as a reader wants it, with lists named as charts name them. A Styler's formats are obeyed."""
    if isinstance(table, pd.Series):
        table = table.to_frame("" if table.name is None else table.name)
    styler = None if isinstance(table, pd.DataFrame) else table
    data = in_view(styler, _relabelled(styler, mask(styler.data))) if styler else table
    whole = mask(with_labels(data))
    labels = whole.shape[1] - data.shape[1]
    columns = [_written(column, is_label=place < labels) for place, (_, column) in enumerate(whole.items())]
    if styler:
        rows, places = _places_in_view(styler)
        for column, place in enumerate(places, labels):
            if _is_number(values := styler.data.iloc[:, place]):
                columns[column] = [mask(str(styler._display_funcs[row, place](values.iloc[row]))) for row in rows]
    headings = [label(str(heading)) for heading in whole]
    return Cells(headings, list(zip(*columns, strict=True)), [_is_number(column) for _, column in whole.items()])


def in_view(styler: "Styler", data: pd.DataFrame) -> pd.DataFrame:
    """A Styler's data without what it hides. Mask the data first: a hidden word may have a walk in view."""
    table = data.iloc[_places_in_view(styler)]
    if styler.hide_index_names:
        table = table.rename_axis([name and "" for name in table.index.names])
    hidden = [level for level, is_hidden in enumerate(styler.hide_index_) if is_hidden]
    table = table.reset_index(drop=True) if all(styler.hide_index_) else table.droplevel(hidden)
    if all(styler.hide_columns_):
        return table.set_axis([""] * table.shape[1], axis="columns")
    hidden = [level for level, is_hidden in enumerate(styler.hide_columns_) if is_hidden]
    return table.droplevel(hidden, axis="columns")


def _places_in_view(styler: "Styler") -> tuple[list[int], list[int]]:
    height, width = styler.data.shape
    return sorted(set(range(height)) - set(styler.hidden_rows)), sorted(set(range(width)) - set(styler.hidden_columns))


def _relabelled(styler: "Styler", data: pd.DataFrame) -> pd.DataFrame:
    """Its data, under the labels that `format_index` or `relabel_index` gave."""
    default = styler._display_funcs_index.default_factory().keywords

    def formatted(labels: pd.Index, format_at: Callable[[int, int], Any]) -> pd.Index:
        levels = [labels.get_level_values(level) for level in range(labels.nlevels)]
        for level, values in enumerate(levels):
            formats = [format_at(place, level) for place in range(len(values))]
            if any(getattr(one, "keywords", None) != default for one in formats):
                texts = [unescape(str(one(value))) for one, value in zip(formats, values, strict=True)]
                levels[level] = pd.Index(texts, dtype=object, name=values.name)
        return pd.MultiIndex.from_arrays(levels) if len(levels) > 1 else levels[0]

    index = formatted(styler.index, lambda row, level: styler._display_funcs_index[row, level])
    columns = formatted(styler.columns, lambda column, level: styler._display_funcs_columns[level, column])
    return data.set_axis(index).set_axis(columns, axis="columns")


def _is_number(column: pd.Series) -> bool:
    return column.dtype.kind in "iuf"


def _written(column: pd.Series, is_label: bool) -> list[str]:
    """Thousands are separated and fractions rounded, but not in labels: they name their rows, as a year does."""
    decimals = _decimals(column)

    def cell(value: Any) -> str:
        if isinstance(value, tuple | list):
            return " ".join(map(str, value))
        if pd.isna(value):
            return ""
        if column.dtype.kind == "M":
            return str(value).removesuffix(" 00:00:00") if is_label else f"{value:%Y-%m-%d}"
        if column.dtype.kind == "b":
            return "yes" if value else "no"
        if is_label and column.dtype.kind == "f":
            return f"{value:.15g}"
        if _is_number(column) and not is_label:
            return _number(value, decimals)
        return label(str(value)) if column.name in _NAME_LISTS else str(value)

    return [cell(value) for value in column]


def _number(value: Any, decimals: int) -> str:
    """With the column's decimals, unless it would then lose one of its first two significant figures."""
    if abs(value) < 10 ** (1 - decimals) and round(value, decimals) != value:
        return f"{value:#.2g}".rstrip(".")
    return f"{value:,.{decimals}f}"


def _decimals(column: pd.Series) -> int:
    """Enough for about three figures in the column's largest value."""
    if column.dtype.kind != "f" or column.isna().all():
        return 0
    largest = column.abs().max()
    if largest >= 100:
        return 0
    if largest >= 10:
        return 1
    return 2 if largest > 1 else 3
