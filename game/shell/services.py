"""What a mode may use. None of it needs pygame."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from game.ai.thinker import Thinker
from game.core.score import Score
from game.storage.store import Store


@dataclass(frozen=True)
class Services:
    store: Store
    thinker: Thinker
    random: Random
    score: Score = field(default_factory=Score)
    delay: Callable[[float], float] = lambda seconds: 0
    """A pause for effect, at the chosen pace."""
