"""A notebook's parameters cell: what it sets, and the same cell with other values. Nothing in it is run here."""

import ast
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any

from hivewalk.errors import BadValueError

_FLAGS = {"WORDS": "Use --words.", "MASK": "Use --no-mask.", "STYLE": "Use --style."}
_FLAGS["EXPORT"] = "The report saves every file itself, in the folder that --out names."


def cell_of(notebook: Any) -> Any:
    """The first code cell that is tagged "parameters", or None."""
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    return next((cell for cell in code if "parameters" in cell.metadata.get("tags", ())), None)


def defaults(notebook: Any) -> dict[str, Any]:
    """Each parameter's value, or None if that is no literal."""
    nodes = _assignments(cell.source) if (cell := cell_of(notebook)) else {}
    return {name: _literal(ast.unparse(node), otherwise=None) for name, node in nodes.items()}


def chosen(given: Iterable[tuple[str, Any]], notebooks: list[Any], home: Path = Path()) -> list[dict[str, Any]]:
    """For each notebook, the given values that it takes, under its own names. One that none takes is refused.

    `home` is the folder that the notebooks will run in.
    """
    known = [defaults(notebook) for notebook in notebooks]
    names = sorted({name for some in known for name in some if name.upper() not in _FLAGS})
    values: dict[str, list[Any]] = {}
    for name, value in given:
        if name.upper() in _FLAGS:
            raise BadValueError(f"{name.upper()} cannot be set with -p. {_FLAGS[name.upper()]}")
        if name.upper() not in map(str.upper, names):
            raise BadValueError(
                f"no notebook being run has a parameter {name!r}. They have: {', '.join(names) or 'none'}."
            )
        values.setdefault(name.upper(), []).append(value)
    return [
        {name: _combined(name, values[name.upper()], some[name], home) for name in some if name.upper() in values}
        for some in known
    ]


def _combined(name: str, given: list[Any], default: Any, home: Path) -> Any:
    """A parameter whose default is a list may be given more than once, and then has all that was given."""
    values = [_value(name, one, default, home) for one in given]
    if len(values) == 1:
        return values[0]
    if not isinstance(default, list):
        raise BadValueError(f"{name} takes one value, and was given {len(values)}. Give -p {name} once.")
    return [item for value in values for item in (value if isinstance(value, list | tuple) else [value])]


def _value(name: str, value: Any, default: Any, home: Path) -> Any:
    """Text is read as on a command line, and anything else is taken as it is."""
    if isinstance(default, bool):
        if str(value).lower() not in ("true", "false"):
            raise BadValueError(f"{name} must be true or false, not {value!r}.")
        return str(value).lower() == "true"
    if isinstance(value, os.PathLike | date):
        return str(value)
    if isinstance(value, str):
        is_path = os.path.lexists(home / value) and not isinstance(default, int | float)
        value = value if is_path or isinstance(default, str) else _literal(value, otherwise=value)
    if _literal(repr(value), otherwise=...) is ...:
        raise BadValueError(f"{name} must be text, a number, or a list or dict of those; not {value!r:.60}.")
    return value


def _literal(code: str, otherwise: Any) -> Any:
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return ast.literal_eval(code)
    return otherwise


def _assignments(source: str) -> dict[str, ast.expr | ast.stmt]:
    """The names that a cell sets, each with the code of its last value; or its statement, if that is not its alone."""
    found: dict[str, ast.expr | ast.stmt] = {}

    def assign(target: ast.expr, value: ast.expr | ast.stmt, line: ast.stmt) -> None:
        if isinstance(target, ast.Name):
            found[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            parts = value.elts if isinstance(value, ast.Tuple | ast.List) else []
            for place, one in enumerate(target.elts):
                assign(one, parts[place] if len(parts) == len(target.elts) else line, line)

    with suppress(SyntaxError):  # running the cell will say so
        for line in ast.parse(re.sub(r"(?m)^[%!]", "#", source)).body:
            if isinstance(line, ast.Assign | ast.AnnAssign):
                targets = line.targets if isinstance(line, ast.Assign) else [line.target]
                for target in targets:
                    assign(target, line.value if line.value and len(targets) == 1 else line, line)
    return found


def rewritten(source: str, values: Mapping[str, Any]) -> str:
    """The cell with each value where the old one was set, so that the lines below it agree; or else on a last line."""
    for name, value in values.items():
        if old := _assignments(source).get(name):
            lines = source.encode().splitlines(keepends=True)  # ast counts in bytes
            start = len(b"".join(lines[: old.lineno - 1])) + old.col_offset
            end = len(b"".join(lines[: (old.end_lineno or 1) - 1])) + (old.end_col_offset or 0)
            before, was, after = (source.encode()[i:j].decode() for i, j in pairwise([0, start, end, None]))
            source = before + (f"{was}; {name} = {value!r}" if isinstance(old, ast.stmt) else repr(value)) + after
        else:
            source += f"\n{name} = {value!r}"
    return source
