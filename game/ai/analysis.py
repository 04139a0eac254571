"""What hints, warnings, puzzles and the coach ask about a position."""

from dataclasses import dataclass
from typing import Any

from game.ai.budget import Budget, Meter
from game.ai.search import WIN, search
from game.match import Match

ASSESS_BUDGET = Budget(nodes=10_000)


@dataclass(frozen=True)
class Assessment:
    move: int | None
    shares: tuple[float, ...]
    proved_winner: int | None = None
    turns: int | None = None


def assess(match: Match[Any], meter: Meter) -> Assessment:
    seats = match.game.seats
    even = (1 / seats,) * seats
    if match.outcome:
        return Assessment(None, even)
    move, score = search(match, meter, match.legal)
    if score > WIN // 2:
        return Assessment(move, tuple(float(seat == match.seat) for seat in range(seats)), match.seat, WIN - score)
    return Assessment(move, even)


def prove(match: Match[Any], meter: Meter) -> Assessment:
    return assess(match, meter)


def threats(match: Match[Any]) -> list[int]:
    return []
