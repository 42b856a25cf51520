"""Draw the pictures of docs/charts.md, by running that page's own calls. Some of them need `hivewalk fetch`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib.pyplot as plt
from PIL import Image

from hivewalk import charts

PAGE = Path(__file__).parents[1] / "docs" / "charts.md"
PIXELS = 400  # the longer side
COLOURS = 128  # a palette keeps the files small


def calls() -> dict[str, str]:
    """The call in each row of the page's tables, by the path of the picture beside it."""
    return dict(re.findall(r"!\[[^]]+\]\((.+?)\) *\|.*?<br>`(.+?)`", PAGE.read_text(encoding="utf-8")))


def set_up() -> dict[str, Any]:
    """The names that the calls share."""
    names: dict[str, Any] = {}
    for block in re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        exec(block, names)
    return names


def thumbnail(chart: object) -> Image.Image:
    """The chart as it is exported, but small. Of a sheet, it is the first page."""
    with TemporaryDirectory() as folder:
        charts.export(chart, folder, "chart")
        picture = Image.open(Path(folder, "chart.png")).convert("RGB")
    picture.thumbnail((PIXELS, PIXELS), Image.Resampling.LANCZOS)
    return picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)


def main() -> None:
    names = set_up()
    for path, call in calls().items():
        thumbnail(eval(call, names)).save(PAGE.parent / path, optimize=True)
        plt.close("all")


if __name__ == "__main__":
    main()
