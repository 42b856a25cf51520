"""Running one of our notebooks in this process: without a kernel, so that charts are built but not drawn."""

import re
from dataclasses import dataclass, field
from unittest.mock import patch

import matplotlib.pyplot as plt
import nbformat
import pandas as pd

from hivewalk.errors import Refusal
from hivewalk.notebook import sentences, showing
from hivewalk.notebook.table_display import table_html
from hivewalk.report.notebooks import find_notebooks

NUMBERS = [path.name[:2] for path in find_notebooks()]


def cells(number):
    return nbformat.read(find_notebooks([number])[0], as_version=4).cells


def shown(number):
    """The text of a committed notebook's outputs, with single spaces."""
    outputs = [output for cell in cells(number) for output in cell.get("outputs", ())]
    return " ".join(" ".join(output.data["text/plain"] for output in outputs).split())


def suggestions(number):
    """The pieces of code under "Things to try". A test unpacks them all, so that none goes untried."""
    (section,) = [cell.source for cell in cells(number) if "## Things to try" in cell.source]
    return re.findall("`(.+?)`", section)


@dataclass
class Run:
    """A notebook's `code`, which may be edited; and, once it is run, its variables and all that it has `shown`."""

    number: str
    code: list = field(init=False)
    names: dict = field(default_factory=dict)
    shown: list = field(default_factory=list)
    figures: list = field(default_factory=list)  # those that `show` has closed

    def __post_init__(self):
        self.code = [cell.source for cell in cells(self.number) if cell.cell_type == "code"]

    def __getitem__(self, name):
        return self.names[name]

    @property
    def text(self):
        """The sentences, the tables as HTML, and the pictures' alt text."""
        return "\n".join(self.shown)

    def all(self, until=None, **parameters):
        """Run from the top, with these parameters, and stop after the cell whose code or output has `until`."""
        self.names, self.shown, self.figures = {}, [], []
        self.cell(self.code[0])
        self.names |= parameters
        for source in self.code[1:]:
            self.cell(source)
            if until and (until in source or until in self.text):
                break
        return self

    def stop(self, **parameters):
        """Run as far as it goes. Gives the sentence that it stops with, which is empty if it reaches the end."""
        try:
            self.all(**parameters)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def cell(self, source):
        def display(result, raw=False, metadata=None):
            if raw:
                is_table = "<table" in result.get("text/html", "")
                self.shown.append(result["text/html" if is_table else "text/plain"])
            else:
                self.shown.append(table_html(result) if isinstance(result, pd.DataFrame) else repr(result))

        with patch.object(sentences, "display", display), patch.object(showing, "display", display):
            try:
                with patch.object(plt, "close", self.figures.append):
                    exec(compile(source, f"notebook {self.number}", "exec"), self.names)
            finally:
                plt.close("all")

    def value(self, expression):
        """What a new cell gives."""
        self.cell(f"_ = {expression}")
        return self["_"]

    def set(self, assignment):
        """Type an assignment over the line that makes it."""
        line = re.compile(rf"^{assignment.split()[0]} = .*", re.MULTILINE)
        (cell,) = [i for i, source in enumerate(self.code) if line.search(source)]
        self.code[cell] = line.sub(lambda _: assignment, self.code[cell])
        return self

    def change(self, old, new):
        assert "\n".join(self.code).count(old) == 1
        self.code = [source.replace(old, new) for source in self.code]
        return self
