"""The game that is played for a rung of the ladder."""

from dataclasses import replace

from game.modes.base import Services
from game.modes.contest import Contest
from game.modes.exercise import against
from game.people import Computer
from game.referee import Referee
from game.storage.ladder import RUNGS, rungs_climbed, saved_bout
from game.storage.presets import fair_match
from game.storage.records import Record
from game.words.characters import character_name


class Bout(Contest):
    """No undo and no hints. Any rival may be challenged, but only a win over the next one climbs."""

    def __init__(self, services: Services, index: int, saved: Record | None = None) -> None:
        self.index, self.rung = index, RUNGS[index]
        self.climber = services.store.household.playing
        self.climbed = False
        rival = Computer(self.rung.level, name=character_name(self.rung.rival), portrait=self.rung.rival)
        if saved:
            seating = [rival if seat.level else self.climber for seat in saved.seats]
            super().__init__(services, Referee(saved.id, saved.match, seating))
            self.take_up(saved)
        else:
            match = fair_match(self.rung.game, services.random)
            super().__init__(services, against(rival, self.climber, match.seat, match))

    @classmethod
    def at(cls, services: Services, index: int) -> "Bout":
        """The game that was left at that rung, or a new one."""
        left = saved_bout(services.store)
        return cls(services, index, saved_bout(services.store, take=True) if left and left.rung == index + 1 else None)

    @property
    def won(self) -> bool:
        return self.referee.winners == [self.climber]

    @property
    def made_champion(self) -> bool:
        return self.climbed and self.rung is RUNGS[-1]

    @property
    def _can_be_continued(self) -> bool:
        return True

    def record(self) -> Record:
        return replace(super().record(), rung=self.index + 1)

    def give_up(self) -> None:
        """Before the first move there is nothing to lose."""
        if self.match.turns:
            self._follow(self.referee.resign(self.climber))

    def _keep(self, record: Record) -> None:
        super()._keep(record)
        household = self.services.store.household
        progress = household.progress_of(self.climber)
        if self.won and self.index == rungs_climbed(progress):
            self.climbed, progress.ladder_rung = True, self.index + 1
            progress.ladder_best = max(progress.ladder_best, progress.ladder_rung)
            household.save_progress(self.climber)
