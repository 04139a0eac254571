"""Tic Tac Void's reasons. The square was chosen a turn ago, so what a move does lies in where it points."""

from collections.abc import Iterator

from game.ai.reasons.base import Choice
from game.ai.reasons.fours import FoursReasoner
from game.ai.reasons.void import VoidReasoner
from game.engines.tiles import TileState
from game.engines.void import Void
from game.words.why import Reason


class TicTacVoidReasoner(FoursReasoner):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self._rooms = VoidReasoner(game)

    def _tiles_to_spare(self, state: TileState, seat: int) -> int:
        return 0 if self._tiles.is_out(state, seat) else sum(self._tiles.hand(state, seat))

    def faults(self, choice: Choice[TileState]) -> Iterator[Reason]:
        # Room only matters here once there is none.
        return (fault for fault in self._rooms.faults(choice) if fault.kind == "into-dead-end")

    def merits(self, before: TileState, move: int) -> Iterator[Reason]:
        then, seat = self.game.play(before, move), before.seat
        reserved, rivals = then.marks[seat], [rival for rival in range(self.game.seats) if rival != seat]
        for line in self._open_fours(then, seat, 3):
            if line & reserved:
                yield Reason("reserves-four", seat, squares=self._squares([line]))
        for rival in rivals:
            for line in self._open_fours(then, rival, 2):
                if line & reserved:
                    yield Reason("reserves-block", seat, rival, squares=self._squares([line]))
        for line in self._tiles.three_lines:
            if line & reserved and (line & then.owned[seat]).bit_count() == 2:
                yield Reason("reserves-three", seat, squares=self._squares([line]))
        yield from super().merits(before, move)
        for line in self._open_fours(then, seat, 1):
            if line & reserved and (line & then.owned[seat]).bit_count() == 2:
                yield Reason("reserves-line", seat, squares=self._squares([line]))
        yield from self._rooms.merits(before, move)


make_reasoner = TicTacVoidReasoner
