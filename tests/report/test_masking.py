"""A masked site has no offensive word, and nothing that its author removed, in any of its files."""

import codecs
import json
import shutil
from base64 import b64decode, b64encode
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from sites import main_of

from hivewalk.report import build_report, stars
from hivewalk.report.manifest import MANIFEST, digest
from hivewalk.report.unmasked import unmasked_files

RELEASED = Path(__file__).parents[1] / "data/released"
SLUR, STARS = codecs.decode("avttre", "rot13"), "n*****"
START = "import pandas as pd\nfrom hivewalk.notebook import *\nshow = start(MASK, EXPORT)"


def save(path, *cells):
    first = new_code_cell("WORDS, MASK, EXPORT = [], True, None", metadata={"tags": ["parameters"]})
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in (first, START, *cells)]
    nbformat.write(new_notebook(cells=cells), path)


def contents(folder):
    found = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    for path in folder.rglob("*.zip"):
        with ZipFile(path) as archive:
            found |= {name: archive.read(name) for name in archive.namelist()}
    return found


def holding(folder, text):
    found = contents(folder).items()
    return [name for name, data in found if text.lower().encode() in data.lower().replace(b"\0", b"")]


@pytest.mark.parametrize(
    ("masked", "given", "right"),
    [
        (stars.in_text, r"'a\n@\t@\xa0@' C:\@ @ly", r"'a\n%\t%\xa0%' C:\% @ly"),
        (stars.in_html, '<td title="a > @">@</td><td>s</td><!-- @ -->', '<td title="a > %">%</td><td>s</td><!-- % -->'),
        (stars.in_html, f"<b>{SLUR[:2]}</b>{SLUR[2:]}", "<b>n*</b>****"),
        (stars.in_text, "cat/" * 60 + "@ \x1b[31m@", "cat/" * 60 + "% \x1b[31m%"),
        (stars.in_html, "<span>@</span><span>cat</span>", "<span>%</span><span>cat</span>"),
        (
            stars.in_html,
            '<img alt="@" src="data:image/png;base64,A+@/">',
            '<img alt="%" src="data:image/png;base64,A+@/">',
        ),
        (stars.in_html, '<a href="/@">see</a> <a href="/@">@</a>', '<a href="/@">see</a> <a href="/%">%</a>'),
        (stars.in_html, '<script>let @ = ["@"]</script>', '<script>let @ = ["%"]</script>'),
        (stars.in_markdown, "*@* `@` [a](https://a.org/@)", r"*n\*\*\*\*\** `%` [a](https://a.org/@)"),
    ],
)
def test_each_form_is_masked_and_not_broken(masked, given, right):
    assert masked(given.replace("@", SLUR)) == right.replace("@", SLUR).replace("%", STARS)


def test_an_embedded_svg_is_masked():
    address = "data:image/svg+xml;base64," + b64encode(f'<svg viewBox="0"><text>{SLUR}</text></svg>'.encode()).decode()
    assert (
        b64decode(stars.in_address(address).partition(",")[2]).decode()
        == f'<svg viewBox="0"><text>{STARS}</text></svg>'
    )


def test_masked_code_runs_as_before():
    masked = stars.in_python(f'drop = ["{SLUR}", f"{{1}}\\n{SLUR}"]  # {SLUR}\n')
    exec(masked, names := {})
    assert SLUR not in masked and names["drop"] == [SLUR, f"1\n{SLUR}"]


@pytest.mark.slow
def test_no_way_onto_the_site_is_unmasked(tmp_path):
    ways = f"""from IPython.display import HTML, Markdown
import pathlib, sys
word = "{SLUR}"
print(word[:3], end="", flush=True); print("between", file=sys.stderr, flush=True); print(word[3:])
display(HTML(f"<p title='{{word}}'>{{word}}</p>"), Markdown(f"## {{word}}"))
display({{"image/png": "AA+wop+A"}}, raw=True, metadata={{"image/png": {{"alt": word}}}})
(folder := pathlib.Path(EXPORT)).mkdir(parents=True, exist_ok=True)
(folder / f"{{word}}.csv").write_text(f"é,{{word}}", "latin-1")
(folder / "wide.txt").write_text(word, "utf-16")
(folder / ".record").write_text("")
[word.upper(), f"a\\n{{word}}"]"""
    failing = new_code_cell("raise KeyError(word)", metadata={"tags": ["raises-exception"]})
    save(tmp_path / "a.ipynb", new_markdown_cell(f"# On {SLUR}"), ways, failing)
    site = build_report(tmp_path / "site", notebooks=tmp_path, title=SLUR).parent
    assert holding(site, SLUR) == []
    page = main_of(site / "a.html")
    printed = [one.text.strip() for one in page.select(".printed")]
    assert printed == [STARS, rf"['N*****', 'a\n{STARS}']", f"KeyError: '{STARS}'"]
    assert page.img["src"].endswith("AA+wop+A") and page.h1.text == f"On {STARS}"
    assert sorted(contents(site / "charts")) == ["n_____.csv", "wide.txt"]
    assert (site / "charts/n_____.csv").read_text("latin-1") == f"é,{STARS}"


