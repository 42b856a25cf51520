"""A style that stays in force without a `with` block, as a notebook wants."""

from typing import Any

import matplotlib

from hivewalk.charts.core.style import _THEIRS, Style, _as_list, for_print, style_settings


def use_style(style: Style | None) -> None:
    """From now on, be as if inside `styled(style)`. This replaces any style that it put in force before."""
    with for_print():
        settings: Any = style_settings(style)
    matplotlib.rcParams.update(settings)
    _THEIRS.set(tuple(_as_list(style)))
