import bz2
import gzip
import io
import json
import lzma
import tarfile
import warnings
import zipfile
from contextlib import nullcontext, suppress
from itertools import product
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, strategies as st

from hivewalk import WordListError, WordListWarning, bee, load_words, times
from hivewalk.words.files import unpacking

INPUTS = Path(__file__).parents[1] / "data/inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text(encoding="utf-8"))
REPORTED = INPUTS.with_name("reported")
REPORTS = json.loads((REPORTED / "expected.json").read_text(encoding="utf-8"))
PASTED = INPUTS.with_name("pasted")
PASTES = json.loads((PASTED / "expected.json").read_text(encoding="utf-8"))
ENDINGS = INPUTS.with_name("endings")
ENDED = json.loads((ENDINGS / "expected.json").read_text(encoding="utf-8"))
CAUSES = {
    "empty.txt": "has no words",
    "numbers-only.csv": "no column holds words",
    "saved-web-page.txt": "web page",
    "lfs-pointer.txt": "Git LFS pointer",
    "cut-short.txt.gz": "truncated",
    "two-word-columns.csv": "english.*french.*column=",
}
WORDS = ["null", "game", "true", "abalone", "nan", "megaplex", "glam"]
LINES = "\n".join(WORDS) + "\n"


def each(pattern, top=""):
    return top + "".join(pattern.format(w=w, W=w.upper(), T=w.title(), n=n) + "\n" for n, w in enumerate(WORDS, 1))


def zipped(**members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name):
    case = EXPECTED[name]
    if "error" in case:
        with pytest.raises(WordListError, match=CAUSES[name]):
            load_words(INPUTS / name)
    else:
        with pytest.warns(WordListWarning) if case.get("warns") else nullcontext():
            assert list(load_words(INPUTS / name)) == case["words"]


