"""Attract mode: demo games with interludes between them, until somebody presses something."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import cycle

from game.features.kiosk.demo import DemoHost
from game.features.kiosk.demo_game import Demo, Shown
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.files.tally import Tally
from game.features.kiosk.interludes.base import Slot
from game.features.kiosk.interludes.cast import Cast
from game.features.kiosk.interludes.credits import Credits
from game.features.kiosk.interludes.marquee import Marquee
from game.features.kiosk.interludes.scoreboard import Scoreboard
from game.features.kiosk.presence import is_press, is_stick
from game.features.kiosk.signs import Invitation, draw_banner
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.scene import Scene, Watcher
from game.table.scene import Table
from game.words.characters import ROLES
from game.words.names import visible_name

DEMOS_REMEMBERED = 1000
_FOR_THE_APP = (Action.QUIT, Action.FULLSCREEN, Action.PAD_LOST, Action.PASTE, Action.DROP_FILE)


class Reel(Watcher):
    """Plays over the bottom scene of the stack. The press that stops it does nothing else."""

    def __init__(
        self, app: App, config: KioskConfig, tally: Tally | None = None, woken: Callable[[], None] = lambda: None
    ) -> None:
        self._app = app
        self.config = config
        self._woken = woken
        self._shown: Shown = deque(maxlen=DEMOS_REMEMBERED)
        self._games = cycle(config.games)
        roles = cycle(ROLES)
        self._banner = visible_name(config.banner)
        self._invitation = Invitation(app, fitted=tally is not None)
        slot = Slot(app, self._banner, self._invitation, self.advance)
        self._marquee: Callable[[], Scene] = partial(Marquee, slot)
        interludes: list[Callable[[], Scene]] = [
            lambda: Cast(slot, next(roles)),
            *([lambda: Scoreboard(slot, config.games, tally.today())] if tally else []),
            lambda: Credits(slot, config.games),
            self._marquee,
        ]
        self._interludes = cycle(interludes)
        self._act: Scene | None = None
        self._waking = False
        self.heeds_sticks = True
        """False while one is worn, and would wake it for ever."""

    @property
    def running(self) -> bool:
        return self._act in self._app.scenes

    @property
    def game_on_show(self) -> str | None:
        """Also just after waking, when it is the game that caught the visitor's eye."""
        return self._act.match.game.id if isinstance(self._act, Table) else None

    def start(self) -> None:
        self._show(self._marquee())

    def advance(self) -> None:
        if self.running and self.game_on_show:
            self._show(next(self._interludes)())
        else:
            demo = Demo(self._app.services, next(self._games), self.config.demo_seconds, self._shown)
            self._show(Table(self._app, DemoHost(self._app, demo, self.advance)))

    def _show(self, act: Scene) -> None:
        self._app.replace(self._act or act, act)
        self._act = act
        if isinstance(act, Table):
            act.tabletop.make_room(banner=bool(self._banner))

    def wake(self) -> None:
        if self.running:
            self._app.pop_to(self._app.scenes[0])
            self._woken()

    def intercept(self, intent: Intent) -> bool:
        if intent.action in _FOR_THE_APP:
            if intent.action in (Action.PASTE, Action.DROP_FILE):
                self.wake()
            return False
        if self.running:
            self._waking = is_press(intent) and (self.heeds_sticks or not is_stick(intent))
            if self._waking:
                self._invitation.woken_by(intent)
                self._app.devices.swallow()
                self._app.audio.play("join")
                self.wake()
            return True
        # A stick that is still held over would go on to move the focus.
        self._waking &= not is_press(intent)
        return self._waking and intent.action in (Action.MOVE, Action.AIM)

    def update(self, seconds: float) -> None:
        if self.running:
            self._app.activity.stir()  # A show never runs down.

    def draw(self, canvas: Canvas) -> None:
        """An interlude has the signs in its own layout, and a game's table keeps room for them."""
        if self.running and isinstance(self._act, Table):
            places = self._act.tabletop.places
            if places.invitation:
                self._invitation.draw(canvas, places.invitation)
            if places.banner:
                draw_banner(canvas, self._banner, places.banner, theme.SMALL)
