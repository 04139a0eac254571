"""Notices that slide in over any scene: a damaged file, a full disk, a record that cannot be opened."""

from pygame import FRect

from game.effects import easing
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.scene import Watcher
from game.widgets.panels import draw_paper

_SECONDS = 7.0
_RECT = FRect(360, theme.SAFE.top, 1200, 140)


class NoticeWatcher(Watcher):
    def __init__(self, app: App) -> None:
        self._app = app
        self._age = 0.0

    def intercept(self, intent: Intent) -> bool:
        dismissed = bool(self._app.notices) and intent.action is Action.PRESS and _RECT.collidepoint(intent.at)
        if dismissed:
            self._age = _SECONDS
        return dismissed

    def update(self, seconds: float) -> None:
        notices = self._app.notices
        notices[:] = dict.fromkeys([*notices, *(notice.text for notice in self._app.store.take_notices())])
        self._age = self._age + seconds if notices else 0
        if self._age > _SECONDS / min(2, len(notices) or 1):
            self._age = 0
            del notices[0]

    def draw(self, canvas: Canvas) -> None:
        if self._app.notices:
            rect = _RECT.move(0, -200 * (1 - easing.settle(easing.portion(self._age, 0, 0.25))))
            draw_paper(canvas, rect, theme.WINE)
            canvas.paragraph(self._app.notices[0], rect.inflate(-60, -20), 30)
