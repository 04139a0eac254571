"""Ends a visit: when the visitor has walked away, or when their time is up and others are waiting."""

import math
from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.exit import PinScene
from game.features.kiosk.farewell import Farewell
from game.features.kiosk.files.figures import Count
from game.features.kiosk.menu import ExhibitorMenu
from game.features.kiosk.presence import Presence, is_press
from game.features.kiosk.run import VisitorsRun
from game.features.kiosk.visit import VisitHost
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Intent, Style
from game.shell.layout import GAP, MARGIN, TIGHT
from game.shell.scene import Scene, Watcher
from game.shell.text import text_width
from game.table.scene import open_host, table_in_view
from game.table.tabletop import Tabletop
from game.ui.puppets import Pose, draw_puppet
from game.ui.widgets.panels import draw_paper
from game.words import _

S = TypeVar("S", bound=Scene)

RESULT_SECONDS = 12
"""The winning move and its replay take the first four."""
_LAST_MINUTE = 60
_CHANGE_OVER_SECONDS = 15
_WIDEST_CARD = 1100
_DIAL = 190
_PUPPET = 320
_TAG_HEIGHT = 44
_ROOMY_TAG = 300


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
        by_touch = self._app.devices.last.style is Style.TOUCH
        question = _("Are you still there?")
        carry_on = _("Touch the screen to play on.") if by_touch else _("Press any button to play on.")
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


