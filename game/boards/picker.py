"""A move as a path of picks. The picker only narrows the engine's legal moves; it never decides what is legal."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple

from game.engines.base import S
from game.engines.reasons import Refusal


class Pick(NamedTuple):
    """One thing to point at. `number` and `name` say which one of its sort."""

    sort: str
    number: int = 0
    name: str = ""


SQUARE = "square"
CHIP = "chip"
HELD = "held"
POSE = "pose"
"""A square of the board; a labelled choice beside it; something in a seat's tray; the way a tile is to face."""
DONE = Pick(CHIP, name="done")
"""Ends a move that could have gone on."""

Path = tuple[Pick, ...]


def on(square: int) -> Pick:
    return Pick(SQUARE, square)


class Chip(NamedTuple):
    sprite: str
    label: str
    is_picture: bool = False
    """Whether the sprite keeps its own colours."""


class Picking(ABC, Generic[S]):
    """How one family's moves are entered."""

    @abstractmethod
    def paths(self, state: S, legal: list[int]) -> dict[Path, int]:
        """Every way to enter each legal move. No path is the beginning of another."""

    @abstractmethod
    def refusal(self, state: S, picked: Path, pick: Pick) -> Refusal | None:
        """The engine's reason against the move that this pick seems to be trying."""

    @abstractmethod
    def prompt(self, state: S, picked: Path) -> str:
        """What to do next."""

    def chip(self, state: S, pick: Pick, barred: bool) -> Chip:
        raise KeyError(pick)

    def barred(self, state: S, picked: Path, options: list[Pick]) -> list[Pick]:
        """Choices that are shown although they are refused, so that the player learns why."""
        return []

    def aims(self, picked: Path) -> bool:
        """Whether a direction now chooses what lies that way from the piece, instead of stepping the cursor."""
        return False

    def costly(self, chip: Pick) -> bool:
        """Whether an action gives up so much that it is asked for even when there is no other."""
        return False

    def slides(self, state: S, origin: int, legal: list[int]) -> dict[int, int]:
        """The moves that a flick of this piece may play, by the square where each ends."""
        return {}

    def stops(self, state: S, options: list[Pick]) -> list[Pick]:
        """Where the cursor may rest before anything is picked."""
        return options


class Picker:
    def __init__(self, paths: dict[Path, int], costly: Callable[[Pick], bool] = lambda chip: False) -> None:
        self._paths = paths
        self._costly = costly
        self._next: dict[Path, dict[Pick, None]] = {}
        for path in paths:
            for length, pick in enumerate(path):
                self._next.setdefault(path[:length], {})[pick] = None
        self.picked: Path = ()

    def options_after(self, picked: Path) -> list[Pick]:
        return list(self._next.get(picked, ()))

    @property
    def options(self) -> list[Pick]:
        return self.options_after(self.picked)

    def only_action(self, picked: Path) -> Pick | None:
        """The action that follows these picks unasked, because there is no other."""
        options = self.options_after(picked)
        return options[0] if len(options) == 1 and options[0].sort == CHIP and not self._costly(options[0]) else None

    def _after(self, pick: Pick) -> Path:
        path = (*self.picked, pick)
        while action := self.only_action(path):
            path = (*path, action)
        return path

    def completes(self, pick: Pick) -> int | None:
        """The move that this pick would finish entering."""
        return self._paths.get(self._after(pick))

    def preview(self, pick: Pick | None) -> int | None:
        """The move to show while the player points at this pick."""
        ahead = self.picked if pick is None else (*self.picked, pick)
        while len(onward := self.options_after(ahead)) == 1 and onward[0].sort == CHIP:
            ahead = (*ahead, onward[0])
        return next(
            (self._paths[path] for path in (ahead, (*ahead, DONE), (*self.picked, DONE)) if path in self._paths), None
        )

    def pick(self, pick: Pick) -> int | None:
        """Takes one of the options. Returns the move once it is whole."""
        move = self.completes(pick)
        self.picked = self._after(pick) if move is None else ()
        return move

    def change_mind(self, pick: Pick) -> bool:
        """Takes a pick in place of earlier ones, where that does not already play a move."""
        for length in reversed(range(len(self.picked))):
            path = (*self.picked[:length], pick)
            if path in self._next and path != self.picked[: length + 1]:
                self.picked = path
                return True
        return False

    def back(self) -> Pick:
        """Takes back the last pick that the player made, and returns it."""
        while self.only_action(self.picked[:-1]):
            self.picked = self.picked[:-1]
        last = self.picked[-1]
        self.picked = self.picked[:-1]
        return last
