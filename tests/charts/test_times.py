import pandas as pd
import pytest
from drawn import (
    caption,
    in_key,
    notes,
    plot,
    points,
    rows,
    ticks,
)

from hivewalk import bee, charts, load_words, times


def test_precision_recall():
    table = pd.DataFrame(
        [("scowl-50", 0.7, 0.9, 0.788), ("unix", 0.4, 0.6, 0.48), ("scowl-35", 0.95, 0.5, 0.655)],
        columns=["dictionary", "precision", "recall", "f1"],
    )
    chart = charts.precision_recall(table)
    ax = plot(chart)
    curve, *marks = ax.lines
    assert caption(chart).data.equals(table)
    assert ax.get_xlabel().startswith("Recall") and ax.get_ylabel().startswith("Precision")
    assert points(curve) == [(0.5, 0.95), (0.9, 0.7)]
    assert [points(mark) for mark in marks] == [[(0.9, 0.7)], [(0.5, 0.95)], [(0.6, 0.4)]]
    assert notes(ax) == {"SCOWL-50: 0.788": (0.9, 0.7), "Unix: 0.480": (0.6, 0.4), "SCOWL-35: 0.655": (0.5, 0.95)}


def test_published_scores():
    chart = charts.published_scores(pd.DataFrame({"score": [25, 55]}), pd.DataFrame({"score": [5, 5, 5, 45]}))
    ax = plot(chart)
    assert rows(caption(chart).data) == [[0, 0, 0.75], [20, 0.5, 0], [40, 0.5, 0.25]]
    for column, label in [("published", "2 puzzles"), ("possible", "4 bees for comparison")]:
        heights, edges, _ = in_key(ax, label).get_data()
        assert list(heights) == list(caption(chart).data[column])
        assert list(edges) == [0, 20, 40, 60]


@pytest.mark.parametrize(("score", "share"), [(25, "0%"), (30, "50%"), (900, "100%")])
def test_a_bee_marked_among_the_published(score, share):
    published, bees = pd.DataFrame({"score": [25, 55]}), pd.DataFrame({"score": [5, 45]})
    chart = charts.published_scores(published, bees, mark=("aeGlmpx", score))
    ax = plot(chart)
    assert caption(chart).title == f"G/AELMPX outscores {share} of 2 puzzles"
    assert list(ax.lines[0].get_xdata()) == [score, score] and score < ax.get_xlim()[1]
    assert notes(ax)[f"G/AELMPX: {score}"][0] == score
    with pytest.raises(ValueError, match="a bee and its score"):
        charts.published_scores(published, bees, mark="G/AELMPX")


def test_a_share_between_whole_percents_is_not_rounded():
    ax = plot(charts.published_scores(pd.DataFrame({"score": [25]}), pd.DataFrame({"score": [5]})))
    ax.set_yticks([0, 0.025, 0.07])
    assert list(ticks(ax.yaxis).values()) == ["0%", "2.5%", "7%"]


@pytest.mark.parametrize(("lower", "share"), [(0, "100%"), (1, "over 99%"), (500, "50%")])
def test_a_share_of_possible_bees_is_not_rounded_up_to_all(lower, share):
    published, bees = pd.DataFrame({"score": [20]}), pd.DataFrame({"score": [5] * lower + [50] * (1000 - lower)})
    bees.attrs["bees"] = 1000
    assert f"but {share} of all bees" in caption(charts.published_scores(published, bees)).title
    assert "of the 900 bees shown" in caption(charts.published_scores(published, bees[100:])).title


@pytest.mark.parametrize(("rules", "said"), [(bee.TIMES, ""), (bee.RIDDLER, "Riddler rules. ")])
def test_the_source_names_the_survey_and_the_archive(rules, said):
    day = {"date": ["2001-01-01"], "letters": "aeglmpx", "center": "g", "answers": "game megaplex"}
    published = times.published(times.load_archive(pd.DataFrame(day)))
    bees = bee.survey(load_words(["megaplex", "game"], name="Ours"), rules)
    load_words(["jukebox"], name="Another")
    source = caption(charts.published_scores(published, bees)).source
    assert source.startswith(f"Dictionary: Ours. {said}Times rules, on 1 puzzle")
