"""Compares this checkout's nodes a second with another's, on the same positions, turn and turn about.

python -m scripts.benchmarks.pace ../released
"""

from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

import game.tools.compiled
from game.ai.levels import choose_move
from game.engines.catalog import GAMES
from game.match import Match
from scripts.benchmarks.contest import fair_openings, game_named
from scripts.benchmarks.outside_engine import OutsideEngine, checkout_command

GAMES_SAMPLED = 2
POSITIONS_PER_GAME = 3


def sampled_positions(set_up: str) -> list[Match[Any]]:
    """From the first half of a few games, since later ones are often solved before a search has got going."""
    positions = []
    for seed, match in enumerate(islice(fair_openings(game_named(set_up), 0), GAMES_SAMPLED)):
        first = match.turns
        while not match.outcome and match.turns < 60:
            match.play(choose_move(match, 3, seed))
        step = max(1, (match.turns - first) // (2 * POSITIONS_PER_GAME))
        positions += [match.until(turn) for turn in range(first, match.turns, step)[:POSITIONS_PER_GAME]]
    return positions


def paces(checkouts: tuple[Path, Path], set_up: str, nodes: int) -> list[float]:
    """For each checkout, nodes for each second of processor time."""
    with (
        OutsideEngine(checkout_command(checkouts[0], set_up), f"nodes {nodes}") as ours,
        OutsideEngine(checkout_command(checkouts[1], set_up), f"nodes {nodes}") as theirs,
    ):
        for match in sampled_positions(set_up):
            ours(match, 0)
            theirs(match, 0)
    return [engine.nodes / sum(used for _, used in engine.moves) for engine in (ours, theirs)]


def main() -> None:
    parser = ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("other", type=Path, help="the other checkout; compile both, or set KAIRAI_ARCADE_PLAIN=1")
    parser.add_argument("set_ups", nargs="*", default=list(GAMES), metavar="SET-UP", help="such as 'void players=3'")
    parser.add_argument("--nodes", type=int, default=100_000, help="for each position (default 100,000)")
    args = parser.parse_args()
    print(f"{'thousand nodes a second':30}{'here':>8}{'other':>8}")
    for set_up in args.set_ups:
        ours, theirs = paces((game.tools.compiled.CHECKOUT, args.other), set_up, args.nodes)
        print(f"{set_up:30}{ours / 1000:8.0f}{theirs / 1000:8.0f}{ours / theirs:8.2f} times", flush=True)


if __name__ == "__main__":
    main()
