"""What the reasons of the two games of fours and threes share."""

from collections.abc import Iterator

from game.ai.reasons.base import Reasoner
from game.engines.tiles import TileGame, TileState, move_square
from game.words.why import Reason


class FoursReasoner(Reasoner[TileState]):
    def __init__(self, game: TileGame) -> None:
        super().__init__(game)
        self._tiles = game

    def _squares(self, lines: list[int]) -> tuple[int, ...]:
        return tuple(sorted({square for line in lines for square in self.game.grid.squares_in(line)}))

    def _made(self, lines: list[int], state: TileState, seat: int) -> list[int]:
        return [line for line in lines if state.owned[seat] & line == line]

    def _tiles_to_spare(self, state: TileState, seat: int) -> int:
        """How many it could still bring to a line."""
        return 4 if sum(self._tiles.stock) >= 4 else 0

    def _open_fours(self, state: TileState, seat: int, least: int) -> list[int]:
        """The lines of four that hold at least so many of a seat's tiles, and nobody else's, and that it could fill."""
        owned, least = state.owned[seat], max(least, 4 - self._tiles_to_spare(state, seat))
        unblocked = [line for line in self._tiles.four_lines if not line & (state.occupied ^ owned)]
        return [line for line in unblocked if (line & owned).bit_count() >= least]

    def finish(self, before: TileState, move: int, loser: int) -> Reason | None:
        game, then = self._tiles, self.game.play(before, move)
        if game.four_maker(then) >= 0:
            return Reason("four", loser, then.seat, squares=self._squares(self._made(game.four_lines, then, then.seat)))
        winner = max(range(game.seats), key=lambda seat: game.threes(then, seat))
        counts = (game.threes(then, winner), game.threes(then, loser))
        threes = self._squares(self._made(game.three_lines, then, winner))
        return Reason("more-threes", loser, winner, counts=counts, squares=threes)

    def merits(self, before: TileState, move: int) -> Iterator[Reason]:
        game, then, seat, square = self._tiles, self.game.play(before, move), before.seat, 1 << move_square(move)
        for least, building, blocking in ((3, "three-of-four", "blocks-three"), (2, "two-of-four", "blocks-two")):
            held = [
                line for line in self._open_fours(then, seat, least) if (line & then.owned[seat]).bit_count() == least
            ]
            if built := [line for line in held if (line & before.owned[seat]).bit_count() < least]:
                yield Reason(building, seat, squares=self._squares(built[:1]))
            for rival in range(game.seats):
                blocked = [line for line in self._open_fours(before, rival, least) if line & square]
                if rival != seat and blocked:
                    yield Reason(blocking, seat, rival, squares=self._squares(blocked[:1]))
            if least == 3 and game.threes(then, seat) > game.threes(before, seat):
                threes = [line for line in self._made(game.three_lines, then, seat) if line & square]
                yield Reason("makes-three", seat, squares=self._squares(threes))
