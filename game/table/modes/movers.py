"""What finds the move for one turn. A mode makes a mover as each turn begins."""

from game.ai.thinker import Ticket

PAUSE_BEFORE_MOVING = 0.35


class Mover:
    """Nobody: the game waits for its mode."""

    weakened = False
    """Whether the move had to be found with far less thought than was asked for."""

    def poll(self, seconds: float) -> int | None:
        """The move, once there is one. Time passes only while the board is still."""
        return None

    def cancel(self) -> None:
        """The turn is over or undone, so an answer that is still to come must be dropped."""


class ByHand(Mover):
    """The person on turn, through the board's controls."""


class Script(Mover):
    def __init__(self, move: int, pause: float) -> None:
        self._move = move
        self._pause = pause

    def poll(self, seconds: float) -> int | None:
        self._pause -= seconds
        return self._move if self._pause <= 0 else None


class Thinking(Mover):
    def __init__(self, ticket: Ticket[int], pause: float) -> None:
        self._ticket = ticket
        self._pause = pause

    def poll(self, seconds: float) -> int | None:
        self._pause -= seconds
        self.weakened = self._ticket.weakened
        return self._ticket.result if self._ticket.done and self._pause <= 0 else None

    def cancel(self) -> None:
        self._ticket.cancel()
