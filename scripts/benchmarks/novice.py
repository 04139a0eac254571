"""Level 1 against a novice, who moves at random but takes a win. The novice has each seat in turn."""

import argparse
from dataclasses import dataclass
from random import Random
from typing import Any

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.levels import choose_move
from game.engines.catalog import GAMES, AnyGame
from game.match import Match
from scripts.benchmarks.contest import Score, game_named

QUICKLY = 4
"""Of the novice's own moves."""


def novice_move(match: Match[Any], dice: Random) -> int:
    game = match.game
    for move in match.legal:
        outcome = game.outcome(game.play(match.state, move))
        if outcome and outcome.winners == (match.seat,):
            return move
    return dice.choice(match.legal)


@dataclass(frozen=True)
class NoviceGame:
    match: Match[Any]
    novice: int

    @property
    def winners(self) -> tuple[int, ...]:
        return self.match.outcome.winners if self.match.outcome else ()

    @property
    def is_lost_quickly(self) -> bool:
        moves = sum(state.seat == self.novice for state in self.match.states[:-1])
        return bool(self.winners) and self.novice not in self.winners and moves <= QUICKLY


def against_a_novice(game: AnyGame, seed: int) -> NoviceGame:
    match, novice, dice = Match(game), seed % game.seats, Random(seed)
    while not match.outcome:
        match.play(novice_move(match, dice) if match.seat == novice else choose_move(match, 1, seed))
    return NoviceGame(match, novice)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set_ups", nargs="*", default=list(GAMES), help='such as "swipe diagonals=on"')
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=100_000, help="the first; level 1 was tuned on seeds under 1,000")
    arguments = parser.parse_args()
    print(f"| game | novice wins | draws | beaten within {QUICKLY} moves | median turns |\n|---|---|---|---|---|")
    for set_up in arguments.set_ups:
        game = game_named(set_up)
        games = [against_a_novice(game, arguments.seed + number) for number in range(arguments.games)]
        wins = Score([float(played.winners == (played.novice,)) for played in games])
        low, high = wins.interval()
        drawn = sum(not played.winners for played in games) / len(games)
        quick = sum(played.is_lost_quickly for played in games) / len(games)
        turns = sorted(played.match.turns for played in games)[len(games) // 2]
        row = f"{wins.mean:.0%} ({100 * low:.0f}–{100 * high:.0f}) | {drawn:.0%} | {quick:.1%} | {turns}"
        print(f"| {set_up} | {row} |", flush=True)


if __name__ == "__main__":
    main()
