"""The command line. The window's code, and pygame with it, is imported only by the commands that open one."""

import io
import os
import re
import signal
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.core.people import USUAL_LEVEL
from game.engines.catalog import GAMES, find_game
from game.engines.reasons import RulesError
from game.features.kiosk.files.config import KioskConfig
from game.match import Match
from game.shell.arguments import add_game_arguments, options_from
from game.shell.errors import NoConsoleError, NoDisplayError
from game.shell.language import players_language
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.storage.record_file import check_record_path
from game.storage.records import Record, load_record
from game.storage.seats import Seat, read_seat
from game.tools import closed_output
from game.words import LANGUAGES, set_language

if TYPE_CHECKING:
    from game.features.kiosk.files.choices import MenuChoices

COMMANDS = (
    "play",
    "kiosk",
    "replay",
    "check",
    "engine",
    "lab",
    "solve",
    "review",
    "stats",
    "import",
    "backup",
    "restore",
    "picture",
    "sheets",
)
SMALLEST_SIDE = 100
LARGEST_SIDE = 8192
USUAL_OPPONENT = Seat(USUAL_LEVEL)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[x×]\s*([0-9]{1,5})\s*", text.lower())
    if not found or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in found.groups()):
        raise ArgumentTypeError(
            f"{text!r} is not a size like 1280x720, with sides from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return int(found[1]), int(found[2])


def _window_arguments() -> _Parser:
    # With no defaults of their own, these mean the same before the command's name as after it.
    parser = _Parser(prog="kairai-arcade", add_help=False, argument_default=SUPPRESS)
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    parser.add_argument("--lang", type=str.lower, choices=list(LANGUAGES), help="the language for this run")
    parser.add_argument("--mute", action="store_true", help="no sound in this run")
    return parser


def _title(args: Namespace) -> None:
    from game.launch import run_title

    run_title(args)


def _play(args: Namespace) -> None:
    set_language(players_language(args.lang))
    options = options_from(args)
    seats = tuple(map(read_seat, args.seats.split(","))) if args.seats is not None else ()
    for option in GAMES[find_game(args.game)].options:
        if option.key == "players" and str(len(seats)) in option.values:
            options.setdefault(option.key, str(len(seats)))
    game = load_game(args.game, options)
    if seats and len(seats) != game.seats:
        raise RulesError(f"--seats lists {len(seats)}, and this game of {game.id} has {game.seats} seats")
    record = Record(Match(game), seats or (Seat(), *[USUAL_OPPONENT] * (game.seats - 1)), seed=args.seed)
    if args.record:
        check_record_path(args.record)
    from game.launch import run_play

    run_play(args, record)


def _replay(args: Namespace) -> None:
    set_language(players_language(args.lang))
    record = load_record(args.file)
    from game.launch import run_replay

    run_replay(args, record)


def _exhibit(
    config: KioskConfig,
    choices: "MenuChoices",
    size: tuple[int, int] | None,
    fullscreen: bool,
    beat: Callable[[], None],
) -> None:
    """Runs in the supervisor's child, so that the supervisor never loads pygame."""
    from game.launch import run_kiosk

    run_kiosk(config, choices, size, fullscreen, beat)


def _kiosk(args: Namespace) -> int:
    from game.features.kiosk import command as kiosk
    from game.features.kiosk.supervisor import Supervisor

    set_language(players_language(args.lang))
    config, choices = kiosk.config_from(args)
    if config.picture and not args.report:
        from game.features.kiosk.picture import load_picture

        load_picture(config.picture)
    if args.check:
        kiosk.print_settings(config, choices)
        return 0
    if args.report or args.json:
        return kiosk.print_report(config, args.json)
    config = kiosk.with_its_tally(config, strict=False)
    exhibit = partial(_exhibit, config, choices, args.size, args.fullscreen or not args.size)
    return Supervisor(exhibit, kiosk.kiosk_folder()).run()


def _parser() -> ArgumentParser:
    from game.features.kiosk import command as kiosk
    from game.features.library.command import import_records
    from game.features.progress.command import stats
    from game.features.settings.command import backup, restore
    from game.features.workshop import export_commands as exports
    from game.tools import check, engine, lab, review, solve

    window = _window_arguments()
    description = "Swipe, Kairai, four Void games and ZBG. With no command, it opens the title screen."
    parser = _Parser(prog="kairai-arcade", description=description, parents=[window])
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.set_defaults(run=_title)
    commands = parser.add_subparsers(metavar="COMMAND")

    def add(name: str, summary: str, run: Callable[[Namespace], int | None], *parents: _Parser) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, parents=parents)
        command.set_defaults(run=run)
        return command

    play = add("play", "Goes straight into a game.", _play, window)
    add_game_arguments(play)
    play.add_argument("--seats", metavar="human,cpu3", help="each seat in turn: human, or cpu1 to cpu5")
    play.add_argument("--seed", type=int, metavar="N", help="makes computer levels 1 to 4 repeat their moves")
    play.add_argument("--record", type=Path, metavar="FILE", help="keep this record up to date")
    play.add_argument("--once", action="store_true", help="quit when the game ends")
    play.add_argument("--instant", action="store_true", help="no animation")
    kiosk.add_arguments(add("kiosk", "Runs as an unattended exhibit.", _kiosk, window))
    add("replay", "Opens a record for review.", _replay, window).add_argument("file", type=Path, metavar="FILE")
    for name, tool in {"check": check, "engine": engine, "lab": lab, "solve": solve, "review": review}.items():
        command = add(name, (tool.__doc__ or "").partition("\n")[0], tool.run)
        command.set_defaults(must_print=tool is not check)  # Its exit status is an answer too.
        tool.add_arguments(command)
    totals = add("stats", "Prints everyone's totals.", stats)
    totals.add_argument("--json", action="store_true", help="print JSON")
    totals.set_defaults(must_print=True)
    importing = add("import", "Adds records to the library, as other people's games.", import_records)
    importing.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a record")
    for name, summary, run in (
        ("backup", "Writes everything that you have stored to one file.", backup),
        ("restore", "Adds a backup to what is here, and removes nothing.", restore),
    ):
        add(name, summary, run).add_argument("file", metavar="FILE.zip", type=Path)

    for name, summary, run, add_arguments in (
        ("picture", "Draws a position as a PNG, or a game as a GIF.", exports.picture, exports.add_picture_arguments),
        ("sheets", "Makes a PDF to print, cut out and play.", exports.sheets, exports.add_sheets_arguments),
    ):
        add_arguments(command := add(name, summary, run))
        command.add_argument("--lang", type=str.lower, choices=list(LANGUAGES), default=SUPPRESS, help="for its words")
    return parser


