"""What the index shows. Every result on it is one that a page of this site has, so it is true of any lists."""

import math
from dataclasses import dataclass
from typing import Any

from hivewalk import lattice
from hivewalk.report.pages import Block, Page

_GROUPS = ("The bee", "The lattice", "The dictionaries")  # any others follow these
_HIVE, _WALKED = "raegint", "ponder"
Point = tuple[float, float]


@dataclass(frozen=True)
class Drawing:
    """A puzzle about its own center, for an SVG whose y runs down. `marked` parts are in honey."""

    letters: list[tuple[Point, str, bool]]
    lines: list[tuple[Point, Point]]
    marked: list[Point]


@dataclass(frozen=True)
class FrontPage:
    hive: Drawing
    board: Drawing
    about_bee: Page | None  # the first page of that group whose finding is tagged "headline"
    about_lattice: Page | None
    headlines: list[tuple[Page, Block]]  # all else with that tag


def groups(pages: list[Page]) -> dict[str, list[Page]]:
    """The pages by their heading on the index."""
    names = dict.fromkeys([*_GROUPS, *sorted({page.group for page in pages})])
    return {name: some for name in names if (some := [page for page in pages if page.group == name])}


def front_page(pages: list[Page]) -> FrontPage:
    tagged = [(page, block) for some in groups(pages).values() for page in some for block in page.blocks]
    tagged = [(page, block) for page, block in tagged if block.is_headline and not block.is_folded]
    findings = [page for page, block in tagged if block.kind == "finding"]
    about_bee, about_lattice = (next((page for page in findings if page.group == one), None) for one in _GROUPS[:2])
    headlines = [
        (page, block)
        for page, block in tagged
        if block.kind == "prose" or (block.kind == "finding" and page not in (about_bee, about_lattice))
    ]
    return FrontPage(_hive(), _board(), about_bee, about_lattice, headlines)


def _hive() -> Drawing:
    center, *outer = list(_HIVE.upper())
    angles = [math.radians(60 * place) for place in range(len(outer))]
    ring = [(round(math.sin(angle), 3), round(-math.cos(angle), 3)) for angle in angles]
    letters = [(point, letter, False) for point, letter in zip(ring, outer, strict=True)]
    return Drawing([((0, 0), center, True), *letters], lines=[], marked=[])


def _board() -> Drawing:
    board: Any = lattice.shortz()
    (walk,) = lattice.solve(board, [_WALKED]).walk
    points = {node: (x - 2, round((3 - y) / math.sqrt(3), 3)) for node, (x, y) in board.nodes(data="pos")}
    letters = [(points[node], letter.upper(), node in walk) for node, letter in board.nodes(data="letter")]
    lines = [(points[one], points[other]) for one, other in board.edges]
    return Drawing(letters, lines, marked=[points[node] for node in walk])
