"""Outside the kiosk, a title screen that is left alone drifts into attract mode."""

from collections.abc import Callable

from game.scenes.kiosk.presence import Presence
from game.shell.app import App
from game.shell.intents import Intent
from game.shell.scene import Watcher
from game.storage.kiosk_config import KioskConfig

IDLE_TITLE_SECONDS = 60


class IdleTitle(Watcher):
    def __init__(self, app: App) -> None:
        self._app = app
        self._presence = Presence()
        self._start_reel: Callable[[], None] = self._add_reel

    def _add_reel(self) -> None:
        from game.scenes.kiosk.reel import Reel

        reel = Reel(self._app, KioskConfig())
        self._app.watchers = [self, reel, *(watcher for watcher in self._app.watchers if watcher is not self)]
        self._start_reel = reel.advance
        reel.advance()

    def intercept(self, intent: Intent) -> bool:
        self._presence.notice(intent)
        return False

    def update(self, seconds: float) -> None:
        self._presence.update(seconds)
        if len(self._app.scenes) > 1:
            self._presence.idle = 0
        elif self._presence.idle >= IDLE_TITLE_SECONDS:
            self._start_reel()
