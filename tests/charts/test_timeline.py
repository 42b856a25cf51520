import pandas as pd
from drawn import caption, plot, row_names
from matplotlib.dates import date2num

from hivewalk import charts

DAYS = pd.date_range("2024-01-01", periods=4, freq="MS")
VERDICTS = pd.DataFrame(
    {"date": [*DAYS, *DAYS[:2]], "word": ["teff"] * 4 + ["acai"] * 2, "accepted": [False, False, *[True] * 4]}
)


def test_each_verdict_is_marked_and_a_bar_spans_the_change():
    ax = plot(charts.word_timeline(VERDICTS))
    january, february, march, april = date2num(DAYS)
    accepted, refused = ({tuple(point) for point in marks.get_offsets().tolist()} for marks in ax.collections)
    (bar,) = ax.patches
    assert row_names(ax) == ["TEFF", "ACAI"]
    assert refused == {(january, 0), (february, 0)}
    assert accepted == {(march, 0), (april, 0), (january, 1), (february, 1)}
    assert (bar.get_x(), bar.get_x() + bar.get_width(), bar.get_center()[1]) == (february, march, 0)
    assert [text.get_text() for text in ax.get_legend().texts] == ["Accepted", "Refused", "Changed in between"]
    assert len(caption(ax).data) == len(VERDICTS)


def test_with_no_verdict_it_says_so():
    assert caption(charts.word_timeline(VERDICTS[:0])).is_empty
