"""The game that is played for a rung of the ladder."""

from game.modes.base import Services
from game.modes.contest import Contest
from game.modes.exercise import against
from game.people import Computer
from game.storage.ladder import RUNGS, rungs_climbed
from game.storage.presets import fair_match
from game.storage.records import Record
from game.words.characters import character_name


class Bout(Contest):
    """No undo and no hints. It never becomes the game that Continue resumes."""

    def __init__(self, services: Services, index: int) -> None:
        self.index, self.rung = index, RUNGS[index]
        self._climber = services.store.household.playing
        match = fair_match(self.rung.game, services.random)
        rival = Computer(self.rung.level, name=character_name(self.rung.rival), portrait=self.rung.rival)
        super().__init__(services, against(rival, self._climber, match.seat, match))

    @property
    def won(self) -> bool:
        return self.referee.winners == [self._climber]

    def _keep(self, record: Record) -> None:
        super()._keep(record)
        if self.won:
            household = self.services.store.household
            progress = household.progress_of(self._climber)
            progress.ladder_rung = max(rungs_climbed(progress), self.index + 1)
            progress.ladder_best = max(progress.ladder_best, progress.ladder_rung)
            household.save_progress(self._climber)
