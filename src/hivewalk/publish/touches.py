"""The few changes that a figure needs while it is saved. Each leaves on an ExitStack what will put it back."""

from contextlib import ExitStack
from typing import Any

from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.image import BboxImage
from matplotlib.layout_engine import PlaceHolderLayoutEngine
from matplotlib.text import Annotation
from matplotlib.ticker import FuncFormatter
from matplotlib.transforms import Affine2D, Bbox, ScaledTranslation, TransformedBbox

from hivewalk.publish.figures import texts_of
from hivewalk.publish.layout import UntilArranged
from hivewalk.words import mask


def change(undo: ExitStack, artist: Any, **properties: Any) -> None:
    for name, value in properties.items():
        undo.callback(getattr(artist, f"set_{name}"), getattr(artist, f"get_{name}")())
        getattr(artist, f"set_{name}")(value)


def _assign(undo: ExitStack, owner: object, name: str, value: object) -> None:
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def mask_words(undo: ExitStack, figure: Figure) -> None:
    for text in texts_of(figure):
        if (masked := mask(text.get_text())) != text.get_text():
            change(undo, text, text=masked)
    for axis in figure.findobj(Axis):  # which writes its labels afresh at each drawing
        for ticker, minor in ((axis.major, False), (axis.minor, True)):
            write: Any = ticker.formatter
            labels = " ".join(map(str, write.format_ticks(axis.get_ticklocs(minor=minor))))
            if mask(labels) != labels:
                _assign(undo, ticker, "formatter", FuncFormatter(lambda *tick, write=write: mask(str(write(*tick)))))


def keep_layout(undo: ExitStack, figure: Figure) -> Any:
    """The figure's size and its plots' places will be put back. Gives its own layout, taken off it, or else ours."""
    undo.callback(figure.set_size_inches, tuple(figure.get_size_inches()), forward=False)
    undo.callback(figure.subplotpars.update, **vars(figure.subplotpars))
    for ax in figure.axes:
        undo.callback(ax.set_in_layout, ax.get_in_layout())
    for ax in figure.axes:
        undo.callback(ax.set_position, ax.get_position(original=True).frozen())
    if engine := figure.get_layout_engine():
        undo.callback(figure.set_layout_engine, engine)
        figure.set_layout_engine(None)
    if any(ax.get_axes_locator() for ax in figure.axes):  # `savefig` gives it a renderer only if there is a layout
        undo.callback(figure.set_layout_engine, None)
        figure.set_layout_engine(PlaceHolderLayoutEngine(adjust_compatible=True, colorbar_gridspec=True))
    return engine or UntilArranged()


def anchor_to_figure(undo: ExitStack, figure: Any) -> None:
    """What is placed from the figure's corner would follow that of the larger page, onto our words."""
    inches = figure.dpi_scale_trans + ScaledTranslation(0, 0, figure.transFigure)
    pixels, points = (Affine2D().scale(1 / to_the_inch) + inches for to_the_inch in (figure.dpi, 72))
    systems = {"figure fraction": figure.transFigure, "figure pixels": pixels, "figure points": points}

    def fixed(coords: Any) -> Any:
        if isinstance(coords, tuple):  # one for x, and one for y
            return tuple(map(fixed, coords))
        return systems.get(coords, coords) if isinstance(coords, str) else coords

    for note in figure.findobj(Annotation):
        _assign(undo, note, "xycoords", fixed(note.xycoords))
        _assign(undo, note, "anncoords", fixed(note.anncoords))
    for logo in figure.images:
        box = TransformedBbox(Bbox.from_bounds(logo.ox, logo.oy, *logo.get_size()[::-1]), pixels)
        copy = BboxImage(box, cmap=logo.cmap, norm=logo.norm, origin=logo.origin, data=logo.get_array())
        copy.set(alpha=logo.get_alpha(), zorder=logo.zorder, visible=logo.get_visible())
        undo.callback(figure.add_artist(copy).remove)
        change(undo, logo, visible=False)


def anchor_legends(undo: ExitStack, figure: Figure) -> None:
    """Likewise, but only once the layout has run: it makes room for no legend that has an anchor."""
    for legend in figure.legends:
        if legend.get_bbox_to_anchor() is figure.bbox:
            undo.callback(legend.set_bbox_to_anchor, None)
            legend.set_bbox_to_anchor((0, 0, 1, 1), figure.transFigure)
