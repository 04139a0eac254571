"""A visitor's game is an ordinary one from a fair start. The visit guides it and counts it."""

from collections.abc import Sequence

from game.core.happenings import Moved
from game.core.people import Person, Player
from game.core.result import Stakes
from game.features.kiosk.files.figures import Count, KioskCounter
from game.shell.services import Services
from game.storage.presets import fair_match
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import News, new_game

GUIDED_TURNS = 3
STUCK_SECONDS = 20
"""After the guided turns, the guide still shows a move to a visitor who has sat for so long."""


def levels_on_offer(usual: int) -> tuple[int, int, int]:
    """Easy, normal and hard. The exhibitor's level is always one of them.

    >>> levels_on_offer(1), levels_on_offer(3), levels_on_offer(5)
    ((1, 2, 4), (1, 3, 4), (1, 2, 5))
    """
    return 1, 3 if usual == 3 else 2, max(4, usual)


class Visit:
    def __init__(
        self, services: Services, game_id: str, seating: Sequence[Player], counter: KioskCounter, guided: bool = False
    ) -> None:
        self.game = FreePlay(services, new_game(fair_match(game_id, services.random, len(seating)), seating))
        self.game.stakes = Stakes()
        self.game.warns_a_lone_person = guided
        self._counter = counter
        self._guided = guided
        self._begun: Count | None = None
        self._finished = False
        self._waited = 0.0

    # The guide

    @property
    def guided(self) -> bool:
        return self._guided and self.game.lone_person is not None

    @property
    def guided_turn(self) -> int | None:
        """The visitor's turns so far, while the guide speaks: on those that it shows, and on the next."""
        match = self.game.match
        turn = [state.seat for state in match.states[:-1]].count(match.seat)
        on_turn = self.guided and isinstance(self.game.referee.on_turn, Person)
        return turn if on_turn and turn <= GUIDED_TURNS else None

    def turn_began(self) -> None:
        self._waited = 0
        if self.guided_turn not in (None, GUIDED_TURNS):
            self.game.advise()

    def pass_time(self, seconds: float) -> None:
        """While the board is still."""
        if self._waited < STUCK_SECONDS <= self._waited + seconds and self.guided and self.game.takes_moves:
            self.game.advise()
        self._waited += seconds

    # Counting

    @property
    def begun(self) -> bool:
        """A game counts from a visitor's first move, so that looking round is not one."""
        return self._begun is not None

    def note(self, news: News) -> None:
        """It counts with its first result, whatever is undone after that."""
        if isinstance(news, Moved) and isinstance(news.player, Person) and not self._begun:
            self._begun = self._counter.begin_game(self.game.match.game.id)
        if self._begun and self.game.match.outcome and not self._finished:
            self._finished = True
            self.leave_play()
            self._counter.count("finished", self._begun.of, self._begun.day)
            if self.game.referee.winners == [self.game.lone_person]:
                self._counter.count("won", self._begun.of, self._begun.day)

    def leave_play(self) -> None:
        if self._counter.in_play is self._begun:
            self._counter.in_play = None

    def rematch(self) -> "Visit":
        """Visitors take turns to move first. Against the computer, the visitor always does."""
        seating = self.game.referee.seating
        if not self.game.lone_person:
            seating = [*seating[1:], seating[0]]
        visit = Visit(self.game.services, self.game.match.game.id, seating, self._counter)
        visit.game.sides_have_changed = not self.game.lone_person
        return visit
