"""Rebuild the bundled word lists from their packages. Run it on Debian 12: `python data/rebuild.py`.

Each download is checked against `sources.toml`, and `SHA256SUMS` is rewritten. Archives carry no dates,
so a rebuild gives the same bytes. It needs apt and pip, but not root.
"""

import csv
import gzip
import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
SCOWL_SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
SCOWL_SPELLINGS = ("english", "american", "british", "british_variant_1")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
USAGE_DOMAINS = ("06717170", "06718862", "07124340")  # disparagement, ethnic slur, obscenity


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def download_debian_source(package: str, folder: Path) -> None:
    """Use a private package index, since most machines list no `deb-src` line."""
    targets = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)", cwd=folder)
    mirror = next(line for line in targets.splitlines() if line.endswith(" bookworm"))
    keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (folder / "lists/partial").mkdir(parents=True)
    (folder / "source.list").write_text(f"deb-src [signed-by={keyring}] {mirror} main\n")
    apt = ["apt-get", "-qq", f"-oDir::Etc::sourcelist={folder}/source.list", "-oDir::Etc::sourceparts=-"]
    apt += [f"-oDir::State::Lists={folder}/lists", f"-oDir::Cache={folder}"]
    run(*apt, "update", cwd=folder)
    run(*apt, "source", "--download-only", package, cwd=folder)


def unpack(source: dict[str, str], tree: Path) -> None:
    """Download one package, check it, and unpack it into `tree`."""
    package, version, kind = source["package"], source["version"], source["kind"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if kind == "deb":
            run("apt-get", "-qq", "download", f"{package}={version}", cwd=folder)
        elif kind == "orig.tar.gz":
            download_debian_source(f"{package}={version}", folder)
        else:
            run(sys.executable, "-m", "pip", "download", "--no-deps", f"{package}=={version}", cwd=folder)
        (file,) = folder.glob(f"*.{kind}")
        if hashlib.sha256(file.read_bytes()).hexdigest() != source["sha256"]:
            sys.exit(f"{file.name} does not match its checksum in sources.toml")
        if kind == "deb":
            run("dpkg-deb", "-x", file, tree, cwd=folder)
        elif kind == "orig.tar.gz":
            with tarfile.open(file) as tar:
                tar.extractall(tree, filter="data")
        else:
            zipfile.ZipFile(file).extractall(tree)


def write_zip(name: str, members: dict[str, bytes]) -> None:
    with zipfile.ZipFile(HERE / name, "w") as archive:
        for member, content in sorted(members.items()):
            archive.writestr(zipfile.ZipInfo(member), content, zipfile.ZIP_DEFLATED, 9)


def lexnames(tree: Path) -> bytes:
    """The index of lexicographer files, which nltk needs and Debian ships only as a manual page."""
    page = gzip.decompress((tree / "usr/share/man/man5/lexnames.5WN.gz").read_bytes()).decode()
    rows = re.findall(r"^(\d\d)\t((\w+)\.\w+)", page, re.MULTILINE)
    return "".join(f"{n}\t{name}\t{PARTS_OF_SPEECH.index(part) + 1}\n" for n, name, part in rows).encode()


def bundle(tree: Path) -> None:
    share = tree / "usr/share"
    for package in ("wamerican", "wordnet-base", "hunspell-en-us", "scowl"):
        (HERE / f"licences/{package}.txt").write_bytes((share / f"doc/{package}/copyright").read_bytes())
    (licence,) = tree.glob("expletives-*/licenses/LICENSE")
    (HERE / "licences/expletives.txt").write_bytes(licence.read_bytes())

    write_zip("unix.zip", {"words": (share / "dict/american-english").read_bytes()})
    write_zip("hunspell.zip", {file.name: file.read_bytes() for file in share.glob("hunspell/en_US.*")})
    names = [f"{spelling}-words.{size}" for spelling in SCOWL_SPELLINGS for size in SCOWL_SIZES]
    write_zip("scowl.zip", {name: (share / "dict/scowl" / name).read_bytes() for name in names})
    names = [name for part in PARTS_OF_SPEECH for name in (f"index.{part}", f"data.{part}", f"{part}.exc")]
    names += ["cntlist.rev", "index.sense"]  # for nltk's `lemma.count` and `lemma_from_key`
    corpus = {name: (share / "wordnet" / name).read_bytes() for name in names}
    corpus |= {"lexnames": lexnames(tree), "LICENSE": (HERE / "licences/wordnet-base.txt").read_bytes()}
    write_zip("wordnet.zip", {f"wordnet/{name}": content for name, content in corpus.items()})


def credit_offensive_words(tree: Path) -> None:
    """Refresh the `sources` column of offensive.csv. Its `word` column is the list, and is edited there."""
    (misc,) = tree.glob("scowl-*/misc")
    scowl = {file.name: set(file.read_text().lower().split()) for file in misc.glob("[op]*.[123]")}
    wordnet = set()
    for part in PARTS_OF_SPEECH:
        for line in (tree / f"usr/share/wordnet/data.{part}").read_text().splitlines():
            if any(f";u {domain} n" in line for domain in USAGE_DOMAINS):
                fields = line.lower().split()
                wordnet.update(fields[4 : 4 + 2 * int(fields[3], 16) : 2])
    catalog = json.loads((tree / "expletives/data/catalog.json").read_text())
    sources = {"scowl": set().union(*scowl.values()), "wordnet": wordnet, "expletives": catalog["entries"]}

    file = HERE / "offensive.csv"
    words = {row["word"] for row in csv.DictReader(io.StringIO(file.read_text()))}
    words |= {word for word in scowl["offensive.1"] | scowl["profane.1"] if word.isalpha()}
    credits = {word: " ".join(name for name in sources if word in sources[name]) for word in sorted(words)}
    rows = [f"{word},{credit or 'model-labelled'}\n" for word, credit in credits.items()]
    file.write_text("word,sources\n" + "".join(rows))


def main() -> None:
    with tempfile.TemporaryDirectory() as tree:
        for source in tomllib.loads((HERE / "sources.toml").read_text())["source"]:
            print(source["package"], source["version"])
            unpack(source, Path(tree))
        bundle(Path(tree))
        credit_offensive_words(Path(tree))
    files = sorted([*HERE.glob("*.zip"), HERE / "offensive.csv"])
    sums = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (HERE / "SHA256SUMS").write_text("".join(sums))


if __name__ == "__main__":
    main()
