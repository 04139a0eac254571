"""What a puzzle's solution turns on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import chain
from typing import Any

from game.ai.analysis import long_budget, settle_budget, tactics_of
from game.ai.budget import Budget, Meter
from game.ai.goals import idea_of
from game.ai.reasons.causes import Causes
from game.ai.reasons.endings import why_ended
from game.ai.reasons.lines import Metering
from game.ai.reasons.sorting import ByProof
from game.ai.tactics.base import FOREVER
from game.engines.avoid import Avoid
from game.engines.events import Did, Event
from game.engines.placing import PlacingGame
from game.engines.tiles import TileGame
from game.match import Match
from game.words.goal import Goal
from game.words.why import Reason

GLANCE_NODES = 1500


class Theme(StrEnum):
    # What a move of the solution does
    PARATROOPER = auto()
    SHOVE = auto()
    STRINGS = auto()
    GUARD = auto()
    MOVED_TILE = auto()
    RALLY = auto()
    SACRIFICE = auto()
    CAPTURE = auto()
    WOLF_DROP = auto()
    DOUBLE_SHOT = auto()
    HEAD = auto()
    SUPPRESSION = auto()
    # How the moves work together
    DOUBLE_THREAT = auto()
    ZUGZWANG = auto()
    CHAIN = auto()
    QUIET = auto()
    SHUT_OUT = auto()
    # What the first move achieves
    CLEARANCE = auto()
    APPROACH = auto()
    SHUT_DOOR = auto()
    SQUEEZE = auto()
    ELBOW_ROOM = auto()
    KNIGHT = auto()
    BUILDING = auto()
    BLOCK = auto()
    TAKING_AIM = auto()
    OPENING_FIRE = auto()
    COUNTING = auto()
    WAITING = auto()
    SWEEP = auto()
    # How the game ends
    BACKSTOP = auto()
    BORROWED_BACKSTOP = auto()
    DEAD_END = auto()
    LAST_TILE = auto()
    NO_ROOM = auto()
    FOUR = auto()
    THREES = auto()
    LAST_LIFE = auto()
    FINISH = auto()
    # Defences
    PARRY = auto()
    COUNTER = auto()
    FORESIGHT = auto()


_DEEDS = {
    Did.PARACHUTED: Theme.PARATROOPER,
    Did.SHOVED: Theme.SHOVE,
    Did.PUPPETED: Theme.STRINGS,
    Did.RALLIED: Theme.RALLY,
    Did.SACRIFICED: Theme.SACRIFICE,
    Did.CAPTURED: Theme.CAPTURE,
    Did.CHANGED_HEAD: Theme.HEAD,
    Did.SUPPRESSED: Theme.SUPPRESSION,
    Did.FOLLOWED: Theme.GUARD,
}
_CAUSES = {
    "posts-backstop": Theme.BACKSTOP,
    "clears-way": Theme.CLEARANCE,
    "nears-centre": Theme.APPROACH,
    "bars-way": Theme.SHUT_DOOR,
    "squeezes": Theme.SQUEEZE,
    "shuts-in": Theme.SQUEEZE,
    "keeps-room": Theme.ELBOW_ROOM,
    "two-ways": Theme.KNIGHT,
    "reserves-line": Theme.BUILDING,
    "reserves-three": Theme.BUILDING,
    "two-of-four": Theme.BUILDING,
    "two-of-four-many": Theme.BUILDING,
    "reserves-block": Theme.BLOCK,
    "blocks-three": Theme.BLOCK,
    "blocks-two": Theme.BLOCK,
    "aims-at-life": Theme.TAKING_AIM,
    "takes": Theme.OPENING_FIRE,
    "takes-life": Theme.OPENING_FIRE,
}
_BY_SQUARES_USED = {1: Theme.WAITING, 3: Theme.SWEEP}
_ENDINGS = {
    "stops-on-centre": Theme.BACKSTOP,
    "dead-end": Theme.DEAD_END,
    "lacks-kind": Theme.DEAD_END,
    "no-tiles": Theme.LAST_TILE,
    "all-closed": Theme.NO_ROOM,
    "nothing-fits": Theme.NO_ROOM,
    "four": Theme.FOUR,
    "more-threes": Theme.THREES,
    "last-life": Theme.LAST_LIFE,
}


@dataclass(frozen=True)
class Explanation:
    theme: Theme
    move: int = 1
    """Which of the solver's moves the theme is about, counting from 1."""
    count: int = 0
    causes: tuple[Reason, ...] = ()
    """Why the first move works."""
    ending: Reason | None = None
    """How the game was won."""


