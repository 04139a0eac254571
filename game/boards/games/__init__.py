"""Each game's board is the `BOARD` of the module here that is named for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from pygame import FRect

from game.boards.arranging import Arrangement
from game.boards.control import BoardControl
from game.boards.feedback import Feedback
from game.boards.sets import StageSet
from game.boards.view import AnyView


class ViewClass(Protocol):
    @property
    def stage_set(self) -> StageSet: ...

    def __call__(self, rules: Any, area: FRect, feedback: Feedback, /) -> AnyView: ...


@dataclass(frozen=True)
class Board:
    view: ViewClass
    control: Callable[[Any], BoardControl] = BoardControl
    arrangement: Callable[[Any], Arrangement] | None = None
