import random
import shutil
import subprocess
from pathlib import Path

import pytest

from hivewalk import WordListError, WordListWarning, load_words
from hivewalk.words.sources.hunspell import affixes, expand, forms
from hivewalk.words.sources.hunspell.counting import has_more_forms

CASES = {
    "conditions and strips": (
        "SFX A Y 2\nSFX A y ies [^aeiou]y\nSFX A 0 s [aeiou]y",
        "fly/A day/A",
        "fly flies day days",
    ),
    "cross product": (
        "PFX P Y 1\nPFX P 0 un .\nSFX A Y 1\nSFX A 0 s .\nSFX B N 1\nSFX B 0 er .",
        "do/PAB",
        "do dos doer undo undos",
    ),
    "numeric flags": ("FLAG num\nSFX 101 Y 1\nSFX 101 0 s .\nSFX 1 Y 1\nSFX 1 0 x .", "cat/7,101", "cat cats"),
    "unicode flags": ("FLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\nSFX è Y 1\nSFX è 0 x .", "cat/é", "cat cats"),
    "aliases": (
        "AF 2\nAF A # 1\nAF B # 2\nSFX A Y 1\nSFX A 0 s/2 .\nSFX B Y 1\nSFX B 0 y .",
        "cat/1",
        "cat cats catsy",
    ),
    "affix-only stem": ("NEEDAFFIX N\nSFX A Y 1\nSFX A 0 s .", "scissor/NA", "scissors"),
    "affix-only affix": ("NEEDAFFIX N\nSFX A Y 1\nSFX A 0 a/NB .\nSFX B Y 1\nSFX B 0 b .", "cat/A", "cat catab"),
    "forbidden": ("FORBIDDENWORD F\nSFX A Y 1\nSFX A 0 s .", "sheep/A sheeps/F bad/FA", "sheep"),
    "circumfix": ("CIRCUMFIX X\nPFX P Y 1\nPFX P 0 ge/X .\nSFX A Y 1\nSFX A 0 t/PX .", "sag/A", "sag gesagt"),
    "suffix opens prefix": ("PFX P Y 1\nPFX P 0 un .\nSFX A Y 1\nSFX A 0 able/P .", "do/A", "do doable undoable"),
    "prefix opens suffix": ("PFX P Y 1\nPFX P 0 un/A .\nSFX A Y 1\nSFX A 0 ne .", "do/P", "do undo undone"),
    "only in compounds": ("ONLYINCOMPOUND O\nSFX A Y 1\nSFX A 0 s/O .", "cat/A dog/O", "cat"),
    "no full strip": ("SFX A Y 1\nSFX A go went go", "go/A", "go"),
    "full strip": ("FULLSTRIP\nSFX A Y 1\nSFX A go went go", "go/A", "go went"),
    "a dash is no range": ("SFX A Y 1\nSFX A 0 s [a-c]", "cab/A boa/A", "cab boa boas"),
}
needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="the hunspell program is not installed")


def pair(write, aff, stems, encoding="UTF-8"):
    write(f"SET {encoding}\n{aff}\n".encode(encoding), "test.aff")
    return write("\n".join([str(len(stems.split())), *stems.split(), ""]).encode(encoding), "test.dic")


def refused(dic, words):
    command = ["hunspell", "-d", str(dic.with_suffix("")), "-i", "UTF-8", "-l"]
    done = subprocess.run(
        command,
        input="\n".join(words),
        capture_output=True,
        encoding="utf-8",
        check=True,
        env={"LC_ALL": "C.UTF-8", "PATH": str(Path(shutil.which("hunspell")).parent)},
    )
    return set(done.stdout.split())


@pytest.mark.parametrize("case", CASES)
def test_features(write, case):
    aff, stems, expected = CASES[case]
    assert load_words(pair(write, aff, stems)) == set(expected.split())


@needs_hunspell
@pytest.mark.parametrize("seed", range(60))
def test_random_rules_against_the_real_program(write, seed):
    """Hunspell judges every form that we give, and every short string that we do not."""
    rng = random.Random(seed)

    def flags(choices):
        return "".join(flag for flag in choices if rng.random() < (0.12 if flag in "NX" else 0.35))

    aff = "NEEDAFFIX N\nCIRCUMFIX X\n" if seed % 2 else ""
    for kind, flag in zip(["PFX", "PFX", "SFX", "SFX", "SFX"], "PQABC", strict=True):
        add = f"{flag.lower()}/{flags('ABNX' if kind == 'PFX' else 'PBCNX')}".rstrip("/")
        aff += f"{kind} {flag} {rng.choice('YYYN')} 1\n{kind} {flag} 0 {add} {rng.choice(['.', '.', '[^b]', 'o'])}\n"
    dic = pair(write, aff, " ".join(f"{stem}/{flags('PQABCN')}".rstrip("/") for stem in ["oo", "om", "mo"]))
    ours = set(expand(dic.read_bytes(), dic.with_suffix(".aff").read_bytes()).items)
    endings = ["", *"abc", *(x + y for x in "abc" for y in "abc")]
    tried = {p + stem + ending for p in ["", "p", "q"] for stem in ["oo", "om", "mo"] for ending in endings}
    accepted = (tried | ours) - refused(dic, tried | ours)
    assert ours <= accepted
    if not seed % 2:
        assert ours == accepted


