"""What the reasons of Void, Tic Tac Void and Avoid share: hands, and going out."""

from collections.abc import Iterator

from game.ai.reasons.base import Fact, Reasoner, Weight, WhatIf
from game.engines.events import Piece
from game.engines.placing import PlacingGame
from game.engines.tiles import KINDS, TileState, without_one
from game.match import Match
from game.words.why import Reason


def move_kind(placement: int) -> int:
    return placement >> 3 & 3


class PlacingReasoner(Reasoner[TileState]):
    turns_of_a_plan = 0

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

    def faults(self, before: TileState, move: int) -> Iterator[Fact]:
        seat, kind = before.seat, move_kind(move)
        hand = self._placing.hand(before, seat)
        if hand[kind] == 1 < sum(hand):
            yield Fact(Reason("last-of-kind", seat, pieces=(Piece(seat, KINDS[kind]),)), Weight.POSITIONAL)

    def _with_hand_exchanged(self, state: TileState, seat: int, spent: int, kept: int) -> TileState:
        """As if the seat had placed a tile of the kind that it kept, and not of the kind that it spent."""
        hands = without_one(state.hands, seat, kept) + state.hands - without_one(state.hands, seat, spent)
        return TileState(state.seat, state.tiles, state.occupied, state.owned, hands, state.marks, state.out)

    def _exchanges(self, kind: str, before: TileState, move: int, other: int, told: int) -> Iterator[WhatIf[TileState]]:
        """After `move`, with the hand that `other` would have left. `told` is the move whose tile is named."""
        seat = before.seat
        if move_kind(move) != move_kind(other):
            state = self._with_hand_exchanged(self.game.play(before, move), seat, move_kind(move), move_kind(other))
            yield WhatIf(Reason(kind, seat, pieces=(Piece(seat, KINDS[move_kind(told)]),)), state)

    def without_merits(self, before: TileState, good: int, bad: int) -> Iterator[WhatIf[TileState]]:
        return self._exchanges("saves-kind", before, good, bad, told=bad)

    def without_faults(self, before: TileState, bad: int, good: int) -> Iterator[WhatIf[TileState]]:
        return self._exchanges("spends-kind", before, bad, good, told=bad)