def _parse(arguments: Sequence[str]) -> Namespace:
    defaults = Namespace(fullscreen=False, size=None, lang=None, mute=False, must_print=False)
    # The title opens sooner for not loading the commands.
    if set(arguments).isdisjoint(COMMANDS):
        args, rest = _window_arguments().parse_known_args(arguments, Namespace(run=_title, **vars(defaults)))
        if not rest:
            return args
    return _parser().parse_args(arguments, defaults)


def _run(arguments: Sequence[str]) -> int:
    try:
        args = _parse(arguments)
        if not sys.stdout and args.must_print:
            raise NoConsoleError
        return args.run(args) or 0
    finally:
        if sys.stdout:  # A program with no console has none.
            sys.stdout.flush()


def _status_of(arguments: Sequence[str]) -> int:
    try:
        return _run(arguments)
    except (RulesError, StorageError, NoConsoleError, NoDisplayError) as error:
        print(f"kairai-arcade: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except OSError as error:
        if not closed_output.is_closed_output(error):
            raise
        closed_output.discard_output()
        return closed_output.EXIT_STATUS


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets UTF-8, as every file of ours is. Not every terminal can show Japanese.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    run = partial(_status_of, sys.argv[1:] if arguments is None else arguments)
    if sys.stderr:
        return run()
    from game.tools.no_console import run_reporting

    return run_reporting(run)
