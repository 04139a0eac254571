"""Solves Swipe outright, and writes the result of every layout and of the usual start's opening. It needs 3 GB."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from tqdm import tqdm

from game.engines.base import Game
from game.engines.sliding import CENTRE, TEAM, SlidingState, arranged
from game.storage.games import load_game
from game.storage.solved import DRAW, LOSS, WIN, distinct_moves, name_of
from scripts.solving.books import Entry, keep_book
from scripts.solving.swipe_table import SwipeTable

SQUARES = [square for square in range(25) if square != CENTRE]
COPIES = {
    "turn": [24 - square for square in range(25)],
    "mirror": [20 - square + 2 * (square % 5) for square in range(25)],
}
AUDITED = 20_000


def solved_table(diagonals: bool, team: int = TEAM) -> SwipeTable:
    table = SwipeTable(diagonals, team)
    with tqdm(desc="solving", unit=" positions", unit_scale=True, leave=False) as bar:
        # Wins in one turn need no shorter ones.
        while (decided := table.deepen()) or table.turns == 1:
            bar.update(decided)
    return table


def layouts(symmetry: str) -> Iterator[SlidingState]:
    for squares in combinations(SQUARES, TEAM):
        if not set(squares) & {COPIES[symmetry][square] for square in squares}:
            for leader in squares:
                first = [leader, *(square for square in squares if square != leader)]
                yield arranged(0, first + [COPIES[symmetry][square] for square in first], 0)


def result_of(length: int | None) -> str:
    return DRAW if length is None else f"{WIN if length % 2 else LOSS}{length}"


def _worth(length: int | None) -> float:
    """To the seat that has just moved: a quick win is best, and a quick loss worst."""
    return 0 if length is None else (-1) ** length / (length + 1)


class Oracle:
    """The table, asked about the engine's positions."""

    def __init__(self, game: Game[Any], table: SwipeTable) -> None:
        self.game, self._table = game, table

    def length(self, state: SlidingState) -> int | None:
        teams: list[list[int]] = [[], []]
        for square, (piece,) in self.game.layout(state).items():
            teams[piece.seat != state.seat].insert(0 if piece.kind == "leader" else TEAM, square)
        return 0 if teams[1][0] == CENTRE else self._table.length(*teams)

    def best(self, state: SlidingState, moves: list[int]) -> int:
        """The place of the best move. Raises AssertionError unless the engine's moves bear the table out."""
        lengths = [self.length(self.game.play(state, move)) for move in moves]
        after = max(lengths, key=_worth, default=-1)
        if self.length(state) != (None if after is None else after + 1):
            raise AssertionError(f"the table and the engine differ at {self.game.write_position(state)}")
        return lengths.index(after) if moves else -1

    def best_line(self, state: SlidingState) -> list[str]:
        line = []
        while self.length(state):
            moves = distinct_moves(self.game, state)
            line.append(self.game.write_move(move := moves[self.best(state, moves)]))
            state = self.game.play(state, move)
        return line


def book_from(oracle: Oracle) -> dict[str, Entry]:
    game, start = oracle.game, oracle.game.start()
    dice = Random(0)
    for _ in range(AUDITED):
        state = arranged(0, dice.sample(SQUARES, 2 * TEAM), 0)
        oracle.best(state, game.moves(state))

    states = {}
    for symmetry in COPIES:
        names = []
        for state in layouts(symmetry):
            names.append(name := name_of(game, state))
            states[name] = state
        lengths = {name: oracle.length(states[name]) for name in set(names)}
        tally = Counter(result_of(lengths[name])[0] for name in names)
        print(
            f"symmetry={symmetry}: of {len(names):,} layouts seat 1 wins {tally[WIN]:,}, seat 2 wins {tally[LOSS]:,} "
            f"and {tally[DRAW]:,} are drawn. The longest win takes {max(filter(None, lengths.values()))} turns."
        )
    print(f"The usual start: {result_of(oracle.length(start))}", *oracle.best_line(start))
    for move in game.moves(start):
        after = game.play(start, move)
        states[name_of(game, after)] = after
        print(f"  after {game.write_move(move)}, for seat 2: {result_of(oracle.length(after))}")
    return {
        name: (result_of(oracle.length(state)), oracle.best(state, distinct_moves(game, state)))
        for name, state in tqdm(states.items(), "checking", leave=False)
        if game.moves(state)
    }


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--diagonals", choices=("off", "on"), help="only these rules")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a stored book differs")
    args, agreed = parser.parse_args(), []
    for diagonals in [args.diagonals] if args.diagonals else ["off", "on"]:
        print(f"diagonals={diagonals}", flush=True)
        game = load_game("swipe", {"diagonals": diagonals})
        agreed.append(keep_book(game, book_from(Oracle(game, solved_table(diagonals == "on"))), args.check))
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
