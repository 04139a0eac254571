"""The guide to Avoid.

A placement only matters by the open squares that it uses up, and the kind that it spends. With two seats the guide also
solves a *sketch* of the game, in which no kind runs out and new tiles can still be pointed at. The sketch depends on
the open squares alone, so it is solved much earlier than the game, and its winner is the best guess that there is.
"""

from random import Random
from typing import Final

from game.ai.budget import Meter
from game.ai.guides.base import MOVE_BITS, NO_MOVE, WIN, best_first, lead_of
from game.ai.guides.placing import OUT, VARIETY, PlacingGuide
from game.engines.avoid import Avoid
from game.engines.tiles import KINDS_HELD, TileState, kinds_held

SKETCH_SQUARES: Final = 20
MAX_REMEMBERED: Final = 400_000
SKETCH_WON: Final = 250


class Sketch:
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        self._meter: Final = meter
        self._game: Final = game
        self._occupied: Final = root.occupied
        self._open: Final = game.open_squares(root)
        self._spared: Final[dict[int, list[int]]] = {}
        self._known: Final[list[dict[int, bool]]] = [{} for _ in range(64)]
        self._remembered = 0

    def _spared_from(self, index: int) -> list[int]:
        """For each of `game.placements[index]`, the squares that it leaves open."""
        spared = self._spared.get(index)
        if spared is None:
            aims = [self._game.aims[move] for move in self._game.placements[index]]
            others = self._open & ~(1 << (index >> 3))
            spared = self._spared[index] = sorted({others & ~aim for aim in aims if not aim & self._occupied})
        return spared

    def mover_wins(self, squares: int, kinds: int, rival_kinds: int) -> bool:
        known = self._known[kinds << 3 | rival_kinds]
        wins = known.get(squares)
        if wins is None:
            self._meter.tick()
            wins = self._solved(squares, kinds, rival_kinds)
            self._remembered += 1
            if self._remembered % MAX_REMEMBERED == 0:
                for results in self._known:
                    results.clear()
            known[squares] = wins
        return wins

    def _solved(self, squares: int, kinds: int, rival_kinds: int) -> bool:
        replies, unknown = self._known[rival_kinds << 3 | kinds], list[int]()
        rest = squares
        while rest:
            square = rest.bit_length() - 1
            rest ^= 1 << square
            for spared in self._spared_from(square << 3 | kinds):
                left = squares & spared
                rival_wins = replies.get(left)
                if rival_wins is None:
                    unknown.append(left)
                elif not rival_wins:
                    return True
        unknown.sort(key=int.bit_count)
        for left in unknown:
            if not self.mover_wins(left, rival_kinds, kinds):
                return True
        return False


class AvoidGuide(PlacingGuide):
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        super().__init__(game)
        self._avoid: Final = game
        self._sketch: Final = Sketch(game, meter, root)

    def _distinct(self, state: TileState, sketched: bool) -> list[int]:
        """One move for each square, kind and set of squares closed.

        For two seats, those that use up most come first, being quickest to solve. For more, the sizes take turns.
        """
        game, hand = self._avoid, state.hands >> 12 * state.seat & 0xFFF
        squares, rival_kinds = game.open_squares(state), kinds_held(state.hands, 1 - state.seat) if sketched else 0
        seen: set[int] = set()
        scored, of_size = [], [0, 0, 0]
        for move in game.moves(state):
            closed, kept = game.aims[move] & squares, hand - (1 << (move >> 1 & 12))
            effect = closed << 9 | move >> 3
            if effect not in seen:
                seen.add(effect)
                size = closed.bit_count()
                of_size[size] += 1
                score = VARIETY[kept] + (20 * size if self.alternates else -of_size[size])
                left = squares ^ closed ^ 1 << (move >> 5)
                if sketched and not self._sketch.mover_wins(left, rival_kinds, KINDS_HELD[kept]):
                    score += SKETCH_WON
                scored.append(score << MOVE_BITS | move)
        return best_first(scored)

    def _can_sketch(self, state: TileState, turns: int) -> bool:
        return self.alternates and self._avoid.open_squares(state).bit_count() <= min(SKETCH_SQUARES, 3 * turns)

    def moves(self, state: TileState) -> list[int]:
        return self._distinct(state, self._can_sketch(state, SKETCH_SQUARES))

    def attacks(self, state: TileState, turns: int) -> list[int]:
        return self._distinct(state, turns > 2 and self._can_sketch(state, turns))

    def defences(self, state: TileState, turns: int) -> list[int]:
        return self.attacks(state, turns)

    def root_candidates(self, state: TileState) -> list[int]:
        return self._distinct(state, False)

    def standing(self, state: TileState, seat: int) -> int:
        seats = range(self._avoid.seats)
        return lead_of([OUT if state.out >> s & 1 else VARIETY[state.hands >> 12 * s & 0xFFF] for s in seats], seat)

    def evaluate(self, state: TileState) -> int:
        if state.out:
            return WIN
        hand, rival_hand = state.hands >> 12 * state.seat & 0xFFF, state.hands >> 12 - 12 * state.seat & 0xFFF
        score, squares = VARIETY[hand] - VARIETY[rival_hand], self._avoid.open_squares(state)
        if squares.bit_count() > SKETCH_SQUARES:
            return score
        wins = self._sketch.mover_wins(squares, KINDS_HELD[hand], KINDS_HELD[rival_hand])
        return score + SKETCH_WON if wins else score - SKETCH_WON

    def playout_move(self, state: TileState, dice: Random) -> int:
        game = self._avoid
        if game.is_over(state):
            return NO_MOVE
        squares = game.grid.squares_in(game.open_squares(state))
        if len(squares) <= 3:
            return self._distinct(state, False)[0]
        # Listing hundreds of moves to pick one would take most of a playout's time.
        moves = game.placements[squares[int(dice.random() * len(squares))] << 3 | kinds_held(state.hands, state.seat)]
        moves = [move for move in moves if not game.aims[move] & state.occupied] or game.moves(state)
        return moves[int(dice.random() * len(moves))]
