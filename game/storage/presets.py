"""Fair starts and proved wins, from `levels/presets.toml` and the solved games' books."""

import random
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.engines.catalog import GAMES, AnyGame
from game.engines.options import Table, settle_options
from game.match import Match
from game.storage.files import read_text
from game.storage.games import has_custom_roster, load_game
from game.storage.paths import asset_folder
from game.storage.solved import recall
from game.words import _


@dataclass(frozen=True)
class Preset:
    game: str
    options: dict[str, str]
    moves: tuple[str, ...] = ()
    """Opening moves already played."""
    drawish: bool = False
    """Fair, but so often drawn that it is played only when chosen."""
    nearest: bool = False
    """It has not passed the test of a fair start, and must not be called one. It is only the nearest that was found."""

    @property
    def title(self) -> str:
        return _("Fairest yet") if self.nearest else _("Fair start")

    @property
    def claim(self) -> str:
        """What has been shown of it."""
        if self.nearest:
            return _("The fairest yet is the most even start that we found. We have not shown that it is fair.")
        return _("We found no forced win from a fair start, and the computer's games from it were close to even.")


@cache
def _shipped() -> Table:
    return tomllib.loads(read_text(asset_folder("levels") / "presets.toml"))


def _entries(kind: str, game_id: str) -> list[Table]:
    return list(_shipped().get(kind, {}).get(game_id, []))


def _preset_of(game_id: str, entry: Table) -> Preset:
    moves = tuple(entry.get("moves", "").split())
    return Preset(game_id, dict(entry["options"]), moves, entry.get("drawish", False), entry.get("nearest", False))


def fair_starts(game_id: str, seats: int = 2) -> list[Preset]:
    """Those for the usual rules first, the best leading. Empty where none has been sought."""
    return [
        _preset_of(game_id, entry)
        for entry in _entries("fair", game_id)
        if int(entry["options"].get("players", 2)) == seats
    ]


def fair_starts_like(game: AnyGame) -> list[Preset]:
    """The fair starts for these rules, or failing that for the rules that are most like them."""
    presets = fair_starts(game.id, game.seats)
    rules = [option for option in GAMES[game.id].options if option.values and option.default]

    def changes(preset: Preset) -> list[tuple[str, str]]:
        values = [(rule.key, preset.options.get(rule.key, rule.default)) for rule in rules]
        return [(key, value) for key, value in values if value != game.options[key]]

    fewest = min(map(changes, presets), key=len, default=None)
    return [preset for preset in presets if changes(preset) == fewest]


def proved_winner(match: Match[Any]) -> int | None:
    """The seat that forces a win from where this match began, if that is a recorded win."""
    game = match.game
    proved = proved_win(game) if match.keys[0] == game.key(game.start()) else None
    return proved[0] if proved else None


def proved_win(game: AnyGame) -> tuple[int, int] | None:
    """The winning seat, from 0, and the win's length in turns (0 if not known), if this set-up is a recorded win."""
    if has_custom_roster(game):
        return None
    if known := recall(Match(game)):
        return None if known.winner is None else (known.winner, known.turns or 0)
    for entry in _entries("proved", game.id):
        if settle_options(game.id, GAMES[game.id].options, entry["options"]) == game.options:
            return entry["winner"] - 1, entry.get("turns", 0)
    return None


def is_proved_draw(game: AnyGame) -> bool:
    known = recall(Match(game))
    return known is not None and known.winner is None


def usual_options(seats: int) -> dict[str, str]:
    """Those of the author's start for so many. A game only for two has no `players`."""
    return {"players": str(seats)} if seats > 2 else {}


def fair_match(game_id: str, chance: random.Random, seats: int = 2) -> Match[Any]:
    """One of the game's fair starts for so many, or failing that the nearest, or else its usual start."""
    lively = [preset for preset in fair_starts(game_id, seats) if not preset.drawish]
    fair = [preset for preset in lively if not preset.nearest]
    preset = chance.choice(fair or lively or [Preset(game_id, usual_options(seats))])
    return opening_match(load_game(game_id, preset.options), preset.moves)


def is_a_fresh_game(match: Match[Any]) -> bool:
    """Whether nothing has been played yet, from the rules' own start or from a fair one, with nobody's own cards."""
    game = match.game
    if match.turns or has_custom_roster(game):
        return False
    return Match(game).keys == match.keys or any(
        opening_match(game, each.moves).keys == match.keys
        for each in fair_starts(game.id, game.seats)
        if each.moves and load_game(game.id, each.options).options == game.options
    )


def opening_match(game: AnyGame, moves: Sequence[str]) -> Match[Any]:
    """A match that starts where these moves lead, so that they cannot be undone."""
    opening = Match(game)
    opening.play_texts(moves)
    return Match(game, opening.state)


def is_a_shipped_start(match: Match[Any]) -> bool:
    """Whether it is fresh, under the usual options or those of a fair start."""
    game = match.game
    shipped = [{}, *(preset.options for preset in fair_starts(game.id, game.seats))]
    is_usual = any(load_game(game.id, options).options == game.options for options in shipped)
    return is_usual and not has_custom_roster(game) and is_a_fresh_game(match)
