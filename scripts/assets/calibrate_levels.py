"""Plays the matches that fix the levels' ratings, and writes their scores to `levels/anchors.toml`."""

import time
import tomllib
from argparse import ArgumentParser
from itertools import pairwise
from random import Random
from typing import Any

import tomli_w

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.budget import Budget, Meter
from game.ai.levels import choose_move
from game.core.people import Computer
from game.core.result import board_placings
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.paths import asset_folder
from game.storage.presets import fair_match

FILE = asset_folder("levels") / "anchors.toml"
HEADER = "# Made by python -m scripts.assets.calibrate_levels. The points are the stronger side's.\n"
STRENGTHS = (1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0)
GAMES_UP_TO = {1.2: 200, 1.5: 200, 2.0: 200, 2.5: 200, 3.0: 200, 3.5: 300, 4.0: 300, 5.0: 120}
"""Fewer where they are slow."""
CROWDED_PAIRS, CROWDED_GAMES = ((1.0, 2.0), (2.0, 3.0)), 60
TOP_SECONDS = 0.3
"""A fifth of level 5's time for a move, so its rating is an underestimate."""


def move_at(strength: float, match: Match[Any], seed: int) -> int:
    level = Computer(1).evened(strength).level_for(seed + match.turns)
    meter = Meter(Budget(seconds=TOP_SECONDS), clock=time.process_time) if level == 5 else None
    return choose_move(match, level, seed + match.turns, meter)


def score_of(seat: int, match: Match[Any]) -> float:
    """The share of the others whom that seat finished ahead of, with half for a tie."""
    others = board_placings(match)
    own = others.pop(seat)
    return sum(1 if own < other else 0.5 if own == other else 0 for other in others) / len(others)


def points_won(game_id: str, seats: int, weaker: float, stronger: float, games: int) -> float:
    """By the stronger, who takes each seat of a start in turn."""
    points = 0.0
    for number in range(games):
        start, seat = divmod(number, seats)
        match = fair_match(game_id, Random(start)) if seats == 2 else Match(load_game(game_id, {"players": str(seats)}))
        seed = Random(f"{stronger} {number}").getrandbits(31)
        while not match.outcome:
            match.play(move_at(stronger if match.seat == seat else weaker, match, seed))
        points += score_of(seat, match)
    return round(points, 2)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game_ids", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--strengths", type=float, nargs="+", default=STRENGTHS, help="the stronger side's")
    parser.add_argument("--times", type=int, default=1, help="so many times the usual number of games")
    args = parser.parse_args()
    matches = [
        (game_id, seats, weaker, stronger)
        for seats in args.seats
        for weaker, stronger in (pairwise(STRENGTHS) if seats == 2 else CROWDED_PAIRS)
        for game_id in args.game_ids
        if stronger in args.strengths and (seats == 2 or any(each.key == "players" for each in GAMES[game_id].options))
    ]
    for game_id, seats, weaker, stronger in matches:
        games, began = args.times * (GAMES_UP_TO[stronger] if seats == 2 else CROWDED_GAMES), time.process_time()
        points, pair = points_won(game_id, seats, weaker, stronger, games), f"{weaker:g}-{stronger:g}"
        print(
            f"{game_id:20}{seats} seats {pair:8}{points:6} of {games:3}{time.process_time() - began:6.0f} s", flush=True
        )
        table = tomllib.loads(FILE.read_text("utf-8")) if FILE.exists() else {}
        table.setdefault(f"seats-{seats}", {}).setdefault(game_id, {})[pair] = {"points": points, "games": games}
        FILE.write_text(HEADER + tomli_w.dumps(table), "utf-8")


if __name__ == "__main__":
    main()
