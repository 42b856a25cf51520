"""What a notebook has that its page or its article will lack. Its author is told in the terminal."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from hivewalk.report import front_matter, outputs, removing

_NOT_FOR_ARTICLE = {"notebook-only", "folded", "hide-output"}


def losses(notebook: Any, name: str) -> Iterator[str]:
    """A sentence for each."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for number, cell in enumerate(code, 1):
        shown = [] if _NOT_FOR_ARTICLE & {*cell.metadata.get("tags", ())} else removing.outputs_left(cell)
        if where := max(map(outputs.where_lost, shown), key=len, default=""):
            yield (
                f"code cell {number}, which ends `{cell.source.strip().splitlines()[-1].strip()[:60]}`, shows "
                f"something that needs a script or a player, so it is left out of {where}. Show a picture instead."
            )

    _, cells = front_matter.split_off(removing.without_removed_prose(notebook).cells, name)
    for cell in cells:
        if cell.cell_type == "raw" and cell.source.strip():
            yield (
                f"the raw cell that starts `{cell.source.strip().splitlines()[0][:60]}` is left out. "
                "If it is front matter, put a line of --- above and below it. If it is prose, make it a Markdown cell."
            )

    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for label, times in Counter(re.findall(r"(?m)^\[\^[^]]+](?=:)", prose)).items():
        if times > 1:
            yield f"{times} footnotes are called {label}, and only one is shown. Give each its own name."
