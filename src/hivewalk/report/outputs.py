"""A code cell's outputs become blocks."""

import re
from base64 import b64encode
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbconvert.filters import strip_ansi

from hivewalk.prose import visible, without_folders
from hivewalk.report import markdown_cells, run
from hivewalk.report.pages import Block

_DOWNLOADS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF", "-slide.png": "slide PNG", "-slide.svg": "slide SVG"}
_DOWNLOADS |= {"-slide.pdf": "slide PDF", ".csv": "CSV", ".txt": "alt text", ".md": "Markdown", ".tex": "LaTeX"}
_DOWNLOADS |= {"-two-letters.csv": "two-letter CSV"}
_PICTURES = ("image/png", "image/svg+xml", "image/jpeg", "image/gif")
_OUR_WARNINGS = ("HivewalkWarning", "WordListWarning")
_LIVE_HTML = re.compile(r"<(script|iframe|video|audio|canvas|svg|object|embed)\b", re.IGNORECASE)
_PART_OF_A_PLOT = re.compile(r"<(\w*Axes\w*|matplotlib\.|seaborn\.|\w+Container |Figure size)|\bText\(")


def blocks_of(cell: Any, site: Path, exports: str, section: str) -> list[Block]:
    """`exports` is the folder, within the site's, of the notebook's files. `section` is the heading above the cell."""
    blocks: list[Block] = []
    tags = cell.metadata.get("tags", ())
    for output in _with_whole_streams(cell.outputs):
        if not (block := _block(output, site, exports, section)):
            continue
        about = run.about(output)
        is_spoiler = bool(about.get("is_folded")) or "folded" in tags
        if is_spoiler or "hide-output" in tags:
            block = replace(block, name=block.name or section or "The result", is_folded=True)
        block = replace(block, has_answers=is_spoiler or bool(about.get("has_answers")))
        if blocks and _is_printed(blocks[-1]) and _is_printed(block):
            above = blocks.pop().content.removesuffix("\n")
            block = replace(block, content=f"{above}\n{block.content}")
        blocks.append(block)
    return blocks


def files_of(output: Any) -> set[str]:
    """The names that its exported files would have."""
    about = run.about(output)
    return {*about.get("files", ()), *(about["name"] + ending for ending in _DOWNLOADS if about.get("name"))}


def is_live(html: str) -> bool:
    """Whether it has a script, a player or a drawing, which a page can show but Markdown cannot."""
    return bool(_LIVE_HTML.search(html))


def where_lost(output: Any) -> str:
    """What cannot show an output, if anything cannot."""
    data = output.get("data", {})
    if data.keys() & _PICTURES:
        return ""
    if "text/html" in data:
        return "the article" if is_live(data["text/html"]) else ""
    needs_script = any(kind.startswith("application/") and kind != "application/json" for kind in data)
    return "the page and the article" if needs_script else ""


def _is_printed(block: Block) -> bool:
    return block.kind == "text" and not block.downloads


def _with_whole_streams(outputs: list[Any]) -> list[Any]:
    """A kernel sends what is printed in pieces, which may end within a word. Only something on show parts them."""
    whole: list[Any] = []
    streams: dict[str, Any] = {}
    for output in outputs:
        if output.output_type != "stream":
            whole.append(output)
            streams = streams if run.about(output).get("local") else {}
        elif output.name in streams:
            streams[output.name].text += output.text
        else:
            streams[output.name] = copy(output)
            whole.append(streams[output.name])
    return whole


def _block(output: Any, site: Path, exports: str, section: str) -> Block | None:
    if output.get("name") == "stdout":
        return Block("text", strip_ansi(output.text))
    if output.get("name") == "stderr":  # it also holds progress bars, and other libraries' warnings
        ours = [text for kind, text in run.warnings_in(output) if kind in _OUR_WARNINGS]
        return Block("warning", visible(without_folders(" ".join(ours)))) if ours else None
    if output.output_type == "error":  # of a cell that is meant to fail
        return Block("text", strip_ansi(f"{output.ename}: {output.evalue}"))
    about, data = run.about(output), output.data
    if about.get("local"):  # it is for the person at this machine
        return None
    saved = tuple(
        (one, quote(f"{exports}/{one}")) for one in about.get("files", ()) if (site / exports / one).is_file()
    )
    if "verdict" in about:
        return Block("verdict", "", downloads=saved)
    if saved:
        return Block("files", about["title"], downloads=saved)
    name = about.get("name", "")
    files = {kind: f"{exports}/{name}{ending}" for ending, kind in _DOWNLOADS.items()}
    downloads = tuple((kind, quote(file)) for kind, file in files.items() if name and (site / file).is_file())
    if kind := next((kind for kind in _PICTURES if kind in data), None):
        encoded = b64encode(data[kind].encode()).decode() if kind == "image/svg+xml" else data[kind]
        address = dict(downloads).get("PNG") or f"data:{kind};base64,{encoded}"
        alt = output.metadata.get(kind, {}).get("alt") or f"A picture: {section or 'untitled'}"
        return Block("picture", address, name=about.get("title", ""), alt=alt, downloads=downloads)
    if "finding" in about:
        return Block("finding", about["finding"])
    title = about.get("title") or _table_title(name, section)
    if "text/html" in data:
        return Block("html", data["text/html"], name=title, downloads=downloads)
    if markdown := data.get("text/markdown") or data.get("text/latex"):
        return Block("html", markdown_cells.as_html(markdown))
    text = strip_ansi(data.get("text/plain", ""))
    if not text or where_lost(output) or _PART_OF_A_PLOT.search(text):
        return None
    return Block("text", text, name=title, downloads=downloads)


def _table_title(name: str, section: str) -> str:
    """For a table that was given none: the heading that it is under, and its name if that adds anything."""
    words = name.replace("-", " ").replace("_", " ")
    if not name or not section:
        return words.capitalize()
    if set(words.lower().split()) <= set(re.findall(r"\w+", section.lower())):
        return section
    return f"{section} {words.capitalize()}" if section.endswith("?") else f"{section}: {words}"
