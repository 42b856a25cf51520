"""Refusing to run a cell whose inputs are out of date.

Each value is noted with the cell that made it and the values that it was made from. It is out of date if one of those
is, or if one has been given a different value since:

- anywhere, if it is a parameter (a name in capitals that was set before `start`);
- by its own cell, run again;
- by a later cell than the one now asked for. Top to bottom, a notebook may use a name again as it likes.
"""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from numbers import Number
from pathlib import PurePath
from types import FunctionType
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
from IPython.core.error import InputRejected

from hivewalk.notebook.name_flow import Flow, follow
from hivewalk.prose import series
from hivewalk.words import WordList

_KEEP = re.compile(r"#\s*keep\s*$", re.MULTILINE)  # a cell with this comment is neither checked nor noted
_TYPED = re.compile(r"^([A-Z][A-Z0-9_]*) *=", re.MULTILINE)  # a parameter, even in a cell that cannot be parsed


class OutOfDate(InputRejected):
    def _render_traceback_(self) -> list[str]:  # IPython's hook
        return [f"Out of date: {self}"]


@dataclass(eq=False)
class _Value:
    name: str
    held: Any
    cells: tuple[str, ...] = ()  # that made it: more than one after `words = words | more`
    inputs: set["_Value"] = field(default_factory=set)
    is_replaced: bool = False  # its cell has made another since
    is_unfinished: bool = False  # its cell has been run again, and stopped before it got there


@cache
def watcher_of(shell: Any) -> "Watcher":
    watcher = Watcher(shell)
    shell.events.register("pre_run_cell", watcher.before)
    shell.events.register("post_run_cell", watcher.after)
    shell.ast_transformers.append(watcher)
    return watcher


