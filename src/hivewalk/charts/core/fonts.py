"""Small copies of fonts, for PDFs. To embed a font, matplotlib reads all its thousands of glyphs every time."""

import atexit
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import subset  # type: ignore[import-untyped, unused-ignore]
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont
from matplotlib.text import Text

_USUAL = frozenset(map(chr, range(32, 127))) | frozenset("\n×÷·−–—‘’“”…•")
_UNNEEDED = frozenset({"FFTM", "MATH", "GSUB", "GPOS", "GDEF"})  # slow to read; the "kern" table has the spacing too


def use_small_fonts(figure: Figure) -> None:
    """Give a small copy of its font to each text that needs no more. The figure's words must not change afterwards."""
    for ax in figure.axes:
        for axis in (ax.xaxis, ax.yaxis):
            axis.get_ticklabels(which="both")  # this writes them
    for text in figure.findobj(Text):
        words, font = text.get_text(), text.get_fontproperties()
        is_plain = _USUAL.issuperset(words) and not (text.get_parse_math() and "$" in words)
        if words and is_plain and font.get_family() == ["DejaVu Sans"] and font.get_file() is None:
            small = font.copy()  # matplotlib's cache of fonts has the original as a key
            small.set_file(_small_copy(str(findfont(font))))
            text.set_fontproperties(small)


@cache
def _folder() -> TemporaryDirectory[str]:
    """One for all the copies, since a PDF holds its fonts in the order of their paths."""
    folder = TemporaryDirectory(prefix="hivewalk-fonts-")
    atexit.register(folder.cleanup)
    return folder


def _small_copy(file: str) -> Path:
    """It keeps the font's name, shapes and kerning."""
    small = Path(_folder().name, Path(file).name)
    if small.exists():
        return small
    small.parent.mkdir(0o700, exist_ok=True)  # a notebook can outlast the system's temporary files
    options = subset.Options(notdef_outline=True, recommended_glyphs=True, legacy_kern=True)
    with subset.load_font(file, options, dontLoadGlyphNames=True) as font:
        for table in _UNNEEDED.intersection(font.keys()):
            del font[table]
        subsetter = subset.Subsetter(options)
        subsetter.populate(text="".join(_USUAL))
        subsetter.subset(font)
        subset.save_font(font, small, options)
    return small
