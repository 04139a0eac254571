"""Ends a visit: when the visitor has walked away, or when their time is up and others are waiting."""

import math
from collections.abc import Callable

from game.boards.puppets import Pose, draw_puppet
from game.boards.sets import draw_set
from game.people import PORTRAITS
from game.scenes.kiosk.interludes import Interlude
from game.scenes.kiosk.presence import Presence, is_press
from game.scenes.play.scene import PlayScene
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Intent
from game.shell.scene import Scene, Watcher
from game.shell.text import text_width
from game.storage.kiosk_config import KioskConfig
from game.widgets.panels import centred, draw_paper
from game.words import _

_LAST_MINUTE = 60
_PANEL = centred((theme.STAGE.centerx, 610), 980, 500)


class Countdown(Scene):
    overlay = True

    def __init__(self, app: App, seconds: float, run_out: Callable[[], None]) -> None:
        self._app = app
        self._length = self._left = seconds
        self._run_out = run_out

    def update(self, seconds: float) -> None:
        if math.ceil(self._left - seconds) < math.ceil(self._left):
            self._app.audio.play("tick")
        self._left -= seconds
        if self._left <= 0:
            self._run_out()

    def draw(self, canvas: Canvas) -> None:
        x, top = _PANEL.midtop
        canvas.dim(0.7)
        draw_paper(canvas, _PANEL)
        draw_puppet(canvas, "nano-guard", (x, top + 10), 300, self._length - self._left, Pose("surprised"))
        canvas.text(_("Are you still there?"), (x, top + 84), theme.HEADING, width=_PANEL.width - 80)
        canvas.disc((x, top + 256), 104, theme.WINE, theme.BRASS)
        canvas.text(str(math.ceil(self._left)), (x, top + 252), 120, theme.WHITE)
        carry_on = _("Press any button to play on.")
        canvas.text(carry_on, (x, _PANEL.bottom - 72), theme.LARGE, theme.FADED_INK, width=_PANEL.width - 80)


class Farewell(Interlude):
    """Takes no input, so that a visitor in mid-press does not begin the next one's visit."""

    seconds = 5.0

    def draw(self, canvas: Canvas) -> None:
        draw_set(canvas)
        card = centred((theme.STAGE.centerx, 440), 1100, 300)
        draw_paper(canvas, card)
        canvas.text(_("Thank you for playing!"), (card.centerx, card.top + 104), 72, theme.WINE, width=1020)
        canvas.text(_("Time is up. It is the next player's turn."), (card.centerx, card.top + 208), 40, width=1020)
        for place, name in enumerate(PORTRAITS[:6]):
            hop = 0 if self.app.settings.reduced_motion else abs(math.sin(4 * (self.clock + canvas.ahead) + place))
            feet = (card.centerx + 230 * (place - 2.5), 960 - 36 * hop)
            draw_puppet(canvas, name, feet, 280, self.clock, Pose("happy", effort=3))


class Usher(Watcher):
    """Watches over one visit."""

    def __init__(self, app: App, config: KioskConfig, finish: Callable[[], None]) -> None:
        self._app = app
        self._config = config
        self._finish = finish
        self._presence = Presence()
        self._seconds_left = 60 * config.visit_minutes or math.inf

    def intercept(self, intent: Intent) -> bool:
        self._presence.notice(intent)
        if not isinstance(self._app.scene, Countdown):
            return False
        if is_press(intent):
            self._app.devices.swallow()
        if not self._presence.idle:
            self._app.pop()
        return True

    def update(self, seconds: float) -> None:
        app = self._app
        self._presence.update(seconds)
        self._seconds_left -= seconds
        if isinstance(app.scene, Countdown | Farewell):
            return
        if self._seconds_left <= 0:
            app.push(Farewell(app, self._finish))
            app.audio.play("draw")
        elif self._presence.idle >= self._config.idle_seconds:
            app.push(Countdown(app, self._config.countdown_seconds, self._finish))

    def draw(self, canvas: Canvas) -> None:
        if 0 < self._seconds_left <= _LAST_MINUTE:
            scene = self._app.scene
            text = _("Time left: {seconds} s").format(seconds=math.ceil(self._seconds_left))
            at = (
                (scene.table.plaque.centerx, scene.table.plaque.top - 26)
                if isinstance(scene, PlayScene)
                else (theme.SAFE.right - 170, theme.SAFE.bottom - 22)
            )
            tag = centred(at, text_width(text, theme.SMALL) // 40 * 40 + 120, 44)
            canvas.box(tag, theme.RED if self._seconds_left < 10 else theme.WINE, border=theme.BRASS_LIGHT, radius=22)
            canvas.sprite("icons/clock", (tag.left + 28, tag.centery), 28)
            canvas.text(text, (tag.centerx + 16, tag.centery), theme.SMALL, theme.WHITE)
