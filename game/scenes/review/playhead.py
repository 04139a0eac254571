"""The turn of a record that the board shows, and autoplay."""

from typing import Any

from pygame import FRect

from game.boards.catalog import view_of
from game.boards.feedback import LiveFeedback
from game.match import Match
from game.shell.app import App

_AUTOPLAY_PAUSE = 0.7


class _ReadersFeedback(LiveFeedback):
    @property
    def coordinates(self) -> bool:
        """The move list names squares."""
        return True


class Playhead:
    def __init__(self, app: App, match: Match[Any], area: FRect) -> None:
        self._app = app
        self.match = match
        self.position = self._position_at(0)
        self.view = view_of(self.position, area, _ReadersFeedback(app))
        self.playing = False
        self._rested = 0.0

    @property
    def turn(self) -> int:
        return self.position.turns

    def _position_at(self, turn: int) -> Match[Any]:
        """Only the whole match knows of a resignation or an agreed draw."""
        return self.match if turn == self.match.turns else self.match.until(turn)

    def go_to(self, turn: int) -> None:
        self.playing = False
        self._show(max(0, min(turn, self.match.turns)))

    def step(self, turns: int) -> None:
        self.go_to(self.turn + turns)

    def _show(self, turn: int) -> None:
        before, self.position, self._rested = self.turn, self._position_at(turn), 0.0
        if turn == before + 1:
            self.view.perform(self.position)
        elif turn != before:
            self.view.show(self.position)

    def toggle_autoplay(self) -> None:
        if self.playing:
            self.playing = False
        elif self.match.turns:
            self._show(0 if self.turn == self.match.turns else self.turn + 1)
            self.playing = self.turn < self.match.turns

    def flip(self) -> None:
        self.view.frame.flipped = not self.view.frame.flipped

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        if self.playing and not self.view.busy:
            self._rested += seconds * (self._app.pace or 1)
            if self._rested >= _AUTOPLAY_PAUSE:
                self._show(self.turn + 1)
                self.playing = self.turn < self.match.turns
