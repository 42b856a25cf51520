"""The lists that a notebook recommends, and the notes beside saved lists."""

import pytest

from hivewalk import load_words
from hivewalk.fetch import DOWNLOADS
from hivewalk.notebook import downloads, recommend, sentences, start
from hivewalk.words import credit, licence, offensive_words, set_masking

USES = {"set a bee": "unix", "set a <lattice>": "Unix", "match the column": "enable", "play online": "times-like"}


@pytest.fixture
def outputs(monkeypatch, tmp_path):
    """What is displayed for a page's readers, with nothing fetched."""
    monkeypatch.setenv("HIVEWALK_DATA", str(tmp_path / "none"))
    outputs = []

    def display(bundle, raw, metadata):
        if not metadata["hivewalk"].get("local"):
            outputs.append(bundle | metadata["hivewalk"])

    monkeypatch.setattr(downloads, "display", display)
    monkeypatch.setattr(sentences, "display", display)
    yield outputs
    set_masking(True)


def test_one_output_offers_each_installed_list_with_its_licence(outputs, tmp_path):
    recommend(start(True, tmp_path), USES)
    (output,) = outputs
    unix, again, enable, absent = output["verdict"]
    files = {"file": "list-unix-cleaned.txt", "licence": "list-unix-licence.txt"}
    assert unix == {"use": "set a bee", "list": "Unix", **files, "credit": credit("unix"), "url": ""}
    assert again == unix | {"use": "set a <lattice>"} and "&lt;lattice&gt;" in output["text/html"]
    assert output["files"] == list(files.values()) == sorted(path.name for path in tmp_path.iterdir())
    assert load_words(tmp_path / unix["file"]) == load_words("unix") - offensive_words()
    assert (tmp_path / unix["licence"]).read_text(encoding="utf-8").split() == licence("unix").split()
    assert (absent["list"], absent["file"], absent["licence"], absent["url"]) == ("Times-like", "", "", "")
    assert output["text/plain"].count(credit("unix")) == 1 and enable["credit"] in output["text/plain"]


def test_enable_is_only_linked_to_the_file_that_we_fetch(known, monkeypatch, tmp_path):
    known("enable")
    shown = []
    monkeypatch.setattr(downloads, "display", lambda _, raw, metadata: shown.append(metadata["hivewalk"]))
    recommend(start(True, tmp_path), {"match the column": "enable"})
    assert shown[0]["files"] == [] == list(tmp_path.iterdir())
    assert shown[0]["verdict"][0]["url"].split("/")[-3:] == DOWNLOADS["enable"].url.split("/")[-3:]


def test_with_no_folder_the_verdict_is_still_shown(outputs):
    recommend(start(), USES)
    assert outputs[0]["files"] == [] and "To set a bee: Unix\n" in outputs[0]["text/plain"]


def test_an_unmasked_list_is_whole_and_no_file_is_replaced(outputs, tmp_path):
    (tmp_path / "list-unix.txt").write_text("mine")
    recommend(start(False, tmp_path), USES)
    assert outputs[0]["files"] == ["list-unix-2.txt", "list-unix-licence-2.txt"]
    assert load_words(tmp_path / "list-unix-2.txt") == load_words("unix")
    assert (tmp_path / "list-unix.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "title"),
    [(["cat"], "By us."), (["cat", offensive_words()[0]], "By us. This leaves out 1 offensive word.")],
)
def test_a_note_is_whole_sentences(outputs, tmp_path, words, title):
    start(True, tmp_path).save_lists({"pets": words}, note="By us.")
    assert (outputs[0]["title"], outputs[0]["text/plain"]) == (title, f"Saved: pets.txt. {title}")
