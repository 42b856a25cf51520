"""Pages of one site that were made from different word lists of one name, such as a file edited between runs."""

from collections.abc import Sequence
from typing import Any

from hivewalk.prose import count, label, series
from hivewalk.words import KNOWN


def other_versions(page: Any, pages: Sequence[Any]) -> list[str]:
    """A sentence for each of a page's lists that is not the same on every page."""
    sentences = []
    for name in page.lists:
        own = set(page.versions.get(name, ()))
        others = [one for one in pages if (its := one.versions.get(name)) and own.isdisjoint(its)]
        which = series([f"“{one.title}”" for one in others]) if len(others) < 3 else count(len(others), "other page")
        if others and own:
            sentences.append(f"Made from a different version of {label(name)} than {which}.")
        elif others and name not in KNOWN:  # it is older than format 7
            sentences.append(f"Made earlier than {which}, perhaps from a different version of {label(name)}.")
    return sentences
