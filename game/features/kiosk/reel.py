"""Attract mode: demo games with interludes between them, until somebody presses something."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle

from game.features.kiosk.demo import DemoHost
from game.features.kiosk.demo_game import Demo, Shown
from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.interludes.base import Slot
from game.features.kiosk.interludes.best_runs import BestRuns
from game.features.kiosk.interludes.cast import Cast
from game.features.kiosk.interludes.credits import Credits
from game.features.kiosk.interludes.marquee import Marquee
from game.features.kiosk.interludes.scoreboard import Scoreboard
from game.features.kiosk.interludes.stand import Stand, has_a_stand
from game.features.kiosk.presence import is_press, is_stick
from game.features.kiosk.run import run_game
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

    def __init__(self, app: App, exhibit: Exhibit | None = None, woken: Callable[[], None] = lambda: None) -> None:
        self._app = app
        self._exhibit = exhibit
        config = self.config = exhibit.config if exhibit else KioskConfig()
        self._woken = woken
        self._shown: Shown = deque(maxlen=DEMOS_REMEMBERED)
        self._games = cycle(config.games)
        roles = cycle(ROLES)
        self._banner = visible_name(config.banner) or visible_name(config.name)
        self._invitation = Invitation(app, fitted=exhibit is not None)
        slot = self._slot = Slot(app, self._banner, self._invitation, self.advance)
        self._marquee: Callable[[], Scene] = partial(Marquee, slot)
        interludes: list[Callable[[], Scene | None]] = [
            lambda: Cast(slot, next(roles)),
            self._best_runs,
            self._scoreboard,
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

    def _best_runs(self) -> Scene | None:
        game = run_game(self.config.games) if self._exhibit else None
        bests = self._exhibit.counter.best_runs(game) if self._exhibit and game else None
        return BestRuns(self._slot, bests) if bests else None

    def _scoreboard(self) -> Scene | None:
        plays = self._exhibit.counter.tally.today() if self._exhibit else Counter()
        played = [game for game in self.config.games if plays[game]]
        return Scoreboard(self._slot, played, plays) if played else None

    def advance(self) -> None:
        """A demo, an interlude that has something to show, the exhibitor's stand, and round again."""
        picture = self._exhibit.picture if self._exhibit else None
        if self.running and self.game_on_show:
            self._show(next(filter(None, (interlude() for interlude in self._interludes))))
        elif self.running and not isinstance(self._act, Stand) and has_a_stand(self.config, picture):
            self._show(Stand(replace(self._slot, banner=visible_name(self.config.banner)), self.config, picture))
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
