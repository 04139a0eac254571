"""Openings for demos and visitors."""

import random
from typing import Any

from game.match import Match
from game.storage.games import load_game
from game.storage.presets import Preset, fair_starts


def fair_match(game_id: str, chance: random.Random) -> Match[Any]:
    """One of the game's fair starts for two, or its usual start if it needs none."""
    preset = chance.choice(fair_starts(game_id) or [Preset(game_id, {})])
    opening = Match(load_game(game_id, preset.options))
    opening.play_texts(preset.moves)
    return Match(opening.game, opening.state)
