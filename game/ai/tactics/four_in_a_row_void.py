"""Four in a Row Void's tactics. While both seats can go on placing, only a move's square matters."""

from typing import Final

from game.ai.tactics.base import Tactics, best_first
from game.ai.tactics.lines import Lines
from game.engines.base import MOVE_BITS
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.grid import OFF_BOARD
from game.engines.tiles import TileState, kinds_held, move_origin, relocation, with_turn

THREE: Final = 30
TILE_IN_HAND: Final = 30
CROWDED: Final = 4
"""With so few squares empty, a tile that must move can be a burden, so facings begin to matter."""
TILES_IN: Final = [(hand & 15) + (hand >> 4 & 15) + (hand >> 8) for hand in range(1 << 12)]


def tiles_in_hand(state: TileState, seat: int) -> int:
    return TILES_IN[state.hands >> 12 * seat & 0xFFF]


class FourInARowTactics(Tactics[TileState]):
    def __init__(self, game: FourInARowVoid, root: TileState) -> None:
        super().__init__(game)
        self._four: Final = game
        self.lines: Final = Lines(game, THREE)
        own, others = self.lines.tally(root.owned[root.seat]), self.lines.tally(root.occupied ^ root.owned[root.seat])
        self._appeals: Final = [self.lines.appeal(square, own, others) + 1 for square in range(game.grid.size)]
        self._poses: Final[dict[int, list[int]]] = {}

    def empty_squares(self, state: TileState) -> int:
        return self._four.all_squares ^ state.occupied

    def _ranked_placements(self, square: int, kinds: int) -> list[int]:
        """Those that point at the best squares first."""
        ranked = self._poses.get(square << 3 | kinds)
        if ranked is None:
            game, scored = self._four, []
            for move in game.placements[square << 3 | kinds]:
                appeal = sum([self._appeals[target] for target in game.grid.squares_in(game.aims[move])])
                scored.append(appeal << MOVE_BITS | move)
            ranked = self._poses[square << 3 | kinds] = best_first(scored)
        return ranked

    def _placements(self, square: int, kinds: int, empty: int, wanted: int) -> list[int]:
        """So many that could move later, and on a crowded board one that could not."""
        moves: list[int] = []
        aims, ranked = self._four.aims, self._ranked_placements(square, kinds)
        for move in ranked:
            if aims[move] & empty:
                moves.append(move)
                if len(moves) == wanted:
                    break
        if not moves or empty.bit_count() <= CROWDED:
            moves += [move for move in ranked if not aims[move] & empty][-1:]
        return moves

    def moves_onto(self, state: TileState, squares: int, poses: int) -> list[int]:
        game, lines, seat, empty = self._four, self.lines, state.seat, self.empty_squares(state)
        owned, kinds, history = state.owned[seat], kinds_held(state.hands, seat), self.history
        own, others = lines.tally(owned), lines.tally(state.occupied ^ owned)
        scored = []
        if kinds:
            for square in game.grid.squares_in(squares):
                score = lines.appeal(square, own, others) + history.get(square << 2 | seat, 0).bit_length() * 4
                scored += [score << MOVE_BITS | move for move in self._placements(square, kinds, empty, poses)]
        worth = lines.worth(own, others)
        for origin in game.grid.squares_in(owned):
            if targets := game.open_targets(state, origin) & squares:
                rest, kind = lines.tally(owned ^ 1 << origin), state.tiles[origin] >> 3 & 3
                cost = worth - lines.worth(rest, others) + lines.worth(others, rest) - lines.worth(others, own)
                for target in game.grid.squares_in(targets):
                    score = lines.appeal(target, rest, others) - cost + TILE_IN_HAND
                    score += history.get(target << 2 | seat, 0).bit_length() * 4
                    for posed in self._placements(target, 1 << kind, empty | 1 << origin, poses):
                        scored.append(score << MOVE_BITS | relocation(origin, target, posed & 7))
        return best_first(scored)

    def winning_squares(self, state: TileState, seat: int) -> int:
        """Where that seat, were it to move, could make a four."""
        game, lines, owned = self._four, self.lines, state.owned[seat]
        own = lines.tally(owned)
        completing = own.completing & self.empty_squares(state)
        if not completing or tiles_in_hand(state, seat):
            return completing
        nearly, squares = own.three_of_four & ~lines.tally(state.occupied ^ owned).one_of_four, 0
        for origin in game.grid.squares_in(owned):
            squares |= game.open_targets(state, origin) & lines.squares_of(nearly & ~lines.fours_at[origin])
        return squares

    def winning_move(self, state: TileState) -> list[int]:
        """A move that makes a four, if there is one."""
        if squares := self.winning_squares(state, state.seat):
            for move in self.moves_onto(state, squares, 1):
                if self._four.four_maker(self._four.play(state, move)) >= 0:
                    return [move]
        return []

    def _stays_open(self, state: TileState, turns: int) -> bool:
        """Whether two seats can go on placing for so many turns. Then facings cannot matter, nor can moving a tile."""
        enough = min(tiles_in_hand(state, 0), tiles_in_hand(state, 1)) > turns // 2
        return self._four.seats == 2 and enough and self.empty_squares(state).bit_count() > turns

    def is_over(self, state: TileState) -> bool:
        return self._four.is_over(state)

    def moves(self, state: TileState) -> list[int]:
        game = self._four
        if game.four_maker(state) >= 0:
            return []
        if fours := self.winning_move(state):
            return fours
        own, others = (
            self.lines.tally(state.owned[state.seat]),
            self.lines.tally(state.occupied ^ state.owned[state.seat]),
        )
        appeals = {
            square: self.lines.appeal(square, own, others) for square in game.grid.squares_in(self.empty_squares(state))
        }
        # Two placements of a kind that point at the same squares, or both at none, play alike.
        alike = {move if move >> 12 else -(game.aims[move] << 9 | move >> 3) - 1: move for move in game.moves(state)}
        return best_first([appeals[move >> 5 & 127] << MOVE_BITS | move for move in alike.values()])

    def attacks(self, state: TileState, turns: int) -> list[int]:
        if turns == 1 and self._stays_open(state, turns) and self._four.four_maker(state) < 0:
            return self.winning_move(state)
        return self.defences(state, turns)

    def defences(self, state: TileState, turns: int) -> list[int]:
        if not self._stays_open(state, turns) or self._four.four_maker(state) >= 0:
            return self.moves(state)
        if fours := self.winning_move(state):
            return fours
        squares = self.winning_squares(state, 1 - state.seat) or self.empty_squares(state)
        return list({move >> 5: move for move in self.moves_onto(state, squares, 1) if not move >> 12}.values())

    def with_turn(self, state: TileState, seat: int) -> TileState | None:
        return with_turn(state, seat)

    def may_lead_to(self, state: TileState, other: TileState) -> bool:
        return (state.occupied ^ other.occupied).bit_count() <= 2 and state.hands >= other.hands

    def can_be_undone(self, move: int) -> bool:
        return move_origin(move) != OFF_BOARD

    def learn(self, state: TileState, move: int, depth: int) -> None:
        super().learn(state, move >> 5 & 127, depth)
