"""Plays each of the ladder's rivals against its own level: how often it shows its habit, and what that costs it."""

from argparse import ArgumentParser
from collections import Counter
from random import Random

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.budget import Budget, Meter
from game.ai.habits import shows_habit
from game.ai.levels import choose_move
from game.storage.ladder import RUNGS, Rung
from game.storage.presets import fair_match
from scripts.assets.calibrate_levels import score_of

TOP_LEVEL_NODES = 60_000
"""In place of level 5's clock."""
TURN_LIMIT = 120


def measure(rung: Rung, games: int) -> tuple[float, float, float]:
    """The share of moves that show the habit, for the rival and for the plain level; and the rival's score."""
    moves, shown = Counter[bool](), Counter[bool]()
    points = 0.0
    for number in range(games):
        start, seat = divmod(number, 2)
        match = fair_match(rung.game, Random(start))
        while not match.outcome and match.turns < TURN_LIMIT:
            is_rival = match.seat == seat
            meter = Meter(Budget(nodes=TOP_LEVEL_NODES)) if rung.level == 5 else None
            move = choose_move(match, rung.level, number, meter, habit=rung.habit if is_rival else "")
            moves[is_rival] += 1
            shown[is_rival] += shows_habit(rung.habit, match, move)
            match.play(move)
        points += score_of(seat, match) if match.outcome else 0.5
    return shown[True] / moves[True], shown[False] / moves[False], points / games


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--rungs", type=int, nargs="+", default=range(1, len(RUNGS) + 1))
    args = parser.parse_args()
    print(f"{'rival':20}{'habit':16}{'its moves':>10}{'the level':>10}{'its score':>10}")
    for rung in (RUNGS[number - 1] for number in args.rungs):
        shares = "".join(f"{share:10.0%}" for share in measure(rung, args.games))
        print(f"{rung.rival:20}{rung.habit:16}{shares}", flush=True)


if __name__ == "__main__":
    main()