class VisitTimer(Watcher):
    """Watches over one visit, and counts it."""

    def __init__(self, app: App, exhibit: Exhibit, finish: Callable[[], None]) -> None:
        self._app = app
        self._exhibit = exhibit
        self._finish = finish
        self.presence = Presence()
        self._seconds = 0.0
        """The visit's length so far, without any time in the exhibitor's menu."""
        self._cap_began = 0.0
        self._counted: Count | None = None
        self._graced: VisitHost | None = None
        """The game that was in play when the cap was reached."""
        self._overtime = 0.0
        """What is left for that game, or for a look at its result."""
        self._result_seen = False
        self.game_played = ""
        """The last, whose rules the visitor can take home."""

    # Counting

    @property
    def counted(self) -> bool:
        return self._counted is not None

    def count_the_visit(self) -> None:
        """Once a game or a puzzle is chosen, so that a knock on the table or the exhibitor's own key is no visit."""
        counter = self._exhibit.counter
        self._counted = self._counted or counter.count("visits", counter.now().hour)

    def close(self) -> None:
        if self._counted:
            self._exhibit.counter.count("visit-seconds", round(max(0, self._seconds)), self._counted.day)

    # Endings

    def say_goodbye(self, out_of_time: bool = False) -> None:
        link = self._exhibit.config.link
        if out_of_time or self.game_played or (link and self.counted):
            self._app.push(Farewell(self._app, link, out_of_time, self._finish, self.game_played))
            self._app.audio.play("draw")
        else:
            self._finish()

    def _walked_away(self) -> None:
        self._seconds -= self.presence.idle
        self._finish()

    def intercept(self, intent: Intent) -> bool:
        was_idle = self.presence.idle
        self.presence.notice(intent)
        if not self.presence.idle and self._may_be_a_newcomer(was_idle):
            self._cap_began = self._seconds
            self._graced = None
            self._result_seen = False
        if not isinstance(self._app.scene, Countdown):
            return False
        if is_press(intent):
            self._app.devices.swallow()
        if not self.presence.idle:
            self._app.pop()
        return True

    def _may_be_a_newcomer(self, idle: float) -> bool:
        """After a silence with no game in play, or a long one in any case. Nobody inherits another's cap."""
        game = open_host(self._app, VisitHost)
        run = open_host(self._app, VisitorsRun)
        is_in_play = (run is not None and not run.run.has_ended) or (game is not None and not game.match.outcome)
        return isinstance(self._app.scene, Countdown) or (idle >= _CHANGE_OVER_SECONDS and not is_in_play)

    @property
    def _seconds_left(self) -> float:
        to_the_cap = (60 * self._exhibit.config.visit_minutes or math.inf) - (self._seconds - self._cap_began)
        return self._overtime if self._graced and to_the_cap <= 0 else to_the_cap

    @property
    def _in_overtime(self) -> bool:
        return self._graced is not None and self._seconds_left == self._overtime

    @property
    def _shows_the_time(self) -> bool:
        return self._seconds_left > 0 and (self._in_overtime or self._seconds_left <= _LAST_MINUTE)

    def _open(self, kind: type[S]) -> S | None:
        return next((scene for scene in self._app.scenes if isinstance(scene, kind)), None)

    def _spend(self, seconds: float) -> None:
        self._seconds += seconds
        self._overtime -= seconds
        game = open_host(self._app, VisitHost)
        if self._graced and game is not self._graced:
            self._overtime = 0
        elif self._graced and self._graced.match.outcome and not self._result_seen:
            self._overtime = RESULT_SECONDS
            self._result_seen = True
        elif self._seconds_left <= 0 and not self._graced and game and game.visit.begun and not game.match.outcome:
            self._graced, self._overtime = game, self._exhibit.config.grace_seconds
            game.table.say(_("Time is up, but you have a little longer to finish this game."), alarming=True)

    def update(self, seconds: float) -> None:
        app = self._app
        config = self._exhibit.config
        if isinstance(app.scene, Farewell):
            return
        self.presence.update(seconds)
        if run := open_host(app, VisitorsRun):
            run.shares_the_strip = self._shows_the_time
            if run.mode.takes_moves and app.scene is run.table:
                self.presence.idle = 0  # The visitor has been promised this time to think in.
        paused = self._open(ExhibitorMenu) is not None
        if not paused:
            self._spend(seconds)
        table = self._table_in_view()
        if table and not table.wants.tag and self._shows_the_time:
            table.make_room(tag=True)
            app.scene.lay_out()
        if isinstance(app.scene, Countdown):
            return
        if self._seconds_left <= 0 and not (paused or isinstance(app.scene, PinScene)):
            self.say_goodbye(out_of_time=True)
        elif self.presence.idle >= config.idle_seconds:
            app.push(Countdown(app, config.countdown_seconds, self._walked_away))

    def draw(self, canvas: Canvas) -> None:
        if self._shows_the_time and not (
            isinstance(self._app.scene, Countdown | Farewell) or self._open(ExhibitorMenu)
        ):
            room = self._room_for_the_tag()
            seconds = math.ceil(self._seconds_left)
            wording = _("Extra time: {seconds} s") if self._in_overtime else _("Time left: {seconds} s")
            wording = wording if room.width >= _ROOMY_TAG else _("{seconds} s")
            # It is as wide as its longest reading, so that it does not twitch.
            width = text_width(wording.format(seconds=max(_LAST_MINUTE, seconds)), theme.SMALL) + _TAG_HEIGHT + GAP
            tag = layout.at_most(layout.cut_right(room, width)[0], height=_TAG_HEIGHT)
            icon, words = layout.cut_left(layout.inset(tag, TIGHT / 2, 0), _TAG_HEIGHT, 0)
            canvas.box(tag, "#B3261E" if seconds < 10 else theme.WINE, border=theme.BRASS_LIGHT, radius=22)
            canvas.sprite("icons/clock", icon.center, theme.SMALL)
            canvas.text(wording.format(seconds=seconds), words.midleft, theme.SMALL, theme.WHITE, align="left")

    def _table_in_view(self) -> Tabletop | None:
        table = table_in_view(self._app)
        return table.tabletop if table else None

    def _room_for_the_tag(self) -> FRect:
        """A table keeps one. Elsewhere it is the end of the strip where a menu has its prompts."""
        if (table := self._table_in_view()) and table.places.tag:
            strip = table.places.tag
            run = open_host(self._app, VisitorsRun)
            taken = run.room_in(strip).width if run and not run.run.has_ended else 0
            return layout.cut_left(strip, taken, 0)[1]
        strip = self._app.scene.notice_area(self._app.stage)
        return layout.cut_right(layout.cut_bottom(strip, _TAG_HEIGHT)[0], strip.width / 4)[0]
