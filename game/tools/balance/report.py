"""Turns results into the report that `--json` prints, and that the tables and the chart are made from."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from game.tools.balance.plan import LabSettings, Setup
from game.tools.balance.trials import PlayedGame, StartProof

Report = dict[str, Any]
CONFIDENCE = 0.95
DIGITS = 4


def wilson(wins: float, games: int) -> tuple[float, float]:
    """
    >>> [round(bound, 4) for bound in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def _share(wins: float, games: int) -> Report:
    if not games:
        return {"wins": 0, "share": None, "interval": None}
    interval = [round(bound, DIGITS) for bound in wilson(wins, games)]
    return {"wins": round(wins, DIGITS), "share": round(wins / games, DIGITS), "interval": interval}


def _credit(game: PlayedGame, seat: int | None) -> float:
    """Seats that tie for first place split the win."""
    return 1 / len(game.winners) if seat in game.winners else 0.0


def _counts(games: Sequence[PlayedGame]) -> Report:
    return {
        "games": len(games),
        "distinct_games": len({game.moves for game in games}),
        "cut_off": sum(game.cut_off for game in games),
        "draws": sum(not game.winners and not game.cut_off for game in games),
    }


def _actions(games: Sequence[PlayedGame]) -> Report:
    uses = sum((game.actions for game in games), Counter[str]())
    return {
        name: {
            "per_game": round(uses[name] / len(games), DIGITS),
            "share_of_games": round(sum(name in game.actions for game in games) / len(games), DIGITS),
        }
        for name in sorted(uses)
    }


def self_play_report(games: Sequence[PlayedGame], seats: int) -> Report | None:
    if not games:
        return None
    finished = [game for game in games if not game.cut_off]
    lengths = [len(game.moves) for game in games]
    return {
        **_counts(games),
        "seats": [_share(sum(_credit(game, seat) for game in finished), len(finished)) for seat in range(seats)],
        "turns": {
            "mean": round(statistics.fmean(lengths), DIGITS),
            "median": statistics.median(lengths),
            "min": min(lengths),
            "max": max(lengths),
        },
        "swaps": sum(game.swapped for game in games),
        "choices_per_turn": round(sum(game.choices for game in games) / sum(lengths), DIGITS),
        "endings": dict(sorted(Counter(game.ending for game in finished).items())),
        "actions": _actions(games),
    }


def duel_report(games: Sequence[PlayedGame], settings: LabSettings) -> Report | None:
    if not games:
        return None
    finished = [game for game in games if not game.cut_off]
    stronger, weaker = settings.duel_levels
    wins = sum(_credit(game, game.stronger_seat) for game in finished)
    return {"stronger": stronger, "weaker": weaker, **_counts(games), **_share(wins, len(finished))}


def _proof_report(proof: StartProof) -> Report:
    result = "draw" if proof.drawn else "unknown" if proof.winner is None else "win"
    found = {"result": result, "winner": proof.winner, "turns": proof.turns, "no_win_within": proof.no_win_within}
    return found | {"recalled": True} if proof.recalled else found


def _setup_report(setup: Setup, results: Sequence[PlayedGame | StartProof], settings: LabSettings) -> Report:
    games = [result for result in results if isinstance(result, PlayedGame)]
    return {
        "options": setup.typed | setup.recipe.options,
        "swept": setup.swept,
        "seats": setup.seats,
        "sampled": {
            "self_play": self_play_report([game for game in games if game.stronger_seat is None], setup.seats),
            "duels": duel_report([game for game in games if game.stronger_seat is not None], settings),
        },
        "proved": next((_proof_report(result) for result in results if isinstance(result, StartProof)), None),
    }


def build_report(
    setups: Sequence[Setup], results: Sequence[Sequence[PlayedGame | StartProof]], settings: LabSettings, complete: bool
) -> Report:
    return {
        "game": setups[0].recipe.game,
        "settings": asdict(settings),
        "interrupted": not complete,
        "setups": [_setup_report(setup, own, settings) for setup, own in zip(setups, results, strict=True)],
    }
