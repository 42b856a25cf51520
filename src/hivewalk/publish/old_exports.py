"""Exports that have no record, and are known by the mark `hivewalk-export-1`.

It is in each picture's metadata and a LaTeX table's last line, followed by a short digest of each data or text file
that was written beside it. A picture has no digest, so nothing tells whether it has been edited.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from hivewalk.publish.pictures import MARK, PICTURES

_OLD_MARK = b"hivewalk-export-1"


def marked_pictures(folder: Path, stem: str) -> list[Path]:
    """The pictures under this name that have the mark, with the data and alt text that they vouch for."""
    paths = [folder / f"{stem}{size}.{kind}" for size in ("", "-slide") for kind in PICTURES]
    paths += [path for path in folder.glob(f"{stem}-page-*") if re.search(r"-page-\d+\.(png|svg)$", path.name)]
    pictures = [path for path in paths if _marks(path)]
    return pictures + _vouched_for([folder / f"{stem}.csv", folder / f"{stem}.txt"], pictures)


def marked_table(folder: Path, stem: str) -> list[Path]:
    return _vouched_for([folder / f"{stem}.{kind}" for kind in ("csv", "md", "tex")], [folder / f"{stem}.tex"])


def as_written_now(content: bytes) -> bytes:
    """Without a table's mark or git's line ends, and with today's mark in a picture."""
    plain = re.sub(b"% " + _OLD_MARK + b" .*\n", b"", content.replace(b"\r\n", b"\n"))
    return plain.replace(_OLD_MARK, MARK.encode())


def _marks(path: Path) -> bytes:
    return b" ".join(re.findall(_OLD_MARK + rb"[ \w]*", path.read_bytes())) if path.is_file() else b""


def _vouched_for(texts: Iterable[Path], marked: Iterable[Path]) -> list[Path]:
    marks = b" ".join(map(_marks, marked)).decode()
    contents = {path: as_written_now(path.read_bytes()) for path in texts if path.is_file()}
    return [path for path, content in contents.items() if hashlib.sha256(content).hexdigest()[:16] in marks]
