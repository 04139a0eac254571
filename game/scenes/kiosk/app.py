"""The app as an exhibit: it goes from attract mode to a visit and back, and survives a scene's errors."""

import gc
import logging
from collections import deque
from collections.abc import Callable
from copy import deepcopy

from game import words
from game.ai.thinker import Thinker
from game.scenes.kiosk.exit import ExitWatcher, PinScene
from game.scenes.kiosk.reel import Reel
from game.scenes.kiosk.visit import Lobby
from game.scenes.kiosk.visit_timer import VisitTimer
from game.shell.app import STEP, App
from game.shell.intents import Action, Intent
from game.shell.party import Party
from game.shell.scene import Scene
from game.shell.window import Window
from game.storage.kiosk_config import KioskConfig
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.tally import Tally

MOST_ERRORS, ERROR_SECONDS = 5, 10
"""So many errors within so long are more than a return to attract mode can cure."""
_BARRED = (Action.QUIT, Action.FULLSCREEN, Action.PASTE, Action.DROP_FILE)
_log = logging.getLogger(__name__)


class KioskApp(App):
    def __init__(
        self, window: Window, thinker: Thinker, config: KioskConfig, owners: Settings, seed: int | None = None
    ) -> None:
        """Of the owner's settings it borrows those that suit the machine and not the player."""
        super().__init__(window, Store(None), thinker, seed)
        self.config = config
        self.tally = Tally(config.tally)
        self.reel = Reel(self, config, self.tally, self._welcome)
        self.heartbeat: Callable[[], None] = lambda: None
        self.audio.ceiling = config.volume / 100
        self._settings = Settings(
            bindings=owners.bindings,
            rumble=owners.rumble,
            reduced_motion=owners.reduced_motion,
            text_size=owners.text_size,
        )
        self._language = words.language()
        self._exit = ExitWatcher(self, bool(config.pin), self._offer_exit)
        self._seconds = 0.0
        self._errors: deque[float] = deque(maxlen=MOST_ERRORS)
        self.attract()

    def attract(self) -> None:
        """Forgets the visitor."""
        while self.scenes:
            try:
                self.scenes.pop().leave()
            except Exception:
                _log.exception("A scene failed as it closed.")
        self.store = Store(None)
        self.store.settings = deepcopy(self._settings)
        self.party = Party()
        self.notices.clear()
        gc.collect()  # Closed scenes refer to themselves, and would otherwise pile up for many visits.
        words.set_language(self._language)
        self.watchers = [self._exit, self.reel]
        self.push(Scene())
        self.reel.start()
        self.tally.save()
        _log.info("Attract mode.")

    def _welcome(self) -> None:
        _log.info("A visit begins.")
        self.watchers = [self._exit, self.reel, VisitTimer(self, self.config, self.attract)]
        lobby = Lobby(self, self.config, self.tally, self.attract)
        self.push(lobby)
        lobby.focus_on(self.reel.game_on_show)

    def _offer_exit(self) -> None:
        if not self.config.pin:
            self._close()
        elif not isinstance(self.scene, PinScene):
            self.reel.wake()
            self.push(PinScene(self, self.config.pin, self._close))

    def _close(self) -> None:
        _log.info("The operator has closed the kiosk.")
        self.tally.save()
        self.running = False

    def quit(self) -> None:
        """No scene may."""

    @property
    def held(self) -> bool:
        """Nobody would come to restore a minimised kiosk, so it goes on."""
        return False

    def dispatch(self, intent: Intent) -> None:
        if intent.action not in _BARRED:
            super().dispatch(intent)
        elif intent.device is self.devices.keyboard:
            # F11 or Ctrl-V is still a key, and any key wakes the kiosk.
            super().dispatch(Intent(Action.CONTROL, intent.device))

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
