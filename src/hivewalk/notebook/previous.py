"""When a parameter gets a new value, every result made before it is set aside, in the notebook's `previous`."""

import sys
from collections.abc import Hashable
from functools import cache
from types import ModuleType, SimpleNamespace
from typing import Any

_SETTINGS = {"MASK", "EXPORT", "STYLE"}  # they change no result


class Previous(SimpleNamespace):
    """The last value of each name that was set aside. Those before it are in `previous.previous`."""

    def __repr__(self) -> str:
        return f"<Set aside: {', '.join(sorted(vars(self)))}>"


@cache
def keeper_of(shell: Any) -> "Keeper":
    keeper = Keeper(shell)
    shell.events.register("post_run_cell", keeper.check)
    return keeper


class Keeper:
    """The parameters are the names in capitals that were set before the first `start`."""

    def __init__(self, shell: Any) -> None:
        self.shell, self.previous, self.names = shell, Previous(), dict(shell.user_ns)
        self.parameters = {name: _plain(value) for name, value in self.names.items() if name.isupper()}
        self.show: object = None

    def check(self, _: object = None) -> None:
        """After each cell. What the cell itself has just made is not from before."""
        now = self.shell.user_ns
        before, self.parameters = self.parameters, {name: _plain(now.get(name)) for name in self.parameters}
        if any(before[name] != self.parameters[name] for name in before.keys() - _SETTINGS):
            old = {name: value for name, value in self.names.items() if self._is_result(name, value)}
            for name in old.keys() & now.keys():
                if now[name] is old[name]:
                    del now[name]
            if old:
                self.previous = now["previous"] = Previous(**vars(self.previous) | {"previous": self.previous} | old)
        self.names = dict(now)

    def _is_result(self, name: str, value: object) -> bool:
        is_ipythons = name.startswith("_") or name in self.shell.user_ns_hidden
        is_ours = value is self.previous or value is self.show
        return not (name in self.parameters or is_ipythons or is_ours or _is_imported(value))


def _is_imported(value: Any) -> bool:
    if callable(value) and (home := getattr(value, "__module__", None)) != "__main__":
        return getattr(sys.modules.get(str(home)), str(getattr(value, "__name__", "")), None) is value
    return isinstance(value, ModuleType)


def _plain(value: Any) -> Any:
    """A parameter as it is now, in a form that `==` can compare. A table or an array is equal only to itself."""
    if isinstance(value, dict):
        return _plain(list(value.items()))
    if isinstance(value, list | tuple | set):
        return [_plain(item) for item in value]
    return value if isinstance(value, Hashable) else id(value)
