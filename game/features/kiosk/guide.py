"""A kiosk visitor's game."""

from collections.abc import Sequence

from game.core.happenings import Happening
from game.core.people import Person, Player
from game.core.result import Stakes
from game.features.kiosk.files.figures import Count, Ledger
from game.storage.presets import Preset, fair_match
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import Services, new_game

GUIDED_TURNS = 3
STUCK_SECONDS = 20
"""After the guided turns, the guide still shows a move to a visitor who has sat for so long."""


def levels_on_offer(usual: int) -> tuple[int, int, int]:
    """Easy, normal and hard. The exhibitor's level is always one of them.

    >>> levels_on_offer(1), levels_on_offer(3), levels_on_offer(5)
    ((1, 2, 4), (1, 3, 4), (1, 2, 5))
    """
    return 1, 3 if usual == 3 else 2, max(4, usual)


class Visit(FreePlay):
    """Free play from a fair start, which the ledger counts."""

    def __init__(
        self, services: Services, game_id: str, seating: Sequence[Player], ledger: Ledger, guided: bool = False
    ) -> None:
        super().__init__(services, new_game(fair_match(game_id, services.random, len(seating)), seating))
        self.stakes = Stakes()
        self._ledger = ledger
        self._guided = guided
        self._begun: Count | None = None
        self._finished = False
        self._waited = 0.0

    # The guide

    @property
    def guided(self) -> bool:
        return self._guided and self._lone_person is not None

    @property
    def guided_turn(self) -> int | None:
        """The visitor's turns so far, while the guide speaks: on those that it shows, and on the next."""
        turn = sum(state.seat == self.match.seat for state in self.match.states[:-1])
        on_turn = self.guided and isinstance(self.referee.on_turn, Person)
        return turn if on_turn and turn <= GUIDED_TURNS else None

    def _is_a_beginners(self) -> bool:
        return self.guided or super()._is_a_beginners()

    def _turn_began(self) -> None:
        super()._turn_began()
        self._waited = 0
        if self.guided_turn not in (None, GUIDED_TURNS):
            self._advice.ask_for_hint(self.match)

    def pass_time(self, seconds: float) -> None:
        before, self._waited = self._waited, self._waited + seconds
        if before < STUCK_SECONDS <= self._waited and self.guided and self.takes_moves:
            self._advice.ask_for_hint(self.match)
        super().pass_time(seconds)

    # Counting

    @property
    def begun(self) -> bool:
        """A game counts from a visitor's first move, so that looking round is not one."""
        return self._begun is not None

    def _accepts(self, move: int) -> bool:
        self._begun = self._begun or self._ledger.begin_game(self.match.game.id)
        return True

    def _react(self, happening: Happening) -> None:
        """It counts with its first result, whatever is undone after that."""
        super()._react(happening)
        if self._begun and self.match.outcome and not self._finished:
            self._finished = True
            self._leave_play()
            self._ledger.count("finished", self._begun.of, self._begun.day)
            if self.referee.winners == [self._lone_person]:
                self._ledger.count("won", self._begun.of, self._begun.day)

    def _leave_play(self) -> None:
        if self._ledger.in_play is self._begun:
            self._ledger.in_play = None

    def close(self) -> None:
        super().close()
        self._leave_play()

    def rematch(self, level: int | None = None, start: Preset | None = None) -> "Visit":
        """Visitors take turns to move first. Against the computer, the visitor always does.

        The level stays, and every start is fair.
        """
        seating = self.referee.seating
        seating = seating if self._lone_person else [*seating[1:], seating[0]]
        return Visit(self.services, self.match.game.id, seating, self._ledger)
