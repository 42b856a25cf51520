"""A table that is displayed is pandas's, but masked. One that is given to `show` is ours, unless it is a Styler."""

import codecs
from types import SimpleNamespace

import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter

from hivewalk import bee, load_words
from hivewalk.notebook import showing, start
from hivewalk.notebook.table_display import mask_tables

SLUR = codecs.decode("avttre", "rot13")


def displayed(table):
    shell = SimpleNamespace(display_formatter=DisplayFormatter())
    mask_tables(shell, lambda: None)
    return shell.display_formatter.format(table)[0]


@pytest.mark.parametrize(
    "question",
    [
        lambda bees: bees,
        lambda bees: bees.assign(share=bees.pangrams / bees.words).describe(),
        lambda bees: bees.groupby(bees.score.to_numpy() // 500).score.agg(["size", "mean"]),
        lambda bees: bees.groupby(["center", pd.cut(bees.score, 2)]).agg({"score": ["min", "max"]}),
        lambda bees: pd.DataFrame({"mixed": ["a" * 80, None]}, dtype=object),
        lambda bees: bees.head(0),
    ],
)
def test_a_table_looks_as_pandas_shows_it(known, question):
    table = question(bee.survey(known("scowl-35")))
    assert displayed(table) == {"text/plain": repr(table), "text/html": table._repr_html_()}
    assert displayed(table.iloc[:, 0]) == {"text/plain": repr(table.iloc[:, 0])}


def test_pandas_options_are_obeyed():
    table = pd.DataFrame({"n": range(100)}) / 3
    with pd.option_context("display.max_rows", None, "display.precision", 1):
        assert "16.7" in displayed(table)["text/html"]
    with pd.option_context("display.notebook_repr_html", False):
        assert list(displayed(table)) == ["text/plain"]


@pytest.mark.parametrize("form", [lambda table: table, lambda table: table.style.highlight_max(subset=[SLUR])])
@pytest.mark.parametrize("cell", [SLUR, f"{'a' * 40} {SLUR} cut", f"two\n{SLUR}"])
def test_whatever_is_displayed_is_masked(form, cell):
    table = pd.DataFrame({"word": [SLUR], "walk": [(77, 88)], "note": [cell], SLUR: [1]}, index=[SLUR])
    text = " ".join(displayed(form(table)).values())
    assert SLUR[:4] not in text and "n*****" in text and "77, 88" not in text and table.word.iloc[0] == SLUR
    assert SLUR[:4] not in " ".join(displayed(table[["note"]].reset_index(drop=True)).values())


def test_show_keeps_a_stylers_formats_and_exports_its_data(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(showing, "display", lambda bundle, **_: shown.append(bundle["text/html"]))
    styler = (
        pd.DataFrame({"word": [SLUR], "year": [2028]})
        .style.hide()
        .format({"word": lambda word: f"{word.upper()} {len(set(word))}"})
    )
    start(True, tmp_path)(styler, "t", title="<Years>")
    assert all(part in shown[0] for part in (">N***** 5<", ">2028<", "&lt;Years&gt;")) and "row_heading" not in shown[0]
    assert (tmp_path / "t.csv").read_text() == "word,year\nn*****,2028\n" and styler.caption is None


@pytest.mark.parametrize(
    ("hide", "secrets", "csv"),
    [
        (lambda s: s.hide([("in", "one")]), ["one", "111", "333"], 'side,row,"top, aa","top, bb"\nin,two,222,444\n'),
        (lambda s: s.hide([("top", "aa")], axis=1).hide(), ["aa", "111", "222", "one"], '"top, bb"\n333\n444\n'),
        (lambda s: s.hide(level=1).hide(level=1, axis=1), ["one", "aa"], "side,top,top\nin,111,333\nin,222,444\n"),
        (lambda s: s.hide(names=True).hide(axis=1), ["side", "aa"], ",,,\nin,one,111,333\nin,two,222,444\n"),
    ],
)
def test_what_a_styler_hides_is_nowhere(tmp_path, monkeypatch, hide, secrets, csv):
    shown = []
    monkeypatch.setattr(showing, "display", lambda bundle, **_: shown.extend(bundle.values()))
    index = pd.MultiIndex.from_product([["in"], ["one", "two"]], names=["side", "row"])
    table = pd.DataFrame([[111, 333], [222, 444]], index, pd.MultiIndex.from_product([["top"], ["aa", "bb"]]))
    styler = table.style.set_uuid("x").format("{} pt", subset=pd.IndexSlice[[("in", "two")], [("top", "bb")]])
    start(True, tmp_path)(hide(styler), "t")
    written = [(tmp_path / f"t.{kind}").read_text() for kind in ("csv", "md", "tex")]
    assert written[0] == csv and "444 pt" in written[1] and "444 pt" in written[2]
    assert [secret for secret in secrets if secret in " ".join([*shown, *written])] == []


def test_a_hidden_slur_is_not_given_away_by_its_walk(tmp_path):
    styler = pd.DataFrame({"word": [SLUR], "walk": [(77, 88)]}).style.hide(["word"], axis="columns")
    start(True, tmp_path)(styler, "t")
    assert "77" not in (tmp_path / "t.csv").read_text(encoding="utf-8-sig")


@pytest.fixture
def bundles(monkeypatch):
    shown = []
    monkeypatch.setattr(showing, "display", lambda bundle, **_: shown.append(bundle))
    return shown


@pytest.mark.parametrize("form", [lambda table: table, lambda table: table.n, lambda table: table.style])
def test_a_table_has_its_title_labels_and_source_everywhere(tmp_path, bundles, form):
    table = pd.DataFrame({"n": [1]}, pd.Index([2018], name="year"))
    start(True, tmp_path)(form(table), "t", title="By year", source=f"<Mine> {SLUR}")
    html, plain = bundles[0]["text/html"], bundles[0]["text/plain"]
    assert html.endswith(">&lt;Mine&gt; n*****</p>") and plain.endswith("\n<Mine> n*****")
    files = [(tmp_path / name).read_text() for name in ("t.md", "t.tex")]
    assert all("By year" in text for text in (html, *files))
    assert all("2018" in text and "2,018" not in text and SLUR not in text for text in (html, plain, *files))


def test_the_source_on_screen_is_by_default_the_tables_own(bundles):
    answers, show = bee.solve("G/AELMPX", load_words(["game"]).named("mine")), start()
    show(answers, "a")
    show(answers.style, "b")
    show(pd.DataFrame({"n": [1]}), "c")
    assert [["Dictionary: mine." in text for text in bundle.values()] for bundle in bundles[:2]] == [[True, True]] * 2
    assert bundles[2]["text/html"].endswith("</table>")


def test_a_kept_table_has_its_title_and_source(tmp_path, bundles):
    start(True, tmp_path).keep(pd.DataFrame({"n": [1]}), "t", {}, title="Season", source="Mine.")
    assert all(
        "Season" in text and "Mine." in text for text in (bundles[0]["text/html"], (tmp_path / "t.md").read_text())
    )


def test_a_slur_that_labels_a_row_is_not_given_away_by_its_walk(tmp_path, bundles):
    start(True, tmp_path)(pd.DataFrame({"word": [SLUR], "walk": [(77, 88)]}).set_index("word"), "t")
    assert "77 88" not in " ".join([*bundles[0].values(), *(path.read_text() for path in tmp_path.iterdir())])
