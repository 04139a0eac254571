"""Avoid's reasons. It is won by counting: each tile uses up one, two or three of the open squares."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.reasons.base import Fact, Weight, WhatIf
from game.ai.reasons.placing import PlacingReasoner
from game.engines.avoid import Avoid
from game.engines.tiles import TileState, kinds_held, move_square, replaced
from game.words.why import Reason

MOST_USED = 3
COUNTABLE = 12
"""With more open squares, their number alone never decides."""


class AvoidReasoner(PlacingReasoner):
    def __init__(self, game: Avoid) -> None:
        super().__init__(game)
        self._avoid = game

    def _no_room(self, before: TileState, move: int, loser: int) -> Reason:
        if left := self._avoid.open_squares(self.game.play(before, move)):
            return Reason("nothing-fits", loser, squares=tuple(self.game.grid.squares_in(left)))
        last = self.game.grid.squares_in(self._avoid.open_squares(before))
        return Reason("all-closed", loser, squares=tuple(last))

    def _uses(self, state: TileState, seat: int) -> set[int]:
        """How many open squares the seat's next tile could use up."""
        game, squares, kinds = self._avoid, self._avoid.open_squares(state), kinds_held(state.hands, seat)
        aims = (game.aims[move] for at in game.grid.squares_in(squares) for move in game.placements[at << 3 | kinds])
        return {1 + (aim & squares).bit_count() for aim in aims if not aim & state.occupied}

    def _counts(self, before: TileState, move: int, is_merit: bool) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        left = tuple(self.game.grid.squares_in(self._avoid.open_squares(then)))
        if self._avoid.is_over(then) or len(left) > COUNTABLE:
            return
        counted = Reason("leaves-open", seat, then.seat, counts=(len(left),), squares=left)
        uses = self._uses(then, then.seat)
        is_one_each = self.game.seats == 2 and uses == self._uses(then, seat) == {1}
        if is_one_each and len(left) > 1 and (len(left) % 2 == 0) == is_merit:
            yield Fact(replace(counted, kind="leaves-even" if is_merit else "leaves-odd"), Weight.DECISIVE)
        if is_merit and self.game.seats == 2 and len(left) <= 2 * MOST_USED:
            replies = (self.game.play(then, reply) for reply in self.game.moves(then))
            if all(map(self._can_finish, replies)):
                yield Fact(replace(counted, kind="has-the-last"), Weight.DECISIVE)
        yield Fact(counted, Weight.TACTICAL)
        for size in range(1, min(MOST_USED, len(left)) + 1):
            if (size in uses) != is_merit:
                kind = "cannot-use" if is_merit else "can-use"
                yield Fact(Reason(kind, seat, then.seat, counts=(size,)), Weight.TACTICAL)

    def merits(self, before: TileState, move: int) -> Iterator[Fact]:
        return self._counts(before, move, is_merit=True)

    def _can_finish(self, state: TileState) -> bool:
        return any(self._avoid.is_over(self.game.play(state, move)) for move in self.game.moves(state))

    def faults(self, before: TileState, move: int) -> Iterator[Fact]:
        yield from self._counts(before, move, is_merit=False)
        yield from super().faults(before, move)

    def _toggles(self, kinds: tuple[str, str], before: TileState, move: int, other: int) -> Iterator[WhatIf[TileState]]:
        """After `move`, with one square as `other` would have left it: open again, or else closed."""
        game, seat = self._avoid, before.seat
        then, instead = game.play(before, move), game.play(before, other)
        left = game.open_squares(then)
        differing = (left ^ game.open_squares(instead)) & ~(1 << move_square(move))
        for square in game.grid.squares_in(differing):
            marks = replaced(then.marks, 0, then.marks[0] ^ 1 << square)
            state = TileState(then.seat, then.tiles, then.occupied, then.owned, then.hands, marks, then.out)
            if game.can_place(state, state.seat):
                kind = kinds[left >> square & 1]
                yield WhatIf(Reason(kind, seat, counts=(left.bit_count(),), squares=(square,)), state)

    def without_merits(self, before: TileState, good: int, bad: int) -> Iterator[WhatIf[TileState]]:
        yield from super().without_merits(before, good, bad)
        yield from self._toggles(("rightly-closes", "rightly-spares"), before, good, bad)

    def without_faults(self, before: TileState, bad: int, good: int) -> Iterator[WhatIf[TileState]]:
        yield from super().without_faults(before, bad, good)
        yield from self._toggles(("wrongly-closes", "wrongly-spares"), before, bad, good)


make_reasoner = AvoidReasoner
