"""The guide to Four in a Row Void. The square matters far more than the facing, so play tries few poses on each."""

from typing import Final

from game.ai.guides.base import MOVE_BITS, WIN, Guide, best_first, lead_of
from game.ai.guides.lines import Lines
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.tiles import TileState, kinds_held, relocation, with_turn

THREE: Final = 30
TILE_IN_HAND: Final = 30
CROWDED: Final = 4
"""With so few squares empty, a tile that must move can be a burden, so facings begin to matter."""
WIDTH: Final = 12
TILES_IN: Final = [(hand & 15) + (hand >> 4 & 15) + (hand >> 8) for hand in range(1 << 12)]


def tiles_in_hand(state: TileState, seat: int) -> int:
    return TILES_IN[state.hands >> 12 * seat & 0xFFF]


class FourInARowGuide(Guide[TileState]):
    def __init__(self, game: FourInARowVoid, root: TileState) -> None:
        super().__init__(game)
        self.forcing_turns = 4
        self.playout_turns = 0
        self.node_cost = 2
        self._four: Final = game
        self._lines: Final = Lines(game, THREE)
        own, others = self._lines.tally(root.owned[root.seat]), self._lines.tally(root.occupied ^ root.owned[root.seat])
        self._appeals: Final = [self._lines.appeal(square, own, others) + 1 for square in range(game.grid.size)]
        self._poses: Final[dict[int, list[int]]] = {}

    def _empty(self, state: TileState) -> int:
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

    def _moves_onto(self, state: TileState, squares: int, poses: int) -> list[int]:
        game, lines, seat, empty = self._four, self._lines, state.seat, self._empty(state)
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

    def _winning_squares(self, state: TileState, seat: int) -> int:
        """Where that seat, were it to move, could make a four."""
        game, lines, owned = self._four, self._lines, state.owned[seat]
        own = lines.tally(owned)
        completing = own.completing & self._empty(state)
        if not completing or tiles_in_hand(state, seat):
            return completing
        nearly, squares = own.three_of_four & ~lines.tally(state.occupied ^ owned).one_of_four, 0
        for origin in game.grid.squares_in(owned):
            squares |= game.open_targets(state, origin) & lines.squares_of(nearly & ~lines.fours_at[origin])
        return squares

    def _fours(self, state: TileState) -> list[int]:
        """A move that makes a four, if there is one."""
        if squares := self._winning_squares(state, state.seat):
            for move in self._moves_onto(state, squares, 1):
                if self._four.four_maker(self._four.play(state, move)) >= 0:
                    return [move]
        return []

    def _stays_open(self, state: TileState, turns: int) -> bool:
        """Whether two seats can go on placing for so many turns. Then facings cannot matter, nor can moving a tile."""
        enough = min(tiles_in_hand(state, 0), tiles_in_hand(state, 1)) > turns // 2
        return self._four.seats == 2 and enough and self._empty(state).bit_count() > turns

    def is_over(self, state: TileState) -> bool:
        return self._four.is_over(state)

    def moves(self, state: TileState) -> list[int]:
        game = self._four
        if game.four_maker(state) >= 0:
            return []
        if fours := self._fours(state):
            return fours
        own, others = (
            self._lines.tally(state.owned[state.seat]),
            self._lines.tally(state.occupied ^ state.owned[state.seat]),
        )
        appeals = {
            square: self._lines.appeal(square, own, others) for square in game.grid.squares_in(self._empty(state))
        }
        # Two placements of a kind that point at the same squares, or both at none, play alike.
        alike = {move if move >> 12 else -(game.aims[move] << 9 | move >> 3) - 1: move for move in game.moves(state)}
        return best_first([appeals[move >> 5 & 127] << MOVE_BITS | move for move in alike.values()])

    def attacks(self, state: TileState, turns: int) -> list[int]:
        if turns == 1 and self._stays_open(state, turns) and self._four.four_maker(state) < 0:
            return self._fours(state)
        return self.defences(state, turns)

    def defences(self, state: TileState, turns: int) -> list[int]:
        if not self._stays_open(state, turns) or self._four.four_maker(state) >= 0:
            return self.moves(state)
        if fours := self._fours(state):
            return fours
        squares = self._winning_squares(state, 1 - state.seat) or self._empty(state)
        return list({move >> 5: move for move in self._moves_onto(state, squares, 1) if not move >> 12}.values())

    def with_turn(self, state: TileState, seat: int) -> TileState | None:
        return with_turn(state, seat)

    def _candidates(self, state: TileState, poses: int) -> list[int]:
        if self._four.four_maker(state) >= 0:
            return []
        if fours := self._fours(state):
            return fours
        danger = self._winning_squares(state, (state.seat + 1) % self._four.seats)
        blocks = self._moves_onto(state, danger, poses) if danger else []
        return blocks or self._moves_onto(state, self._empty(state), poses)

    def candidates(self, state: TileState) -> list[int]:
        return self._candidates(state, 1)[:WIDTH]

    def root_candidates(self, state: TileState) -> list[int]:
        if self._empty(state).bit_count() <= CROWDED:
            return self.moves(state)
        single = self._candidates(state, 1)
        if self._four.seats > 2:
            return single  # Playouts share nothing between the poses on a square.
        return single + [move for move in self._candidates(state, 3)[:9] if move not in single]

    def forcing(self, state: TileState) -> list[int]:
        lines, owned = self._lines, state.owned[state.seat]
        pairs = lines.tally(owned).two_of_four & ~lines.tally(state.occupied ^ owned).one_of_four
        return self._moves_onto(state, lines.squares_of(pairs) & ~owned, 1)[:2] if pairs else []

    def is_threatened(self, state: TileState) -> bool:
        return self._winning_squares(state, 1 - state.seat) != 0

    def _worth(self, state: TileState, seat: int) -> int:
        lines, owned = self._lines, state.owned[seat]
        worth = lines.worth(lines.tally(owned), lines.tally(state.occupied ^ owned))
        return worth + TILE_IN_HAND * tiles_in_hand(state, seat)

    def standing(self, state: TileState, seat: int) -> int:
        return lead_of([self._worth(state, owner) for owner in range(self._four.seats)], seat)

    def evaluate(self, state: TileState) -> int:
        seat = state.seat
        if self._four.is_over(state):
            return self.final_score(state)
        return (
            WIN - 1 if self._winning_squares(state, seat) else self._worth(state, seat) - self._worth(state, 1 - seat)
        )

    def learn(self, state: TileState, move: int, depth: int) -> None:
        super().learn(state, move >> 5 & 127, depth)
