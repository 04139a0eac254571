"""The rule options being chosen for a game. Whatever is changed, they always make a playable game."""

import random
from collections.abc import Container
from pathlib import Path
from typing import Any

from game.engines.catalog import GAMES, AnyGame
from game.engines.options import Table
from game.engines.reasons import RulesError
from game.match import Match
from game.storage.errors import StorageError
from game.storage.games import game_with_roster, has_custom_roster, load_game, load_roster, options_to_try
from game.storage.presets import Preset, fair_starts, fair_starts_like, opening_match, usual_options
from game.storage.set_ups import SetUp

OWN = "own"
USUAL = "usual"
FAIR = "fair"
SHUFFLE = "shuffle"


class Choices:
    def __init__(self, game_id: str, remembered: dict[str, str], was_fair: bool = False) -> None:
        self.known = GAMES[game_id].options
        self.chosen: dict[str, str] = {}
        """Only what the player has set, so that a default which depends on another option can follow it."""
        self.game: AnyGame = load_game(game_id)
        self._preset: Preset | None = None
        self._shuffled = False
        self.set_up: SetUp | None = None
        """The player's own, while it is chosen."""
        self.loose_roster: Table | None = None
        """One that came with a set-up, and is in no file."""
        self._before_the_set_up: dict[str, str] = {}
        self._try(remembered)
        if was_fair:
            self._preset = next((preset for preset in self.presets if self._plays_as(preset.options)), None)

    def _try(self, chosen: dict[str, str]) -> bool:
        try:
            self._adopt(chosen)
        except (RulesError, StorageError):
            return False
        return True

    def _adopt(self, chosen: dict[str, str]) -> None:
        if self.loose_roster and "roster" not in chosen:
            self.game = game_with_roster(self.game.id, chosen, self.loose_roster)
        else:
            self.game = load_game(self.game.id, chosen)
        self.chosen = dict(chosen)
        self.set_up = None
        self._preset = None
        self._shuffled = False

    def _only(self, keys: Container[str]) -> dict[str, str]:
        return {key: value for key, value in self.chosen.items() if key in keys}

    def change(self, key: str, value: str) -> None:
        # A fair start's board and stock suit only its own number of players.
        seeks_a_fair_start = key == "players" and self.start == FAIR
        if seeks_a_fair_start:
            self._leave_the_start()
        any(map(self._try, options_to_try(self.game, self.chosen, key, value)))
        if seeks_a_fair_start and self.presets:
            self._take_preset(self.presets[0])

    def rearrange(self, options: dict[str, str]) -> None:
        if changed := {key: value for key, value in options.items() if value != self.game.options[key]}:
            self._try(self.chosen | changed)

    def set_roster(self, path: Path | None) -> None:
        """Raises StorageError or RulesError for a roster with a mistake, and changes nothing."""
        if path:
            load_roster(path)
        self.loose_roster = None
        others = {key: value for key, value in self.chosen.items() if key != "roster"}
        self._adopt(others | ({"roster": str(path)} if path else {}))

    # Starts

    @property
    def presets(self) -> list[Preset]:
        return fair_starts_like(self.game)

    @property
    def start(self) -> str | SetUp:
        if self.set_up:
            return self.set_up
        if self._preset:
            return SHUFFLE if self._shuffled else FAIR
        if any(not preset.moves and self._plays_as(preset.options) for preset in self.presets):
            return FAIR
        return USUAL if self._plays_as(self._usual()) else OWN

    @property
    def is_fair_as_published(self) -> bool:
        """Whether the fair start that is chosen is the author's own."""
        return self.start == FAIR and not self.presets[0].moves and self._plays_as(usual_options(self.game.seats))

    def _plays_as(self, options: dict[str, str]) -> bool:
        return self.game.options == load_game(self.game.id, options).options

    def _usual(self) -> dict[str, str]:
        return self._only({"roster", *(option.key for option in self.known if option.values and option.default)})

    def _set_by_every_preset(self) -> set[str]:
        """Such as a smaller stock: it is part of the fair start, and no rule that the player chose."""
        first, *others = [preset.options.items() for preset in fair_starts(self.game.id, self.game.seats)]
        return {key for key, value in first if key != "players" and all((key, value) in other for other in others)}

    def take_up(self, set_up: SetUp, roster_file: Path | None) -> None:
        """The file is one that holds the set-up's roster, if there is one."""
        if not self.set_up:
            self._before_the_set_up = self.chosen
        self.game = set_up.game
        self.chosen = self.game.options | ({"roster": str(roster_file)} if roster_file else {})
        self.loose_roster = self.game.recipe.roster if has_custom_roster(self.game) and not roster_file else None
        self.set_up = set_up

    def set_start(self, start: str, chance: random.Random) -> None:
        if self.set_up:
            self.loose_roster = None
            if not self._try(self._before_the_set_up):
                self._adopt({})
        if start == USUAL:
            self._leave_the_start()
        elif start != OWN:
            self._take_preset(chance.choice(self.presets) if start == SHUFFLE else self.presets[0])
            self._shuffled = start == SHUFFLE

    def _leave_the_start(self) -> None:
        dropped = self._set_by_every_preset() if self.start in (FAIR, SHUFFLE) else set()
        self._try({key: value for key, value in self._usual().items() if key not in dropped})

    def _take_preset(self, preset: Preset) -> None:
        self._try(self._only({"roster"}) | preset.options)
        self._preset = preset

    def match(self) -> Match[Any]:
        if self.set_up:
            return self.set_up.match()
        return opening_match(self.game, self._preset.moves if self._preset else ())

    def next_match(self, chance: random.Random) -> Match[Any]:
        if self._shuffled and not self.set_up:
            self.set_start(SHUFFLE, chance)
        return self.match()
