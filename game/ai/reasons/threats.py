"""What a threat would do, and who can end a seat's game with one move."""

from typing import Any

from game.ai.analysis import Threat
from game.ai.budget import Budget, Meter
from game.ai.guides.catalog import guide_for
from game.ai.reasons.catalog import reasoner_for
from game.ai.tactics.base import Tactics
from game.match import Match
from game.reason import Reason


def tactics_of(match: Match[Any]) -> Tactics[Any]:
    return guide_for(match.game, match.state, Meter(Budget())).tactics


def why_threat(match: Match[Any], threat: Threat) -> Reason:
    """For one of the match's `Thinker.threats`. It does not search."""
    theirs = tactics_of(match).with_turn(match.state, threat.seat)
    how = reasoner_for(match.game).finish(theirs, threat.move, match.seat)
    squares = tuple(dict.fromkeys((threat.square, *(how.squares if how else ()))))
    drawn = (tuple(match.game.events(theirs, threat.move)),)
    return Reason("threat", match.seat, threat.seat, squares=squares, drawn=drawn, detail=how)


def fatal_moves(tactics: Tactics[Any], state: Any, rival: int, seat: int) -> list[int]:
    """The moves by which a rival, were it to move, would end that seat's game."""
    game = tactics.game
    theirs = state if state.seat == rival else tactics.with_turn(state, rival)
    if theirs is None or tactics.is_over(state):
        return []
    return [move for move in game.moves(theirs) if tactics.is_fatal(game.play(theirs, move), rival, seat)]
