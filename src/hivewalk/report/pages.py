"""A page is a list of blocks, which are plain values. Its own HTML, its article, the index and the gallery use them."""

from dataclasses import dataclass, field

EXPORTS = "charts"


@dataclass(frozen=True)
class Block:
    """A piece of a page: "prose", "code", "html", "text", "picture", "finding", "warning", "files" or "verdict".

    `name` is a picture's or table's title. Code that has one is folded under it.
    `downloads` are pairs of a label and an address. For prose, the label is the path that its author linked to.
    """

    kind: str
    content: str
    name: str = ""
    alt: str = ""
    downloads: tuple[tuple[str, str], ...] = ()
    markdown: str = ""  # prose as it was written, less the page's title
    is_cover: bool = False  # it comes from a cell tagged "cover", and stands for its page on the index
    is_headline: bool = False  # it is prose or a finding from a cell tagged "headline", which the index quotes
    is_notebook_only: bool = False  # an article leaves it out; and if it is prose, it is hidden with the code
    is_folded: bool = False  # the reader must ask to see it
    has_answers: bool = False  # its files give answers away, and so does the block itself if it is folded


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
    earlier_answers: tuple[str, ...] = ()  # the addresses of those among them that give answers away
    versions: dict[str, list[str]] = field(default_factory=dict)  # for each of its lists, a digest of the words
    verdict: list[dict[str, str]] = field(default_factory=list)  # the lists that it recommends, as `recommend` has them
    front_matter: str = ""  # its author's, with the fences

    @property
    def finding(self) -> str:
        return next((block.content for block in self.blocks if block.kind == "finding" and not block.is_folded), "")

    @property
    def answers(self) -> set[str]:
        """The addresses of its files that give answers away."""
        return {*self.earlier_answers, *(file for one in self.blocks if one.has_answers for _, file in one.downloads)}

    @property
    def cover(self) -> Block | None:
        pictures = [block for block in self.blocks if block.kind == "picture" and not block.is_folded]
        return next((block for block in pictures if block.is_cover), next(iter(pictures), None))


def lacking(pages: list[Page]) -> list[str]:
    """The fetched data that these pages were made without."""
    return sorted({name for page in pages for name in (*page.unfetched, page.missing) if name})