@needs_hunspell
@pytest.mark.parametrize(
    ("language", "known"),
    [("en_US", "colder"), ("es_ES", "cantábamos"), ("de_DE", "größten"), ("fr_FR", "chantâmes")],
)
@pytest.mark.filterwarnings("ignore::hivewalk.WordListWarning")
@pytest.mark.slow
def test_debian_dictionaries_against_the_real_program(language, known):
    if not (dic := Path(f"/usr/share/hunspell/{language}.dic")).exists():
        pytest.skip(f"Hunspell's {language} is not installed")
    ours = sorted(
        {w for w in expand(dic.read_bytes(), dic.with_suffix(".aff").read_bytes()).items if w.isalpha() and w.islower()}
    )
    sample = random.Random(0).sample(ours, 30_000)
    assert known in ours
    assert refused(dic, [*sample, "zzqx"]) == {"zzqx"}


def test_a_declared_encoding(write):
    assert load_words(pair(write, "SFX A Y 1\nSFX A a ą a", "łza/A", "ISO8859-2")) == {"łza", "łzą"}


def test_morphology_is_not_part_of_a_word():
    assert sorted(expand(b"3\ncat/A po:noun\ndog\tst:dog\nfox po:noun\n", b"SFX A Y 1\nSFX A 0 s . is:pl").items) == [
        "cat",
        "cats",
        "dog",
        "fox",
    ]


def test_unsupported_features_are_named(write):
    with pytest.warns(WordListWarning, match="COMPOUNDFLAG"):
        assert load_words(pair(write, "COMPOUNDFLAG Z", "foot/Z ball/Z")) == {"foot", "ball"}


@pytest.mark.parametrize(
    ("aff", "cause"),
    [("COMPLEXPREFIXES", "COMPLEXPREFIXES"), ("SFX A Y 2\nSFX A 0 s .", "damaged"), ("AF 1\nAF A", "alias")],
)
def test_bad_affix_files(write, aff, cause):
    with pytest.raises(WordListError, match=cause):
        load_words(pair(write, aff, "cat/A"))


def test_a_missing_affix_file_is_named(write):
    with pytest.raises(WordListError, match=r"alone\.aff"):
        load_words(write("1\ncat/S\n", "alone.dic"))


def test_the_limit_on_forms(write, monkeypatch):
    monkeypatch.setattr(forms, "MAX_FORMS", 1)
    with pytest.raises(WordListError, match="limit"):
        load_words(pair(write, "SFX A Y 1\nSFX A 0 s .", "cat/A dog/A"))


@pytest.mark.parametrize(
    ("aff", "stems", "expected"),
    [
        ("ICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij\nSFX A Y 1\nSFX A 0 erĳ .", "wĳn bakk/A", "wijn bakk bakkerij"),
        ("OCONV 3\nOCONV a b\nOCONV ab x\nOCONV b c", "aab ba", "bx cb"),
        ("OCONV 2\nOCONV _a x\nOCONV a_ y", "aaa", "xay"),
    ],
)
def test_output_conversions(write, aff, stems, expected):
    assert load_words(pair(write, aff, stems)) == set(expected.split())


@pytest.mark.parametrize("seed", range(10))
def test_forms_are_counted_exactly(seed):
    """So the limit refuses every pair past it, and no other."""
    rng = random.Random(seed)

    def flags(choices):
        return "".join(flag for flag in choices if rng.random() < (0.1 if flag in "NXO" else 0.4))

    def text(*lengths):
        return "".join(rng.choices("ab", k=rng.choice(lengths))) or "0"

    for _ in range(20):
        aff = "NEEDAFFIX N\nCIRCUMFIX X\nONLYINCOMPOUND O\n" + rng.choice(["", "FULLSTRIP\n"])
        for kind, flag in zip(["PFX", "PFX", "SFX", "SFX", "SFX"], "PQABC", strict=True):
            aff += f"{kind} {flag} {rng.choice('YYYN')} 6\n"
            for _ in range(2):
                strip, more, condition = (
                    text(0, 0, 1, 2),
                    flags("PQABCNXO"),
                    rng.choice([".", ".", "a", "[^a]b", "..a"]),
                )
                aff += "".join(f"{kind} {flag} {strip} {text(0, 1, 2, 6)}/{more} {condition}\n" for _ in range(3))
        rules = affixes.parse(aff, "utf-8")
        stems = {frozenset(flags("PQABC")): [text(1, 2, 3), text(5, 12)] for _ in range(3)}
        forms_of = forms._expander(rules)
        total = sum(len(list(forms_of(stem, key))) for key, group in stems.items() for stem in group)
        assert has_more_forms(total - 1, stems, rules) and not has_more_forms(total, stems, rules)


@pytest.mark.parametrize("stem", ["cat/AP", "cat/APF"])
def test_a_pair_past_the_limit_is_refused_before_any_form_is_built(write, monkeypatch, stem):
    monkeypatch.setattr(forms, "_expander", lambda rules: lambda *_: pytest.fail("a form was built"))
    aff = "FORBIDDENWORD F\n"
    for rule, more in [("PFX P", ""), ("SFX A", "/B"), ("SFX B", "")]:
        aff += f"{rule} Y 300\n" + "".join(f"{rule} 0 x{n}{more} .\n" for n in range(300))
    with pytest.raises(WordListError, match="over 20,000,000 forms"):
        load_words(pair(write, aff, stem))


def test_the_limit_holds_when_the_sample_misses_a_fertile_stem(monkeypatch):
    monkeypatch.setattr(forms, "MAX_FORMS", 1)
    with pytest.raises(WordListError, match="limit"):
        expand(b"cat/A\nfox/A\n" + b"cat/A\n" * 100, b"SFX A Y 2\nSFX A 0 es x\nSFX A 0 y x")
