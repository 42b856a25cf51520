"""The `hivewalk` command."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import Any

from hivewalk.errors import BadValueError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hivewalk", description="Spelling Bee and Six for a Spell, under any dictionary."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    report = commands.add_parser("report", help="run the notebooks and write them up as a small site")
    report.add_argument(
        "--words", nargs="+", action="extend", metavar="NAME_OR_FILE", help="the word lists; the first is the main one"
    )
    report.add_argument(
        "--out", type=Path, default=Path("report"), metavar="DIR", help="where to write (default: report)"
    )
    report.add_argument(
        "--only", nargs="+", metavar="NUMBER", help="just these notebooks, as in 03 05; other pages stay"
    )
    report.add_argument("--notebooks", type=Path, metavar="DIR", help="run the notebooks in this folder, not ours")
    report.add_argument("--no-mask", action="store_true", help="show slurs and obscenities in full")
    report.add_argument(
        "--style", nargs="+", action="extend", metavar="NAME_OR_FILE", help="matplotlib styles, or .mplstyle files"
    )
    report.add_argument(
        "-p", "--parameters", nargs=2, action="append", metavar=("NAME", "VALUE"), help="set a notebook's parameter"
    )
    report.add_argument("--list-parameters", action="store_true", help="show what -p can set, and run nothing")
    report.add_argument("--title", help="the heading of the site's index")
    _add_reading_options(report)

    prove = commands.add_parser("prove", help="prove the best lettering of Shortz's board; run it again to resume")
    task = prove.add_mutually_exclusive_group(required=True)
    task.add_argument("--words", metavar="NAME_OR_FILE", help="the word list")
    task.add_argument("--combine", nargs="+", metavar="FILE", help="add the work in these files to --out")
    prove.add_argument("--out", type=Path, required=True, metavar="FILE", help="where the work is saved")
    prove.add_argument("--shard", type=_shard, default=(1, 1), metavar="3/8", help="do only this part of the work")
    prove.add_argument(
        "--at-least", type=int, metavar="WORDS", help="list letterings with this score (default: the best known)"
    )
    prove.add_argument("--cores", type=int, help="how many to use (default: all)")
    _add_reading_options(prove)

    notebooks = commands.add_parser("notebooks", help="copy the notebooks into a folder, overwriting nothing")
    notebooks.add_argument("folder", type=Path, metavar="DIR")

    fetch = commands.add_parser("fetch", help="download the data that is not bundled")
    fetch.add_argument(
        "names", nargs="*", metavar="NAME", help="enable, times-archive, times-history or times-like (default: all)"
    )
    return parser


def _add_reading_options(command: argparse.ArgumentParser) -> None:
    files = command.add_argument_group("how to read the files among --words")
    files.add_argument("--capitals", choices=["auto", "keep", "drop"], help="what to do with capitalised entries")
    files.add_argument("--alphabet", metavar="LETTERS", help="the letters to play with")
    files.add_argument("--encoding", help="as in cp1250")
    files.add_argument(
        "--column", type=lambda s: int(s) if s.isdecimal() else s, help='a heading, a number from 0, or "all"'
    )
    files.add_argument("--part", help="a workbook's sheet, or a zip file's member")


def _shard(text: str) -> tuple[int, int]:
    part, _, parts = text.partition("/")
    if not (part.isdecimal() and parts.isdecimal() and 1 <= int(part) <= int(parts)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a part. With eight parts, they are 1/8 to 8/8.")
    return int(part), int(parts)


def _reading_options(args: argparse.Namespace) -> dict[str, Any]:
    options = {key: getattr(args, key) for key in ("capitals", "alphabet", "encoding", "column", "part")}
    return {key: value for key, value in options.items() if value is not None}


def _report(args: argparse.Namespace) -> None:
    from hivewalk.report import build_report, parameter_cells
    from hivewalk.words import KNOWN

    cells = parameter_cells(args.only, args.notebooks)
    if args.list_parameters:
        print("\n\n".join(f"{name}\n{indent(cell, '    ')}" for name, cell in cells.items()))
        return
    options = _reading_options(args)
    if options and all(source in KNOWN for source in args.words or ()):
        raise BadValueError(f"--{next(iter(options))} applies to files. Name one with --words.")
    words = [source if source in KNOWN else {"source": source, **options} for source in args.words or ()]
    wishes = {name: getattr(args, name) for name in ("only", "style", "notebooks", "title")}
    index = build_report(args.out, words, mask=not args.no_mask, parameters=args.parameters, **wishes)
    print(f"The report is at {index}")
    for name in cells if args.only else ():
        print(f"The new page is at {index.with_name(f'{name}.html')}")


def _notebooks(args: argparse.Namespace) -> None:
    from hivewalk.prose import count
    from hivewalk.report import copy_notebooks

    written, kept = copy_notebooks(args.folder)
    print(f"Copied {count(len(written), 'notebook')} to {args.folder}.")
    if kept:
        print(f"Left as they were: {', '.join(path.name for path in kept)}.")


def _prove(args: argparse.Namespace) -> None:
    from hivewalk import lattice
    from hivewalk.words import load_with_flags

    if args.combine:
        proof = lattice.combine_proofs(args.combine, args.out)
    else:
        words = load_with_flags(args.words, **_reading_options(args))
        options = {"at_least": args.at_least, "out": args.out, "shard": args.shard, "cores": args.cores}
        proof = lattice.prove(lattice.shortz(), words, **options)
    print(proof.summary())
    for letters, score in proof.letterings.head(20).to_numpy():
        print(f"  {letters}  {score}")


def _fetch(args: argparse.Namespace) -> None:
    from hivewalk.fetch import DOWNLOADS, fetch

    both = ["times-archive", "times-history"]
    names = [one for name in args.names for one in (both if name.lower() == "times-like" else [name])]
    if unknown := [name for name in names if name not in DOWNLOADS]:
        raise BadValueError(f"there is no {unknown[0]!r} to fetch. Choose from: {', '.join(DOWNLOADS)}, times-like.")
    for name in names or DOWNLOADS:
        print(f"{name} is at {fetch(name)}")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Anything that a user can put right is one line on stderr and a non-zero status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows code page cannot write every path, word or letter
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as after Ctrl-C
    try:
        {"report": _report, "notebooks": _notebooks, "prove": _prove, "fetch": _fetch}[args.command](args)
    except (ValueError, OSError) as error:
        print(f"hivewalk: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        advice = " Run it again to resume." if args.command == "prove" else ""
        print(f"hivewalk: interrupted; nothing was left half written.{advice}", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0
