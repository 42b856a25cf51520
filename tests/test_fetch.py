import hashlib
import io
import shutil
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hivewalk import load_words, times
from hivewalk.cli import main
from hivewalk.fetch import DOWNLOADS
from hivewalk.locations import fetched

LIST = b"game\r\nglam"
REAL_ARCHIVE, REAL_PIN = fetched("times-archive"), DOWNLOADS["times-archive"].sha256


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Points every download at a loopback server that sends `body`, and fetched data at an empty folder."""
    reply, requests = {}, []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(reply["status"])
            self.send_header("Content-Length", str(reply["length"]))
            self.end_headers()
            self.wfile.write(reply["body"])

        def log_message(self, *args):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def serve(body, sha256, status=200, length=None):
        reply.update(body=body, status=status, length=length or len(body))
        for name, download in DOWNLOADS.items():
            url = f"http://127.0.0.1:{server.server_port}/{name}"
            monkeypatch.setitem(DOWNLOADS, name, replace(download, url=url, sha256=sha256))
        return requests

    serve(b"", "")
    yield serve
    server.shutdown()
    server.server_close()


def test_enable_is_fetched_once(serve, capsys):
    requests = serve(LIST, hashlib.sha256(LIST).hexdigest())
    assert main(["fetch", "enable"]) == main(["fetch", "enable"]) == 0
    assert list(load_words("enable")) == ["game", "glam"] and len(requests) == 1
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ({"body": b"other"}, "checksum"),
        ({"body": LIST, "length": 99}, "could not download"),
        ({"body": b"no", "status": 404}, "404"),
    ],
)
def test_a_bad_download_leaves_nothing_behind(serve, capsys, tmp_path, reply, cause):
    serve(sha256=hashlib.sha256(LIST).hexdigest(), **reply)
    assert main(["fetch", "enable"]) == 1
    assert cause in capsys.readouterr().err and list((tmp_path / "data").iterdir()) == []


def test_a_different_file_in_the_way_is_not_overwritten(serve, capsys):
    serve(LIST, hashlib.sha256(LIST).hexdigest())
    fetched("enable1.txt").parent.mkdir()
    fetched("enable1.txt").write_text("mine")
    assert main(["fetch", "enable"]) == 1
    assert "Move it" in capsys.readouterr().err and fetched("enable1.txt").read_text() == "mine"


def test_an_unknown_name(serve, capsys):
    assert main(["fetch", "enabel"]) == 1 and "Choose from: enable" in capsys.readouterr().err


@pytest.mark.parametrize("name", DOWNLOADS)
def test_the_pins_match_the_real_data(name):
    download = DOWNLOADS[name]
    if not fetched(download.target).exists():
        pytest.skip(f"needs `hivewalk fetch {name}`")
    assert download.digest(fetched(download.target)) == download.sha256


def test_the_real_archive_may_have_its_gaps_filled(serve):
    if not REAL_ARCHIVE.exists():
        pytest.skip("needs `hivewalk fetch times-archive`")
    requests = serve(b"", REAL_PIN)
    folder = shutil.copytree(REAL_ARCHIVE, fetched("times-archive"), copy_function=shutil.copyfile)
    folder.chmod(0o700)
    for day in ("2024-07-30", "2024-12-16"):
        (folder / f"{day}.json").write_text(DAY.replace("2024-02-03", day))
    assert main(["fetch", "times-archive"]) == 0 and not requests


def repository(day, comment=b""):
    """A zip as GitHub makes it, of a repository with one made-up day."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.comment = comment
        archive.writestr("repo-abc/README.md", "Hello")
        archive.writestr("repo-abc/days/2024-02-03.json", day)
    return buffer.getvalue()


DAY = '{"printDate": "2024-02-03", "centerLetter": "g", "validLetters": "gaelmpx", "answers": ["megaplex"]}'
WITH_GAME = DAY.replace('"megaplex"', '"megaplex", "game"')
DIGEST = hashlib.sha256(b"2024-02-03 aeglmpx g megaplex\n").hexdigest()


def test_the_archive_is_checked_by_its_puzzles_not_its_bytes(serve):
    serve(repository(DAY + "\n", b"packed anew"), DIGEST)
    assert main(["fetch", "times-archive"]) == 0
    assert list(times.load_archive().answers) == [("megaplex",)]
    assert [path.name for path in fetched("").rglob("*")] == ["times-archive", "2024-02-03.json"]


@pytest.mark.parametrize("body", [repository(WITH_GAME), repository("{"), b"<html>"], ids=range(3))
def test_a_wrong_archive_is_discarded(serve, body):
    serve(body, DIGEST)
    assert main(["fetch", "times-archive"]) == 1 and list(fetched("").iterdir()) == []


def test_days_may_be_added_to_the_archive(serve, capsys):
    requests = serve(repository(DAY), DIGEST)
    assert main(["fetch", "times-archive"]) == 0 and "megaplex" in (words := load_words("times-like"))
    assert "game" not in words
    for day in ("2000-01-01", "2024-07-30", "2024-12-16", "2026-01-01"):
        (fetched("times-archive") / f"{day}.json").write_text(WITH_GAME.replace("2024-02-03", day))
    assert main(["fetch", "times-archive"]) == 0 and len(requests) == 1 and len(times.load_archive()) == 5
    assert "game" in load_words("times-like")

    (pinned := fetched("times-archive") / "2024-02-03.json").write_text(WITH_GAME)
    assert main(["fetch", "times-like"]) == 1 and "Move it" in capsys.readouterr().err
    pinned.write_text("{")
    assert main(["fetch", "times-like"]) == 1 and "2024-02-03.json" in capsys.readouterr().err
    pinned.unlink()
    assert main(["fetch", "times-like"]) == 1 and "Move it" in capsys.readouterr().err


HISTORY = b"20260808 aeglmpx g 2 16 1 0 0 0 0 megaplex | game megaplex\n"


@pytest.mark.parametrize("names", [[], ["times-like"]])
def test_the_history_is_fetched_with_the_archive_and_stored_as_it_comes(serve, names):
    serve(repository(DAY), DIGEST)
    assert main(["fetch", "times-archive"]) == 0
    requests = serve(HISTORY, hashlib.sha256(HISTORY).hexdigest())
    DOWNLOADS["times-archive"] = replace(DOWNLOADS["times-archive"], sha256=DIGEST)  # `serve` puts it back
    assert main(["fetch", *names]) == 0 and ("/enable" in requests) == (not names)
    assert fetched("times-history.txt").read_bytes() == HISTORY and len(times.load_archive()) == 2


@pytest.mark.parametrize(
    ("copy", "status"),
    [(HISTORY + HISTORY.replace(b"0808", b"0810"), 0), (HISTORY, 1), (HISTORY.replace(b"0808", b"0810")[:-9], 1)],
    ids=["newer", "older", "cut"],
)
def test_another_copy_of_the_history_is_left_alone_and_will_do_if_newer(serve, copy, status):
    requests = serve(b"", "")
    fetched("").mkdir()
    fetched("times-history.txt").write_bytes(copy)
    assert main(["fetch", "times-history"]) == status and not requests
    assert fetched("times-history.txt").read_bytes() == copy
