"""What a text file has besides its list: a title, comments, rules, bullets and quotation marks."""

import re

from hivewalk.prose import count
from hivewalk.words.files.cells import is_word, sample, share
from hivewalk.words.files.headings import WORD_HEADINGS

_COMMENT = re.compile(r"\s*(#|//|%|sep=.$)")
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_MARKER = re.compile(r"\s*(\(?\d+[.)](?!\d)\s*|[-*+–]\s+|[•·◦▪‣]\s*)(\[[ x]\]\s+)?")
_BOLD = re.compile(r"(\*\*|__)([^\W_].*?)\1")
_QUOTED = re.compile(r"""(?:["“„«]|(['‘`*]+))(.+?)(?(1)['’`*]+|["”“»])[,;]?""")


def list_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines of the list itself, and notes of what was set aside."""
    notes = []
    lines = [_BOLD.sub(r"\2", line) if "**" in line or "__" in line else line for line in lines]
    if start := _preamble_length(lines):
        notes.append(f"Skipped the title {next(filter(str.strip, lines)).strip()[:40]!r}.")
    body = [line for line in lines[start:] if not _COMMENT.match(line) and not _RULE.fullmatch(line)]
    if skipped := len(lines) - start - len(body):
        notes.append(f"Skipped {count(skipped, 'comment line')}.")
    body = [re.split(r"\s(?:#|//)(?:\s|$)", line)[0] if "#" in line or "//" in line else line for line in body]
    if share(sample(list(filter(str.strip, body))), _MARKER.match) >= 0.5:
        body = [line[found.end() :] if (found := _MARKER.match(line)) else line for line in body]
        notes.append("Took off bullets or numbering.")
    return body, notes


def starts_with_heading(lines: list[str]) -> bool:
    """A first line "Words" is a heading if it is set apart by a gap or by its case. Otherwise it is a word."""
    if len(lines) < 3 or lines[0].strip().rstrip(":").lower() not in WORD_HEADINGS:
        return False
    has_gap = not is_word(lines[1].strip()) and is_word(lines[2].strip()) and all(map(str.strip, lines[3:4]))
    return has_gap or all(case_of(lines[0]) != case_of(line) for line in lines[1:20])


def case_of(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def unquoted(text: str) -> str:
    return found[2] if not text[:1].isalpha() and (found := _QUOTED.fullmatch(text)) else text


def _preamble_length(lines: list[str]) -> int:
    """A preamble is prose that a rule, or a gap in the first few lines, parts from what is not prose."""
    length = 1 if starts_with_heading(lines) else 0
    for i, line in enumerate(lines[:100]):
        above = [text.strip() for text in lines[:i] if text.strip()]
        at_rule = _RULE.fullmatch(line) and share(above, _is_prose) > 0.5
        at_gap = not line.strip() and len(above) <= 5 and share(above, _is_prose) == 1
        if at_rule or at_gap:
            below = [text.strip() for text in lines[i + 1 : i + 500] if text.strip()]
            if below and share(below, _is_prose) < 0.5:
                length = i + 1
    return length


def _is_prose(line: str) -> bool:
    """Several words that start as a sentence or a title does, not as a row of a list."""
    first, *rest = line.split()
    is_row = "\t" in line or first.endswith((",", ";")) or (len(rest) == 1 and not rest[0].isalpha())
    return bool(rest) and not is_row and (first.istitle() or line.isupper() or line.endswith(":"))
