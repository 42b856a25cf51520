"""The plots that notebooks 01, 02, 03 and 05 draw for themselves: their marks, headlines and data."""

import numpy as np
import pandas as pd
import pytest
from drawn import cell_texts, dots, in_key, notes, points, row_names, rows, shades, ticks
from running import Run

from hivewalk import bee, load_words, publish

JUKEBOX = ["jukebox", "joke", "book"]
MANY = [f"o{a}{b}{c}" for a in "bejkux" for b in "bejkux" for c in "bejkux"]


def drawn(number, name, first, **names):
    """Run a notebook's set-up, and then with these variables its cells from the one with `first` to a plot's."""
    run = Run(number).all(until="start(", WORDS=names.pop("WORDS", [JUKEBOX]))
    found = {}

    def show(ax, name, **about):
        found[name] = ax, publish.caption_of(ax.figure, **about)
        ax.figure.draw_without_rendering()

    run.names |= {"show": show, **names}
    start, stop = (next(i for i, code in enumerate(run.code) if mark in code) for mark in (first, f'"{name}"'))
    helpers = [code for code in run.code if code.startswith(("def shaded", "def write"))]
    for code in helpers + run.code[start : stop + 1]:
        run.cell(code)
    return found[name]


def named(**lists):
    return [{"source": words, "name": name} for name, words in lists.items()]


def returning(monkeypatch, function, table, columns):
    """Have a measure give this table, which no short list of words would."""
    monkeypatch.setattr(bee, function, lambda _: pd.DataFrame(table, columns=columns))


def points_by_length(words, chosen="O/BEJKUX"):
    answers = bee.solve(chosen, load_words(words))
    return drawn("02", "points-by-length", "parts = answers", chosen=chosen, answers=answers)


def test_points_by_length():
    ax, caption = points_by_length([*JUKEBOX, "booboo", "bookbox"], "o/xukjeb")

    def spans(label):
        return {round(bar.get_center()[0]): (bar.get_y(), bar.get_y() + bar.get_height()) for bar in in_key(ax, label)}

    assert spans("Pangrams") == {4: (0, 0), 6: (0, 0), 7: (0, 14)}
    assert spans("Other words") == {4: (0, 2), 6: (0, 6), 7: (14, 21)}
    assert ticks(ax.xaxis) == {4: "4\n(2)", 6: "6\n(1)", 7: "7\n(2)"}
    assert notes(ax) == {"2": pytest.approx((4, 2)), "6": pytest.approx((6, 6)), "21": pytest.approx((7, 21))}
    assert list(caption.data.reset_index()) == ["length", "words", "points", "from_pangrams"]
    assert rows(caption.data.reset_index()) == [[4, 2, 2, 0], [6, 1, 6, 0], [7, 2, 21, 14]]
    assert caption.title == "In O/BEJKUX, pangrams are 20% of the words, and bring 48% of the points"


@pytest.mark.parametrize(
    ("words", "title"),
    [
        (["jukebox"], "are 100% of the words, and bring 100% of"),
        (["joke"], "are 0% of the words, and bring 0% of"),
        (["jukebox", *MANY], "are under 1% of the words, and bring 6% of"),
        (["joke", *(f"jukebox{word}" for word in MANY)], "are over 99% of the words, and bring over 99% of"),
        (["game"], "O/BEJKUX has no answers"),
    ],
    ids=["all", "none", "few", "nearly all", "no answers"],
)
def test_only_all_is_100_percent_and_only_none_is_0(words, title):
    assert title in points_by_length(words)[1].title


def test_cumulative():
    bees = pd.DataFrame({"score": [179, 16, 11, 10, 10]})
    ax, caption = drawn("03", "cumulative", "curve =", bees=bees, BEE="O/BEJKUX")
    curve, mark = ax.lines
    assert rows(caption.data.reset_index()) == [[10, 0.4], [11, 0.6], [16, 0.8], [179, 1]]
    assert curve.get_xydata()[:-1].tolist() == [[0, 0], *rows(caption.data.reset_index())]
    assert curve.get_drawstyle() == "steps-post"
    assert points(mark) == [notes(ax)["O/BEJKUX: 16"]] == [(16, 0.6)]
    assert caption.title == "O/BEJKUX outscores 60.0% of all bees without S"


