"""Records of proofs: saving, resuming, shards, refusals, and the records that come with hivewalk."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import networkx as nx
import pytest
import reference

from hivewalk import lattice, load_words
from hivewalk.cli import main
from hivewalk.lattice.proof import proving, records, shares
from hivewalk.lattice.proof.records import Share
from hivewalk.lattice.search.problem import pose
from hivewalk.lattice.search.workers import Workers
from hivewalk.locations import bundled

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("exact")]
WHEEL = nx.wheel_graph(7)
RECORDS = sorted((bundled("data") / "proofs").glob("*.json"))
BEST = {"unix-diamond": 366, "unix": 243, "enable": 444, "wordnet": 196, "hunspell": 336}


@pytest.fixture(scope="module")
def whole(known):
    return lattice.prove(WHEEL, known("unix"), at_least=36)


def test_the_threshold_is_by_default_the_best_that_annealing_finds(known, whole):
    proof = lattice.prove(WHEEL, known("unix"))
    assert (proof.at_least, proof.best, whole.best) == (42, 42, 42)
    assert reference.rows(proof.letterings) == reference.rows(whole.letterings.query("score == 42"))


def test_too_high_a_threshold_proves_no_best(known):
    proof = lattice.prove(WHEEL, known("unix"), at_least=43)
    assert proof.finished and proof.best is None and "no lettering spells 43" in proof.summary()


def test_shards_combine_into_the_whole(known, whole, tmp_path, capsys):
    files = [tmp_path / f"{part}.json" for part in (1, 2, 3)]
    for part, file in enumerate(files, 1):
        shard = lattice.prove(WHEEL, known("unix"), at_least=36, out=file, shard=(part, 3), cores=part)
        assert not shard.finished and shard.best is None and "Not proven" in shard.summary()
    assert not lattice.combine_proofs([files[0], files[0], files[1]], tmp_path / "all.json").finished
    assert main(["prove", "--combine", str(files[2]), "--out", str(tmp_path / "all.json")]) == 0
    assert "Proven for Unix: the most is 42 words" in capsys.readouterr().out
    assert lattice.read_proof(tmp_path / "all.json") == whole


def test_an_interrupted_search_resumes_without_redoing_work(known, whole, tmp_path, monkeypatch):
    real, searched = shares.search_sets, []

    def counted(plan, scratch, sets):
        if len(searched) == 50:
            scratch.stop[0] = 1
        is_done = real(plan, scratch, sets)
        searched.append(len(sets) if is_done else 0)
        return is_done

    monkeypatch.setattr(shares, "search_sets", counted)
    with pytest.raises(KeyboardInterrupt):
        lattice.prove(WHEEL, known("unix"), at_least=36, out=tmp_path / "a.json", cores=1)
    assert 0 < lattice.read_proof(tmp_path / "a.json").counts["sets"] == sum(searched) < whole.letter_sets
    assert lattice.prove(WHEEL, known("unix"), out=tmp_path / "a.json") == whole
    assert sum(searched) == whole.letter_sets


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("sent", "status"), [("SIGKILL", -9), ("SIGTERM", 130)])
def test_a_killed_command_leaves_its_work(whole, tmp_path, sent, status):
    program = f"import sys, {proving.__name__} as p, hivewalk.cli as c; p.SAVE_EVERY = 0.1; sys.exit(c.main())"
    out = tmp_path / "a.json"
    arguments = ["prove", "--words", "unix", "--at-least", "243", "--cores", "1", "--out", out]
    with subprocess.Popen([sys.executable, "-c", program, *arguments], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not (out.exists() and lattice.read_proof(out).done):
            time.sleep(0.1)
        process.send_signal(getattr(signal, sent))
    proof = lattice.read_proof(out)
    assert process.returncode == status and proof.counts["sets"] > 0 and not proof.finished


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": nx.cycle_graph(7)}, "another board"),
        ({"rules": lattice.Rules(doubles="walked")}, "other rules"),
        ({"words": ["garden", "danger"]}, "other words"),
        ({"at_least": 2}, "another threshold"),
    ],
)
def test_the_file_of_another_search_is_refused_and_left_whole(tmp_path, change, cause):
    asked = {"board": WHEEL, "words": ["garden"], "at_least": 1}
    lattice.prove(**asked, out=tmp_path / "a.json")
    lattice.prove(**asked | change, out=tmp_path / "b.json")
    before = (tmp_path / "a.json").read_bytes()
    with pytest.raises(ValueError, match=cause):
        lattice.prove(**asked | change, out=tmp_path / "a.json")
    with pytest.raises(ValueError, match=cause):
        lattice.combine_proofs([tmp_path / "b.json"], tmp_path / "a.json")
    assert (tmp_path / "a.json").read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda text: "my notes", "not the record"),
        (lambda text: '["game"]', "not the record"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "Upgrade"),
        (lambda text: text.replace('"sets": 1', '"sets": 7'), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_whole(tmp_path, spoil, cause):
    lattice.prove(WHEEL, ["garden"], out=(out := tmp_path / "a.json"))
    out.write_text(spoilt := spoil(out.read_text()))
    with pytest.raises(ValueError, match=cause):
        lattice.prove(WHEEL, ["garden"], out=out)
    assert out.read_text() == spoilt


@pytest.mark.parametrize("at_least", [42, 24])  # a few letterings, and many
def test_a_changed_score_is_noticed(known, tmp_path, at_least):
    proof = lattice.prove(WHEEL, known("unix"), at_least=at_least, out=(out := tmp_path / "a.json"))
    assert (len(proof.letterings) > records._FEW) == (at_least < 42)
    out.write_text(changed := out.read_text().replace('", 42]', '", 48]'))
    for use in (
        lambda: lattice.prove(WHEEL, known("unix"), out=out),
        lambda: lattice.read_proof(out),
        lambda: lattice.combine_proofs([out], tmp_path / "b.json"),
    ):
        with pytest.raises(ValueError, match="spells 48 words, but it spells 42"):
            use()
    assert out.read_text() == changed and not (tmp_path / "b.json").exists()


def test_a_bundled_record_is_rescored(known, tmp_path, monkeypatch):
    (tmp_path / "proofs").mkdir()
    text = (bundled("data") / "proofs/unix.json").read_text()
    (tmp_path / "proofs/unix.json").write_text(text.replace('", 243]', '", 248]'))
    monkeypatch.setattr(records, "bundled", lambda _: tmp_path)
    with pytest.raises(ValueError, match="248 words, but it spells 243"):
        lattice.recorded_proof(lattice.shortz(), known("unix"))


def test_a_record_of_other_words_under_a_known_name_still_opens(tmp_path):
    proof = lattice.prove(WHEEL, load_words(["garden", "danger"]).named("unix"), out=tmp_path / "a.json")
    assert lattice.read_proof(tmp_path / "a.json") == proof


def test_shards_that_share_a_file_keep_each_others_work(whole, tmp_path):
    def save(number):
        records.save_proof(replace(whole, done={number: whole.done[number]}), tmp_path / "a.json")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save, range(40)))
    assert set(lattice.read_proof(tmp_path / "a.json").done) == set(range(40))


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_save_waits_for_a_file_that_is_briefly_in_use(whole, tmp_path, monkeypatch, refusals):
    real, tries = Path.replace, []

    def busy(self, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(13, "in use by another process")
        return real(self, target)

    monkeypatch.setattr(Path, "replace", busy)
    monkeypatch.setattr(records, "PAUSES", (0, 0, 0))
    if refusals == 2:
        assert records.save_proof(whole, tmp_path / "a.json") == lattice.read_proof(tmp_path / "a.json")
    else:
        with pytest.raises(OSError, match=r"cannot write .*in use"):
            records.save_proof(whole, tmp_path / "a.json")


@pytest.mark.parametrize("shard", ["0/8", "9/8", "3", "a/b"])
def test_a_bad_shard(shard, capsys):
    with pytest.raises(SystemExit):
        main(["prove", "--words", "unix", "--out", "a.json", "--shard", shard])
    assert "1/8 to 8/8" in capsys.readouterr().err


def test_a_record_is_for_its_very_words(known):
    board, unix = lattice.shortz(), known("unix")
    proof = lattice.recorded_proof(board, (unix - ["cat"]).named("mine"))  # the playable words are the same
    assert (proof.best, len(proof.letterings)) == (243, 2)
    assert (proof.question.words, proof.counts["sets"], proof.counts["racks"]) == (6001, 1_009_198, 7_052_611)
    assert lattice.recorded_proof(board, unix - ["garden"]) is None
    assert lattice.recorded_proof(board, unix, lattice.Rules(doubles="walked")) is None
    assert lattice.recorded_proof(nx.wheel_graph(13), unix) is None


def diamond():
    board = nx.path_graph(13)
    board.add_edges_from((tip, circle) for tip in (0, 12) for circle in range(13) if circle != tip)
    return board


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_is_borne_out(known, path):
    """Its letterings are rescored by the reference solver, and its cheapest shares are run again."""
    name, _, shape = path.stem.partition("-")
    board, words, proof = diamond() if shape else lattice.shortz(), known(name), lattice.read_proof(path)
    assert lattice.recorded_proof(board, words) == proof and proof.best == BEST[path.stem]
    assert json.loads(path.read_text())["format"] == 1
    for letters, score in reference.rows(proof.letterings):
        assert (
            reference.score_lettering(board, letters, [w for w in words if set(w) <= set(letters)], lattice.SIX)
            == score
        )

    by_cost = sorted(proof.done, key=lambda number: proof.done[number].seconds)
    chosen = [by_cost[0], by_cost[len(by_cost) // 2]]
    if path.stem == "unix":
        chosen.append(next(number for number in by_cost if proof.done[number].letterings))
    problem, again = pose(board, words, lattice.SIX, {}, False), {}
    with Workers(1) as workers:
        search = shares.prepare(problem, problem.alphabet, proof.at_least, workers.stop)
        shares.run_shares(search, [(number, Share()) for number in chosen], workers, again.__setitem__)
    assert len(search.sets) == proof.letter_sets
    assert replace(proof, done={**proof.done, **again}) == proof and set(again) == set(chosen)
