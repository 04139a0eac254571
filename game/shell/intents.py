"""What a player means, whichever device they said it with."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from pygame import Vector2


class Action(StrEnum):
    # Bound to keys and buttons.
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    PREVIOUS = auto()
    NEXT = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    EXTRA = auto()
    RULES = auto()
    # The four directions reach scenes as these two. One push sends both, and a scene heeds one.
    MOVE = auto()
    """A step along one axis, repeated while held."""
    AIM = auto()
    """One of eight directions, sent when it changes."""
    # The pointer.
    POINT = auto()
    PRESS = auto()
    RELEASE = auto()
    WHEEL = auto()
    RIGHT_RELEASE = auto()
    """The right button coming up. Its going down is BACK."""
    # The rest.
    CONTROL = auto()
    """Any key or button going down, bound or not, sent before its action. `text` names it."""
    TYPE = auto()
    COMPOSE = auto()
    """`text` is what an input method has spelt so far, and has yet to hand over as typed."""
    PASTE = auto()
    DROP_FILE = auto()
    GARBLED = auto()
    """Typed text or a dropped file's name came as bytes that are not UTF-8."""
    MINIMISE = auto()
    RESTORE = auto()
    FULLSCREEN = auto()
    PAD_LOST = auto()
    SOUND_LOST = auto()
    """The audio device that was in use has gone."""
    QUIT = auto()


class Style(StrEnum):
    """Which button symbols a device's owner knows."""

    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    UNMAPPED = auto()


@dataclass(eq=False)
class Device:
    style: Style
    model: str = ""
    """The key of its bindings: `keyboard`, or a pad's GUID."""
    name: str = ""
    connected: bool = True
    held: set[str] = field(default_factory=set)
    """The controls that are down."""

    @property
    def is_pointer(self) -> bool:
        return self.style in (Style.MOUSE, Style.TOUCH)

    @property
    def is_pad(self) -> bool:
        return not self.is_pointer and self.style is not Style.KEYBOARD


@dataclass(frozen=True)
class Intent:
    action: Action
    device: Device
    at: Vector2 = field(default_factory=Vector2)
    """The pointer's place on the stage."""
    way: tuple[int, int] = (0, 0)
    """Rightwards and downwards, each -1, 0 or 1."""
    text: str = ""
    repeated: bool = False
    """Whether a held direction sent it by itself."""
