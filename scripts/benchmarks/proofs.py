"""How much of a two-seat game the coach proves, and how long it takes on one core."""

import time
from argparse import ArgumentParser
from statistics import mean

import game.tools.compiled  # noqa: F401
from game.ai.thinker import BlockingThinker
from scripts.benchmarks.reasons import coached, seeded_game

FROM_TURN = {"void": 3, "tic-tac-void": 4, "avoid": 6}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--seed", type=int, default=500)
    args = parser.parse_args()
    print("| game | from turn | positions | proved | processor seconds a game: mean, most |\n|---|---|---|---|---|")
    for name, first in FROM_TURN.items():
        verdicts = []
        seconds = []
        for seed in range(args.seed, args.seed + args.games):
            began = time.process_time()
            coach = coached(seeded_game(name, seed), BlockingThinker())
            seconds.append(time.process_time() - began)
            verdicts += [verdict for turn, verdict in coach.verdicts.items() if turn >= first]
        share = mean(verdict.drawn or verdict.winner is not None for verdict in verdicts)
        print(
            f"| {name} | {first} | {len(verdicts)} | {share:.0%} | {mean(seconds):.0f}, {max(seconds):.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
