"""Builds a game from typed options, reading the roster where the game has one."""

import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.engines.catalog import GAMES, AnyGame, build_game, find_game
from game.engines.options import Recipe, Table
from game.engines.reasons import RulesError
from game.engines.zbg.roster import read_roster
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.paths import asset_folder
from game.storage.tables import parse, plain, tidy
from game.words import _
from game.words.games import game_titles
from game.words.reasons import mistake_text

_ROSTER_FORMAT = 1


def load_game(game: str, options: Mapping[str, str] | None = None) -> AnyGame:
    """Raises RulesError or StorageError, whose messages name the cause."""
    options = dict(options or {})
    keys = [key for key in options if key.strip().lower() == "roster" and GAMES[find_game(game)].needs_roster]
    files = {options.pop(key).strip() for key in keys}
    if len(files) > 1 or "" in files:
        raise StorageError(_("The roster option needs the path of one file, as in roster=FILE."))
    # A shell does not expand the ~ in roster=~/FILE, and Path.expanduser raises for an unknown user.
    roster = load_roster(Path(os.path.expanduser(files.pop()))) if files else None  # noqa: PTH111
    return game_with_roster(game, options, roster)


def game_with_roster(game: str, options: dict[str, str], roster: Table | None) -> AnyGame:
    """With no roster, a game that needs one gets the shipped one."""
    if GAMES[find_game(game)].needs_roster:
        return build_game(Recipe(game, options, shipped_roster() if roster is None else roster))
    if roster is not None:
        raise StorageError(_("The game {game} has no roster.").format(game=find_game(game)))
    return build_game(Recipe(game, options))


def game_named(typed: str, key: str) -> str:
    """The id of a game that is given by its id, or by its title in any language."""
    wanted = _squashed(typed)
    if wanted not in GAMES:
        for game in GAMES:
            for title in (game, *game_titles(game)):
                # A title such as Void（空虚） holds two names.
                if wanted and wanted in map(_squashed, (title, *re.split("[（）]", title))):
                    return game
    try:
        return find_game(wanted if wanted in GAMES else typed)
    except RulesError as error:
        raise not_set_up(error, key) from error


def not_set_up(error: RulesError, key: str) -> StorageError:
    return StorageError(_("The game cannot be set up: {cause}.").format(cause=mistake_text(error)), key)


def _squashed(name: str) -> str:
    return re.sub(r"[\s._-]", "", plain(name))


def load_roster(path: Path) -> Table:
    with within(path):
        table = plain_roster(parse(read_text(path), _ROSTER_FORMAT))
        read_roster(table)
        return table


def plain_roster(table: Table, depth: int = 3) -> Table:
    """With its keys, skills and ranges in their one spelling, and its names as they were typed."""

    def spelled(key: str, value: object) -> object:
        if isinstance(value, dict) and depth:
            return plain_roster(value, depth - 1)
        if isinstance(value, list):
            return [plain(row) if isinstance(row, str) else row for row in value]
        return plain(value) if key == "skill" and isinstance(value, str) else value

    return {key: spelled(key, value) for key, value in tidy(table).items()}


@cache
def shipped_roster() -> Table:
    return load_roster(asset_folder("levels") / "zbg-roster.toml")


def has_custom_roster(game: AnyGame) -> bool:
    return game.recipe.roster is not None and game.recipe.roster != shipped_roster()
