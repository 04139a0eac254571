"""Plays the matches behind the strength figures: between levels, and against easyAI and the yardsticks."""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import game.tools.compiled
from game.ai.budget import Budget, Meter, is_compiled
from game.ai.levels import choose_move
from game.match import Match
from game.storage.presets import fair_starts
from scripts.benchmarks import yardsticks
from scripts.benchmarks.contest import contest, level_player, match_named
from scripts.benchmarks.easy_ai import easy_player

TWO_SEATS = ["swipe", "swipe diagonals=on", "kairai", "void", "tic-tac-void", "avoid", "four-in-a-row-void", "zbg"]
TILE_GAMES = ("void", "tic-tac-void", "avoid", "four-in-a-row-void")
MOVE_SECONDS = 0.1
LEVEL_TARGET, EASY_AI_TARGET, TIMES_AN_EVEN_SHARE = 0.65, 0.85, 1.5
YARDSTICK_GAMES, LEVEL_GAMES, EASY_AI_GAMES = 108, 100, 40
CROWDED_GAMES = {2: 1200, 3: 1200, 4: 240, 5: 120}
"""By the stronger level. Steps are small at a crowded table, so the quick levels play many."""


def full_strength(match: Match[Any], seed: int) -> int:
    return choose_move(match, 5, seed, Meter(Budget(seconds=MOVE_SECONDS), clock=time.process_time))


def crowded_set_ups() -> Iterator[str]:
    """The start that set-up offers as fair."""
    for seats, name in product((3, 4), TILE_GAMES):
        start = fair_starts(name, seats)[0]
        yield " ".join([name, *(f"{key}={value}" for key, value in start.options.items()), *start.moves])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("set_ups", nargs="*", metavar="SET-UP", help="such as zbg or 'void players=3'")
    parser.add_argument("--only", choices=["levels", "easyai", "yardsticks"])
    parser.add_argument("--level", type=int, choices=CROWDED_GAMES, help="only this level against the one below")
    parser.add_argument("--games", type=int, help="for each row, in place of the usual 40 to 1,200")
    parser.add_argument("--seconds", type=float, default=MOVE_SECONDS, help="for a move against the yardsticks")
    parser.add_argument(
        "--yardsticks", type=Path, default=game.tools.compiled.CHECKOUT.parent / "shared" / "yardsticks"
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(f"{'Compiled' if is_compiled() else 'Plain Python'}. Score (95% interval), wins, draws, losses.")
    if args.only in (None, "yardsticks"):
        for line in yardsticks.report(
            args.yardsticks, args.set_ups, args.seconds, args.games or YARDSTICK_GAMES, args.seed
        ):
            print(line, flush=True)
    for set_up in [] if args.only == "yardsticks" else args.set_ups or [*TWO_SEATS, *crowded_set_ups()]:
        start = match_named(set_up)
        target, counts = LEVEL_TARGET, dict.fromkeys([2, 3, 4], LEVEL_GAMES)
        if start.game.seats > 2:
            target, counts = TIMES_AN_EVEN_SHARE / start.game.seats, CROWDED_GAMES
        if args.level:
            counts = {args.level: counts.get(args.level, LEVEL_GAMES)}
        levels = [] if args.only == "easyai" else list(counts)
        pairs = [(f"level {n} v {n - 1}", level_player(n), level_player(n - 1), target, counts[n]) for n in levels]
        if start.game.seats == 2 and args.only != "levels":
            pairs.append(("full v easyAI", full_strength, easy_player(MOVE_SECONDS), EASY_AI_TARGET, EASY_AI_GAMES))
        for name, player, rival, target, games in pairs:
            score = contest(start, player, rival, args.games or games, args.seed)
            print(f"{set_up:63} {name:15}{score!s:30}{'' if score.mean >= target else 'MISS'}", flush=True)


if __name__ == "__main__":
    main()
