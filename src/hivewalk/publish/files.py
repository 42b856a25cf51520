"""Naming and writing exported files, and never over a reader's own.

A name holds one picture and one table. An export replaces the earlier one of its kind, and leaves the other whole.
"""

import hashlib
import os
import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from hivewalk.errors import BadValueError
from hivewalk.publish.records import Kind, Record, digest, read_record, write_record
from hivewalk.words import mask

_CSV, _TABLES_CSV = ".csv", ".table.csv"  # no name has a dot, so the second is no other export's
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # by Windows


def file_stem(name: str) -> str:
    """A file name that is safe on any system. One that had to be changed gets a hash, to keep it distinct."""
    stem = re.sub(r"[^\w-]+", "-", mask(name)).strip("-").encode()[:80].decode(errors="ignore")
    if stem == name and stem and not _RESERVED.fullmatch(stem):
        return stem
    tag = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:6]
    return f"{stem or 'chart'}-{tag}"


def write_export(
    folder: str | PathLike[str], stem: str, kind: Kind, files: Mapping[str, bytes], *, is_addition: bool = False
) -> list[Path]:
    """Write a picture's or a table's files, given by the ends of their names. Returns their paths.

    Its earlier files are removed, unless these are an addition to them. A file that is not ours is never removed;
    and if one would be replaced, nothing is written.
    NAME.csv is always the picture's data, if it has any. A table with other data has NAME.table.csv instead.
    """
    folder = Path(folder).expanduser()
    record = read_record(folder, stem)
    ours = _unchanged(folder, stem, record)
    moved: dict[str, bytes] = {}
    if kind == "table" and _data_differ(record["picture"], files):
        files = {_TABLES_CSV if ending == _CSV else ending: content for ending, content in files.items()}
    elif kind == "picture" and _data_differ(record["table"], files):
        record["table"][_TABLES_CSV] = record["table"].pop(_CSV)
        moved = {_TABLES_CSV: ours[_CSV].read_bytes()} if _CSV in ours else {}

    named = {stem + ending: content for ending, content in {**moved, **files}.items()}
    for name, content in sorted(named.items()):
        if folder / name not in ours.values():
            _check_free(folder / name, content)
    write_files(folder, named)
    digests = {ending: digest(content) for ending, content in files.items()}
    record[kind] = record[kind] | digests if is_addition else digests
    for ending in set(ours).difference(*record.values()):
        ours[ending].unlink()
    write_record(folder, stem, record)
    return [folder / (stem + ending) for ending in files]


def remove_ours(folder: Path, stem: str, kind: Kind | None = None) -> None:
    """Remove the picture or the table of this name, or by default both, but for any file that has been edited."""
    record = read_record(folder, stem)
    staying = {ending for other in record if kind not in (None, other) for ending in record[other]}
    for ending, path in _unchanged(folder, stem, record).items():
        if ending not in staying:
            path.unlink()
    write_record(folder, stem, record)


def _unchanged(folder: Path, stem: str, record: Record) -> dict[str, Path]:
    """The recorded files that are as we wrote them, by the ends of their names."""
    return {
        ending: folder / (stem + ending)
        for digests in record.values()
        for ending, known in digests.items()
        if _matches(folder / (stem + ending), known)
    }


def _matches(path: Path, known: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == known


def _data_differ(digests: Mapping[str, str], files: Mapping[str, bytes]) -> bool:
    return _CSV in digests and _CSV in files and digests[_CSV] != digest(files[_CSV])


def _check_free(path: Path, content: bytes) -> None:
    """A file that already has this content loses nothing."""
    if os.path.lexists(path) and not _matches(path, digest(content)):
        raise BadValueError(
            f"{path} is in the way: it has been edited, or hivewalk has no record of exporting it under this name. "
            "Nothing was exported. Move it, or export under another name or to another folder."
        )


def write_files(folder: str | PathLike[str], files: Mapping[str, bytes]) -> list[Path]:
    folder = Path(folder).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in files]
