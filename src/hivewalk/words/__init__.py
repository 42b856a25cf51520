"""Word lists: where they come from, how they are cleaned, and what is known about their words."""

from hivewalk.words.causes import likely_causes
from hivewalk.words.errors import NotFetchedError, WordListError, WordListWarning
from hivewalk.words.letters import ordinary, upper
from hivewalk.words.list_tables import cleaning, overlap
from hivewalk.words.load import load_words
from hivewalk.words.offensive import coarse_words, mask, offensive_words, set_masking
from hivewalk.words.sources.enchant import accepted_by_enchant
from hivewalk.words.sources.known import dictionaries
from hivewalk.words.sources.scowl import common_words, commonness, is_english, regional_words
from hivewalk.words.sources.terms import credit, licence
from hivewalk.words.sources.wordnet import define, wordnet_reader
from hivewalk.words.wordlist import WordList

# isort: split
# For hivewalk's other packages. These are not in `__all__`, and may change.
from hivewalk.words.causes import CAUSES as CAUSES
from hivewalk.words.errors import warn as warn, warnings_to as warnings_to
from hivewalk.words.letters import (
    FINALS as FINALS,
    MAX_ALPHABET as MAX_ALPHABET,
    index_letters as index_letters,
    is_letter as is_letter,
    lower as lower,
    lower_letters as lower_letters,
    one_spelling_each as one_spelling_each,
)
from hivewalk.words.load import check_arguments as check_arguments, load_with_flags as load_with_flags
from hivewalk.words.offensive import (
    TELLING as TELLING,
    is_masked as is_masked,
    is_offensive as is_offensive,
    printable as printable,
)
from hivewalk.words.rulings import load_rulings as load_rulings
from hivewalk.words.sources.known import ARCHIVE_FOLDER as ARCHIVE_FOLDER, ENABLE_FILE as ENABLE_FILE, KNOWN as KNOWN
from hivewalk.words.sources.scowl import SCOWL_SIZES as SCOWL_SIZES, word_sizes as word_sizes
from hivewalk.words.wordlist import as_wordlist as as_wordlist

__all__ = [
    "NotFetchedError",
    "WordList",
    "WordListError",
    "WordListWarning",
    "accepted_by_enchant",
    "cleaning",
    "coarse_words",
    "common_words",
    "commonness",
    "credit",
    "define",
    "dictionaries",
    "is_english",
    "licence",
    "likely_causes",
    "load_words",
    "mask",
    "offensive_words",
    "ordinary",
    "overlap",
    "regional_words",
    "set_masking",
    "upper",
    "wordnet_reader",
]
