"""The folder that a notebook exports to; and sets of files that may have been sent, so that none may be replaced.

A set is given as each file's content by its name, with {} where a number would go: "season{}.csv".
The content is None for a file that belongs to such a set, but is not made this time.
"""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from hivewalk.errors import BadValueError
from hivewalk.notebook.sentences import paragraph
from hivewalk.prose import series
from hivewalk.publish import as_written_now, write_files
from hivewalk.words import mask

PUBLISHED = "HIVEWALK_PUBLISHED"  # a report exports to an empty folder, and lists here those of its earlier downloads


def export_folder(export: object) -> Path | None:
    if export is None or export is False or export == "":
        return None
    if export is True:
        return Path("figures").absolute()
    if not isinstance(export, str | os.PathLike):
        raise BadValueError(f'EXPORT must be True, False or a folder such as "figures", not {export!r}.')
    folder = Path(os.path.expanduser(export)).absolute()  # noqa: PTH111 (Path.expanduser raises for unknown users)
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise BadValueError(f"{nearest} is a file. Set EXPORT to a folder.")
    if not os.access(nearest, os.W_OK):
        raise BadValueError(f"nothing can be saved in {nearest}. Set EXPORT to a folder that you may write in.")
    return folder


def saved_places(folder: Path | None) -> list[Path]:
    """Where earlier sets may be: in the export folder, and among a report's downloads."""
    published = [Path(place) for place in os.environ.get(PUBLISHED, "").split(os.pathsep) if place]
    return [folder, *published] if folder else published


def as_lines(texts: Iterable[str]) -> bytes:
    return "".join(f"{text}\n" for text in texts).encode()


def save_set(folder: Path, files: Mapping[str, bytes | None], note: str = "") -> str:
    """As `write_set`, and say which files they are. A report shows the `note`, with links in place of their names."""
    suffix = write_set(folder, files)
    names = [name.format(suffix) for name, content in files.items() if content is not None]
    older = f"Files of these names without the {suffix} are older, and were left as they were." if suffix else ""
    notes = f"{note} {older}".strip()
    about = {"files": names, "title": mask(notes)}
    paragraph(f"Saved: {series(names)}. {notes}".strip(), "{}", {"hivewalk": about})
    return suffix


def write_set(folder: Path, files: Mapping[str, bytes | None]) -> str:
    """Save a set under the number that it already has, or else the next after the last. Returns "", "-2", "-3"..."""
    places = saved_places(folder)

    def in_place(number: int) -> list[tuple[Path, bytes | None]]:
        """The files that have this number's names, each with what we would put there."""
        paths = {place / name.format(_suffix(number)): files[name] for place in places for name in files}
        return [(path, content) for path, content in paths.items() if os.path.lexists(path)]

    def is_this_set(number: int) -> bool:
        same = [_holds(path, new) for path, new in in_place(number) if new is not None]
        return bool(same) and all(same)

    names = [path.name for place in places for path in place.glob("*")]
    numbers = {1, *(int(digits) for name in names for digits in re.findall(r"-(\d+)", name))}
    following = max(filter(in_place, numbers), default=0) + 1
    suffix = _suffix(min(filter(is_this_set, numbers), default=following))

    made = {name.format(suffix): content for name, content in files.items() if content is not None}
    write_files(folder, {name: content for name, content in made.items() if not (folder / name).exists()})
    return suffix


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and as_written_now(path.read_bytes()) == as_written_now(content)


def _suffix(number: int) -> str:
    return f"-{number}" if number > 1 else ""
