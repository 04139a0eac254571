"""Whoever finds the move for one turn. A mode makes a player when the turn begins."""

from typing import Any

from game.ai.thinker import Thinker, Ticket
from game.match import Match
from game.shell.app import App

PAUSE_BEFORE_MOVING = 0.35


class Player:
    """Nobody: the game waits for its mode."""

    is_person = False
    seconds_left: float | None = None

    def poll(self, seconds: float) -> int | None:
        """The move, once there is one. Time passes only while the board is still."""
        return None

    def cancel(self) -> None:
        """The turn is over or undone, so an answer that is still to come must be dropped."""


class Script(Player):
    def __init__(self, app: App, move: int) -> None:
        self._move = move
        self._wait = app.delay(PAUSE_BEFORE_MOVING)

    def poll(self, seconds: float) -> int | None:
        self._wait -= seconds
        return self._move if self._wait <= 0 else None


class Computer(Player):
    def __init__(self, app: App, match: Match[Any], level: int, seed: int) -> None:
        self._ticket = app.thinker.choose(match, level, seed)
        self._wait = app.delay(PAUSE_BEFORE_MOVING)

    def poll(self, seconds: float) -> int | None:
        self._wait -= seconds
        return self._ticket.result if self._ticket.done and self._wait <= 0 else None

    def cancel(self) -> None:
        self._ticket.cancel()


class Person(Player):
    """Moves through the board's controls."""

    is_person = True


class PersonOnTheClock(Person):
    """When the time is up, the gentlest computer moves instead."""

    def __init__(self, thinker: Thinker, match: Match[Any], seconds: float, seed: int) -> None:
        self._thinker, self._match, self._seed = thinker, match, seed
        self.seconds_left: float = seconds
        self._ticket: Ticket[int] | None = None

    def poll(self, seconds: float) -> int | None:
        self.seconds_left = max(0, self.seconds_left - seconds)
        if not self.seconds_left and self._ticket is None:
            self._ticket = self._thinker.choose(self._match, 1, self._seed)
        return self._ticket.result if self._ticket and self._ticket.done else None

    def cancel(self) -> None:
        if self._ticket:
            self._ticket.cancel()
