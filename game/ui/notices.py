"""Notices, in the room that each scene keeps for them: a damaged file, a full disk, a record that will not open."""

import math

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.scene import Watcher
from game.shell.text import LEADING, wrap
from game.ui.widgets.prompts import draw_key, key_width

_SECONDS = 7.0
_DISMISS_WIDTH = 84


class DiskWatcher(Watcher):
    """Lets the store hand over what the disk has answered."""

    def __init__(self, app: App) -> None:
        self._app = app

    def update(self, seconds: float) -> None:
        self._app.store.poll(seconds)


class NoticeWatcher(Watcher):
    """One too long for its room is shown a part at a time. A click on it, or going back, moves on."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._age = 0.0
        self._part = 0

    def _area(self) -> FRect:
        return self._app.scene.notice_area(self._app.stage)

    def _rooms(self) -> tuple[FRect, FRect]:
        """For the way to dismiss it, and for its words."""
        return layout.cut_right(layout.inset(self._area(), layout.GAP, 0), _DISMISS_WIDTH, layout.TIGHT)

    def _parts(self) -> list[str]:
        room = self._rooms()[1]
        lines = wrap(self._app.notices[0], theme.SMALL, room.width)
        size = max(1, math.floor(room.height / (theme.SMALL * LEADING)))
        return ["\n".join(lines[first : first + size]) for first in range(0, len(lines), size)]

    def _move_on(self) -> None:
        self._age, self._part = 0, self._part + 1
        if self._part >= len(self._parts()):
            self._part = 0
            del self._app.notices[0]

    def intercept(self, intent: Intent) -> bool:
        if not self._app.notices:
            return False
        clicked = intent.action is Action.PRESS and self._area().collidepoint(intent.at)
        dismissed = clicked or (intent.action is Action.BACK and not intent.device.is_pointer)
        if dismissed:
            self._move_on()
        return dismissed

    def update(self, seconds: float) -> None:
        notices = self._app.notices
        notices[:] = dict.fromkeys([*notices, *(notice.text for notice in self._app.store.take_notices())])
        self._age = self._age + seconds if notices else 0
        if self._age > _SECONDS / min(2, len(notices) or 1):
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        if not self._app.notices:
            return
        paper = self._area().inflate(0, 10)
        dismiss, words = self._rooms()
        parts = self._parts()
        canvas.cover(paper)
        canvas.box(paper, theme.PAPER, shade=theme.PAPER_SHADE, border=theme.WINE, thickness=5)
        part = min(self._part, len(parts) - 1)
        canvas.paragraph(parts[part], words, theme.SMALL)
        devices = self._app.devices
        if (key := devices.label(Action.BACK)) and key_width(key) <= dismiss.width:
            draw_key(canvas, key, devices.last.style, dismiss.center)
        else:
            canvas.sprite(
                "icons/right" if part < len(parts) - 1 else "icons/cross", dismiss.center, 36, tint=theme.WINE
            )
