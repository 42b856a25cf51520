"""The `hivewalk` command."""

import argparse
import signal
import sys
from collections.abc import Sequence
from pathlib import Path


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
    report.add_argument("--only", nargs="+", metavar="NUMBER", help="just these notebooks, as in --only 03 05")
    report.add_argument("--no-mask", action="store_true", help="show slurs and obscenities in full")
    report.add_argument(
        "--style", nargs="+", action="extend", metavar="NAME_OR_FILE", help="matplotlib styles, or .mplstyle files"
    )
    files = report.add_argument_group("how to read the files among --words")
    files.add_argument("--capitals", choices=["auto", "keep", "drop"], help="what to do with capitalised entries")
    files.add_argument("--alphabet", metavar="LETTERS", help="the letters to play with")
    files.add_argument("--encoding", help="as in cp1250")
    files.add_argument(
        "--column", type=lambda s: int(s) if s.isdecimal() else s, help='a heading, a number from 0, or "all"'
    )
    files.add_argument("--part", help="a workbook's sheet, or a zip file's member")

    fetch = commands.add_parser("fetch", help="download the data that is not bundled")
    fetch.add_argument("names", nargs="*", metavar="NAME", help="enable, times-archive (default: both)")
    return parser


def _report(args: argparse.Namespace) -> None:
    from hivewalk.report import build_report
    from hivewalk.words import KNOWN

    options = {key: getattr(args, key) for key in ("capitals", "alphabet", "encoding", "column", "part")}
    options = {key: value for key, value in options.items() if value is not None}
    if options and set(args.words or ()) <= set(KNOWN):
        raise ValueError(f"--{next(iter(options))} applies to files. Name one with --words.")
    words = [source if source in KNOWN else {"source": source, **options} for source in args.words or ()]
    index = build_report(args.out, words, mask=not args.no_mask, only=args.only, style=args.style)
    print(f"The report is at {index}")


def _fetch(args: argparse.Namespace) -> None:
    from hivewalk.fetch import DOWNLOADS, fetch

    if unknown := [name for name in args.names if name not in DOWNLOADS]:
        raise ValueError(f"there is no {unknown[0]!r} to fetch. Choose from: {', '.join(DOWNLOADS)}.")
    for name in args.names or DOWNLOADS:
        print(f"{name} is at {fetch(name)}")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Anything that a user can put right is one line on stderr and a non-zero status."""
    args = _parser().parse_args(argv)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as after Ctrl-C
    try:
        {"report": _report, "fetch": _fetch}[args.command](args)
    except (ValueError, OSError) as error:
        print(f"hivewalk: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("hivewalk: interrupted; nothing was left half written.", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0