class _Solution:
    def __init__(self, match: Match[Any], start: int) -> None:
        self.match, self.game, self.tactics = match, match.game, tactics_of(match.until(start))
        self.seat = match.states[start].seat
        self.start, self.first = match.until(start), match.moves[start]
        self.won = match if match.outcome and match.outcome.winners == (self.seat,) else None
        self.turns = [turn for turn in range(start, match.turns) if match.states[turn].seat == self.seat]

    def _is_the_same_idea(self, move: int) -> bool:
        state = self.start.state
        return idea_of(self.game, state, move) == idea_of(self.game, state, self.first)

    def separating(self, meter: Meter) -> tuple[Reason, ...]:
        """What sets the first move apart from every other. That takes no search for which of them lose."""
        return Causes(self.start, meter).of_good_move(self.first, self._is_the_same_idea, self.won)

    @cached_property
    def causes(self) -> tuple[Reason, ...]:
        """At a glance, for which the window can wait."""
        return self.separating(Meter(Budget(nodes=GLANCE_NODES)))

    def needs(self, goal: Goal, metering: Metering) -> tuple[Reason, ...]:
        """What the first move would not work without."""
        turns = goal.turns if goal.defends or self.game.can_stall else FOREVER
        attacker = 1 - self.seat if goal.defends else self.seat
        sorting = ByProof(self.start, attacker, turns, metering(settle_budget(self.start)))
        if self.game.seats != 2 or not sorting.would_be_good(self.game.play(self.start.state, self.first)):
            return ()
        causes = Causes(self.start, metering(long_budget(self.start)))
        foils = causes.foils_for(self.first, lambda move: not self._is_the_same_idea(move))
        return causes.needed_by(self.first, foils, sorting, self.won)

    def deeds(self) -> Iterator[Explanation]:
        for number, turn in enumerate(self.turns, 1):
            if theme := self._deed(self.game.events(self.match.states[turn], self.match.moves[turn])):
                yield Explanation(theme, number)

    def _deed(self, events: list[Event]) -> Theme | None:
        done = [event.did for event in events]
        if done.count(Did.SHOT) == 2:
            return Theme.DOUBLE_SHOT
        if isinstance(self.game, TileGame):
            return Theme.MOVED_TILE if Did.MOVED in done else None
        if Did.PLACED in done and events[0].piece.kind == "wolf":
            return Theme.RALLY if Did.RALLIED in done else Theme.WOLF_DROP
        return next((theme for did, theme in _DEEDS.items() if did in done), None)

    def threats(self, turn: int, seat: int) -> tuple[Any, list[int]]:
        """The position after so many turns as if that seat were to move, and its moves that would win at once."""
        state, tactics = self.match.states[turn], self.tactics
        turned = None if tactics.is_over(state) else state if state.seat == seat else tactics.with_turn(state, seat)
        moves = [] if turned is None else self.game.moves(turned)
        return turned, [move for move in moves if tactics.winner(self.game.play(turned, move)) == seat]

    def squares_threatened(self, turn: int) -> int:
        """By the solver's move on that turn."""
        state, wins = self.threats(turn + 1, self.seat)
        return len({self.tactics.fatal_square(state, move) for move in wins})

    @property
    def _is_a_duel(self) -> bool:
        """Two seats took turns throughout, and the solver had more than one move."""
        every_other = list(range(self.turns[0], self.match.turns, 2))
        return len(self.turns) > 1 and self.game.seats == 2 and self.turns == every_other

    def plans(self) -> Iterator[Explanation]:
        """In a race for room, threats say little."""
        count, game = len(self.turns), self.game
        if self._is_a_duel and not (isinstance(game, PlacingGame) and not game.counts_lines):
            threatened = [self.squares_threatened(turn) for turn in self.turns[:-1]]
            if threatened[-1] > 1:
                yield Explanation(Theme.DOUBLE_THREAT, count - 1, threatened[-1])
            if not threatened[-1] and not isinstance(game, TileGame):
                yield Explanation(Theme.ZUGZWANG, count - 1)
            if count > 2 and all(threatened):
                yield Explanation(Theme.CHAIN)
        if isinstance(game, PlacingGame) and game.seats == 2 and count > 1:
            first, last = (self.match.states[turn] for turn in (self.turns[0], self.turns[-1]))
            if game.is_out(last, 1 - self.seat) and not game.is_out(first, 1 - self.seat):
                yield Explanation(Theme.SHUT_OUT)

    def first_moves(self) -> Iterator[Explanation]:
        game, turn = self.game, self.turns[0]
        before, after = self.match.states[turn : turn + 2]
        if isinstance(game, Avoid):
            was, left = (game.open_squares(state).bit_count() for state in (before, after))
            yield Explanation(_BY_SQUARES_USED.get(was - left, Theme.COUNTING))
        yield from (Explanation(_CAUSES[cause.kind]) for cause in self.causes if cause.kind in _CAUSES)
        is_long = self._is_a_duel and len(self.turns) > 2
        if is_long and not isinstance(game, PlacingGame) and not self.squares_threatened(turn):
            yield Explanation(Theme.QUIET)


