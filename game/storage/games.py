"""Builds a game from typed options, reading the roster where the game has one."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import tomli_w

from game.engines.catalog import GAMES, AnyGame, build_game, find_game
from game.engines.options import Recipe, Table
from game.engines.reasons import RulesError
from game.engines.zbg.roster import SQUADS, read_roster
from game.storage.creations import Drawer
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.paths import asset_folder
from game.storage.tables import parse, tidy
from game.storage.tidying import plain
from game.words import _
from game.words.games import game_titles
from game.words.reasons import mistake_text

ROSTER_FORMAT = 1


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
    """A game that needs a roster gets the shipped one's squads for any that are not given."""
    if GAMES[find_game(game)].needs_roster:
        return build_game(Recipe(game, options, shipped_roster() if roster is None else whole_roster(roster)))
    if roster is not None:
        raise StorageError(_("The game {game} has no roster.").format(game=find_game(game)))
    return build_game(Recipe(game, options))


def options_to_try(game: AnyGame, chosen: dict[str, str], key: str, value: str) -> list[dict[str, str]]:
    """What `chosen` may become when one option changes, best first.

    On a clash, the option that had this value takes the old one; failing that, the arrangement is reset.
    """
    known = GAMES[game.id].options
    following = {option.key for option in known if not option.default and key == "players"}
    changed = {each: held for each, held in chosen.items() if each not in following} | {key: value}
    swapped = {other: game.options[key] for other, held in game.options.items() if held == value and other != key}
    arranged = {option.key for option in known if not option.values}
    return [changed, changed | swapped, {each: held for each, held in changed.items() if each not in arranged}]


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
        return roster_from(read_text(path))


def roster_from(text: str) -> Table:
    """With all three squads. Raises StorageError or RulesError."""
    table = whole_roster(plain_roster(parse(text, ROSTER_FORMAT)))
    read_roster(table)
    return table


def is_roster(table: Table) -> bool:
    return "game" not in table and any(squad in table for squad in SQUADS)


def whole_roster(table: Table) -> Table:
    """A roster that gives some of the squads has ours for the others."""
    missing = [squad for squad in SQUADS if squad not in table]
    if len(missing) in (0, len(SQUADS)):
        return table
    return table | {squad: shipped_roster()[squad] for squad in missing}


def write_roster(roster: Table) -> str:
    """Without the squads that are our stand-ins, unless all are."""
    return tomli_w.dumps(own_squads(roster) or roster)


def rosters_in(drawer: Drawer) -> dict[str, Table]:
    """By name, without any that cannot be read."""
    rosters = {}
    for name in drawer.names():
        with suppress(StorageError, RulesError):
            rosters[name] = roster_from(drawer.text(name))
    return rosters


def name_of_roster(drawer: Drawer, roster: Table | None) -> str | None:
    return next((name for name, each in rosters_in(drawer).items() if each == roster), None)


def own_squads(roster: Table) -> Table:
    """Those that are not our stand-ins."""
    return {squad: roster[squad] for squad in SQUADS if roster[squad] != shipped_roster()[squad]}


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