class Watcher:
    """A cell is known by its id or, where the client sends none, by its text."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.parameters = {name for name in shell.user_ns if name.isupper()}
        self.values: dict[str, _Value] = {}  # as they are now
        self.made: dict[tuple[str, str], _Value] = {}  # by cell and name
        self.unset: dict[str, str] = {}  # parameters that hold an old value by mistake, each with the reason
        self.functions: dict[str, set[str]] = {}
        self.numbers: dict[str, int] = {}  # what each cell has in its margin
        self.order: list[str] = []  # the cells, as they were first run since `start`
        self.cell = ""  # the one that is running
        self.run = 0
        self.flow: Flow | None = None

    def restart(self) -> None:
        """The notebook is being run from the top, perhaps with cells in new places."""
        self.order = [self.cell]

    def before(self, info: Any) -> None:
        self.cell, self.run = info.cell_id or info.raw_cell, self.run + 1
        self.flow = None if _KEEP.search(info.raw_cell) else Flow()
        if self.cell not in self.order:
            self.order.append(self.cell)
        names, known = self.shell.user_ns, self.values
        self.made = {key: value for key, value in self.made.items() if value.name in names}
        self.values = {}
        for name, held in names.items():
            if name in self.parameters:
                self.values[name] = _Value(name, _copied(held))
            else:
                self.values[name] = known[name] if name in known and known[name].held is held else _Value(name, held)

    def visit(self, code: ast.AST) -> ast.AST:
        """IPython shows us a cell's code before it runs, and that inside `%%time` too."""
        if self.flow is not None:
            follow(code, self.flow, self.functions)
            if faults := self._faults(self._current(self.flow.reads)):
                self.flow = None
                raise OutOfDate(self._advice(faults))
        return code

    def after(self, result: Any) -> None:
        if result is None:
            return
        if not self.run:  # this is the cell that called `start`, and it began before we were watching
            self.before(result.info)
            self.values = {name: self.values[name] for name in self.parameters & self.values.keys()}
            self.visit(ast.parse(self.shell.transform_cell(result.info.raw_cell)))
        flow, self.flow = self.flow, None
        self.numbers[self.cell] = result.execution_count
        self._note_parameters(set(_TYPED.findall(result.info.raw_cell)), flow, result.success)
        if flow is None or result.error_before_exec:
            return
        for name in flow.alters.keys() & self.values.keys():
            self.values[name].inputs |= self._current(flow.alters[name])
        names = (flow.sets.keys() & self.shell.user_ns.keys()) - self.parameters
        fresh = [self._new_value(name, flow) for name in names]
        for value in fresh:
            self._note(value, result.success)

    def _note_parameters(self, typed: set[str], flow: Flow | None, has_finished: bool) -> None:
        """A parameter keeps its old value if its cell fails, or if a cell that sets most of them misspells it."""
        if not has_finished:
            self.unset |= dict.fromkeys(typed & self.parameters, f"cell [{self.numbers[self.cell]}] did not finish")
            return
        given = typed.union(flow.sets if flow else ())
        if typed - self.parameters and 2 * len(given & self.parameters) > len(self.parameters):
            self.unset |= {name: f"cell [{self.numbers[self.cell]}] no longer sets {name}" for name in self.parameters}
        self.unset = {name: why for name, why in self.unset.items() if name not in given}

    def _current(self, names: Iterable[str]) -> set[_Value]:
        return {self.values[name] for name in names if name in self.values}

    def _new_value(self, name: str, flow: Flow) -> _Value:
        value = _Value(name, self.shell.user_ns[name], (self.cell,))
        for source in self._current(flow.sets[name]):
            if source.name in flow.sets:  # the cell has overwritten it, so look to what that was made from
                value.inputs |= source.inputs
                value.cells = tuple(dict.fromkeys(source.cells + value.cells))
            else:
                value.inputs.add(source)
        return value

    def _note(self, new: _Value, has_finished: bool) -> None:
        current, last = self.values.get(new.name), self.made.get((self.cell, new.name))
        if current is not None and current.held is new.held:  # so the line that sets it may not have run
            if not has_finished:
                current.is_unfinished |= current is last
                return
            if current is not last and current.cells and not self._faults([current]):
                current.inputs |= new.inputs
                return
        if last is not None and _same(last.held, new.held):  # what was made from it still stands
            last.held, last.cells, last.inputs, last.is_unfinished = new.held, new.cells, new.inputs, False
            new = last
        elif last is not None:
            last.is_replaced = True
        self.values[new.name] = self.made[self.cell, new.name] = new

    def _has_changed(self, value: _Value) -> bool:
        now = self.values.get(value.name)
        if now is None or now is value:
            return False
        is_from_later_cell = bool(now.cells) and now.cells[-1] in self.order[self.order.index(self.cell) + 1 :]
        counts = value.is_replaced or value.name in self.parameters or is_from_later_cell
        return counts and not _same(value.held, now.held)

    def _faults(self, values: Iterable[_Value]) -> dict[_Value, set[str]]:
        """What must be made again before these can be used, inputs first, each with the reasons."""
        reasons: dict[_Value, set[str]] = {}
        faults = {}

        def check(value: _Value) -> set[str]:
            if value not in reasons:
                found = reasons[value] = set()
                if value.is_unfinished:
                    found.add(f"cell [{self.numbers[value.cells[-1]]}] did not finish")
                if value.name in self.unset:
                    found.add(self.unset[value.name])
                for source in value.inputs:
                    if self._has_changed(source):
                        found |= {f"{source.name} has changed"} | check(self.values[source.name])
                    else:
                        found |= check(source)
                if found:
                    faults[value] = found
            return reasons[value]

        for value in values:
            check(value)
        return faults

    def _advice(self, faults: dict[_Value, set[str]]) -> str:
        if unset := sorted({self.unset[value.name] for value in faults if value.name in self.unset}):
            return f"{series(unset)}, so this cell was not run. Correct the parameters there, and choose Run All Cells."
        cells: dict[str, str] = {}
        for value in faults:
            for cell in value.cells:
                cells.setdefault(cell, f"[{self.numbers[cell]}] ({value.name} = …)")
        reasons = series(sorted(set().union(*faults.values())))
        return (
            f"{reasons}, so this cell was not run. First run cell{'s' if len(cells) > 1 else ''} "
            f"{series(list(cells.values()))}, or choose Run All Cells. "
            "To use old values on purpose, end a line of this cell with the comment # keep"
        )


def _copied(value: Any) -> Any:
    """A parameter as it is now, whatever is appended to it later."""
    if type(value) in (list, set):
        return type(value)(map(_copied, value))
    return {key: _copied(item) for key, item in value.items()} if type(value) is dict else value


def _same(old: Any, new: Any) -> bool:
    """Whether a new value can stand for an old one. Where that is in doubt, it cannot."""
    if old is new or type(old) is not type(new):
        return old is new
    if isinstance(old, WordList):
        return (old.name, old.words, old.dropped) == (new.name, new.words, new.dropped)
    if isinstance(old, pd.DataFrame | pd.Series):
        return old.equals(new) and _same(old.attrs, new.attrs)
    if isinstance(old, np.ndarray):
        return np.array_equal(old, new)
    if isinstance(old, nx.Graph):
        return _same(nx.to_dict_of_dicts(old), nx.to_dict_of_dicts(new)) and _same(dict(old.nodes), dict(new.nodes))
    if isinstance(old, FunctionType):
        return old.__code__ == new.__code__ and not (old.__closure__ or old.__defaults__ or old.__kwdefaults__)
    if isinstance(old, dict):
        return _same(list(old.items()), list(new.items()))
    if isinstance(old, list | tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    if is_dataclass(old):
        return _same(getattr(old, "__dict__", old), getattr(new, "__dict__", None))
    return isinstance(old, str | Number | np.generic | set | frozenset | PurePath) and bool(old == new)
