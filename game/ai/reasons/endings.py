"""Why a game ended. Nothing here searches."""

from typing import Any

from game.ai.reasons.catalog import reasoner_for
from game.engines.reasons import Ending
from game.match import Match
from game.words.why import ENDED, Reason


def why_ended(match: Match[Any], reader: int | None = None) -> Reason:
    """For a finished match. A reader who lost is told of their own loss, and anyone else of the last loser's."""
    outcome, reasoner = match.outcome, reasoner_for(match.game)
    if outcome is None:
        raise ValueError("the game is not over")
    losers = [seat for seat in range(match.game.seats) if seat not in outcome.winners]
    if match.resigned is not None and outcome.ending in (Ending.RESIGNED, Ending.OUT_OF_TIME):
        loser = match.resigned
    else:
        loser = reader if reader in losers else max(losers, key=lambda seat: reasoner.decisive_turn(match, seat))
    how, turn = None, reasoner.decisive_turn(match, loser)
    if outcome.winners and turn >= 0 and not match.game.moves(match.state):
        how = reasoner.finish(match.states[turn], match.moves[turn], loser)
    how = how or Reason(outcome.ending.value, loser)
    return Reason(ENDED, loser, how.rival, squares=how.squares, detail=how)
