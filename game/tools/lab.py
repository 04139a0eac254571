"""Plays a game against itself many times, and reports on its balance."""

import json
import re
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from game.engines.reasons import RulesError
from game.shell.arguments import add_game_arguments, options_from
from game.storage.errors import StorageError

REPEATABLE_LEVELS = (1, 2, 3, 4)
CHART_SUFFIXES = (".png", ".svg", ".pdf")
GAMES_PER_DUEL = 5
MOST_JOBS = 256


def _whole_number(least: int, most: int = 10**12) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,13}", text.strip()) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")
        return int(text)

    return read


def _sweep(text: str) -> tuple[str, tuple[str, ...]]:
    """
    >>> _sweep("Size=4, 5"), _sweep("layout=c1,a1;c2,a2"), _sweep("size")
    (('size', ('4', '5')), ('layout', ('c1,a1', 'c2,a2')), ('size', ()))
    """
    key, equals, listed = text.partition("=")
    values = [value.strip() for value in listed.split(";" if ";" in listed else ",")] if equals else []
    if "" in values:
        raise ArgumentTypeError(f"{text!r} is not KEY or KEY=VALUE,VALUE")
    return key.strip().lower(), tuple(dict.fromkeys(values))


def _chart_file(text: str) -> Path:
    """Checked before the games are played, which may take hours."""
    from game.tools.balance.chart_file import check_chart_path

    path = Path(text)
    if path.suffix.lower() not in CHART_SUFFIXES:
        raise ArgumentTypeError(f"{text!r} must end in one of {', '.join(CHART_SUFFIXES)}")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
    try:
        check_chart_path(path)
    except StorageError as error:
        raise ArgumentTypeError(str(error)) from error
    if not find_spec("matplotlib"):
        raise ArgumentTypeError("charts need matplotlib, the plot extra: pip install matplotlib")
    return path


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)
    add = parser.add_argument
    count = _whole_number(0)
    sweep_help = "a row for each value, or for all with KEY alone; join values with ; if they hold commas"
    add("--sweep", type=_sweep, action="append", default=[], metavar="KEY[=A,B]", help=sweep_help)
    add("--games", type=count, default=200, metavar="N", help="games for each set-up (default 200)")
    add("--level", type=int, choices=REPEATABLE_LEVELS, help="in every seat (default: 2, or more with 3 or 4 seats)")
    add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same report (default 1)")
    add("--duels", type=count, metavar="N", help="games against the next level down (default: a fifth of --games)")
    add("--proof-nodes", type=count, default=100_000, metavar="N", help="positions to try a proof on (default 100000)")
    add("--start", metavar="POSITION", help="the position that every game begins from")
    add("--after", default="", metavar="MOVES", help="opening moves for every game")
    add("--random-turns", type=count, default=0, metavar="N", help="then so many random turns (default 0)")
    add("--swap", action="store_true", help="with the swap rule; seat 1 is then whoever opened")
    add("--jobs", type=_whole_number(1, MOST_JOBS), metavar="N", help="processes (default: one for each core)")
    add("--brief", action="store_true", help="leave out the tables of endings and actions")
    add("--json", action="store_true", help="print one JSON object")
    add("--plot", type=_chart_file, metavar="FILE", help="draw a chart too: .png, .svg or .pdf (needs matplotlib)")


def run(args: Namespace) -> int:
    # Every start of the game imports this module, and only this command needs these.
    from game.ai.levels import trial_level
    from game.tools.balance.plan import LabSettings, plan_setups
    from game.tools.balance.report import build_report
    from game.tools.balance.runner import run_tasks, usable_cores
    from game.tools.balance.text import write_text

    duels = args.games // GAMES_PER_DUEL if args.duels is None else args.duels
    after = tuple(args.after.split())
    setups, left_out = plan_setups(args.game, options_from(args), args.sweep, after, args.start)
    level = args.level or max(trial_level(setup.recipe.game, setup.seats) for setup in setups)
    settings = LabSettings(
        args.games, duels, level, args.seed, args.proof_nodes, after, args.random_turns, args.swap, args.start
    )
    if args.swap and (args.random_turns or any(setup.seats != 2 for setup in setups)):
        raise RulesError("--swap is for games of two seats, and cannot go with --random-turns")
    for note in left_out:
        print(f"Left out {note}", file=sys.stderr)
    results, complete = run_tasks(setups, settings, args.jobs or usable_cores())
    report = build_report(setups, results, settings, complete)
    print(json.dumps(report) if args.json else write_text(report, args.brief), flush=True)
    if args.plot:
        from game.tools.balance.chart import save_chart

        save_chart(report, args.plot)
    return 0 if complete else 128 + signal.SIGINT