FORMS = {
    "old-mac.txt": LINES.replace("\n", "\r"),
    "utf16-unmarked.txt": LINES.encode("utf-16-le"),
    "utf16-big.txt": LINES.encode("utf-16-be"),
    "utf32.txt": LINES.encode("utf-32"),
    "title.txt": "My favourite words\n\n" + LINES,
    "underlined-title.txt": "My favourite words\n==================\n" + LINES,
    "preamble.txt": "Custom list made from SCOWL\nwith these settings\n\nCopyright 2000 by somebody\n\n---\n" + LINES,
    "heading.txt": each("{W}", "Words\n"),
    "heading-and-gap.txt": "words\n\n" + LINES,
    "comments.txt": each("{w}  # seen {n} times", "// mine\n"),
    "numbered.txt": each("{n}. {w}"),
    "numbered-tight.txt": each("{n}){T}"),
    "bullets.txt": each("• {w}"),
    "markdown.md": each("- {w}", "# Words\n\n"),
    "markdown-table.md": each("| {w} | {n} |", "| Word | Count |\n|---|--:|\n"),
    "quoted.txt": each('"{w}",'),
    "curly.txt": each("“{w}”"),
    "trailing-commas.txt": each("{w},"),
    "sentence.txt": "null, game, true, abalone, nan, megaplex, and glam.",
    "no-last-comma.txt": "null, game, true, abalone, nan, megaplex and glam",
    "full-stops.txt": each("{w}."),
    "first-count-unknown.tsv": each("{w}\t{n}").replace("1", "unknown"),
    "wrapped.txt": "null, game, true,\nabalone, nan, megaplex,\nglam",
    "short-last-line.txt": "null, game, true\nabalone, nan, megaplex\nglam",
    "spaces.txt": " ".join(WORDS),
    "ragged.txt": "null game true\nabalone nan\nmegaplex glam",
    "pasted-columns.txt": "abalone\tmegaplex\ttrue\ngame\tnan\nglam\tnull",
    "mostly-one-a-line.txt": "null\ngame,\ntrue\nabalone\nnan (a bread)\nmegaplex\nglam",
    "score-after.txt": each("{w} {n}"),
    "score-in-brackets.txt": each("{w} ({n})"),
    "colon-definitions.txt": each("{w}: a thing, or {n} things"),
    "dash-definitions.txt": each("{T} - a thing; another"),
    "space-definitions.txt": each("{w} a thing, also, something {n}"),
    "capital-definitions.txt": each("{W} thing, also, item"),
    "numbered-definitions.txt": each("{n} {W} a thing"),
    "definition-first.tsv": each("a thing of {n} parts\t{w}"),
    "inflections.txt": each("{w}: {w}s, {w}ed, {w}ing"),
    "inflections-after-arrow.txt": each("{w} -> {w}s, {w}ed"),
    "inflections-after-space.txt": each("{w} {w}s, {w}ed"),
    "tagged.txt": each("{w} V?: {w}ed | {w}ing"),
    "tagged-synonyms.tsv": each("{w} (noun)\tother{w}"),
    "clues-first.txt": each("Clue number {n}: {w}"),
    "backslash-tags.txt": each("{w}\\NV"),
    "one-key-records.json": json.dumps([{w: n} for n, w in enumerate(WORDS)]),
    "records-with-lists.json": json.dumps([{"word": w, "terms": ["other"]} for w in WORDS]),
    "headed-definitions.txt": each("{w} n a thing", "word pos definition\n"),
    "commented.json": "// mine\n" + json.dumps([{"word": w, "n": 1} for w in WORDS]),
    "pasted.json": f"```json\n{json.dumps(WORDS)}\n```\n",
    "stray-quote.tsv": each('{w}\t"a thing {n}'),
    "tags.tsv": each("{w}\tnoun\t{n}"),
    "spaced-table.txt": each("{n}   {w}   0.{n}", "rank word share\n"),
    "one-column.csv": "word\n" + LINES,
    "no-heading.csv": LINES,
    "unknown-headings.csv": each("{w},{n}", "thing,amount\n"),
    "pandas-index.csv": each("{n},{w}", ",0\n"),
    "excel-hint.csv": each("{w};{n}", "sep=;\nword;n\n"),
    "excel-boolean.csv": each("{w},{n}").replace("true", "TRUE"),
    "total.csv": each("{w},{n}") + "total,28\n",
    "two-heading-rows.csv": each("{w},{n}", "Entry,Corpus\nword,count\n"),
    "coloured.txt": each("\x1b[01;31m{w}\x1b[m\x1b[K"),
    "joined.csv": each("{w},{n}", "word,n\n") * 2,
    "multiline.csv": each('{w},"a thing,\nwith more"', "word,definition\n"),
    "named-among-words.csv": each("x{w},{w}", "root,word\n"),
    "records.json": json.dumps([{"id": 1, "word": w, "pos": "noun"} for w in WORDS]),
    "wrapped.json": json.dumps({"name": "mine", "words": WORDS}),
    "by-letter.json": json.dumps({c: [w for w in WORDS if w[0] == c] for c in "agmnt"}),
    "defined.json": json.dumps({w: ["a thing", "another thing"] for w in WORDS}),
    "pairs.json": json.dumps([[w, 1] for w in WORDS]),
    "lines.jsonl": each('{{"word": "{w}"}}'),
    "python.txt": repr(WORDS),
    "words.bz2": bz2.compress(LINES.encode()),
    "words.xz": lzma.compress(LINES.encode()),
    "table.csv.gz": gzip.compress(("word\n" + LINES).encode()),
    "words.zip": zipped(**{"list/words.txt": LINES, "README": "Hello", "__MACOSX/._words.txt": "x"}),
    "pair.zip": zipped(**{"x.dic": "7\n" + LINES, "x.aff": "SET UTF-8", "about.txt": "Hello"}),
    "counted.dic": "7\n" + LINES,
    "capitals.xlsx": workbook(Empty=[], List=[[True if w == "true" else w.upper()] for w in WORDS]),
    "notes-first.xlsx": workbook(Notes=[["Made by the club"], ["in the spring"]], List=[[None, w] for w in WORDS]),
}


@pytest.mark.parametrize("name", FORMS)
def test_other_forms(write, name):
    assert load_words(write(FORMS[name], name)) == set(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        "word,9\ntotal,7\ngame,1\n",
        "game,9\nword,7\ntotal,1\n",
        "word\ta unit of speech\ngame\tto play\ntotal\tthe sum",
    ],
)
def test_words_that_look_like_headings_are_kept(write, text):
    assert load_words(write(text, "list.csv")) == {"word", "game", "total"}


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\n" + LINES,
        each("{w} {n}") + "ice cream 60",
        each("{n} {w}") + "8 ice cream",
        each("{w};5") + "ice cream;6\n" * 9,
    ],
)
def test_a_phrase_is_not_cut_to_its_first_word(write, text):
    with pytest.warns(WordListWarning, match="ice cream"):
        assert load_words(write(text)) == set(WORDS)


