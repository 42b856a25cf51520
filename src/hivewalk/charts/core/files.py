"""Naming and writing exported files."""

import hashlib
import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from hivewalk.words import mask

_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # by Windows


def file_stem(name: str) -> str:
    """A file name that is safe on any system. One that had to be changed gets a hash, to keep it distinct."""
    stem = re.sub(r"[^\w-]+", "-", mask(name)).strip("-").encode()[:80].decode(errors="ignore")
    if stem == name and stem and not _RESERVED.fullmatch(stem):
        return stem
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:6]
    return f"{stem or 'chart'}-{digest}"


def write_files(folder: str | PathLike[str], files: dict[str, bytes], outdated: Iterable[str] = ()) -> list[Path]:
    folder = Path(folder).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    for name in outdated:
        (folder / name).unlink(missing_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in files]
