"""A game that counts: it is kept as a record, and a win earns a medal."""

from dataclasses import replace
from datetime import datetime

from game.happenings import CHANGES_OF_TURN, Happening, Joined, SteppedOut
from game.modes.base import Mode, Services, Trouble
from game.people import Computer, Person
from game.referee import Referee
from game.storage.records import Record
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
        self._was_weakened = self._changed_hands = False

    @property
    def _can_be_continued(self) -> bool:
        return False

    def record(self) -> Record:
        seats, no_medal = (
            tuple(map(seat_of, self.referee.seating)),
            self.practice or self._was_weakened or self._changed_hands,
        )
        record, referee = Record(self.match, seats, self.date, self.seed, no_medal, self.referee.id), self.referee
        return replace(record, terms=referee.terms, swapped=referee.swapped, seconds_left=tuple(referee.clocks.left))

    def _react(self, happening: Happening) -> None:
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