@pytest.mark.parametrize(
    "text",
    [each("{w} G EY1 M") + "messrs. M EH1 S", "messrs., " + ", ".join(WORDS) + ".", "messrs. " + " ".join(WORDS),
     each("{w},{n}") + "messrs.,8", LINES + "messrs."],
)  # fmt: skip
def test_an_abbreviation_does_not_become_a_word(write, text):
    with pytest.warns(WordListWarning, match=r"1 not only letters \(such as 'messrs\.'"):
        assert load_words(write(text)) == set(WORDS)


def test_lines_that_may_be_definitions_are_not_taken_whole_in_silence(write):
    path = write("owl night bird\ncat small furry animal\ndog loyal pet\nbee striped honey maker\n")
    with pytest.warns(WordListWarning, match="column=0"):
        assert "furry" in load_words(path)
    assert load_words(path, column=0) == {"owl", "cat", "dog", "bee"}


def test_records_with_keys_of_their_own_do_not_make_a_wide_table(write):
    words = ["".join(letters) for letters in product("abcdefghijklmnop", repeat=3)]
    assert list(load_words(write(json.dumps([{w: 1} for w in words]), "a.json"))) == words
    assert list(load_words(write(json.dumps([{"word": w, f"{w}_n": 1} for w in words]), "a.json"))) == words


def test_a_page_of_puzzles_is_not_a_word_list():
    with pytest.raises(WordListError, match=r'column="answers".*load_archive'):
        load_words(REPORTED / "page-data.json")
    assert len(load_words(REPORTED / "page-data.json", column="answers")) == 8


@pytest.mark.parametrize("name", REPORTS)
def test_reported_files(name):
    case, path = REPORTS[name], REPORTED / name
    if "puzzles" in case:
        assert len(times.load_archive(path)) == case["puzzles"]
        return
    if name == "short-sentences.txt":
        with pytest.raises(WordListError, match="column="):
            load_words(path)
        case = case | {"options": {"column": 0}}
    with warnings.catch_warnings(record=True, action="always") as caught:
        words = load_words(path, **case.get("options", {}))
    assert caught or not case.get("warns")
    if "bee" in case:
        assert len(bee.solve(case["bee"], words, bee.Rules(size=case["size"]))) == case["answers"]
    elif "keeps" in case:
        assert len(words) >= case["keeps"] and caught
    else:
        assert list(words) == case["words"]


@pytest.mark.parametrize("name", PASTES)
def test_pasted_files(name):
    case, path = PASTES[name], PASTED / name
    if "puzzles" in case:
        assert len(times.load_archive(path)) == case["puzzles"]
    elif "found_in" in case:
        state = bee.progress(case["found_in"], path.read_text(encoding="utf-8"), load_words("scowl-60"))
        assert list(state.accepted.word) == case["accepted"] and state.refused.empty
    else:
        try:
            with warnings.catch_warnings(action="ignore"):
                result = list(load_words(path))
        except WordListError as refusal:
            result = case["words"] if case["or_refused"] is True or case["or_refused"] in str(refusal) else refusal
        assert result == case["words"]


@pytest.mark.parametrize("odd", ["", "n/a", "unknown"])
def test_a_heading_beside_dates_with_one_missing(write, odd):
    text = f"word,date_added\namber,{odd}\ncloud,2024-01-02\nflint,2024-01-03\ngrove,2024-01-04\n"
    assert list(load_words(write(text, "a.csv"))) == ["amber", "cloud", "flint", "grove"]


def test_a_heading_that_is_not_word_beside_dates_with_one_missing(write):
    text = "Term,first seen\namber,\ncloud,3 May 2024\nflint,4 May 2024\ngrove,5 May 2024\n"
    assert list(load_words(write(text, "a.csv"))) == ["amber", "cloud", "flint", "grove"]


@pytest.mark.parametrize("line", ["**{w}** - a thing", "- __{w}__: a thing", "**{w}** a thing of {n} parts"])
def test_bold_headwords(write, line):
    assert load_words(write(each(line), "a.md")) == set(WORDS)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("comma", [", ", ",", "; "])
def test_an_ending_beside_its_word_is_dropped(write, comma, name):
    path = write((ENDINGS / "spanish-gender-endings.txt").read_text(encoding="utf-8").replace(", ", comma), name)
    with pytest.warns(WordListWarning, match="Dropped 3 .*'triz'.*column=\"all\""):
        words = load_words(path)
    assert list(words) == ENDED["spanish-gender-endings.txt"]["words"]
    assert words.dropped == {"after the first word of a line": 3}
    assert list(load_words(path, column=0)) == ENDED["spanish-gender-endings.txt"]["words"]
    assert load_words(path, column="all") == {*words, "triz", "na", "rra"}


