"""The style file and the colours."""

import re
import zlib
from contextlib import AbstractContextManager
from pathlib import Path

import matplotlib.style

INK, MUTED, GREY, PALE, HONEY = "#222222", "#666666", "#b8b8b8", "#ececec", "#f7d038"

# From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol. Marks are also always labelled.
BLUE, RED = "#0072b2", "#d55e00"
_KNOWN = {"enable": "#e69f00", "unix": BLUE, "wordnet": "#009e73", "hunspell": "#cc79a7", "scowl": "#332288"}
_SPARE = (RED, "#56b4e9", "#882255", "#999933", "#117733", "#aa4499", "#44aa99", "#994f00")


def styled() -> AbstractContextManager[None]:
    """Our style for the length of a `with` block, whatever the user's own settings; theirs afterwards."""
    return matplotlib.style.context(["default", Path(__file__).with_name("hivewalk.mplstyle")])


def colour(name: str) -> str:
    """A dictionary's colour. It depends on the name alone, so it is the same in every chart."""
    family = re.sub(r"^scowl-\d\d$", "scowl", name.lower().removesuffix(" calibrated"))
    return _KNOWN.get(family) or _SPARE[zlib.crc32(name.encode(errors="replace")) % len(_SPARE)]