@pytest.mark.slow
def test_what_is_removed_is_in_no_file(tmp_path):
    def cells(is_marked):
        def marked(new, source, **metadata):
            return new(source, metadata=metadata if is_marked else {})

        return [
            marked(new_markdown_cell, "# Zprose", tags=["remove-cell"]),
            marked(new_code_cell, "finding('Zcell')", tags=["remove-cell"]),
            marked(new_code_cell, "print('Z' + 'shown')  # Zinput", tags=["remove-input"]),
            marked(new_code_cell, "show(pd.DataFrame({'a': ['Z' + 'gone']}), 'table')", tags=["remove-output"]),
            marked(new_code_cell, "print('Z' + 'gone')", jupyter={"outputs_hidden": True}),
            marked(new_code_cell, "print('Z' + 'gone')", collapsed=True),
        ]

    for is_marked in (False, True):
        save(tmp_path / "a.ipynb", *cells(is_marked))
        site = build_report(tmp_path / "site", notebooks=tmp_path).parent
        assert bool(holding(site, "Zprose")) == bool(holding(site, "Zgone")) == (not is_marked)
    assert holding(site, "Zcell") == holding(site, "Zinput") == ["notebooks/a.ipynb"]
    assert "a.html" in holding(site, "Zshown") and "charts/table.csv" in holding(tmp_path / "site-withdrawn", "Zgone")


@pytest.mark.slow
def test_a_masked_run_after_an_unmasked_one(tmp_path):
    rude = f"[] if MASK else ['{SLUR}']"
    save(
        tmp_path / "a.ipynb",
        f"show.save_lists({{'list': ['cat', *({rude})]}})\nMASK or show.save_lists({{'extra': []}})",
    )
    save(tmp_path / "b.ipynb", f"print('{SLUR}')")
    site = build_report(tmp_path / "site", notebooks=tmp_path, mask=False).parent
    before = contents(site)
    assert {"b.html", "b/index.md", "charts/list.txt"} <= set(holding(site, SLUR))

    with pytest.raises(ValueError, match="made with --no-mask, which a masked report cannot keep: b"):
        build_report(site, notebooks=tmp_path, only=["a"])
    assert contents(site) == before

    (tmp_path / "b.ipynb").unlink()
    build_report(site, notebooks=tmp_path)
    assert holding(site, SLUR) == [] and unmasked_files(site) == set()
    assert contents(site / "charts") == {"list.txt": b"cat\n"} and "extra" not in main_of(site / "gallery.html").text
    moved = contents(tmp_path / "site-withdrawn")
    assert all(moved[name] == before[name] for name in ("charts/list.txt", "charts/extra.txt", "articles/b.zip"))


@pytest.mark.parametrize("site", sorted(RELEASED.glob("*/site")), ids=lambda site: site.parent.name)
def test_released_masked_sites_are_known_as_masked(site):
    assert unmasked_files(site) == set()


def test_an_older_site_tells_by_its_flag_or_its_words(tmp_path):
    def changed(release, name, old, new):
        site = shutil.copytree(RELEASED / release / "site", tmp_path / str(len(list(tmp_path.iterdir()))))
        (site / name).write_text((site / name).read_text("utf-8").replace(old, new), "utf-8")
        return unmasked_files(site)

    whole = {"02_jukebox.html", "charts/answers.csv", "charts/honeycomb.png"}
    assert changed("5f445e1", MANIFEST, '"changed": []', '"changed": ["MASK"]') >= whole
    assert changed("a3e9374", MANIFEST, " scores ", f" {SLUR} ") >= whole
    assert changed("1022a42", "charts/honeycomb.csv", "\n", f"\n{SLUR}\n") >= whole
    assert "02_spelling_bee.html" in changed("4d06403", "02_spelling_bee.html", "</td>", f" {SLUR}</td>")


@pytest.mark.slow
def test_an_unmasked_list_left_in_a_format_6_site_is_moved_out(tmp_path):
    site = shutil.copytree(RELEASED / "5f445e1/site", tmp_path / "site")
    (site / "charts/list.txt").write_text(SLUR)
    manifest = json.loads((site / MANIFEST).read_text())
    manifest["files"]["charts/list.txt"] = digest(site / "charts/list.txt")
    manifest["pages"][0]["page"]["earlier"].append("charts/list.txt")
    manifest["pages"][0]["exports"].append("charts/list.txt")
    (site / MANIFEST).write_text(json.dumps(manifest))
    nbformat.write(new_notebook(), tmp_path / "a.ipynb")
    build_report(site, notebooks=tmp_path, only=["a"])
    assert "list.txt" not in main_of(site / "02_jukebox.html").text and holding(site, SLUR) == []
    assert contents(tmp_path / "site-withdrawn") == {"charts/list.txt": SLUR.encode()}


@pytest.mark.slow
def test_two_lists_of_one_name_are_told_apart(tmp_path):
    def notices(words, only):
        (tmp_path / "mine.txt").write_text(words)
        site = build_report(tmp_path / "site", [tmp_path / "mine.txt"], notebooks=tmp_path, only=only).parent
        return [[one.text for one in main_of(site / page).select(".notice")] for page in ("a.html", "index.html")]

    for name in "ab":
        save(tmp_path / f"{name}.ipynb", "lists = load_lists(WORDS)")
    assert notices("cat\ndog\n", None) == [[], []]
    on_a, on_b = (f"Made from a different version of mine.txt than “{other}”." for other in "ba")
    assert notices("cat\nowl\n", ["b"]) == [[on_a], [on_a, on_b]]
