"""The command line. The window's code, and pygame with it, is imported only by the commands that open one."""

import multiprocessing
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.engines.reasons import RulesError
from game.storage.errors import StorageError
from game.tools import check, engine, solve

TOOLS = {"check": check, "engine": engine, "solve": solve}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _parser() -> ArgumentParser:
    parser = _Parser(prog="kairai-arcade", description="Swipe, Kairai, four Void games and ZBG.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, tool in TOOLS.items():
        summary = (tool.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        tool.add_arguments(command)
        command.set_defaults(run=tool.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    args = _parser().parse_args(arguments)
    try:
        return int(args.run(args))
    except (RulesError, StorageError) as error:
        print(f"kairai-arcade: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
