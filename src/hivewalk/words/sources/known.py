"""The dictionaries that `load_words` knows by name."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from zipfile import ZipFile

import pandas as pd

from hivewalk.locations import bundled, fetched
from hivewalk.words.errors import NotFetchedError
from hivewalk.words.sources import hunspell, scowl, wordnet

ENABLE_FILE, ARCHIVE_FOLDER = "enable1.txt", "times-archive"
_ARCHIVE = ("times-history.txt", ARCHIVE_FOLDER)


@dataclass(frozen=True)
class Dictionary:
    about: str
    read: Callable[[], list[str]]
    needs: tuple[str, ...] = ()  # the fetched data that it is made from, which may change. Any one will do
    is_basic: bool = True  # otherwise `dictionaries` lists it only when asked for everything
    version: Callable[[], Hashable] = tuple  # it changes whenever the fetched data does

    @property
    def is_installed(self) -> bool:
        return not self.needs or any(fetched(name).exists() for name in self.needs)


def _unix() -> list[str]:
    with ZipFile(bundled("data") / "unix.zip") as archive:
        return archive.read("words").decode().split()


def _hunspell() -> list[str]:
    with ZipFile(bundled("data") / "hunspell.zip") as archive:
        return hunspell.expand(archive.read("en_US.dic"), archive.read("en_US.aff")).items


def _enable_bytes() -> bytes:
    if not fetched(ENABLE_FILE).is_file():
        raise NotFetchedError("ENABLE is not installed. Run `hivewalk fetch enable` to download it.", name="enable")
    return fetched(ENABLE_FILE).read_bytes()


def _enable() -> list[str]:
    return _enable_bytes().decode().split()


def _times_like() -> list[str]:
    return resolve_name("hivewalk.times.calibration:times_like")()  # by name, since `times` imports this package


def _archive_version() -> Hashable:
    return resolve_name("hivewalk.times.sources:fetched_contents")()


class _Catalogue(dict[str, Dictionary]):
    """Dictionaries by name. "WordNet" and the like are in it too, unless a file has that very name."""

    def __contains__(self, source: object) -> bool:
        if not isinstance(source, str) or not super().__contains__(source.lower()):
            return False
        return source == source.lower() or not Path(source).is_file()


_BRITISH = partial(scowl.entries, 60, scowl.BRITISH)
KNOWN = _Catalogue(
    {
        "enable": Dictionary("ENABLE, a word-game list", _enable, needs=(ENABLE_FILE,), version=_enable_bytes),
        "unix": Dictionary("/usr/share/dict/words, as in Debian 12", _unix),
        "wordnet": Dictionary("WordNet 3.0 headwords", wordnet.lemmas),
        "wordnet-inflected": Dictionary("WordNet 3.0 with the inflections found in SCOWL", wordnet.with_inflections),
        "hunspell": Dictionary("every form of the en_US spelling dictionary", _hunspell),
    }
    | {f"scowl-{n}": Dictionary(f"SCOWL up to size {n}", partial(scowl.entries, n)) for n in scowl.DIAL}
    | {"scowl-60-british": Dictionary("SCOWL up to size 60, with British spellings", _BRITISH, is_basic=False)}
    | {
        "times-like": Dictionary(
            "SCOWL-60, corrected by the Times's puzzles",
            _times_like,
            needs=_ARCHIVE,
            is_basic=False,
            version=_archive_version,
        )
    }
)


def dictionaries(*, everything: bool = False) -> pd.DataFrame:
    """The known dictionaries: name, about, installed.

    Without `everything`, only those that it is fair to judge on the Times's puzzles: American, and untaught.
    """
    rows = [(name, one.about, one.is_installed) for name, one in KNOWN.items() if one.is_basic or everything]
    return pd.DataFrame(rows, columns=["name", "about", "installed"])
