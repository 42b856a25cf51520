"""The credit at the foot of a sheet, in words meant for a solver."""

import re

from hivewalk.prose import label, series
from hivewalk.words import KNOWN

_FILTER = re.compile(r" to size \d+| calibrated$")  # what these add to a list's name
_SUFFIXES = re.compile(r"(\.(txt|csv|tsv|json|xlsx|dic|gz|bz2|xz|zst|zip))+$", re.IGNORECASE)
_UNNAMED = re.compile(r"own words|offensive|enchant-.*")


def footer(name: str) -> str:
    """A list's name records how it was made: "unix to size 35 - offensive". A solver needs only where it began."""
    name = name.removesuffix(" - offensive")  # every sheet leaves those out
    signs = ["|", *re.findall(r" ([|&-]) ", name)]
    terms = [_FILTER.sub("", term.strip("()")).strip("()") for term in re.split(r" [|&-] ", name)]
    if not any(term in set(KNOWN) or _UNNAMED.fullmatch(term) or _SUFFIXES.search(term) for term in terms):
        signs, terms = ["|"], [_FILTER.sub("", name)]  # the setter's own name for it, such as "Smith & Sons"
    kept = [term for sign, term in zip(signs, terms, strict=True) if sign != "-" and not _UNNAMED.fullmatch(term)]
    if not any(kept):
        return ""
    sources = series([label(_SUFFIXES.sub("", term)) for term in dict.fromkeys(kept)])
    return f"Word list: {sources}." if kept == [name] else f"Word list: adapted from {sources}."
