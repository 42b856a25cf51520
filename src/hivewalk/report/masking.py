"""A masked site. All that a notebook gives it is one of three things: a page, a notebook to download, or a file.

Each is masked here, once it is whole, so no kind of output needs masking of its own.
"""

import codecs
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

from hivewalk.report import folder, stars
from hivewalk.report.pages import Block, Page

_BLOCKS = {"prose": stars.in_html, "code": stars.in_html, "html": stars.in_html, "picture": stars.in_address}
_FILES: dict[str, Callable[[str], str]] = dict.fromkeys([".html", ".htm", ".svg", ".xml"], stars.in_html)
_FILES |= {".md": stars.in_markdown, ".py": stars.in_python}
_NOT_TEXT = (".pdf", ".eps", ".ps")  # though they may look like it


def masked_page(page: Page) -> Page:
    return replace(
        page,
        title=stars.in_text(page.title),
        blocks=list(map(masked_block, page.blocks)),
        lists=tuple(map(stars.in_text, page.lists)),
        stop=stars.in_text(page.stop),
        group=stars.in_text(page.group),
        verdict=[line | {key: stars.in_text(line[key]) for key in ("use", "list")} for line in page.verdict],
        front_matter=stars.in_text(page.front_matter),
    )


def masked_block(block: Block) -> Block:
    content = _BLOCKS.get(block.kind, stars.in_text)(block.content)
    name, alt = stars.in_text(block.name), stars.in_text(block.alt)
    return replace(block, content=content, name=name, alt=alt, markdown=stars.in_markdown(block.markdown))


def mask_sources(notebook: Any) -> None:
    for cell in notebook.cells:
        cell.source = (stars.in_python if cell.cell_type == "code" else stars.in_markdown)(cell.source)


def mask_contents(files: Path) -> None:
    """The text in a folder's files."""
    for name in folder.files_in(files):
        (files / name).write_bytes(_masked_content(name, (files / name).read_bytes()))


def mask_exports(exports: Path, whole: set[str]) -> None:
    """The names of a notebook's files, and the text in them. Stars would spoil the word lists in `whole`."""
    for name in set(folder.files_in(exports)) - whole:
        file = exports / name
        file.write_bytes(_masked_content(name, file.read_bytes()))
        if (plain := stars.in_text(name).replace("*", "_")) != name.replace("*", "_"):
            target = exports / plain
            while target.exists():
                target = target.with_stem(f"{target.stem}_")
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)


def needs_masking(file: Path) -> bool:
    """Whether a file, or one inside it, has an offensive word in its text."""
    if file.suffix == ".zip" and is_zipfile(file):
        with ZipFile(file) as archive:
            contents = {name: archive.read(name) for name in archive.namelist()}
    else:
        contents = {file.name: file.read_bytes()}
    return any(_masked_content(name, content) != content for name, content in contents.items())


def _masked_content(name: str, content: bytes) -> bytes:
    suffix = Path(name).suffix.lower()
    wide = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(content[:2])
    if suffix in _NOT_TEXT or (b"\0" in content and not wide):
        return content
    try:
        text = content.decode(encoding := wide or "utf-8")
    except UnicodeDecodeError:
        text = content.decode(encoding := "latin-1")  # which gives back every byte as it was
    return _FILES.get(suffix, stars.in_text)(text).encode(encoding)
