"""Void's reasons. A seat's *room* is the squares that its next tile could point at."""

from collections.abc import Iterator

from game.ai.reasons.base import Choice
from game.ai.reasons.placing import PlacingReasoner
from game.engines.tiles import TileState, kinds_held
from game.engines.void import Void
from game.words.why import Reason

CRAMPED = 4
"""With so little room, a square more or less is worth telling."""


class VoidReasoner(PlacingReasoner):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self._void = game

    def _reserved(self, state: TileState, seat: int) -> tuple[int, ...]:
        return tuple(self.game.grid.squares_in(state.marks[seat]))

    def _room(self, state: TileState, seat: int) -> tuple[int, ...]:
        reach, kinds = 0, kinds_held(state.hands, seat)
        for square in self._reserved(state, seat):
            reach |= self._void.reach[square << 3 | kinds]
        return tuple(self.game.grid.squares_in(reach & self._void.free_for(state, seat)))

    def _no_room(self, before: TileState, move: int, loser: int) -> Reason:
        # Going out erases the reservation, so it is read from before the move.
        own = self._void.aims[move] & self._void.free_for(before, loser)
        reserved = own if loser == before.seat else before.marks[loser]
        return Reason("dead-end", loser, squares=tuple(self.game.grid.squares_in(reserved)))

    def blunder(self, before: TileState, move: int, win: int) -> Reason | None:
        then, seat = self.game.play(before, move), before.seat
        reserved, room = self._reserved(then, seat), self._room(then, seat)
        if not reserved or not any(self._void.hand(then, seat)):
            return None
        if room:
            return Reason("last-room", seat, then.seat, squares=reserved + room)
        return Reason("into-dead-end", seat, squares=reserved)

    def faults(self, choice: Choice[TileState]) -> Iterator[Reason]:
        before, seat = choice.before, choice.before.seat
        then = self.game.play(before, choice.played)
        room, otherwise = self._room(then, seat), self._room(self.game.play(before, choice.better), seat)
        if otherwise and not room and self._reserved(then, seat):
            yield Reason("into-dead-end", seat, squares=self._reserved(then, seat))
        elif room and len(otherwise) - len(room) >= (2 if len(room) <= CRAMPED else 4):
            yield Reason("cramps", seat, counts=(len(room), len(otherwise)), squares=room)
        yield from super().faults(choice)

    def merits(self, before: TileState, move: int) -> Iterator[Reason]:
        then, seat = self.game.play(before, move), before.seat
        for rival in range(self.game.seats):
            had, left = self._room(before, rival), self._room(then, rival)
            if rival != seat and len(left) < len(had) and len(left) <= CRAMPED and self._reserved(then, rival):
                yield Reason("squeezes", seat, rival, counts=(len(had), len(left)), squares=left)
        room = self._room(then, seat)
        rooms = [len(self._room(self.game.play(before, other), seat)) for other in self.game.moves(before)]
        if len(room) == max(rooms) > max(min(rooms), 1):
            yield Reason("keeps-room", seat, counts=(len(room),), squares=room)


make_reasoner = VoidReasoner
