"""Hunspell dictionaries: a .dic file of stems and an .aff file of affix rules, expanded to every form."""

from hivewalk.words.sources.hunspell.forms import expand

__all__ = ["expand"]
