"""What an author has marked to stay off the site, with Jupyter Book's tags or by collapsing an output.

The tags are described at https://jupyterbook.org/v1/interactive/hiding.html.
"""

from copy import deepcopy
from typing import Any

from hivewalk.report.outputs import files_of
from hivewalk.report.run import about


def without_removed_prose(notebook: Any) -> Any:
    """A copy to download. Removed code stays in it, since the rest needs that to run."""
    copy = deepcopy(notebook)
    copy.cells = [cell for cell in copy.cells if cell.cell_type == "code" or not _is_input_removed(cell)]
    return copy


def without_removed(notebook: Any) -> Any:
    """A copy to make a page of. Local outputs stay in it: they are never shown, and say which lists were loaded."""
    copy = without_removed_prose(notebook)
    for cell in copy.cells:
        if cell.cell_type == "code":
            cell.source = "" if _is_input_removed(cell) else cell.source
            cell.outputs = outputs_left(cell)
    return copy


def outputs_left(cell: Any) -> list[Any]:
    return [one for one in cell.get("outputs", ()) if about(one).get("local") or not _is_removed(one, cell)]


def removed_files(notebook: Any) -> set[str]:
    """The names under which removed outputs, and no others, may have been exported."""
    removed, shown = set[str](), set[str]()
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            (removed if _is_removed(output, cell) else shown).update(files_of(output))
    return removed - shown


def _tags(cell: Any) -> set[str]:
    return {tag.lower().replace("_", "-") for tag in cell.metadata.get("tags", ())}


def _is_input_removed(cell: Any) -> bool:
    return bool(_tags(cell) & {"remove-cell", "remove-input"})


def _is_removed(output: Any, cell: Any) -> bool:
    is_collapsed = cell.metadata.get("collapsed") or cell.metadata.get("jupyter", {}).get("outputs_hidden")
    return bool(is_collapsed or _tags(cell) & {"remove-cell", "remove-output", f"remove-{output.get('name')}"})
