"""Games of random moves."""

import random
from typing import Any

from game.engines.catalog import AnyGame
from game.match import Match


def sample_match(game: AnyGame, turns: int, seed: int = 3) -> Match[Any]:
    """A position some random turns in, to show what a game looks like."""
    match = Match(game)
    chance = random.Random(seed)
    while match.turns < turns and match.legal:
        match.play(game.read_move(chance.choice(sorted(map(game.write_move, match.legal)))))
    return match
