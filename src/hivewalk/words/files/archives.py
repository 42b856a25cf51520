"""Bytes from disk and out of archives, never more of them than the limit."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from hivewalk.words.errors import WordListError

MAX_BYTES = 256 * 2**20
MAX_NESTING = 3
_MAGIC = {"gzip": rb"\x1f\x8b", "bzip2": rb"BZh[1-9](1AY&SY|\x17rE8P)", "xz": rb"\xfd7zXZ\x00"}
_NOT_THE_LIST = re.compile(r"(?i)(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|thumbs\.db|desktop\.ini|hyph_)")
_DAMAGE = (BadZipFile, EOFError, OSError, ValueError, NotImplementedError, zlib.error, lzma.LZMAError)


def _check_size(size: int, when: str = "") -> None:
    if size > MAX_BYTES:
        raise WordListError(
            f"the file is too large{when}: the limit is {MAX_BYTES // 2**20} MB. Keep only the column of words."
        )


def _read_limited(stream: io.BufferedIOBase) -> bytes:
    """Read to the end, or to just past the limit."""
    chunks, size = [], 0
    while size <= MAX_BYTES and (chunk := stream.read(2**22)):
        chunks.append(chunk)
        size += len(chunk)
    return b"".join(chunks)


def read_bytes(path: Path) -> bytes:
    _check_size(path.stat().st_size)
    with path.open("rb") as stream:
        data = _read_limited(stream)  # a pipe or a device has no size to check beforehand
    _check_size(len(data))
    return data


def compression(data: bytes) -> str | None:
    return next((kind for kind, magic in _MAGIC.items() if re.match(magic, data)), None)


def decompress(data: bytes, kind: str) -> bytes:
    source = io.BytesIO(data)
    try:
        stream = gzip.open(source) if kind == "gzip" else bz2.open(source) if kind == "bzip2" else lzma.open(source)  # noqa: SIM115
        data = _read_limited(stream)
    except _DAMAGE as error:
        raise WordListError(f"the {kind} archive is truncated or damaged. Download it again.") from error
    _check_size(len(data), " once unpacked")
    return data


def unzip(data: bytes) -> dict[str, bytes]:
    """The files in a zip, by name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            files = [info for info in archive.infolist() if not info.filename.endswith("/")]
            _check_size(sum(info.file_size for info in files), " once unpacked")
            if any(info.flag_bits & 1 for info in files):
                raise WordListError("the zip file needs a password. Unpack it first.")
            return {info.filename: archive.open(info).read(info.file_size) for info in files}
    except WordListError:
        raise
    except _DAMAGE as error:
        raise WordListError("the zip archive is truncated or damaged. Download it again.") from error


def choose_member(members: dict[str, bytes], part: str | None) -> str:
    """The member that `part` names, or else the only one that could be the list."""
    if {"word/document.xml", "content.xml", "xl/workbook.bin", "Index/Document.iwa"} & set(members):
        raise WordListError("this is an office document. Save the words as plain text, CSV or .xlsx.")
    names = [name for name in members if not _NOT_THE_LIST.search(name)]
    names = [name for name in names if name.endswith(".dic") and name[:-4] + ".aff" in members] or names
    chosen = names if part is None else [name for name in members if part in (name, PurePosixPath(name).name)]
    if len(chosen) == 1:
        return chosen[0]
    if not names:
        raise WordListError("the zip file has no words: there is no list in it.")
    raise WordListError(f"the zip file holds {', '.join(map(repr, names[:10]))}. Choose one with part=.")
