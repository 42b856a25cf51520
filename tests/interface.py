"""The public interface as plain data, and what in it would break a program written against an earlier one.

To pin a release, run this file with that release's `src` on PYTHONPATH, and keep what it prints.
"""

import argparse
import ast
import dataclasses
import inspect
import json
from importlib import import_module
from pathlib import Path

from hivewalk.cli import _parser
from hivewalk.report.notebooks import find_notebooks

PACKAGES = "bee charts lattice lattice.search notebook report times words words.files words.hunspell"
MODULES = ["hivewalk", *(f"hivewalk.{name}" for name in PACKAGES.split())]
OPERATORS = {f"__{name}__" for name in "and call contains getitem iter len or sub xor".split()}
PRESENT = "present"


def describe():
    """Each public name, with its parameters (a list), its value (text), or just PRESENT."""
    modules = [import_module(name) for name in MODULES]
    public = {f"{module.__name__}.{name}": getattr(module, name) for module in modules for name in module.__all__}
    # A default such as RIDDLER is pinned by name, and its fields one by one, so that `Rules` can gain a field.
    constants = {id(value): name.rpartition(".")[2] for name, value in public.items() if _is_record(value)}
    found = {}
    for name, value in public.items():
        found[name] = parameters(value, constants) if callable(value) else PRESENT
        if inspect.isclass(value):
            found |= {f"{name}.{member}": pin for member, pin in _members(value, constants).items()}
            bases = [base.__name__ for base in value.__mro__[1:-1] if issubclass(base, Exception)]
            found |= {f"{name} is a {base}": PRESENT for base in bases if not base.startswith("_")}
        elif _is_record(value):
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
            found |= {f"{name}.{field}": _written(held, constants) for field, held in fields.items()}
    return found | _flags() | _notebook_parameters()


def parameters(function, constants=()):
    """As they are written, without annotations: ["words", "count=1", "*", "seed=0"]."""
    if inspect.isclass(function) and not inspect.isfunction(function.__init__):
        return PRESENT  # an exception or a named tuple, made by Python's own code
    written = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and not any(text.startswith("*") for text in written):
            written.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        default = "" if one.default is one.empty else f"={_written(one.default, constants)}"
        written.append(stars + one.name + default)
    return written


def breaks(old, new):
    """A line for each pin of `old` that `new` does not honour."""
    return [
        f"{name}: was {pin}, is {new.get(name, 'gone')}" for name, pin in old.items() if not _keeps(pin, new.get(name))
    ]


def _keeps(old, new):
    if new is None:
        return False
    if isinstance(old, list) and isinstance(new, list):
        return _takes_the_same_calls(old, new)
    return old in (PRESENT, new)


def _takes_the_same_calls(old, new):
    (old_order, old_defaults), (new_order, new_defaults) = _parsed(old), _parsed(new)
    in_order = new_order == old_order if "*args" in old_defaults else new_order[: len(old_order)] == old_order
    kept = all(name in new_defaults and default in ("", new_defaults[name]) for name, default in old_defaults.items())
    additions_optional = all(default for name, default in new_defaults.items() if name not in old_defaults)
    return in_order and kept and additions_optional


def _parsed(written):
    """The names that can be given by position, and every name's default ("" if it is required)."""
    order, defaults, by_position = [], {}, True
    for text in written:
        name, _, default = text.partition("=")
        if name.startswith("*"):
            by_position = False
            if name != "*":
                defaults["**options" if name.startswith("**") else "*args"] = "nothing"
            continue
        defaults[name] = default
        if by_position:
            order.append(name)
    return order, defaults


def _is_record(value):
    return dataclasses.is_dataclass(value) and not inspect.isclass(value)


def _written(value, constants):
    if id(value) in constants:
        return constants[id(value)]
    return "a function" if inspect.isfunction(value) else repr(value)


def _members(kind, constants):
    """Methods, properties, fields, and the attributes that methods set on `self`."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("hivewalk")]
    names = set(dir(kind)) - set(dir(Exception))
    for base in ours:
        names |= set(inspect.get_annotations(base))
        for node in ast.walk(ast.parse(inspect.getsource(base))):
            if (
                isinstance(node, ast.Attribute)
                and isinstance(node.ctx, ast.Store)
                and ast.unparse(node.value) == "self"
            ):
                names.add(node.attr)
    members = {}
    for name in sorted(names):
        member = getattr(kind, name, None)
        if not name.startswith("_"):
            is_method = inspect.isfunction(member) or inspect.ismethod(member)
            members[name] = parameters(member, constants) if is_method else PRESENT
        elif name in OPERATORS:
            members[name] = PRESENT
    return members


def _flags():
    (commands,) = [action for action in _parser()._actions if isinstance(action, argparse._SubParsersAction)]
    found = {}
    for command, parser in commands.choices.items():
        for action in parser._actions:
            default = action.default.as_posix() if isinstance(action.default, Path) else action.default
            for flag in action.option_strings or [action.metavar]:
                name = f"hivewalk {command} {flag}"
                found[name] = f"nargs={action.nargs}, default={default}"
                found |= {f"{name} {choice}": PRESENT for choice in action.choices or ()}
    return found


def _notebook_parameters():
    found = {}
    for path in find_notebooks():
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            if "parameters" in cell["metadata"].get("tags", ()):
                for line in ast.parse("".join(cell["source"])).body:
                    found[f"{path.name} {ast.unparse(line.targets[0])}"] = ast.unparse(line.value)
    return found


if __name__ == "__main__":
    lines = [f"  {json.dumps(name)}: {json.dumps(pin)}" for name, pin in describe().items()]
    print("{", ",\n".join(lines), "}", sep="\n")
