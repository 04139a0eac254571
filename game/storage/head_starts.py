"""The head starts in `levels/head-starts.toml`."""

import tomllib
from functools import cache
from typing import Any

from game.core.head_start import HeadStart
from game.match import Match
from game.storage.files import read_text
from game.storage.games import has_custom_roster, load_game
from game.storage.paths import asset_folder

HEAD_STARTS = asset_folder("levels") / "head-starts.toml"


@cache
def head_start_for(game_id: str) -> HeadStart | None:
    entry = tomllib.loads(read_text(HEAD_STARTS)).get(game_id)
    if entry is None:
        return None
    counts = {key: entry.get(key, 0) for key in ("moves", "setbacks", "specials", "wolves")}
    return HeadStart(game_id, entry.get("options", {}), entry["position"], **counts)


def match_from(head_start: HeadStart) -> Match[Any]:
    game = load_game(head_start.game, head_start.options)
    return Match(game, game.read_position(head_start.position))


def head_start_in(match: Match[Any]) -> HeadStart | None:
    """The one from which it began, so that a record need not say."""
    game = match.game
    head_start = head_start_for(game.id)
    if head_start is None or game.write_position(match.states[0]) != head_start.position or has_custom_roster(game):
        return None
    return head_start if match_from(head_start).game.options == game.options else None
