"""The way out for any figure or table. A figure goes one way: style, draw, frame, save.

Nothing here knows a chart or a puzzle. Readers find these names in `hivewalk.charts`.
"""

from hivewalk.publish.captions import Caption, caption_of, described, new_axes, new_figure, nothing
from hivewalk.publish.colours import GREY, INK, MUTED, TEXT, Palette, contrast, legible, mix, palette
from hivewalk.publish.figures import figure_of
from hivewalk.publish.files import file_stem, remove_ours, write_export, write_files
from hivewalk.publish.frame import SizeLike
from hivewalk.publish.old_exports import as_written_now
from hivewalk.publish.pictures import PICTURES, chart_bundle, metadata, picture, picture_bundle, pixels_of
from hivewalk.publish.records import Kind, digest
from hivewalk.publish.saving import export, preview, save
from hivewalk.publish.sources import Source, source_line
from hivewalk.publish.style import Style, colour, for_print, in_style, scaled, style_settings, styled, use_style
from hivewalk.publish.tables import as_csv, as_markdown, export_table
from hivewalk.publish.text import short, shortened, text_width, unescaped, wrap