def test_the_best_bee_does_not_outscore_itself():
    _, caption = drawn("03", "cumulative", "curve =", bees=pd.DataFrame({"score": [16] + [14] * 9999}), BEE="O/BEJKUX")
    assert "outscores 99.9% of" in caption.title


def test_a_bee_that_the_rules_ban_is_placed_among_those_that_they_allow():
    words = load_words([*JUKEBOX, "retains", "stainer"])
    ax, caption = drawn("03", "cumulative", "curve =", words=words, bees=bee.survey(words), BEE="E/AINRST")
    assert caption.title == "E/AINRST outscores 100.0% of all bees without S"
    assert points(ax.lines[1]) == [(28, 1)] and ax.get_xlim()[1] > 28


def test_center_spread():
    bees = pd.DataFrame({"letters": list("aabbcc"), "score": [20, 30, 40, 60, 14, 84]})
    ax, caption = drawn("03", "center-spread", "spread =", bees=bees)
    filled = caption.data[caption.data.letter_sets > 0]
    assert list(filled.letter_sets) == [2, 1]
    assert list(filled.ratio_from) == pytest.approx([1.5, 6], rel=0.05)
    assert [bar.get_x() for bar in ax.patches] == pytest.approx(list(caption.data.ratio_from))
    assert [bar.get_height() for bar in ax.patches] == list(caption.data.letter_sets)
    assert list(ax.lines[0].get_xdata()) == [1.5, 1.5] and list(notes(ax)) == ["Median: 1.5"]
    assert caption.title.endswith("scores 1.5 times the worst") and caption.subtitle.startswith("3 letter sets")


def letter_values(monkeypatch, table):
    returning(monkeypatch, "letter_values", table, ["letter", "as_center", "as_outer"])
    return drawn("03", "letter-values", "as_center =", bees=None)


def test_letter_values(monkeypatch):
    table = [["e", 90, 60], ["a", 70, 65], ["ñ", 5, 30]]
    ax, caption = letter_values(monkeypatch, table)
    assert rows(caption.data) == table
    assert dots(ax, "As the center") == {"E": 90, "A": 70, "Ñ": 5}
    assert dots(ax, "As an outer letter") == {"E": 60, "A": 65, "Ñ": 30}
    assert caption.title == "A bee centered on E averages 90 points; on Ñ, 5"


@pytest.mark.parametrize(
    ("scores", "ending"),
    [([90, 90, 5, 5], "(tied with 1 other); on Q, 5 (tied with 1 other)"), ([90] * 4, "(tied with 3 others)")],
)
def test_tied_letters_are_counted(monkeypatch, scores, ending):
    _, caption = letter_values(monkeypatch, {"letter": list("aeqz"), "as_center": scores, "as_outer": 1})
    assert caption.title == f"A bee centered on A averages 90 points {ending}"


def test_overlap():
    lists = named(b=["game", *MANY], a=[*MANY, *(f"{word}{end}" for word in MANY for end in "abc")])
    ax, caption = drawn("05", "overlap", "overlaps =", WORDS=lists)
    assert row_names(ax) == ["b", "a"]
    assert shades(ax) == {("a", "b"): 0.25, ("b", "a"): 216 / 217}
    assert cell_texts(ax) == {("a", "a"): "–", ("a", "b"): "25%", ("b", "a"): "99%", ("b", "b"): "–"}
    assert caption.title.startswith("a has 99% of the words in b, the closest")
    assert list(caption.data.shared) == [217, 216, 216, 864] and caption.source == "Dictionaries: b and a."


