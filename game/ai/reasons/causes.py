"""Which of a move's facts are causes.

A merit is a cause only if every move that has it is good, and a fault only if every move that has it is bad. Two facts
may be a cause together. So is anything which, when it alone is changed, turns a good move bad or a bad one good.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, combinations, islice
from typing import Any

from game.ai.analysis import tactics_of
from game.ai.budget import BudgetSpentError, Meter
from game.ai.reasons.base import Fact, WhatIf
from game.ai.reasons.catalog import reasoner_for
from game.ai.reasons.lines import after
from game.ai.reasons.lookahead import Lookahead
from game.ai.reasons.sorting import Sorting
from game.engines.events import Did
from game.match import Match
from game.words.why import POINTING, Reason

Finder = Callable[[int], Sequence[Fact]]
"""Gives a move's facts of one sort."""
_Found = tuple[Finder, Fact]
_MOST_TRIED_AS_FOILS = 24
_MOST_FOILS = 12


@dataclass(frozen=True)
class Candidate:
    found: tuple[_Found, ...]

    @property
    def weight(self) -> int:
        return sum(fact.weight for _finder, fact in self.found)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return tuple(fact.reason for _finder, fact in self.found)

    def is_true_of(self, move: int) -> bool:
        return all(any(map(fact.is_shared_by, finder(move))) for finder, fact in self.found)


def _remembering(find: Callable[[int], Iterable[Fact]]) -> Finder:
    return cache(lambda move: list(find(move)))


def _if_found(finder: Finder, move: int) -> Sequence[Fact]:
    with suppress(BudgetSpentError):
        return finder(move)
    return ()


def _alone_and_in_pairs(found: list[_Found]) -> list[Candidate]:
    """Lightest first."""
    found = sorted(found, key=lambda each: each[1].weight)
    pairs = [pair for pair in combinations(found, 2) if not all(fact.reason.kind in POINTING for _finder, fact in pair)]
    return sorted(map(Candidate, [*combinations(found, 1), *pairs]), key=lambda each: each.weight)


class Causes:
    """For the moves of a match that is not over. A fact that would take more than the meter allows is not told."""

    def __init__(self, match: Match[Any], meter: Meter) -> None:
        self._match = match
        self._reasoner = reasoner_for(match.game)
        self._lookahead = lookahead = Lookahead(match, self._reasoner, meter)
        self._parries = _remembering(lookahead.parries)
        self._merits = [
            _remembering(lookahead.threats),
            _remembering(partial(self._reasoner.merits, match.state)),
            _remembering(partial(self._reasoner.searched_merits, match.state, meter)),
            _remembering(partial(lookahead.repeats, to_own_gain=True)),
            _remembering(lookahead.plans),
        ]
        self._faults = [
            _remembering(partial(self._reasoner.faults, match.state)),
            _remembering(partial(lookahead.repeats, to_own_gain=False)),
        ]

    def merits(self, move: int, won: Match[Any] | None = None) -> list[Candidate]:
        """Lightest first. `won` is the game played on to the mover's win, if that is known."""
        found = [(finder, fact) for finder in self._merits for fact in _if_found(finder, move)]
        found = [each for each in found if won is None or self._reasoner.is_borne_out(each[1].reason, won)]
        parries = [(self._parries, fact) for fact in _if_found(self._parries, move)]
        if not parries or self._lookahead.gains_time(move):
            return _alone_and_in_pairs(found + parries)
        # Whatever else a move does, it works only because it stops the threat. So that is always told, and how.
        parry = parries[0]
        pairs = [Candidate((parry, each)) for each in sorted(found, key=lambda each: each[1].weight)]
        with_means = [pair for pair in pairs if pair.found[1][1].parries]
        return [*with_means, Candidate((parry,)), *pairs]

    def faults(self, line: Sequence[int]) -> list[Candidate]:
        """Of the line's first move, lightest first."""
        end, turn = after(self._match, *line), self._match.turns
        finders = self._faults + [_remembering(partial(self._lookahead.allows, reply)) for reply in line[1:2]]
        found = [(finder, fact) for finder in finders for fact in finder(line[0])]
        return _alone_and_in_pairs([each for each in found if self._reasoner.is_punished(each[1].reason, end, turn)])

    def separates(self, candidate: Candidate, belongs: Callable[[int], bool]) -> bool:
        """Whether every move of which it is true `belongs` with the move that it was found in."""
        with suppress(BudgetSpentError):
            return all(belongs(move) for move in self._match.legal if candidate.is_true_of(move))
        return False

    def parries(self, move: int) -> bool:
        return bool(_if_found(self._parries, move))

    def of_good_move(
        self, move: int, is_good: Callable[[int], bool], won: Match[Any] | None = None
    ) -> tuple[Reason, ...]:
        """Empty if nothing separates it from the moves that are not good."""
        return next((each.reasons for each in self.merits(move, won) if self.separates(each, is_good)), ())

    def needed_by(
        self, move: int, foils: Iterable[int], sorting: Sorting, won: Match[Any] | None = None
    ) -> tuple[Reason, ...]:
        """Something without which a good move would not work. The `foils` are bad moves that suggest what to try."""
        state, turn = self._match.state, self._match.turns
        parts = self._reasoner.without_its_part(won, turn) if won else ()
        merits = (change for foil in foils for change in self._reasoner.without_merits(state, move, foil))
        return _first_that_turns(chain(parts, merits), sorting, to_good=False)

    def spoiling(self, move: int, better: int, sorting: Sorting) -> tuple[Reason, ...]:
        """Something without which a bad move would work."""
        return _first_that_turns(self._reasoner.without_faults(self._match.state, move, better), sorting, to_good=True)

    def leaving(self, move: int, sorting: Sorting) -> tuple[Reason, ...]:
        """That a bad move takes a piece from where it was needed: all would be well if the seat could pass."""
        match, rival = self._match, 1 - self._match.seat
        event, *others = match.game.events(match.state, move)
        only_moves = event.did in (Did.SLID, Did.MOVED) and all(other.did is Did.FOLLOWED for other in others)
        if (
            match.game.seats != 2
            or not only_moves
            or (passed := tactics_of(match).with_turn(match.state, rival)) is None
        ):
            return ()
        reason = Reason("leaves-post", match.seat, pieces=(event.piece,), squares=(event.origin,))
        return _first_that_turns([WhatIf(reason, passed)], sorting, to_good=True)

    def foils_for(self, move: int, is_bad: Callable[[int], bool]) -> Iterator[int]:
        """A few bad moves, those that go to the same square first."""
        game, state = self._match.game, self._match.state
        square = game.events(state, move)[0].target
        others = sorted(self._match.legal, key=lambda other: game.events(state, other)[0].target != square)
        return islice(filter(is_bad, others[:_MOST_TRIED_AS_FOILS]), _MOST_FOILS)


def _first_that_turns(changes: Iterable[WhatIf[Any]], sorting: Sorting, to_good: bool) -> tuple[Reason, ...]:
    tried = set()
    for change in changes:
        if change.reason not in tried and sorting.would_be_good(change.state) is to_good:
            return (change.reason,)
        tried.add(change.reason)
    return ()
