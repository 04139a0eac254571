"""Level 1: an opponent that a child can beat. It keeps the game close and overlooks things, but does nothing absurd.

Absurd is to pass up a win at once or, while some other move avoids all three, to end the game as a loser, to hand
the next seat a win at once that it did not have before, or merely to take back its own last move.
"""

from collections.abc import Container
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from game.ai.analysis import fatal_moves
from game.ai.guides.base import Guide
from game.ai.stalling import StallHistory
from game.ai.tactics.rated import best_first
from game.match import Match

LOOKED_AT: Final = 12
REPLIES_TRIED: Final = 20
NOTICES_A_THREAT: Final = 0.2
PATIENT_MOVES: Final = 5
"""So many of its first moves are mild, if they can be: they make no threat and set no trap."""
DARES: Final = 0.1
"""How often a later move need not be mild."""


@dataclass(frozen=True)
class Aim:
    lead: int = 0
    """It likes the moves that leave it so many points ahead, at a glance."""
    noise: int = 120


AIMS: Final = {
    # Where a win has to be built, it builds too: that brings the pieces together, which gives both sides chances.
    "swipe": Aim(150),
    "kairai": Aim(200),
    "tic-tac-void": Aim(150),
    "four-in-a-row-void": Aim(120),
    # Where a beginner loses by a slip of their own, it has to trail to give them a game.
    "void": Aim(-250, noise=20),
    "avoid": Aim(-150, noise=20),
    "zbg": Aim(-150),
}
"""Tuned with `scripts.benchmarks.novice`. Any other game is kept level."""


class GentlePlayer:
    """For one move, in a match that is not over."""

    def __init__(
        self, match: Match[Any], guide: Guide[Any], dice: Random, liked: Container[int] = (), aim: Aim | None = None
    ) -> None:
        """Of the moves that it looks at, it tries those that are `liked` first."""
        self._liked: Final = liked
        self._aim: Final = aim or AIMS.get(match.game.id, Aim())
        self._match: Final = match
        self._game: Final = match.game
        self._guide: Final = guide
        self._tactics: Final = guide.tactics
        self._dice: Final = dice
        rivals = [rival for rival in range(match.game.seats) if rival != match.seat]
        self._threats: Final = {
            rival: set(fatal_moves(guide.tactics, match.state, rival, match.seat)) for rival in rivals
        }

    def choose(self) -> int:
        match, dice = self._match, self._dice
        if (win := self._winning_move(match.state)) is not None:
            return win
        for move in StallHistory(match).stalling_moves:
            if self._winners_after(move) == (match.seat,):
                return move
        if any(self._threats.values()) and dice.random() < NOTICES_A_THREAT:
            for move in best_first(self._tactics.defences(match.state, 2)):
                if not self._wins_allowed(move) and not self._is_absurd(move):
                    return move
        dares = match.turns >= PATIENT_MOVES * self._game.seats and dice.random() < DARES
        moves, sensible = self._by_appeal(), list[int]()
        for index, move in enumerate(moves):
            if sensible and index >= LOOKED_AT:
                break
            if not self._is_absurd(move):
                if dares or (self._makes_no_threat(move) and self._sets_no_trap(move)):
                    return move
                sensible.append(move)
        return next(filter(self._makes_no_threat, sensible), (sensible or moves)[0])

    def _by_appeal(self) -> list[int]:
        """A few moves in the order of its aim, and then the rest."""
        dice, moves = self._dice, self._dice.sample(self._match.legal, len(self._match.legal))
        leads = {move: self._guide.lead(self._after(move), self._match.seat) for move in moves[:LOOKED_AT]}
        gaps = {move: abs(lead - self._aim.lead) + dice.randint(0, self._aim.noise) for move, lead in leads.items()}
        return sorted(gaps, key=lambda move: (move not in self._liked, gaps[move])) + moves[LOOKED_AT:]

    def _after(self, move: int) -> Any:
        return self._game.play(self._match.state, move)

    def _winners_after(self, move: int) -> tuple[int, ...] | None:
        """None unless the move ends the game."""
        then = self._match.copy()
        then.play(move)
        return then.outcome.winners if then.outcome else None

    def _winning_move(self, state: Any) -> int | None:
        moves = best_first(self._tactics.attacks(state, 1))
        return next((move for move in moves if self._tactics.winner(self._game.play(state, move)) == state.seat), None)

    def _wins_allowed(self, move: int) -> set[int]:
        then, seat = self._after(move), self._match.seat
        return set() if then.seat == seat else set(fatal_moves(self._tactics, then, then.seat, seat))

    def _makes_no_threat(self, move: int) -> bool:
        then, seat = self._after(move), self._match.seat
        return then.seat == seat or not fatal_moves(self._tactics, then, seat, then.seat)

    def _sets_no_trap(self, move: int) -> bool:
        """Whether none of a few replies would walk into a win at once."""
        then = self._after(move)
        replies = self._game.moves(then)
        ahead = (self._game.play(then, reply) for reply in self._dice.sample(replies, min(len(replies), REPLIES_TRIED)))
        return not any(state.seat == self._match.seat and self._winning_move(state) is not None for state in ahead)

    def _is_absurd(self, move: int) -> bool:
        if (winners := self._winners_after(move)) is not None:
            return bool(winners) and self._match.seat not in winners
        already = self._threats.get(self._after(move).seat, set())
        return self._takes_back(move) or not self._wins_allowed(move) <= already

    def _takes_back(self, move: int) -> bool:
        match = self._match
        last = next((turn for turn in reversed(range(match.turns)) if match.states[turn].seat == match.seat), None)
        if last is None:
            return False
        there, back = self._game.events(match.states[last], match.moves[last]), self._game.events(match.state, move)
        return len(back) == 1 and (back[0].origin, back[0].target) == (there[0].target, there[0].origin)