@pytest.mark.parametrize("form", ["text", "capitals", "one character", "scored", "json", "workbook", "typed"])
def test_catalan_s_middle_dot(write, form):
    words = (ENDINGS / "catalan-middle-dot.txt").read_text(encoding="utf-8").split()
    sources = {
        "text": lambda: write("\n".join(words)),
        "capitals": lambda: write("\n".join(words).upper()),
        "one character": lambda: write("\n".join(words).replace("l·", "ŀ")),
        "scored": lambda: write("".join(f"{word},5\n" for word in words), "a.csv"),
        "json": lambda: write(json.dumps(words), "a.json"),
        "workbook": lambda: write(workbook(one=[[word] for word in words]), "a.xlsx"),
        "typed": lambda: words,
    }
    assert list(load_words(sources[form]())) == ENDED["catalan-middle-dot.txt"]["words"]


@pytest.mark.parametrize(
    "sign", ["@@", " @ ", "~", "$$$", "##", "*", " ** ", "<>", "__", "-", "--", "...", "+", "   ", "§", "!"]
)
def test_cards_with_any_separator_never_give_a_phrase_s_first_word(write, sign):
    text = (PASTED / "cards-with-own-separator.txt").read_text(encoding="utf-8").replace("@@", sign)
    with pytest.raises(WordListError, match=r"flashcards.*Replace that with a tab"):
        load_words(write(text))
    with pytest.warns(WordListWarning):
        assert list(load_words(write(text.replace(sign, "\t")))) == ["bookworm", "killjoy"]


def test_a_short_row_gives_nothing_to_another_column_of_words(write):
    assert load_words(write("english,french\ngame,jeu\nglam\ntrue,vrai\n", "a.csv"), column="french") == {"jeu", "vrai"}
    assert load_words(write("1,game\nglam\n3,true\n4,null\n", "a.csv"), column=1) == {"game", "glam", "true", "null"}


def test_the_shape_comes_from_the_whole_file(write):
    fillers = [f"{a}{b}{c}" for a in "bcdfghjklmnpqrstvw" for b in "bcdfghjklmnpqrstvw" for c in "bcdfghjklmnpqrstvw"]
    assert load_words(write(LINES + "".join(f"{w};5\n" for w in fillers))) == {*WORDS, *fillers}


@pytest.mark.parametrize(
    ("content", "name", "option", "expected"),
    [
        ("english,french\ngame,jeu\ntrue,vrai\n", "a.csv", {"column": "French"}, "jeu vrai"),
        ("english,french\ngame,jeu\ntrue,vrai\n", "a.csv", {"column": 0}, "game true"),
        ("game jeu\ntrue vrai\n", "a.txt", {"column": "all"}, "game jeu true vrai"),
        (
            "the cat sat on a mat,\nand the dog did not.\n",
            "a.txt",
            {"column": "all"},
            "the cat sat on a mat and dog did not",
        ),
        (zipped(**{"a.txt": "game", "b.txt": "glam"}), "a.zip", {"part": "b.txt"}, "glam"),
        (workbook(A=[["game"]], B=[["glam"]]), "a.xlsx", {"part": "B"}, "glam"),
        ('{"easy": ["game"], "hard": ["glam"]}', "a.json", {"column": "hard"}, "glam"),
        (
            '[{"id": 1, "day": "monday", "answers": ["game"]}, {"id": 2, "day": "friday", "answers": ["glam"]}]',
            "a.json",
            {"column": "answers"},
            "game glam",
        ),
    ],
    ids=range(8),
)
def test_an_ambiguous_file_names_the_option_that_settles_it(write, content, name, option, expected):
    with pytest.raises(WordListError, match=f"{next(iter(option))}="):
        load_words(write(content, name))
    assert load_words(write(content, name), **option) == set(expected.split())


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"%PDF-1.7\n", {}, "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", {}, "Office"),
        (zipped(**{"word/document.xml": "<a/>"}), {}, "office document"),
        (bytes(range(256)), {}, "binary"),
        ('["game", "gl', {}, "truncated"),
        ("año\nniño\n".encode() + b"se\xf1or\n", {"encoding": "utf-8"}, "not valid utf-8"),
        ("404: Not Found", {}, "error message"),
        ("game\n", {"encoding": "klingon"}, "not an encoding"),
        ("word,n\ngame,1\n", {"column": "mot"}, "'word'"),
        ("word,count\n", {}, "has no words"),
        ("word,owner\n,ann\n,bob\n", {}, "is empty"),
        ("a" * 1000, {}, "limit is 100 letters"),
    ],
    ids=range(12),
)
def test_what_cannot_be_read_says_why(write, content, options, cause):
    with pytest.raises(WordListError, match=cause):
        load_words(write(content), **options)


