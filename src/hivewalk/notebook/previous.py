"""When a parameter gets a new value, every result made before it is set aside, in the notebook's `previous`."""

import os
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from hivewalk.errors import Refusal
from hivewalk.notebook.sentences import tell_reader
from hivewalk.prose import label, series
from hivewalk.words import WordList, WordListError, load_words, warnings_to

SETTINGS = ("MASK", "STYLE", "EXPORT")  # they change no result, and take effect when they are set
_RUNS_KEPT = 5
KEEPERS: dict[Any, "Keeper"] = {}  # by shell, for the notebooks that ask for one


class Previous(SimpleNamespace):
    """The results that one change set aside, and the parameters that they were made under."""

    def __repr__(self) -> str:
        return f"<Set aside: {', '.join(sorted(vars(self)))}>"


def runs(previous: object) -> list[Previous]:
    """`previous`, `previous.previous`, and so on."""
    return [previous, *runs(vars(previous).get("previous"))] if isinstance(previous, Previous) else []


class Keeper:
    """The parameters are the names in capitals that were set before the first `start`."""

    def __init__(self, shell: Any) -> None:
        self.shell, self.names = shell, dict(shell.user_ns)
        self.parameters = {name: _copy(value) for name, value in self.names.items() if name.isupper()}
        self.lists: dict[str, tuple[Mapping[str, Any], int, float]] = {}  # how each was loaded, its hash, its date
        self.previous: Previous | None = None
        self.show: Any = None
        self.settings: dict[str, object] = {}  # as `show` last took them
        shell.events.register("post_run_cell", self._after_cell)

    def begin(self, show: Any) -> None:
        """At `start`. Files are looked at now, so that Run All does not lose its first results at a later load."""
        self._check_parameters()
        for arguments, _, saved in list(self.lists.values()):
            if _saved(arguments["source"]) != saved:
                with suppress(WordListError), warnings_to(lambda _: None):  # the cell that loads it will say
                    self.check_list(arguments, load_words(**arguments))
        self.show, self.settings = show, {name: _plain(self.shell.user_ns.get(name)) for name in SETTINGS}

    def check_list(self, arguments: Mapping[str, Any], words: WordList) -> None:
        """A list whose words have changed since it was last loaded counts as a changed parameter."""
        if isinstance(arguments["source"], str | os.PathLike):
            loaded = (arguments, hash(words.words), _saved(arguments["source"]))
            if self.lists.get(repr(arguments), loaded)[1] != loaded[1]:
                self._set_aside(f"The list {label(words.name)}")
            self.lists[repr(arguments)] = loaded

    def check_settings(self, names: Iterable[str] = SETTINGS) -> None:
        for name in names:
            if name in self.shell.user_ns and _plain(value := self.shell.user_ns[name]) != self.settings[name]:
                self.show._set(name, value)
                self.settings[name] = _plain(value)

    def _after_cell(self, _: object) -> None:
        self._check_parameters()
        self.names = dict(self.shell.user_ns)
        try:
            self.check_settings()
        except Refusal as refusal:  # the next `show` stops with it
            tell_reader(str(refusal))

    def _check_parameters(self) -> None:
        now = {name: _copy(self.shell.user_ns.get(name)) for name in self.parameters}
        changed = [name for name in now if name not in SETTINGS and _plain(now[name]) != _plain(self.parameters[name])]
        if changed:
            self._set_aside(series(changed))
        self.parameters = now

    def _set_aside(self, cause: str) -> None:
        """What the running cell has just made is not from before, and stays."""
        old, self.names = {name: value for name, value in self.names.items() if self._is_result(name, value)}, {}
        if not old:
            return
        now = self.shell.user_ns
        for name in [name for name in old if name in now and now[name] is old[name]]:
            del now[name]
        older = {"previous": self.previous} if self.previous else {}
        self.previous = now["previous"] = Previous(**self.parameters | old | older)
        for run in runs(self.previous)[_RUNS_KEPT - 1 :]:
            vars(run).pop("previous", None)
        tell_reader(f"{cause} changed, so the earlier results are now in previous.")

    def _is_result(self, name: str, value: object) -> bool:
        is_ipythons = name.startswith("_") or name in self.shell.user_ns_hidden
        is_function = callable(value) and hasattr(value, "__name__")  # or a class; but not a fitted model
        is_code = is_function or isinstance(value, ModuleType | partial)
        return not (name.isupper() or is_ipythons or is_code or value is self.previous or value is self.show)


def _saved(source: str | os.PathLike[str]) -> float:
    file = os.path.expanduser(source)  # noqa: PTH111 (Path.expanduser raises for unknown users)
    return os.path.getmtime(file) if os.path.isfile(file) else 0  # noqa: PTH113, PTH204


def _copy(value: Any) -> Any:
    """A parameter as it is now, whatever is later added to it. A table or an array is not copied."""
    if type(value) is dict:
        return {key: _copy(item) for key, item in value.items()}
    return type(value)(map(_copy, value)) if type(value) in (list, tuple, set) else value


def _plain(value: Any) -> list[Any]:
    """In a form that `==` can compare. A NaN is equal to any other, and a table or an array only to itself."""
    if isinstance(value, dict | list | tuple | set):
        return [_plain(item) for item in (value.items() if isinstance(value, dict) else value)]
    if isinstance(value, float) and value != value:
        return [float, "nan"]
    return [value if isinstance(value, Hashable) else id(value)]
