"""easyAI's Negamax playing through our rules, as a yardstick. It scores wins and losses only."""

import math
import time
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

from easyAI import Negamax, TranspositionTable

from game.match import Match
from scripts.benchmarks.contest import Player

WON = 100
WAIT = -1
"""easyAI's players always alternate, so where ours do not, the other one waits."""


class OutOfTimeError(Exception):
    pass


class Position:
    """The interface that Negamax calls, with the `unmake_move` and `ttentry` that make it fastest."""

    def __init__(self, match: Match[Any], first_moves: list[int], deadline: float = math.inf) -> None:
        self.game, self.states, self.player = match.game, [match.state], match.seat
        self.first_moves, self.deadline = first_moves, deadline
        self.legal: list[int] = []

    def is_over(self) -> bool:
        if self.deadline < math.inf and time.process_time() > self.deadline:
            raise OutOfTimeError
        self.legal = self.game.moves(self.states[-1])
        return not self.legal

    def possible_moves(self) -> list[int]:
        if len(self.states) == 1:
            return self.first_moves.copy()
        return self.legal if self.states[-1].seat == self.player else [WAIT]

    def make_move(self, move: int) -> None:
        self.states.append(self.states[-1] if move == WAIT else self.game.play(self.states[-1], move))

    def unmake_move(self, move: int) -> None:
        self.states.pop()

    def switch_player(self) -> None:
        self.player = 1 - self.player

    def ttentry(self) -> int:
        return self.game.key(self.states[-1]) << 1 | self.player

    def scoring(self) -> int:
        winners = () if self.game.moves(self.states[-1]) else self.game.verdict(self.states[-1]).winners
        return 0 if not winners else WON if self.player in winners else -WON


def search_to(match: Match[Any], depth: int, with_table: bool, deepening: bool) -> float:
    """Negamax's score for the seat to move."""
    table = TranspositionTable() if with_table else None
    for reached in range(1 if deepening else depth, depth + 1):
        negamax = Negamax(reached, tt=table)
        negamax(Position(match, match.legal))
    return float(negamax.alpha)


def easy_player(seconds: float) -> Player:
    """Deepens until so much processor time has gone. Among equal moves it plays at random."""

    def choose(match: Match[Any], seed: int) -> int:
        moves = Random(f"{seed} {match.turns}").sample(match.legal, len(match.legal))
        best, table, deadline = moves[0], TranspositionTable(), time.process_time() + seconds
        with suppress(OutOfTimeError):
            for depth in count(1):
                negamax = Negamax(depth, tt=table)
                move = negamax(Position(match, moves, deadline))
                if negamax.alpha <= -WON:
                    break
                best = move
                if negamax.alpha >= WON or depth > match.game.grid.size:
                    break
        return best

    return choose
