"""Links in prose. Those to hivewalk's own pages, which are notebooks and the manual, are the only ones that change."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup

from hivewalk.locations import bundled

MANUAL = "docs"
_ADDRESSES = re.compile(
    r"""(?P<code><!--.*?-->|(?P<fence>`+|~{3,}).+?(?P=fence))
      | (?P<open>!?\[) (?P<words>(?:[^][]|\[[^][]*])*) (?P<middle>]\(\s*<?)
        (?P<target>(?<=<)[^>]*|(?:[^\s()]|\([^\s()]*\))*) (?P<close>[^)]*\))
      | (?P<before>^\ {0,3}\[[^]^][^]]*]:\ *|\b(?:src|href)=["']) (?P<address>(?<=["'])[^"']+|\S+)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def path_in(address: str) -> str:
    """The file that an address names. It is empty for one on another site, or within the same page."""
    return "" if re.match(r"\w[\w+.-]+:|//", address) else unquote(re.split("[#?]", address)[0])


def is_our_page(address: str) -> bool:
    path = path_in(address)
    chapter = re.fullmatch(rf"(?:\.\.?/)?{MANUAL}/([\w-]+\.md)", path)
    return (bundled("docs") / chapter[1]).is_file() if chapter else path.endswith(".ipynb") and path[0] != "/"


def readdressed(markdown: str, address: Callable[[str], str]) -> str:
    """With each address outside code passed through a function. An inline link to one of our pages becomes text."""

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


def addresses(markdown: str) -> list[str]:
    """Those of its links, pictures, HTML and shortcodes."""
    found: list[str] = []

    def note(address: str) -> str:
        found.append(address)
        return address

    readdressed(markdown, note)
    return found


def slug(heading: str) -> str:
    """As GitHub and Hugo name a heading."""
    return re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))


def linked(html: str, here: str, site: Mapping[str, Collection[str]], *, keep_others: bool = True) -> str:
    """Links to notebooks and to the manual lead to their pages. `site` has each page's sections, and `here` is one.

    A link to a section that the site lacks leads to the top of its page. One to a page that it lacks becomes text.
    """
    soup: Any = BeautifulSoup(html, "html.parser")
    for link in soup("a", href=True):
        path, fragment = path_in(link["href"]), unquote(link["href"].partition("#")[2])
        if not (link["href"].startswith("#") or is_our_page(link["href"]) or (path and not keep_others)):
            continue
        page = re.sub(r"\.(ipynb|md)$", ".html", path.removeprefix("./").removeprefix("../")) or here
        alike = sorted(name for name in site.get(page, ()) if fragment and slug(name) == slug(fragment))
        section = fragment if fragment in alike else next(iter(alike), "")
        if page in site and (path or section):
            link["href"] = (quote(page) if path else "") + (f"#{quote(section)}" if section else "")
        else:
            link.unwrap()
    return str(soup)
