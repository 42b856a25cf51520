"""The pages of the report that is already in a folder, for a new report that keeps them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup

from hivewalk.errors import BadValueError
from hivewalk.report.manifest import MANIFEST, read_manifest
from hivewalk.report.pages import Block, Page


@dataclass(frozen=True)
class StoredPage:
    page: Page
    exports: list[str]  # its files, of this run and earlier ones, as paths from the site's folder


def stored_pages(out: Path, without: Collection[str] = ()) -> list[StoredPage]:
    """Those that have not been deleted, without their links to files that have, or that are in `without`."""
    manifest = read_manifest(out)
    try:
        if manifest.pages is None:
            names = sorted(
                name for name in set(manifest.files) - {"index.html", "gallery.html"} if name.endswith(".html")
            )
            found = [_from_html(out / name) for name in names]
        else:
            found = [_from_json(stored) for stored in manifest.pages]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise BadValueError(
            f"the pages in {out} cannot be kept, since they or its {MANIFEST} have been changed. Leave out --only."
        ) from error
    return [_existing(one, set(manifest.files).difference(without)) for one in found if one.page.file in manifest.files]


def _existing(stored: StoredPage, files: set[str]) -> StoredPage:
    gone = set(stored.exports) - files
    blocks = [
        replace(block, downloads=tuple(pair for pair in block.downloads if unquote(pair[1]) not in gone))
        for block in stored.page.blocks
    ]
    notebook, article = ("" if name in gone else name for name in (stored.page.notebook, stored.page.article))
    earlier = tuple(name for name in stored.page.earlier if name in files)
    page = replace(stored.page, blocks=blocks, notebook=notebook, article=article, earlier=earlier)
    return StoredPage(page, [name for name in stored.exports if name in files])


def _from_json(stored: dict[str, Any]) -> StoredPage:
    """Before format 8, only answers were folded."""
    blocks = [Block(**{"has_answers": one.get("is_folded", False)} | one) for one in stored["page"]["blocks"]]
    return StoredPage(Page(**stored["page"] | {"blocks": blocks}), stored["exports"])


def _from_html(path: Path) -> StoredPage:
    """A format 1 manifest has no pages, so each is read back from the HTML that was written with it."""
    soup: Any = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
    blocks, missing, lists = list[Block](), None, list[str]()
    for tag in soup.main.find_all(recursive=False):
        kind = (tag.name, *tag.get("class", ()))
        if kind == ("figure",):
            blocks.append(Block("picture", tag.img["src"], alt=tag.img["alt"], downloads=_downloads(tag)))
        elif kind == ("details",):
            name = tag.summary.extract().text
            blocks.append(Block("code", tag.decode_contents(), name=name))
        elif kind == ("div", "wide"):
            blocks.append(Block("html" if tag.table else "prose", tag.decode_contents()))
        elif kind == ("p", "downloads") and tag.a:
            name = Path(unquote(tag.a["href"])).stem.replace("-", " ").capitalize()
            blocks[-1] = replace(blocks[-1], kind="html", name=name, downloads=_downloads(tag))
        elif kind == ("p", "downloads"):
            lists = tag.text.partition("set to: ")[2].removesuffix(".").split(", ")
        elif kind == ("p", "finding"):
            blocks.append(Block("finding", tag.text))
        elif kind == ("p", "notice"):
            missing = tag.code.text.split()[-1]
        elif kind == ("pre",):
            blocks.append(Block("text", tag.text))

    credits = [names for block in blocks for names in re.findall(r"Dictionar(?:y|ies): (.*?)\.(?: |$)", block.alt)]
    credited = [name for names in credits for name in re.split(", | and ", names)]
    used = () if missing else tuple(dict.fromkeys(credited or lists))
    title = soup.title.text.removesuffix(" · hivewalk")
    exports = [unquote(file) for block in blocks for _, file in block.downloads]
    return StoredPage(Page(file=path.name, title=title, blocks=blocks, missing=missing, lists=used), exports)


def _downloads(tag: Any) -> tuple[tuple[str, str], ...]:
    return tuple((link.text, link["href"]) for link in tag.find_all("a", download=True))
