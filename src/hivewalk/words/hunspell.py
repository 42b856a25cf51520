"""The public name of the Hunspell expander, which lives with the other sources."""

from hivewalk.words.sources.hunspell import expand

__all__ = ["expand"]
