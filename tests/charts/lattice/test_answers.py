import pandas as pd
from matplotlib.colors import to_hex

from hivewalk import charts
from hivewalk.publish import caption_of


def test_acceptance():
    has = {"Unix": {"all", "ab", "ac", "ad"}, "ENABLE": {"all", *(f"b{letter}" for letter in "abcdefg")}}
    verdicts = [(word, name, word in has[name]) for word in sorted(has["Unix"] | has["ENABLE"]) for name in has]
    table = pd.DataFrame(verdicts, columns=["word", "dictionary", "accepted"])
    ax = charts.acceptance(table)
    assert caption_of(ax.figure).data.equals(table)
    lists = {round(text.get_position()[0], 6): text.get_text() for text in ax.texts if text.get_rotation()}
    assert len(lists) == 4  # two blocks
    shown = []
    for row in ax.collections:
        centres = [path.get_extents().get_points().mean(axis=0).round(6) for path in row.get_paths()]
        first_x, y = centres[0]
        before = [text for text in ax.texts if text.get_position()[1] == y and text.get_position()[0] < first_x]
        word = max(before, key=lambda text: text.get_position()).get_text().lower()
        for (x, _), ink in zip(centres, row.get_facecolors(), strict=True):
            shown.append((word, lists[x], to_hex(ink) == charts.colour(lists[x])))
    assert sorted(shown) == sorted(verdict for verdict in verdicts if verdict[0] != "all")
    assert caption_of(ax.figure).title == "The lists agree on 1 of the 11 answers on the board"
