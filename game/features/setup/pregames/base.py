from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.people import Player
from game.features.setup.zbg_draft import Begin
from game.shell.app import App
from game.shell.scene import Scene


@dataclass(frozen=True)
class Pregame:
    scene: Callable[[App, Any, list[Player], Begin], Scene]
    label: Callable[[], str]
    notice: Callable[[Any], str]
    """What set-up must say about the game, given its engine."""
