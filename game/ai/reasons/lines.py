"""The search's lines, as reasons need them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.ai.analysis import Assessment, assess, assess_budget, best_lines, glance_budget, prove
from game.ai.budget import Budget, Meter
from game.match import Match
from game.words.why import Reason

Metering = Callable[[Budget], Meter]
"""Makes the meter for one search, so that whoever asks can limit it or stop it."""
DRAWN_MOVES = 2
SHOWN_MOVES = 4


def after(match: Match[Any], *moves: int) -> Match[Any]:
    later = match.copy()
    for move in moves:
        later.play(move)
    return later


def shown(match: Match[Any], reason: Reason, line: Sequence[int]) -> Reason:
    """The reason with its line. A detail's squares are marked only if the board would still look much the same."""
    states = after(match, *line).states[match.turns :]
    drawn = tuple(
        tuple(match.game.events(state, move)) for state, move in zip(states, line[:DRAWN_MOVES], strict=False)
    )
    squares = reason.detail.squares if reason.detail and len(line) <= DRAWN_MOVES else reason.squares
    if reason.causes:
        squares = tuple(dict.fromkeys(square for cause in reason.causes for square in cause.squares))
    return replace(reason, line=tuple(line), drawn=drawn, squares=squares)


@dataclass(frozen=True)
class Proof:
    """A forced win, played out against the longest defence found."""

    winner: int
    line: tuple[int, ...]
    own_moves: int
    """The winner's moves in the line; 0 unless the line is known to be the shortest win."""


class LineFinder:
    def __init__(self, metering: Metering) -> None:
        self._metering = metering

    def assess(self, match: Match[Any]) -> Assessment:
        return assess(match, self._metering(assess_budget(match)))

    def proof(self, match: Match[Any], known: Assessment) -> Proof | None:
        """None unless `known`, the match's assessment, is a proof that can be played through to its end."""
        winner, step, position, own_moves = known.proved_winner, known, match.copy(), 0
        if winner is None:
            return None
        while not position.outcome:
            if step.proved_winner != winner or step.move is None:
                return None
            own_moves += position.seat == winner
            position.play(step.move)
            meter = self._metering(assess_budget(position))
            step = prove(position, step.turns - 1, meter) if step.turns else assess(position, meter)
        line = tuple(position.moves[match.turns :])
        if position.outcome.winners != (winner,):
            return None
        return Proof(winner, line, own_moves if len(line) == known.turns else 0)

    def to_the_end(self, match: Match[Any], keeping_move: Callable[[Match[Any]], int | None]) -> tuple[int, ...]:
        """For a game that cannot stall. A seat that has no move that keeps its result plays what looks best."""
        position = match.copy()
        while not position.outcome:
            move = keeping_move(position)
            if move is None:
                move = assess(position, self._metering(glance_budget(position))).move
            position.play(position.legal[0] if move is None else move)
        return tuple(position.moves[match.turns :])

    def likely(self, match: Match[Any], first: int | None) -> tuple[int, ...]:
        """The play expected from a position whose best move is known."""
        if first is None:
            return ()
        position = after(match, first)
        for line in best_lines(position, 1, self._metering(glance_budget(position))):
            for move in line.moves[: SHOWN_MOVES - 2]:
                if move not in position.legal:
                    break
                position.play(move)
        return tuple(position.moves[match.turns :])
