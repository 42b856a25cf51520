"""From a path to what the file holds: sheets of rows, a JSON value, text, or a Hunspell pair."""

import ast
import json
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any

import chardet

from hivewalk.words.errors import ENCODING, PART, WordListError
from hivewalk.words.files.cells import Row
from hivewalk.words.files.unpacking import choose_member, read_bytes, unzip
from hivewalk.words.files.workbooks import read_sheets

Sibling = Callable[[str], bytes | None]  # from a name to the file beside this one, if there is one
_COMPRESSED = re.compile(r"(?i)\.(gz|bz2|xz|zst)$")
_ZIPS = (".zip", ".oxt", ".xpi")  # LibreOffice and Firefox ship their Hunspell pairs as the last two
_WORKBOOKS = (".xlsx", ".xlsm")
_ARCHIVE = re.compile(rb"(?s)PK\x03\x04|.{257}ustar[ \0]+0*\0")  # zip or tar: uncompressed, they would pass for text
_DATABASE = re.compile(rb"(?s)SQLite format 3\0|.{8}DUCK.\0\0\0|\0\x01\0\0Standard (Jet|ACE) DB")  # the last is Access
_COLOUR_CODE = re.compile(rb"\x1b\[[\d;]*[mK]")  # left by `grep --color`
_OPENING_REMARKS = re.compile(r"(?:\s|(?:#|//|```)[^\r\n]*)*+")  # comments, and the fence of pasted Markdown
_PROGRAMS = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")
_ASSIGNMENT = r"""^(?:export default|[\w.][^\n="']*=)\s*"""  # as in `const WORDS: string[] = `
_SAVE_AS = "Save the words as plain text, CSV or .xlsx."
_NOT_LISTS = {
    r"(?is)(<\?xml.*?>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body|meta|div|table|ul|ol|p|pre)\b": (
        'a web page (HTML) was saved instead of the list. Download the "raw" file, or paste the words into a text file.'
    ),
    r"<\?xml|<\w+[^<>]*>\s*<": f"this is XML. {_SAVE_AS}",
    r"\{\\rtf|%PDF-": f"this is rich text (RTF) or a PDF. {_SAVE_AS}",
    r"version https://git-lfs": "this is a Git LFS pointer, not the list. Run `git lfs pull`, or download the file.",
    r"(?i)40\d:? (not found|forbidden)": "this is a server's error message, not the list. Download it again.",
}


@dataclass(frozen=True)
class Document:
    """A file's contents, in one of the first four fields; and `notes` and `cautions` on how they were got."""

    sheets: dict[str, list[Row]] | None = None
    json: list[Any] | dict[Any, Any] | None = None
    hunspell: tuple[bytes, bytes] | None = None  # .dic and .aff
    text: str = ""
    is_sheet: bool = False  # the text is named .csv or .tsv
    notes: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()


def open_document(path: Path, encoding: str | None = None, part: str | None = None) -> Document:
    """Open a file as its suffix says. One that is packed is opened by the name of what is inside."""

    def on_disk(name: str) -> bytes | None:
        return read_bytes(path.with_name(name)) if path.with_name(name).is_file() else None

    name, data = _COMPRESSED.sub("", path.name), read_bytes(path)
    if not name.lower().endswith(_ZIPS):
        return _opened(name, data, on_disk, encoding, part)
    members = unzip(data)
    name = choose_member(members, part)
    document = _opened(name, members[name], members.get, encoding, part=None)
    return replace(document, notes=(f"Took {name!r} from a zip file.", *document.notes))


def _opened(name: str, data: bytes, sibling: Sibling, encoding: str | None, part: str | None) -> Document:
    if name.lower().endswith(_WORKBOOKS):
        return Document(sheets=read_sheets(data, part))
    if _DATABASE.match(data):
        raise WordListError("this is a database. Export the table that you want as a CSV file, and name that.")
    if _ARCHIVE.match(data):
        raise WordListError(
            "this is an archive or an office document. If it is a zip file or a workbook, name it .zip or .xlsx. "
            "Otherwise take the words out, and save them as plain text or CSV."
        )
    if part is not None:
        raise WordListError(f"{PART} applies only to .xlsx and .zip files. Leave it out.")
    return _hunspell_pair(name, data, sibling) or _text_or_json(name, data, encoding)


