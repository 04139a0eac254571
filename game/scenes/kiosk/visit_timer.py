"""Ends a visit: when the visitor has walked away, or when their time is up and others are waiting."""

import math
from collections.abc import Callable

from pygame import FRect

from game.boards.puppets import Pose, draw_puppet
from game.boards.sets import LOGO, LOGO_ASPECT, draw_set
from game.people import PORTRAITS
from game.scenes.kiosk.presence import Presence, is_press
from game.scenes.play.scene import PlayScene
from game.scenes.play.tabletop import Tabletop
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Intent
from game.shell.layout import GAP, MARGIN, TIGHT, Share
from game.shell.scene import Scene, Watcher
from game.shell.text import text_width
from game.storage.kiosk_config import KioskConfig
from game.widgets.panels import draw_paper
from game.words import _

_LAST_MINUTE = 60
_WIDEST_CARD, _DIAL, _PUPPET = 1100, 190, 320
_TAG_HEIGHT, _ROOMY_TAG = 44, 300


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
        question, carry_on = _("Are you still there?"), _("Press any button to play on.")
        room = layout.inset(layout.at_most(canvas.stage.safe, _WIDEST_CARD - _DIAL), MARGIN)
        heights = (
            text_height(question, theme.HEADING, room.width),
            _DIAL,
            text_height(carry_on, theme.LARGE, room.width),
        )
        size = min(_PUPPET, room.height - sum(heights) - 2 * GAP)
        _perch, heading, dial, advice = layout.rows(room, size - MARGIN, *heights)
        paper = layout.inset(heading.union(advice), -MARGIN)
        canvas.dim(0.7)
        draw_paper(canvas, paper)
        feet = (paper.centerx, paper.top + TIGHT)
        draw_puppet(canvas, "nano-guard", feet, size, self._length - self._left, Pose("surprised"))
        canvas.paragraph(question, heading, theme.HEADING)
        canvas.disc(dial.center, _DIAL / 2, theme.WINE, theme.BRASS)
        canvas.text(str(math.ceil(self._left)), dial.center, _DIAL / 2, theme.WHITE)
        canvas.paragraph(carry_on, advice, theme.LARGE, theme.FADED_INK)


class Farewell(Scene):
    """Takes no input, so that a visitor in mid-press does not begin the next one's visit."""

    seconds = 5.0

    def __init__(self, app: App, finished: Callable[[], None]) -> None:
        self._app = app
        self._finished = finished
        self._clock = 0.0

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._app.activity.stir()
        if self._clock >= self.seconds:
            self._finished()

    def draw(self, canvas: Canvas) -> None:
        thanks, reason = _("Thank you for playing!"), _("Time is up. It is the next player's turn.")
        above, line_up = layout.rows(layout.cut_bottom(canvas.stage.safe, MARGIN, 0)[1], Share(), _PUPPET - MARGIN)
        room = layout.inset(layout.at_most(above, _WIDEST_CARD), MARGIN)
        heights = (text_height(thanks, theme.HEADING, room.width), text_height(reason, theme.LARGE, room.width))
        logo = min(room.width / LOGO_ASPECT, room.height - sum(heights) - 2 * MARGIN, _PUPPET)
        sign, _space, heading, words = layout.rows(room, logo, MARGIN, *heights, gap=TIGHT)
        draw_set(canvas)
        canvas.sprite(LOGO, sign.center, logo * LOGO_ASPECT)
        draw_paper(canvas, layout.inset(heading.union(words), -MARGIN))
        canvas.paragraph(thanks, heading, theme.HEADING, theme.WINE)
        canvas.paragraph(reason, words, theme.LARGE)
        pitch = 0.7 * _PUPPET
        names = PORTRAITS[: layout.how_many(line_up.width, pitch, 0)]
        for number, place in enumerate(layout.columns(line_up, *[pitch] * len(names), gap=0)):
            hop = 0 if self._app.settings.reduced_motion else abs(math.sin(4 * canvas.clockwork + number))
            canvas.glow(place.midbottom, (pitch, pitch / 5), "#0A0508", 0.7)
            feet = (place.centerx, place.bottom - MARGIN * hop)
            draw_puppet(canvas, names[number], feet, place.height, self._clock, Pose("happy", effort=3))


class VisitTimer(Watcher):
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
        table = self._table_in_view()
        if table and not table.wants.tag and self._seconds_left <= _LAST_MINUTE:
            table.make_room(tag=True)
            app.scene.lay_out()
        if isinstance(app.scene, Countdown | Farewell):
            return
        if self._seconds_left <= 0:
            app.push(Farewell(app, self._finish))
            app.audio.play("draw")
        elif self._presence.idle >= self._config.idle_seconds:
            app.push(Countdown(app, self._config.countdown_seconds, self._finish))

    def draw(self, canvas: Canvas) -> None:
        if 0 < self._seconds_left <= _LAST_MINUTE and not isinstance(self._app.scene, Countdown):
            room, seconds = self._room_for_the_tag(), math.ceil(self._seconds_left)
            wording = _("Time left: {seconds} s") if room.width >= _ROOMY_TAG else _("{seconds} s")
            # It is as wide as its longest reading, so that it does not twitch.
            width = text_width(wording.format(seconds=_LAST_MINUTE), theme.SMALL) + _TAG_HEIGHT + GAP
            tag = layout.at_most(layout.cut_right(room, width)[0], height=_TAG_HEIGHT)
            icon, words = layout.cut_left(layout.inset(tag, TIGHT / 2, 0), _TAG_HEIGHT, 0)
            canvas.box(tag, "#B3261E" if seconds < 10 else theme.WINE, border=theme.BRASS_LIGHT, radius=22)
            canvas.sprite("icons/clock", icon.center, theme.SMALL)
            canvas.text(wording.format(seconds=seconds), words.midleft, theme.SMALL, theme.WHITE, align="left")

    def _table_in_view(self) -> Tabletop | None:
        scene = next(scene for scene in reversed(self._app.scenes) if not scene.overlay)
        return scene.table if isinstance(scene, PlayScene) else None

    def _room_for_the_tag(self) -> FRect:
        """A table keeps one. Elsewhere it is the end of the strip where a menu has its prompts."""
        if (table := self._table_in_view()) and table.places.tag:
            return table.places.tag
        strip = self._app.scene.notice_area(self._app.stage)
        return layout.cut_right(layout.cut_bottom(strip, _TAG_HEIGHT)[0], strip.width / 4)[0]
