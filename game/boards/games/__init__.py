"""Each game's board is the `BOARD` of the module here that is named for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.boards.arranging import Arrangement
from game.boards.control import BoardControl
from game.boards.view import AnyView


@dataclass(frozen=True)
class Board:
    view: type[AnyView]
    control: Callable[[Any], BoardControl] = BoardControl
    arrangement: Callable[[Any], Arrangement] | None = None
