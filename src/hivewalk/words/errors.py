"""What can go wrong with a word list."""

import warnings
from pathlib import Path
from sys import _getframe

from hivewalk.prose import visible


class WordListError(ValueError):
    """A word list cannot be read. The message names the cause and the remedy."""

    def __str__(self) -> str:
        return visible(super().__str__())


class NotFetchedError(WordListError):
    """Data that `hivewalk fetch` downloads is not on this machine yet."""


class WordListWarning(UserWarning):
    """A user's own word list was read, but not all of it was kept."""


def warn(message: str) -> None:
    """Issue a WordListWarning from the line of the user's program that led here."""
    package, level = Path(__file__).parents[1], 1
    frame = _getframe()
    while frame.f_back and Path(frame.f_code.co_filename).is_relative_to(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(visible(message), WordListWarning, stacklevel=level)
