"""`hivewalk fetch`: the only code that uses the network."""

import hashlib
import re
import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pooch

from hivewalk.locations import fetched
from hivewalk.times import EDMISTON_DAYS, load_archive
from hivewalk.words import ARCHIVE_FOLDER, ENABLE_FILE
from hivewalk.words.files import read_bytes, unzip


class FetchError(OSError):
    """A download failed, and nothing was changed."""


@dataclass(frozen=True)
class Download:
    """`prepare` turns the downloaded file into what is kept, and `digest` is what `sha256` pins."""

    url: str
    target: str
    sha256: str
    digest: Callable[[Path], str] = lambda file: hashlib.sha256(file.read_bytes()).hexdigest()
    prepare: Callable[[Path], Path] = lambda file: file
    is_up_to_date: Callable[[Path], bool] = lambda file: False  # of another copy that is already in its place


def _days(download: Path) -> Path:
    """The pinned files of the repository's days/ folder, taken out of its zip. Their paths in the zip are not used."""
    (folder := download.with_name("days")).mkdir()
    for name, content in unzip(read_bytes(download)).items():
        if (day := re.fullmatch(r"[^/]+/days/(.+)\.json", name)) and day[1] in EDMISTON_DAYS:
            (folder / f"{day[1]}.json").write_bytes(content)
    return folder


def _archive_digest(folder: Path) -> str:
    """A checksum of the pinned days' puzzles, whatever the bytes that they came in."""
    archive = load_archive(folder)
    pinned = archive[archive.date.dt.strftime("%Y-%m-%d").isin(EDMISTON_DAYS)]
    lines = (f"{p.date:%Y-%m-%d} {p.letters} {p.center} {' '.join(p.answers)}\n" for p in pinned.itertuples())
    return hashlib.sha256("".join(lines).encode()).hexdigest()


DOWNLOADS = {
    "enable": Download(
        "https://raw.githubusercontent.com/norvig/pytudes/414fe258a4181c2a819959d9a29bfcbe4c4b19c7/ipynb/enable1.txt",
        ENABLE_FILE,
        "d3fbe8485022088fcf527edcde2fbdc18b4bbc141ac58123c9adb462e086eaf7",
    ),
    # GitHub does not promise the same bytes for a commit's zip, so the checksum is of the puzzles in it.
    "times-archive": Download(
        "https://github.com/tedmiston/spelling-bee-answers/archive/fb1686209a5c120d1223be8cb07f05bcaab851e4.zip",
        ARCHIVE_FOLDER,
        "6a59e14855b34933a786a1f53c023c20aa46b3d53d96bf1a715fce57322b94db",
        _archive_digest,
        _days,
    ),
    "times-history": Download(
        "https://raw.githubusercontent.com/jonb108/nytbee/2560a56e09d9e2d5b8b96226ac0f8b70e42fa0c3/cgi-bin/nyt_puzzles_plus.txt",
        "times-history.txt",
        "7550b3f9738314efb83fe78658fc0e34e86bb2e9d16c93e6505cdf60c5a5c6c8",
        is_up_to_date=lambda file: (load_archive(file).date >= "2026-08-09").any(),
    ),
}


def fetch(name: str) -> Path:
    """Download, verify, and only then move into place. What is already there and correct is left alone."""
    download = DOWNLOADS[name]
    target = fetched(download.target)
    if target.exists():
        try:
            if download.digest(target) == download.sha256 or download.is_up_to_date(target):
                return target
        except (OSError, ValueError) as error:
            raise FetchError(f"{target} cannot be read: {error} Or move it out of the way, and fetch again.") from error
        raise FetchError(f"{target} is not the expected {name}. Move it out of the way, and fetch again.")
    try:
        folder = target.with_name(f".fetching-{secrets.token_hex(4)}")
        folder.mkdir(parents=True)  # not by mkdtemp: on Windows, what is made in its folder stays private to its owner
    except OSError as error:
        raise FetchError(
            f"cannot write to {target.parent} ({error.strerror}). Set HIVEWALK_DATA to a folder that you can write to."
        ) from error
    try:
        file = folder / "download"
        try:
            pooch.HTTPDownloader(progressbar=True, timeout=30)(download.url, str(file), None)
        except OSError as error:  # the errors of requests are OSErrors
            raise FetchError(
                f"could not download {download.url} ({error}). Check the connection, and try again."
            ) from error
        try:
            ready = download.prepare(file)
            digest = download.digest(ready)
        except ValueError as error:
            raise FetchError(f"the download of {name} is damaged ({error}). Try again later.") from error
        if digest != download.sha256:
            raise FetchError(
                f"the download of {name} does not match its checksum, so it was discarded. Try again later."
            )
        ready.rename(target)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    return target
