"""A notebook's parameters cell: what it sets, and the same cell with other values. Nothing in it is run here."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from os import PathLike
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
    return {name: _literal(ast.unparse(node), otherwise=None) if node else None for name, node in nodes.items()}


def chosen(given: Mapping[str, Any], notebooks: list[Any]) -> list[dict[str, Any]]:
    """For each notebook, the given values that it takes, under its own names. One that none takes is refused."""
    known = [defaults(notebook) for notebook in notebooks]
    names = sorted({name for some in known for name in some if name.upper() not in _FLAGS})
    for name in given:
        if name.upper() in _FLAGS:
            raise BadValueError(f"{name.upper()} cannot be set with -p. {_FLAGS[name.upper()]}")
        if name.upper() not in map(str.upper, names):
            raise BadValueError(
                f"no notebook being run has a parameter {name!r}. They have: {', '.join(names) or 'none'}."
            )
    values = {name.upper(): value for name, value in given.items()}
    return [{n: _value(n, values[n.upper()], one) for n, one in some.items() if n.upper() in values} for some in known]


def _value(name: str, value: Any, default: Any) -> Any:
    """Text is read as on a command line, and anything else is taken as it is."""
    if isinstance(default, bool):
        if str(value).lower() not in ("true", "false"):
            raise BadValueError(f"{name} must be true or false, not {value!r}.")
        return str(value).lower() == "true"
    if isinstance(value, PathLike | date) or (isinstance(value, str) and isinstance(default, str)):
        return str(value)
    value = _literal(value, otherwise=value) if isinstance(value, str) else value
    if _literal(repr(value), otherwise=...) is ...:
        raise BadValueError(f"{name} must be text, a number, or a list or dict of those; not {value!r:.60}.")
    return value


def _literal(code: str, otherwise: Any) -> Any:
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return ast.literal_eval(code)
    return otherwise


def _assignments(source: str) -> dict[str, ast.expr | None]:
    """The names that a cell sets, each with the code of its last value, if that is its alone."""
    found: dict[str, ast.expr | None] = {}

    def assign(target: ast.expr, value: ast.expr | None) -> None:
        if isinstance(target, ast.Name):
            found[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            parts = value.elts if isinstance(value, ast.Tuple | ast.List) else []
            for place, one in enumerate(target.elts):
                assign(one, parts[place] if len(parts) == len(target.elts) else None)

    with suppress(SyntaxError):  # running the cell will say so
        for line in ast.parse(re.sub(r"(?m)^[%!]", "#", source)).body:
            if isinstance(line, ast.Assign | ast.AnnAssign):
                targets = line.targets if isinstance(line, ast.Assign) else [line.target]
                for target in targets:
                    assign(target, line.value if len(targets) == 1 else None)
    return found


def rewritten(source: str, values: Mapping[str, Any]) -> str:
    """The cell with each value in place of the old one, and its comment kept; or else on a new last line."""
    for name, value in values.items():
        if old := _assignments(source).get(name):
            lines = source.encode().splitlines(keepends=True)  # ast counts in bytes
            before = b"".join(lines[: old.lineno - 1]) + lines[old.lineno - 1][: old.col_offset]
            after = b"".join(lines[(old.end_lineno or 1) - 1 :])[old.end_col_offset :]
            source = f"{before.decode()}{value!r}{after.decode()}"
        else:
            source += f"\n{name} = {value!r}"
    return source