def test_missing_things_each_have_a_message(tmp_path):
    for source, cause in [
        (tmp_path / "no.txt", "does not exist"),
        (tmp_path, "a folder"),
        ("wordnte", "Did you mean 'wordnet'"),
    ]:
        with pytest.raises(WordListError, match=cause):
            load_words(source)


PACKED = {
    "a.txt.gz": lambda text: gzip.compress(text.encode()),
    "a.txt.bz2": lambda text: bz2.compress(text.encode()),
    "a.txt.xz": lambda text: lzma.compress(text.encode()),
    "a.zip": lambda text: zipped(a=text),
    "a.xlsx": lambda text: workbook(A=[[word] for word in text.split()]),
    "a.xlsx.gz": lambda text: gzip.compress(PACKED["a.xlsx"](text)),
    "book.zip": lambda text: zipped(**{"a.xlsx": PACKED["a.xlsx"](text)}),
}


@pytest.mark.parametrize("name", ["a.txt", *PACKED])
def test_the_size_limit_holds_after_unpacking(write, monkeypatch, name):
    path = write(PACKED.get(name, str)("megaplex\n" * 1200), name)
    assert list(load_words(path)) == ["megaplex"]
    monkeypatch.setattr(unpacking, "MAX_BYTES", 10_000)
    with pytest.raises(WordListError, match="too large"):
        load_words(path)


@pytest.mark.parametrize("name", PACKED)
def test_a_packed_file_that_was_cut_short_is_refused(write, name):
    with pytest.raises(WordListError, match="truncated"):
        load_words(write(PACKED[name](LINES)[:-9], name))


@pytest.mark.parametrize("kind", ["a.txt.gz", "a.txt.bz2", "a.txt.xz"])
def test_a_compressed_file_needs_no_suffix(write, kind):
    assert load_words(write(PACKED[kind](LINES), "a.txt")) == set(WORDS)


@pytest.mark.parametrize(
    ("kind", "name"),
    [("a.zip", "a.txt"), ("a.xlsx", "a.csv"), ("a.zip", "a.gz"), ("a.txt", "a.gz"), ("a.txt", "a.zip"),
     ("a.txt", "a.xlsx"), ("a.txt.xz", "a.gz")],
)  # fmt: skip
def test_a_wrong_suffix_is_refused_with_the_remedy(write, kind, name):
    with pytest.raises(WordListError, match=r"name it \.zip or \.xlsx|give it the right suffix"):
        load_words(write(PACKED.get(kind, str)(LINES), name))


def test_an_uncompressed_archive_does_not_pass_for_text(write, tmp_path):
    words = write(LINES * 5000)
    with zipfile.ZipFile(tmp_path / "zipped.txt", "w") as zipped, tarfile.open(tmp_path / "a.tar.gz", "w:gz") as tar:
        zipped.write(words, words.name)
        tar.add(words, words.name)
    for name in ("zipped.txt", "a.tar.gz"):
        with pytest.raises(WordListError, match="this is an archive"):
            load_words(tmp_path / name)


def test_the_display_shows_the_decision():
    assert "semicolons" in (shown := repr(load_words(INPUTS / "spreadsheet-semicolons.csv"))) and "'Word'" in shown


@st.composite
def damaged(draw):
    content = FORMS[draw(st.sampled_from(sorted(FORMS)))]
    data = content if isinstance(content, bytes) else content.encode()
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.sampled_from([0, 1, 3, 9999])) :]


PIECES = [
    *"\n\n\n\t ,;|\"'#[]{}:-./1²",
    "word",
    "Game",
    "é",
    "true",
    "SFX A Y 1",
    "SFX A 0 s",
    "AF 1",
    "FLAG num",
    "---",
]
any_bytes = st.binary() | damaged() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode())


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json", "a.dic"])
@given(data=any_bytes, aff=any_bytes, column=st.sampled_from([None, None, None, 1, "word", "all"]))
def test_any_bytes_give_a_list_or_a_word_list_error(write, name, data, aff, column):
    write(aff, "a.aff")
    with warnings.catch_warnings(action="ignore"), suppress(WordListError):
        words = load_words(write(data, name), column=column)
        assert list(words) == sorted(set(words)) != []
