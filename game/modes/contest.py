"""A game that counts: it is kept as a record, it is rated, and a win earns a medal."""

from dataclasses import replace
from datetime import datetime

from game.happenings import CHANGES_OF_TURN, Granted, Happening, Joined, Request, SteppedOut
from game.modes.base import Mode, Services, Trouble
from game.people import Computer, Person
from game.rating import Rating
from game.referee import Referee
from game.storage.presets import is_a_fresh_game
from game.storage.records import Record
from game.storage.saves import shelf_name
from game.storage.seats import seat_of
from game.words import _


def medal_level(referee: Referee) -> int:
    """For a person who alone has beaten only computers: the level of the weakest of them. Otherwise 0."""
    winners = referee.winners
    if len(winners) != 1 or not isinstance(winners[0], Person):
        return 0
    rivals = [player for player in referee.entrants if player is not winners[0]]
    return min(rival.level if isinstance(rival, Computer) else 0 for rival in rivals)


class Contest(Mode):
    def __init__(self, services: Services, referee: Referee) -> None:
        super().__init__(services, referee)
        self.date = datetime.now().replace(microsecond=0)
        self.practice = False
        """Taken over from another record, perhaps all but won."""
        self.unaided = is_a_fresh_game(self.match)
        """Played from its start with no undo and no hint."""
        self._was_weakened = self._changed_hands = False
        if not self.match.turns:
            self._suit_even_matches()

    def take_up(self, record: Record) -> None:
        """What a record holds besides its match, seats and terms."""
        self.seed = self.seed if record.seed is None else record.seed
        self.date, self.practice, self.unaided = record.date or self.date, record.practice, record.rated

    def _suit_even_matches(self) -> None:
        referee, store = self.referee, self.services.store
        for seat, player in enumerate(referee.seating):
            if isinstance(player, Computer) and player.even:
                referee.seating[seat] = player.evened(store.standings.even_strength(referee.people, self.match.game.id))

    @property
    def _can_be_continued(self) -> bool:
        return False

    def record(self) -> Record:
        seats, no_medal = (
            tuple(map(seat_of, self.referee.seating)),
            self.practice or self._was_weakened or self._changed_hands,
        )
        record, referee = Record(self.match, seats, self.date, self.seed, no_medal, self.referee.id), self.referee
        record.rated = self.unaided and not no_medal and bool(referee.people)
        return replace(record, terms=referee.terms, swapped=referee.swapped, seconds_left=tuple(referee.clocks.left))

    def rating_changes(self) -> list[tuple[Person, int, Rating]]:
        """Once a rated game is over: each person, the points that it brought them, and their rating now."""
        standings, game, name = self.services.store.standings, self.match.game.id, shelf_name(self.record())
        if not (self.match.outcome and self.record().rated):
            return []
        standings.catch_up(game)
        histories = {each: standings.history(each, game) for each in self.referee.entrants if isinstance(each, Person)}
        return [
            (person, round(change.after.points) - round(change.before.points), history[-1].after)
            for person, history in histories.items()
            for change in history
            if change.name == name
        ]

    def _note_a_hint(self) -> None:
        """At once, so that leaving and continuing does not forget it."""
        was_unaided, self.unaided = self.unaided, False
        if was_unaided and self.match.turns:
            self._keep(self.record())

    def _react(self, happening: Happening) -> None:
        self.unaided &= happening != Granted(Request.UNDO)
        self._changed_hands |= isinstance(happening, SteppedOut | Joined)
        if isinstance(happening, CHANGES_OF_TURN):
            self._keep(self.record())

    def _keep(self, record: Record) -> None:
        store, game = self.services.store, self.match.game.id
        if self.match.outcome or self._can_be_continued:
            store.keep(record)
        for winner in self.referee.winners:
            if isinstance(winner, Person) and not record.practice:
                beaten = store.household.progress_of(winner).beaten
                if (level := medal_level(self.referee)) > beaten.get(game, 0):
                    beaten[game] = level
                    store.household.save_progress(winner)

    def _weakened(self) -> None:
        if not self._was_weakened:
            self._was_weakened = True
            self._tell(Trouble(_("The computer cannot think properly, and plays below its level. No medal this time.")))
