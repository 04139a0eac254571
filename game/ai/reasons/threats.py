"""What a threat would do."""

from typing import Any

from game.ai.analysis import Threat, tactics_of
from game.ai.reasons.catalog import reasoner_for
from game.match import Match
from game.words.why import Reason


def why_threat(match: Match[Any], threat: Threat) -> Reason:
    """For one of the match's `Thinker.threats`. It does not search."""
    theirs = tactics_of(match).with_turn(match.state, threat.seat)
    how = reasoner_for(match.game).finish(theirs, threat.move, match.seat)
    squares = tuple(dict.fromkeys((threat.square, *(how.squares if how else ()))))
    drawn = (tuple(match.game.events(theirs, threat.move)),)
    return Reason("threat", match.seat, threat.seat, squares=squares, drawn=drawn, detail=how)
