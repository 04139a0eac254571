"""The rule options being chosen for a game. Whatever is changed, they always make a playable game."""

import random
from collections.abc import Container
from pathlib import Path
from typing import Any

from game.engines.catalog import GAMES, AnyGame
from game.engines.reasons import RulesError
from game.match import Match
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.storage.presets import Preset, fair_starts, fair_starts_like, opening_match

OWN = "own"
USUAL = "usual"
FAIR = "fair"
SHUFFLE = "shuffle"


class Choices:
    def __init__(self, game_id: str, remembered: dict[str, str]) -> None:
        self.known = GAMES[game_id].options
        self.chosen: dict[str, str] = {}
        """Only what the player has set, so that a default which depends on another option can follow it."""
        self.game: AnyGame = load_game(game_id)
        self._preset: Preset | None = None
        self._shuffled = False
        self._try(remembered)

    def _try(self, chosen: dict[str, str]) -> bool:
        try:
            self._adopt(chosen)
        except (RulesError, StorageError):
            return False
        return True

    def _adopt(self, chosen: dict[str, str]) -> None:
        self.game = load_game(self.game.id, chosen)
        self.chosen = dict(chosen)
        self._preset = None
        self._shuffled = False

    def _only(self, keys: Container[str]) -> dict[str, str]:
        return {key: value for key, value in self.chosen.items() if key in keys}

    @property
    def _listed(self) -> Container[str]:
        return {"roster", *(option.key for option in self.known if option.values)}

    def change(self, key: str, value: str) -> None:
        """On a clash, the option that had this value takes the old one; failing that, the arrangement is reset."""
        old = self.game.options[key]
        chosen = self.chosen | {key: value}
        if key == "players":
            chosen = {
                k: v for k, v in chosen.items() if k not in {option.key for option in self.known if not option.default}
            }
        swapped = {other: old for other, held in self.game.options.items() if held == value and other != key}
        if not self._try(chosen) and not (swapped and self._try(chosen | swapped)):
            self._try(self._only(self._listed) | {key: value})

    def rearrange(self, options: dict[str, str]) -> None:
        if changed := {key: value for key, value in options.items() if value != self.game.options[key]}:
            self._try(self.chosen | changed)

    def set_roster(self, path: Path | None) -> None:
        """Raises StorageError or RulesError for a roster with a mistake, and changes nothing."""
        others = {key: value for key, value in self.chosen.items() if key != "roster"}
        self._adopt(others | ({"roster": str(path)} if path else {}))

    # Starts

    @property
    def presets(self) -> list[Preset]:
        return fair_starts_like(self.game)

    @property
    def start(self) -> str:
        if self._preset:
            return SHUFFLE if self._shuffled else FAIR
        if any(not preset.moves and self._plays_as(preset.options) for preset in self.presets):
            return FAIR
        return USUAL if self._plays_as(self._usual()) else OWN

    def _plays_as(self, options: dict[str, str]) -> bool:
        return self.game.options == load_game(self.game.id, options).options

    def _usual(self) -> dict[str, str]:
        return self._only({"roster", *(option.key for option in self.known if option.values and option.default)})

    def _set_by_every_preset(self) -> set[str]:
        """Such as a smaller stock: it is part of the fair start, and no rule that the player chose."""
        first, *others = [preset.options.items() for preset in fair_starts(self.game.id, self.game.seats)]
        return {key for key, value in first if key != "players" and all((key, value) in other for other in others)}

    def set_start(self, start: str, chance: random.Random) -> None:
        if start == USUAL:
            dropped = self._set_by_every_preset() if self.start in (FAIR, SHUFFLE) else set()
            self._try({key: value for key, value in self._usual().items() if key not in dropped})
        elif start != OWN:
            preset = chance.choice(self.presets) if start == SHUFFLE else self.presets[0]
            self._try(self._only({"roster"}) | preset.options)
            self._preset = preset
            self._shuffled = start == SHUFFLE

    def match(self) -> Match[Any]:
        return opening_match(self.game, self._preset.moves if self._preset else ())

    def next_match(self, chance: random.Random) -> Match[Any]:
        if self._shuffled:
            self.set_start(SHUFFLE, chance)
        return self.match()
