"""Why a game ended and why a move is refused, as codes that `game.words` puts into sentences."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self, cast

_SHOWN_LETTERS = 60


def shortened(text: str) -> str:
    """For a message that quotes it. A cut is shown, or the part might seem to be what was wrong.

    >>> shortened("x" * 60) == "x" * 60, shortened("x" * 61)[-5:]
    (True, 'xx...')
    """
    return text if len(text) <= _SHOWN_LETTERS else text[:_SHOWN_LETTERS] + "..."


class _Reason(StrEnum):
    @classmethod
    def own(cls, code: str) -> Self:
        """A reason that is one game's own, made in its engine. Its sentence goes in that game's words.

        >>> Refusal.own("surrounded") is Refusal("surrounded")
        True
        """
        reason = str.__new__(cls, code)
        reason._name_, reason._value_ = code.upper(), code
        return cast(Self, cls._value2member_map_.setdefault(code, reason))


class Ending(_Reason):
    CENTRE = auto()
    NO_MOVE = auto()
    LAST_PLACING = auto()
    FOUR = auto()
    THREES = auto()
    STALLED_THREES = auto()
    LIVES = auto()
    SENNICHITE = auto()
    REPETITION = auto()
    TURN_LIMIT = auto()
    RESIGNED = auto()
    AGREED = auto()
    OUT_OF_TIME = auto()


@dataclass(frozen=True)
class Outcome:
    """How a game ended. No winners means a draw; several share first place."""

    winners: tuple[int, ...]
    ending: Ending


class Refusal(_Reason):
    GAME_OVER = auto()
    NO_PIECE = auto()
    NOT_YOURS = auto()
    OCCUPIED = auto()
    # Swipe and Kairai
    NOT_STRAIGHT = auto()
    NO_DIAGONALS = auto()
    LORD_NO_DIAGONALS = auto()
    BLOCKED = auto()
    STOPS_EARLY = auto()
    CENTRE_IS_LEADERS = auto()
    GUARD_ON_CENTRE = auto()
    SPY_HELD = auto()
    NO_USES = auto()
    NOT_BESIDE_LORD = auto()
    NOTHING_TO_PUSH = auto()
    NO_ROOM_BEHIND = auto()
    # The Void games
    NONE_IN_HAND = auto()
    KNIGHT_FACING = auto()
    RESERVED = auto()
    NOT_RESERVED = auto()
    CLOSED = auto()
    NO_FREE_TARGET = auto()
    TARGET_NOT_EMPTY = auto()
    NOT_A_TARGET = auto()
    TILES_STAY = auto()
    # ZBG
    CORES_STAY = auto()
    OUT_OF_RANGE = auto()
    SQUARE_FULL = auto()
    HEAD_FILLS_SQUARE = auto()
    NO_ENEMY = auto()
    NOT_SUPPRESSING = auto()
    STANDOFF = auto()
    NOT_HOME = auto()
    NO_FREE_CORE = auto()
    LAST_LIVES = auto()
    CANNOT_BOOST = auto()
    NOT_DESTROYED = auto()
    NO_SKILL = auto()
    NOT_ALONE = auto()
    HEAD_UNAVAILABLE = auto()


class Phrase:
    """English words kept apart from their details, so that a higher layer can translate them."""

    def __init__(self, template: str, /, **details: object) -> None:
        self._template = template
        self._details = details

    def worded(self, translate: Callable[[str], str] = str) -> str:
        details = {name: it.worded(translate) if isinstance(it, Phrase) else it for name, it in self._details.items()}
        return translate(self._template).format(**details) if details else translate(self._template)


class RulesError(ValueError):
    """An option, position, roster or move that the rules do not accept. The message names the cause."""

    def __init__(self, template: str, /, **details: object) -> None:
        self.phrase = Phrase(template, **details)
        super().__init__(self.phrase.worded())


class UnreadableMoveError(RulesError):
    def __init__(self, text: str, examples: str) -> None:
        super().__init__(f"cannot read the move {shortened(text)!r}: moves look like {examples}")
        self.text = text
        self.examples = examples


class IllegalMoveError(RulesError):
    def __init__(self, text: str, refusal: Refusal) -> None:
        super().__init__(f"illegal move {text!r} ({refusal})")
        self.text = text
        self.refusal = refusal
