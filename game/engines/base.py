"""The interface that every game gives to the window, the computer, the tools and the tests."""

from abc import abstractmethod
from typing import Final, Generic, TypeVar

from mypy_extensions import i64

from game.engines.bits import PRIME
from game.engines.events import Event, Layout
from game.engines.grid import Grid
from game.engines.options import Recipe
from game.engines.reasons import Ending, Outcome, Refusal
from game.engines.vectors import Vector, vector

STALL_OCCURRENCES: Final = 3
STALL_TURNS: Final = 300
MOVE_BITS: Final = 22


class State:
    """An immutable position. Only its own game reads more of it than whose turn it is."""

    __slots__ = ("seat",)

    def __init__(self, seat: i64) -> None:
        # Subclasses set this themselves: calling up costs plain Python a tenth of its search speed.
        self.seat = seat


S = TypeVar("S", bound=State)


# Not an ABC: compiled ones share one cache, which makes `isinstance` give the last answer for any of them.
class Game(Generic[S]):
    """One game's rules under one set of options.

    A move is an int whose spelling does not depend on the position. It lies in `range(2**MOVE_BITS - 1)`, because the
    searches pack it into one int with a score.
    """

    def __init__(self, recipe: Recipe, grid: Grid, seats: int, can_stall: bool) -> None:
        self.recipe: Final = recipe
        self.id: Final = recipe.game
        self.options: Final = recipe.options
        self.grid: Final = grid
        self.seats: Final = seats
        self.can_stall: Final = can_stall

    # The fast path, which search uses.

    @abstractmethod
    def start(self) -> S: ...

    def moves(self, state: S) -> list[int]:
        """Every legal move: none exactly when the game is over, stalling aside."""
        return list(self.move_vector(state))

    def move_vector(self, state: S) -> Vector:
        """The same, for a search, which may change the vector. A game writes either this or `moves`."""
        return vector(self.moves(state))

    @abstractmethod
    def play(self, state: S, move: i64) -> S:
        """The position after a legal move."""

    @abstractmethod
    def key(self, state: S) -> int:
        """Equal for positions that play alike."""

    def digest(self, state: S) -> i64:
        """The key in 62 bits. A game whose keys are longer can make it more quickly."""
        return self.key(state) % PRIME

    @abstractmethod
    def verdict(self, state: S) -> Outcome:
        """The result of a position that has no moves."""

    def stall_verdict(self, state: S, repeated: bool) -> Outcome:
        return Outcome((), Ending.REPETITION if repeated else Ending.TURN_LIMIT)

    def has_stalled(self, occurrences: int, turns: int) -> bool:
        return self.can_stall and (occurrences >= STALL_OCCURRENCES or turns >= STALL_TURNS)

    def outcome(self, state: S, occurrences: int = 1, turns: int = 0) -> Outcome | None:
        """The result, if the game is over at a position that has now occurred so often, after so many turns."""
        if not self.move_vector(state):
            return self.verdict(state)
        if self.has_stalled(occurrences, turns):
            return self.stall_verdict(state, occurrences >= STALL_OCCURRENCES)
        return None

    # What people need.

    @abstractmethod
    def layout(self, state: S) -> Layout: ...

    @abstractmethod
    def events(self, state: S, move: int) -> list[Event]:
        """What a legal move does, in order."""

    @abstractmethod
    def refusal(self, state: S, move: int) -> Refusal:
        """Why a move that can be spelled is not among the legal ones, in a game that is not over."""

    @abstractmethod
    def write_move(self, move: int) -> str: ...

    @abstractmethod
    def read_move(self, text: str) -> int:
        """The move so spelled, legal or not. Raises UnreadableMoveError."""

    @abstractmethod
    def write_position(self, state: S) -> str: ...

    @abstractmethod
    def read_position(self, text: str) -> S:
        """Raises RulesError, with the reason, for a position that cannot be."""
