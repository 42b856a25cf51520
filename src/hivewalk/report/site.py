"""Writing the site's HTML: every page, the index, the gallery and the manual."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote, unquote

from jinja2 import Environment, PackageLoader, StrictUndefined

from hivewalk.prose import label, series, visible
from hivewalk.report import code_cells, front_page, links, manual, markdown_cells, tables, versions
from hivewalk.report.pages import Page, lacking


def write_site(
    folder: Path,
    pages: list[Page],
    saved: Mapping[str, list[str]] | None = None,
    heading: str = "",
    strays: Sequence[str] = (),
) -> None:
    """`saved` has each page's files, and `strays` are those of pages that have gone. None of them is read."""
    chapters = {f"{links.MANUAL}/{file}": html for file, html in manual.chapters().items()}
    titles = {file: markdown_cells.headings(html, "h1")[0] for file, html in chapters.items()}
    texts = {page.file: "".join(block.content for block in page.blocks) for page in pages} | chapters
    sections = {file: markdown_cells.sections(html) for file, html in texts.items()}

    templates = Environment(loader=PackageLoader("hivewalk.report"), autoescape=True, undefined=StrictUndefined)
    templates.filters |= {
        "address": quote,
        "contents": markdown_cells.contents,
        "fitted": tables.fitted,
        "label": label,
        "lacking": lacking,
        "linked": lambda html, here: links.linked(html, here, sections),
        "other_files": lambda page: _other_files(page, (saved or {}).get(page.file, [])),
        "other_versions": lambda page: versions.other_versions(page, pages),
        "series": series,
    }
    templates.globals |= {
        "answer_files": {file for page in pages for file in page.answers},
        "code_style": code_cells.STYLE,
        "groups": front_page.groups(pages),
        "heading": visible(heading),
        "manual": titles,
        "pages": pages,
        "strays": strays,
    }

    def write(file: str, template: str, page: Page | None = None, root: str = "", **more: object) -> None:
        html = templates.get_template(template).render(more, page=page, root=root)
        (folder / file).write_text(html, encoding="utf-8", errors="replace")

    write("index.html", "index.html", front=front_page.front_page(pages))
    write("gallery.html", "gallery.html")
    for page in pages:
        write(page.file, "notebook.html", page)
    (folder / links.MANUAL).mkdir(exist_ok=True)
    for file, html in chapters.items():
        write(file, "manual.html", root="../", title=titles[file], html=html)


def _other_files(page: Page, saved: list[str]) -> list[str]:
    """Those of this run that none of its blocks links to."""
    in_blocks = {unquote(file) for block in page.blocks for _, file in block.downloads}
    return [file for file in saved if file not in {page.notebook, page.article, *page.earlier, *in_blocks}]
