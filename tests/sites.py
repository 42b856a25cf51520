"""Making a report's pages from stored outputs, and reading them."""

from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_notebook, new_output

from hivewalk.report.making import make_page
from hivewalk.report.run import Result
from hivewalk.report.site import write_site

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="300"><circle r="99"/></svg>'


def main_of(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser").main


def shown(data, tags=(), **about):
    output = new_output("display_data", data, metadata={"hivewalk": about})
    return new_code_cell("x", outputs=[output], metadata={"tags": list(tags)})


def site_of(folder, notebooks, missing=None):
    """`notebooks` has each one's cells, by its file's name."""
    results = [Result(folder / name, new_notebook(cells=cells), missing) for name, cells in notebooks.items()]
    return site_from(folder, results)


def site_from(folder, results):
    pages = [make_page(result, folder, "charts") for result in results]
    write_site(folder, pages)
    return pages
