"""Code cells on the site: coloured, and folded if they only set up."""

import ast
import re
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

STYLE = Markup(HtmlFormatter().get_style_defs(".highlight"))


def as_html(source: str) -> str:
    """Each line knows its indent, so that one too long for the screen can wrap beneath itself."""
    source = source.strip("\r\n")
    coloured = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    coloured = re.sub(r"[(\[]</span>", r"\g<0><wbr>", coloured)  # better after a bracket than within a name
    lines = [
        f'<span class="line" style="--indent:{len(plain) - len(plain.lstrip())}ch">{line}\n</span>'
        for plain, line in zip(source.split("\n"), coloured.split("\n"), strict=False)
    ]
    return f'<div class="highlight"><pre>{"".join(lines)}</pre></div>'


def fold(cell: Any) -> str:
    """What to fold a cell under, or "" for one that is part of the story."""
    if "parameters" in cell.metadata.get("tags", ()):
        return "Parameters"
    if cell.metadata.get("jupyter", {}).get("source_hidden"):  # it was collapsed in JupyterLab
        return "Code"
    try:
        tree = ast.parse(TransformerManager().transform_cell(cell.source))
    except SyntaxError:  # it is meant to fail
        return ""
    imports = [isinstance(statement, ast.Import | ast.ImportFrom) for statement in tree.body]
    if any(imports) and (all(imports) or "start" in _called(tree)):
        return "Set-up"
    return ""


def _called(tree: ast.AST) -> set[str]:
    return {node.func.id for node in ast.walk(tree) if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
