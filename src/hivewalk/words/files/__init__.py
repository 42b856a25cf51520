"""A user's file as rows, which libraries give us; and which cells are the words, which is ours to decide.

The rules are set out in docs/word-lists.md.
"""

from hivewalk.words.files.read import read_file

# isort: split
# For reading published puzzles. These are not in `__all__`, and may change.
from hivewalk.words.files.opening import open_document as open_document
from hivewalk.words.files.read import tables_headed as tables_headed
from hivewalk.words.files.unpacking import read_bytes as read_bytes, unzip as unzip

__all__ = ["read_file"]
