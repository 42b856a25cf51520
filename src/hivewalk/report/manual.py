"""The manual's pages, for the site."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from hivewalk.locations import bundled
from hivewalk.report import links, markdown_cells


def chapters() -> dict[str, str]:
    """Each one's HTML, by the name of its file. The recipes come first."""
    paths = sorted(bundled("docs").glob("*.md"), key=lambda path: (path.stem != "recipes", path.stem))
    pages = {f"{path.stem}.html": _chapter(path) for path in paths}
    sections = {file: markdown_cells.sections(html) for file, html in pages.items()}
    return {file: links.linked(html, file, sections, keep_others=False) for file, html in pages.items()}


def _chapter(path: Path) -> str:
    """With its pictures inside it, and its headings named as GitHub names them, which is how it is linked to."""
    soup: Any = BeautifulSoup(markdown_cells.as_html(path.read_text(encoding="utf-8")), "html.parser")
    for heading in soup(["h2", "h3"]):
        heading["id"] = links.slug(heading.text)
    for image in soup("img"):
        image["src"] = f"data:image/png;base64,{b64encode((path.parent / image['src']).read_bytes()).decode()}"
    return str(soup)
