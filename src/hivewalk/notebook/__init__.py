"""What keeps the notebooks' cells short: loading the lists, showing results, and sentences with figures in them."""

from hivewalk.notebook.downloads import save_known
from hivewalk.notebook.lists import explained, given_words, load_lists, pick
from hivewalk.notebook.sentences import capitals, finding, say
from hivewalk.notebook.showing import start
from hivewalk.notebook.stopping import need
from hivewalk.prose import count, label, percent, series, tied

__all__ = [
    "capitals",
    "count",
    "explained",
    "finding",
    "given_words",
    "label",
    "load_lists",
    "need",
    "percent",
    "pick",
    "save_known",
    "say",
    "series",
    "start",
    "tied",
]
