"""The games that have a ceremony of their own before play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.people import Player
from game.scenes.setup.zbg_draft import Begin, DraftScene
from game.shell.app import App
from game.shell.scene import Scene
from game.words import _
from game.words.zbg import fan_game_notice


@dataclass(frozen=True)
class Pregame:
    scene: Callable[[App, Any, list[Player], Begin], Scene]
    label: Callable[[], str]
    notice: Callable[[], str]
    """What set-up must say about the game."""


PREGAMES = {"zbg": Pregame(DraftScene, lambda: _("Toss and draft"), fan_game_notice)}
