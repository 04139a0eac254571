"""One match of a cup: an ordinary game whose placings go into the table."""

from dataclasses import replace

from game.modes.base import Services, new_game, terms_for
from game.modes.cup import Cup
from game.modes.free_play import FreePlay
from game.people import Person
from game.placings import placings
from game.referee import Referee
from game.storage.presets import fair_match
from game.storage.records import Record
from game.storage.store import Store


class CupMatch(FreePlay):
    def __init__(self, services: Services, referee: Referee, cup: Cup) -> None:
        super().__init__(services, referee)
        self.cup = cup
        self.round = cup.current
        self._number = len(cup.rounds[self.round].results)

    @property
    def _can_be_continued(self) -> bool:
        return True

    def begin(self) -> None:
        self.cup.last_game = self.referee.id
        self.services.store.cup.keep(self.cup.record())
        super().begin()

    def admits(self, person: Person) -> bool:
        """An entrant who waits for their own match does not play another's."""
        return person not in self.cup.entrants

    def take_seat(self, seat: int, who: Person) -> None:
        """Somebody new takes the computer's place for the rest of the cup."""
        place = self.cup.place_of(self.referee.entrants[seat])
        answer = self.referee.hand_over(seat, who)
        if isinstance(answer, list) and place is not None:
            self.cup.hand_over(place, who)
        self._follow(answer)

    def _keep(self, record: Record) -> None:
        """The cup first, so that a crash between the two cannot lose a result. A minded seat counts for its person."""
        places, result = list(map(self.cup.place_of, self.referee.entrants)), None
        if self.match.outcome:
            placed = dict(zip(places, placings(self.match), strict=True))
            result = tuple(placed.get(place, 0) for place in range(len(self.cup.entrants)))
        self.cup.note(self.round, self._number, result)
        if (stored := self.cup.record()) != self.services.store.cup.record:
            self.services.store.cup.keep(stored)
        super()._keep(record)


def _unfinished(store: Store, game_id: str) -> Record | None:
    """It is in the library if another game has been begun since."""
    record = store.saved_game()
    if record and record.id == game_id:
        return store.saved_game(take=True)
    path = next((path for path in store.library() if game_id and path.name.startswith(game_id)), None)
    record = store.open_shelved(path) if path else None
    return replace(record, id=game_id) if record and not record.match.outcome else None


def next_match(services: Services, cup: Cup) -> CupMatch:
    """From where it was left, if it has been begun; and otherwise from a fair start."""
    game, meeting, store = cup.rounds[cup.current].game, cup.meetings()[0], services.store
    if (record := _unfinished(store, cup.last_game)) and record.match.game.id == game:
        seating = store.household.players_of(record.seats)
        mode = CupMatch(services, Referee(record.id, record.match, seating, record.terms), cup)
        if set(map(cup.place_of, mode.referee.entrants)) == set(meeting):
            mode.take_up(record)
            return mode
    match = fair_match(game, services.random, len(meeting))
    first = match.seat
    seating = [cup.entrants[meeting[(seat - first) % len(meeting)]] for seat in range(len(meeting))]
    return CupMatch(services, new_game(match, seating, terms_for(store.settings, match)), cup)
