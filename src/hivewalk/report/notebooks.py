"""Finding and reading notebooks, ours or a reader's, and copying ours out of the package."""

import shutil
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import nbformat

from hivewalk.errors import BadValueError
from hivewalk.locations import bundled
from hivewalk.report.parameters import cell_of

_KERNEL = {"name": "python3", "language": "python", "display_name": "Python 3"}


def find_notebooks(only: Sequence[str] | None = None, folder: Path | None = None) -> list[Path]:
    """Ours, or all those in a folder, in order of name. `only` picks some by their number or their name."""
    if folder is None:
        paths = sorted(bundled("notebooks").glob("[0-9][0-9]_*.ipynb"))
    elif not (paths := sorted(path for path in folder.glob("*.ipynb") if not path.name.startswith("."))):
        raise BadValueError(f"there are no notebooks in {folder}. `hivewalk notebooks DIR` copies ours into a folder.")

    chosen = set() if only else set(paths)
    for name in only or ():
        if not (named := {path for path in paths if name.zfill(2) == _number(path) or name in (path.stem, path.name)}):
            choices = ", ".join(dict.fromkeys(_number(path) or path.stem for path in paths))
            raise BadValueError(f"there is no notebook {name.zfill(2)}. Choose from: {choices}.")
        chosen |= named
    if taken := [path for path in chosen if path.stem.lower() in ("index", "gallery")]:
        raise BadValueError(f"the site has a page of its own named {taken[0].stem}. Rename {taken[0].name}.")
    return sorted(chosen)


def _number(path: Path) -> str:
    digits = path.stem.removesuffix(path.stem.lstrip("0123456789"))
    return digits.zfill(2) if digits else ""


def read_notebook(path: Path) -> nbformat.NotebookNode:
    """A notebook, set to run in our kernel whatever kernel it was saved under."""
    try:
        notebook = nbformat.v4.upgrade(nbformat.read(path, as_version=4))
    except (ValueError, KeyError, AttributeError, nbformat.ValidationError) as error:
        raise BadValueError(f"{path.name} is damaged, or is not a notebook. Mend it, or move it away.") from error
    language = notebook.metadata.get("kernelspec", {}).get("language") or "python"
    if language.lower() != "python":
        raise BadValueError(f"{path.name} is written in {language}, and the report runs only Python. Move it away.")
    notebook.metadata.kernelspec = nbformat.from_dict(_KERNEL)
    return notebook


def parameter_cells(only: Sequence[str] | None, folder: Path | None) -> dict[str, str]:
    """The parameters of the notebooks that a report would run, as their cells have them, by name."""
    cells = {path.stem: cell_of(read_notebook(path)) for path in find_notebooks(only, folder and folder.expanduser())}
    return {name: cell.source if cell else "# It has no parameters." for name, cell in cells.items()}


def write_unrun(notebook: nbformat.NotebookNode, copy: Path) -> None:
    """A notebook for a site's readers: without its outputs, or what other tools have noted in it of this machine."""
    notebook.metadata = nbformat.from_dict({"kernelspec": _KERNEL, "hivewalk": notebook.metadata.get("hivewalk", {})})
    for cell in notebook.cells:
        cell.metadata = nbformat.from_dict({"tags": cell.metadata.tags} if cell.metadata.get("tags") else {})
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    copy.parent.mkdir(exist_ok=True)
    nbformat.write(notebook, copy)


def copy_notebooks(folder: str | PathLike[str]) -> tuple[list[Path], list[Path]]:
    """Copy our notebooks into a folder, with the manual that they link to and its pictures. Nothing is overwritten.

    Returns the notebooks that were written, and those that were there already.
    """
    folder, written, kept = Path(folder).expanduser(), list[Path](), list[Path]()
    if folder.exists() and not folder.is_dir():
        raise BadValueError(f"{folder} is a file. Name a folder.")
    manual = bundled("docs")
    for file in [*manual.glob("*.md"), *manual.rglob("*.png")]:
        if not (target := folder / "docs" / file.relative_to(manual)).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
    for source in find_notebooks():
        try:
            with (folder / source.name).open("xb") as copy:
                copy.write(source.read_bytes().replace(b"](../docs/", b"](docs/"))
            written.append(folder / source.name)
        except FileExistsError:
            kept.append(folder / source.name)
    return written, kept
