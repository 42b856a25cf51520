"""The paths among a report's parameters. A kernel gets them whole, and the site shows only their names."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from hivewalk.report.pages import Page


def texts_in(value: Any) -> Iterator[str]:
    """Every text in a nest of lists and dicts."""
    if isinstance(value, list | tuple | set | dict):
        for one in value.values() if isinstance(value, dict) else value:
            yield from texts_in(one)
    elif isinstance(value, str):
        yield value


def files_among(value: Any, home: Path) -> list[Path]:
    paths = [home / os.path.expanduser(text) for text in texts_in(value)]  # noqa: PTH111 (it raises for unknown users)
    return list(filter(os.path.isfile, paths))


def published(value: Any) -> Any:
    """With each absolute path cut down to its name. A note that merely starts with a slash is left alone."""
    if isinstance(value, dict):
        return {key: published(one) for key, one in value.items()}
    if isinstance(value, list | tuple | set):
        return type(value)(map(published, value))
    if isinstance(value, str) and (path := Path(os.path.expanduser(value))).is_absolute():  # noqa: PTH111
        return path.name if os.path.lexists(path if path.parent == path.parent.parent else path.parents[-2]) else value
    return value


def without_paths(page: Page, given: Iterable[str]) -> Page:
    """A page whose code has printed one of these paths shows its name instead."""

    def plain(text: str) -> str:
        for path in sorted(names, key=len, reverse=True):
            text = re.sub(rf"(?<![\w+/]){re.escape(path)}", names[path].replace("\\", r"\\"), text)
        return text

    names = {path.rstrip("/"): name for path in given if (name := published(path)) and name != path}
    blocks = [
        replace(one, content=plain(one.content), name=plain(one.name), alt=plain(one.alt), markdown=plain(one.markdown))
        for one in page.blocks
    ]
    return replace(page, blocks=blocks)
