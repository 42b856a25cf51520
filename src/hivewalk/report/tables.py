"""Tables on the site. One too wide for a phone is set there as records, since a cut bee reads as another bee."""

from typing import Any

from bs4 import BeautifulSoup

# In ems of the table's type, and generous, since the font is the reader's.
_PHONE, _PADDING, _CAPITAL, _LETTER, _LONG_CELL = 27.5, 0.8, 0.76, 0.64, 11
_GRID_CELL = 4  # with nothing longer between its first and last columns, a table is a grid, and stays one


def fitted(html: str) -> str:
    """Each table can scroll by itself, and the cells of a wide one carry their headings."""
    if "<table" not in html:
        return html
    soup: Any = BeautifulSoup(html, "html.parser")
    for table in soup("table"):
        table.wrap(soup.new_tag("div", attrs={"class": "scrolls"}))
        _raise_index_names(table)
        if len(table.select("thead tr")) != 1 or table.select("[rowspan], thead [colspan]"):
            continue
        heads = table.select("thead th")
        rows = [cells for row in table.select("tbody tr") if len(cells := row(["td", "th"])) == len(heads)]
        inner = [cell.text for row in [heads, *rows] for cell in row[1:-1]]
        is_grid = len(heads) > 4 and max(map(len, inner)) <= _GRID_CELL
        if not is_grid and sum(max(map(_least_width, column)) for column in zip(heads, *rows, strict=True)) > _PHONE:
            table["class"] = [*table.get("class", ()), "records"]
            for row in rows:
                for head, cell in zip(heads, row, strict=True):
                    cell["data-heading"] = head.text
    return str(soup)


def _raise_index_names(table: Any) -> None:
    """A Styler gives them a row of their own, beneath the other headings."""
    rows = table.select("thead tr")
    if len(rows) == 2 and rows[1].select(".index_name") and not rows[0].select(".index_name"):
        for blank, name in zip(rows[0].select(".blank"), rows[1].select(".index_name"), strict=False):
            blank.replace_with(name)
        rows[1].decompose()


def _least_width(cell: Any) -> float:
    words = [sum(_CAPITAL if letter.isupper() else _LETTER for letter in word) for word in cell.text.split()]
    return _PADDING + max([_LONG_CELL if "long" in cell.get("class", ()) else 0, *words])
