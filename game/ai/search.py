"""Iterative-deepening alpha-beta, with every rival playing against the seat to move."""

from typing import Any, Final

from game.ai.budget import Meter, SpentError
from game.match import Match

WIN: Final = 10_000


def search(match: Match[Any], meter: Meter, moves: list[int]) -> tuple[int, int]:
    game, hero = match.game, match.seat

    def value(state: Any, depth: int, ply: int, alpha: int, beta: int) -> int:
        meter.tick()
        legal = game.moves(state)
        if not legal:
            winners = game.verdict(state).winners
            return 0 if not winners else WIN - ply if hero in winners else ply - WIN
        if depth <= 0:
            return 0
        for move in legal:
            score = value(game.play(state, move), depth - 1, ply + 1, alpha, beta)
            alpha, beta = (max(alpha, score), beta) if state.seat == hero else (alpha, min(beta, score))
            if alpha >= beta:
                break
        return alpha if state.seat == hero else beta

    best = (moves[0], 0)
    try:
        for depth in range(meter.budget.depth):
            found = (moves[0], -WIN)
            for move in moves:
                score = value(game.play(match.state, move), depth, 1, found[1], WIN)
                if score > found[1]:
                    found = (move, score)
            best = found
            if abs(best[1]) > WIN // 2:
                break
    except SpentError:
        pass
    return best
