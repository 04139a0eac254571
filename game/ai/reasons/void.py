"""Void's reasons. A seat's *room* is the squares that its next tile could point at."""

from collections.abc import Iterator

from game.ai.reasons.base import Fact, Weight, WhatIf
from game.ai.reasons.placing import PlacingReasoner
from game.engines.events import Piece
from game.engines.tiles import KINDS, TileState, in_hand, kinds_held, move_square, without_one
from game.engines.void import Void
from game.words.why import Reason

CRAMPED = 4
"""With so little room, a square more or less is worth telling."""
SHORT_RUN = 5
"""So many tiles ahead can still be counted."""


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

    def usable(self, state: TileState, seat: int) -> int:
        """Those of its reserved squares from which a tile that it holds has a square to point at, or may yet have."""
        free, kinds = self._void.free_for(state, seat), kinds_held(state.hands, seat)
        for marks in state.marks:
            if marks.bit_count() == 2:  # A knight's, of which one will be released.
                free |= marks
        return sum(1 << at for at in self._reserved(state, seat) if self._void.reach[at << 3 | kinds] & free)

    def _no_room(self, before: TileState, move: int, loser: int) -> Reason:
        # Going out erases the reservation, so it is read from before the move.
        own = self._void.aims[move] & self._void.free_for(before, loser)
        reserved = own if loser == before.seat else before.marks[loser]
        squares, then = tuple(self.game.grid.squares_in(reserved)), self.game.play(before, move)
        free = self._void.free_for(then, loser)
        for kind, name in enumerate(KINDS):
            fits = any(self._void.reach[square << 3 | 1 << kind] & free for square in squares)
            if fits and self._void.stock[kind] and not in_hand(then.hands, loser, kind):
                return Reason("lacks-kind", loser, pieces=(Piece(loser, name),), squares=squares)
        return Reason("dead-end", loser, squares=squares)

    def blunder(self, before: TileState, move: int, win: int) -> Reason | None:
        then, seat = self.game.play(before, move), before.seat
        reserved, room = self._reserved(then, seat), self._room(then, seat)
        if not reserved or not any(self._void.hand(then, seat)):
            return None
        if room:
            return Reason("last-room", seat, then.seat, squares=reserved + room)
        return Reason("into-dead-end", seat, squares=reserved)

    def _run(self, state: TileState, seat: int) -> int:
        """The most tiles that the seat could still place if nobody got in its way, or SHORT_RUN + 1 for more."""
        reach, squares_in = self._void.reach, self.game.grid.squares_in

        def longest(origins: int, free: int, hands: int, wanted: int) -> int:
            most = 0
            for square in squares_in(origins):
                left = free & ~(1 << square)
                for kind in range(len(KINDS)):
                    targets = reach[square << 3 | 1 << kind] & left
                    if targets and most < wanted and in_hand(hands, seat, kind):
                        most = max(most, 1 + longest(targets, left, without_one(hands, seat, kind), wanted - 1))
            return most

        # A rival's only reserved square is as good as filled. Of two, one will be released.
        spoken_for = sum(marks for other, marks in enumerate(state.marks) if other != seat and marks.bit_count() == 1)
        free = self._void.all_squares & ~(state.occupied | (spoken_for if self._void_for_two else 0))
        return longest(state.marks[seat], free, state.hands, SHORT_RUN + 1)

    @property
    def _void_for_two(self) -> bool:
        return self.game.seats == 2 and not self._void.counts_lines

    def faults(self, before: TileState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        room, reserved = self._room(then, seat), self._reserved(then, seat)
        if reserved and not self.usable(then, seat) and any(self._void.hand(then, seat)):
            yield Fact(Reason("into-dead-end", seat, squares=reserved), Weight.DECISIVE)
        if reserved and 0 < (run := self._run(then, seat)) < min(SHORT_RUN + 1, sum(self._void.hand(then, seat))):
            yield Fact(Reason("shuts-self-in", seat, counts=(run,), squares=reserved), Weight.TACTICAL, -run)
        if 0 < len(room) <= 2 * CRAMPED:
            yield Fact(Reason("cramps", seat, counts=(len(room),), squares=room), Weight.POSITIONAL, -len(room))
        yield from super().faults(before, move)

    def merits(self, before: TileState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        for rival in range(self.game.seats):
            if rival != seat and self._reserved(then, rival):
                yield from self._harm_to(rival, before, then)
        if room := self._room(then, seat):
            yield Fact(Reason("keeps-room", seat, counts=(len(room),), squares=room), Weight.POSITIONAL, len(room))
        if self.usable(then, seat).bit_count() == 2:
            yield Fact(Reason("two-ways", seat, squares=self._reserved(then, seat)), Weight.SUBTLE)

    def _harm_to(self, rival: int, before: TileState, then: TileState) -> Iterator[Fact]:
        seat, left = before.seat, self._room(then, rival)
        if 0 < (run := self._run(then, rival)) < self._run(before, rival):
            shut_in = Reason("shuts-in", seat, rival, counts=(run,), squares=self._reserved(then, rival))
            yield Fact(shut_in, Weight.TACTICAL, -run)
        if len(left) < (had := len(self._room(before, rival))):
            squeezes = Reason("squeezes", seat, rival, counts=(had, len(left)), squares=left)
            yield Fact(squeezes, Weight.TACTICAL if len(left) <= CRAMPED else Weight.POSITIONAL, -len(left))

    def _fillings(self, kind: str, before: TileState, move: int, other: int) -> Iterator[WhatIf[TileState]]:
        """After `move`, with a square filled that `other` would have taken or reserved."""
        then, seat = self.game.play(before, move), before.seat
        used = self._void.aims[other] | 1 << move_square(other)
        for square in self.game.grid.squares_in(used & self._void.free_for(then, seat) & ~then.marks[seat]):
            filled = then.occupied | 1 << square
            state = TileState(then.seat, then.tiles, filled, then.owned, then.hands, then.marks, then.out)
            if self._void.can_place(state, state.seat):
                yield WhatIf(Reason(kind, seat, 1 - seat, squares=(square,)), state)

    def without_merits(self, before: TileState, good: int, bad: int) -> Iterator[WhatIf[TileState]]:
        yield from super().without_merits(before, good, bad)
        yield from self._fillings("saves-square", before, good, bad)

    def without_faults(self, before: TileState, bad: int, good: int) -> Iterator[WhatIf[TileState]]:
        yield from super().without_faults(before, bad, good)
        yield from self._fillings("leaves-square", before, bad, good)


make_reasoner = VoidReasoner
