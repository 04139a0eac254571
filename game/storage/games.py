"""Builds a game from typed options, reading the roster where the game has one."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from game.engines.catalog import GAMES, AnyGame, build_game, find_game
from game.engines.options import Recipe
from game.paths import asset_folder


def load_game(game: str, options: Mapping[str, str] | None = None) -> AnyGame:
    """Raises RulesError or StorageError, whose messages name the cause."""
    options, roster = dict(options or {}), None
    if GAMES[find_game(game)].needs_roster:
        path = Path(options.pop("roster", asset_folder("levels") / "zbg-roster.toml"))
        roster = tomllib.loads(path.read_text("utf-8-sig"))
    return build_game(Recipe(game, options, roster))
