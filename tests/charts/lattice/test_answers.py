import pandas as pd
from drawn import bar_lengths, notes, plot, points, row_names, row_notes, ticks
from matplotlib.colors import to_hex

from hivewalk import charts


def test_answer_counts():
    table = pd.DataFrame({"dictionary": ["a", "b", "c"], "words": [20, 45, 7]})
    chart = charts.answer_counts(table, {"good": 12, "genius": 32})
    ax = plot(chart)
    assert chart.data.equals(table)
    assert row_names(ax) == ["b", "a", "c"]
    assert bar_lengths(ax) == {"a": 20, "b": 45, "c": 7}
    assert row_notes(ax) == {"a": "20", "b": "45", "c": "7"}
    levels = {points(line)[-1]: points(line)[0][0] for line in ax.lines}
    assert [levels[notes(ax)[label]] for label in ("good\n12", "genius\n32")] == [12, 32]


def test_acceptance():
    has = {"Unix": {"all", "ab", "ac", "ad"}, "ENABLE": {"all", *(f"b{letter}" for letter in "abcdefg")}}
    verdicts = [(word, name, word in has[name]) for word in sorted(has["Unix"] | has["ENABLE"]) for name in has]
    table = pd.DataFrame(verdicts, columns=["word", "dictionary", "accepted"])
    chart = charts.acceptance(table)
    ax = plot(chart)
    assert chart.data.equals(table)
    words, lists = {place: word.lower() for word, place in notes(ax).items()}, ticks(ax.xaxis)
    assert len(lists) == 4  # two blocks
    shown = []
    for row in ax.collections:
        word = words[tuple(row.get_offsets()[0])]
        for (x, _), ink in zip(row.get_offsets(), row.get_facecolors(), strict=True):
            shown.append((word, lists[x], to_hex(ink) == charts.colour(lists[x])))
    assert sorted(shown) == sorted(verdict for verdict in verdicts if verdict[0] != "all")
    assert chart.title == "The lists agree on 1 of the 11 answers on the board"


def test_commonness_dial():
    table = pd.DataFrame({"size": [10, 50, 80], "words": [3, 35, 90]})
    chart = charts.commonness_dial(table, 37)
    ax = plot(chart)
    curve, target = ax.lines
    assert chart.data.equals(table)
    assert points(curve) == [notes(ax)[label] for label in ("3", "35", "90")] == [(10, 3), (50, 35), (80, 90)]
    assert list(target.get_ydata()) == [37, 37]
    assert chart.title == "From SCOWL size 10 to size 80, the board goes from 3 to 90 answers"
