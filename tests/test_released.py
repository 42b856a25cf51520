"""What was written against a release keeps working: programs, the code of its notebooks, and its records of proofs."""

import json
import shutil
from pathlib import Path

import matplotlib.pyplot as plt
import networkx as nx
import pandas as pd
import pytest
from interface import breaks, describe, parameters

import hivewalk.words
from hivewalk import lattice
from hivewalk.locations import fetched

RELEASED = Path(__file__).parent / "data/released"
WORDS = """eagle game glam megaplex example gleam maple people reader tangerine granite tearing ingrate grate
irate retain rating tiger train garnet leader ordeal loaner pedant dealer deacon redial holiday daily reload"""
# These take all that they took. Their defaults follow the verdict on lists, and with no archive are as before.
NEW_DEFAULTS = {"07_setting_a_puzzle.ipynb WORDS": "['times-like', 'scowl-60']"}
NEW_DEFAULTS["11_your_own_list.ipynb REFERENCE"] = "['times-like', 'scowl-60']"


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*/interface.json")), ids=lambda path: path.parent.name)
def test_the_released_interface_is_kept(path):
    pins = json.loads(path.read_text(encoding="utf-8"))
    assert breaks(pins | {name: NEW_DEFAULTS[name] for name in NEW_DEFAULTS.keys() & pins}, describe()) == []


@pytest.mark.parametrize(
    ("new", "compatible"),
    [
        (lambda a, b=1, *, c=2: 0, True),
        (lambda a, b=1, d=3, *, e=4, c=2: 0, True),
        (lambda a=0, b=1, c=2, **more: 0, True),
        (lambda a, b=1: 0, False),
        (lambda z, b=1, *, c=2: 0, False),
        (lambda b=1, a=0, *, c=2: 0, False),
        (lambda a, d=3, b=1, *, c=2: 0, False),
        (lambda a, b=5, *, c=2: 0, False),
        (lambda a, b, *, c=2: 0, False),
        (lambda a, *, b=1, c=2: 0, False),
        (lambda a, b=1, *, c=2, d: 0, False),
    ],
)
def test_only_compatible_signatures_pass(new, compatible):
    assert (breaks({"f": ["a", "b=1", "*", "c=2"]}, {"f": parameters(new)}) == []) == compatible


def test_names_may_come_but_not_go_or_change():
    assert breaks({"a": "1"}, {"a": "1", "b": "2"}) == []
    assert breaks({"a": "1", "b": "present"}, {"a": "2"}) == ["a: was 1, is 2", "b: was present, is gone"]


@pytest.mark.slow
@pytest.mark.xdist_group("exact")
def test_released_records_of_proofs_open_and_resume(tmp_path):
    words = "garden danger gander ranged grader regard garage engage darned dander".split()
    finished = lattice.read_proof(RELEASED / "1022a42/finished.json")
    assert (finished.best, len(finished.letterings), finished.counts["sets"]) == (4, 14, 2)
    half = shutil.copy(RELEASED / "1022a42/half.json", tmp_path)
    assert not lattice.read_proof(half).finished
    assert lattice.prove(nx.wheel_graph(6), words, out=half).letterings.equals(finished.letterings)


def case(path):
    marks = [pytest.mark.xdist_group("exact")] if path.stem.startswith("08") else []  # so that it is compiled once
    return pytest.param(path, id=f"{path.parent.name}-{path.stem}", marks=marks)


@pytest.mark.slow
@pytest.mark.parametrize("path", [case(path) for path in sorted(RELEASED.glob("*/*.txt"))])
def test_released_notebooks_run(path, write, tmp_path, monkeypatch, capsys):
    """Without a kernel, so that charts are built but not drawn, and on small lists."""
    words = WORDS.split()
    archive = pd.DataFrame(
        {
            "date": ["2024-01-01", "2024-02-01", "2024-08-01"],
            "letters": ["aegilnt", "aelmpgx", "aeginrt"],
            "center": ["g", "g", "r"],
            "answers": ["genial elating gate", "game glam megaplex", "granite grate tiger"],
        }
    )
    chosen = {
        "WORDS": [write("\n".join(words), "all.txt"), write("\n".join(words[1:-1]), "most.txt")],
        "ARCHIVE": write(archive.to_csv(index=False), "archive.csv"),
        "RUNS": 2,
        "TARGET": 2,
        "WISHES": dict.fromkeys(["score", "answers", "pangram_commonness", "answer_commonness"]),
    }
    if path.parent.name == "a3e9374" and path.stem[:2] in ("03", "06", "07", "09", "10", "11"):  # they stop on so few
        if not fetched("times-archive").exists():
            pytest.skip("the archive has not been fetched")
        chosen = {"WORDS": ["scowl-40"], "LINES": 12, "SECONDS": 0.1}
    else:
        monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path))
    if path.stem.startswith("06"):  # it would load every known dictionary
        known = hivewalk.words.dictionaries()
        monkeypatch.setattr(hivewalk.words, "dictionaries", lambda: known[known.name == "scowl-35"])

    defaults, *cells = path.read_text(encoding="utf-8").split("# %%\n")[1:]
    names = {}
    exec(defaults, names)
    names |= {name: value for name, value in chosen.items() if name in names}
    for number, cell in enumerate(cells, 2):
        exec(compile(cell, f"{path.stem}, cell {number}", "exec"), names)
    plt.close("all")
    assert "<p><b>" in capsys.readouterr().out  # it came to a finding
