"""Counts, lists and labels for sentences, and users' text made fit to show."""

import re

_WRITTEN = {"enable": "ENABLE", "unix": "Unix", "wordnet": "WordNet", "hunspell": "Hunspell", "scowl": "SCOWL"}
_WRITTEN |= {"times-like": "Times-like", "times-archive": "the archive of the Times's puzzles"}
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FOLDERS = re.compile(r"""(?<![^\s'"(])(?:[A-Za-z]:)?[\\/]+(?:(?:(?!['".,] )[^\\/])+[\\/]+)+""")  # of an absolute path


def without_folders(sentence: str) -> str:
    """With each absolute path cut down to its name, for a page that others will read."""
    return _FOLDERS.sub("", sentence)


def visible(text: str) -> str:
    r"""Text with an escape, such as \x07, for each character that a font, XML or UTF-8 cannot hold.

    These are the control characters other than tabs and line ends, and lone surrogates, which is how Python reads a
    file name that is not UTF-8. Names that differed still differ.
    """

    def escape(found: re.Match[str]) -> str:
        code = ord(found[0])
        if 0xDC80 <= code <= 0xDCFF:  # it stands for one byte of a file name
            code -= 0xDC00
        return f"\\x{code:02x}" if code < 256 else f"\\u{code:04x}"

    return _UNSHOWABLE.sub(escape, text)


def label(name: str) -> str:
    """A dictionary as it is written in a sentence: "wordnet" is WordNet. Users' names stay as they are."""
    known = re.fullmatch(rf"({'|'.join(_WRITTEN)})(-\d\d|-60-british|-inflected)?( calibrated)?", name)
    return name.replace(known[1], _WRITTEN[known[1]], 1).replace("-british", "-British") if known else visible(name)


def count(number: float, noun: str) -> str:
    """As in "1 word" and "3,898 points"."""
    return f"{number:,.0f} {noun}{'' if round(number) == 1 else 's'}"


def percent(share: float) -> str:
    """Rounded to 0% only if it is none, and to 100% only if it is all."""
    if 0 < share <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def sentences(*texts: str) -> str:
    """Those that are not empty, on one line, and each with its full stop."""
    lines = [" ".join(text.split()) for text in texts if text]
    return " ".join(line if line.endswith(("?", "!")) else line.rstrip(".") + "." for line in lines)


def series(items: list[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
