"""Records of proofs that a release wrote keep opening. Its sites are in report/, and its manual in test_docs.py."""

import shutil
from pathlib import Path

import networkx as nx
import pytest

from hivewalk import lattice

RELEASED = Path(__file__).parent / "data/released"


@pytest.mark.slow
@pytest.mark.xdist_group("exact")
def test_released_records_of_proofs_open_and_resume(tmp_path):
    words = "garden danger gander ranged grader regard garage engage darned dander".split()
    finished = lattice.read_proof(RELEASED / "1022a42/finished.json")
    assert (finished.best, len(finished.letterings), finished.counts["sets"]) == (4, 14, 2)
    half = shutil.copy(RELEASED / "1022a42/half.json", tmp_path)
    assert not lattice.read_proof(half).finished
    assert lattice.prove(nx.wheel_graph(6), words, out=half).letterings.equals(finished.letterings)