def _hunspell_pair(name: str, data: bytes, sibling: Sibling) -> Document | None:
    """None for other files, and for a lone .dic without flags, which is a plain list."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in (".dic", ".aff"):
        return None
    other = ".aff" if suffix == ".dic" else ".dic"
    partner = sibling(name[:-4] + other) or sibling(name[:-4] + other.upper())
    if partner is not None:
        return Document(hunspell=(data, partner) if suffix == ".dic" else (partner, data))
    if suffix == ".aff" or re.search(rb"(?m)^[^\s/#]+/\S", data):
        raise WordListError(f"a Hunspell dictionary is a pair. Put {name[:-4] + other} beside this file.")
    return None


def _text_or_json(name: str, data: bytes, encoding: str | None) -> Document:
    document = _decoded(_COLOUR_CODE.sub(b"", data), encoding) if data else Document()
    body = document.text[_OPENING_REMARKS.match(document.text).end() :]  # type: ignore[union-attr]
    start, suffix = body[:2000], PurePath(name).suffix.lower()
    for pattern, problem in _NOT_LISTS.items():
        if re.match(pattern, start):
            raise WordListError(problem)
    if re.match(r'\[\s*["\'\[\]{]|\{\s*["\'}]', start) or (suffix == ".json" and start.startswith(("[", "{"))):
        value = _parse_json(body.rstrip().removesuffix("```"))
        return replace(document, json=value, text="", notes=(*document.notes, "Read as JSON."))
    if re.match(_ASSIGNMENT + r"""[\[{]\s*["'{]""", start) or (
        suffix in _PROGRAMS and re.search(f"(?m){_ASSIGNMENT}", body)
    ):
        return replace(document, json=_array_in(body), text="", notes=(*document.notes, "Read a program's array."))
    return replace(document, is_sheet=suffix in (".csv", ".tsv"))


def _array_in(program: str) -> Any:
    """From the bracket that opens the first array to the last bracket in the file, which must be one value."""
    if found := re.search(f"(?m){_ASSIGNMENT}" + r"(?:[\w. ]+\()?((?s:\[.*\]|\{.*\}|\(.*,.*\)))", program):
        with suppress(WordListError):
            return _parse_json(found[1])
    raise WordListError(
        "this is a program, and not just one plain array. Paste the words, or their array alone, into a text file."
    )


def _decoded(data: bytes, encoding: str | None) -> Document:
    # chardet takes an opening BM, MZ or OTTO for a file's signature. Behind blank lines, only the content counts.
    content = b"\n\n" + data if data[:2].isalpha() else data
    used = encoding or chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    if used is None:
        raise WordListError(
            "this looks like binary data, such as a PDF, a picture, an archive, or an old or protected Office file. "
            f'{_SAVE_AS} If it is text after all, say so with {ENCODING:"utf-8"}.'
        )
    try:
        text = data.decode(used).replace("\ufeff", "")  # files that were joined have byte-order marks inside
    except LookupError as error:
        raise WordListError(f'{used!r} is not an encoding. Try one such as {ENCODING:"cp1252"}.') from error
    except UnicodeError as error:
        raise WordListError(f"the file is not valid {used} ({error}). Name another with {ENCODING}.") from error
    if encoding or used.lower().startswith(("ascii", "utf")):
        return Document(text=text, notes=() if used in ("ascii", "utf-8") else (f"Decoded as {used}.",))
    tokens = (found[0] for found in re.finditer(r"[^\s,;]{1,30}", text))
    word = next((token for token in tokens if not token.isascii()), text[:30])
    caution = f"The encoding was guessed to be {used}, which gives {word!r}. If that is wrong, name it with {ENCODING}."
    return Document(text=text, cautions=(caution,))


def _parse_json(text: str) -> Any:
    """JSON; or one JSON value a line; or a Python list, which also allows a comma after the last item."""
    try:
        return json.loads(text)
    except ValueError as error:
        with suppress(ValueError):
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        with suppress(ValueError, SyntaxError, TypeError, MemoryError), warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text.strip())
            return value if isinstance(value, dict) else list(value)
        raise WordListError(f"the JSON is truncated or damaged ({error}). Mend it, or get it again.") from error
