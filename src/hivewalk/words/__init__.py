"""Word lists: where they come from, how they are cleaned, and what is known about their words."""

from hivewalk.words.compare import cleaning, overlap, word_lengths
from hivewalk.words.enchant import accepted_by_enchant
from hivewalk.words.errors import NotFetchedError, WordListError, WordListWarning
from hivewalk.words.known import dictionaries
from hivewalk.words.load import load_words
from hivewalk.words.offensive import mask, offensive_words, set_masking
from hivewalk.words.scowl import common_words, commonness
from hivewalk.words.wordlist import WordList
from hivewalk.words.wordnet import define

__all__ = [
    "NotFetchedError",
    "WordList",
    "WordListError",
    "WordListWarning",
    "accepted_by_enchant",
    "cleaning",
    "common_words",
    "commonness",
    "define",
    "dictionaries",
    "load_words",
    "mask",
    "offensive_words",
    "overlap",
    "set_masking",
    "word_lengths",
]
