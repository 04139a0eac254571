"""Avoid's tactics.

A placement only matters by the open squares that it uses up, and the kind that it spends. With two seats, moves are
ordered by a *sketch* of the game, in which no kind runs out and new tiles can still be pointed at. The sketch depends
on the open squares alone, so it is solved much earlier than the game, and its winner is the best guess that there is.
"""

from typing import Final

from game.ai.bits import count_bits
from game.ai.budget import Meter
from game.ai.tactics.base import best_first
from game.ai.tactics.placing import VARIETY, PlacingTactics
from game.engines.avoid import Avoid
from game.engines.base import MOVE_BITS
from game.engines.tiles import KINDS_HELD, TileState, kinds_held

SKETCH_SQUARES: Final = 20
MAX_REMEMBERED: Final = 400_000
SKETCH_WON: Final = 250


class AvoidSketch:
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


class AvoidTactics(PlacingTactics):
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        super().__init__(game)
        self._avoid: Final = game
        self.sketch: Final = AvoidSketch(game, meter, root)

    def distinct(self, state: TileState, sketched: bool) -> list[int]:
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
                size = count_bits(closed)
                of_size[size] += 1
                score = VARIETY[kept] + (20 * size if self.alternates else -of_size[size])
                left = squares ^ closed ^ 1 << (move >> 5)
                if sketched and not self.sketch.mover_wins(left, rival_kinds, KINDS_HELD[kept]):
                    score += SKETCH_WON
                scored.append(score << MOVE_BITS | move)
        return best_first(scored)

    def _can_sketch(self, state: TileState, turns: int) -> bool:
        return self.alternates and count_bits(self._avoid.open_squares(state)) <= min(SKETCH_SQUARES, 3 * turns)

    def moves(self, state: TileState) -> list[int]:
        return self.distinct(state, self._can_sketch(state, SKETCH_SQUARES))

    def attacks(self, state: TileState, turns: int) -> list[int]:
        return self.distinct(state, turns > 2 and self._can_sketch(state, turns))

    def defences(self, state: TileState, turns: int) -> list[int]:
        return self.attacks(state, turns)
