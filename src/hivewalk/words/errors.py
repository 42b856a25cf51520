"""What can go wrong with a word list."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from sys import _getframe

from hivewalk.errors import BadValueError
from hivewalk.prose import visible

AS_FLAGS = ContextVar("AS_FLAGS", default=False)  # whether messages are for the command line


@dataclass(frozen=True)
class Option:
    """An option of `load_words`, for messages: f"{COLUMN:0}" is column=0, or --column 0 on the command line."""

    name: str

    def __format__(self, value: str) -> str:
        return f"--{self.name} {value}".strip() if AS_FLAGS.get() else f"{self.name}={value}"


ALPHABET, CAPITALS, COLUMN, ENCODING, PART = map(Option, ("alphabet", "capitals", "column", "encoding", "part"))


class WordListError(BadValueError):
    """A word list cannot be read. The message names the cause and the remedy."""

    def __str__(self) -> str:
        return visible(super().__str__())


class NotFetchedError(WordListError):
    """Data that `hivewalk fetch` downloads is not on this machine yet. `name` is what to fetch."""

    def __init__(self, *args: object, name: str = "") -> None:
        super().__init__(*args)
        self.name = name


class WordListWarning(UserWarning):
    """A user's own word list was read, but not all of it was kept."""


def warn(message: str, kind: type[Warning] = WordListWarning) -> None:
    """Issue a warning from the line of the user's program that led here."""
    package, level = Path(__file__).parents[1], 1
    frame = _getframe()
    while frame.f_back and Path(frame.f_code.co_filename).is_relative_to(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(visible(message), kind, stacklevel=level)


@contextmanager
def warnings_to(report: Callable[[str], object]) -> Iterator[None]:
    """Each warning issued in the block goes to `report`, as a sentence, once the block has ended without an error."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", WordListWarning)
        yield
    for warning in caught:
        report(str(warning.message))
