"""Four in a Row Void's tactics. While both seats can go on placing, only a move's square matters."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.base import Tactics
from game.ai.tactics.lines import Lines
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, best_first, only
from game.engines.base import MOVE_BITS
from game.engines.bits import count_bits, top_square
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.grid import OFF_BOARD
from game.engines.tiles import TileState, kinds_held, move_origin, relocation, with_turn
from game.engines.vectors import Vector, appended, empty_vector, vector, zeros

THREE: Final = 30
TILE_IN_HAND: Final = 30
CROWDED: Final = 4
"""With so few squares empty, a tile that must move can be a burden, so facings begin to matter."""
FACING: Final = 7
TILES_IN: Final = vector([(hand & 15) + (hand >> 4 & 15) + (hand >> 8) for hand in range(1 << 12)])


def tiles_in_hand(state: TileState, seat: i64) -> i64:
    return TILES_IN[state.hands >> 12 * seat & 0xFFF]


class FourInARowTactics(Tactics[TileState]):
    def __init__(self, game: FourInARowVoid, root: TileState) -> None:
        super().__init__(game)
        self._four: Final = game
        self.lines: Final = Lines(game, THREE)
        own, others = self.lines.tally(root.owned[root.seat]), self.lines.tally(root.occupied ^ root.owned[root.seat])
        self._appeals: Final = [self.lines.appeal(square, own, others) + 1 for square in range(game.grid.size)]
        self._poses: Final[list[Vector]] = [zeros(0)] * (game.grid.size << 3)
        self._refutations: Final = zeros(game.grid.size << 2)

    def empty_squares(self, state: TileState) -> int:
        return self._four.all_squares ^ state.occupied

    def _rank_placements(self, index: i64) -> Vector:
        """Those of `game.placements[index]` that point at the best squares first."""
        game, rated = self._four, empty_vector()
        for move in game.placement_vectors[index]:
            aim = game.aims[move]
            appeal: i64 = self._appeals[aim.bit_length() - 1] if aim else 0
            if aim & aim - 1:
                appeal += self._appeals[(aim & -aim).bit_length() - 1]
            rated = appended(rated, appeal << MOVE_BITS | move)
        self._poses[index] = vector(best_first(rated))
        return self._poses[index]

    def _with_poses(self, rated: Vector, stem: i64, mask: i64, index: i64, empty: int, wanted: i64) -> Vector:
        """So many that could move later, and on a crowded board one that could not, each as `stem | move & mask`."""
        aims, ranked = self._four.aims, self._poses[index]
        if len(ranked) == 0:
            ranked = self._rank_placements(index)
        found: i64 = 0
        for move in ranked:
            if aims[move] & empty:
                rated = appended(rated, stem | move & mask)
                found += 1
                if found == wanted:
                    break
        if not found or count_bits(empty) <= CROWDED:
            last: i64 = len(ranked) - 1
            while last >= 0 and aims[ranked[last]] & empty:
                last -= 1
            if last >= 0:
                rated = appended(rated, stem | ranked[last] & mask)
        return rated

    def _fame(self, square: i64, seat: i64) -> i64:
        return 4 * top_square(self._refutations[square << 2 | seat]) + 4

    def _placements_onto(self, state: TileState, squares: int, poses: i64) -> Vector:
        lines, seat, empty, rated = self.lines, state.seat, self.empty_squares(state), empty_vector()
        owned, kinds = state.owned[seat], kinds_held(state.hands, seat)
        own, others = lines.tally(owned), lines.tally(state.occupied ^ owned)
        while squares and kinds:
            square = squares.bit_length() - 1
            squares ^= 1 << square
            score = lines.appeal(square, own, others) + self._fame(square, seat)
            rated = self._with_poses(rated, score << MOVE_BITS, MOVE_MASK, square << 3 | kinds, empty, poses)
        return rated

    def moves_onto(self, state: TileState, squares: int, poses: i64) -> Vector:
        game, lines, seat, empty = self._four, self.lines, state.seat, self.empty_squares(state)
        rated = self._placements_onto(state, squares, poses)
        origins = owned = state.owned[seat]
        own, others = lines.tally(owned), lines.tally(state.occupied ^ owned)
        lead = lines.worth(own, others) - lines.worth(others, own)
        while origins:
            origin = origins.bit_length() - 1
            origins ^= 1 << origin
            if targets := game.open_targets(state, origin) & squares:
                rest, kinds = lines.tally(owned ^ 1 << origin), 1 << (state.tiles[origin] >> 3 & 3)
                cost = lead - lines.worth(rest, others) + lines.worth(others, rest)
                while targets:
                    target = targets.bit_length() - 1
                    targets ^= 1 << target
                    score = lines.appeal(target, rest, others) - cost + TILE_IN_HAND + self._fame(target, seat)
                    stem = score << MOVE_BITS | relocation(origin, target, 0)
                    rated = self._with_poses(rated, stem, FACING, target << 3 | kinds, empty | 1 << origin, poses)
        return rated

    def winning_squares(self, state: TileState, seat: i64) -> int:
        """Where that seat, were it to move, could make a four."""
        game, lines, owned = self._four, self.lines, state.owned[seat]
        completing = lines.tally(owned).completing & ~state.occupied
        if not completing or tiles_in_hand(state, seat):
            return completing
        origins, squares = owned, 0
        while origins:
            origin = origins.bit_length() - 1
            origins ^= 1 << origin
            if targets := game.open_targets(state, origin) & completing:
                squares |= targets & lines.tally(owned ^ 1 << origin).completing
        return squares

    def winning_move(self, state: TileState) -> i64:
        """A move that makes a four, or NO_MOVE."""
        if squares := self.winning_squares(state, state.seat):
            for entry in self.moves_onto(state, squares, 1):
                if self._four.four_maker(self._four.play(state, entry & MOVE_MASK)) >= 0:
                    return entry & MOVE_MASK
        return NO_MOVE

    def _stays_open(self, state: TileState, turns: i64) -> bool:
        """Whether two seats can go on placing for so many turns. Then facings cannot matter, nor can moving a tile."""
        enough = min(tiles_in_hand(state, 0), tiles_in_hand(state, 1)) > turns // 2
        return self._four.seats == 2 and enough and count_bits(self.empty_squares(state)) > turns

    def is_over(self, state: TileState) -> bool:
        return self._four.is_over(state)

    def winning_seats(self, state: TileState) -> i64:
        return self._four.winning_seats(state)

    def moves(self, state: TileState) -> Vector:
        game, lines = self._four, self.lines
        if game.four_maker(state) >= 0:
            return empty_vector()
        if (winning := self.winning_move(state)) != NO_MOVE:
            return only(winning)
        own, others = lines.tally(state.owned[state.seat]), lines.tally(state.occupied ^ state.owned[state.seat])
        rated = empty_vector()
        square: i64 = OFF_BOARD
        appeal: i64 = 0
        aimless: i64 = -1  # The last square and kind that pointed off the board. All such placements play alike.
        for move in game.move_vector(state):
            if not move >> 12 and not game.aims[move]:
                if move >> 3 == aimless:
                    continue
                aimless = move >> 3
            if move >> 5 & 127 != square:
                square = move >> 5 & 127
                appeal = lines.appeal(square, own, others)
            rated = appended(rated, appeal << MOVE_BITS | move)
        return rated

    def attacks(self, state: TileState, turns: i64) -> Vector:
        if turns == 1 and self._stays_open(state, turns) and self._four.four_maker(state) < 0:
            winning = self.winning_move(state)
            return empty_vector() if winning == NO_MOVE else only(winning)
        return self.defences(state, turns)

    def defences(self, state: TileState, turns: i64) -> Vector:
        if not self._stays_open(state, turns) or self._four.four_maker(state) >= 0:
            return self.moves(state)
        if (winning := self.winning_move(state)) != NO_MOVE:
            return only(winning)
        squares = self.winning_squares(state, 1 - state.seat) or self.empty_squares(state)
        return self._placements_onto(state, squares, 1)

    def with_turn(self, state: TileState, seat: i64) -> TileState | None:
        return with_turn(state, seat)

    def may_lead_to(self, state: TileState, other: TileState) -> bool:
        return count_bits(state.occupied ^ other.occupied) <= 2 and state.hands >= other.hands

    def can_be_undone(self, move: i64) -> bool:
        return move_origin(move) != OFF_BOARD

    def learn(self, state: TileState, move: i64, depth: i64) -> None:
        self._refutations[(move >> 5 & 127) << 2 | state.seat] += depth * depth
