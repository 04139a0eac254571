"""One match of a cup: an ordinary game whose placings go into the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.cup import Cup, turn_limit
from game.core.people import Person, Player
from game.core.referee import Referee
from game.core.result import CupTie, Result
from game.features.party.feats import FeatCounter
from game.match import Match
from game.shell.services import Services
from game.storage.presets import fair_match
from game.storage.records import Record
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game, terms_for


class CupMatch(FreePlay):
    def __init__(self, services: Services, referee: Referee, cup: Cup) -> None:
        super().__init__(services, referee)
        self.cup = cup
        self.round = cup.next_round
        self._feats = FeatCounter()

    @property
    def _can_be_continued(self) -> bool:
        """Not once it is practice, after its result was undone."""
        return self.stakes.cup is not None

    def begin(self) -> None:
        self.services.store.cups.keep(self.cup)
        super().begin()

    def start_otherwise(self, match: Match[Any], seating: Sequence[Player]) -> None:
        assert self.stakes.cup
        places = dict(zip(self.referee.seating, self.stakes.cup.entrants, strict=True))
        tie = replace(self.stakes.cup, entrants=tuple(places[player] for player in seating))
        self.stakes = replace(self.stakes, cup=tie)
        super().start_otherwise(match, seating)

    def settled(self) -> None:
        self._feats.follow(self.referee)

    def admits(self, person: Person) -> bool:
        """An entrant who waits for their own match does not play another's."""
        return person not in self.cup.entrants

    def take_seat(self, seat: int, who: Person) -> None:
        """Somebody new takes the computer's place for the rest of the cup."""
        place = self.cup.place_of(self.referee.entrants[seat])
        answer = self.referee.hand_over(seat, who)
        if isinstance(answer, list) and place is not None:
            self.cup.hand_over(place, who)
            self.services.store.cups.keep(self.cup)
        self._follow(answer)

    def _settled(self, result: Result) -> None:
        super()._settled(result)
        cups = self.services.store.cups
        if tie := result.stakes.cup:
            cups.note_feats(tie, result.id, self.date.date(), self._feats.feats(self.referee, tie))
        cups.catch_up(self.cup)


def _taken_up(services: Services, cup: Cup, saved: Record) -> CupMatch | None:
    """None if it is not the match that the cup is waiting for. A deleted entrant's seat goes to their computer."""
    tie = saved.stakes.cup
    if not tie or tie.round != cup.next_round or set(tie.entrants) != set(cup.meetings()[0]):
        return None
    seating = services.store.household.players_of(saved.seats)
    for seat, place in enumerate(tie.entrants[::-1] if saved.swapped else tie.entrants):
        entrant = cup.entrants[place]
        sat = saved.seats[seat]
        is_unchanged = sat.person == (entrant.id if isinstance(entrant, Person) else "")
        if not is_unchanged and not (sat.stand_in and not sat.stepped_out):
            seating[seat] = entrant
    mode = CupMatch(services, saved.referee(seating), cup)
    mode.take_up(saved)
    return mode


def next_match(services: Services, cup: Cup, saved: Record | None) -> CupMatch:
    """From where it was left, if `saved` is that match; and otherwise from a fair start."""
    if saved and (mode := _taken_up(services, cup, saved)):
        return mode
    meeting = cup.meetings()[0]
    match = fair_match(cup.next_game, services.random, len(meeting))
    if match.game.can_stall:
        match.turn_limit = turn_limit(match.game.id, len(meeting))
    places = tuple(meeting[(seat - match.seat) % len(meeting)] for seat in range(len(meeting)))
    referee = new_game(match, [cup.entrants[place] for place in places], terms_for(services.store.settings, match))
    mode = CupMatch(services, referee, cup)
    mode.stakes = replace(mode.stakes, cup=CupTie(cup.id, cup.next_round, places))
    return mode
