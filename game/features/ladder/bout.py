"""The game that is played for a rung of the ladder."""

from dataclasses import replace

from game.core.people import Computer
from game.core.result import Result
from game.shell.services import Services
from game.storage.ladder import RUNGS, fits_its_rung, rungs_climbed
from game.storage.presets import fair_match
from game.storage.records import Record
from game.table.modes.contest import Contest
from game.table.modes.mode import new_game
from game.words.characters import character_name


class Bout(Contest):
    """No undo and no hints. Any rival may be challenged, but only a win over the next one climbs."""

    def __init__(self, services: Services, index: int, saved: Record | None = None) -> None:
        """`saved` is the game that the climber has left on the ladder. It is taken up if it is this rung's."""
        self.index = index
        self.rung = RUNGS[index]
        self.habit = self.rung.habit
        self.climber = services.store.household.playing
        self.climbed = False
        rival = Computer(self.rung.level, name=character_name(self.rung.rival), portrait=self.rung.rival)
        if saved and fits_its_rung(saved) and saved.stakes.rung == index + 1:
            seating = [rival if seat.level else self.climber for seat in saved.seats]
            super().__init__(services, saved.referee(seating))
            self.take_up(saved)
        else:
            match = fair_match(self.rung.game, services.random)
            seating = [self.climber if seat == match.seat else rival for seat in range(match.game.seats)]
            super().__init__(services, new_game(match, seating))
            self.stakes = replace(self.stakes, rung=index + 1)
        self._rungs_before = rungs_climbed(services.store.progress)

    @property
    def won(self) -> bool:
        return self.referee.winners == [self.climber]

    @property
    def made_champion(self) -> bool:
        return self.climbed and self.rung is RUNGS[-1]

    @property
    def _can_be_continued(self) -> bool:
        return True

    def give_up(self) -> None:
        """Before the first move there is nothing to lose."""
        if self.match.turns:
            self._follow(self.referee.resign(self.climber))

    def _settled(self, result: Result) -> None:
        self.climbed = rungs_climbed(self.services.store.progress_of(self.climber)) > self._rungs_before