def test_lists_that_hold_each_other_tie():
    _, caption = drawn("05", "overlap", "overlaps =", WORDS=named(a=JUKEBOX, b=JUKEBOX))
    assert caption.title == "b has 100% of the words in a (tied with 1 other)"


def rank_correlation(monkeypatch, table, names):
    returning(monkeypatch, "rank_correlation", table, ["name", "other", "rho", "shared"])
    return drawn("05", "rank-correlation", "def decimals", lists=dict.fromkeys(names), surveys=None)


def test_rank_correlation(monkeypatch):
    table = [["c", "c", 1, 9], ["c", "b", 0.5, 7], ["c", "a", 0.9, 8], ["b", "c", 0.5, 7], ["b", "a", -0.2, 6]]
    ax, caption = rank_correlation(monkeypatch, table, "cba")
    assert rows(caption.data) == table
    assert shades(ax) == pytest.approx({("c", "b"): 0.7 / 1.2, ("c", "a"): 1.1 / 1.2, ("b", "a"): 0})
    written = [text.get_text() for text in ax.texts]
    assert written == ["0.500", "0.900", "", "−0.200", "7 bees", "8 bees", "", "6 bees"]
    assert caption.title == "c and a rank bees most alike, at 0.900; b and a least, at −0.200"


@pytest.mark.parametrize(
    ("rho", "written", "title"), [(1, "1.000", "at 1.000"), (0.9999, "0.999", "at 0.999"), (np.nan, "–", "little")]
)
def test_the_correlation_of_two_lists(monkeypatch, rho, written, title):
    ax, caption = rank_correlation(monkeypatch, [("scowl-35", "scowl-50", rho, 7)], ["scowl-35", "scowl-50"])
    assert row_names(ax) == ["SCOWL-35"] and list(ticks(ax.xaxis).values()) == ["SCOWL-50"]
    assert ax.texts[0].get_text() == written and title in caption.title


def rank_changes(monkeypatch, **ranks):
    table = [(name, *cell) for name, both in ranks.items() for cell in zip("ab", both, strict=True)]
    returning(monkeypatch, "top_ranks", table, ["bee", "name", "rank"])
    return drawn("05", "rank-changes", "def steadiest", lists=dict.fromkeys("ab"), surveys=None)


def test_rank_changes(monkeypatch):
    ax, caption = rank_changes(monkeypatch, X=(1, 25), Y=(3, 1), Z=(2, None))
    ranks = {("X", "a"): 1, ("X", "b"): 25, ("Y", "a"): 3, ("Y", "b"): 1, ("Z", "a"): 2}
    assert row_names(ax) == ["Y", "X", "Z"] and len(caption.data) == 6
    assert cell_texts(ax) == {cell: str(rank) for cell, rank in ranks.items()} | {("Z", "b"): "–"}
    assert shades(ax) == pytest.approx({cell: 1 - np.log(rank) / np.log(30) for cell, rank in ranks.items()})
    assert caption.title == "First place goes to 2 bees, but Y is always in the top 3"
    assert "A dash means" in caption.subtitle


@pytest.mark.parametrize(
    ("ranks", "title"),
    [
        ({"X": (1, 1), "Y": (1, 1), "Z": (1, 3)}, "X comes first in every list (tied with 1 other)"),
        ({"X": (1, None), "Y": (None, 1)}, "No top bee has a pangram in every list"),
    ],
)
def test_only_bees_that_are_first_in_every_list_are_said_to_be(monkeypatch, ranks, title):
    assert rank_changes(monkeypatch, **ranks)[1].title == title


def test_of_many_top_bees_the_steadiest_are_drawn_and_all_are_counted(monkeypatch):
    ax, caption = rank_changes(monkeypatch, **{f"X{number:02}": (1, 1) for number in range(30)})
    assert len(row_names(ax)) == 20 and caption.subtitle.endswith("the steadiest 20 of 30")
    assert caption.title == "X00 comes first in every list (tied with 29 others)"
