"""From a path to entries: tell the format from the bytes, and hand them to its reader."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath

from hivewalk.words.entries import Entries
from hivewalk.words.errors import WordListError
from hivewalk.words.files import archives, structured
from hivewalk.words.files.cells import Column
from hivewalk.words.files.decode import decode
from hivewalk.words.files.text import read_text
from hivewalk.words.sources import hunspell

_SAVE_AS = "Save the words as plain text, CSV or .xlsx."
_NOT_LISTS = {
    rb"%PDF-": f"this is a PDF, whose text cannot be read reliably. {_SAVE_AS}",
    rb"\xd0\xcf\x11\xe0": f"this is an old or password-protected Office file. {_SAVE_AS}",
    rb"\{\\rtf": f"this is rich text (RTF). {_SAVE_AS}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": f"this is a picture. {_SAVE_AS}",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|(?s:.{257})ustar[\x00 ]": "this archive cannot be read. Unpack it first.",
}
_NOT_TEXT_LISTS = {
    r"(?is)(<\?xml.*?>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body|meta|div|table|ul|ol|p|pre)\b": (
        'a web page (HTML) was saved instead of the list. Download the "raw" file, or paste the words into a text file.'
    ),
    r"<\?xml|<\w+[^<>]*>\s*<": f"this is XML. {_SAVE_AS}",
    r"version https://git-lfs": "this is a Git LFS pointer, not the list. Run `git lfs pull`, or download the file.",
    r"(?i)40\d:? (not found|forbidden)": "this is a server's error message, not the list. Download it again.",
}


def read_file(path: Path, encoding: str | None = None, column: Column = None, part: str | None = None) -> Entries:
    """The entries of a file in any supported form. Whatever is wrong with it is a WordListError."""

    def sibling(name: str) -> bytes | None:
        return archives.read_bytes(path.with_name(name)) if path.with_name(name).is_file() else None

    try:
        if path.is_dir():
            raise WordListError("this is a folder. Name one of the files in it.")
        return _read(path.name, archives.read_bytes(path), sibling, encoding, column, part)
    except OSError as error:
        raise WordListError(f"{path.name}: cannot be opened ({error.strerror}). Check its permissions.") from error
    except WordListError as error:
        raise WordListError(f"{path.name or path}: {error}") from error.__cause__


def _read(
    name: str,
    data: bytes,
    sibling: Callable[[str], bytes | None],
    encoding: str | None,
    column: Column,
    part: str | None,
) -> Entries:
    notes = []
    for _ in range(archives.MAX_NESTING + 1):
        if kind := archives.compression(data):
            data, name = archives.decompress(data, kind), re.sub(r"(?i)\.(gz|bz2|xz)$", "", name)
            notes.append(f"Unpacked from {kind}.")
        elif data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            members = archives.unzip(data)
            if "xl/workbook.xml" in members:
                return structured.read_workbook(data, column, part).after(*notes)
            name, part = archives.choose_member(members, part), None
            data, sibling = members[name], members.get
            notes.append(f"Took {name!r} from a zip file.")
        else:
            break
    else:
        raise WordListError("archives are nested too deeply here. Unpack it first.")
    if part is not None:
        raise WordListError("part= applies only to workbooks and zip files. Leave it out.")
    for pattern, problem in _NOT_LISTS.items():
        if re.match(pattern, data):
            raise WordListError(problem)

    suffix = PurePath(name).suffix.lower()
    if suffix in (".dic", ".aff"):
        other = ".aff" if suffix == ".dic" else ".dic"
        partner = sibling(name[:-4] + other) or sibling(name[:-4] + other.upper())
        if partner is not None:
            dic, aff = (data, partner) if suffix == ".dic" else (partner, data)
            return hunspell.expand(dic, aff, encoding).after(*notes)
        if suffix == ".aff" or re.search(rb"(?m)^[^\s/#]+/\S", data):
            raise WordListError(f"a Hunspell dictionary is a pair. Put {name[:-4] + other} beside this file.")

    text, note = decode(data, encoding)
    start = text[:2000].lstrip()
    for text_pattern, problem in _NOT_TEXT_LISTS.items():
        if re.match(text_pattern, start):
            raise WordListError(problem)
    if re.match(r'\[\s*["\'\[\]{]|\{\s*["\'}]', start) or (suffix == ".json" and start.startswith(("[", "{"))):
        return structured.read_json(text, column).after(*notes, note)
    return read_text(text, column, is_sheet=suffix in (".csv", ".tsv")).after(*notes, note)