def _of_win(solution: _Solution) -> Explanation:
    ending = why_ended(solution.match)
    how = ending.detail or ending
    theme = _ENDINGS.get(how.kind, Theme.FINISH)
    if theme is Theme.BACKSTOP and how.pieces[1].seat != solution.seat:
        theme = Theme.BORROWED_BACKSTOP
    deeds = list(solution.deeds())
    # A guard follows whether or not that matters, so it is the idea only where it ends as the backstop.
    is_backstop = theme is Theme.BACKSTOP and how.pieces[1].kind == "guard"
    deeds = [
        deed for deed in deeds if deed.theme is not Theme.GUARD or (is_backstop and deed.move < len(solution.turns))
    ]
    if len(solution.turns) == 1:
        return replace(deeds[0] if deeds else Explanation(theme), ending=ending)
    candidates = chain(
        (deed for deed in deeds if deed.move == 1),
        solution.plans(),
        deeds,
        [Explanation(theme)] if theme is Theme.BORROWED_BACKSTOP else [],
        solution.first_moves(),
    )
    return replace(next(candidates, Explanation(theme)), causes=solution.causes, ending=ending)


def _of_defence(solution: _Solution) -> Explanation:
    turn = solution.turns[0]
    _theirs, wins = solution.threats(turn, 1 - solution.seat)
    theme = Theme.PARRY if wins else Theme.FORESIGHT
    if not isinstance(solution.game, PlacingGame) and solution.squares_threatened(turn):
        theme = Theme.COUNTER
    deed = next((deed for deed in solution.deeds() if deed.theme is not Theme.GUARD), Explanation(theme))
    return replace(deed, causes=solution.causes)


def explain_solution(match: Match[Any], start: int, goal: Goal, metering: Metering | None = None) -> Explanation:
    """For a match in which the seat that moved after `start` turns has met the goal, against the longest defence.

    With `metering` it searches further for the cause. The theme is the same either way.
    """
    solution = _Solution(match, start)
    found = _of_defence(solution) if goal.defends else _of_win(solution)
    if metering and (goal.defends or goal.moves > 1):
        causes = solution.separating(metering(long_budget(solution.start)))
        return replace(found, causes=causes or solution.needs(goal, metering))
    return found
