"""A notebook becomes a page of blocks, which are plain values. Its own page, the index and the gallery draw on them."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from jinja2 import Environment, PackageLoader, StrictUndefined
from nbconvert.filters import strip_ansi

from hivewalk.locations import bundled
from hivewalk.prose import label, series, visible, without_folders
from hivewalk.report import code_cells, markdown_cells, run, tables, versions

EXPORTS = "charts"
_DOWNLOADS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF", "-slide.png": "slide PNG", "-slide.svg": "slide SVG"}
_DOWNLOADS |= {"-slide.pdf": "slide PDF", ".csv": "CSV", ".txt": "alt text", ".md": "Markdown", ".tex": "LaTeX"}
_DOWNLOADS |= {"-two-letters.csv": "two-letter CSV"}
_PICTURES = ("image/png", "image/svg+xml", "image/jpeg", "image/gif")
_OUR_WARNINGS = ("HivewalkWarning", "WordListWarning")
MANUAL = "docs"


@dataclass(frozen=True)
class Block:
    """A piece of a page: "prose", "code", "html", "text", "picture", "finding", "warning" or "files".

    `name` is a picture's or table's title, or the heading that prose is under. Code that has one is folded under it.
    """

    kind: str
    content: str
    name: str = ""
    alt: str = ""
    downloads: tuple[tuple[str, str], ...] = ()
    is_cover: bool = False  # it comes from a cell tagged "cover", and stands for its page on the index
    is_headline: bool = False  # it is prose or a finding from a cell tagged "headline", and leads the index
    is_folded: bool = False  # it gives answers away, so the reader must ask to see it


@dataclass(frozen=True)
class Page:
    """`missing` is data for want of which the notebook was not run, and `unfetched` is data that it ran without."""

    file: str
    title: str
    blocks: list[Block]
    missing: str | None
    lists: tuple[str, ...] = ()  # the word lists that it loaded
    unfetched: tuple[str, ...] = ()
    notebook: str = ""  # the site's copy of it, to download
    stop: str = ""  # why it ends early, if it does
    group: str = ""  # its heading on the index
    changed: tuple[str, ...] = ()  # the parameters that the report set; their values are in the page's own cell
    article: str = ""  # the zip file of it as Markdown
    earlier: tuple[str, ...] = ()  # the files of earlier runs that this one did not make again
    versions: dict[str, list[str]] = field(default_factory=dict)  # for each of its lists, a digest of the words


def lacking(pages: list[Page]) -> list[str]:
    """The fetched data that these pages were made without."""
    return sorted({name for page in pages for name in (*page.unfetched, page.missing) if name})


def write_site(
    folder: Path,
    pages: list[Page],
    saved: Mapping[str, list[str]] | None = None,
    heading: str = "",
    strays: Sequence[str] = (),
) -> None:
    """Write every page, the index, the gallery and the manual.

    `saved` has each page's files, and `strays` are those of pages that have gone. None of them is read.
    """

    def other_files(page: Page) -> list[str]:
        linked = {
            page.notebook,
            page.article,
            *page.earlier,
            *(unquote(file) for block in page.blocks for _, file in block.downloads),
        }
        return [file for file in (saved or {}).get(page.file, ()) if file not in linked]

    in_order = sorted(bundled("docs").glob("*.md"), key=lambda path: (path.stem != "recipes", path.stem))
    manual = {f"{path.stem}.html": markdown_cells.manual_page(path) for path in in_order}
    titles = {f"{MANUAL}/{file}": markdown_cells.headings(html, "h1")[0] for file, html in manual.items()}
    chapters = {file: markdown_cells.sections(html) for file, html in manual.items()}
    site = {page.file: markdown_cells.sections("".join(block.content for block in page.blocks)) for page in pages}
    site |= {"index.html": set(), "gallery.html": set()} | {f"{MANUAL}/{file}": chapters[file] for file in manual}
    templates = Environment(loader=PackageLoader("hivewalk.report"), autoescape=True, undefined=StrictUndefined)
    templates.filters |= {
        "address": quote,
        "columns": tables.columns,
        "fitted": tables.fitted,
        "label": label,
        "lacking": lacking,
        "linked": lambda html, here: markdown_cells.linked(html, here, site),
        "numbered": _numbered,
        "other_files": other_files,
        "other_versions": lambda page: versions.other_versions(page, pages),
        "series": series,
    }

    def write(file: str, template: str, page: Page | None = None, root: str = "", **more: str) -> None:
        html = templates.get_template(template).render(
            more,
            pages=pages,
            page=page,
            manual=titles,
            heading=visible(heading),
            root=root,
            strays=strays,
            code_style=code_cells.STYLE,
        )
        (folder / file).write_text(html, encoding="utf-8", errors="replace")

    for file in ("index.html", "gallery.html"):
        write(file, file)
    for page in pages:
        write(page.file, "notebook.html", page)
    (folder / MANUAL).mkdir(exist_ok=True)
    for (path, title), (file, html) in zip(titles.items(), manual.items(), strict=True):
        write(path, "manual.html", root="../", title=title, html=markdown_cells.linked(html, file, chapters))


def _numbered(page: Page) -> str:
    number = re.match(r"(\d\d?)[_ ]", page.file)
    return f"{int(number[1])}. {page.title}" if number else page.title


def make_page(result: run.Result, site_folder: Path, exports: str) -> Page:
    """`exports` is the folder, within the site's, that holds this notebook's exported files."""
    cells = result.notebook.cells
    if result.missing:
        cells = [cell for cell in cells[:1] if cell.cell_type == "markdown"]
    blocks: list[Block] = []
    title = section = ""
    for cell in cells:
        tags = cell.metadata.get("tags", ())
        if cell.cell_type == "markdown":
            html = markdown_cells.as_html(cell.source, cell.get("attachments", {}), result.path.parent)
            title = title or next(iter(markdown_cells.headings(html, "h1")), "")
            section = [section, *markdown_cells.headings(html, "h2", "h3")][-1]
            blocks.append(Block("prose", html, name=section, is_headline="headline" in tags))
        elif cell.cell_type == "code":
            if cell.source.strip():
                blocks.append(Block("code", code_cells.as_html(cell.source), name=code_cells.fold(cell)))
            for output in _with_whole_streams(cell.outputs):
                if block := _output(output, site_folder, exports, section):
                    block = replace(block, is_cover="cover" in tags, is_headline="headline" in tags)
                    blocks.append(
                        replace(block, is_folded="folded" in tags or bool(run.about(output).get("is_folded")))
                    )
    if not title:
        title = result.path.stem
        blocks.insert(0, Block("prose", f"<h1>{escape(title)}</h1>"))

    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    lists = [name for output in outputs for name in run.about(output).get("lists", ())]
    unfetched = [name for output in outputs if (name := run.about(output).get("unfetched"))]
    digests: dict[str, list[str]] = {}
    for name, digest in (pair for output in outputs for pair in run.about(output).get("versions", ())):
        digests.setdefault(name, []).append(digest)
    return Page(
        file=f"{result.path.stem}.html",
        title=title,
        blocks=blocks,
        missing=result.missing,
        lists=tuple(dict.fromkeys(lists)),
        unfetched=tuple(dict.fromkeys(unfetched)),
        stop=result.stop,
        group=str(run.about(result.notebook).get("group", "")),
        versions=digests,
    )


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


def files_of(output: Any) -> set[str]:
    """The names that its exported files would have."""
    about = run.about(output)
    return {*about.get("files", ()), *(about["name"] + ending for ending in _DOWNLOADS if about.get("name"))}


def _output(output: Any, folder: Path, exports: str, section: str) -> Block | None:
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
    if saved := [one for one in about.get("files", ()) if (folder / exports / one).is_file()]:
        return Block("files", about["title"], downloads=tuple((one, quote(f"{exports}/{one}")) for one in saved))
    name = about.get("name", "")
    files = {kind: f"{exports}/{name}{ending}" for ending, kind in _DOWNLOADS.items()}
    downloads = tuple((kind, quote(file)) for kind, file in files.items() if name and (folder / file).is_file())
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
        return Block("prose", markdown_cells.as_html(markdown, {}, folder))
    text = strip_ansi(data.get("text/plain", ""))
    return Block("text", text, name=title, downloads=downloads) if text else None


def _table_title(name: str, section: str) -> str:
    """For a table that was given none: the heading that it is under, and its name if that adds anything."""
    words = name.replace("-", " ").replace("_", " ")
    if not name or not section:
        return words.capitalize()
    if set(words.lower().split()) <= set(re.findall(r"\w+", section.lower())):
        return section
    return f"{section} {words.capitalize()}" if section.endswith("?") else f"{section}: {words}"
