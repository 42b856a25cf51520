"""An article's front matter: what its author wrote at the top of the notebook, laid over ours."""

import json
import re
import tomllib
from mimetypes import guess_type
from typing import Any

import yaml
from nbformat import from_dict

from hivewalk.errors import BadValueError
from hivewalk.report.converting import inert
from hivewalk.report.paths import texts_in

_FENCED = re.compile(r"\s*((---|\+\+\+)[ \t]*\n(?!\s*\n)(.*?)\n\2)[ \t]*(?:\n|\Z)", re.DOTALL)


def split_off(cells: list[Any], notebook: str) -> tuple[str, list[Any]]:
    """It, with its fences, and the cells without it.

    It is in a raw cell or the first Markdown one, and is YAML, or TOML between +++.
    """
    places = [cell for cell in cells if cell.cell_type == "raw"]
    places += [cell for cell in cells if cell.cell_type == "markdown"][:1]
    first = next((cell for cell in places if _FENCED.match(cell.source)), None)
    if first is None or not (found := _FENCED.match(first.source)):
        return "", cells
    try:
        is_front_matter = fields(found[1])
    except (yaml.YAMLError, ValueError) as error:
        cause = getattr(error, "problem", error)
        raise BadValueError(
            f"the front matter of {notebook} cannot be read ({cause}). Put quotes round any text that has a colon."
        ) from error
    if not is_front_matter:  # it is prose between two rules
        return "", cells
    rest = from_dict(first | {"source": first.source[found.end() :]})
    return found[1], [rest if cell is first else cell for cell in cells]


def fields(front_matter: str) -> dict[str, Any]:
    if not (found := _FENCED.match(front_matter)):
        return {}
    read = yaml.load(found[3], yaml.BaseLoader) if found[2] == "---" else tomllib.loads(found[3])
    return {key.lower(): value for key, value in read.items()} if isinstance(read, dict) else {}


def pictures_in(front_matter: str) -> list[str]:
    """The paths of those that it names, such as a cover."""
    return [text for text in texts_in(fields(front_matter)) if (guess_type(text)[0] or "").startswith("image/")]


def written(authors: str, title: str, finding: str) -> str:
    """The author's, letter for letter, after those of our two fields that it lacks."""
    fence, _, rest = (authors or "---\n---").partition("\n")
    sign = ":" if fence.startswith("-") else " ="
    ours = {"title": title, "description": inert(finding)}
    lines = [f"{key}{sign} {_quoted(text)}" for key, text in ours.items() if text and key not in fields(authors)]
    return "\n".join([fence, *lines, rest])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("{", r"\u007b")
