"""Reading a user's file: unpack it, decode it, find its shape, and take the words."""

from hivewalk.words.files.read import read_file

__all__ = ["read_file"]
