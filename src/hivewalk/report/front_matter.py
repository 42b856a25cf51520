"""An article's front matter: what its author wrote at the top of the notebook, laid over ours."""

import json
import re
import tomllib
from typing import Any

import yaml

from hivewalk.errors import BadValueError

_FENCED = re.compile(r"\s*((---|\+\+\+)[ \t]*\n(?!\s*\n)(.*?)\n\2)[ \t]*(?:\n|\Z)", re.DOTALL)
_MARKUP = re.compile(r"[\\`*\[\]<>{}$~^@&]|(?<![^\W_])_|_(?![^\W_])")  # an underscore within a word is none
_OPENS_A_BLOCK = re.compile(r"\d+[.)] |[-+#|:%]")


def taken_from(cells: list[Any], notebook: str) -> str:
    """Take it, with its fences, out of the first cell that is not code. It is YAML, or TOML between +++."""
    first = next((cell for cell in cells if cell.cell_type != "code"), None)
    if first is None or not (found := _FENCED.match(first.source)):
        return ""
    try:
        is_front_matter = fields(found[1])
    except (yaml.YAMLError, ValueError) as error:
        cause = getattr(error, "problem", error)
        raise BadValueError(
            f"the front matter of {notebook} cannot be read ({cause}). Put quotes round any text that has a colon."
        ) from error
    if not is_front_matter:  # it is prose between two rules
        return ""
    first.source = first.source[found.end() :]
    return found[1]


def fields(front_matter: str) -> dict[str, Any]:
    if not (found := _FENCED.match(front_matter)):
        return {}
    read = yaml.load(found[3], yaml.BaseLoader) if found[2] == "---" else tomllib.loads(found[3])
    return {key.lower(): value for key, value in read.items()} if isinstance(read, dict) else {}


def written(authors: str, title: str, finding: str) -> str:
    """The author's, letter for letter, after those of our two fields that it lacks."""
    fence, _, rest = (authors or "---\n---").partition("\n")
    sign = ":" if fence.startswith("-") else " ="
    ours = {"title": title, "description": _inert(finding)}
    lines = [f"{key}{sign} {_quoted(text)}" for key, text in ours.items() if text and key not in fields(authors)]
    return "\n".join([fence, *lines, rest])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("{", r"\u007b")


def _inert(text: str) -> str:
    """Quarto reads a description as Markdown, and Hugo as it stands, so no escape suits both. Full-width signs do."""
    text = _MARKUP.sub(lambda sign: chr(ord(sign[0]) + 0xFEE0), " ".join(text.split()))
    return "\u2060" + text if _OPENS_A_BLOCK.match(text) else text
