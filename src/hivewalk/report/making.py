"""A notebook that has been run becomes a page."""

from copy import deepcopy
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

from hivewalk.report import code_cells, front_matter, linked_files, markdown_cells, outputs, run
from hivewalk.report.pages import Block, Page


def make_page(result: run.Result, site: Path, exports: str) -> Page:
    """`exports` is the folder, within the site's, that holds this notebook's exported files."""
    cells = deepcopy(result.notebook.cells)
    front = front_matter.taken_from(cells, result.path.name)
    if result.missing:
        cells = [cell for cell in cells[:1] if cell.cell_type == "markdown"]
    blocks = _blocks(cells, result.path, site, exports)

    heading = next((one for block in blocks if block.kind == "prose" for one in _titles(block)), "")
    title = str(front_matter.fields(front).get("title") or heading or result.path.stem)
    if not heading:
        blocks.insert(0, Block("prose", f"<h1>{escape(title)}</h1>"))
    elif heading == title:
        place = next(place for place, block in enumerate(blocks) if block.kind == "prose" and _titles(block))
        blocks[place] = replace(blocks[place], markdown=markdown_cells.without_title(blocks[place].markdown))

    notes = [run.about(output) for cell in cells for output in cell.get("outputs", ())]
    digests: dict[str, list[str]] = {}
    for name, digest in (pair for note in notes for pair in note.get("versions", ())):
        digests.setdefault(name, []).append(digest)
    return Page(
        file=f"{result.path.stem}.html",
        title=title,
        blocks=blocks,
        missing=result.missing,
        lists=tuple(dict.fromkeys(name for note in notes for name in note.get("lists", ()))),
        unfetched=tuple(dict.fromkeys(note["unfetched"] for note in notes if note.get("unfetched"))),
        stop=result.stop,
        group=str(run.about(result.notebook).get("group", "")),
        versions=digests,
        verdict=[dict(line) for note in notes for line in note.get("verdict", ())],
        front_matter=front,
    )


def _titles(block: Block) -> list[str]:
    return markdown_cells.headings(block.content, "h1")


def _blocks(cells: list[Any], path: Path, site: Path, exports: str) -> list[Block]:
    *prose, footnotes = markdown_cells.as_one_text([cell.source for cell in cells if cell.cell_type == "markdown"])
    files = linked_files.Files(path, site, exports)
    blocks: list[Block] = []
    section = ""
    for cell in cells:
        own: list[Block] = []
        if cell.cell_type == "markdown":
            html, downloads = files.placed(prose.pop(0), cell.get("attachments", {}))
            section = [section, *markdown_cells.headings(html, "h1", "h2", "h3")][-1]
            own = [Block("prose", html, downloads=downloads, markdown=cell.source)]
        elif cell.cell_type == "code":
            own = outputs.blocks_of(cell, site, exports, section)
            if cell.source.strip():
                own.insert(0, Block("code", code_cells.as_html(cell.source), name=code_cells.fold(cell)))
        tags = cell.metadata.get("tags", ())
        blocks += [
            replace(
                block,
                is_cover="cover" in tags,
                is_headline="headline" in tags,
                is_notebook_only="notebook-only" in tags,
            )
            for block in own
        ]
    if footnotes:
        html, downloads = files.placed(footnotes, {})
        blocks.append(Block("prose", html, downloads=downloads))
    return blocks
