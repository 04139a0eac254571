"""The arguments that name a game and its options, which several commands share."""

import glob
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from game.engines.catalog import GAMES, AnyGame
from game.engines.reasons import RulesError
from game.storage.games import load_game


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip().lower(), value.strip()


def add_game_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "--set", type=_key_and_value, action="append", default=[], metavar="KEY=VALUE", help="a rule option"
    )


def options_from(args: Namespace) -> dict[str, str]:
    options: dict[str, str] = {}
    for key, value in args.set:
        if options.setdefault(key, value) != value:
            raise RulesError(f"option {key} is given twice, as {options[key]!r} and {value!r}")
    return options


def game_from(args: Namespace) -> AnyGame:
    return load_game(args.game, options_from(args))


def expanded(path: Path) -> list[Path]:
    """Windows' shells leave `*` and `?` to the program. A pattern that matches nothing is reported as missing."""
    pattern = str(path).replace("[", "[[]")
    return [path] if os.path.lexists(path) else [Path(name) for name in sorted(glob.glob(pattern))] or [path]  # noqa: PTH207
