"""Saving files that belong together and may already have been sent, so that no later set replaces them.

A set is given as each file's content by its name, with {} where a number would go: "season{}.csv".
The content is None for a file that belongs to such a set, but is not made this time.
"""

import os
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from hivewalk.publish import write_files

PUBLISHED = "HIVEWALK_PUBLISHED"  # a report exports to an empty folder, and lists here those of its earlier downloads


def save_set(folder: Path, files: Mapping[str, bytes | None]) -> str:
    """Save a set under the number that it already has, or else the first that is free. Returns "", "-2", "-3"..."""
    places = [folder, *(Path(place) for place in os.environ.get(PUBLISHED, "").split(os.pathsep) if place)]

    def in_place(number: int) -> list[tuple[Path, bytes | None]]:
        """The files that have this number's names, each with what we would put there."""
        paths = {place / name.format(_suffix(number)): files[name] for place in places for name in files}
        return [(path, content) for path, content in paths.items() if os.path.lexists(path)]

    def is_this_set(number: int) -> bool:
        same = [path.is_file() and path.read_bytes() == new for path, new in in_place(number) if new is not None]
        return bool(same) and all(same)

    names = [path.name for place in places for path in place.glob("*")]
    numbers = {1, *(int(digits) for name in names for digits in re.findall(r"-(\d+)", name))}
    first_free = next(number for number in count(1) if not in_place(number))
    suffix = _suffix(min(filter(is_this_set, numbers), default=first_free))

    made = {name.format(suffix): content for name, content in files.items() if content is not None}
    write_files(folder, {name: content for name, content in made.items() if not (folder / name).exists()})
    return suffix


def _suffix(number: int) -> str:
    return f"-{number}" if number > 1 else ""
