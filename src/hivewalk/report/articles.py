"""A page as an article for a blog: `index.md` and its files, in a zip file.

Markdown cells go in as they were written, and only outputs are converted. It is made from the page's own blocks, so
it is masked as the page is.
"""

import mimetypes
import re
from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hivewalk.prose import label, series
from hivewalk.publish import as_markdown
from hivewalk.report import converting, front_matter
from hivewalk.report.linked_files import key_of, numbered, plain_name
from hivewalk.report.links import readdressed
from hivewalk.report.outputs import is_live
from hivewalk.report.pages import Block, Page, lacking

_INDEX = "index.md"
_CONTINUES = re.compile(r"[ \t]|[-*+] |\d+[.)] |\[\^")  # a line that may carry on a list or a footnote


@dataclass
class _Bundle:
    """The files that go with an article, by name."""

    site: Path
    files: dict[str, bytes] = field(default_factory=lambda: {_INDEX: b""})
    lost: list[str] = field(default_factory=list)  # the paths that are linked, but are not among them

    def add(self, address: str, name: str = "") -> str:
        """A file of the site, or a picture that is embedded in its address. Gives the name that it gets."""
        if embedded := re.fullmatch(r"data:(.+?);base64,(.*)", address, re.DOTALL):
            name, content = f"picture{mimetypes.guess_extension(embedded[1]) or ''}", b64decode(embedded[2])
        else:
            file = self.site / unquote(address)
            name, content = name or file.name, file.read_bytes()
        names = (numbered(name, number) for number in count(1))
        return next(one for one in names if self.files.setdefault(one, content) == content)


def write_article(page: Page, credits: Sequence[str], site: Path) -> list[str]:
    """`page.article` holds a folder of the page's name. `site` has the page's files. Gives any links that are dead."""
    bundle = _Bundle(site)
    for key in map(key_of, front_matter.pictures_in(page.front_matter)):
        if key in _linked(page):
            bundle.add(_linked(page)[key], plain_name(key))
    blocks = [block for block in page.blocks if not block.is_notebook_only and not block.is_folded]
    parts = [_markdown(block, page, bundle).strip("\n") for block in blocks]
    if lacks := lacking([page]):
        parts.insert(0, as_markdown(f"The charts and tables here were made without {series(list(map(label, lacks)))}."))
    if page.stop:
        parts.append(as_markdown(f"This stopped early: {page.stop}"))
    if credits:
        parts += ["## Credits", "\n".join(f"- {as_markdown(one)}" for one in credits)]

    front = front_matter.written(page.front_matter, page.title, page.finding)
    bundle.files[_INDEX] = _joined([front, *parts]).encode(errors="replace")
    (file := site / page.article).parent.mkdir(exist_ok=True)
    with ZipFile(file, "w") as archive:
        for name, content in bundle.files.items():
            entry = ZipInfo(f"{file.stem}/{name}")  # with no date, so that its bytes do not vary
            entry.external_attr = 0o100644 << 16  # a plain file that anyone may read
            archive.writestr(entry, content, ZIP_DEFLATED)
    return list(dict.fromkeys(bundle.lost))


def _linked(page: Page) -> dict[str, str]:
    return {key: file for block in page.blocks if block.kind == "prose" for key, file in block.downloads}


def _markdown(block: Block, page: Page, bundle: _Bundle) -> str:
    match block.kind:
        case "prose":  # a footnote or a reference may lie in another cell than its use
            return _readdressed(block.markdown, _linked(page) | dict(block.downloads), bundle)
        case "verdict":
            return "\n".join(f"- To {as_markdown(one['use'])}: **{as_markdown(one['list'])}**" for one in page.verdict)
        case "finding":
            return f"**{as_markdown(' '.join(block.content.split()))}**"
        case "text":
            return converting.printed(block.content)
        case "picture":
            return converting.picture(bundle.add(block.content), block.alt)
        case "html" if not is_live(block.content):
            return converting.from_html(block.content, bundle.add) + _whole_table(block, bundle)
    return ""


def _whole_table(block: Block, bundle: _Bundle) -> str:
    csv = dict(block.downloads).get("CSV")
    is_cut = re.search(r'<td colspan="\d+"[^>]*>[\d,]+ more rows</td>', block.content)
    return f"\n\n[The whole table, as CSV]({quote(bundle.add(csv))})" if csv and is_cut else ""


def _readdressed(markdown: str, files: Mapping[str, str], bundle: _Bundle) -> str:
    """A file that is linked comes along, under the same path if it can."""

    def address(old: str) -> str:
        key = key_of(old)
        if key not in files:
            if re.fullmatch(r"[^/].*\.\w+", key) and not key.endswith(".html"):
                bundle.lost.append(key)
            return old
        name = bundle.add(files[key], plain_name(key))
        return old if name == key.removeprefix("./") else quote(name) + "".join(old.partition("#")[1:])

    return readdressed(markdown, address)


def _joined(parts: list[str]) -> str:
    """An unused link definition, which shows as nothing, stops one cell's list or footnote from running on."""
    text = ""
    for part in filter(str.strip, parts):
        would_run_on = text and _CONTINUES.match(text.rstrip().rpartition("\n")[2]) and _CONTINUES.match(part)
        text += ("[//]: #\n\n" if would_run_on and not part.startswith("[^") else "") + part + "\n\n"
    return text.removesuffix("\n")
