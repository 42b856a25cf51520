"""Loading a word list for a command, whose messages must name flags and not arguments."""

import re
import sys
import warnings
from typing import Any

from hivewalk.words import WordList, WordListError, WordListWarning, load_words


def load_with_flags(source: Any, **options: Any) -> WordList:
    """As `load_words`, with warnings as notes on stderr."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", WordListWarning)
        try:
            words = load_words(source, **options)
        except WordListError as error:
            raise WordListError(_with_flags(error)) from error
    for warning in caught:
        print(f"Note: {_with_flags(warning.message)}", file=sys.stderr)
    return words


def _with_flags(message: object) -> str:
    """A message for the command line: `column="a"` becomes `--column "a"`, and a bare `column=` becomes `--column`."""
    option = r"\b(capitals|alphabet|encoding|column|part)="
    with_values = re.sub(option + '(?=")', r"--\1 ", str(message))
    return re.sub(option, r"--\1", with_values)
