"""What the reasons of the two games of fours and threes share."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.reasons.base import Fact, Reasoner, Weight
from game.engines.tiles import TileGame, TileState, move_square
from game.match import Match
from game.words.why import Reason

_STAGES = (
    (3, Weight.TACTICAL, "three-of-four", "blocks-three"),
    (2, Weight.POSITIONAL, "two-of-four", "blocks-two"),
)
"""So many tiles in a line that can become a four, and the kinds for building and for blocking such lines."""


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

    def merits(self, before: TileState, move: int) -> Iterator[Fact]:
        game, then, seat, square = self._tiles, self.game.play(before, move), before.seat, 1 << move_square(move)
        for least, weight, building, blocking in _STAGES:
            held = [
                line for line in self._open_fours(then, seat, least) if (line & then.owned[seat]).bit_count() == least
            ]
            if built := [line for line in held if (line & before.owned[seat]).bit_count() < least]:
                yield from self._about_lines(Reason(building, seat), built, weight)
            for rival in range(game.seats):
                blocked = [line for line in self._open_fours(before, rival, least) if line & square]
                if rival != seat and blocked:
                    yield from self._about_lines(Reason(blocking, seat, rival), blocked, weight)
        yield from self._prospects(before, move)
        if game.threes(then, seat) > game.threes(before, seat):
            threes = [line for line in self._made(game.three_lines, then, seat) if line & square]
            yield Fact(Reason("makes-three", seat, squares=self._squares(threes)), Weight.POSITIONAL)

    def is_borne_out(self, merit: Reason, won: Match[TileState]) -> bool:
        return merit.kind != "makes-three" or self._tiles.four_maker(won.state) < 0

    def _next_squares(self, then: TileState, seat: int, move: int) -> int:
        """Those that the move has chosen for the seat's tiles."""
        return 1 << move_square(move)

    def _prospects(self, before: TileState, move: int, few: bool = False) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        chosen, lines = self._next_squares(then, seat, move), self._open_fours(then, seat, 0)
        counts = {square: sum(line >> square & 1 for line in lines) for square in self.game.grid.squares_in(chosen)}
        count = max(counts.values(), default=0)  # Of a knight's two squares, only one will be used.
        if chosen and (few or count):
            kind, degree = ("few-lines", -count) if few else ("many-lines", count)
            squares = tuple(square for square in counts if counts[square] == count)
            yield Fact(Reason(kind, seat, counts=(count,), squares=squares), Weight.SUBTLE, degree)

    def _about_lines(self, reason: Reason, lines: list[int], weight: Weight) -> Iterator[Fact]:
        """What a move does for one line and, if there are more, for so many at once."""
        blocks = reason.rival is not None
        yield Fact(replace(reason, squares=self._squares(lines[:1])), weight, parries=blocks)
        if len(lines) > 1:
            many = replace(reason, kind=f"{reason.kind}-many", counts=(len(lines),), squares=self._squares(lines))
            yield Fact(many, weight, len(lines), blocks)

    def faults(self, before: TileState, move: int) -> Iterator[Fact]:
        game, then, seat = self._tiles, self.game.play(before, move), before.seat
        if game.threes(then, seat) < game.threes(before, seat):
            kept = self._made(game.three_lines, then, seat)
            broken = [line for line in self._made(game.three_lines, before, seat) if line not in kept]
            yield Fact(Reason("breaks-three", seat, squares=self._squares(broken)), Weight.POSITIONAL)
        yield from self._prospects(before, move, few=True)
        if then.seat != seat:
            had = self._open_fours(before, then.seat, 2)
            if opened := [line for line in self._open_fours(then, then.seat, 2) if line not in had]:
                yield Fact(Reason("unblocks", seat, then.seat, squares=self._squares(opened)), Weight.POSITIONAL)
