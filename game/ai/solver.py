"""Who wins with best play, as far as the budget lets it be proved."""

from contextlib import suppress
from typing import Any, Final

from game.ai.budget import Meter, SpentError
from game.ai.guides.base import FOREVER, NO_MOVE, NOBODY, Guide
from game.ai.prover import Prover
from game.ai.stalling import Past
from game.match import Match


class Solver:
    """Each method works until the meter stops it, and may be called again. What it has proved is in the attributes."""

    def __init__(self, guide: Guide[Any], match: Match[Any], meter: Meter, moves: list[int]) -> None:
        self.winner = NOBODY
        self.drawn = False
        self.move = NO_MOVE
        """The win, the longest defence found, or the move that holds the draw."""
        self.turns = 0
        """The length of the shortest forced win; 0 until that is known."""
        self.moves = moves
        """Tried in this order. It must hold a best move."""
        self.losing: Final[set[int]] = set()
        """Moves proved to let a rival force a win."""
        self._guide: Final = guide
        self._state: Final = match.state
        self._seat: Final = match.seat
        self._past: Final = Past(match)
        self._meter: Final = meter
        self._provers: Final[dict[int, Prover]] = {}
        self._clear_for: Final = [0] * match.game.seats
        self._escapes: Final = [NO_MOVE] * match.game.seats

    @property
    def is_solved(self) -> bool:
        return self.drawn or self.winner != NOBODY

    def cleared(self) -> int:
        """No seat forces a win within so many turns."""
        return min(self._clear_for)

    def _deciding_move(self, hero: int, turns: int, moves: list[int]) -> int:
        """The first move that wins for the hero or, if the hero is a rival, escapes it; NO_MOVE if none does."""
        prover, attacking = self._prover(hero), hero == self._seat
        for move in moves:
            if prover.wins_after(self._state, move, turns) == attacking:
                return move
            if not attacking:
                self.losing.add(move)
        return NO_MOVE

    def _prover(self, hero: int) -> Prover:
        if hero not in self._provers:
            # With more than two seats only one table is kept at a time, to bound memory.
            if len(self._provers) > 1:
                self._provers.clear()
            self._provers[hero] = Prover(self._guide, self._past, self._meter, hero)
        return self._provers[hero]

    def find_quickest(self, heroes: list[int], most_turns: int) -> None:
        """Looks one turn further at a time for a forced win by one of these seats."""
        with suppress(SpentError):
            for turns in range(1, min(most_turns, self._past.turns_left) + 1):
                for hero in heroes:
                    if not self.turns and self._clear_for[hero] < turns and self.winner in (NOBODY, hero):
                        self._look(hero, turns)
                self._meter.reached(turns)
                if self.turns or self.drawn:
                    return
            if self._guide.game.seats == 2 and self.cleared() >= self._past.turns_left:
                self.drawn, self.move = True, self._escapes[1 - self._seat]

    def _look(self, hero: int, turns: int) -> None:
        attacking = hero == self._seat
        if self._prover(hero).can_end_on(turns, attacking):
            likeliest = self.move if attacking else self._escapes[hero]
            move = self._deciding_move(hero, turns, sorted(self.moves, key=lambda move: move != likeliest))
            if (move != NO_MOVE) == attacking:
                self.winner, self.turns = hero, turns
                self.move = move if attacking else self._longest_defence(hero)
                return
            self._escapes[hero] = move
            if self.winner == hero and not attacking:
                self.move = move
        self._clear_for[hero] = turns

    def _longest_defence(self, hero: int) -> int:
        return self.moves[0] if self._escapes[hero] == NO_MOVE else self._escapes[hero]

    def solve_outright(self, any_winner: bool) -> None:
        """For a game that cannot stall: searches to its end, which is far quicker than a turn at a time."""
        with suppress(SpentError):
            for move in self.moves:
                if move not in self.losing and self._deciding_move(self._seat, FOREVER, [move]) != NO_MOVE:
                    self.winner, self.move = self._seat, move
                    return
                if self._guide.alternates:
                    self.losing.add(move)
            seats = self._guide.game.seats
            for rival in range(seats):
                if rival != self._seat and (seats == 2 or any_winner):
                    escape = NO_MOVE if self._guide.alternates else self._deciding_move(rival, FOREVER, self.moves)
                    if escape == NO_MOVE:
                        self.winner, self.move = rival, self._longest_defence(rival)
                        return
                    if seats == 2:
                        self.drawn, self.move = True, escape
