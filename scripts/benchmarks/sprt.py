"""Plays this checkout against another at equal nodes, until a sequential test (SPRT) says whether it is stronger.

python -m scripts.benchmarks.sprt ../before "zbg" "zbg white=empire black=four-kings" --elo 0 20
"""

import math
import statistics
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from scripts.benchmarks.contest import Score, match_named, node_player, rounds
from scripts.benchmarks.outside_engine import OutsideEngine, checkout_command

ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
PRIOR_PAIRS = [0.25, 0.5, 0.75]
"""So that a few equal results do not pass for certainty."""


def log_likelihood_ratio(pairs: list[float], low_elo: float, high_elo: float) -> float:
    """Of the higher gain against the lower, given the mean score of each opening's two games."""
    low, high = (1 / (1 + 10 ** (-elo / 400)) for elo in (low_elo, high_elo))
    results = pairs + PRIOR_PAIRS
    return len(results) * (high - low) * (statistics.fmean(results) - (low + high) / 2) / statistics.pvariance(results)


def sequential_test(
    pairs: Iterable[list[float]], low_elo: float, high_elo: float, most_games: int
) -> tuple[str, Score]:
    score, means = Score(), []
    for pair in pairs:
        score.points += pair
        means.append(statistics.fmean(pair))
        ratio = log_likelihood_ratio(means, low_elo, high_elo)
        if abs(ratio) >= BOUND:
            return "passed" if ratio > 0 else "failed", score
        if len(score.points) >= most_games:
            break
    return "undecided", score


def in_turn(contests: list[Iterator[list[float]]]) -> Iterator[list[float]]:
    return chain.from_iterable(zip(*contests, strict=False))


def main() -> int:
    parser = ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("other", type=Path, help="the other checkout, best compiled")
    parser.add_argument("set_ups", nargs="+", metavar="SET-UP", help="for two seats; they take turns")
    parser.add_argument("--nodes", type=int, default=3000, help="for each move (default 3000)")
    parser.add_argument("--elo", type=float, nargs=2, default=[0, 20], metavar=("LOW", "HIGH"), help="default 0 20")
    parser.add_argument("--games", type=int, default=2000, help="the most to play (default 2000)")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with ExitStack() as stack:
        contests = []
        for set_up in args.set_ups:
            other = stack.enter_context(OutsideEngine(checkout_command(args.other, set_up), f"nodes {args.nodes}"))
            contests.append(rounds(match_named(set_up), node_player(args.nodes), other, args.seed))
        verdict, score = sequential_test(in_turn(contests), args.elo[0], args.elo[1], args.games)
    print(f"{verdict}: {score}")
    return 0 if verdict == "passed" else 1


if __name__ == "__main__":
    sys.exit(main())
