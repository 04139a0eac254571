"""`picture` and `sheets`. They draw with pygame, which is loaded only when one of them runs, and open no window."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from game.features.workshop import work
from game.features.workshop.export_files import check_export_path, write_export
from game.features.workshop.show.showing import Showing, showing_of_text
from game.shell.arguments import add_game_arguments, game_from
from game.shell.language import players_language
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.set_ups import SetUp
from game.words import _, set_language

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""In millimetres."""


def _ending_in(*suffixes: str) -> Callable[[str], Path]:
    def read(text: str) -> Path:
        path = Path(text)
        if path.suffix.lower() not in suffixes:
            raise ArgumentTypeError(f"{text!r} must end in {' or '.join(suffixes)}")
        if not path.parent.is_dir():
            raise ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
        return path

    return read


def add_picture_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("record", metavar="RECORD", type=Path, help="a record, or a puzzle")
    add("out", metavar="OUT", type=_ending_in(".png", ".gif"), help="a .png of a position, or a .gif of the whole game")
    add("--turn", type=int, metavar="N", help="for a .png: the position after so many turns (default: the last)")
    add("--names", action="store_true", help="show people's names")
    add("--flip", action="store_true", help="put rank 1 at the top")


def add_sheets_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument("out", metavar="OUT.pdf", type=_ending_in(".pdf"))
    parser.add_argument("--paper", type=str.lower, choices=list(PAPERS), default="a4", help="the default is a4")


def _write(path: Path, reports: Iterator[float | bytes]) -> None:
    shows_progress = bool(sys.stderr and sys.stderr.isatty())
    for report in reports:
        if shows_progress:
            print("\r    \r" if isinstance(report, bytes) else f"\r{report:4.0%}", end="", file=sys.stderr)
        if isinstance(report, bytes):
            write_export(path, report)


def _turn_of(showing: Showing, args: Namespace) -> int | None:
    turns = showing.record().match.turns
    if args.turn is not None and not 0 <= args.turn <= turns:
        raise StorageError(_("--turn cannot be {turn}. Use 0 to {last}.").format(turn=args.turn, last=turns))
    turn: int | None = args.turn
    return turn


def picture(args: Namespace) -> None:
    set_language(players_language(args.lang))
    moving = args.out.suffix.lower() == ".gif"
    if moving and args.turn is not None:
        raise StorageError(_("--turn is for a .png. A .gif shows the whole game."))
    check_export_path(args.out)
    with within(args.record):
        showing = showing_of_text(
            read_text(args.record), args.names, args.flip or None, solved=moving or bool(args.turn)
        )
    turn = _turn_of(showing, args)
    _write(args.out, work.gif(showing) if moving else work.png(showing, turn))


def sheets(args: Namespace) -> None:
    language = players_language(args.lang)
    set_language(language)
    set_up = SetUp(game_from(args))
    check_export_path(args.out)
    _write(args.out, work.pdf(set_up.text(), PAPERS[args.paper], language))
