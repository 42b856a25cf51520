"""Masking text in each form that a site holds it: plain, HTML, Markdown and Python. The form itself is never broken.

These mask whatever `set_masking` says in this process: only the report's own flag counts.
"""

import re
from base64 import b64decode, b64encode
from itertools import accumulate, pairwise

from pygments.lexers import PythonLexer
from pygments.token import Comment, String

from hivewalk.words import is_offensive

_WORD = re.compile(r"[^\W\d_]+")
_AFTER_ESCAPE = re.compile(r"(?:(?<=\\[abfnrtv])|(?<=\\x[0-9a-f]{2})|(?<=\\u[0-9a-f]{4})|(?<=[\[;\d]\dm))[^\W\d_]+")
_BASE64 = re.compile(r"(base64,[A-Za-z0-9+/=\r\n]+|(?<![\w+/])(?=[A-Za-z+/]*\d[\da-z+/]*[A-Z])[A-Za-z0-9+/]{200,})")

_MARKUP = re.compile(
    r"""(<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|</?[a-z](?:"[^"]*"|'[^']*'|[^<>"'])*>)""",
    re.DOTALL | re.IGNORECASE,
)
_WITHIN_A_WORD = re.compile(r"</?(b|i|u|em|strong|span|tspan|mark|font|small|wbr|mi)\b", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""([\w:-]+)(\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)""")
_QUOTED = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_SVG = re.compile(r"(?<=data:image/svg\+xml;base64,)(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2,3}={1,2})?")

_NOT_PROSE = re.compile(r"(?P<fence>`+|~{3,}).+?(?P=fence)|</?[A-Za-z][^<>]*>|(?P<address>https?://[^\s)]+)", re.DOTALL)


def in_text(text: str) -> str:
    r"""It keeps its length. A word counts after an escape or a colour code too, as in the repr 'one\ntwo'."""
    parts = _BASE64.split(text)
    parts[::2] = [_AFTER_ESCAPE.sub(_starred, _WORD.sub(_starred, part)) for part in parts[::2]]
    return "".join(parts)


def _starred(word: re.Match[str]) -> str:
    return word[0][0].ljust(len(word[0]), "*") if is_offensive(word[0]) else word[0]


def in_html(html: str) -> str:
    """Or in SVG. A word counts even if some of its letters are marked up, as a hive's center often is."""
    parts = _MARKUP.split(html)
    texts, tags = list(map(in_text, parts[::2])), [*parts[1::2], ""]
    gaps = ["" if _WITHIN_A_WORD.match(tag) else " " for tag in tags]
    runs = [text + gap for text, gap in zip(texts, gaps, strict=True)]
    read = in_text("".join(runs))
    starts = accumulate(map(len, runs), initial=0)
    texts = [read[start : start + len(text)] for text, start in zip(texts, starts, strict=False)]
    is_masked = [text != was for text, was in zip(texts, parts[::2], strict=True)]
    tags = [_in_tag(tag, holds_masked) for tag, holds_masked in zip(tags, [*is_masked[1:], False], strict=True)]
    return "".join(text + tag for text, tag in zip(texts, tags, strict=True))


def _in_tag(tag: str, holds_masked: bool) -> str:
    """An address must go on working, unless it is the link of a masked word, and would give it away."""

    def attribute(found: re.Match[str]) -> str:
        name, equals, value = found.groups()
        is_address = name.lower().endswith(("href", "src", "srcset")) and not value.strip("\"'").startswith("#")
        return name + equals + (in_address(value) if is_address and not holds_masked else in_text(value))

    if tag.startswith("<!--"):
        return in_text(tag)
    if tag.lower().startswith(("<script", "<style")):
        return _QUOTED.sub(lambda quoted: in_text(quoted[0]), tag)
    return _ATTRIBUTE.sub(attribute, tag)


def in_address(address: str) -> str:
    """Only an SVG picture that is embedded in it has text to mask."""

    def picture(encoded: re.Match[str]) -> str:
        svg = b64decode(encoded[0] + "==").decode(errors="surrogateescape")
        return b64encode(in_html(svg).encode(errors="surrogateescape")).decode()

    return _SVG.sub(picture, address)


def in_markdown(markdown: str) -> str:
    """In prose the stars are escaped, or they would be emphasis."""
    parts, end = [], 0
    for found in _NOT_PROSE.finditer(markdown):
        other = found[0] if found["address"] else in_text(found[0]) if found["fence"] else in_html(found[0])
        parts += [_in_prose(markdown[end : found.start()]), other]
        end = found.end()
    return "".join(parts) + _in_prose(markdown[end:])


def _in_prose(prose: str) -> str:
    return "".join(was if was == now else r"\*" for was, now in zip(prose, in_text(prose), strict=True))


def in_python(source: str) -> str:
    r"""It runs as before: a comment gets stars, a string is spelt in escapes such as \x61, and a name stays."""
    masked, parts = in_text(source), list[str]()
    tokens = [(start, kind) for start, kind, _ in PythonLexer().get_tokens_unprocessed(source)]
    for (start, kind), (end, _) in pairwise([*tokens, (len(source), Comment)]):
        if kind in String:
            letters = zip(source[start:end], masked[start:end], strict=True)
            parts += [was if was == now else f"\\x{ord(was):02x}" for was, now in letters]
        else:
            parts.append((masked if kind in Comment else source)[start:end])
    return "".join(parts)
