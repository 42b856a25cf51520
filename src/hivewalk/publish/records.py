"""The record of what was exported under a name. A file is ours for as long as it matches its digest there.

It is a hidden file beside them, `.NAME.hivewalk`. Each name has its own, so notebooks can share a folder with no lock.
Format 1 is JSON: the `picture` and the `table` each map the ends of their files' names, such as "-slide.png", to
digests. A CSV that serves both is in both.
"""

import hashlib
import json
import re
from pathlib import Path
from typing import Literal

from hivewalk.publish.old_exports import marked_pictures, marked_table

Kind = Literal["picture", "table"]
Record = dict[Kind, dict[str, str]]
FORMAT = 1
_KINDS: tuple[Kind, ...] = ("picture", "table")
_SUFFIX = ".hivewalk"


def digest(content: bytes) -> str:
    """The same whatever git has done to the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def read_record(folder: Path, stem: str) -> Record:
    """A picture or table whose files have all been deleted is forgotten."""
    if (file := _file(folder, stem)).exists():
        return _without_the_deleted(folder, stem, _parsed(file.read_bytes()))
    marked = zip(_KINDS, (marked_pictures(folder, stem), marked_table(folder, stem)), strict=True)
    return {kind: {path.name[len(stem) :]: digest(path.read_bytes()) for path in paths} for kind, paths in marked}


def write_record(folder: Path, stem: str, record: Record) -> None:
    record = _without_the_deleted(folder, stem, record)
    if any(record.values()):
        stored = {"format": FORMAT, "picture": record["picture"], "table": record["table"]}
        _file(folder, stem).write_bytes(f"{json.dumps(stored, indent=1, sort_keys=True)}\n".encode())
    else:
        _file(folder, stem).unlink(missing_ok=True)


def _file(folder: Path, stem: str) -> Path:
    return folder / f".{stem}{_SUFFIX}"


def _parsed(content: bytes) -> Record:
    """A record that is damaged, or of a later format, vouches for nothing."""
    try:
        stored = json.loads(content)
        if stored["format"] == FORMAT:
            return {
                kind: {ending: known for ending, known in stored[kind].items() if re.fullmatch(r"[\w.-]+", ending)}
                for kind in _KINDS
            }
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    return {kind: {} for kind in _KINDS}


def _without_the_deleted(folder: Path, stem: str, record: Record) -> Record:
    return {
        kind: digests if any((folder / f"{stem}{ending}").exists() for ending in digests) else {}
        for kind, digests in record.items()
    }
