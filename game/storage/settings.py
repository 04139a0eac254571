"""What the player has chosen. A new field needs a default and nothing else."""

from dataclasses import dataclass, field
from typing import Any

SPEEDS = ("slow", "normal", "fast", "instant")
TEXT_SIZES = ("normal", "large", "huge")
TURN_CLOCKS = (0, 10, 20, 30, 60)
GAME_CLOCKS = ("", "1+2", "3+2", "5+5", "10+5", "15+10")
MAX_VOLUME = 10


def _one_of(default: Any, values: tuple[Any, ...]) -> Any:
    return field(default=default, metadata={"values": values})


@dataclass
class Settings:
    language: str = _one_of("", ("", "en", "ja"))
    """Empty until chosen: the system's language is used."""
    fullscreen: bool = False
    text_size: str = _one_of("normal", TEXT_SIZES)
    speed: str = _one_of("normal", SPEEDS)
    reduced_motion: bool = False
    high_contrast: bool = False
    coordinates: bool = False
    notation: bool = False
    """Whether move lists spell moves as a record does, instead of with pieces and squares."""
    threat_warning: bool = False
    music_volume: int = _one_of(6, tuple(range(MAX_VOLUME + 1)))
    effects_volume: int = _one_of(8, tuple(range(MAX_VOLUME + 1)))
    mute: bool = False
    rumble: bool = True
    cheering: bool = True
    """Whether those who wait may point, cheer and predict."""
    turn_clock: int = _one_of(0, TURN_CLOCKS)
    """Seconds a turn; 0 for no clock."""
    game_clock: str = _one_of("", GAME_CLOCKS)
    """Minutes for the game, plus seconds for each move; empty for no clock."""
    swap_rule: list[str] = field(default_factory=list)
    """The games that are played with it when they have two seats."""
    bindings: dict[str, dict[str, str]] = field(default_factory=dict)
    """For `keyboard` and each pad's GUID: each rebound action's control."""
    options: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each game: the rule options last played."""
    fair_start: list[str] = field(default_factory=list)
    """The games last played from one. Where it has tiles already placed, `options` cannot say so."""
    seats: dict[str, list[str]] = field(default_factory=dict)
    """For each game: the seats last played, as `human`, `even` or `cpu1` to `cpu5`."""
