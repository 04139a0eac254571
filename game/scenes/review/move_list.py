"""A record's moves, one to a line. The wheel or a drag scrolls them, and a click goes to one."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import FRect, Vector2

from game.ai.coach import TurningPoint
from game.boards.hues import hue
from game.match import Match
from game.scenes.review.remarks import draw_mark
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.panels import draw_paper, draw_seat_badge
from game.words import _
from game.words.games import game_name

_HEADING, _LINE, _FOOT = 58, 48, 12


class MoveList:
    """Line 0 is the start, and line n the move that ends turn n."""

    def __init__(self, rect: FRect, match: Match[Any], choose: Callable[[int], object]) -> None:
        self.rect = rect
        self._match = match
        self._texts = match.move_texts()
        self._choose = choose
        self._top = 0
        self._followed = (0, self._room)
        self._pressed: tuple[Vector2, int] | None = None
        self._dragged = False
        self._pointed: int | None = None

    @property
    def _room(self) -> int:
        return int((self.rect.height - _HEADING - _FOOT) // _LINE)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, len(self._texts) + 1 - self._room))

    def follow(self, line: int) -> None:
        """After a change, scrolls no further than it takes to show the line with its neighbours."""
        if self._followed != (line, self._room):
            self._followed, self._pointed = (line, self._room), None
            self._scroll_to(max(line + 3 - self._room, min(self._top, line - 1)))

    def _line_rects(self) -> dict[int, FRect]:
        lines = range(self._top, min(self._top + self._room, len(self._texts) + 1))
        top = self.rect.top + _HEADING
        return {
            line: FRect(self.rect.left + 14, top + (line - self._top) * _LINE, self.rect.width - 44, _LINE)
            for line in lines
        }

    def _line_at(self, at: Vector2) -> int | None:
        return next((line for line, rect in self._line_rects().items() if rect.collidepoint(at)), None)

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.WHEEL:
            self._scroll_to(self._top + 2 * intent.way[1])
        elif intent.action is Action.PRESS:
            self._pressed = (intent.at, self._top) if self.rect.collidepoint(intent.at) else None
            self._dragged = False
        elif intent.action is Action.POINT and self._pressed:
            lines = round((self._pressed[0].y - intent.at.y) / _LINE)
            self._dragged = self._dragged or bool(lines)
            self._scroll_to(self._pressed[1] + lines)
        elif intent.action is Action.POINT:
            self._pointed = self._line_at(intent.at)
        elif intent.action is Action.RELEASE:
            pressed, self._pressed, self._pointed = self._pressed, None, None
            if pressed and not self._dragged and (line := self._line_at(pressed[0])) is not None:
                self._choose(line)

    def draw(self, canvas: Canvas, turn: int, turning_points: Mapping[int, TurningPoint]) -> None:
        draw_paper(canvas, self.rect)
        heading = (self.rect.centerx, self.rect.top + 32)
        canvas.text(game_name(self._match.game.id), heading, 30, theme.WINE, width=self.rect.width - 40)
        for line, rect in self._line_rects().items():
            point = turning_points.get(line - 1)
            if line == turn:
                canvas.box(rect, theme.INDIGO, radius=14)
            elif line == self._pointed or line % 2:
                canvas.box(rect, theme.BRASS_LIGHT if line == self._pointed else theme.WHITE, radius=14, alpha=0.6)
            if point and point.turn == turn:
                canvas.box(rect, border=theme.RED, radius=14)
            self._draw_line(canvas, line, rect, line == turn, point)
        self._draw_scroll_bar(canvas)

    def _draw_line(self, canvas: Canvas, line: int, rect: FRect, current: bool, point: TurningPoint | None) -> None:
        ink, faded = (theme.WHITE, theme.MIST) if current else (theme.INK, theme.FADED_INK)
        text = self._texts[line - 1] if line else _("Start")
        canvas.text(text, (rect.left + 118, rect.centery), 28, ink, align="left", width=rect.width - 170)
        if line:
            canvas.text(str(line), (rect.left + 60, rect.centery), theme.SMALL, faded, align="right")
            draw_seat_badge(
                canvas, hue(self._match.game, self._match.states[line - 1].seat), (rect.left + 89, rect.centery), 32
            )
        else:
            canvas.sprite("icons/flag", (rect.left + 89, rect.centery), 28, tint=faded)
        if point:
            draw_mark(canvas, point, Vector2(rect.right - 26, rect.centery))

    def _draw_scroll_bar(self, canvas: Canvas) -> None:
        hidden = len(self._texts) + 1 - self._room
        if hidden > 0:
            track = FRect(self.rect.right - 24, self.rect.top + _HEADING, 10, self._room * _LINE)
            thumb = FRect(track.topleft, (10, max(40, track.height * self._room / (hidden + self._room))))
            canvas.box(track, theme.BRASS_DARK, alpha=0.2)
            canvas.box(thumb.move(0, (track.height - thumb.height) * self._top / hidden), theme.BRASS_DARK)
