"""Which of a notebook's names some code reads, and what each name that it sets is made from."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_SCOPES = _DEFINITIONS | ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_BLOCKS = ast.stmt | ast.ExceptHandler | ast.match_case
_ADDING = {"add", "append", "extend", "insert", "setdefault", "update"}  # methods that put something in their owner


@dataclass(frozen=True)
class Flow:
    """`reads` are the names that a cell takes from other cells. The two dicts give some of those for each name."""

    reads: set[str] = field(default_factory=set)
    sets: dict[str, set[str]] = field(default_factory=dict)  # as in `table = …`
    alters: dict[str, set[str]] = field(default_factory=dict)  # as in `table["column"] = …`


def follow(code: ast.AST, flow: Flow, functions: dict[str, set[str]], conditions: Iterable[str] = ()) -> None:
    """Add a statement, and those inside it, to a cell's flow.

    `functions` has the names that each function will read when it is called, and is kept up to date.
    """
    if isinstance(code, _DEFINITIONS):
        flow.sets[code.name], functions[code.name] = set(), _read(code)
        return
    parts = [part for part in ast.iter_child_nodes(code) if not isinstance(part, _BLOCKS)]
    read = {name for part in parts for name in _read(part)}
    if isinstance(code, ast.AugAssign) and isinstance(code.target, ast.Name):
        read.add(code.target.id)
    inputs = set(conditions).union(*(flow.sets.get(name, {name}) for name in _with_calls(read, functions)))
    flow.reads.update(inputs)
    for node in (node for part in parts for node in _in_scope(part)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            flow.sets.setdefault(node.id, set()).update(inputs)  # either branch of an `if` may be the one that ran
            functions.pop(node.id, None)
        elif owner := _altered(node):
            (flow.sets if owner in flow.sets else flow.alters).setdefault(owner, set()).update(inputs)
    for part in ast.iter_child_nodes(code):
        if isinstance(part, _BLOCKS):
            follow(part, flow, functions, inputs)


def _with_calls(names: set[str], functions: dict[str, set[str]]) -> set[str]:
    more = names.union(*(functions.get(name, ()) for name in names))
    return names if more == names else _with_calls(more, functions)


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, without going inside a function or comprehension."""
    yield node
    if not isinstance(node, _SCOPES):
        for part in ast.iter_child_nodes(node):
            yield from _in_scope(part)


def _read(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    parts = list(ast.iter_child_nodes(node))
    names = {name for part in parts for name in _read(part)}
    if not isinstance(node, _SCOPES):
        return names
    inside = [inner for part in parts for inner in _in_scope(part)]
    own = {inner.arg for inner in inside if isinstance(inner, ast.arg)}
    own |= {inner.id for inner in inside if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Store)}
    # These are read before the scope begins: `[w for w in w]`, `lambda w=w: …`.
    loops = [part.iter for part in parts if isinstance(part, ast.comprehension)]
    defaults = [part for part in parts if isinstance(part, ast.arguments)]
    return (names - own).union(*map(_read, [*loops[:1], *defaults]))


def _altered(node: ast.AST) -> str | None:
    """The `table` of `table.loc[…] = …` or `table.insert(…)`."""
    if not isinstance(node, ast.Attribute | ast.Subscript):
        return None
    if not (isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") in _ADDING):
        return None
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None
