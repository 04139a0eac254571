"""The five levels."""

import random
from typing import Any

from game.ai.budget import Budget, Meter
from game.ai.search import search
from game.match import Match

BUDGETS = {1: Budget(30), 2: Budget(300), 3: Budget(2000), 4: Budget(10000), 5: Budget(seconds=1.5)}


def choose_move(match: Match[Any], level: int, seed: int, meter: Meter | None = None) -> int:
    moves = random.Random(seed).sample(match.legal, len(match.legal))
    return search(match, meter or Meter(BUDGETS[level]), moves)[0]
