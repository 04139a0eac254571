"""The app as an exhibit: it goes from attract mode to a visit and back, and survives a scene's errors."""

import gc
import logging
import sys
from collections import deque
from collections.abc import Callable
from copy import deepcopy
from datetime import datetime

from game import words
from game.ai.thinker import Thinker
from game.core.party import Party
from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.exit import ExitWatcher, PinScene
from game.features.kiosk.files.choices import MenuChoices
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.files.figures import KioskCounter
from game.features.kiosk.foreground import Foreground
from game.features.kiosk.lobby import Lobby
from game.features.kiosk.menu import ExhibitorMenu
from game.features.kiosk.reel import Reel
from game.features.kiosk.signs import TroubleSign
from game.features.kiosk.visit_timer import VisitTimer
from game.shell.app import STEP, App
from game.shell.floor import Floor
from game.shell.intents import Action, Intent
from game.shell.scene import Scene
from game.shell.steering import DeadZone
from game.shell.window import Window
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.writer import WRITER
from game.words import _

MOST_ERRORS = 5
ERROR_SECONDS = 10
"""So many errors within so long are more than a return to attract mode can cure."""
_BARRED = (Action.QUIT, Action.DROP_FILE)
_WORN_STICKS = DeadZone(pushed=0.68, let_go=0.58)
"""An exhibit's sticks are handled all day, and one that is left alone may wander past the usual dead zone."""
_log = logging.getLogger(__name__)


class KioskApp(App):
    def __init__(
        self,
        window: Window,
        thinker: Thinker,
        config: KioskConfig,
        owners: Settings,
        seed: int | None = None,
        choices: MenuChoices | None = None,
        now: Callable[[], datetime] = datetime.now,
    ) -> None:
        """Of the owner's settings it borrows those that suit the machine and not the player."""
        super().__init__(window, Store(None), thinker, seed)
        self.counter = KioskCounter(config.tally, now)
        self.tally = self.counter.tally
        self.exhibit = Exhibit(self, config, self.counter, choices or MenuChoices())
        self.reel = Reel(self, self.exhibit, self._welcome)
        self.heartbeat: Callable[[], None] = lambda: None
        self.devices.dead_zone = _WORN_STICKS
        self.devices.shortcuts = False
        self._settings = Settings(
            bindings=owners.bindings,
            rumble=owners.rumble,
            reduced_motion=owners.reduced_motion,
            text_size=owners.text_size,
            high_contrast=owners.high_contrast,
        )
        self._minders = [ExitWatcher(self, bool(config.pin), self._ask_for_the_pin, self._close), Foreground(self)]
        self._timer: VisitTimer | None = None
        self._seconds = 0.0
        self._errors: deque[float] = deque(maxlen=MOST_ERRORS)
        self.attract()

    @property
    def config(self) -> KioskConfig:
        return self.exhibit.config

    def attract(self) -> None:
        """Forgets the visitor."""
        while self.scenes:
            try:
                self.scenes.pop().leave()
            except Exception:
                _log.exception("A scene failed as it closed.")
        if self.reel.config != self.config:
            self.reel = Reel(self, self.exhibit, self._welcome)
        self.reel.heeds_sticks = not (self._timer and self._timer.presence.worn_stick)
        self._end_the_visit()
        self.store = Store(None)
        self.store.settings = deepcopy(self._settings)
        self.party = Party()
        self.floor = Floor(self)
        self.notices.clear()
        gc.collect()  # Closed scenes refer to themselves, and would otherwise pile up for many visits.
        words.set_language(self.exhibit.language)
        self.watchers = [*self._minders, self.reel, TroubleSign(self.counter)]
        self.push(Scene())
        self.reel.start()
        _log.info("Attract mode.")

    def _welcome(self) -> None:
        _log.info("A visit begins.")
        self._timer = VisitTimer(self, self.exhibit, self.attract)
        self.watchers = [*self._minders, self.reel, self._timer]
        lobby = Lobby(self, self.exhibit, self._timer)
        self.push(lobby)
        lobby.focus_on(self.reel.game_on_show)

    def _end_the_visit(self) -> None:
        timer = self._timer
        self._timer = None
        if timer:
            timer.close()
        self.counter.save()

    # The exhibitor

    def _ask_for_the_pin(self) -> None:
        if not any(isinstance(scene, PinScene | ExhibitorMenu) for scene in self.scenes):
            self.reel.wake()
            if self.config.pin:
                self.push(PinScene(self, self.config.pin, self._open_the_menu))
            else:
                self._open_the_menu()

    def _open_the_menu(self) -> None:
        """A visit that is under way waits beneath it."""
        _log.info("The exhibitor's menu is open.")
        visitors_language = words.language()

        def resume() -> None:
            if self._timer and self._timer.counted:
                words.set_language(visitors_language)
                self.close(menu)
            else:
                self.attract()

        menu = ExhibitorMenu(self, self.exhibit, resume, self._close)
        words.set_language(self.exhibit.language)
        self.replace(self.scene if isinstance(self.scene, PinScene) else menu, menu)

    def _close(self) -> None:
        _log.info("The exhibitor has closed the kiosk.")
        self.running = False

    def shut_down(self) -> None:
        """Counts that never reached the disk are told, so that they are not lost with the process."""
        self._end_the_visit()
        WRITER.wait()
        if self.counter.trouble:
            plays = sorted(self.tally.unwritten.items())
            lines = [self.counter.trouble, *(f"{day},{game},{count}" for (day, game), count in plays)]
            message = "\n".join([_("Some counts could not be saved."), *lines])
            _log.warning("%s", message)
            print(f"kairai-arcade: {message}", file=sys.stderr)
        super().shut_down()

    def quit(self) -> None:
        """No scene may."""

    @property
    def held(self) -> bool:
        """Nobody would come to restore a minimised kiosk, so it goes on."""
        return False

    @property
    def unattended(self) -> bool:
        """An exhibit plays on for passers-by."""
        return False

    @property
    def keeps_awake(self) -> bool:
        return True

    def dispatch(self, intent: Intent) -> None:
        if intent.action not in _BARRED:
            super().dispatch(intent)

    # The loop

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception:
            self._errors.append(self._seconds)
            if len(self._errors) == MOST_ERRORS and self._seconds - self._errors[0] < ERROR_SECONDS:
                raise
            _log.exception("An error, with these scenes open: %s", [type(scene).__name__ for scene in self.scenes[1:]])
            self.attract()

    def read_input(self) -> None:
        self._guarded(super().read_input)
        self.heartbeat()

    def step(self) -> None:
        self._seconds += STEP
        self._guarded(super().step)

    def draw(self, ahead: float = 0) -> None:
        draw = super().draw
        self._guarded(lambda: draw(ahead))
