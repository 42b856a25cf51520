"""Spelling Bee, Six for a Spell, and how much their answers depend on the dictionary."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from hivewalk.errors import NoPuzzleError
from hivewalk.words import WordList, WordListError, WordListWarning, load_words

if TYPE_CHECKING:
    from hivewalk import bee, charts, lattice, times

__all__ = [
    "NoPuzzleError",
    "WordList",
    "WordListError",
    "WordListWarning",
    "bee",
    "charts",
    "lattice",
    "load_words",
    "times",
]


def __getattr__(name: str) -> ModuleType:
    """Import each subject on first use, so that solving a bee does not wait for matplotlib."""
    if name in __all__:
        return import_module(f"hivewalk.{name}")
    raise AttributeError(f"module 'hivewalk' has no attribute {name!r}")
