"""What the reasons of Void, Tic Tac Void and Avoid share: hands, and going out."""

from collections.abc import Iterator

from game.ai.reasons.base import Choice, Reasoner
from game.engines.placing import PlacingGame
from game.engines.tiles import TileState
from game.match import Match
from game.words.why import Reason


class PlacingReasoner(Reasoner[TileState]):
    def __init__(self, game: PlacingGame) -> None:
        super().__init__(game)
        self._placing = game

    def decisive_turn(self, match: Match[TileState], loser: int) -> int:
        playing = [turn for turn, state in enumerate(match.states[:-1]) if not self._placing.is_out(state, loser)]
        return max(playing, default=-1)

    def finish(self, before: TileState, move: int, loser: int) -> Reason | None:
        if not any(self._placing.hand(self.game.play(before, move), loser)):
            return Reason("no-tiles", loser)
        return self._no_room(before, move, loser)

    def _no_room(self, before: TileState, move: int, loser: int) -> Reason:
        raise NotImplementedError

    def faults(self, choice: Choice[TileState]) -> Iterator[Reason]:
        before, seat = choice.before, choice.before.seat
        held, left = (self._placing.hand(self.game.play(before, move), seat) for move in (choice.better, choice.played))
        if left.count(0) > held.count(0):
            placed = self.game.events(before, choice.played)[0]
            yield Reason("last-of-kind", seat, pieces=(placed.piece,), squares=(placed.target,))
