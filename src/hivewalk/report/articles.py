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
from hivewalk.report.links import is_our_page
from hivewalk.report.outputs import is_live
from hivewalk.report.pages import Block, Page, lacking

_INDEX = "index.md"
_ADDRESSES = re.compile(
    r"""(?P<code>(?P<fence>`+|~{3,}).+?(?P=fence))
      | (?P<open>!?\[) (?P<words>(?:[^][]|\[[^][]*])*) (?P<middle>]\(\s*<?)
        (?P<target>(?<=<)[^>]*|(?:[^\s()]|\([^\s()]*\))*) (?P<close>[^)]*\))
      | (?P<before>^\ {0,3}\[[^]^][^]]*]:\ *|\b(?:src|href)=["']) (?P<address>(?<=["'])[^"']+|\S+)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


@dataclass
class _Bundle:
    """The files that go with an article, by name."""

    site: Path
    files: dict[str, bytes] = field(default_factory=lambda: {_INDEX: b""})

    def add(self, address: str, name: str = "") -> str:
        """A file of the site, or a picture that is embedded in its address. Gives the name that it gets."""
        if embedded := re.fullmatch(r"data:(.+?);base64,(.*)", address, re.DOTALL):
            name, content = f"picture{mimetypes.guess_extension(embedded[1]) or ''}", b64decode(embedded[2])
        else:
            file = self.site / unquote(address)
            name, content = name or file.name, file.read_bytes()
        names = (numbered(name, number) for number in count(1))
        return next(one for one in names if self.files.setdefault(one, content) == content)


def write_article(page: Page, credits: Sequence[str], site: Path) -> None:
    """`page.article` holds a folder of the page's name. `site` has the page's files."""
    bundle = _Bundle(site)
    blocks = [block for block in page.blocks if not block.is_notebook_only and not block.is_folded]
    parts = [_markdown(block, page, bundle).strip("\n") for block in blocks]
    if lacks := lacking([page]):
        parts.insert(0, as_markdown(f"The charts and tables here were made without {series(list(map(label, lacks)))}."))
    if page.stop:
        parts.append(as_markdown(f"This stopped early: {page.stop}"))
    if credits:
        parts += ["## Credits", "\n".join(f"- {as_markdown(one)}" for one in credits)]

    front = front_matter.written(page.front_matter, page.title, page.finding)
    bundle.files[_INDEX] = ("\n\n".join(filter(str.strip, [front, *parts])) + "\n").encode(errors="replace")
    (file := site / page.article).parent.mkdir(exist_ok=True)
    with ZipFile(file, "w") as archive:
        for name, content in bundle.files.items():
            entry = ZipInfo(f"{file.stem}/{name}")  # with no date, so that its bytes do not vary
            entry.external_attr = 0o100644 << 16  # a plain file that anyone may read
            archive.writestr(entry, content, ZIP_DEFLATED)


def _markdown(block: Block, page: Page, bundle: _Bundle) -> str:
    match block.kind:
        case "prose":  # a footnote or a reference may lie in another cell than its use
            elsewhere = {key: file for one in page.blocks if one.kind == "prose" for key, file in one.downloads}
            return _readdressed(block.markdown, elsewhere | dict(block.downloads), bundle)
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
    """A link to one of hivewalk's pages becomes text, since they do not come along. A linked file does."""

    def address(old: str) -> str:
        if (key := key_of(old)) not in files:
            return old
        name = bundle.add(files[key], plain_name(key))
        return old if name == key.removeprefix("./") else quote(name) + "".join(old.partition("#")[1:])

    def change(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        if found["address"]:
            return found["before"] + address(found["address"])
        words = _ADDRESSES.sub(change, found["words"])  # which may be a picture
        if is_our_page(found["target"]):
            return words
        return found["open"] + words + found["middle"] + address(found["target"]) + found["close"]

    return _ADDRESSES.sub(change, markdown)
