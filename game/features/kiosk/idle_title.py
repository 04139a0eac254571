"""Outside the kiosk, a title screen that is left alone drifts into attract mode, and in the end comes to rest."""

from typing import TYPE_CHECKING

from game.features.kiosk.presence import Presence
from game.shell.app import App
from game.shell.intents import Intent
from game.shell.scene import Watcher

if TYPE_CHECKING:
    from game.features.kiosk.reel import Reel

IDLE_TITLE_SECONDS = 60


class IdleTitle(Watcher):
    def __init__(self, app: App) -> None:
        self._app = app
        self._presence = Presence()
        self._reel: Reel | None = None

    def _start_reel(self) -> None:
        from game.features.kiosk.reel import Reel

        if self._reel is None:
            self._reel = Reel(self._app)
            self._app.watchers = [self, self._reel, *(each for each in self._app.watchers if each is not self)]
        self._reel.advance()

    def intercept(self, intent: Intent) -> bool:
        self._presence.notice(intent)
        return False

    def update(self, seconds: float) -> None:
        self._presence.update(seconds)
        if self._app.unattended and self._reel:
            self._reel.wake()
        if len(self._app.scenes) > 1 or self._app.unattended:
            self._presence.idle = 0
        elif self._presence.idle >= IDLE_TITLE_SECONDS:
            self._start_reel()
