"""What a referee answers: the happenings that a command caused, or why it is denied."""

from dataclasses import dataclass
from enum import Enum, auto

from game.core.people import Person, Player
from game.engines.reasons import Refusal


class Request(Enum):
    """What needs the others' consent."""

    UNDO = auto()
    REDO = auto()
    DRAW = auto()


@dataclass(frozen=True)
class OpenQuestion:
    request: Request
    asker: Person
    waiting: tuple[Player, ...]
    """Who has yet to agree."""
    agreed: tuple[Player, ...] = ()


@dataclass(frozen=True)
class Moved:
    player: Player
    move: int


@dataclass(frozen=True)
class Granted:
    """Moves were taken back or played again, or a draw was agreed."""

    request: Request


@dataclass(frozen=True)
class Asked:
    """A question is open, or one more has agreed and it is still open."""

    question: OpenQuestion


@dataclass(frozen=True)
class Declined:
    """By a voter, or by the asker, who withdraws it."""

    question: OpenQuestion
    by: Player


@dataclass(frozen=True)
class Resigned:
    person: Person
    out_of_time: bool = False


@dataclass(frozen=True)
class SteppedOut:
    person: Person


@dataclass(frozen=True)
class Swapped:
    player: Player


@dataclass(frozen=True)
class Joined:
    person: Person


@dataclass(frozen=True)
class TimeRanOut:
    """For this turn. The game clock running out is a resignation."""


Happening = Moved | Granted | Asked | Declined | Resigned | SteppedOut | Swapped | Joined | TimeRanOut
CHANGES_OF_TURN = (Moved, Granted, Resigned, SteppedOut, Swapped, Joined)
"""After these the position, the result or the seating is new."""


class Denial(Enum):
    NOT_SEATED = auto()
    NOT_ON_TURN = auto()
    GAME_OVER = auto()
    QUESTION_OPEN = auto()
    NOT_ASKED = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    SEAT_TAKEN = auto()
    NO_SWAP = auto()
    RESIGNED = auto()


Answer = list[Happening] | Denial | Refusal
