"""Which chart a figure or an axes holds, so that it is exported with that chart's words and data."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hivewalk.charts.core.frame import Size, Words

SOURCE_NOTE = "hivewalk-source"  # the label of the source line under a caller's axes


@dataclass(frozen=True, eq=False)
class Origin:
    words: Words
    data: pd.DataFrame
    height: float  # of the plot in a blog column
    size: Size | None = None  # of the figure, if it has a frame
    scale: float = 1  # by which it was shrunk


ORIGINS: WeakKeyDictionary[Figure | Axes, Origin] = WeakKeyDictionary()
