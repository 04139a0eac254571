"""What every mode does: it passes commands to the referee, finds each turn's mover, and leaves news for the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.happenings import CHANGES_OF_TURN, Answer, Happening
from game.core.ids import unique_stamp
from game.core.marks import Marks
from game.core.people import Computer, Person, Player
from game.core.referee import Referee
from game.core.terms import Terms
from game.match import Match
from game.shell.services import Services
from game.storage.settings import Settings
from game.table.modes.movers import PAUSE_BEFORE_MOVING, ByHand, Mover, Script, Thinking
from game.words.why import Reason


@dataclass(frozen=True)
class Remark:
    """A sentence to show for a few seconds."""

    text: str
    alarming: bool = False


@dataclass(frozen=True)
class Objection:
    """Why a legal move was not played."""

    text: str


@dataclass(frozen=True)
class NoticeRaised:
    """A notice that outlasts the turn."""

    text: str


@dataclass(frozen=True)
class Completed:
    """A lesson, a puzzle or a demo has nothing more to show."""


@dataclass(frozen=True)
class Jumped:
    """The table is to show another position of the same game, which nobody played."""

    one_move_on: bool


News = Happening | Remark | Objection | NoticeRaised | Completed | Jumped


def new_game(match: Match[Any], seating: Sequence[Player], terms: Terms | None = None) -> Referee:
    return Referee(unique_stamp(), match, seating, terms)


def terms_for(settings: Settings, match: Match[Any]) -> Terms:
    """Those that the players have chosen."""
    minutes, increment = map(int, (settings.game_clock or "0+0").split("+"))
    return Terms(match.game.seats == 2 and match.game.id in settings.swap_rule, minutes, increment)


class Mode:
    """As it stands: the players play the match out, and nothing is kept."""

    habit = ""
    """The computer's."""

    def __init__(self, services: Services, referee: Referee) -> None:
        self.services = services
        self.referee = referee
        self.seed = services.random.getrandbits(31)
        self.marks: Marks = ()
        self.reason: Reason | None = None
        """What to say of the move that is advised, or else of the first threat."""
        self.mover = Mover()
        self._news: list[News] = []

    @property
    def match(self) -> Match[Any]:
        return self.referee.match

    @property
    def legal(self) -> list[int]:
        return self.match.legal

    @property
    def on_turn(self) -> Player | None:
        return self.referee.on_turn

    @property
    def takes_moves(self) -> bool:
        """Whether the person on turn may move by hand now."""
        return isinstance(self.mover, ByHand) and self.referee.question is None

    # For the table

    def begin(self) -> None:
        self._begin_turn()

    def take_news(self) -> list[News]:
        news = self._news
        self._news = []
        return news

    def move(self, who: Person, move: int) -> None:
        if self.takes_moves and who is self.referee.on_turn and self._accepts(move):
            self._follow(self.referee.move(who, move))

    def settled(self) -> None:
        """The picture has caught up with the last change."""

    def pass_time(self, seconds: float) -> None:
        """One step in which the board is still. A move that is ready waits for an open question to be answered."""
        self._follow(self.referee.pass_time(seconds))
        player = self.referee.on_turn
        if player and not self.referee.question and (move := self.mover.poll(seconds)) is not None:
            if self.mover.weakened and isinstance(player, Computer):
                self._weakened()
            self._follow(self.referee.move(player, move))

    def update(self, seconds: float) -> None:
        """Every step, whether or not the board is still."""

    def close(self) -> None:
        self.mover.cancel()

    # For modes

    def _tell(self, news: News) -> None:
        self._news.append(news)

    def _follow(self, answer: Answer) -> None:
        """Acts on the referee's answer. A denial has changed nothing."""
        for happening in answer if isinstance(answer, list) else ():
            self._tell(happening)
            self._react(happening)
            if isinstance(happening, CHANGES_OF_TURN):
                self._begin_turn()

    def _begin_turn(self) -> None:
        self.mover.cancel()
        self.marks = ()
        self.reason = None
        self._turn_began()
        self.mover = self._find_mover() if self.referee.on_turn else Mover()

    def _thinking(self, level: int, pause: float = PAUSE_BEFORE_MOVING) -> Thinking:
        ticket = self.services.thinker.choose(self.match, level, self.seed + self.match.turns, self.habit)
        return Thinking(ticket, self.services.delay(pause))

    def _script(self, move: int) -> Script:
        return Script(move, self.services.delay(PAUSE_BEFORE_MOVING))

    def _find_mover(self) -> Mover:
        player = self.referee.on_turn
        seed = self.seed + self.match.turns
        return self._thinking(player.level_for(seed)) if isinstance(player, Computer) else ByHand()

    def _accepts(self, move: int) -> bool:
        """Whether a person's legal move is to be played."""
        return True

    def _react(self, happening: Happening) -> None: ...

    def _turn_began(self) -> None:
        """The game has begun, moved on, gone back, changed hands or ended."""

    def _weakened(self) -> None:
        """The computer's move is far below its level."""
