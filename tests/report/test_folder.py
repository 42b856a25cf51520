import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from hivewalk.report.folder import MANIFEST, replacing
from hivewalk.report.manifest import FORMAT


def publish(out, files, inputs=()):
    with replacing(out, [], inputs) as draft:
        for name, text in files.items():
            (draft.folder / name).parent.mkdir(exist_ok=True)
            (draft.folder / name).write_text(text)


def contents(out):
    return {p.relative_to(out).as_posix(): p.read_text() for p in out.rglob("*") if p.is_file() and p.name != MANIFEST}


def test_only_the_last_reports_files_are_replaced(tmp_path):
    publish(tmp_path, {"index.html": "old", "charts/gone.png": "old"})
    (tmp_path / "charts/mine.png").write_text("mine")
    publish(tmp_path, {"index.html": "new"})
    assert contents(tmp_path) == {"index.html": "new", "charts/mine.png": "mine"}


def test_somebody_elses_file_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(ValueError, match="not written by a report"):
        publish(tmp_path, {"index.html": "new"})
    assert contents(tmp_path) == {"index.html": "my blog"}


@pytest.mark.parametrize("new", [{"a.txt": "new"}, {}], ids=["replaced", "removed"])
def test_an_edited_file_stays(tmp_path, new):
    publish(tmp_path, {"index.html": "old", "a.txt": "old"})
    (tmp_path / "a.txt").write_text("edited")
    with pytest.raises(ValueError, match=r"a\.txt has been edited"):
        publish(tmp_path, {"index.html": "new"} | new)
    assert contents(tmp_path) == {"index.html": "old", "a.txt": "edited"}


def test_an_edit_is_remembered_while_the_file_is_kept(tmp_path):
    publish(tmp_path, {"a.txt": "old"})
    (tmp_path / "a.txt").write_text("edited")
    with replacing(tmp_path, []) as draft:
        draft.keep.add("a.txt")
    with pytest.raises(ValueError, match="edited"):
        publish(tmp_path, {"a.txt": "new"})


def test_gits_line_ends_are_no_edit(tmp_path):
    publish(tmp_path, {"a.txt": "one\ntwo\n"})
    (tmp_path / "a.txt").write_bytes(b"one\r\ntwo\r\n")
    publish(tmp_path, {"a.txt": "new"})
    assert contents(tmp_path) == {"a.txt": "new"}


def test_before_format_6_a_later_date_is_an_edit(tmp_path):
    publish(tmp_path, {"a.txt": "old", "b.txt": "edited"})
    (tmp_path / MANIFEST).write_text(json.dumps({"format": 5, "files": ["a.txt", "b.txt"]}))
    os.utime(tmp_path / "b.txt", (0, (tmp_path / MANIFEST).stat().st_mtime + 60))
    with pytest.raises(ValueError, match=r"b\.txt has been edited"):
        publish(tmp_path, {"a.txt": "new", "b.txt": "new"})
    publish(tmp_path, new := {"a.txt": "new", "b.txt": "edited"})
    assert contents(tmp_path) == new


def test_an_input_is_refused_only_if_it_would_change(tmp_path):
    publish(tmp_path, {"a.txt": "old"})
    publish(tmp_path, {"a.txt": "old"}, inputs=[tmp_path / "a.txt"])
    with pytest.raises(ValueError, match="Copy it out"):
        publish(tmp_path, {"a.txt": "new"}, inputs=[tmp_path / "a.txt"])
    assert contents(tmp_path) == {"a.txt": "old"}


@pytest.mark.parametrize("failing", range(6))
def test_a_failure_at_any_move_leaves_the_last_report_whole(tmp_path, monkeypatch, failing):
    publish(tmp_path, old := {"index.html": "old", "charts/a.png": "old"})
    rename, calls = Path.rename, iter(range(99))

    def flaky(path, target):
        if next(calls) == failing:
            raise PermissionError
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", flaky)
    with pytest.raises(PermissionError):
        publish(tmp_path, {"index.html": "new", "charts/b.png": "new"})
    assert contents(tmp_path) == old and (tmp_path / MANIFEST).exists()


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    publish(tmp_path / "out", {"index.html": "old"})
    (tmp_path / "precious").write_text("mine")
    (tmp_path / "out" / MANIFEST).write_text(json.dumps({"files": ["index.html", "../precious"]}))
    publish(tmp_path / "out", {"index.html": "new"})
    assert contents(tmp_path) == {"precious": "mine", "out/index.html": "new"}


def test_a_manifest_of_a_later_format_is_left_alone(tmp_path):
    (tmp_path / MANIFEST).write_text(json.dumps({"format": FORMAT + 1}))
    with pytest.raises(ValueError, match="Upgrade"):
        publish(tmp_path, {"index.html": "new"})
    assert [path.name for path in tmp_path.iterdir()] == [MANIFEST]


def test_a_second_report_waits_for_the_first_and_clears_up_if_it_is_killed(tmp_path):
    (tmp_path / ".building-my_notes").mkdir()
    (tmp_path / ".building-my_notes/plans").write_text("mine")
    program = (
        "import sys, pathlib; from hivewalk.report.folder import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1]), []) as draft:\n"
        "    (draft.folder / 'half.html').write_text('half'); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program, tmp_path], stdin=-1, stdout=-1) as first:
        first.stdout.readline()
        with pytest.raises(ValueError, match="Wait for it"):
            publish(tmp_path, {"index.html": "new"})
        assert len(list(tmp_path.glob(".building-*/new/half.html"))) == 1
        first.kill()
    publish(tmp_path, {"index.html": "new"})
    assert contents(tmp_path) == {"index.html": "new", ".building-my_notes/plans": "mine"}
