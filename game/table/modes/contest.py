"""A game that counts: it is kept as a record, and its result is settled in the ledger, once."""

from dataclasses import replace
from datetime import datetime

from game.core.happenings import CHANGES_OF_TURN, Granted, Happening, Request
from game.core.ids import unique_stamp
from game.core.people import Computer
from game.core.referee import Referee
from game.core.result import Result, Stakes, result_of
from game.shell.services import Services
from game.storage.ledger.results import RatingChange
from game.storage.presets import is_a_fresh_game
from game.storage.records import Record
from game.table.modes.mode import Mode, NoticeRaised, Remark
from game.words import _


class Contest(Mode):
    def __init__(self, services: Services, referee: Referee) -> None:
        super().__init__(services, referee)
        self.date = datetime.now().replace(microsecond=0)
        self.stakes = Stakes(rated=is_a_fresh_game(self.match))
        self.result: Result | None = None
        """Once the game is over."""
        self._was_weakened = False
        if not self.match.turns:
            self._suit_even_matches()

    def take_up(self, record: Record) -> None:
        """What a record holds besides what its referee does."""
        self.seed = self.seed if record.seed is None else record.seed
        self.date = record.date or self.date
        self.stakes = record.stakes

    def _suit_even_matches(self) -> None:
        referee = self.referee
        results = self.services.store.results
        for seat, player in enumerate(referee.seating):
            if isinstance(player, Computer) and player.even:
                referee.seating[seat] = player.evened(results.even_strength(referee.people, self.match.game.id))

    @property
    def _can_be_continued(self) -> bool:
        return False

    @property
    def is_rated(self) -> bool:
        """Whether it will change somebody's rating, if it goes on as it is."""
        seating = self.referee.seating
        shared = self.referee.shared_since
        has_own_seat = any(seating.index(person) not in shared for person in self.referee.people)
        return self.stakes.rated and not self.stakes.practice and has_own_seat

    def record(self) -> Record:
        return Record.of(self.referee, self.stakes, self.date, self.seed)

    def rating_changes(self) -> list[RatingChange]:
        return self.services.store.results.rating_changes(self.referee.id) if self.result else []

    def _note_a_hint(self) -> None:
        """At once, so that leaving and continuing does not forget it."""
        if self.stakes.rated:
            self.stakes = replace(self.stakes, rated=False)
            if self.match.turns:
                self._keep()

    def _react(self, happening: Happening) -> None:
        if happening == Granted(Request.UNDO):
            self._note_an_undo()
        if isinstance(happening, CHANGES_OF_TURN):
            self._keep()

    def _note_an_undo(self) -> None:
        if self.result:
            if not self.stakes.practice:
                self._tell(Remark(_("That result stands. From here on, this is practice.")))
            self.result = None
            self.referee.id = unique_stamp()
            self.stakes = Stakes(practice=True)
        elif self.is_rated:
            self._tell(Remark(_("After an undo, this game does not count for ratings.")))
        self.stakes = replace(self.stakes, rated=False)

    def _keep(self) -> None:
        saves = self.services.store.saves
        if self.match.outcome and not self.result:
            self.result = result_of(self.referee, self.stakes, self.date.date())
            saves.finish(self.record(), self.result)
            self._settled(self.result)
        elif not self.match.outcome and self._can_be_continued:
            saves.keep(self.record())

    def _settled(self, result: Result) -> None:
        """The ledger has it."""

    def _weakened(self) -> None:
        if not self._was_weakened:
            self._was_weakened = True
            self.stakes = replace(self.stakes, practice=True)
            self._tell(
                NoticeRaised(_("The computer cannot think properly, and plays below its level. No medal this time."))
            )
