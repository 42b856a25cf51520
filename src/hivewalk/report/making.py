"""A notebook that has been run becomes a page."""

from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

from hivewalk.report import code_cells, front_matter, linked_files, links, markdown_cells, outputs, run
from hivewalk.report.pages import Block, Page


def make_page(result: run.Result, site: Path, exports: str) -> Page:
    """`exports` is the folder, within the site's, that holds this notebook's exported files."""
    front, cells = front_matter.split_off(result.notebook.cells, result.path.name)
    if result.missing:
        cells = [cell for cell in cells[:1] if cell.cell_type == "markdown"]
    files = linked_files.Files(result.path, site, exports)
    blocks = _blocks(cells, files)
    if covers := files.copied(front_matter.pictures_in(front), {}):
        blocks.append(Block("prose", "", downloads=tuple(covers.items())))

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


def _prose(cells: list[Any], files: linked_files.Files) -> list[Block]:
    """A block for each of these Markdown cells, and one for their footnotes."""
    copies = [files.copied(links.addresses(cell.source), cell.get("attachments", {})) for cell in cells]
    shared = {key: copy for own in copies for key, copy in own.items()}  # a reference may be defined in another cell
    *parts, footnotes = markdown_cells.as_one_text([cell.source for cell in cells])
    blocks = [
        Block("prose", linked_files.pointed_at(html, shared | own), downloads=tuple(own.items()), markdown=cell.source)
        for cell, html, own in zip(cells, parts, copies, strict=True)
    ]
    return [*blocks, Block("prose", linked_files.pointed_at(footnotes, shared))]


def _blocks(cells: list[Any], files: linked_files.Files) -> list[Block]:
    *prose, footnotes = _prose([cell for cell in cells if cell.cell_type == "markdown"], files)
    blocks: list[Block] = []
    section = ""
    for cell in cells:
        own: list[Block] = []
        if cell.cell_type == "markdown":
            own = [prose.pop(0)]
            section = [section, *markdown_cells.headings(own[0].content, "h1", "h2", "h3")][-1]
        elif cell.cell_type == "code":
            own = outputs.blocks_of(cell, files.site, files.exports, section)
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
    return [*blocks, footnotes] if footnotes.content else blocks
