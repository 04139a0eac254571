"""Tic Tac Void's reasons. The square was chosen a turn ago, so what a move does lies in where it points."""

from collections.abc import Iterator

from game.ai.budget import Meter
from game.ai.reasons.base import Fact, Weight, WhatIf
from game.ai.reasons.fours import FoursReasoner
from game.ai.reasons.void import VoidReasoner
from game.engines.tiles import TileState, move_square
from game.engines.void import Void
from game.words.why import Reason


class TicTacVoidReasoner(FoursReasoner):
    turns_of_a_plan = 5

    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self._rooms = VoidReasoner(game)

    def _tiles_to_spare(self, state: TileState, seat: int) -> int:
        return 0 if self._tiles.is_out(state, seat) else sum(self._tiles.hand(state, seat))

    def _next_squares(self, then: TileState, seat: int, move: int) -> int:
        is_first = then.owned[seat].bit_count() == 1
        return 1 << move_square(move) if is_first else then.marks[seat]

    def faults(self, before: TileState, move: int) -> Iterator[Fact]:
        yield from self._rooms.faults(before, move)
        yield from self._prospects(before, move, few=True)

    def merits(self, before: TileState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        reserved, owned = self._rooms.usable(then, seat), then.owned[seat]
        if lines := [line for line in self._open_fours(then, seat, 3) if line & reserved]:
            yield Fact(Reason("reserves-four", seat, squares=self._squares(lines)), Weight.DECISIVE)
        for rival in range(self.game.seats):
            lines = [line for line in self._open_fours(then, rival, 2) if line & then.marks[seat]]
            if rival != seat and lines:
                yield from self._about_lines(Reason("reserves-block", seat, rival), lines, Weight.TACTICAL)
        if lines := [line for line in self._tiles.three_lines if line & reserved and (line & owned).bit_count() == 2]:
            yield Fact(Reason("reserves-three", seat, squares=self._squares(lines)), Weight.TACTICAL)
        open_lines = self._open_fours(then, seat, 2)
        if lines := [line for line in open_lines if line & reserved and (line & owned).bit_count() == 2]:
            yield from self._about_lines(Reason("reserves-line", seat), lines, Weight.POSITIONAL)
        yield from super().merits(before, move)
        yield from self._rooms.merits(before, move)

    def searched_merits(self, before: TileState, meter: Meter, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        for line in self._open_fours(then, seat, 1) if self.game.seats == 2 else ():
            is_under_way = line & then.marks[seat] and (line & then.owned[seat]).bit_count() < 3
            if is_under_way and self._fills(line, then, seat, meter):
                yield Fact(Reason("runs-clear", seat, 1 - seat, squares=self._squares([line])), Weight.TACTICAL)
                return

    def _fills(self, line: int, state: TileState, seat: int, meter: Meter) -> bool:
        """Whether the seat makes that four against any defence, with no tile placed anywhere else."""
        meter.tick()
        moves = self.game.moves(state)
        if not moves or line & (state.occupied ^ state.owned[seat]):
            return state.owned[seat] & line == line
        if state.seat != seat:
            return all(self._fills(line, self.game.play(state, move), seat, meter) for move in moves)
        is_last = (line & state.owned[seat]).bit_count() == 3
        onto = (move for move in moves if line >> move_square(move) & 1)
        along = (move for move in onto if is_last or self._tiles.aims[move] & line & ~state.occupied)
        return any(self._fills(line, self.game.play(state, move), seat, meter) for move in along)

    def without_merits(self, before: TileState, good: int, bad: int) -> Iterator[WhatIf[TileState]]:
        return self._rooms.without_merits(before, good, bad)

    def without_faults(self, before: TileState, bad: int, good: int) -> Iterator[WhatIf[TileState]]:
        return self._rooms.without_faults(before, bad, good)


make_reasoner = TicTacVoidReasoner
