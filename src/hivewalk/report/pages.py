"""The site's pages. A notebook becomes blocks, which its page, the index and the gallery all draw on."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from nbconvert.filters import markdown2html, strip_ansi
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from hivewalk.report.run import Result

EXPORTS = "charts"
_DOWNLOADS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF", "-slide.png": "slide PNG", "-slide.svg": "slide SVG"}
_DOWNLOADS |= {"-slide.pdf": "slide PDF", ".csv": "CSV", ".txt": "alt text", ".md": "Markdown", ".tex": "LaTeX"}


@dataclass(frozen=True)
class Block:
    """A piece of a page: "prose", "code", "html", "text", "picture" or "finding"; perhaps with files to download."""

    kind: str
    content: str
    name: str = ""
    alt: str = ""
    downloads: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Page:
    file: str
    title: str
    blocks: list[Block]
    missing: str | None
    lists: tuple[str, ...] = ()
    unfetched: tuple[str, ...] = ()


def write_site(folder: Path, pages: list[Page]) -> None:
    templates = Environment(loader=PackageLoader("hivewalk.report"), autoescape=True, undefined=StrictUndefined)
    shared = {"pages": pages, "lists": [], "code_style": Markup(HtmlFormatter().get_style_defs(".highlight"))}
    site = [("index.html", "index.html", None), ("gallery.html", "gallery.html", None)]
    for file, template, page in site + [(page.file, "notebook.html", page) for page in pages]:
        (folder / file).write_text(templates.get_template(template).render(shared, page=page), encoding="utf-8")


def make_page(result: Result, folder: Path, exports: str) -> Page:
    cells = result.notebook.cells
    blocks: list[Block] = []
    for cell in cells[:1] if result.missing else cells:
        if cell.cell_type == "markdown":
            blocks.append(Block("prose", _prose(cell.source, [])))
        elif cell.cell_type == "code":
            name = "Parameters" if "parameters" in cell.metadata.get("tags", ()) else "Code"
            code = highlight(cell.source, PythonLexer(), HtmlFormatter())
            if blocks and blocks[-1].name == name and blocks[-1].kind == "code":  # cells with nothing between share a fold
                code = blocks.pop().content + code
            blocks.append(Block("code", code, name=name))
            blocks += [block for output in cell.outputs if (block := _output(output, folder, exports))]
    title = cells[0].source.partition("\n")[0].lstrip("# ")
    return Page(file=f"{result.path.stem}.html", title=title, blocks=blocks, missing=result.missing)


def _prose(markdown: str, files: list[str]) -> str:
    """Links to notebooks lead to their pages. Those to files that the site lacks become plain text."""

    def link(found: re.Match[str]) -> str:
        page = found[2].replace(".ipynb", ".html")
        if "://" in page:
            return found[0]
        return f"[{found[1]}]({page})" if page in files else found[1]

    html = markdown2html(re.sub(r"\[([^\]]+)\]\(([^)]+)\)", link, markdown))
    return re.sub(r'<a class="anchor-link".*?</a>', "", html)


def _output(output: Any, folder: Path, exports: str) -> Block | None:
    if output.output_type == "stream":  # stderr holds progress bars
        return Block("text", strip_ansi(output.text)) if output.name == "stdout" else None
    about, data = output.metadata.get("hivewalk", {}), output.data
    if about.get("local"):  # it names a folder of this machine
        return None
    name = about.get("name", "")
    files = {label: f"{exports}/{name}{ending}" for ending, label in _DOWNLOADS.items()}
    downloads = tuple((label, quote(file)) for label, file in files.items() if name and (folder / file).is_file())
    if "image/png" in data:
        address = dict(downloads).get("PNG") or f"data:image/png;base64,{data['image/png']}"
        alt = output.metadata.get("image/png", {}).get("alt", "")
        return Block("picture", address, name=about.get("title", ""), alt=alt, downloads=downloads)
    if "finding" in about:
        return Block("finding", about["finding"])
    if "text/html" in data:
        return Block("html", data["text/html"], name=name.replace("-", " ").capitalize(), downloads=downloads)
    return Block("text", data.get("text/plain", ""))
